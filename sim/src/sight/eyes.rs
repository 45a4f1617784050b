//! The eyes of units.
//!
//! No view is kept. Whether a player sees a cell is asked of the eyes near it, so a move only files
//! the eye anew. A view is worked out just to explore, and only where no such eye has stood before.

use std::sync::Arc;

use super::cells::{Bits, Cell, Cells, SIDE};
use super::view::{REACH, UNBLOCKED, View, sees};
use crate::core::{self, Filed, Sectors};
use crate::geometry::Rect;
use crate::{Phase, PlayerId, PlayerSet, Unit, UnitId, World};

/// How many audiences [`Eyes`] remembers the ways of.
const MOST_AUDIENCES: usize = 48;

/// All that decides what a unit sees, but the blockers.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Eye {
    slot: u32,
    audience: PlayerSet,
    cell: Cell,
    /// In cells, from 1 to [`REACH`].
    radius: u8,
    flying: bool,
    /// The cliff levels by which a bridge lifts it.
    lift: u8,
}

impl Filed for Eye {
    #[inline]
    fn slot(&self) -> usize {
        self.slot as usize
    }

    #[inline]
    fn marks(&self) -> u64 {
        self.audience.bits()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Eyes {
    sectors: Sectors<Eye, 5>,
    /// For each audience and cell, the largest radius that it has explored from there: on the ground
    /// in the lower four bits, and from the air in the upper.
    visits: Vec<(PlayerSet, Arc<[u8]>)>,
}

impl Eyes {
    /// Notes that an eye has explored where it is, and says whether that is news.
    fn note_visit(&mut self, cells: Cells, eye: Eye) -> bool {
        // The smallest views have cells that larger ones may lack.
        if eye.radius <= UNBLOCKED {
            return true;
        }
        let known = self.visits.iter().position(|(audience, _)| *audience == eye.audience);
        let index = known.unwrap_or_else(|| {
            self.visits.truncate(MOST_AUDIENCES - 1);
            self.visits.push((eye.audience, vec![0; cells.len()].into()));
            self.visits.len() - 1
        });
        let (radii, at) = (&mut self.visits[index].1, cells.index(eye.cell));
        let shift = 4 * u8::from(eye.flying);
        let is_news = radii[at] >> shift & 15 < eye.radius;
        if is_news {
            Arc::make_mut(radii)[at] = radii[at] & !(15 << shift) | eye.radius << shift;
        }
        is_news
    }

    /// Forgets the visits on the ground whose views reach any of the cells from `min` to `max`.
    fn forget_visits(&mut self, cells: Cells, min: Cell, max: Cell) {
        let (left, right) = ((min.x - REACH).max(0), (max.x + REACH).min(cells.columns - 1));
        // The largest radius that falls short, along one axis.
        let short = |at: i32, low: i32, high: i32| ((low - at).max(at - high) - 1).max(0) as u8;
        let by_column = Vec::from_iter((left..=right).map(|x| short(x, min.x, max.x)));
        for y in (min.y - REACH).max(0)..=(max.y + REACH).min(cells.rows - 1) {
            let row = cells.index(Cell { x: left, y })..=cells.index(Cell { x: right, y });
            let by_row = short(y, min.y, max.y);
            for (_, radii) in &mut self.visits {
                if radii[row.clone()].iter().fold(0, |any, radius| any | radius) & 15 != 0 {
                    for (radius, &short) in
                        Arc::make_mut(radii)[row.clone()].iter_mut().zip(&by_column)
                    {
                        *radius = *radius & 0xf0 | (*radius & 15).min(short.max(by_row));
                    }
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
        if self.sight.field.eyes.sectors.get(id.index()).is_none_or(|eye| eye.radius < RADIUS)
            && let Some(eye) = self.eye_with(id, |_| f32::from(RADIUS) * SIDE)
        {
            self.explore(eye);
        }
    }

    fn wanted_eye(&self, id: UnitId) -> Option<Eye> {
        self.eye_with(id, |unit| self.sight_range(unit))
    }

    /// Neutral players have no fog, so most creeps need no eye.
    fn eye_with(&self, id: UnitId, range: impl Fn(&Unit) -> f32) -> Option<Eye> {
        let unit = self.unit(id)?;
        let audience = self.audience(id, unit) & self.sides.players;
        let radius = if audience.is_empty() { 0.0 } else { range(unit) / SIDE + 0.5 };
        let radius = Some((radius as u8).min(REACH as u8)).filter(|&radius| radius > 0)?;
        let cell = self.sight.field.cells.at(unit.position());
        let (slot, flying) = (id.index() as u32, unit.is_flying());
        Some(Eye { slot, audience, cell, radius, flying, lift: self.lift_at(cell) })
    }

    fn lift_at(&self, cell: Cell) -> u8 {
        self.deck_level(self.sight.field.cells.center(cell))
    }

    fn blockers_of(&self, eye: &Eye) -> Option<&Bits> {
        let field = &self.sight.field;
        field.blockers.seen_from(field.cells, eye.cell, eye.lift).filter(|_| !eye.flying)
    }

    /// Whether any eye that serves a player sees a cell.
    pub(super) fn is_eyed(&self, cell: Cell, player: PlayerId) -> bool {
        let (field, marks) = (&self.sight.field, PlayerSet::from(player).bits());
        let sees = |eye: &Eye| {
            let radius = i32::from(eye.radius);
            ((cell.x - eye.cell.x).abs() <= radius) & ((cell.y - eye.cell.y).abs() <= radius)
                && sees(field.cells, eye.cell, eye.radius, self.blockers_of(eye), cell)
        };
        // What is seen at all is mostly seen from near by.
        let within =
            |range| field.eyes.sectors.near(field.cells.center(cell), range, marks).any(sees);
        within(2.0 * SIDE) || within(REACH as f32 * SIDE)
    }

    fn explore(&mut self, eye: Eye) {
        let cells = self.sight.field.cells;
        if self.sight.field.eyes.note_visit(cells, eye) {
            let view = View::new(cells, eye.cell, eye.radius, self.blockers_of(&eye));
            self.sight.fog.explore(cells, eye.audience, &view);
        }
    }

    fn file_eye(&mut self, eye: Eye) {
        let field = &mut self.sight.field;
        field.eyes.sectors.file(eye, core::Cell::at(field.cells.center(eye.cell)));
    }

    fn set_eye(&mut self, eye: Eye) {
        self.file_eye(eye);
        self.explore(eye);
    }

    pub(super) fn sync_eye(&mut self, id: UnitId) {
        match self.wanted_eye(id) {
            None => self.sight.field.eyes.sectors.remove(id.index()),
            Some(eye) if self.sight.field.eyes.sectors.get(id.index()) == Some(&eye) => {}
            Some(eye) => self.set_eye(eye),
        }
    }

    /// The pathing cells around one, within which a move changes nothing that a unit sees.
    #[inline]
    pub(crate) fn tile_around(&self, cell: core::Cell) -> core::CellRect {
        self.sight.field.cells.tile(cell)
    }

    /// Brings a unit's eye into line after it has gone from one pathing cell to another.
    #[inline]
    pub(crate) fn move_eye(&mut self, id: UnitId, from: core::Cell, to: core::Cell) {
        let field = &self.sight.field;
        let cell = field.cells.holding(to);
        if cell != field.cells.holding(from)
            && let Some(&eye) = field.eyes.sectors.get(id.index())
        {
            self.set_eye(Eye { cell, lift: self.lift_at(cell), ..eye });
        }
    }

    /// Makes every eye on the ground that reaches the cells from `min` to `max` look again.
    pub(super) fn look_again(&mut self, min: Cell, max: Cell) {
        let (cells, eyes) = (self.sight.field.cells, &mut self.sight.field.eyes);
        eyes.forget_visits(cells, min, max);
        let reaches = |eye: &&Eye| {
            let radius = i32::from(eye.radius);
            (min.x - radius..=max.x + radius).contains(&eye.cell.x)
                && (min.y - radius..=max.y + radius).contains(&eye.cell.y)
        };
        let area = Rect::new(cells.center(min), cells.center(max));
        let range = area.width().max(area.height()) / 2.0 + REACH as f32 * SIDE;
        let near = eyes.sectors.near(area.center(), range, u64::MAX).filter(reaches);
        for eye in Vec::from_iter(near.copied()) {
            self.set_eye(Eye { lift: self.lift_at(eye.cell), ..eye });
        }
    }

    /// Has the eyes that serve any of `players` explore again, after some ground has been masked.
    pub(super) fn explore_again(&mut self, players: PlayerSet) {
        let serves = |audience: PlayerSet| !(audience & players).is_empty();
        let eyes = &mut self.sight.field.eyes;
        eyes.visits.retain(|&(audience, _)| !serves(audience));
        for eye in Vec::from_iter(eyes.sectors.iter().copied().filter(|eye| serves(eye.audience))) {
            self.explore(eye);
        }
    }

    pub(super) fn rebuild_eyes(&mut self) {
        let sectors = Sectors::new(self.data.terrain.bounds());
        self.sight.field.eyes = Eyes { sectors, visits: Vec::new() };
        for eye in Vec::from_iter(self.units().filter_map(|(id, _)| self.wanted_eye(id))) {
            self.file_eye(eye);
        }
    }
}
