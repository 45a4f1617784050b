//! What blocks sight: higher ground, and destructables that stand higher than the eye's ground.
//!
//! A cell has the cliff level of its highest corner (projectx), so a unit on a ramp sees the top.
//! That a destructable adds its occlusion height to the cells whose middles it covers is our guess.

use std::sync::Arc;

use super::cells::{Bits, Cell, Cells, SIDE};
use crate::geometry::{Point, Rect};
use crate::{Destructable, World};

/// The height of one cliff level.
const LEVEL_HEIGHT: f32 = 128.0;
/// A destructable blocks no further than this from its middle.
const WIDEST: f32 = 512.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Blockers {
    /// The cliff level of each cell.
    levels: Vec<u8>,
    /// For each cliff level that the map has, the cells that block an eye on it.
    by_level: Vec<(u8, Bits)>,
    /// How far from its middle any destructable has blocked so far.
    widest: f32,
}

impl Blockers {
    /// What blocks an eye that is `lift` levels above the ground at `cell`. One on a level that no
    /// ground has sees as from the next below.
    pub(super) fn seen_from(&self, cells: Cells, cell: Cell, lift: u8) -> Option<&Bits> {
        let level = self.levels[cells.index(cell)].saturating_add(lift);
        self.by_level.iter().rfind(|(of, _)| *of <= level).map(|(_, bits)| bits)
    }

    /// Marks a cell as blocking each level that its ground, with `height` more, rises above.
    fn raise(&mut self, cells: Cells, cell: Cell, height: f32) {
        let top = f32::from(self.levels[cells.index(cell)]) * LEVEL_HEIGHT + height;
        for (level, bits) in &mut self.by_level {
            if top > f32::from(*level) * LEVEL_HEIGHT {
                bits.write(cells, cell, 1, true);
            }
        }
    }

    fn clear(&mut self, cells: Cells, cell: Cell) {
        self.by_level.iter_mut().for_each(|(_, bits)| bits.write(cells, cell, 1, false));
        self.raise(cells, cell, 0.0);
    }

    fn add(&mut self, cells: Cells, thing: &Destructable) {
        if thing.is_alive() && thing.occluder_height() > 0.0 {
            let reach = reach(thing);
            self.widest = self.widest.max(reach.x).max(reach.y);
            for cell in covered(cells, thing.position(), reach) {
                self.raise(cells, cell, thing.occluder_height());
            }
        }
    }
}

/// How far from its middle a destructable blocks while it stands, along each axis.
fn reach(thing: &Destructable) -> Point {
    let at = thing.position();
    let bounds =
        thing.standing_footprint().map_or(Rect::new(at, at), |placed| placed.area().rect());
    let half = |length: f32| ((length - SIDE) / 2.0).clamp(0.0, WIDEST);
    Point::new(half(bounds.width()), half(bounds.height()))
}

/// The cells that it then blocks: at least the one that it is in.
fn covered(cells: Cells, at: Point, reach: Point) -> impl Iterator<Item = Cell> {
    between(cells.at(at - reach), cells.at(at + reach))
}

fn between(min: Cell, max: Cell) -> impl Iterator<Item = Cell> + Clone {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Cell { x, y }))
}

impl World {
    pub(super) fn rebuild_blockers(&mut self) {
        let cells = self.sight.field.cells;
        let all = between(Cell::default(), Cell { x: cells.columns - 1, y: cells.rows - 1 });
        let level = |cell: Cell| self.data.terrain.tile_level(cell.x as u32, cell.y as u32);
        let levels: Vec<u8> = all.clone().map(level).collect();
        let mut present = [false; 256];
        levels.iter().for_each(|&level| present[usize::from(level)] = true);
        let present = (0..=u8::MAX).filter(|&level| present[usize::from(level)]);
        let by_level = present.map(|level| (level, Bits::new(cells))).collect();
        let mut blockers = Blockers { levels, by_level, widest: 0.0 };
        if blockers.by_level.len() > 1 {
            all.for_each(|cell| blockers.raise(cells, cell, 0.0));
        }
        self.destructables().for_each(|(_, thing)| blockers.add(cells, thing));
        self.sight.field.blockers = Arc::new(blockers);
    }

    /// Brings sight into line after a destructable that blocks it or lifts eyes, or did, has come,
    /// gone or changed.
    pub(crate) fn sync_blocker(&mut self, thing: &Destructable) {
        let cells = self.sight.field.cells;
        if let Some(deck) = thing.deck() {
            self.look_again(cells.at(deck.rect().min), cells.at(deck.rect().max));
        }
        if thing.occluder_height() <= 0.0 {
            return;
        }
        let mut shared = std::mem::take(&mut self.sight.field.blockers);
        let blockers = Arc::make_mut(&mut shared);
        let mut area = Rect::new(thing.position(), thing.position());
        for cell in covered(cells, thing.position(), reach(thing)) {
            blockers.clear(cells, cell);
            let center = cells.center(cell);
            area = Rect::new(Rect::new(area.min, center).min, Rect::new(area.max, center).max);
        }
        for (_, other) in self.destructables_near(area.grown(blockers.widest + SIDE)) {
            blockers.add(cells, other);
        }
        self.sight.field.blockers = shared;
        self.look_again(cells.at(area.min), cells.at(area.max));
    }
}
