//! Thousands of random edits.

use geo_core::putt::{Attempt, Pull};
use geo_core::{Vec2, vec2};
use geo_edit::*;
use geo_levels::shape::Conic;
use geo_levels::{Level, link};
use geo_save::{Document, Library};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

type Random = Xoshiro256PlusPlus;

const DRAFTS: u64 = 160;
const EDITS: usize = 70;

fn one_of<T: Clone>(random: &mut Random, all: &[T]) -> T {
    all[random.random_range(0..all.len())].clone()
}

fn spot(random: &mut Random) -> Vec2 {
    vec2(random.random_range(0.0..100.0), random.random_range(0.0..140.0))
}

fn any_edit(random: &mut Random, draft: &Draft) -> Edit {
    let item = one_of(random, &draft.items().chain([Item::Element(99)]).collect::<Vec<_>>());
    let (grid, role) = (one_of(random, &[Grid::On, Grid::Off]), one_of(random, Role::all(draft)));
    let (handles, numbers) = (draft.handles(item), draft.numbers(item));
    let curve = draft.element(item).and_then(|element| element.shape().conic());
    match random.random_range(0..22) {
        0 | 1 => Edit::Add(one_of(random, &PaletteItem::of_role(role, draft.game()))),
        2 | 18 => Edit::Add(one_of(random, &PaletteItem::solids(draft.game()))),
        3 => Edit::Duplicate(item),
        4..=6 => Edit::Delete(item),
        7 => Edit::Turn(item),
        8 => Edit::SetRole(item, role),
        9 => Edit::Shot(one_of(
            random,
            &[
                ShotKind::Single,
                ShotKind::Single,
                ShotKind::Fan,
                ShotKind::AllRound,
                ShotKind::Beam,
            ],
        )),
        10 if random.random_bool(0.3) => Edit::Edges(one_of(random, &geo_core::Edges::ALL)),
        10 => {
            one_of(random, &[Edit::Bounces, Edit::Par, Edit::Crossings])(random.random_range(0..12))
        }
        19 if random.random_bool(0.2) => Edit::Theme(one_of(random, &geo_levels::Theme::ALL)),
        19 => one_of(random, &[Edit::RoundCorner, Edit::RemoveCorner])(
            item,
            random.random_range(0..7),
        ),
        11 => Edit::Write(
            one_of(random, &[Words::Title, Words::Author, Words::Hint, Words::Why]),
            one_of(random, &["", "Żółć", "Ω \"Ж\" \\ <b>", "a\nb", "⛳ 日本", &"long ".repeat(30)])
                .into(),
        ),
        12 if let Some(curve) = curve => Edit::ToggleLock(item, one_of(random, curve.handles())),
        13 | 14 if !numbers.is_empty() => {
            let plain = random.random_range(-20.0..140.0);
            let value = one_of(random, &[plain, plain, plain, 0.0, -0.0, 1e-300, 1e20, f64::NAN]);
            Edit::Set(item, one_of(random, &numbers).0, value)
        }
        15..=17 if !handles.is_empty() => {
            Edit::Drag(item, one_of(random, &handles).0, spot(random), grid)
        }
        _ => Edit::Move(item, (spot(random) - spot(random)) / 2.0, grid),
    }
}

/// Plays at random, as an author might, and returns any win.
fn stumble_on_a_win(random: &mut Random, level: &Level) -> Option<(Vec<Conic>, Vec<Pull>)> {
    match level {
        Level::Puzzle(puzzle) => {
            let (free_handles, mut arrangement) =
                (puzzle.free_handles().collect::<Vec<_>>(), puzzle.start());
            let tries = if puzzle.shot.is_single() { 150 } else { 6 };
            (0..tries).find_map(|_| {
                let (handle, anywhere) = (one_of(random, &free_handles), spot(random));
                let to = one_of(random, &[puzzle.tee, puzzle.cup, anywhere, anywhere]);
                arrangement[handle.piece] = puzzle.drag(&arrangement, handle, to).mirror;
                puzzle.check(&arrangement).is_win().then(|| (arrangement.clone(), Vec::new()))
            })
        }
        Level::Hole(hole) => {
            let (green, mut attempt, mut pulls) =
                (hole.green(), Attempt::new(hole.tee), Vec::new());
            while !attempt.is_holed() && pulls.len() < 12 {
                let wobble = vec2(random.random_range(-1.0..1.0), random.random_range(-1.0..1.0));
                let pull = Pull::rounded((attempt.lie() - hole.cup) * 0.23 + wobble)?;
                let pull = pull.on_frame(random.random_range(0..green.cycle()));
                attempt.play(&green, pull);
                pulls.push(pull);
            }
            attempt.is_holed().then(|| (hole.solution(), pulls))
        }
        Level::Course(_)
        | Level::Challenge(_)
        | Level::GeoGolf(_)
        | Level::Set(_)
        | Level::Solutions(_) => None,
    }
}

