//! Trouble with saves.

phrases! {
    RECOVERED = "Tiedosto {0}.json oli vioittunut. Se on siirretty talteen, ja käytössä on viimeisin ehjä kopio.",
        "Filen {0}.json var skadad. Den har lagts undan, och den senaste hela kopian används.",
        "The file {0}.json was damaged. It is kept aside, and its last good copy is in use.";
    DAMAGED = "Tiedosto {0}.json on vioittunut, eikä siitä ole ehjää kopiota. Se on siirretty talteen.",
        "Filen {0}.json är skadad, och det finns ingen hel kopia. Den har lagts undan.",
        "The file {0}.json is damaged, and has no good copy. It is kept aside.";
    NEWER = "Tiedosto {0}.json on tehty uudemmalla Luukulla, joten sitä ei avata eikä muuteta.",
        "Filen {0}.json kommer från en nyare Luukku, så den varken öppnas eller ändras.",
        "The file {0}.json is from a newer Luukku, so it is neither opened nor changed.";
    UNREADABLE = "Tiedostoa {0}.json ei voi lukea: {1}.", "Filen {0}.json kan inte läsas: {1}.",
        "The file {0}.json cannot be read: {1}.";
    NOT_SAVING = "Mitään ei tallennu: {0}.", "Ingenting sparas: {0}.", "Nothing is being saved: {0}.";
    DISK_FULL = "levy on täynnä", "disken är full", "the disk is full";
    BROWSER_FULL = "selaimen tallennustila on täynnä", "webbläsarens lagring är full", "the browser’s storage is full";
    NO_PERMISSION = "käyttöoikeus puuttuu", "behörighet saknas", "permission is denied";
    BROWSER_BLOCKED = "selain estää tallentamisen", "webbläsaren blockerar lagringen", "the browser blocks storage";
    FOLDER_GONE = "tallennuskansiota ei löydy", "mappen för sparfiler hittas inte", "the saves folder is missing";
    UNNAMED_TEACHER = "Opettaja", "Lärare", "Teacher";
    SAVING_AGAIN = "Tallennus toimii taas, ja kaikki on tallessa.", "Det går att spara igen, och allt är sparat.",
        "Saving works again, and everything is saved.";
}
