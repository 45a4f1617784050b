//! The eyes of units, and how many of them see each cell.
//!
//! Eyes that serve the same players count in the same layer, so a team costs no more than a player.
//! When an eye moves, only the cells at the edges of its view change.

use std::sync::Arc;

use super::cells::{Cell, Cells, SIDE};
use super::view::{REACH, View};
use crate::{Phase, PlayerId, PlayerSet, Unit, UnitId, World};

/// All that decides what a unit sees, but the blockers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Eye {
    audience: PlayerSet,
    cell: Cell,
    /// In cells, from 1 to [`REACH`].
    radius: u8,
    flying: bool,
}

#[derive(Clone, Debug)]
struct Layer {
    audience: PlayerSet,
    eyes: usize,
    /// For each cell, how many eyes see it. It wraps, so that it comes back down exactly.
    counts: Vec<u16>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Eyes {
    /// By the slot of the unit's id.
    by_unit: Vec<Option<(Eye, View)>>,
    layers: Vec<Layer>,
}

impl Eyes {
    #[inline]
    pub(super) fn see(&self, index: usize, player: PlayerId) -> bool {
        self.layers.iter().any(|layer| layer.audience.contains(player) && layer.counts[index] != 0)
    }

    /// Every view, with whom it serves.
    pub(super) fn views(&self) -> impl Iterator<Item = (PlayerSet, &View)> {
        self.by_unit.iter().flatten().map(|(eye, view)| (eye.audience, view))
    }

    fn get(&self, slot: usize) -> Option<Eye> {
        self.by_unit.get(slot)?.as_ref().map(|(eye, _)| *eye)
    }

    /// Changes the eye in a slot. Returns what its new audience saw through it before.
    fn replace(&mut self, cells: Cells, slot: usize, new: Option<(Eye, View)>) -> View {
        if self.by_unit.len() <= slot {
            self.by_unit.resize(slot + 1, None);
        }
        let nothing = View::default();
        match (std::mem::replace(&mut self.by_unit[slot], new), new) {
            (Some((old, before)), Some((new, after))) if old.audience == new.audience => {
                self.layer(cells, new.audience).change(cells, &before, &after);
                return before;
            }
            (old, new) => {
                if let Some((eye, view)) = new {
                    let layer = self.layer(cells, eye.audience);
                    layer.eyes += 1;
                    layer.change(cells, &nothing, &view);
                }
                if let Some((eye, view)) = old {
                    let layer = self.layer(cells, eye.audience);
                    layer.eyes -= 1;
                    layer.change(cells, &view, &nothing);
                    self.layers.retain(|layer| layer.eyes > 0);
                }
            }
        }
        nothing
    }

    fn layer(&mut self, cells: Cells, audience: PlayerSet) -> &mut Layer {
        let found = self.layers.iter().position(|layer| layer.audience == audience);
        let index = found.unwrap_or_else(|| {
            self.layers.push(Layer { audience, eyes: 0, counts: vec![0; cells.len()] });
            self.layers.len() - 1
        });
        &mut self.layers[index]
    }
}

impl Layer {
    fn change(&mut self, cells: Cells, before: &View, after: &View) {
        for (view, other, change) in [(after, before, 1), (before, after, -1)] {
            for (from, mut mask) in view.without(other) {
                while mask != 0 {
                    let cell = Cell { x: from.x + mask.trailing_zeros() as i32, y: from.y };
                    let count = &mut self.counts[cells.index(cell)];
                    *count = count.wrapping_add_signed(change);
                    mask &= mask - 1;
                }
            }
        }
    }
}

impl World {
    /// How far a unit sees now. It keeps some sight while it falls (projectx).
    pub fn sight_range(&self, unit: &Unit) -> f32 {
        let range = self.sight_radius(unit);
        match unit.phase() {
            _ if unit.is_hidden() => 0.0,
            Phase::Alive => range,
            Phase::Dying => range.min(self.data.rules.dying_sight),
            Phase::Remains => 0.0,
        }
    }

    /// A new unit explores this many cells around it, however little it sees (projectx).
    pub(crate) fn explore_around_new(&mut self, id: UnitId) {
        const RADIUS: u8 = 4;
        if self.sight.field.eyes.get(id.index()).is_none_or(|eye| eye.radius < RADIUS)
            && let Some(eye) = self.eye_with(id, |_| f32::from(RADIUS) * SIDE)
        {
            let (_, view) = self.look(eye);
            self.sight.fog.explore(self.sight.field.cells, eye.audience, &view, &View::default());
        }
    }

    fn wanted_eye(&self, id: UnitId) -> Option<Eye> {
        self.eye_with(id, |unit| self.sight_range(unit))
    }

    /// Neutral players have no fog, so most creeps need no eye.
    fn eye_with(&self, id: UnitId, range: impl Fn(&Unit) -> f32) -> Option<Eye> {
        let unit = self.unit(id)?;
        let eye = Eye {
            audience: self.audience(id, unit) & self.player_ids().collect(),
            cell: self.sight.field.cells.at(unit.position()),
            radius: ((range(unit) / SIDE).round() as u8).min(REACH as u8),
            flying: unit.is_flying(),
        };
        (eye.radius > 0 && !eye.audience.is_empty()).then_some(eye)
    }

    fn look(&self, eye: Eye) -> (Eye, View) {
        let field = &self.sight.field;
        let lift = self.deck_level(field.cells.center(eye.cell));
        let blockers =
            field.blockers.seen_from(field.cells, eye.cell, lift).filter(|_| !eye.flying);
        (eye, View::new(field.cells, eye.cell, eye.radius, blockers))
    }

    fn set_eye(&mut self, slot: usize, eye: Option<Eye>) {
        let new = eye.map(|eye| self.look(eye));
        let field = &mut self.sight.field;
        let before = Arc::make_mut(&mut field.eyes).replace(field.cells, slot, new);
        if let Some((eye, view)) = new {
            self.sight.fog.explore(field.cells, eye.audience, &view, &before);
        }
    }

    pub(super) fn sync_eye(&mut self, id: UnitId) {
        let wanted = self.wanted_eye(id);
        if self.sight.field.eyes.get(id.index()) != wanted {
            self.set_eye(id.index(), wanted);
        }
    }

    pub(super) fn move_eye(&mut self, id: UnitId) {
        let field = &self.sight.field;
        if let (Some(eye), Some(unit)) = (field.eyes.get(id.index()), self.unit(id)) {
            let cell = field.cells.at(unit.position());
            if cell != eye.cell {
                self.set_eye(id.index(), Some(Eye { cell, ..eye }));
            }
        }
    }

    /// Makes every eye on the ground that reaches the cells from `min` to `max` look again.
    pub(super) fn look_again(&mut self, min: Cell, max: Cell) {
        let reaches = |eye: &Eye| {
            let radius = i32::from(eye.radius);
            (min.x - radius..=max.x + radius).contains(&eye.cell.x)
                && (min.y - radius..=max.y + radius).contains(&eye.cell.y)
        };
        for slot in 0..self.sight.field.eyes.by_unit.len() {
            let eye = self.sight.field.eyes.get(slot);
            if eye.is_some_and(|eye| !eye.flying && reaches(&eye)) {
                self.set_eye(slot, eye);
            }
        }
    }

    pub(super) fn rebuild_eyes(&mut self) {
        let mut eyes = Eyes::default();
        for (id, _) in self.units() {
            let new = self.wanted_eye(id).map(|eye| self.look(eye));
            eyes.replace(self.sight.field.cells, id.index(), new);
        }
        self.sight.field.eyes = Arc::new(eyes);
    }
}
