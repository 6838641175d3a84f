//! Seeded, unbiased choices. Board codes depend on these exact sequences, so they never change.

use quad_rand::RandGenerator;

/// A generator that gives the same numbers from the same seed on every platform.
///
/// It takes only raw bits from quad-rand, whose own `shuffle` and `gen_range` are biased.
pub struct Random(RandGenerator);

impl Random {
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(seed);
        Self(generator)
    }

    pub fn bits(&mut self) -> u64 {
        u64::from(self.0.rand()) << 32 | u64::from(self.0.rand())
    }

    /// A number in `0..bound`, each equally likely. The bound is between 1 and `u32::MAX`.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.rand()) * u64::from(bound);
            // The few draws that would favour small results all have a low half under 2^32 mod bound.
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// Moves a uniform sample of `count` items, in random order, to the front, and returns it.
    pub fn sample<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a mut [T] {
        for index in 0..count {
            items.swap(index, index + self.below(items.len() - index));
        }
        &mut items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.sample(items, items.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn a_shuffle_reaches_every_order_equally_often() {
        let mut random = Random::new(1);
        let mut seen = HashMap::new();
        for _ in 0..48_000 {
            let mut items = [0, 1, 2, 3];
            random.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (1800..2200).contains(count)), "{seen:?}");
    }
}
