//! Making a mark, by picking the points and lines that it comes from.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use geo_core::Vec2;
use geo_core::conic::Segment;
use geo_draw::{effects, puzzle as draw};
use geo_levels::construction::{MAX_MARKS, Mark, MarkKind, Move, Point};
use geo_levels::handle::Snap;

use crate::audio::{Cue, Sound};
use crate::board::{Drawing, Effect, View};
use crate::handles::{HandleSet, MirrorEditor, Reshape};
use crate::input::{Cancellable, Gesture, KeyPress, REACH};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;
use crate::text::{Text, tr};
use crate::toast::Toast;

/// A press on the board is a tap if it ends within this many points.
const TAP: f32 = 14.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Marking>()
        .add_systems(OnEnter(Screen::Build), spawn)
        .add_systems(Update, GameSet::Intend.on(Screen::Build, pick.after(HandleSet::Intend)))
        .add_systems(Update, GameSet::Pose.on(Screen::Build, draw_offers));
}

/// One point or the two of a line, each with its place.
type Offer = Vec<(Point, Vec2)>;

/// The mark that is being made.
#[derive(Resource, Default)]
pub enum Marking {
    #[default]
    Off,
    /// The tray shows the kinds of mark, in place of its pieces.
    Choosing,
    Picking {
        kind: MarkKind,
        picked: Vec<Offer>,
        /// The index of the offer that the keys are on.
        on: Option<usize>,
    },
}

#[derive(Component)]
struct Offers;

impl Marking {
    pub fn of(kind: MarkKind) -> Self {
        Self::Picking { kind, picked: Vec::new(), on: None }
    }

    pub fn is_on(&self) -> bool {
        !matches!(self, Self::Off)
    }

    /// The message that asks for the next pick.
    pub(super) fn prompt(&self) -> Option<&'static str> {
        let Self::Picking { kind, picked, .. } = self else { return None };
        Some(match (kind, picked.concat().len()) {
            (MarkKind::Midpoint, 0) => "pick-first-point",
            (MarkKind::Midpoint, _) => "pick-second-point",
            (MarkKind::Image, 0) => "pick-original",
            (MarkKind::Image, 1) => "pick-mirror-line",
            (MarkKind::Crossing, 0) => "pick-first-line",
            (MarkKind::Crossing, 2) => "pick-second-line",
            (MarkKind::Image | MarkKind::Crossing, _) => "pick-rest-of-line",
        })
    }

    /// What can be picked next: the points from top to bottom, and then any lines.
    fn offers(&self, editor: &MirrorEditor) -> Vec<Offer> {
        let Self::Picking { kind, picked, .. } = self else { return Vec::new() };
        let (built, takes_line) = (editor.built(), kind.takes_line_after(picked.concat().len()));
        let mut points = built.points(&editor.scene);
        // Two points that go together must differ.
        points.retain(|&point| takes_line || picked.last() != Some(&vec![point]));
        points.sort_by(|a, b| a.1.y.total_cmp(&b.1.y).then(a.1.x.total_cmp(&b.1.x)));
        let lines = built.lines(&editor.scene).into_iter().filter(|_| takes_line);
        let lines = lines.map(|(points, places)| points.into_iter().zip(places).collect());
        points.into_iter().map(|point| vec![point]).chain(lines).collect()
    }

    /// The places of the offer that the keys are on.
    pub fn in_focus(&self, editor: &MirrorEditor) -> Option<Vec<Vec2>> {
        let Self::Picking { on, .. } = self else { return None };
        self.offers(editor).get((*on)?).map(|offer| places(offer))
    }
}

fn places(offer: &[(Point, Vec2)]) -> Vec<Vec2> {
    offer.iter().map(|&(_, place)| place).collect()
}

fn spawn(mut commands: Commands, mut marking: ResMut<Marking>) {
    *marking = Marking::Off;
    commands.spawn((Offers, Drawing::default()));
}

/// The index of the point that is nearest to `spot`, or else of the nearest line, within `reach`.
fn offer_at(offers: &[Offer], spot: Vec2, reach: f64) -> Option<usize> {
    let gaps = offers.iter().enumerate().map(|(index, offer)| match offer[..] {
        [(_, from), (_, to)] => (true, Segment(from, to).nearest(spot).distance(spot), index),
        _ => (false, offer[0].1.distance(spot), index),
    });
    let near = gaps.filter(|&(_, gap, _)| gap <= reach);
    near.min_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))).map(|(.., index)| index)
}

