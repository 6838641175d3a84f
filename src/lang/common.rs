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
    NOTICE = "Ilmoitus", "Meddelande", "Notice";
    DISMISS = "Piilota ilmoitus", "Dölj meddelandet", "Dismiss";
    MORE = "Lisätoiminnot", "Mer", "More";
    NAMELESS = "nimetön", "namnlös", "nameless";
    FULL_SCREEN = "Koko näyttö", "Helskärm", "Full screen";
    LESS = "{0}: vähemmän", "{0}: mindre", "{0}: less";
    MORE_OF = "{0}: enemmän", "{0}: mer", "{0}: more";
    LETTERS = "Erikoismerkit", "Specialtecken", "Special letters";
    CAPITALS = "Isot kirjaimet", "Stora bokstäver", "Capitals";
    FIELD_FULL = "Tähän mahtuu enintään {0} merkkiä.", "Här ryms högst {0} tecken.", "This holds at most {0} characters.";
}
