//! Icons, drawn on a grid of points round (0, 0).

use std::f64::consts::{FRAC_PI_2, PI};

use bevy_egui::egui::{self, Color32, Pos2, Rect};
use geo_core::{Vec2, vec2};
use geo_draw::{Color, Figure, Layer, Picture};

use super::{Widgets, theme};
use crate::text::tr;

const WEIGHT: f64 = 2.2;
/// No icon reaches farther than this from its centre.
const REACH: f32 = 12.0;

/// A small sign on a button.
#[derive(Clone, Copy, Debug, Hash)]
pub enum Icon {
    Back,
    Close,
    Pause,
    Help,
    Settings,
    Undo,
    Redo,
    Reset,
    Tick,
    Star,
    /// The outline of a star.
    NoStar,
    Forward,
    Plus,
    Minus,
    Turn,
    Duplicate,
    Delete,
    Share,
    Lock,
    /// A rounded corner.
    Round,
    Play,
    /// A light bulb.
    Tip,
    Trophy,
    Globe,
}

impl Icon {
    fn picture(self, color: Color) -> Picture {
        let (lines, dots): (&[&[(f64, f64)]], &[(f64, f64, f64)]) = match self {
            Self::Back => (&[&[(3.0, -8.0), (-5.0, 0.0), (3.0, 8.0)]], &[]),
            Self::Close => (&[&[(-6.0, -6.0), (6.0, 6.0)], &[(6.0, -6.0), (-6.0, 6.0)]], &[]),
            Self::Pause => (&[&[(-4.0, -6.5), (-4.0, 6.5)], &[(4.0, -6.5), (4.0, 6.5)]], &[]),
            Self::Help => (
                &[&[
                    (-4.2, -4.2),
                    (-3.4, -6.3),
                    (-1.8, -7.6),
                    (0.2, -8.0),
                    (2.3, -7.5),
                    (3.9, -6.1),
                    (4.3, -4.1),
                    (3.5, -2.2),
                    (1.2, -0.5),
                    (0.2, 0.8),
                    (0.0, 2.4),
                ]],
                &[(0.0, 7.4, 1.5)],
            ),
            Self::Forward => (&[&[(-3.0, -8.0), (5.0, 0.0), (-3.0, 8.0)]], &[]),
            Self::Plus => (&[&[(-7.5, 0.0), (7.5, 0.0)], &[(0.0, -7.5), (0.0, 7.5)]], &[]),
            Self::Minus => (&[&[(-7.5, 0.0), (7.5, 0.0)]], &[]),
            Self::Duplicate => (
                &[
                    &[(-3.0, -3.0), (8.0, -3.0), (8.0, 8.0), (-3.0, 8.0), (-3.0, -3.0)],
                    &[(-8.0, 3.0), (-8.0, -8.0), (3.0, -8.0)],
                ],
                &[],
            ),
            Self::Delete => (
                &[
                    &[(-8.0, -5.0), (8.0, -5.0)],
                    &[(-2.5, -8.5), (2.5, -8.5)],
                    &[(-5.5, -5.0), (-4.5, 8.5), (4.5, 8.5), (5.5, -5.0)],
                ],
                &[],
            ),
            Self::Share => (
                &[
                    &[(0.0, 3.0), (0.0, -9.0)],
                    &[(-4.0, -5.0), (0.0, -9.0), (4.0, -5.0)],
                    &[(-7.0, 0.0), (-7.0, 8.0), (7.0, 8.0), (7.0, 0.0)],
                ],
                &[],
            ),
            Self::Lock => (
                &[
                    &[(-5.0, -1.0), (5.0, -1.0), (5.0, 6.0), (-5.0, 6.0), (-5.0, -1.0)],
                    &[
                        (-3.0, -1.0),
                        (-3.0, -4.5),
                        (-1.2, -6.5),
                        (1.2, -6.5),
                        (3.0, -4.5),
                        (3.0, -1.0),
                    ],
                ],
                &[],
            ),
            Self::Undo | Self::Redo | Self::Reset | Self::Turn => return self.round_arrow(color),
            Self::Round => (
                &[&[
                    (-7.0, 8.0),
                    (-7.0, 2.0),
                    (-6.3, -1.4),
                    (-4.4, -4.4),
                    (-1.4, -6.3),
                    (2.0, -7.0),
                    (8.0, -7.0),
                ]],
                &[(-8.0, -8.0, 1.5)],
            ),
            Self::Play => (&[&[(-4.5, -7.0), (7.0, 0.0), (-4.5, 7.0), (-4.5, -7.0)]], &[]),
            Self::Tip => (
                &[
                    &[
                        (-2.6, 4.5),
                        (-3.0, 1.8),
                        (-5.6, -1.4),
                        (-5.8, -4.6),
                        (-3.6, -7.8),
                        (0.0, -9.0),
                        (3.6, -7.8),
                        (5.8, -4.6),
                        (5.6, -1.4),
                        (3.0, 1.8),
                        (2.6, 4.5),
                        (-2.6, 4.5),
                    ],
                    &[(-2.0, 8.5), (2.0, 8.5)],
                ],
                &[],
            ),
            Self::Trophy => (
                &[
                    &[
                        (0.0, 3.0),
                        (-3.4, 1.6),
                        (-5.0, -2.0),
                        (-5.0, -8.0),
                        (5.0, -8.0),
                        (5.0, -2.0),
                        (3.4, 1.6),
                        (0.0, 3.0),
                        (0.0, 8.0),
                    ],
                    &[(-5.0, -6.0), (-9.0, -6.0), (-8.4, -2.4), (-5.0, -0.6)],
                    &[(5.0, -6.0), (9.0, -6.0), (8.4, -2.4), (5.0, -0.6)],
                    &[(-4.0, 8.0), (4.0, 8.0)],
                ],
                &[],
            ),
            Self::Globe => return globe(color),
            Self::Tick => (&[&[(-5.0, 0.5), (-1.5, 4.0), (5.0, -3.5)]], &[]),
            Self::Star | Self::NoStar => return star(color, matches!(self, Self::Star)),
            Self::Settings => (
                &[&[(-9.0, -5.0), (9.0, -5.0)], &[(-9.0, 5.0), (9.0, 5.0)]],
                &[(-3.5, -5.0, 3.2), (3.5, 5.0, 3.2)],
            ),
        };
        let mut picture = Picture::default();
        for line in lines {
            let points = line.iter().map(|&point| point.into()).collect();
            picture.stroke(Layer::Overlay, Figure::Line(points), WEIGHT, color);
        }
        for &(x, y, radius) in dots {
            picture.disc(Layer::Overlay, vec2(x, y), radius, color);
        }
        picture
    }

