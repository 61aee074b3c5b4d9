//! The tracks of music: one for each theme of Putt, and one for Build.

use geo_levels::Theme;

/// Eight bars, which are played once in full and once with only the melody's longer notes.
pub struct Tune {
    /// Eighth notes in a minute.
    pub tempo: f32,
    /// The key's first note, in semitones from the A above middle C.
    pub key: i32,
    pub scale: [i32; 7],
    /// For each bar, the step of the scale that its chord stands on, from 1.
    pub chords: &'static str,
    /// One sign for each eighth of a bar: a note of the chord by its step, 8 for its octave, or a dot for none.
    pub backing: &'static str,
    /// The same with steps of the scale, in bars that spaces part. 8 and 9 are above the octave.
    pub melody: &'static str,
    pub lead: Timbre,
    pub accompaniment: Timbre,
}

/// How an instrument sounds.
#[derive(Clone, Copy)]
pub struct Timbre {
    /// Each partial's frequency and strength, against the first's.
    pub partials: &'static [(f32, f32)],
    /// Seconds in which a note swells, and in which it falls to about a third.
    pub attack: f32,
    pub decay: f32,
}

const PIANO: Timbre =
    Timbre { partials: &[(1.0, 1.0), (2.0, 0.35), (3.0, 0.12)], attack: 0.008, decay: 0.7 };
const HARP: Timbre = Timbre { partials: &[(1.0, 1.0), (2.0, 0.2)], attack: 0.006, decay: 0.55 };
const MARIMBA: Timbre = Timbre { partials: &[(1.0, 1.0), (4.0, 0.2)], attack: 0.004, decay: 0.24 };
const FLUTE: Timbre =
    Timbre { partials: &[(1.0, 1.0), (2.0, 0.1), (3.0, 0.06)], attack: 0.09, decay: 0.6 };
const MUSIC_BOX: Timbre =
    Timbre { partials: &[(2.0, 1.0), (6.0, 0.1)], attack: 0.003, decay: 0.35 };
const BELL: Timbre =
    Timbre { partials: &[(1.0, 1.0), (3.0, 0.25), (4.2, 0.08)], attack: 0.005, decay: 1.1 };
/// Two strings that are a little out of tune with each other, so that it shimmers.
const PAD: Timbre = Timbre { partials: &[(0.998, 0.6), (1.003, 0.6)], attack: 0.7, decay: 1.2 };

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: [i32; 7] = [0, 2, 4, 6, 7, 9, 11];
const MIXOLYDIAN: [i32; 7] = [0, 2, 4, 5, 7, 9, 10];
const DORIAN: [i32; 7] = [0, 2, 3, 5, 7, 9, 10];
const MINOR: [i32; 7] = [0, 2, 3, 5, 7, 8, 10];

/// Which track to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MusicTrack {
    Putt(Theme),
    Build,
}

impl MusicTrack {
    pub fn id(self) -> u32 {
        match self {
            Self::Build => 0,
            Self::Putt(theme) => 1 + theme as u32,
        }
    }

    pub fn tune(self) -> Tune {
        let tune = |tempo, key, scale, chords, backing, melody, lead, accompaniment| Tune {
            tempo,
            key,
            scale,
            chords,
            backing,
            melody,
            lead,
            accompaniment,
        };
        match self {
            // A stroll.
            Self::Putt(Theme::Lawn) => tune(
                152.0,
                -4,
                MAJOR,
                "16421452",
                "1.5.8.5.",
                "5..35.8. 6...3... 4..68.6. 4...2... 3.5.9.8. 6..48... 7.5.2.3. 4...2...",
                PIANO,
                HARP,
            ),
            // A boat that rocks.
            Self::Putt(Theme::Lagoon) => tune(
                140.0,
                -7,
                MIXOLYDIAN,
                "17411744",
                "158.5.",
                "5..8.5 7..4.. 6.86.4 5..... 3.58.9 9..7.. 8.64.2 4.....",
                FLUTE,
                HARP,
            ),
            // Clockwork.
            Self::Putt(Theme::Workshop) => tune(
                176.0,
                -2,
                DORIAN,
                "11441374",
                "1.5.1.58",
                "1.13.5.. 8.75.... 4.46.8.. 6.54.... 5.53.1.. 3.57.5.. 4.27.4.. 6...4...",
                MARIMBA,
                MARIMBA,
            ),
            // A lullaby.
            Self::Putt(Theme::Garden) => tune(
                144.0,
                -2,
                MAJOR,
                "14152645",
                "1.3.5.",
                "3...58 8..6.. 5.3.1. 2..... 4...69 8..3.. 6.4.6. 5.....",
                FLUTE,
                PIANO,
            ),
            // A waltz, from across the fair.
            Self::Putt(Theme::Funfair) => tune(
                216.0,
                -9,
                MAJOR,
                "11554125",
                "1.5.3.",
                "5.6.5. 8...35 7.9.7. 5...2. 4.6.86 5.3.8. 6.4.2. 5...7.",
                MUSIC_BOX,
                MARIMBA,
            ),
            // Drips.
            Self::Putt(Theme::Glacier) => tune(
                120.0,
                0,
                MINOR,
                "16371647",
                "1...5...",
                "8.....5. 6..8.... 7.....3. 9..7.... 5..8..9. 8....... 6..4..8. 7.......",
                BELL,
                PAD,
            ),
            // Drifting.
            Self::Putt(Theme::DeepSpace) => tune(
                104.0,
                -6,
                LYDIAN,
                "12126521",
                "1..5..3.",
                "5....... 6...4... 3.....8. 9....... 8...6... 7....... 4.....6. 5.......",
                HARP,
                PAD,
            ),
            // Thinking, with little to distract from it.
            Self::Build => tune(
                112.0,
                -5,
                DORIAN,
                "13741357",
                "1.5.8...",
                "......5. 7....... ....4.2. 6....... ......8. 7...5... 2....... ....4...",
                BELL,
                HARP,
            ),
        }
    }
}
