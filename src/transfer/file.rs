//! A file to take away, and a name for it that is safe on every system.

use crate::text::clean;

/// Leaves room for a number and an extension within any file system's 255.
const NAME_BYTES: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Safe on every system, and never a path.
    pub name: String,
    pub text: String,
}

pub(super) fn file_name(name: &str, extension: &str) -> String {
    // The direction marks could make a name show another extension than it has.
    let is_unsafe =
        |symbol| "/\\:*?\"<>|".contains(symbol) || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = clean(name).replace(is_unsafe, "-");
    let kept: String = name.char_indices().take_while(|(at, _)| *at < NAME_BYTES).map(|(_, symbol)| symbol).collect();
    let stem = Some(kept.trim_matches(['.', ' ', '-'])).filter(|stem| !stem.is_empty()).unwrap_or("Luukku");
    // Windows keeps these names for devices, whatever follows the first full stop.
    let first = stem.split('.').next().unwrap_or(stem).trim_end().to_ascii_uppercase();
    let port = first.strip_suffix(char::is_numeric).is_some_and(|start| ["COM", "LPT"].contains(&start));
    let is_device = port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&first.as_str());
    format!("{}{stem}.{extension}", if is_device { "_" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_becomes_a_path_a_device_or_a_hidden_file() {
        let names =
            ["5B/kevät", "CON", "com1.x", "..", "../../a", "C:\\a?", "Conga"].map(|name| file_name(name, "csv"));
        assert_eq!(names, ["5B-kevät.csv", "_CON.csv", "_com1.x.csv", "Luukku.csv", "a.csv", "C--a.csv", "Conga.csv"]);
        assert_eq!(file_name(&"ä".repeat(200), "csv"), "ä".repeat(60) + ".csv");
    }
}
