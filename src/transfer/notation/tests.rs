//! What each piece of notation gives. tests/bench/scores.py compares real scores with MuseScore's own playing.

use super::*;
use crate::random::Random;
use crate::transfer::office::samples;

/// The same song in both formats: an upbeat, a triplet, a tie, chords, two verses, and a piano part above the singer.
const MUSIC_XML: &str = include_str!("../../../tests/fixtures/scores/boat.musicxml");
const MUSESCORE: &str = include_str!("../../../tests/fixtures/scores/boat.mscx");
const BOAT: &str = r#"X:1
T:Pieni vene
L:1/8
M:3/4
Q:1/4=90
K:G
D2 | (3"G"G A B "F#m7b5/C"^c2 d2- | d2- "D7"d2 z2 | "G"G6 |]
w:Ja pie-ni _ ve-ne _ _ ui.
w:Kun il-ta _ on~jo _ _ _ yö.
"#;

/// MusicXML with one whole note to a bar. A bar is its note's letter, then any signs, then its rows of words.
fn bars(written: &str) -> String {
    let measure = |bar: &str| {
        let mut parts = bar.split_whitespace();
        let step = parts.next().unwrap();
        let (mut signs, mut lyrics, mut row) = (String::new(), String::new(), 0);
        for part in parts {
            match part.split_at(1) {
                ("{", _) => signs += r#"<barline><repeat direction="forward"/></barline>"#,
                ("}", times) => {
                    signs += &format!(r#"<barline><repeat direction="backward" times="{times}"/></barline>"#)
                }
                ("[", passes) => {
                    signs +=
                        &format!(r#"<barline><ending number="{passes}" type="start"/><ending type="stop"/></barline>"#);
                }
                ("!", sign) => signs += &format!(r#"<sound {sign}="yes"/>"#),
                ("=", tempo) => signs += &format!(r#"<sound tempo="{tempo}"/>"#),
                ("'", words) => {
                    signs += &format!("<direction><direction-type><words>{words}</words></direction-type></direction>")
                }
                _ => {
                    row += 1;
                    lyrics += &format!(r#"<lyric number="{row}"><text>{part}</text></lyric>"#);
                }
            }
        }
        let pitch = format!("<pitch><step>{step}</step><octave>4</octave></pitch>");
        format!("<measure>{signs}<note>{pitch}<duration>4</duration>{lyrics}</note></measure>")
    };
    format!("<score-partwise><part>{}</part></score-partwise>", written.split('|').map(measure).collect::<String>())
}

fn letters(score: &str) -> String {
    let tune = abc::read(&read(score).unwrap().tune.unwrap()).unwrap();
    tune.notes().iter().map(|note| char::from(b"C.D.EF.G.A.B"[usize::from(note.pitch.midi() % 12)])).collect()
}

/// With `/` between stanzas.
fn words(written: &str) -> String {
    read(&bars(written)).unwrap().verses.replace("\n\n", " / ").replace('\n', " ")
}

#[test]
fn both_formats_give_the_same_song() {
    let version_3 = MUSESCORE.replace("4.60", "3.02").replace("concertKey", "accidental").replace("bass>", "base>");
    let version_3 = version_3.replace("<harmonyInfo>", "").replace("</harmonyInfo>", "").replace(">title<", ">Title<");
    for text in [MUSIC_XML, MUSESCORE, &version_3] {
        let song = read(text).unwrap();
        assert_eq!(song.title, "Pieni vene");
        assert_eq!(song.credits, ["säv. trad.", "kansanruno"]);
        assert_eq!(
            song.verses,
            "Ja pieni vene ui.\n\nKun ilta on jo yö.\n\nAamu saa ja tuuli nousee,\nvene kääntyy kotiin päin taas."
        );
        assert_eq!(song.tune.unwrap(), BOAT);
    }
    assert_eq!(abc::words(BOAT).verse, "Ja pieni vene ui.\n\nKun ilta on jo yö.");
}

#[test]
fn a_zipped_score_is_found_through_its_container() {
    let container = r#"<container><rootfiles><rootfile full-path="style.mss"/><rootfile full-path="Excerpts/a.mscx"/>
        <rootfile full-path="Sävel.mscx"/></rootfiles></container>"#;
    let zip = samples::zip(&[(CONTAINER, container), ("Sävel.mscx", MUSESCORE)], true);
    assert_eq!(unzipped(&zip), Ok(Some(MUSESCORE.as_bytes().to_vec())));
    assert_eq!(unzipped(&samples::docx("", "")), Ok(None));
}

#[test]
fn repeats_endings_and_jumps_are_played_out() {
    for (written, played) in [
        ("C | D { | E } | F", "CDEDEF"),
        ("C }3 | D }", "CCCDD"),
        ("C | D [1 } | E [2 | F }", "CDCEFF"),
        ("C | D [1,2 } | E [3", "CDCDCE"),
        ("C | D [1 } | E [2 { | F }", "CDCEFEF"),
        ("C | D [1 } | E | F }", "CDCEFEF"),
        ("C !fine | D !dacapo", "CDC"),
        ("C | D [1 } | E [2 !fine | F !dacapo", "CDCEFCE"),
        ("C | D !segno } | E !tocoda | F !dalsegno | G !coda }", "CDCDEFDEGG"),
        ("C 'Fine | D 'D.C.alFine", "CDC"),
        ("C | D !dalsegno", "CD"),
    ] {
        assert_eq!(letters(&bars(written)), played, "{written}");
    }
}

#[test]
fn musescores_own_repeats_endings_and_jumps_are_played_out() {
    let volta = |pass| {
        let end = "<next><location><measures>1</measures></location></next>";
        format!(r#"<Spanner type="Volta"><Volta><endings>{pass}</endings></Volta>{end}</Spanner>"#)
    };
    let measure = |pitch: u8, signs: &str, volta: &str| {
        let chord = format!("<Chord><durationType>whole</durationType><Note><pitch>{pitch}</pitch></Note></Chord>");
        format!("<Measure>{signs}<voice>{volta}{chord}</voice></Measure>")
    };
    let measures = [
        measure(60, "", ""),
        measure(62, "<startRepeat/><Marker><label>segno</label></Marker>", ""),
        measure(64, "<endRepeat>2</endRepeat>", &volta(1)),
        measure(65, "<Marker><label>coda</label></Marker>", &volta(2)),
        measure(71, "<multiMeasureRest>2</multiMeasureRest>", ""),
        measure(67, "<Jump><jumpTo>segno</jumpTo><playRepeats>0</playRepeats></Jump>", ""),
        measure(69, "<Marker><label>codab</label></Marker>", ""),
    ];
    let score = format!(r#"<museScore version="4.20"><Score><Staff>{}</Staff></Score></museScore>"#, measures.concat());
    assert_eq!(letters(&score), "CDEDFGDFA");
    assert_eq!(letters(&score.replace("<playRepeats>0", "<playRepeats>1")), "CDEDFGDEDFA");
}

#[test]
fn rows_of_words_take_turns_in_a_repeat_and_share_a_chorus() {
    let (verses, chorus) = ("C a e | C b f | C c g | C d h", "D w | D x | D y | D z");
    assert_eq!(words(&format!("{verses} | {chorus}")), "a b c d w x y z / e f g h w x y z");
    assert_eq!(words(&format!("{verses} }} | {chorus}")), "a b c d e f g h w x y z");
    assert_eq!(words(&format!("{verses} | E [1 i }} | F [2 j")), "a b c d i e f g h j");
    assert_eq!(words("C a e i | C b f j | C c g k | C d h l }"), "a b c d e f g h / i j k l");
    let with_repeated_half = words(&format!("{verses} | D {{ s w | D t x | D u y | D v z }}"));
    assert_eq!(with_repeated_half, "a b c d s t u v s t u v / e f g h w x y z w x y z");
}

#[test]
fn lines_end_where_the_punctuation_and_the_capitals_say() {
    let poem = "Seven ants went out to work, they did,\nWith one crumb on their backs.\nHome they came, late at night, to bed.";
    let score: Vec<String> = poem.split_whitespace().map(|word| format!("C {word}")).collect();
    let song = read(&bars(&score.join("|"))).unwrap();
    assert_eq!(song.verses, poem);
    assert_eq!(abc::words(&song.tune.unwrap()).verse, poem);
}

#[test]
fn only_a_tempo_that_lasts_is_kept() {
    let tune = read(&bars("C =100 | C | C | C | D =50 | E =140 | E | E | E")).unwrap().tune.unwrap();
    assert!(tune.ends_with("Q:1/4=100\nK:C\nC8 | C8 | C8 | C8 | D8 | [Q:1/4=140] E8 | E8 | E8 | E8 |]\n"), "{tune}");
}

#[test]
fn a_transposing_instrument_is_written_as_it_sounds_and_a_minor_song_in_its_key() {
    let in_b_flat = "<attributes><key><fifths>2</fifths></key>\
        <transpose><diatonic>-1</diatonic><chromatic>-2</chromatic></transpose></attributes>\
        <harmony><root><root-step>B</root-step></root><kind>minor</kind></harmony><note>";
    let tune = read(&bars("B").replace("<note>", in_b_flat)).unwrap().tune.unwrap();
    assert!(tune.ends_with("K:Am\n\"Am\"A8 |]\n"), "{tune}");
}

#[test]
fn a_score_past_the_tunes_limits_keeps_its_words() {
    let song = read(&bars(&["C la"; 151].join("|"))).unwrap();
    assert_eq!((song.tune, song.verses.matches("la").count()), (Err(TuneErrorKind::TooLong), 151));
    assert_eq!(read(&bars(&["C }255"; 300].join("|"))).unwrap_err(), NotationError::TooLong);
}

#[test]
fn a_tune_with_no_room_for_every_verse_has_the_first() {
    let rows: Vec<String> = ('a'..='z').map(|letter| letter.to_string().repeat(4)).collect();
    let song = read(&bars(&vec![format!("C {}", rows.join(" ")); 100].join("|"))).unwrap();
    assert!(song.verses.ends_with("zzzz"));
    assert_eq!(abc::words(&song.tune.unwrap()).verse.split_whitespace().collect::<Vec<_>>(), ["aaaa"; 100]);
}

#[test]
fn any_values_give_a_song_or_an_error() {
    let values = ["0", "-1", "1", "7", "255", "-128", "99999999999", "1e300", "NaN", "0.001", "1/0", "-9/1", "", "ä"];
    let mut random = Random::new(1);
    let mut tunes = 0;
    for round in 0..4000 {
        let mut pieces: Vec<&str> = [MUSIC_XML, MUSESCORE][round % 2].split_inclusive(['<', '>']).collect();
        let is_value = |at: &usize| pieces[*at].ends_with('<') && pieces[*at].trim().len() > 1;
        let places: Vec<usize> = (0..pieces.len()).filter(is_value).collect();
        let changes: Vec<String> = (0..4).map(|_| format!("{}<", values[random.below(values.len())])).collect();
        for change in &changes {
            pieces[places[random.below(places.len())]] = change;
        }
        tunes += usize::from(read(&pieces.concat()).is_ok_and(|song| song.tune.is_ok()));
    }
    assert!(tunes > 2000, "{tunes}");
}
