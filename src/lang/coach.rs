//! Hints, odds and the review of a loss. A reason is a premise and a conclusion, joined by `THEREFORE`.

phrases! {
    HINT = "Vihje", "Tips", "Hint";
    LESSONS = "Oppitunnit", "Lektioner", "Lessons";
    WHY = "Selitä", "Förklara", "Explain";
    MAKE_MOVE = "Tee siirto", "Gör draget", "Make the move";
    THINKING = "Mietitään…", "Tänker…", "Thinking…";
    NO_HINT = "Tästä tilanteesta ei löydy vihjettä.", "Det finns inget tips för det här läget.", "There is no hint for this position.";
    FIRST_IS_SAFE = "Aloita mistä vain: ensimmäinen ruutu on aina turvallinen.", "Börja var du vill: den första rutan är alltid säker.",
        "Start anywhere: the first cell is always safe.";
    USE_HELP = "Haluatko apua?", "Vill du ha hjälp?", "Use help?";
    HELP_WARNING = "Jos katsot vihjeen tai todennäköisyydet, tämä peli ei tule tuloslistalle.",
        "Om du tar ett tips eller visar sannolikheterna kommer det här spelet inte med på resultatlistan.",
        "With a hint or the odds, this game will not enter the score table.";
    YES_HELP = "Kyllä, auta", "Ja, hjälp mig", "Yes, help me";
    SHOW_ODDS = "Näytä todennäköisyydet", "Visa sannolikheter", "Show the odds";
    HIDE_ODDS = "Piilota todennäköisyydet", "Dölj sannolikheter", "Hide the odds";
    COUNTING = "Lasketaan… {0} % (O keskeyttää)", "Räknar… {0} % (O avbryter)", "Counting… {0}% (O cancels)";
    ESTIMATES = "Luvut ovat arvioita", "Talen är uppskattningar", "These odds are estimates";

    WRONG_FLAG = "Tämä lippu on väärässä paikassa.", "Den här flaggan står fel.", "This flag is in the wrong place.";
    LOOK_AT_FLAGS = "Laske liput tämän numeron ympäriltä.", "Räkna flaggorna runt den här siffran.", "Count the flags around this number.";
    LOOK_AT_NUMBER = "Katso merkittyä ruutua ja sen naapureita.", "Titta på den markerade rutan och dess grannar.",
        "Look at the marked cell and its neighbours.";
    LOOK_AT_NUMBERS = "Katso merkittyjä numeroita yhdessä.", "Titta på de markerade siffrorna tillsammans.",
        "Look at the marked numbers together.";
    LOOK_AT_COUNT = "Laske, montako miinaa on vielä löytämättä.", "Räkna hur många minor som är kvar att hitta.",
        "Count how many mines are still to be found.";
    NOTHING_CERTAIN = "Mikään ruutu ei ole nyt varma, joten on pakko arvata.", "Ingen ruta är säker just nu, så du måste gissa.",
        "Nothing is certain here, so you have to guess.";
    NOTHING_FOUND = "Tilanne on liian vaikea laskettavaksi tarkasti, eikä varmaa ruutua löytynyt.",
        "Läget är för svårt att räkna ut exakt, och ingen säker ruta hittades.",
        "This position is too hard to count exactly, and no safe cell was found.";
    BEST_GUESS = "Keltainen ruutu on paras arvaus. Miinan todennäköisyys siinä on {0}.",
        "Den gula rutan är den bästa gissningen. Risken för en mina där är {0}.",
        "The yellow cell is the best guess. Its chance of a mine is {0}.";
    ROUGH_GUESS = "Keltainen ruutu on hyvä arvaus. Miinan todennäköisyys siinä on noin {0}.",
        "Den gula rutan är en bra gissning. Risken för en mina där är ungefär {0}.",
        "The yellow cell is a good guess. Its chance of a mine is about {0}.";
    TOO_MANY_FLAGS = "Tämän {0} vieressä on liikaa lippuja, joten ainakin yksi niistä on väärin.",
        "Den här {0} har för många flaggor intill sig, så minst en av dem står fel.",
        "This {0} touches too many flags, so at least one of them is wrong.";

    ZERO_TO_EIGHT = "nollan ykkösen kakkosen kolmosen nelosen viitosen kuutosen seiskan kasin",
        "nollan ettan tvåan trean fyran femman sexan sjuan åttan", "0 1 2 3 4 5 6 7 8";
    ONE_MINE = "{0}\u{a0}miina", "{0}\u{a0}mina", "{0}\u{a0}mine";
    MINES = "{0}\u{a0}miinaa", "{0}\u{a0}minor", "{0}\u{a0}mines";
    ONE_CELL = "{0}\u{a0}suljettu ruutu", "{0}\u{a0}stängd ruta", "{0}\u{a0}covered cell";
    CELLS = "{0}\u{a0}suljettua ruutua", "{0}\u{a0}stängda rutor", "{0}\u{a0}covered cells";
    THEREFORE = "{0}, joten {1}.", "{0}, så {1}.", "{0}, so {1}.";
    CELL_IS_SAFE = "vihreä ruutu on turvallinen", "den gröna rutan är säker", "the green cell is safe";
    CELLS_ARE_SAFE = "vihreät ruudut ovat turvallisia", "de gröna rutorna är säkra", "the green cells are safe";
    CELL_IS_MINE = "punaisessa ruudussa on miina", "den röda rutan döljer en mina", "the red cell is a mine";
    CELLS_ARE_MINES = "punaisissa ruuduissa on miinat", "de röda rutorna döljer minor", "the red cells are mines";
    EMPTY_CELL = "Tyhjän ruudun vieressä ei ole miinoja", "En tom ruta har inga minor intill sig", "An empty cell touches no mines";
    SATISFIED = "Tämän {0} vieressä on jo {1}", "Den här {0} har redan {1} intill sig", "This {0} already touches {1}";
    FILLED = "Tämän {0} vieressä on {1} ja vain {2}",
        "Den här {0} behöver {1} och har bara {2} intill sig", "This {0} needs {1} and touches only {2}";
    FILLED_REST = "Tämän {0} ympäriltä puuttuu vielä {1}, ja jäljellä on vain {2}",
        "Den här {0} behöver {1} till och har bara {2} kvar", "This {0} still needs {1} and has only {2} left";
    SHARED_SATISFY = "Ympyröidyn {0} takia täpläruuduissa on {1}. Enempää ei kehystetyn {2} ympäriltä puutu",
        "Den inringade {0} kräver {1} i de prickade rutorna, vilket räcker för den inramade {2}",
        "The circled {0} puts {1} in the dotted cells, which is all that the boxed {2} still needs";
    SHARED_FALL_SHORT = "Ympyröidyn {0} takia täpläruuduissa on enintään {1}, mutta kehystetyn {2} ympäriltä puuttuu {3}",
        "Den inringade {0} tillåter högst {1} i de prickade rutorna, men den inramade {2} saknar {3}",
        "The circled {0} allows at most {1} in the dotted cells, but the boxed {2} still needs {3}";
    SEVERAL = "Millään muulla tavalla miinat eivät sovi kaikkiin merkittyihin numeroihin yhtä aikaa",
        "Inget annat sätt att lägga minorna passar alla de markerade siffrorna på en gång",
        "No other way of placing the mines fits all the marked numbers at once";
    NO_MINES_LEFT = "Kaikki miinat on jo löydetty", "Alla minor är redan hittade", "All the mines have been found";
    ONLY_MINES_LEFT = "Jäljellä on {0} ja yhtä monta ruutua", "Kvar finns {0} och lika många rutor", "The board has {0} left, and just as many cells";
    NUMBERS_TAKE_ALL = "Jäljellä on vain {0}, ja merkityt numerot tarvitsevat juuri sen verran",
        "Kvar finns bara {0}, och de markerade siffrorna behöver precis så många",
        "The board has only {0} left, and the marked numbers need just that many";
    COUNT = "Jäljellä on {0}, eikä määrä täsmää merkittyihin numeroihin muuten",
        "Kvar finns {0}, och annars stämmer antalet inte med de markerade siffrorna",
        "The board has {0} left, and nothing else fits both that count and the marked numbers";

    FORCED = "Oli pakko arvata: mikään ruutu ei ollut varma.", "Du var tvungen att gissa: ingen ruta var säker.",
        "It was a forced guess: no cell was safe.";
    MAYBE_FORCED = "Varmaa ruutua ei löytynyt, mutta tilanne oli liian vaikea laskettavaksi tarkasti.",
        "Ingen säker ruta hittades, men läget var för svårt att räkna ut exakt.",
        "No safe cell was found, but the position was too hard to count exactly.";
    BAD_LUCK = "Miinan todennäköisyys oli {0}. Huonoa tuuria!", "Risken för en mina var {0}. Otur!", "Your chance of a mine was {0}. Bad luck!";
    BETTER_GUESS = "Miinan todennäköisyys oli {0}, keltaisessa ruudussa vain {1}.", "Risken för en mina var {0}, i den gula rutan bara {1}.",
        "Your chance of a mine was {0}; in the yellow cell only {1}.";
    CERTAIN_MINE = "Avaamassasi ruudussa oli varmasti miina, ja turvallinenkin ruutu oli tarjolla.",
        "Rutan du öppnade måste dölja en mina, och det fanns en säker ruta.", "The cell you opened had to be a mine, and another one was safe.";
    NEEDLESS_RISK = "Miinan todennäköisyys oli {0}, mutta turvallinenkin ruutu oli tarjolla.",
        "Risken för en mina var {0}, men det fanns en säker ruta.", "Your chance of a mine was {0}, but there was a safe cell.";
}
