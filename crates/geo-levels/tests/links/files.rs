use geo_levels::puzzle::Verdict;
use geo_levels::{Level, link};

use crate::*;

#[test]
fn every_kind_reads_back_from_its_file_with_or_without_its_name() {
    for level in samples() {
        let text = level.to_ron();
        assert_eq!(Level::from_ron(&text).as_ref(), Ok(&level), "{text}");
        assert_eq!(Level::from_ron(&text[text.find('(').unwrap()..]), Ok(level));
    }
}

#[test]
fn the_frozen_files_are_read() {
    let [.., course, challenge] = samples();
    assert_eq!(Level::from_ron(include_str!("../samples/course-v1.ron")), Ok(course));
    assert_eq!(Level::from_ron(include_str!("../samples/challenge-v1.ron")), Ok(challenge));
}

#[test]
fn a_listing_gives_the_level_in_its_link() {
    let level = Level::Hole(open_hole());
    let listing = |link: &str| format!("Listing(version: 1, author: \"Ann\",\nlink: \"{link}\")");
    let link = link::write(&level, None);
    assert_eq!(Level::from_ron(&listing(&link)), Ok(level));
    let error = Level::from_ron(&listing(&link[..30])).unwrap_err();
    assert_eq!(error.to_string(), "line 2: `link` does not open. This link is damaged");
}

#[test]
fn a_course_has_two_to_eighteen_sound_holes() {
    let course = |holes| Course::new("Many", "", vec![open_hole(); holes]);
    let accepted: Vec<_> = (0..30).filter(|&holes| course(holes).validate().is_ok()).collect();
    assert_eq!(accepted, Vec::from_iter(2..=18));

    let mut course = course(3);
    course.holes[1].par = 77;
    let text = course.to_ron();
    let error = Level::from_ron(&text).unwrap_err();
    assert!(error.to_string().contains("`par` of item 2 of `holes` is 77"), "{error}");
    assert_eq!(text.lines().nth(error.line - 1).unwrap().trim(), "par: 77,");
}

#[test]
fn every_community_level_is_proved_and_credited() {
    let listings = catalogue::community();
    for (index, listing) in listings.iter().enumerate() {
        assert_eq!(listing.level.prove(), Verdict::Accepted, "{}", listing.id);
        assert!(!listing.author.is_empty(), "{}", listing.id);
        assert!(listings[..index].iter().all(|other| other.id != listing.id), "{}", listing.id);
    }
}

#[test]
fn the_frozen_files_of_version_2_hold_what_their_frozen_links_do() {
    let files = [
        (include_str!("../samples/course-v2.ron"), "Two"),
        (include_str!("../samples/set-v2.ron"), "Week 1"),
        (include_str!("../samples/solutions-v2.ron"), "Week 1"),
    ];
    let links: Vec<_> = include_str!("../samples/links-of-files-v2.txt").lines().collect();
    assert_eq!(links.len(), files.len());
    for ((file, name), link) in files.into_iter().zip(links) {
        let level = link::open(link).unwrap();
        assert_eq!((level.name(), Level::from_ron(file)), (name, Ok(level.clone())));
        assert_eq!(Level::from_ron(&file[file.find('(').unwrap()..]), Ok(level));
    }
    assert_eq!(link::day_in("conicgolf:#golf=daily-2027-03-09"), "2027-03-09".parse().ok());
}
