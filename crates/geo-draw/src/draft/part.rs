//! A draft in parts, so that a drag need only draw again what it changes.

use geo_core::Vec2;
use geo_edit::{Draft, DraftLevel};
use geo_levels::element::{Element, ElementKind};
use geo_levels::hole::Hole;
use geo_levels::{Game, Scene};

use super::with_foci;
use crate::{Picture, putt, puzzle};

/// The elements that shape the floor, to which everything on a green is cut.
const FLOOR: &[ElementKind] = &[ElementKind::Fairway, ElementKind::Island];

/// All that one part of a draft's picture depends on. Equal parts look the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Part(Subject);

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Board(Scene),
    Land(Hole),
    Hazards(Hole),
    /// An element, among those that change its look.
    Element(Element, Scene, Game),
    /// What takes no time to draw.
    Ready(Picture),
}

impl Part {
    /// What it looks like.
    pub fn picture(&self) -> Picture {
        match &self.0 {
            Subject::Board(scene) => puzzle::board(scene),
            Subject::Land(hole) => putt::land(hole),
            Subject::Hazards(hole) => putt::hazards(hole),
            Subject::Element(element, scene, game) => with_foci(element, scene, *game),
            Subject::Ready(picture) => picture.clone(),
        }
    }
}

/// The parts of `draft`: the ground, the tee and the cup, and then each element.
pub fn parts(draft: &Draft) -> Vec<Part> {
    use ElementKind::{Ice, Mirror, Rail, Sand, Tunnel, Water};
    let scene = draft.scene();
    let (tee, cup) = (scene.tee, scene.cup);
    let fixed = match draft.level() {
        DraftLevel::Puzzle(level) => {
            vec![Subject::Board(only(scene, &[])), Subject::Ready(puzzle::tees_and_cups(level))]
        }
        DraftLevel::Hole(hole) => {
            let with = |kinds| Hole {
                scene: only(scene, kinds),
                edges: hole.edges,
                ..Hole::new("", 1, Vec2::ZERO, Vec2::ZERO)
            };
            let marks = [putt::ball(tee), putt::cup(cup), putt::flag(cup, scene.theme, 0.0)];
            vec![
                Subject::Land(with(&[Rail])),
                Subject::Hazards(with(&[Rail, Sand, Water, Ice])),
                Subject::Ready(marks.into_iter().collect()),
            ]
        }
    };
    let elements = scene.elements.iter().map(|element| {
        // Ripples and sparkles keep clear of foci, and a tunnel's colour is that of its number.
        let neighbours = [(Water, Mirror), (Ice, Mirror), (Tunnel, Tunnel)];
        let neighbour = neighbours.into_iter().find(|it| it.0 == element.kind()).map(|it| it.1);
        Subject::Element(element.clone(), only(scene, neighbour.as_slice()), draft.game())
    });
    fixed.into_iter().chain(elements).map(Part).collect()
}

/// `scene` with just its floor and the elements of these `kinds`. Its tee and cup are left out too.
fn only(scene: &Scene, kinds: &[ElementKind]) -> Scene {
    let is_kept = |it: &&Element| FLOOR.contains(&it.kind()) || kinds.contains(&it.kind());
    let elements = scene.elements.iter().filter(is_kept).cloned().collect();
    let cup = if scene.is_lab() { Scene::NO_CUP } else { Vec2::ZERO };
    Scene { board: scene.board, theme: scene.theme, elements, ..Scene::new(Vec2::ZERO, cup) }
}

#[cfg(test)]
mod tests {
    use geo_core::vec2;
    use geo_levels::element::Bumper;
    use geo_levels::{Level, catalogue};

    use super::*;

    fn holes() -> impl Iterator<Item = &'static Hole> {
        catalogue::courses().iter().flat_map(|course| &course.entries).map(|entry| &entry.level)
    }

    fn draft(hole: &Hole) -> Draft {
        Draft::remix(&Level::Hole(hole.clone())).unwrap()
    }

    #[test]
    fn a_part_looks_as_it_would_with_the_whole_level_round_it() {
        for hole in holes() {
            let draft = draft(hole);
            let (scene, pictures) = (draft.scene(), parts(&draft));
            let pictures: Vec<_> = pictures.iter().map(Part::picture).collect();
            let ground: Picture = pictures[..2].iter().cloned().collect();
            assert!(ground == putt::landscape(hole), "{}", hole.name);
            for (element, picture) in scene.elements.iter().zip(&pictures[3..]) {
                assert!(*picture == with_foci(element, scene, Game::Putt), "{element:?}");
            }
        }
    }

    #[test]
    fn moving_the_cup_and_adding_a_bumper_leave_the_other_parts_as_they_were() {
        let hole = holes().max_by_key(|hole| hole.elements.len()).unwrap();
        let mut changed = hole.clone();
        changed.cup += vec2(0.5, 0.0);
        changed.add(Bumper { centre: hole.tee + vec2(0.0, -9.0), radius: 3.0 });
        let (before, after) = (parts(&draft(hole)), parts(&draft(&changed)));
        assert_eq!(after.iter().filter(|part| !before.contains(part)).count(), 2);
    }
}
