//! The import page and its preview.

phrases! {
    IMPORT = "Tuo visa", "Importera en frågesport", "Import a quiz";
    INVITATION = "Onko sinulla jo laululista?", "Har du redan en sånglista?", "Already have a list of songs?";
    HOW = "Kopioi solut taulukosta tai rivit asiakirjasta ja liitä ne tähän, tai valitse CSV-, teksti- tai JSON-tiedosto.",
        "Kopiera celler från ett kalkylark eller rader från ett dokument och klistra in dem här, eller välj en CSV-, text- eller JSON-fil.",
        "Copy cells from a spreadsheet or lines from a document and paste them here, or choose a CSV, text or JSON file.";
    DROP = "Voit myös pudottaa tiedoston tähän.", "Du kan också släppa filen här.", "You can also drop the file here.";
    PASTE = "Liitä", "Klistra in", "Paste";
    NOTHING_PASTED = "Leikepöydältä ei saatu tekstiä. Kopioi laulut ja paina sitten Ctrl+V (Macissa Cmd+V).",
        "Ingen text kom från urklippet. Kopiera sångerna och tryck sedan Ctrl+V (Cmd+V på Mac).",
        "No text came from the clipboard. Copy the songs, then press Ctrl+V (Cmd+V on a Mac).";
    PASTED_NAME = "Visa {0}", "Frågesport {0}", "Quiz {0}";
    EXAMPLE = "Jokainen laulu omalle rivilleen", "En sång per rad", "One song to a row";
    EXAMPLE_HINT = "Viisi peräkkäistä sanaa riittää. Ne voivat olla yhdessä tai viidessä sarakkeessa.",
        "Fem ord i följd räcker. De kan stå i en kolumn eller i fem.",
        "Only five consecutive words are needed. They can be in one column or in five.";
    SAVE_TEMPLATE = "Tallenna taulukkopohja", "Spara en tabellmall", "Save a template";

    PREVIEW = "Tarkista laulut", "Granska sångerna", "Check the songs";
    NAME = "Visan nimi", "Frågesportens namn", "Name of the quiz";
    COLUMNS = "Sarakkeet", "Kolumner", "Columns";
    COLUMN = "Sarake {0}", "Kolumn {0}", "Column {0}";
    WHAT_IS_IN = "Mitä sarakkeessa {0} on?", "Vad finns i kolumn {0}?", "What is in column {0}?";
    ONE_BAD_ROW = "{0} rivi ei kelpaa lauluksi", "{0} rad kan inte importeras", "{0} row cannot be a song";
    BAD_ROWS = "{0} riviä ei kelpaa lauluksi", "{0} rader kan inte importeras", "{0} rows cannot be songs";
    MORE_WARNINGS = "Muita huomautuksia: {0}.", "Fler anmärkningar: {0}.", "More warnings: {0}.";
    IMPORT_ONE = "Tuo {0} laulu", "Importera {0} sång", "Import {0} song";
    IMPORT_MANY = "Tuo {0} laulua", "Importera {0} sånger", "Import {0} songs";
    IMPORT_ONLY = "Tuo vain {0}", "Importera bara {0}", "Import only {0}";
    MEND = "Korjaa editorissa", "Rätta i redigeraren", "Fix in the editor";
    EDIT_FIRST = "Muokkaa ensin", "Redigera först", "Edit first";
    NAME_TAKEN = "Nimi on jo käytössä", "Namnet används redan", "That name is taken";
    NAMESAKE = "Sinulla on jo erilainen visa nimeltä ”{0}” ({1}). Jos korvaat sen, se siirtyy roskakoriin.",
        "Du har redan en annan frågesport som heter ”{0}” ({1}). Om du ersätter den flyttas den till papperskorgen.",
        "The library already has a different quiz named “{0}” ({1}). If you replace it, it goes to the bin.";
    KEEP_BOTH = "Säilytä molemmat", "Behåll båda", "Keep both";
    REPLACE = "Korvaa", "Ersätt", "Replace";
    IMPORTED = "”{0}” on nyt omissa visoissasi.", "”{0}” finns nu bland dina frågesporter.", "“{0}” is now in the library.";
}
