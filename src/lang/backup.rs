//! Making and restoring a backup.

phrases! {
    FILE = "Luukku-varmuuskopio {0}", "Luukku-säkerhetskopia {0}", "Luukku backup {0}";
    MAKE = "Kaikki talteen yhteen tiedostoon", "Allt i en enda fil", "Everything in one file";
    WHAT = "Varmuuskopiossa ovat kaikkien opettajien visat ja pelit sekä tulokset ja asetukset. Sillä voit myös siirtää ne toiselle koneelle tai selaimen ja ohjelman välillä.",
        "Kopian innehåller alla lärares frågesporter och spel samt resultat och inställningar. Med den kan du också flytta dem till en annan dator, eller mellan webbläsaren och programmet.",
        "A backup holds every teacher’s quizzes and games, the scores and the settings. It also moves them to another computer, or between the browser and the program.";
    WIPED = "Koulun selaimet tyhjennetään aika ajoin. Säilytä varmuuskopio muualla, vaikkapa muistitikulla.",
        "Skolans webbläsare töms då och då. Förvara kopian någon annanstans, till exempel på en minnespinne.",
        "School browsers get wiped now and then. Keep a backup somewhere else, such as on a memory stick.";
    SAVE = "Tallenna varmuuskopio", "Spara en säkerhetskopia", "Save a backup";
    BRING_BACK = "Palauttaminen", "Återställning", "Restoring";
    MERGES = "Palautus lisää puuttuvat tiedot eikä poista mitään. Jos visaa on muutettu, molemmat versiot säilyvät.",
        "Återställningen lägger till det som saknas här och tar inte bort något. Har en frågesport ändrats behålls båda versionerna.",
        "Restoring adds what is missing here, and removes nothing. If a quiz has changed, both versions are kept.";
    RESTORE = "Palauta varmuuskopiosta", "Återställ från en kopia", "Restore a backup";
    QUIZZES = "Visat", "Frågesporter", "Quizzes";
    GAMES = "Pelit", "Spel", "Games";
    RESTORED = "Varmuuskopio on palautettu.", "Säkerhetskopian är återställd.", "The backup is restored.";
    ADDED = "Lisätty:", "Tillagt:", "Added:";
    NOTHING_NEW = "Kaikki varmuuskopion sisältö oli jo täällä.", "Allt i säkerhetskopian fanns redan här.",
        "Everything in the backup was already here.";

    NOTHING_CHANGED = "Mitään ei muutettu.", "Ingenting ändrades.", "Nothing was changed.";
    NOT_A_BACKUP = "Tiedosto ei ole Luukun varmuuskopio. Yksittäisen visan saat mukaan lauluvisan Tuo-painikkeella.",
        "Filen är ingen säkerhetskopia från Luukku. En enskild frågesport tar du in med Importera i sångfrågesporten.",
        "This file is not a Luukku backup. To bring in a single quiz, use Import in the quiz library.";
    TOO_LARGE = "Tiedosto on liian suuri varmuuskopioksi: raja on {0} Mt.",
        "Filen är för stor för att vara en säkerhetskopia: gränsen är {0} MB.",
        "The file is too large for a backup: the limit is {0} MB.";
    DAMAGED = "Varmuuskopio on vioittunut tai jäänyt kesken.", "Säkerhetskopian är skadad eller ofullständig.",
        "The backup is damaged or cut short.";
    NEWER = "Varmuuskopio on tehty uudemmalla Luukulla. Päivitä Luukku.",
        "Säkerhetskopian kommer från en nyare Luukku. Uppdatera Luukku.",
        "The backup is from a newer Luukku. Update Luukku to restore it.";
    NOT_STORED = "Palautusta ei voitu tallentaa: {0}.", "Återställningen kunde inte sparas: {0}.",
        "The backup could not be restored: {0}.";
    TOO_MUCH_SAVED = "Tallennuksia on enemmän kuin varmuuskopioon mahtuu ({0} Mt). Vie visat yksitellen tai kopioi tallennuskansio.",
        "Det sparade ryms inte i en säkerhetskopia ({0} MB). Exportera frågesporterna en i taget, eller kopiera mappen för sparfiler.",
        "More is saved than a backup holds ({0} MB). Export the quizzes one by one, or copy the saves folder.";
}
