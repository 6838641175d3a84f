//! How a song sheet was read, and correcting it in the preview.

phrases! {
    NO_TITLES = "laulujen nimiä ei löytynyt", "inga titlar hittades", "no titles were found";
    ONE_TITLE = "löytyi {0} laulun nimi (tuntomerkki: {1})", "{0} titel hittades (kännetecken: {1})", "{0} title was found, by {1}";
    TITLES = "löytyi {0} laulun nimeä (tuntomerkki: {1})", "{0} titlar hittades (kännetecken: {1})", "{0} titles were found, by {1}";
    STATED = "tiedoston oma merkintä", "filens egen märkning", "what the file states";
    BY_WORDING = "paikka ja sanamuoto", "plats och ordalydelse", "place and wording";
    HEADING = "otsikkotyyli", "rubrikformat", "a heading style";
    SLIDE_TITLE = "dian otsikko", "bildens rubrik", "the slides’ titles";
    TYPE_SIZE = "kirjainkoko", "teckenstorlek", "type size";
    BOLD = "lihavointi", "fetstil", "bold type";
    UNDERLINED = "alleviivaus", "understrykning", "underlining";
    ITALIC = "kursivointi", "kursiv stil", "italics";
    OTHER_FACE = "väri, fontti tai keskitys", "färg, typsnitt eller centrering", "colour, typeface or centring";
    CAPITALS = "isot kirjaimet", "versaler", "capitals";
    NUMBERED = "numerointi", "numrering", "numbering";
    ALONE = "erillinen rivi", "en fristående rad", "standing alone";
    GAP_ABOVE = "väli tai viiva yläpuolella", "mellanrum eller linje ovanför", "a gap or a rule above";
    WITH_CREDIT = "tekijätieto", "uppgift om upphovsperson", "a credit next to it";
    LINE = "rivi {0}", "rad {0}", "line {0}";
    LINES = "rivit {0}–{1}", "raderna {0}–{1}", "lines {0}–{1}";
    SLIDE = "dia {0}", "bild {0}", "slide {0}";
    TAKEN_AS_NAME = "visan nimi, {0}: {1}", "quizets namn, {0}: {1}", "the quiz’s name is from {0}: {1}";
    LEFT_OUT = "jätettiin pois, {0}: {1}", "togs inte med, {0}: {1}", "left out, {0}: {1}";
    CHORDS_LEFT_OUT = "sointurivejä jätettiin pois: {0}", "ackordrader som inte togs med: {0}", "lines of chords left out: {0}";

    TITLE = "Laulun nimi", "Titel", "Title";
    CREDIT = "Tekijätieto", "Upphov", "Credit";
    SUNG = "Lauletaan", "Sjungs", "Sung";
    NOT_SUNG = "Ei lauleta", "Sjungs inte", "Not sung";
    FIRST_LINE = "Aloittaa nimettömän laulun", "Inleder en sång utan titel", "Starts a song with no title";
    QUIZ_NAME = "Visan nimi", "Quizets namn", "The quiz’s name";
    WHAT_IS_THIS = "Mikä tämä rivi on?", "Vad är den här raden?", "What is this line?";
    ALIKE_FOLLOW = "Myös samannäköiset rivit", "Även rader som ser likadana ut", "Also lines that look the same";
    WRONG_LINE = "Arvasiko Luukku väärin?", "Gissade Luukku fel?", "Did Luukku guess wrong?";
    ROLE_ADVICE = "Paina rivin vierestä, mikä rivi on. Samannäköiset rivit muuttuvat samalla.",
        "Tryck bredvid raden på det som den är. Rader som ser likadana ut ändras samtidigt.",
        "Beside a line, press what it is. Lines that look the same follow.";
    LINE_CHANGED = "Rivi muutettiin.", "Raden ändrades.", "The line was changed.";
    ONE_FOLLOWED = "Myös {0} muu rivi muuttui.", "Även {0} annan rad ändrades.", "{0} other line followed.";
    FOLLOWED = "Myös {0} muuta riviä muuttui.", "Även {0} andra rader ändrades.", "{0} other lines followed.";
    SONGS_NOW = "{0} Lauluja on nyt {1}.", "{0} Antal sånger: {1}.", "{0} Songs now: {1}.";
    UNDONE = "Korjaus kumottiin.", "Rättelsen ångrades.", "The correction was undone.";
}