fn pick(
    mut commands: Commands,
    (mut gestures, mut presses): (MessageReader<Gesture>, MessageReader<KeyPress>),
    (mut marking, editor, mut cancellable): (
        ResMut<Marking>,
        Res<MirrorEditor>,
        ResMut<Cancellable>,
    ),
    (view, layout, mut began): (Res<View>, Res<Layout>, Local<Option<bevy_egui::egui::Pos2>>),
    (mut reshapes, mut cues): (MessageWriter<Reshape>, MessageWriter<Cue>),
    (mut toast, text): (ResMut<Toast>, Res<Text>),
) {
    let (offers, mut chosen) = (marking.offers(&editor), None);
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Press(at) => *began = Some(at),
            Gesture::Release(at) if began.take().is_some_and(|it| it.distance(at) <= TAP) => {
                let spot = view.mapping(&layout).board_from_screen(at);
                chosen = offer_at(&offers, spot, f64::from(REACH) * view.unit(&layout));
            }
            // A second finger cancels a press too, but that is a pinch, which must not end the mark.
            Gesture::Cancel if began.take().is_none() => *marking = Marking::Off,
            Gesture::Release(_) | Gesture::Cancel | Gesture::Move(_) | Gesture::Zoom { .. } => {}
        }
    }
    for press in presses.read() {
        let Marking::Picking { on, .. } = &mut *marking else { continue };
        let way = press.arrow().map(|way| view.mapping(&layout).board_way(way));
        let is_back = way.map_or(press.fine, |way| way.x + way.y < 0.0);
        if press.arrow().is_some() || press.key == Key::Space {
            let step = KeyPress { fine: is_back, ..press.clone() };
            *on = step.next_among((0..offers.len()).collect(), *on);
        } else if press.confirms() {
            chosen = *on;
        }
    }
    cancellable.0 |= marking.is_on();
    let (Marking::Picking { kind, picked, on }, Some(offer)) =
        (&mut *marking, chosen.and_then(|it| offers.get(it)))
    else {
        return;
    };
    picked.push(offer.clone());
    *on = None;
    let points: Vec<_> = picked.concat().into_iter().map(|(point, _)| point).collect();
    let Some(made) = Mark::new(*kind, &points).map(Move::Mark) else {
        cues.write(Sound::Grab.cue());
        return;
    };
    if let Some((_, Some(Snap::Point(at)))) = editor.preview(made) {
        reshapes.write(Reshape::Make(made));
        cues.write(Sound::Snap.cue());
        commands.spawn(Effect::new(0.5, move |t| effects::ring(at, 7.0, t)));
        *marking = Marking::Off;
    } else {
        let is_full = editor.built().marks.len() == MAX_MARKS;
        toast.flash(if is_full {
            tr!(text, "marks-full", most = MAX_MARKS)
        } else {
            tr!(text, "mark-none")
        });
        cues.write(Sound::Shrug.with_force(0.4));
        picked.clear();
    }
}

fn draw_offers(
    mut drawing: Single<&mut Drawing, With<Offers>>,
    (marking, editor): (Res<Marking>, Res<MirrorEditor>),
    (view, layout): (Res<View>, Res<Layout>),
) {
    let offers: Vec<_> = marking.offers(&editor).iter().map(|offer| places(offer)).collect();
    let points: Vec<_> = offers.iter().filter(|it| it.len() == 1).map(|it| it[0]).collect();
    let lines: Vec<_> = offers.iter().filter_map(|it| it[..].try_into().ok()).collect();
    let picked = match &*marking {
        // Two points that have made a line are shown as one.
        Marking::Picking { kind: MarkKind::Crossing, picked, .. } => {
            places(&picked.concat()).chunks(2).map(<[_]>::to_vec).collect()
        }
        Marking::Picking { picked, .. } => picked.iter().map(|offer| places(offer)).collect(),
        Marking::Off | Marking::Choosing => Vec::new(),
    };
    let on = marking.in_focus(&editor);
    drawing.set_if_neq(Drawing(draw::choices(
        &points,
        &lines,
        &picked,
        on.as_deref(),
        view.unit(&layout),
    )));
}
