use geo_levels::Scene;
use geo_levels::handle::Handle;
use rand::SeedableRng;

use crate::*;

fn round_on(hole: Hole) -> (Round, Scene) {
    let workshop = hole.scene.clone();
    (Round::new([Entry::hole("shop", hole)]), workshop)
}

fn arrangement(round: &Round) -> Vec<Conic> {
    round.plays()[0].arrangement().to_vec()
}

#[test]
fn pieces_are_shaped_within_their_locks_until_the_first_stroke() {
    let (mut round, workshop) = round_on(workshop_hole(SHAPES[0], &[HandleKind::Move]));
    assert_eq!(arrangement(&round), workshop.start());
    let across = [Conic::Flat { ends: [vec2(49.0, 60.0), vec2(51.0, 80.0)] }];
    let longer = [Conic::Flat { ends: [vec2(49.0, 60.0), vec2(51.0, 99.0)] }];
    assert!(!round.arrange(&longer) && !round.arrange(&[]));
    assert!(round.plays()[0].can_build() && round.arrange(&across));

    let shot = round.strike(pull(0, 304)).unwrap();
    assert!(shot.bounces > 0, "the mirror is in the way");
    assert!(!round.plays()[0].can_build() && !round.arrange(&workshop.start()));
    assert!(!Round::new(classic().to_vec()).arrange(&[]));
}

#[test]
fn settling_moves_a_mirror_a_little_and_only_once() {
    let mut random = Random::seed_from_u64(6);
    for shape in SHAPES {
        for free in handle_pairs(shape) {
            let (mut round, workshop) = round_on(workshop_hole(shape, &free));
            for _ in 0..10 {
                let wanted = dragged(&mut random, &workshop);
                assert!(round.arrange(&wanted));
                let settled = arrangement(&round);
                assert!(workshop.is_reachable(&settled));
                let moved = wanted[0].pivot().distance(settled[0].pivot());
                assert!(moved < 0.5, "{free:?}: {wanted:?} became {settled:?}");
                // An axis that has snapped onto a mark stays on it, and so turns as the pivot moves.
                let is_on =
                    |axis: Vec2, mark: Vec2| axis.cross(mark - wanted[0].pivot()).abs() < 1e-6;
                let unsnapped = wanted[0].axis().filter(|&it| !is_on(it, TEE) && !is_on(it, CUP));
                if let Some((was, is)) = unsnapped.zip(settled[0].axis()) {
                    assert!(was.distance(is) < 0.101_f64.to_radians(), "{wanted:?}: {settled:?}");
                }
                assert!(round.arrange(&settled));
                assert_eq!(arrangement(&round), settled, "{free:?}");
                round_trip(&Level::Challenge(Challenge::new("", round.clone())));
            }
        }
    }
}

#[test]
fn what_has_snapped_stays_exact() {
    let cup = vec2(50.13, 22.07);
    for free in [HandleKind::Focus1, HandleKind::Focus2, HandleKind::Move] {
        let mut hole = workshop_hole(SHAPES[2], &[free, HandleKind::Size]);
        hole.cup = cup;
        let (mut round, workshop) = round_on(hole);
        let handle = Handle { piece: 0, kind: free };
        let spots = (14..86).flat_map(|x| (10..60).map(move |y| vec2(x.into(), y.into())));
        let drags = spots.map(|to| workshop.drag(&workshop.start(), handle, to));
        let snapped: Vec<_> = drags.filter(|dragged| dragged.snap.is_some()).collect();
        assert!(!snapped.is_empty());
        for dragged in snapped {
            assert!(round.arrange(&[dragged.mirror]));
            assert!(arrangement(&round)[0].foci().contains(&cup), "{free:?}");
        }
    }
}

#[test]
fn a_focus_that_two_pieces_share_stays_shared() {
    let arc = |foci| Conic::Arc { foci, size: 30.0, middle: 90.0, length: 20.0 };
    let mut hole = workshop_hole(arc(FOCI), &[HandleKind::Focus2]);
    let other = [vec2(70.0, 50.0), vec2(72.0, 70.0)];
    hole.add(Piece::new(arc(other), arc(other), [HandleKind::Focus1]));
    let (mut round, _) = round_on(hole);
    let shared = vec2(47.123, 66.789);
    assert!(round.arrange(&[arc([FOCI[0], shared]), arc([shared, other[1]])]));
    let settled = arrangement(&round);
    assert_ne!(settled[0].foci()[1], shared);
    assert_eq!(settled[0].foci()[1], settled[1].foci()[0]);
    round_trip(&Level::Challenge(Challenge::new("", round)));
}
