//! Where readers of Office files trip, and what a file may cost.

use super::limits::{MAX_UNPACKED_MEGABYTES, MAX_XML_DEPTH, OfficeError};
use super::read;
use super::samples::{docx, open_document, pptx, xlsx, zip};
use crate::random::Random;
use crate::transfer::content::Section;

/// Each filled cell as `row.column text`, both from 1.
fn cells(file: &[u8]) -> Vec<String> {
    let rows = read(file).unwrap().unwrap().into_iter().flat_map(Section::into_rows);
    let mut cells = Vec::new();
    for row in rows {
        cells.extend(row.cells.iter().map(|cell| format!("{}.{} {}", row.number, cell.column + 1, cell.lines())));
    }
    cells
}

/// Each line that has text, with its heading's level or else whether it is bold.
fn styled_lines(file: &[u8]) -> Vec<String> {
    let Some(Section::Text(lines)) = read(file).unwrap().unwrap().into_iter().next() else { panic!("no text") };
    let lines = lines.into_iter().filter(|line| !line.is_blank());
    lines
        .map(|line| match line.setting.heading {
            Some(level) => format!("{} h{level}", line.text),
            None if line.lettering.is_bold => format!("{} bold", line.text),
            None => line.text,
        })
        .collect()
}

#[test]
fn a_workbook_gives_the_text_that_excel_shows() {
    let shared = "<si/><si><r><t>Pii</t></r><r><t>ri</t></r><rPh><t>ピーリ</t></rPh></si>\
        <si><t>a_x000D_\nb _x005F_x0041_ &amp;&#228;&#xe5;&own;</t></si>";
    let rows = r#"<row r="2"><c r="B2" t="s"><v>1</v></c><c t="s"><v>2</v></c><c r="AA2" t="s"><v>0</v></c></row>
        <row><c><v>1898.0</v></c><c t="str"><f>A1&amp;"x"</f><v>cached</v></c><c s="1"><v>45351</v></c>
        <c t='inlineStr' x='>'><v>1.0</v><is><t><![CDATA[<1.>]]></t><!-- <t>no</t> --></is></c></row>"#;
    let styles = r#"<cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"#;
    let expected = ["2.2 Piiri", "2.3 a\nb _x0041_ &äå&own;", "3.1 1898", "3.2 cached", "3.3 2024-02-29", "3.4 <1.>"];
    assert_eq!(cells(&xlsx(rows, shared, styles)), expected);
}

#[test]
fn a_libreoffice_tab_repeats_only_what_it_holds() {
    let tabs = r#"<table:table table:style-name="hidden"><table-row><table-cell><p>no</p></table-cell></table-row>
        </table:table><table:table><table-row number-rows-repeated="1000"><table-cell number-columns-repeated="16384"/>
        </table-row><table-row number-rows-repeated="2"><covered-table-cell/><table-cell number-columns-repeated="2">
        <annotation><p>no</p></annotation><p>l<span>a</span><s c="9"/>la</p></table-cell></table-row>
        <table-row number-rows-repeated="99999999999"><table-cell/></table-row></table:table>"#;
    let styles = r#"<style name="hidden"><table-properties table:display="false"/></style>"#;
    let expected = ["1001.2 la la", "1001.3 la la", "1002.2 la la", "1002.3 la la"];
    assert_eq!(cells(&open_document("spreadsheet", tabs, styles)), expected);
}

