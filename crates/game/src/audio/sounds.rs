//! How each sound is synthesised.

use super::synth::{Voice, noise, tone};
use crate::platform::Clip;

/// Something that can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Tap,
    Strike,
    Knock,
    Sand,
    Splash,
    Lip,
    Drop,
    /// A result at par.
    Fair,
    /// A birdie.
    Cheer,
    /// An eagle, or better.
    Soar,
    /// A hole in one.
    Ace,
    /// A result over par.
    Shrug,
    /// A round won.
    Fanfare,
    /// A handle picked up.
    Grab,
    Snap,
    /// Balls leave the tee in Build.
    Launch,
    /// A ball meets a mirror.
    Ping,
    /// A ball in Build stops short of the cup.
    Thud,
    /// A puzzle solved.
    Solve,
    /// A ball enters a well.
    Swoop,
    /// A black hole swallows a ball.
    Swallow,
    /// A ball crosses a seam.
    Wrap,
    /// A putt meets a bumper.
    Boing,
    /// It meets a windmill or a gate.
    Clack,
    /// It comes on to ice.
    Glide,
    /// It comes on to a slope.
    Tilt,
    Boost,
    Tunnel,
}

impl Sound {
    pub(super) const ALL: [Self; 28] = {
        use Sound::*;
        [
            Tap, Strike, Knock, Sand, Splash, Lip, Drop, Fair, Cheer, Shrug, Fanfare, Grab, Snap,
            Launch, Ping, Thud, Solve, Swoop, Swallow, Wrap, Boing, Clack, Glide, Tilt, Boost,
            Tunnel, Soar, Ace,
        ]
    };

