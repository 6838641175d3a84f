//! The import page and its preview.

phrases! {
    IMPORT = "Tuo visa", "Importera ett quiz", "Import a quiz";
    INVITATION = "Ovatko laulut jo jossakin?", "Har du redan sångerna någonstans?", "Already have the songs somewhere?";
    HOW = "Valitse laululista, laulumoniste, diaesitys tai nuotti: Excel, Word, PowerPoint, LibreOffice, MuseScore, MusicXML tai tekstitiedosto. Useasta tiedostosta tulee yksi visa. Voit myös liittää sanat tähän sointuineen.",
        "Välj en sånglista, ett sångblad, ett bildspel eller noter: Excel, Word, PowerPoint, LibreOffice, MuseScore, MusicXML eller en textfil. Flera filer blir ett quiz. Du kan också klistra in texterna här, med ackord och allt.",
        "Choose a song list, a song sheet, slides or a score: Excel, Word, PowerPoint, LibreOffice, MuseScore, MusicXML or a text file. Several files become one quiz. You can also paste lyrics here, chords and all.";
    DROP = "Voit myös pudottaa tiedostot tähän.", "Du kan också släppa filerna här.", "You can also drop the files here.";
    PASTE = "Liitä", "Klistra in", "Paste";
    NOTHING_PASTED = "Leikepöydältä ei saatu tekstiä. Kopioi laulut ja paina sitten Ctrl+V (Macissa Cmd+V).",
        "Ingen text kom från urklippet. Kopiera sångerna och tryck sedan Ctrl+V (Cmd+V på Mac).",
        "No text came from the clipboard. Copy the songs, then press Ctrl+V (Cmd+V on a Mac).";
    PASTED_NAME = "Visa {0}", "Quiz {0}", "Quiz {0}";
    EXAMPLE = "Tai tee lista taulukkoon", "Eller gör en lista i ett kalkylark", "Or make a list in a spreadsheet";
    EXAMPLE_HINT = "Jokainen laulu omalle rivilleen. Sanat voivat olla yhdessä tai viidessä sarakkeessa.",
        "En sång per rad. Orden kan stå i en kolumn eller i fem.",
        "One song to a row. The words can be in one column or in five.";
    SAVE_TEMPLATE = "Tallenna taulukkopohja", "Spara en tabellmall", "Save a template";

    PREVIEW = "Tarkista laulut", "Granska sångerna", "Check the songs";
    NAME = "Visan nimi", "Quizets namn", "Name of the quiz";
    SOURCES = "Mistä laulut luetaan?", "Varifrån läses sångerna?", "Which songs to read?";
    PICK_ADVICE = "Luukku ehdottaa jokaisesta laulusta viittä sanaa. Jos haluat toiset, valitse niistä ensimmäinen.",
        "Luukku föreslår fem ord ur varje sång. Vill du ha andra, välj det första av dem.",
        "Luukku suggests five words of each song. To have five others, choose the first of them.";
    SUGGESTED = "Ehdotus", "Förslag", "Suggested";
    ALL_WORDS = "Näytä kaikki sanat", "Visa alla ord", "Show all the words";
    NO_TITLE = "Nimetön laulu", "Sång utan titel", "No title";
    WITH_TUNE = "sävelmä mukana", "med melodi", "with its tune";
    LEAVE_OUT = "Jätä laulu pois", "Utelämna sången", "Leave this song out";
    IS_LEFT_OUT = "Ei mukaan", "Tas inte med", "Left out";
    TAKE_BACK = "Ota laulu mukaan", "Ta med sången", "Include this song";
    JOIN_TO_PREVIOUS = "Liitä edellisen laulun säkeistöksi", "Gör till en vers i föregående sång",
        "Make it a verse of the song above";
    COLUMNS = "Sarakkeet", "Kolumner", "Columns";
    COLUMN = "Sarake {0}", "Kolumn {0}", "Column {0}";
    WHAT_IS_IN = "Mitä sarakkeessa {0} on?", "Vad finns i kolumn {0}?", "What is in column {0}?";
    ONE_BAD_ROW = "{0} rivi ei kelpaa lauluksi", "{0} rad kan inte importeras", "{0} row cannot be a song";
    BAD_ROWS = "{0} riviä ei kelpaa lauluksi", "{0} rader kan inte importeras", "{0} rows cannot be songs";
    MORE_WARNINGS = "Muita huomautuksia: {0}.", "Fler anmärkningar: {0}.", "More warnings: {0}.";
    IMPORT_ONE = "Tuo {0} laulu", "Importera {0} sång", "Import {0} song";
    IMPORT_MANY = "Tuo {0} laulua", "Importera {0} sånger", "Import {0} songs";
    IMPORT_ONLY_ONE = "Tuo {0} kelvollinen laulu", "Importera {0} giltig sång", "Import only {0}";
    IMPORT_ONLY = "Tuo {0} kelvollista", "Importera {0} giltiga", "Import only {0}";
    AWAITING_LIBRARY = "Hetki…", "Ett ögonblick…", "One moment…";
    MEND = "Korjaa editorissa", "Rätta i redigeraren", "Fix in the editor";
    EDIT_FIRST = "Muokkaa ensin", "Redigera först", "Edit first";
    LEAVE = "Poistutaanko tuomatta lauluja?", "Lämna utan att importera?", "Leave without importing?";
    CORRECTIONS_LOST = "Tekemäsi korjaukset katoavat.", "Dina rättelser försvinner.", "Your corrections will be lost.";
    DROP_CORRECTIONS = "Hylkää korjaukset", "Kasta rättelserna", "Discard the corrections";
    NAME_TAKEN = "Nimi on jo käytössä", "Namnet används redan", "That name is taken";
    NAMESAKE = "Sinulla on jo erilainen visa nimeltä ”{0}” ({1}). Jos korvaat sen, se siirtyy roskakoriin.",
        "Du har redan ett annat quiz som heter ”{0}” ({1}). Om du ersätter det flyttas det till papperskorgen.",
        "The library already has a different quiz named “{0}” ({1}). If you replace it, it goes to the bin.";
    KEEP_BOTH = "Säilytä molemmat", "Behåll båda", "Keep both";
    REPLACE = "Korvaa", "Ersätt", "Replace";
    IMPORTED = "”{0}” on nyt omissa visoissasi.", "”{0}” finns nu bland dina quiz.", "“{0}” is now in the library.";
}
