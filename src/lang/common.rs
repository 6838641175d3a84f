//! Phrases that many screens share.

phrases! {
    BACK = "Takaisin", "Tillbaka", "Back";
    CLOSE = "Sulje", "Stäng", "Close";
    CANCEL = "Peruuta", "Avbryt", "Cancel";
    SAVE = "Tallenna", "Spara", "Save";
    UNDO = "Kumoa", "Ångra", "Undo";
    REDO = "Tee uudelleen", "Gör om", "Redo";
    MENU = "Valikko", "Meny", "Menu";
    CONTINUE = "Jatka", "Fortsätt", "Continue";
    RESTORE = "Palauta", "Återställ", "Restore";
}
