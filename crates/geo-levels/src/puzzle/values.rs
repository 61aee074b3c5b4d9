//! A mirror as plain values: its kind, its two anchors, and its measures.

use geo_core::Vec2;

use super::Conic;

impl Conic {
    /// One mirror of each kind, in the order that links number them.
    pub(crate) const BLANKS: [Self; 5] = {
        let (points, span) = ([Vec2::ZERO; 2], [0.0; 2]);
        [
            Self::Flat { ends: points },
            Self::Ellipse { foci: points, size: 0.0 },
            Self::Arc { foci: points, size: 0.0, middle: 0.0, length: 0.0 },
            Self::Parabola { focus: Vec2::ZERO, vertex: Vec2::ZERO, span },
            Self::Hyperbola { foci: points, size: 0.0, span },
        ]
    };

    /// Its place in [`BLANKS`](Self::BLANKS).
    pub(crate) fn kind(self) -> usize {
        Self::BLANKS.iter().take_while(|blank| !blank.is_same_kind(self)).count()
    }

    /// Every number in it but its anchors.
    pub(crate) fn measures(mut self) -> Vec<f64> {
        self.measures_mut().into_iter().map(|measure| *measure).collect()
    }

    pub(crate) fn measures_mut(&mut self) -> Vec<&mut f64> {
        match self {
            Self::Flat { .. } => vec![],
            Self::Ellipse { size, .. } => vec![size],
            Self::Arc { size, middle, length, .. } => vec![size, middle, length],
            Self::Parabola { span: [low, high], .. } => vec![low, high],
            Self::Hyperbola { size, span: [low, high], .. } => vec![size, low, high],
        }
    }
}
