//! Phrases of hosting a quiz: the set-up, the stage, the host's controls and the class screen.

phrases! {
    TEAMS = "Joukkueet", "Lag", "Teams";
    TEAM_NAME = "Joukkueen {0} nimi", "Namn på lag {0}", "Name of team {0}";
    SAME_NAMES = "Anna joukkueille eri nimet.", "Ge lagen olika namn.", "Give the teams different names.";
    STARTS = "Aloittaa", "Börjar", "Starts";
    SONGS = "Laulut", "Sånger", "Songs";
    SONG_COUNT = "Laulujen määrä", "Antal sånger", "Number of songs";
    BAD_COUNT = "Kirjoita luku väliltä 1–{0}.", "Skriv ett tal från 1 till {0}.", "Type a number from 1 to {0}.";
    SHUFFLE = "Sekoita laulut", "Blanda sångerna", "Shuffle the songs";
    FRESH_SONGS = "Mukaan otetaan ensin laulut, joita ei ole vielä pelattu.",
        "Sånger som inte har spelats ännu väljs först.",
        "Songs that have not been played yet are chosen first.";
    TITLES = "Näytä ratkenneen laulun nimi", "Visa sångens namn när den är löst",
        "Show the title once a song is solved";
    COUNTDOWN = "Miettimisaika sekunteina", "Betänketid i sekunder", "Thinking time in seconds";
    OFF = "Pois", "Av", "Off";
    GAME_NAME = "Pelin nimi", "Spelets namn", "Name of the game";
    WHY_NAME = "Esimerkiksi luokka. Nimen avulla löydät pelin, jos se jää kesken.",
        "Till exempel klassens namn. Med namnet hittar du spelet om ni inte hinner spela klart.",
        "The class, for example. It helps you find the game to continue it later.";
    UNNAMED_GAME = "Peli {0}", "Spel {0}", "Game of {0}";
    START = "Aloita peli", "Starta spelet", "Start the game";

    NUMBER = "Laulu nro {0}", "Sång nr {0}", "Song no. {0}";
    PICK = "{0}: valitkaa luukku", "{0}: välj en lucka", "{0}: pick a door";
    SING = "{0}: laulakaa laulu, jossa on sana\u{a0}”{1}”", "{0}: sjung en sång med ordet ”{1}”", "{0}: sing a song with “{1}”";
    GUESS = "{0}: laulakaa piilotettu laulu", "{0}: sjung den gömda sången", "{0}: sing the hidden song";
    ALL_SING = "Nyt lauletaan kaikki yhdessä!", "Nu sjunger alla tillsammans!", "Everyone, sing it together!";
    BONUS_NEXT = "{0}: seuraavaksi bonuskysymys", "{0}: nu kommer en bonusfråga", "{0}: a bonus question is next";
    WAS_RED = "Punainen luukku! Vuoro vaihtuu.", "Röd lucka! Turen går vidare.", "A red door! The turn passes.";
    WAS_RIGHT = "Oikein! Vuoro jatkuu.", "Rätt! Turen fortsätter.", "Right! The turn goes on.";
    WAS_WRONG = "Väärin. Vuoro vaihtuu.", "Fel. Turen går vidare.", "Wrong. The turn passes.";
    WAS_FOUND = "{0} löysi laulun!", "{0} hittade sången!", "{0} found the song!";
    WAS_REVEALED = "Laulu paljastettiin. Ei pistettä.", "Sången avslöjades. Ingen poäng.", "The song was revealed. No point.";
    BONUS_FOR = "{0}: vastatkaa bonuskysymykseen", "{0}: svara på bonusfrågan", "{0}: answer the bonus question";
    BONUS_JUDGED = "{0}: menikö oikein?", "{0}: svarade ni rätt?", "{0}: did you get it?";
    BONUS_WON = "{0} saa bonuspisteen!", "{0} får en bonuspoäng!", "{0} won a bonus point!";
    BONUS_MISSED = "Ei bonuspistettä tällä kertaa.", "Ingen bonuspoäng den här gången.", "No bonus point this time.";
    TIME_UP = "Aika loppui!", "Tiden är ute!", "Time is up!";
    WINNER = "{0} voitti!", "{0} vann!", "{0} won!";
    DRAW = "Tasapeli!", "Oavgjort!", "It is a draw!";
    NOBODY = "Ei kukaan", "Ingen", "Nobody";
    SKIPPED = "Jäi ratkaisematta", "Ingen hittade sången", "Left unsolved";

    DOOR = "Luukku {0}", "Lucka {0}", "Door {0}";
    RIGHT = "Oikein", "Rätt", "Right";
    WRONG = "Väärin", "Fel", "Wrong";
    THE_SONG = "Laulu löytyi", "Sången hittad", "That is the song";
    CHANGE_TURN = "Vaihda vuoro", "Byt tur", "Change turn";
    REVEAL = "Paljasta", "Avslöja", "Reveal";
    ASK_BONUS = "Bonuskysymys", "Bonusfråga", "Bonus question";
    SHOW_ANSWER = "Näytä vastaus", "Visa svaret", "Show the answer";
    GIVE_BONUS = "Bonuspiste", "Bonuspoäng", "Bonus point";
    DENY_BONUS = "Ei pistettä", "Ingen poäng", "No point";
    NEXT = "Seuraava", "Nästa", "Next";
    PREVIOUS = "Edellinen", "Föregående", "Previous";
    NEXT_SONG = "Seuraava laulu", "Nästa sång", "Next song";
    END = "Lopeta peli", "Avsluta", "End game";
    FINAL_SCORE = "Lopputulos", "Slutresultat", "Final score";
    CLASS_SCREEN = "Luokkanäyttö", "Klasskärm", "Class screen";
    KEYS = "Näppäimet", "Tangenter", "Keys";
    SPACE = "Välilyönti", "Mellanslag", "Space";
    REMATCH = "Uusintaottelu", "Returmatch", "Rematch";
    LIBRARY = "Visat", "Frågesporter", "Quizzes";
    AGAIN_TO_REVEAL = "Paina uudelleen, niin laulu paljastuu.", "Tryck igen för att avslöja sången.",
        "Press again to reveal the song.";
    AGAIN_TO_SKIP = "Paina uudelleen, niin laulu ohitetaan.", "Tryck igen för att hoppa över sången.",
        "Press again to skip the song.";
    AGAIN_TO_END = "Paina uudelleen, niin peli päättyy.", "Tryck igen för att avsluta spelet.",
        "Press again to end the game.";
    KEPT = "Peli on tallessa. Voit jatkaa sitä myöhemmin.", "Spelet är sparat. Du kan fortsätta senare.",
        "The game is saved. You can continue it later.";
    PARTED = "Peliä on jatkettu myös toisessa ikkunassa. Molemmat versiot säilyvät.",
        "Spelet har också fortsatt i ett annat fönster. Båda versionerna sparas.",
        "This game has also gone on in another window. Both versions are kept.";

    KEY_DOORS = "Avaa luukku", "Öppna en lucka", "Open a door";
    KEY_VERDICTS = "Oikein tai väärin, myös bonuksessa", "Rätt eller fel, också i bonusfrågan", "Right or wrong (also the bonus)";
    KEY_ONWARD = "Jatka, kun laulu on ratkennut", "Gå vidare när sången är hittad", "Go on from a solved song";
    KEY_CLICKER = "Seuraava vaihe (myös nuoli oikealle)", "Nästa steg (också högerpil)",
        "Next step (also right arrow)";
    KEY_CLICKER_BACK = "Edellinen laulu (myös nuoli vasemmalle)", "Föregående sång (också vänsterpil)",
        "Previous song (also left arrow)";
    KEY_SONGS = "Seuraava tai edellinen laulu", "Nästa eller föregående sång", "Next or previous song";
    KEY_POINT_UP = "Piste vasemman- tai oikeanpuoleiselle joukkueelle", "En poäng till vänstra eller högra laget", "A point to the left or right team";
    KEY_POINT_DOWN = "Piste pois", "Ta bort en poäng", "Take a point away";
    KEY_UNDO = "Kumoa tai tee uudelleen", "Ångra eller gör om", "Undo or redo";
    KEY_LEAVE = "Poistu ja jatka myöhemmin", "Lämna spelet och fortsätt senare", "Leave, and continue later";

    ONLY_FOR_YOU = "Vain sinulle", "Bara för dig", "Only for you";
    MIRROR_WARNING = "Siirrä luokkanäyttö projektorille. Katso sitten valkokangasta: jos tämäkin ikkuna näkyy siellä, \
            projektori peilaa näyttöäsi ja luokka näkisi vastaukset.",
        "Flytta klasskärmen till projektorn. Titta sedan på duken: om det här fönstret också syns där är \
            skärmen speglad, och då ser klassen svaren.",
        "Move the class screen to the projector. Then look at the wall: if this window is there too, the projector \
            mirrors your screen and the class would see the answers.";
    CONFIRM_PRIVATE = "Näytä vastaukset vain, jos luokka ei näe tätä näyttöä.",
        "Visa svaren bara om klassen inte ser den här skärmen.",
        "Show the answers only if the class cannot see this screen.";
    SHOW_ANSWERS = "Luokka ei näe tätä", "Klassen ser inte detta", "The class cannot see this";
    HIDE_ANSWERS = "Peitä vastaukset", "Dölj svaren", "Cover the answers";
    LAST_SONG = "Tämä on viimeinen laulu.", "Det här är den sista sången.", "This is the last song.";
    SCREEN_CLOSED = "Luokkanäyttö on suljettu.", "Klasskärmen är stängd.", "The class screen is closed.";
    SCREEN_BLOCKED = "Luokkanäyttö on suljettu. Jos se ei auennut, salli tälle sivulle ponnahdusikkunat.",
        "Klasskärmen är stängd. Om den inte öppnades, tillåt popup-fönster för den här sidan.",
        "The class screen is closed. If it did not open, allow pop-ups for this page.";
    WAITING = "Visa alkaa pian", "Frågesporten börjar snart", "The quiz starts soon";
    MOVE_ME = "Siirrä tämä ikkuna projektorille.", "Flytta det här fönstret till projektorn.", "Move this window to the projector.";
}
