//! Icons, drawn on a grid of points round (0, 0).

use bevy_egui::egui::{Color32, Pos2};
use geo_core::vec2;
use geo_levels::look::{Color, Figure, Layer, Picture};

use super::Kit;
use crate::board::Mapping;

const WEIGHT: f64 = 2.2;

/// A small sign on a button.
#[derive(Clone, Copy)]
pub enum Icon {
    Back,
    Close,
    Pause,
    Help,
    Settings,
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
}

impl Kit<'_, '_> {
    /// Paints `icon` round `centre`.
    pub fn icon(&self, centre: Pos2, icon: Icon, color: Color32) {
        self.picture(
            Mapping { scale: 1.0, origin: centre },
            &icon.picture(Color(color.to_array())),
        );
    }
}
