use geo_edit::History;
use geo_levels::catalogue::{Entry, stages};
use geo_levels::puzzle::Puzzle;
use geo_levels::shape::Conic;
use geo_save::{Document, Grade, Hint, PuzzleState, Save};

fn earned(save: &Save, entry: &Entry<Puzzle>) -> Vec<bool> {
    save.stars(entry).into_iter().map(|(_, is_earned)| is_earned).collect()
}

fn keyhole() -> Entry<Puzzle> {
    let text = include_str!("../../../geo-levels/tests/samples/tray-puzzle-v2.ron");
    Entry::puzzle("keyhole", Puzzle::from_ron(text).unwrap())
}

#[test]
fn stars_from_two_devices_add_up_each_with_its_construction() {
    let (entry, mut phone, mut laptop) = (keyhole(), Save::default(), Save::default());
    let mut wasteful = entry.level.answer();
    if let Conic::Arc { length, .. } = &mut wasteful.pieces[1] {
        *length += 5.0;
    }
    phone.record_solve(&entry, &wasteful.clone().into());
    laptop.record_hint(&entry, Hint::Nudge);
    laptop.record_solve(&entry, &entry.level.answer().into());
    assert_eq!(
        [&phone, &laptop].map(|it| earned(it, &entry)),
        [[true, true, false], [false, true, true]]
    );

    phone.absorb(&laptop);
    let phone = Save::from_ron(&phone.to_ron()).unwrap();
    assert_eq!(earned(&phone, &entry), [true; 3]);
    let kept: Vec<_> = phone.solves(&entry).iter().map(|it| it.construction.clone()).collect();
    assert_eq!(kept, [wasteful, entry.level.answer()]);
}

#[test]
fn a_solution_that_was_shown_earns_no_star() {
    let (entry, mut save) = (keyhole(), Save::default());
    save.record_hint(&entry, Hint::Solution);
    assert_eq!(save.record_solve(&entry, &entry.level.answer().into()), Grade::Helped);
    assert_eq!(earned(&save, &entry), [false; 3]);
}

#[test]
fn marks_and_the_count_of_drags_outlast_a_restart() {
    let (entry, mut save) = (keyhole(), Save::default());
    let state = PuzzleState::start(&entry.level).then(entry.level.answer());
    save.record_state(&entry, &state);
    assert_eq!(Save::from_ron(&save.to_ron()).unwrap().state(&entry.into()), state);
}

#[test]
fn drags_are_counted_from_the_start_and_undone_with_their_moves() {
    let (entry, mut save) = (&stages()[1].entries[0], Save::default());
    let mut history = History::new(PuzzleState::start(&entry.level));
    let mut nudged = entry.level.answer();
    nudged.pieces[0] = nudged.pieces[0].with_anchors([entry.level.tee; 2]);
    for built in [nudged, entry.level.answer()] {
        history.push(history.now().then(built));
    }
    save.record_solve(entry, history.now());
    assert_eq!(earned(&save, entry), [true, false]);
    (0..2).for_each(|_| history.undo());
    history.push(history.now().then(entry.level.answer()));
    save.record_solve(entry, history.now());
    assert_eq!(earned(&save, entry), [true, true]);
}

#[test]
fn a_star_of_version_1_stays_and_its_uncounted_drags_earn_nothing() {
    let entry = &stages()[1].entries[0];
    let (key, pieces) =
        (ron::to_string(&entry.key).unwrap(), ron::to_string(&entry.level.solution()).unwrap());
    let work = format!("work: {{{key}: (arrangement: {pieces}, hint: Unread)}}");
    let mut save =
        Save::from_ron(&format!("(version: 1, settings: (), {work}, marks: {{{key}: Unaided}})"))
            .unwrap();
    assert_eq!(earned(&save, entry), [true, false]);
    let state = save.state(&entry.clone().into());
    assert_eq!(state.built, entry.level.answer());
    save.record_solve(entry, &state);
    assert_eq!(earned(&save, entry), [true, false]);
}
