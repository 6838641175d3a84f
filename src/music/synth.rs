//! The one instrument, between a music box and a soft piano: four partials that die away, the high ones first.

use super::note::{Note, Pitch};
use std::collections::BTreeMap;
use std::f32::consts::TAU;

/// Samples a second. It is half of what most sound cards run at, and holds every partial that matters.
pub const SAMPLE_RATE: u32 = 24_000;

/// A struck note swells for this long, since a sudden start would click.
const ATTACK_MS: u32 = 6;
/// A note fades for this long after its end, under the start of the next.
const RELEASE_MS: u32 = 120;
/// A held note has died away by now.
const LONGEST_MS: u32 = 4000;
/// A note's greatest amplitude at full volume. It leaves room for a few to sound together.
const PEAK: f32 = 0.4 * i16::MAX as f32;

/// The fundamental and its overtones: the share of the amplitude, and the seconds in which it falls to a third.
const PARTIALS: [(f32, f32); 4] = [(0.62, 1.1), (0.23, 0.5), (0.1, 0.25), (0.05, 0.1)];

pub fn render(notes: &[Note], volume: f32) -> Vec<i16> {
    // The ear hears ratios, so equal steps of the volume must make growing steps of the amplitude.
    let gain = volume.clamp(0.0, 1.0).powi(2);
    let sounding = |note: &Note| samples_in(note.length_ms.min(LONGEST_MS) + RELEASE_MS);

    // A tune has few different pitches. Each is struck once, for its longest note, and the rest is copying.
    let mut longest = BTreeMap::new();
    for note in notes {
        let length = longest.entry(note.pitch).or_insert(0);
        *length = sounding(note).max(*length);
    }
    let waves: BTreeMap<_, _> =
        longest.into_iter().map(|(pitch, length)| (pitch, strike(pitch, length, gain))).collect();

    let total = notes.iter().map(|note| samples_in(note.start_ms) + sounding(note)).max();
    let mut samples = vec![0; total.unwrap_or(0)];
    for note in notes {
        let wave = &waves[&note.pitch][..sounding(note)];
        mix(&mut samples[samples_in(note.start_ms)..], wave, f32::from(note.strength) / 100.0);
    }
    samples
}

fn samples_in(ms: u32) -> usize {
    (ms * (SAMPLE_RATE / 1000)) as usize
}

/// The first `length` samples of a note that is held.
fn strike(pitch: Pitch, length: usize, gain: f32) -> Vec<i16> {
    let hertz = 440.0 * ((f32::from(pitch.midi()) - 69.0) / 12.0).exp2();
    let mut partials: [Partial; PARTIALS.len()] = std::array::from_fn(|index| {
        let (share, decay_seconds) = PARTIALS[index];
        let cycles_per_sample = hertz * (index + 1) as f32 / SAMPLE_RATE as f32;
        // Past half the sample rate a partial would come out as a lower, false note.
        let amplitude = if cycles_per_sample < 0.5 { share * gain * PEAK } else { 0.0 };
        Partial::new(cycles_per_sample, amplitude, decay_seconds)
    });
    let mut wave = vec![0; length];
    for sample in &mut wave {
        // Each step of a partial waits for the one before, but a processor can take all four partials at once.
        let [first, second, third, fourth] = &mut partials;
        *sample = (first.step() + second.step() + third.step() + fourth.step()) as i16;
    }
    let attack = samples_in(ATTACK_MS);
    for (index, sample) in wave.iter_mut().take(attack).enumerate() {
        *sample = (f32::from(*sample) * index as f32 / attack as f32) as i16;
    }
    wave
}

/// A dying sine is the height of a point that spirals inward. Turning and shrinking the point once a sample takes four
/// multiplications, where `sin` and `exp` would take many times that.
struct Partial {
    x: f32,
    y: f32,
    cos: f32,
    sin: f32,
}

impl Partial {
    fn new(cycles_per_sample: f32, amplitude: f32, decay_seconds: f32) -> Self {
        let shrink = (-1.0 / (decay_seconds * SAMPLE_RATE as f32)).exp();
        let angle = TAU * cycles_per_sample;
        Self { x: amplitude, y: 0.0, cos: shrink * angle.cos(), sin: shrink * angle.sin() }
    }

    /// Gives the next sample.
    fn step(&mut self) -> f32 {
        let Self { x, y, cos, sin } = *self;
        self.x = x * cos - y * sin;
        self.y = x * sin + y * cos;
        y
    }
}

/// Adds the wave to the start of `samples`, fading its last `RELEASE_MS` to nothing.
fn mix(samples: &mut [i16], wave: &[i16], strength: f32) {
    let release = samples_in(RELEASE_MS);
    let (held, fading) = wave.split_at(wave.len() - release);
    for (sum, &sample) in samples.iter_mut().zip(held) {
        *sum = sum.saturating_add((f32::from(sample) * strength) as i16);
    }
    let step = 1.0 / release as f32;
    for (index, (sum, &sample)) in samples[held.len()..].iter_mut().zip(fading).enumerate() {
        let left = 1.0 - (index + 1) as f32 * step;
        *sum = sum.saturating_add((f32::from(sample) * strength * left * left) as i16);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn note(start_ms: u32, length_ms: u32, midi: u8) -> Note {
        Note::new(start_ms, length_ms, Pitch::new(midi).unwrap())
    }

    /// How much of a frequency the samples hold.
    fn content(samples: &[i16], hertz: f64) -> f64 {
        let angle = |index: usize| std::f64::consts::TAU * hertz * index as f64 / f64::from(SAMPLE_RATE);
        let along = |wave: fn(f64) -> f64| -> f64 {
            samples.iter().enumerate().map(|(index, &sample)| f64::from(sample) * wave(angle(index))).sum()
        };
        along(f64::sin).hypot(along(f64::cos))
    }

    #[test]
    fn each_note_sounds_in_tune_and_on_time() {
        let samples = render(&[note(0, 500, 69), note(500, 500, 60), note(1000, 500, 108)], 1.0);
        for (part, hertz) in samples.chunks(samples_in(500)).zip([440.0, 261.63, 4186.0]) {
            let off_key = content(part, hertz * 1.015).max(content(part, hertz / 1.015));
            assert!(content(part, hertz) > 3.0 * off_key, "{hertz} Hz");
        }
    }

    #[test]
    fn a_note_starts_and_ends_without_a_click() {
        for length_ms in [1, 250, 60_000] {
            let samples = render(&[note(0, length_ms, 81)], 1.0);
            let quiet = |edge: &[i16]| edge.iter().all(|sample| sample.abs() < 300);
            assert!(quiet(&samples[..4]) && quiet(&samples[samples.len() - 100..]), "{length_ms} ms");
            assert!(samples.iter().any(|sample| sample.abs() > 5000));
        }
    }

    #[test]
    fn the_volume_goes_down_to_silence() {
        let peak = |volume| render(&[note(0, 100, 60)], volume).into_iter().max().unwrap();
        assert!(peak(1.0) > 3 * peak(0.5) && peak(0.5) > 0);
        assert_eq!(peak(0.0), 0);
    }
}
