//! A scene's elements. Their form follows from each kind's parameters.

use geo_core::{Corner, vec2};

use super::Error;
use super::bits::{Reader, Writer};
use crate::element::{Element, ElementKind};
use crate::hole::MAX_CORNERS;
use crate::shape::{Area, Conic};
use crate::{Game, Scene};

/// The order of the Exp-Golomb code of the count of an outline's corners.
const CORNERS_ORDER: u32 = 3;

impl Writer {
    /// A list for each kind. Version 1 has every list in a fixed order. Version 2 has those that are
    /// not empty, each after its kind's tag.
    pub(super) fn elements(&mut self, scene: &Scene, game: Game) {
        for kind in game.kinds() {
            let count = scene.of_kind(kind).count();
            if self.version > 1 && count > 0 {
                self.tag(kind.info().tag as usize);
            } else if self.version > 1 || !game.version_1_kinds().contains(&kind) {
                continue;
            }
            self.golomb(count as u64, 0);
            scene.of_kind(kind).for_each(|element| self.element(element));
        }
        self.end_tags();
    }

    fn element(&mut self, element: &Element) {
        self.variant(element.variant().unwrap_or_default(), count_in_version_1(element.kind()));
        element
            .corner_count()
            .into_iter()
            .for_each(|count| self.golomb(count as u64, CORNERS_ORDER));
        let mut copy = element.clone();
        let mut parameters = copy.parameters().into_iter();
        while let Some(first) = parameters.next() {
            match first.is_paired.then(|| parameters.next()).flatten() {
                Some(second) => self.put(&vec2(*first.value, *second.value)),
                None => self.put(first.value),
            }
        }
        element.definition().put_extra(self);
    }

    /// Writes a `conic` of the same variant as `start`. Each value that they share takes one bit.
    pub fn changed(&mut self, start: Conic, conic: Conic) {
        for (was, is) in start.anchors().iter().zip(&conic.anchors()) {
            self.unless(was, is);
        }
        for (was, is) in start.measures().iter().zip(&conic.measures()) {
            self.unless(was, is);
        }
    }
}

impl Reader<'_> {
    pub(super) fn elements(&mut self, game: Game) -> Result<Vec<Element>, Error> {
        let (mut elements, mut kinds_read) = (Vec::new(), Vec::new());
        while let Some(kind) = self.next_kind(game, kinds_read.len())? {
            // A kind may have only one list, or many short lists could add up to more than its
            // limit.
            if kinds_read.contains(&kind) {
                return Err(Error::Damaged);
            }
            kinds_read.push(kind);
            for _ in 0..self.count(0, game.limit(kind))? {
                elements.push(self.element(kind)?);
            }
        }
        Ok(elements)
    }

    /// The kind of the list that follows the first `lists_read`.
    fn next_kind(&mut self, game: Game, lists_read: usize) -> Result<Option<ElementKind>, Error> {
        if self.version == 1 {
            return Ok(game.version_1_kinds().get(lists_read).copied());
        }
        let known = |tag| game.kinds().find(|kind| kind.info().tag as usize == tag);
        self.tag()?.map(|tag| known(tag).ok_or(Error::Newer)).transpose()
    }

    fn element(&mut self, kind: ElementKind) -> Result<Element, Error> {
        let variant = self.variant(count_in_version_1(kind))?;
        let mut element = kind.variants().into_iter().nth(variant).ok_or(Error::Newer)?;
        if let Some(Area::Outline(corners)) = element.definition_mut().area_mut() {
            corners.resize(self.count(CORNERS_ORDER, MAX_CORNERS)?, Corner::new(0.0, 0.0, 0.0));
        }
        let mut parameters = element.parameters().into_iter();
        while let Some(first) = parameters.next() {
            match first.is_paired.then(|| parameters.next()).flatten() {
                Some(second) => {
                    geo_core::Vec2 { x: *first.value, y: *second.value } = self.take()?;
                }
                None => *first.value = self.take()?,
            }
        }
        element.definition_mut().take_extra(self)?;
        Ok(element)
    }

    pub fn changed(&mut self, start: Conic) -> Result<Conic, Error> {
        let [first, second] = start.anchors();
        let mut conic = start.with_anchors([self.unless(first)?, self.unless(second)?]);
        for measure in conic.measures_mut() {
            *measure = self.unless(*measure)?;
        }
        Ok(conic)
    }
}

/// How many variants `kind` had in version 1, if it existed then.
fn count_in_version_1(kind: ElementKind) -> usize {
    use ElementKind::*;
    if matches!(kind, Rail | Sand | Water) {
        2
    } else if kind == Obstacle {
        3
    } else {
        5
    }
}
