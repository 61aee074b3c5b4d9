//! A challenge: who played, on which holes, and what they did on each.

use geo_core::Budget;
use geo_core::putt::Pull;

use super::bits::{Packed, Reader, Writer};
use super::{Error, digest, record};
use crate::catalogue::{self, Entry};
use crate::course::MAX_HOLES;
use crate::handle::{Quantizer, Setting};
use crate::hole::Hole;
use crate::round::{Challenge, HolePlay, MAX_PULLS, Round};
use crate::shape::Conic;
use crate::{REPLAY_WORK, Scene};

impl Packed for Challenge {
    fn put(&self, to: &mut Writer) {
        let plays = self.round.plays();
        to.put(&self.player);
        let holes: Vec<_> = plays.iter().map(HolePlay::entry).collect();
        let digest = digest::of(&holes);
        if to.flag(digest::course(digest).is_some_and(|course| course == holes)) {
            to.bits(digest, digest::BITS);
        } else {
            to.golomb(holes.len() as u64, 0);
            holes.into_iter().for_each(|hole| to.put(hole));
        }
        let any_given_up = to.flag(plays.iter().any(HolePlay::is_given_up));
        for play in plays {
            put_arrangement(to, &play.entry().level, play.arrangement());
            to.golomb(play.pulls().len() as u64, 3);
            play.pulls().iter().for_each(|&pull| to.pull(pull, &play.entry().level));
            if any_given_up {
                to.flag(play.is_given_up());
            }
        }
        to.record(record::TITLE, &String::new(), &self.title().to_owned());
        to.end_tags();
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        let player: String = from.take()?;
        let holes: Vec<Entry<Hole>> = if from.flag()? {
            let course = digest::course(from.bits(digest::BITS)?).ok_or(Error::UnknownHole)?;
            course.into_iter().cloned().collect()
        } else {
            from.list(MAX_HOLES)?
        };
        let any_given_up = from.flag()?;
        // Nothing is replayed until all has been read, so that a bad link fails quickly.
        let mut plays = Vec::new();
        for hole in holes {
            let arrangement = take_arrangement(from, &hole.level)?;
            let pulls = (0..from.count(3, MAX_PULLS)?).map(|_| from.pull(&hole.level));
            let pulls: Vec<Pull> = pulls.collect::<Result<_, _>>()?;
            plays.push((hole, arrangement, pulls, any_given_up && from.flag()?));
        }
        let mut title = String::new();
        while let Some(tag) = from.tag()? {
            match tag {
                record::TITLE => title = from.take()?,
                _ => return Err(Error::Newer),
            }
        }
        let mut budget = Budget::new(REPLAY_WORK);
        let plays = plays.into_iter().map(|(hole, arrangement, pulls, given_up)| {
            HolePlay::replayed(hole, arrangement, &pulls, given_up, &mut budget)
                .map_err(Error::Unproved)
        });
        Ok(Self::new(player, Round::of_plays(plays.collect::<Result<_, _>>()?)).titled(title))
    }
}

impl Packed for Entry<Hole> {
    fn put(&self, to: &mut Writer) {
        if to.flag(catalogue::hole(&self.key) == Some(self)) {
            to.bits(digest::of(&[self]), digest::BITS);
        } else {
            to.put(&self.key.id().to_owned());
            to.put(&self.level);
        }
    }

    fn take(from: &mut Reader) -> Result<Self, Error> {
        if from.flag()? {
            return digest::hole(from.bits(digest::BITS)?).cloned().ok_or(Error::UnknownHole);
        }
        let (id, hole): (String, Hole) = (from.take()?, from.take()?);
        // Validate it now, because strokes are about to be replayed on it.
        hole.validate().map_err(Error::Invalid)?;
        Ok(Self::hole(&id, hole))
    }
}

/// Writes each piece as a quantized setting. If no setting gives the mirror, the first index is one
/// past its last choice, and the mirror's own numbers follow.
fn put_arrangement(to: &mut Writer, scene: &Scene, arrangement: &[Conic]) {
    for (index, &mirror) in arrangement.iter().enumerate() {
        let quantizer = Quantizer::new(scene, &arrangement[..index]);
        let places = quantizer.places();
        let setting =
            quantizer.nearest(mirror).filter(|&setting| quantizer.mirror(setting) == mirror);
        to.choice(setting.map_or(places[0], |setting| setting[0]), places[0] + 1);
        match setting {
            Some(setting) => {
                (1..places.len()).for_each(|slot| to.choice(setting[slot], places[slot]))
            }
            None => to.changed(scene.piece(index).start, mirror),
        }
    }
}

fn take_arrangement(from: &mut Reader, scene: &Scene) -> Result<Vec<Conic>, Error> {
    let mut arrangement = Vec::new();
    for piece in scene.pieces() {
        let quantizer = Quantizer::new(scene, &arrangement);
        let places = quantizer.places();
        let mut setting = Setting::default();
        setting[0] = from.choice(places[0] + 1)?;
        arrangement.push(if setting[0] == places[0] {
            from.changed(piece.start)?
        } else {
            for slot in 1..places.len() {
                setting[slot] = from.choice(places[slot])?;
            }
            quantizer.mirror(setting)
        });
    }
    Ok(arrangement)
}

#[cfg(test)]
mod tests {
    use geo_core::vec2;
    use rand::rngs::Xoshiro256PlusPlus as Random;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::element::Piece;
    use crate::handle::HandleKind::*;

    /// The bytes left for nine pieces in a link of 300 characters, after sixty strokes and a name.
    const BYTES_FOR_NINE: usize = 43;

    #[test]
    fn nine_settled_pieces_with_two_free_handles_fit_beside_sixty_strokes() {
        let foci = [vec2(40.0, 60.0), vec2(48.0, 80.0)];
        let shapes = [
            Conic::Flat { ends: foci },
            Conic::Ellipse { foci, size: 20.0 },
            Conic::Arc { foci, size: 20.0, middle: 90.0, length: 20.0 },
            Conic::Parabola { focus: foci[1], vertex: foci[0], span: [-8.0, 9.0] },
            Conic::Hyperbola { foci, size: 6.0, span: [-8.0, 9.0] },
        ];
        let mut random = Random::seed_from_u64(1);
        for shape in shapes {
            let handles = shape.handles();
            for (a, b) in (0..handles.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let free = [handles[b], handles[a]];
                let mut scene = Scene::new(vec2(50.0, 120.0), vec2(50.0, 20.0));
                scene.add(Piece::new(shape, shape, free));
                let mut to = Writer::new(1);
                for _ in 0..9 {
                    let mut arrangement = scene.start();
                    for handle in scene.free_handles() {
                        let [x, y] = [24.0..76.0, 20.0..120.0].map(|it| random.random_range(it));
                        arrangement[0] = scene.drag(&arrangement, handle, vec2(x, y)).mirror;
                    }
                    put_arrangement(&mut to, &scene, &scene.settled(&arrangement));
                }
                let bytes = to.finish().len();
                // A focus and one end of an arc change four values between them, and not three.
                let changes_four =
                    matches!((shape, free), (Conic::Arc { .. }, [Focus1 | Focus2, End1 | End2]));
                let most = BYTES_FOR_NINE + if changes_four { 7 } else { 0 };
                assert!(bytes <= most, "{shape:?} {free:?}: {bytes}");
            }
        }
    }
}
