//! Score tables, statistics and replays.

phrases! {
    SCORES = "Tulokset", "Resultat", "Scores";
    EMPTY = "Ei vielä tuloksia. Voita peli, niin aikasi tulee tänne.", "Inga resultat ännu. Vinn ett spel så hamnar din tid här.",
        "No times yet. Win a game, and yours appears here.";
    CLEAR = "Tyhjennä tuloslista", "Töm listan", "Clear the table";
    RESTORE = "Palauta poistetut", "Återställ de borttagna", "Restore cleared times";
    RESTORE_ONE = "Palauta: {0}", "Återställ: {0}", "Restore {0}";
    REPLAY = "Uusinta", "Repris", "Replay";
    PLAY = "Toista", "Spela upp", "Play";
    STEP_BACK = "Edellinen siirto", "Föregående drag", "Previous move";
    STEP_ON = "Seuraava siirto", "Nästa drag", "Next move";
    TIME = "Aika", "Tid", "Time";
    STATISTICS = "Tilastot", "Statistik", "Statistics";
    GAMES = "Pelejä", "Spel", "Games";
    WIN_RATE = "Voittoja", "Vinster", "Won";
    STREAK = "Voittoputki", "Segersvit", "Streak";
    BEST_STREAK = "Pisin putki", "Längsta svit", "Best streak";
    PERCENT = "{0}\u{a0}%", "{0}\u{a0}%", "{0}%";
    PLOT = "Viimeisimmät voittoajat. Paras niistä on {0}.", "De senaste vinsttiderna. Den bästa är {0}.",
        "Your latest winning times. The best is {0}.";
    NO_GAMES = "Pelaa tällä tasolla peli loppuun, niin se näkyy täällä.", "Spela ett spel till slut på den här nivån så syns det här.",
        "Finish a game at this level, and it shows here.";
    WHAT_COUNTS = "Mukana ovat pelit, jotka on pelattu loppuun ilman apua tällä koneella ja tunnuksella.",
        "Här räknas spel som du har spelat klart utan hjälp, på den här datorn och med det här kontot.",
        "Games count if they were finished without help, on this machine and login.";
}
