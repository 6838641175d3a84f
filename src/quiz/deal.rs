//! Choosing a game's songs and drawing their red doors.

use super::round::Card;
use super::song::{DOORS, RedDoors, Song};
use crate::random::Random;

/// Deals `count` songs, or all there are. Those whose numbers are in `heard` are taken only when the others run out.
pub fn deal(songs: &[Song], count: usize, shuffle: bool, heard: &[usize], random: &mut Random) -> Vec<Card> {
    let mut numbers: Vec<usize> = (1..=songs.len()).collect();
    if shuffle {
        random.shuffle(&mut numbers);
    }
    let fresh = numbers.iter().filter(|number| !heard.contains(number));
    let chosen: Vec<_> = fresh.chain(numbers.iter().filter(|number| heard.contains(number))).take(count).collect();
    let card = |&number: &usize| {
        let song = songs[number - 1].clone();
        Card { number, red: song.red.unwrap_or_else(|| draw_red(random)), song }
    };
    numbers.iter().filter(|number| chosen.contains(number)).map(card).collect()
}

fn draw_red(random: &mut Random) -> RedDoors {
    loop {
        if let Some(red) = RedDoors::new(random.below(DOORS), random.below(DOORS)) {
            return red;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    fn songs(count: usize) -> Vec<Song> {
        (1..=count).map(|number| Song { title: number.to_string(), ..Song::default() }).collect()
    }

    fn numbers(cards: &[Card]) -> Vec<usize> {
        cards.iter().map(|card| card.number).collect()
    }

    #[test]
    fn a_shuffled_song_keeps_its_number() {
        let cards = deal(&songs(30), 10, true, &[], &mut Random::new(1));
        assert_eq!(cards.len(), 10);
        assert!(!numbers(&cards).is_sorted());
        assert!(cards.iter().all(|card| card.song.title == card.number.to_string()));
    }

    #[test]
    fn heard_songs_are_taken_last_and_keep_their_order() {
        let dealt = |count| numbers(&deal(&songs(5), count, false, &[1, 2, 4], &mut Random::new(1)));
        assert_eq!(dealt(2), [3, 5]);
        assert_eq!(dealt(3), [1, 3, 5]);
        assert_eq!(dealt(99), [1, 2, 3, 4, 5]);
    }

    #[test]
    fn every_pair_of_red_doors_is_equally_likely_unless_the_teacher_fixed_one() {
        let (mut songs, mut random, mut seen) = (songs(2), Random::new(1), BTreeMap::new());
        songs[1].red = RedDoors::new(0, 4);
        for _ in 0..10_000 {
            let cards = deal(&songs, 2, false, &[], &mut random);
            *seen.entry(cards[0].red.doors()).or_insert(0) += 1;
            assert_eq!(cards[1].red.doors(), [0, 4]);
        }
        assert_eq!(seen.len(), 10);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }
}