    pub fn clip(self) -> Clip {
        let voices = match self {
            Self::Tap => vec![tone(880.0, 0.012, 0.16), noise(2600.0, 0.004, 0.12)],
            Self::Strike => vec![
                tone(1250.0, 0.011, 0.36),
                tone(420.0, 0.02, 0.3).gliding_to(280.0),
                noise(3400.0, 0.005, 0.5),
            ],
            Self::Knock => vec![
                tone(310.0, 0.035, 0.42),
                tone(725.0, 0.02, 0.25),
                tone(1340.0, 0.009, 0.15),
                noise(1800.0, 0.005, 0.35),
            ],
            Self::Sand => vec![
                noise(4200.0, 0.09, 0.36).swelling(0.025).gliding_to(2400.0),
                noise(500.0, 0.03, 0.6),
            ],
            Self::Splash => vec![
                tone(170.0, 0.05, 0.42).gliding_to(520.0),
                noise(2600.0, 0.13, 0.55).swelling(0.02).gliding_to(900.0),
                tone(520.0, 0.025, 0.16).gliding_to(1100.0).after(0.16),
                tone(700.0, 0.02, 0.11).gliding_to(1500.0).after(0.27),
            ],
            Self::Lip => [0.0, 0.045]
                .map(|start| tone(1650.0, 0.014, 0.26).gliding_to(1300.0).after(start))
                .into(),
            Self::Drop => [(0.0, 1.0), (0.11, 0.6), (0.185, 0.35), (0.235, 0.2)]
                .into_iter()
                .flat_map(|(start, gain)| {
                    [tone(470.0, 0.035, 0.42 * gain), tone(1120.0, 0.014, 0.24 * gain)]
                        .map(|voice| voice.after(start))
                })
                .collect(),
            Self::Grab => vec![tone(520.0, 0.018, 0.15).gliding_to(640.0)],
            Self::Snap => vec![
                tone(1320.0, 0.014, 0.22),
                tone(1980.0, 0.02, 0.14).after(0.03),
                noise(3600.0, 0.003, 0.2),
            ],
            Self::Launch => vec![
                tone(220.0, 0.07, 0.2).gliding_to(520.0),
                noise(1400.0, 0.07, 0.2).swelling(0.03).gliding_to(3600.0),
            ],
            Self::Ping => vec![tone(784.0, 0.09, 0.12), tone(2164.0, 0.03, 0.04)],
            Self::Thud => vec![tone(170.0, 0.035, 0.2).gliding_to(110.0)],
            Self::Swoop => vec![
                tone(147.0, 0.13, 0.17).swelling(0.06).gliding_to(440.0),
                noise(500.0, 0.11, 0.14).swelling(0.08).gliding_to(1900.0),
            ],
            Self::Swallow => vec![
                tone(620.0, 0.09, 0.24).gliding_to(48.0),
                tone(73.0, 0.12, 0.26).swelling(0.04).after(0.08),
            ],
            // One note leaves and another answers, as the ball does on the far side.
            Self::Wrap => vec![
                tone(1047.0, 0.025, 0.12).gliding_to(1568.0),
                tone(392.0, 0.05, 0.11).gliding_to(523.0).after(0.05),
            ],
            Self::Boing => vec![
                tone(196.0, 0.06, 0.3).gliding_to(440.0),
                tone(1319.0, 0.08, 0.14),
                tone(1976.0, 0.05, 0.08).after(0.015),
            ],
            Self::Clack => vec![
                tone(560.0, 0.016, 0.34),
                tone(185.0, 0.04, 0.28),
                noise(2300.0, 0.006, 0.3).after(0.022),
            ],
            Self::Glide => vec![
                noise(6200.0, 0.16, 0.12).swelling(0.04).gliding_to(4800.0),
                tone(2637.0, 0.07, 0.05),
                tone(3520.0, 0.07, 0.04).after(0.06),
            ],
            Self::Tilt => vec![
                noise(260.0, 0.12, 0.5).swelling(0.07).gliding_to(520.0),
                tone(131.0, 0.09, 0.08).swelling(0.06).gliding_to(175.0),
            ],
            Self::Boost => vec![
                tone(262.0, 0.07, 0.2).gliding_to(1568.0),
                noise(900.0, 0.08, 0.26).swelling(0.02).gliding_to(5200.0),
            ],
            // A hollow drop, and a pop at the far end.
            Self::Tunnel => vec![
                tone(440.0, 0.04, 0.26).gliding_to(147.0),
                tone(220.0, 0.035, 0.26).gliding_to(740.0).after(0.09),
            ],
            Self::Solve => [
                chime(&[-12, 0, 7, 16], 0.012),
                chime(&[12, 16, 19, 24], 0.08).into_iter().map(|voice| voice.after(0.2)).collect(),
            ]
            .concat(),
            Self::Fair => chime(&[0, 7], 0.11),
            Self::Cheer => chime(&[0, 4, 7, 12], 0.085),
            Self::Soar => {
                let wind = noise(700.0, 0.18, 0.2).swelling(0.3).gliding_to(3000.0);
                [chime(&[-5, 0, 4, 7, 11, 14, 19], 0.065), vec![wind]].concat()
            }
            // A rocket, a bright chord, and crackles.
            Self::Ace => {
                let chord = chime(&[0, 7, 12, 16, 24], 0.03).into_iter().map(|it| it.after(0.16));
                let crackles =
                    [0.42, 0.6, 0.74, 0.93, 1.08].map(|at| noise(2800.0, 0.025, 0.4).after(at));
                chord.chain(crackles).chain([tone(400.0, 0.06, 0.16).gliding_to(1800.0)]).collect()
            }
            Self::Shrug => chime(&[-3, -5], 0.14),
            Self::Fanfare => chime(&[0, 4, 7, 12, 7, 12, 16, 19], 0.1),
        };
        voices.into_iter().collect()
    }
}

/// Soft bells, `beat` seconds apart, at these semitones from the C above middle C.
fn chime(semitones: &[i8], beat: f32) -> Vec<Voice> {
    let bell = |(index, &semitone): (usize, &i8)| {
        let hertz = 523.25 * (f32::from(semitone) / 12.0).exp2();
        [tone(hertz, 0.2, 0.2), tone(hertz * 2.0, 0.09, 0.06), tone(hertz * 4.01, 0.03, 0.03)]
            .map(|voice| voice.swelling(0.004).after(index as f32 * beat))
    };
    semitones.iter().enumerate().flat_map(bell).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_clip_is_audible_never_clips_and_ends_in_silence() {
        for sound in super::Sound::ALL {
            let samples = sound.clip().0;
            let peak = samples.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.1..1.0).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(samples[samples.len() - 1].abs() < 0.002, "{sound:?} ends with a click");
            assert!(samples.len() < 3 * 44_100, "{sound:?} would be cut off");
        }
    }
}
