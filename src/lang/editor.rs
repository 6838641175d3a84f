//! The quiz editor. Its fields have the names of the importer's columns.

phrases! {
    NAME = "Visan nimi", "Frågesportens namn", "Quiz name";
    SONGS = "Laulut", "Sånger", "Songs";
    SONG = "Laulu {0}", "Sång {0}", "Song {0}";
    POSITION = "Laulu {0}/{1}", "Sång {0}/{1}", "Song {0}/{1}";
    BLANK_SONG = "Ei vielä sanoja", "Inga ord ännu", "No words yet";
    WORDS_HINT = "Kirjoita viisi peräkkäistä sanaa tai liitä säkeistö", "Skriv fem ord i följd eller klistra in en vers",
        "Type five words in a row, or paste a verse";
    JOIN_ADVICE = "Välilyönti vie seuraavaan luukkuun. Alaviiva liittää kaksi sanaa yhteen: on_jo",
        "Mellanslag går till nästa lucka. Understreck sätter två ord i samma lucka: i_en",
        "A space moves to the next door. An underscore puts two words in one: in_a";
    NEXT_ADVICE = "Enter aloittaa seuraavan laulun. Sarkain vie lisätietoihin, jotka voi jättää tyhjiksi.",
        "Tryck på Enter för nästa sång eller på Tabb för de valfria fälten.",
        "Enter starts the next song. Tab goes to the details, which are optional.";
    VERSE_ADVICE = "Napsauta ensimmäistä viidestä sanasta tai siirrä valintaa nuolinäppäimillä.",
        "Klicka på det första av de fem orden, eller flytta valet med piltangenterna.",
        "Click the first of the five words, or move them with the arrow keys.";
    RED_DRAWN = "Punaiset luukut arvotaan, ellet valitse kahta", "De röda luckorna lottas om du inte väljer två",
        "Red doors: random, unless you choose two";
    RED_HALF = "Punaiset luukut: valitse vielä toinen", "Röda luckor: välj en till", "Red doors: choose one more";
    RED_FIXED = "Punaiset luukut: aina nämä kaksi", "Röda luckor: alltid de här två", "Red doors: always these two";
    RED_DOOR = "Punainen luukku {0}", "Röd lucka {0}", "Red door {0}";

    PASTE = "Liitä säkeistö", "Klistra in en vers", "Paste a verse";
    NEXT_SONG = "Seuraava laulu", "Nästa sång", "Next song";
    ADD_SONG = "Lisää laulu", "Lägg till en sång", "Add a song";
    MOVE_UP = "Siirrä ylös", "Flytta upp", "Move up";
    MOVE_DOWN = "Siirrä alas", "Flytta ner", "Move down";
    DUPLICATE_SONG = "Tee laulusta kopio", "Duplicera sången", "Duplicate song";
    DELETE_SONG = "Poista laulu", "Ta bort sången", "Delete song";
    SONG_DELETED = "Laulu {0} poistettiin. Kumoa palauttaa sen.", "Sång {0} togs bort. Ångra tar den tillbaka.",
        "Song {0} was deleted. Undo brings it back.";
    BORROW = "Kopioi toisesta visasta", "Kopiera färdiga sånger", "Copy from another quiz";
    BORROW_FROM = "Mistä visasta?", "Från vilken frågesport?", "From which quiz?";
    PICK_ALL = "Valitse kaikki", "Välj alla", "Select all";
    PICK_NONE = "Poista valinnat", "Välj ingen", "Select none";
    ADD_ONE = "Lisää {0} laulu", "Lägg till {0} sång", "Add {0} song";
    ADD_MANY = "Lisää {0} laulua", "Lägg till {0} sånger", "Add {0} songs";

    NO_NAME = "Anna visalle nimi.", "Ge frågesporten ett namn.", "Give the quiz a name.";
    NO_SONGS = "Visassa on oltava ainakin yksi laulu. Kirjoita sen viisi sanaa.",
        "Frågesporten behöver minst en sång. Skriv dess fem ord.", "A quiz needs at least one song. Type its five words.";
    EMPTY_DOOR = "Luukku {0} on tyhjä. Lauluun tarvitaan viisi sanaa.", "Lucka {0} är tom. En sång behöver fem ord.",
        "Door {0} is empty. A song needs five words.";
    LONG_WORD = "Luukun {0} sana on liian pitkä: luukkuun mahtuu {1} merkkiä.",
        "Ordet i lucka {0} är för långt: en lucka rymmer {1} tecken.",
        "The word in door {0} is too long: a door holds {1} letters.";
    UNPICKED = "Sanoja on {0}. Valitse viisi: napsauta niistä ensimmäistä tai paina ylä- tai alanuolta.",
        "Här finns {0} ord. Välj fem: klicka på det första av dem, eller tryck på pil upp eller ner.",
        "There are {0} words. Pick five: click the first of them, or press Up or Down.";
    NO_ANSWER = "Kysymys tarvitsee vastauksen.", "Frågan behöver ett svar.", "The question needs an answer.";
    FULL = "Visaan mahtuu enintään {0} laulua.", "En frågesport rymmer högst {0} sånger.", "A quiz holds at most {0} songs.";
    ONE_TO_MEND = "Visa ei ole vielä valmis: {0} laulu on kesken.", "Inte klar ännu: {0} sång behöver rättas.",
        "Not ready yet: {0} song needs fixing.";
    MANY_TO_MEND = "Visa ei ole vielä valmis: {0} laulua on kesken.", "Inte klar ännu: {0} sånger behöver rättas.",
        "Not ready yet: {0} songs need fixing.";

    SAVED = "Visa on tallennettu.", "Frågesporten är sparad.", "The quiz is saved.";
    SAVED_AS = "Nimi oli jo käytössä, joten visan nimi on ”{0}”.", "Namnet var upptaget, så frågesporten heter ”{0}”.",
        "That name was taken, so the quiz is saved as “{0}”.";
    KEPT_BOTH = "Visaa oli muutettu toisessa ikkunassa. Molemmat versiot ovat tallessa, ja tämän nimi on ”{0}”.",
        "Frågesporten hade ändrats i ett annat fönster. Båda versionerna finns kvar, och den här heter ”{0}”.",
        "The quiz had been changed in another window. Both versions are kept, and this one is “{0}”.";
    NOT_STORED = "Visa ei tallentunut.", "Frågesporten kunde inte sparas.", "The quiz could not be stored.";
    DRAFT_KEPT = "Työsi on tallessa luonnoksena.", "Ditt arbete finns kvar som utkast.", "Your work is kept as a draft.";
}
