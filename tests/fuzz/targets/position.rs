//! Positions, written as `MINES PICTURE`: the solver calls one impossible, or its odds add up to its mines.

#![no_main]

use luukku_fuzz::mines::solver::{Guess, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((mines, picture)) = text.split_once(' ') else { return };
    let Some(position) = mines.parse().ok().and_then(|mines| Position::read(picture, mines).ok()) else { return };
    let Ok((odds, best)) = Guess::find(&position).finish() else { return };
    assert!(odds.chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
    assert!(best.is_none_or(|best| position.number(best.cell).is_none()));
    if odds.exact {
        let covered = position.grid().cells().filter(|&cell| position.number(cell).is_none());
        let expected: f64 = covered.map(|cell| odds.chances[cell]).sum();
        assert!((expected - position.mines() as f64).abs() < 1e-3, "{expected}");
    }
});