    fn round_arrow(self, color: Color) -> Picture {
        let (shaft, head) = if matches!(self, Self::Reset | Self::Turn) {
            (
                Figure::arc(Vec2::ZERO, 7.5, -2.6, 5.4).points(0.0),
                [(-7.5, -8.5), (-7.5, -3.0), (-2.0, -3.0)],
            )
        } else {
            let bend = Figure::arc(vec2(2.5, 2.0), 5.5, -FRAC_PI_2, PI).points(0.0);
            (
                [vec![vec2(-8.0, -3.5)], bend, vec![vec2(-2.0, 7.5)]].concat(),
                [(-4.0, -8.0), (-8.5, -3.5), (-4.0, 1.0)],
            )
        };
        let flip = if matches!(self, Self::Redo | Self::Turn) { -1.0 } else { 1.0 };
        let mut picture = Picture::default();
        for line in [shaft, head.map(Vec2::from).into()] {
            let line = line.into_iter().map(|point| vec2(point.x * flip, point.y)).collect();
            picture.stroke(Layer::Overlay, Figure::Line(line), WEIGHT, color);
        }
        picture
    }
}

fn globe(color: Color) -> Picture {
    let (mut picture, weight) = (Picture::default(), 0.7 * WEIGHT);
    let meridian = (0..24).map(|step| Vec2::from_angle(f64::from(step) * PI / 12.0));
    let meridian = meridian.map(|way| vec2(way.x * 3.8, way.y * 8.5)).collect();
    picture.stroke(Layer::Overlay, Figure::Circle(Vec2::ZERO, 8.5), weight, color);
    picture.stroke(Layer::Overlay, Figure::Polygon(meridian), weight, color);
    picture.line(Layer::Overlay, [vec2(-8.5, 0.0), vec2(8.5, 0.0)], weight, color);
    picture
}

fn star(color: Color, is_filled: bool) -> Picture {
    let corner =
        |step: i32, radius: f64| Vec2::from_angle(f64::from(step) * PI / 5.0 - FRAC_PI_2) * radius;
    let mut picture = Picture::default();
    if !is_filled {
        let outline = (0..10).map(|step| corner(step, if step % 2 == 0 { 7.2 } else { 3.3 }));
        picture.stroke(Layer::Overlay, Figure::Polygon(outline.collect()), 1.1, color);
        return picture;
    }
    for tip in (0..10).step_by(2) {
        let arm = vec![corner(tip, 8.0), corner(tip + 3, 3.4), corner(tip - 3, 3.4)];
        picture.fill(Layer::Overlay, Figure::Polygon(arm), color);
    }
    picture.disc(Layer::Overlay, Vec2::ZERO, 3.2, color);
    picture
}

impl Widgets<'_, '_> {
    /// A star, which is filled if it `is_earned`.
    pub fn star(&self, centre: Pos2, is_earned: bool) {
        let (icon, color) =
            if is_earned { (Icon::Star, theme::ACTION) } else { (Icon::NoStar, theme::DIM) };
        self.icon(centre, icon, color);
    }

    /// A row of stars at one side of `area`. Returns where they went.
    pub fn stars(&self, area: Rect, align: egui::Align2, earned: &[bool]) -> Rect {
        const STEP: f32 = 18.0;
        let row = align.align_size_within_rect(egui::vec2(STEP * earned.len() as f32, STEP), area);
        for (index, &is_earned) in earned.iter().enumerate() {
            self.star(row.left_center() + egui::vec2(STEP * (index as f32 + 0.5), 0.0), is_earned);
        }
        let count = earned.iter().filter(|&&is_earned| is_earned).count();
        self.describe(row, &tr!(self, "stars-of", count = count, stars = earned.len()));
        row
    }

    /// Paints `icon` round `centre`.
    pub fn icon(&self, centre: Pos2, icon: Icon, color: Color32) {
        self.icon_sized(centre, icon, color, 1.0);
    }

    /// The same at `scale` times the usual size.
    pub fn icon_sized(&self, centre: Pos2, icon: Icon, color: Color32, scale: f32) {
        let area = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * REACH * scale));
        self.thumbnail(area, (icon, color), || {
            (
                icon.picture(Color(color.to_array())),
                geo_core::Rect::around(Vec2::ZERO, REACH.into()),
            )
        });
    }
}