#[test]
fn a_document_gives_what_is_on_its_page() {
    let styles = r#"<style styleId="Otsikko2"><name val="heading 2"/></style>
        <style styleId="Sisluet1"><name val="toc 1"/></style>"#;
    let body = r#"<p><pPr><pStyle val="Sisluet1"/></pPr><r><t>Aamu 1</t></r></p>
        <p><pPr><pStyle val="Otsikko2"/><tabs><tab/></tabs></pPr><r><t>Aa</t></r><r><t>mu</t></r></p>
        <p><r><rPr><b/></rPr><t>Ilta</t><br/></r><del><r><delText>no</delText><br/></r></del>
        <r><instrText>no</instrText></r><r><rPr><vanish/></rPr><t>no</t></r><ins><r><t>yö</t></r></ins>
        <r><Choice><txbxContent><p><r><t>box</t></r></p></txbxContent></Choice><Fallback><t>box</t></Fallback></r></p>"#;
    assert_eq!(styled_lines(&docx(body, styles)), ["Aamu h2", "Ilta bold", "yö", "box"]);

    let body = r#"<tracked-changes><p>no</p></tracked-changes><h outline-level="2">Aamu</h>
        <p><span style-name="T1">Ilta</span><line-break/>yö<note><p>no</p></note></p>"#;
    let lines = styled_lines(&open_document("text", body, r#"<style name="T1"><x fo:font-weight="bold"/></style>"#));
    assert_eq!(lines, ["Aamu h2", "Ilta bold", "yö"]);
}

#[test]
fn a_paragraph_starts_from_the_default_style_and_a_field_may_be_a_link() {
    let styles = r#"<docDefaults><rPr><sz val="28"/></rPr></docDefaults>
        <style type="paragraph" default="1" styleId="Normaali"><rPr><i/></rPr></style>"#;
    let body = r#"<p><r><instrText> HYPERLINK "https://example.org/a" </instrText></r><r><t>Kuuntele</t></r></p>"#;
    let Some(Section::Text(lines)) = read(&docx(body, styles)).unwrap().unwrap().pop() else { panic!("no text") };
    assert_eq!((lines[0].lettering.size, lines[0].lettering.is_italic), (Some(14), true));
    assert_eq!(lines[0].link.as_deref(), Some("https://example.org/a"));
}

#[test]
fn a_merged_cell_of_a_document_keeps_the_columns_in_place() {
    let cell = |span, text| format!(r#"<tc><tcPr><gridSpan val="{span}"/></tcPr><p><r><t>{text}</t></r></p></tc>"#);
    assert_eq!(cells(&docx(&format!("<tbl><tr>{}{}</tr></tbl>", cell(5, "a"), cell(1, "b")), "")), ["1.1 a", "1.6 b"]);
}

#[test]
fn shapes_are_placed_through_their_groups() {
    let shape = |x, text| {
        format!(
            r#"<sp><xfrm><off x="{x}" y="0"/><ext cx="9" cy="9"/></xfrm><txBody><p><t>{text}</t></p></txBody></sp>"#
        )
    };
    let place =
        r#"<grpSpPr><off x="100" y="0"/><ext cx="50" cy="9"/><chOff x="0" y="0"/><chExt cx="500" cy="9"/></grpSpPr>"#;
    let number = r#"<sp><ph type="sldNum"/><txBody><p><t>7</t></p></txBody></sp>"#;
    let shapes = format!("{}<grpSp>{place}{}</grpSp>{}{number}", shape(200, "c"), shape(400, "b"), shape(50, "a"));
    assert_eq!(cells(&pptx(&shapes)), ["1.1 a", "1.2 b", "1.3 c"]);

    let page = r#"<page><g><rect x="1in" y="1cm" height="1cm"><p>b</p></rect></g><notes><frame><p>no</p></frame></notes>
        <custom-shape height="1cm" transform="rotate (0.1) translate (2cm 10mm)"><p>a</p></custom-shape></page>"#;
    assert_eq!(cells(&open_document("presentation", page, "")), ["1.1 a", "1.2 b"]);
}

#[test]
fn what_would_cost_too_much_is_refused() {
    let swollen = format!("<a>{}</a>", " ".repeat(MAX_UNPACKED_MEGABYTES << 20));
    assert_eq!(read(&zip(&[("content.xml", &swollen)], true)), Err(OfficeError::Swollen));
    assert_eq!(read(&docx(&"<tbl><tr><tc>".repeat(MAX_XML_DEPTH), "")), Err(OfficeError::TooDeep));
    let long = "a".repeat(1 << 20);
    let repeated =
        format!(r#"<table><table-row><table-cell number-columns-repeated="9999"><p>{long}</p></table-cell>"#);
    assert_eq!(read(&open_document("spreadsheet", &repeated, "")), Err(OfficeError::TooMuchText));
    let entity = r#"<!DOCTYPE a [<!ENTITY b "c">]><a><text><p>&b;</p></text></a>"#;
    assert_eq!(read(&zip(&[("content.xml", entity)], true)), Err(OfficeError::Damaged));
}

#[test]
fn a_locked_file_and_another_kind_of_zip_are_told_apart() {
    assert_eq!(read(&zip(&[("META-INF/manifest.xml", "<encryption-data/>")], true)), Err(OfficeError::Locked));
    assert_eq!(read(&zip(&[("laulut.csv", "a b c d e")], true)), Ok(None));
}

#[test]
fn a_cut_or_changed_file_never_gives_other_words() {
    let file = zip(&[("content.xml", "<a><text><p>pieni pyörii lapset siinä hyörii</p></text></a>")], true);
    let whole = read(&file).unwrap().unwrap();
    for length in 0..file.len() - 2 {
        assert_eq!(read(&file[..length]), Err(OfficeError::Damaged), "{length}");
    }
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let mut changed = file.clone();
        changed[random.below(file.len())] = random.below(256) as u8;
        assert!(read(&changed).ok().flatten().is_none_or(|sections| sections == whole), "{changed:?}");
    }
}
