//! Choosing and saving the user's own files, and what else the system may refuse.

phrases! {
    CHOOSE_FILE = "Valitse tiedosto", "Välj en fil", "Choose a file";
    TICK = "Valitse {0} muiden kanssa", "Välj {0} tillsammans med andra", "Choose {0} with others";
    TICK_ALL = "Valitse kaikki", "Välj alla", "Choose all";
    OPEN_ONE = "Avaa {0} tiedosto", "Öppna {0} fil", "Open {0} file";
    OPEN_SEVERAL = "Avaa {0} tiedostoa", "Öppna {0} filer", "Open {0} files";
    UP = "Ylempi kansio", "Upp en nivå", "Up one folder";
    PATH = "Kansion tai tiedoston polku", "Sökväg till mapp eller fil", "Path of a folder or file";
    EMPTY_FOLDER = "Kansio on tyhjä. Etsi tiedostoa toisesta kansiosta.", "Mappen är tom. Leta i en annan mapp.",
        "This folder is empty. Look in another one.";
    CANNOT_LIST = "Kansiota ei voi avata: {0}.", "Mappen kan inte öppnas: {0}.", "This folder cannot be opened: {0}.";
    TOO_LARGE = "se on liian suuri", "den är för stor", "it is too large";
    NOT_A_FILE = "se ei ole tavallinen tiedosto", "det är inte en vanlig fil", "it is not an ordinary file";
    WAITING = "Odotetaan levyä…", "Väntar på disken…", "Waiting for the drive…";
    COPY_FAILED = "Kopiointi ei onnistunut.", "Det gick inte att kopiera.", "Copying failed.";
    DROP_ELSEWHERE = "Tiedostoa ei avattu. Jos haluat tuoda visan, pudota tiedosto visojen luetteloon.",
        "Filen öppnades inte. Släpp den på listan över quiz om du vill importera ett quiz.",
        "The file was not opened. To import a quiz, drop it on the list of quizzes.";
    LINK_FAILED = "Linkki ei auennut selaimessa.", "Länken kunde inte öppnas i webbläsaren.",
        "The link could not be opened in the browser.";
    SAVED_TO = "Tallennettu: {0}", "Sparad som {0}", "Saved as {0}";
    DOWNLOADED = "Tiedosto {0} on selaimen latauksissa.", "Filen {0} finns bland webbläsarens hämtade filer.",
        "{0} is among the browser’s downloads.";
    NOT_SAVED = "Tiedostoa ei voitu tallentaa: {0}.", "Filen kunde inte sparas: {0}.", "The file could not be saved: {0}.";
}