#[test]
fn any_lab_can_be_shared_and_any_construction_stored() {
    for seed in 0..40 {
        let random = &mut Random::seed_from_u64(seed);
        let mut editor =
            Editor::new([Draft::lab, Draft::construction][seed as usize % 2]("Random"));
        let mut library = Library::default();
        for _ in 0..EDITS {
            let edit = any_edit(random, editor.draft());
            editor.apply(&edit).ok();
            let draft = editor.draft();
            assert_eq!(draft.scene().is_lab(), seed % 2 == 0, "{seed}: {edit:?}");
            if draft.scene().is_lab() && draft.warning().is_none() {
                let lab = draft.proved().unwrap();
                assert_eq!(link::open(&link::write(&lab, None)), Ok(lab), "{seed}");
            }
            geo_draw::draft::aids(draft, Grid::On, true);
        }
        library.add_draft(editor.draft());
        assert_eq!(Library::from_ron(&library.to_ron()), Ok(library), "{seed}");
    }
}

#[test]
fn undo_restores_each_state_and_whatever_can_be_shared_opens_as_the_same_level() {
    let mut shared = [0; 2];
    for seed in 0..DRAFTS {
        let (random, game) = (&mut Random::seed_from_u64(seed), usize::from(seed % 4 == 1));
        let mut editor = Editor::new([Draft::puzzle, Draft::hole][game]("Random"));
        let (mut states, mut library) = (vec![editor.draft().clone()], Library::default());
        for step in 0..EDITS {
            let edit = any_edit(random, editor.draft());
            let is_refused = editor.apply(&edit).is_err();
            if *editor.draft() == states[states.len() - 1] {
                continue;
            }
            let is_cosmetic = matches!(edit, Edit::Par(_) | Edit::Write(..) | Edit::Theme(_));
            let keeps_proof = is_cosmetic && states[states.len() - 1].has_proof();
            assert!(!is_refused && editor.draft().has_proof() == keeps_proof, "{seed}: {edit:?}");
            let level = editor.draft().to_level();
            if editor.draft().warning().is_none()
                && let Some((arrangement, pulls)) = stumble_on_a_win(random, &level)
            {
                assert!(
                    editor.prove(&arrangement.into(), &pulls),
                    "{seed}: a win is no proof of {level:?}"
                );
                let proved = editor.draft().proved().unwrap();
                assert_eq!(link::open(&link::write(&proved, None)).as_ref(), Ok(&proved), "{seed}");
                assert_eq!(Level::from_ron(&proved.to_ron()), Ok(proved), "{seed}");
                shared[game] += 1;
            }
            if step % 10 == 0 {
                // The tee and the cup share a part, and a hole's ground has two.
                let ground = 1 + usize::from(editor.draft().game() == geo_levels::Game::Putt);
                let parts = geo_draw::draft::parts(editor.draft());
                let pictures: Vec<_> = parts.iter().map(|part| part.picture()).collect();
                assert_eq!(pictures.len(), ground + editor.draft().items().count() - 1);
                library.add_draft(editor.draft());
            }
            states.push(editor.draft().clone());
        }
        assert_eq!(Library::from_ron(&library.to_ron()), Ok(library), "{seed}");
        for state in states.iter().rev() {
            assert_eq!(editor.draft(), state, "{seed}");
            editor.undo();
        }
        for state in &states {
            assert_eq!(editor.draft(), state, "{seed}");
            editor.redo();
        }
    }
    assert!(shared[0] > 50 && shared[1] > 300, "only {shared:?} were shared");
}
