//! The menu and the settings.

phrases! {
    SETTINGS = "Asetukset", "Inställningar", "Settings";
    LANGUAGE = "Kieli", "Språk", "Language";
    LOOK = "Ulkoasu ja pelaaminen", "Utseende och spel", "Look and play";
    DARK_THEME = "Tumma teema", "Mörkt tema", "Dark theme";
    MOTION = "Animaatiot", "Animationer", "Motion";
    QUESTION_MARKS = "Kysymysmerkit miinakentällä", "Frågetecken på minfältet", "Question marks on the minefield";
    SAVES = "Tallennuspaikka", "Här sparas allt", "Where things are saved";
    IN_THIS_BROWSER = "Vain tässä selaimessa. Jos sivun siirtää tai nimeää uudelleen, tallennukset voivat kadota näkyvistä.",
        "Bara i den här webbläsaren. Om sidan flyttas eller byter namn kan det sparade sluta synas.",
        "In this browser only. Moving or renaming the page can hide its saves.";
    BACKUP = "Varmuuskopio", "Säkerhetskopia", "Backup";
}
