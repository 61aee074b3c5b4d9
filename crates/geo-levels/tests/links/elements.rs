//! What follows from an element's statement of itself, for every kind that there is.

use std::collections::BTreeSet;

use geo_core::vec2;
use geo_levels::element::{Bumper, ElementKind};
use geo_levels::hole::Hole;
use geo_levels::{Game, Level, link};

use crate::{TEE, open_hole, round_trip};

#[test]
fn no_two_kinds_share_a_tag_and_no_two_of_one_game_a_list() {
    let tags: BTreeSet<_> = ElementKind::ALL.iter().map(|kind| kind.info().tag).collect();
    assert_eq!(tags.len(), ElementKind::ALL.len());
    for game in [Game::Putt, Game::Build] {
        let lists: BTreeSet<_> = game.kinds().map(|kind| kind.info().list).collect();
        assert_eq!(lists.len(), game.kinds().count());
    }
}

#[test]
fn the_frozen_version_2_hole_opens_from_its_file_and_its_link() {
    let text = include_str!("../samples/hole-v2.ron");
    let link = include_str!("../samples/links-v2.txt").lines().nth(1).unwrap();
    let level = Level::from_ron(text).unwrap();
    assert_eq!(link::open(link).as_ref(), Ok(&level));
    assert_eq!(round_trip(&level), link);
    assert!(level.to_ron().contains("version: 2"));
}

#[test]
fn each_number_of_a_bumper_changes_the_fingerprint() {
    let with = |x, y, radius| {
        let mut hole = open_hole();
        hole.add(Bumper { centre: vec2(x, y), radius });
        hole.fingerprint()
    };
    let all = [with(30.0, 60.0, 5.0), with(31.0, 60.0, 5.0), with(30.0, 61.0, 5.0)];
    let more = [with(30.0, 60.0, 6.0), open_hole().fingerprint()];
    assert_eq!(all.into_iter().chain(more).collect::<BTreeSet<_>>().len(), 5);
}

#[test]
fn a_bad_bumper_is_named_with_its_field() {
    let error = |centre, radius| {
        let mut hole = open_hole();
        hole.add(Bumper { centre, radius });
        Hole::from_ron(&hole.to_ron()).unwrap_err().to_string()
    };
    let (too_large, on_tee) = (error(vec2(30.0, 60.0), 40.0), error(TEE, 5.0));
    assert!(too_large.contains("radius") && too_large.contains("at most 12"), "{too_large}");
    assert!(on_tee.contains("tee") && on_tee.contains("bumper"), "{on_tee}");
}
