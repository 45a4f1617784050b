//! Fog and mask: the ground that each player has explored, and what scripts lay over it.
//!
//! At each refresh the game draws the ordinary modifiers, then the units' sight, then the modifiers
//! that come after units (projectx). A query here goes through the same three backward, and stops at
//! the first that has a say.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cells::{Bits, Cell, Cells};
use super::view::View;
use crate::geometry::Point;
use crate::{Area, PlayerId, PlayerSet, Time, UnitId, World};

/// How often the game redraws the fog, and so the longest that a state written once can last.
pub(super) const REFRESH: Time = Time::from_millis(400);

/// What a player knows of some ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FogState {
    /// It has never been seen.
    Masked,
    /// It has been seen, but is not now.
    Fogged,
    /// It is seen.
    Visible,
}

/// A state laid over some ground for a player.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct FogModifier {
    /// For whom.
    pub player: PlayerId,
    /// Whether it is also for those who share that player's sight.
    pub shared: bool,
    /// What it lays.
    pub state: FogState,
    /// Where.
    pub area: Area,
    /// Whether it overrules what units see.
    pub after_units: bool,
}

/// Ground that is seen for a while with no eye on it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Glimpse {
    players: PlayerSet,
    area: Area,
    until: Time,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Fog {
    fog_off: bool,
    mask_off: bool,
    /// It always includes all that the player's eyes see.
    explored: BTreeMap<PlayerId, Arc<Bits>>,
    /// The modifiers that are started, by age.
    before_units: BTreeMap<u64, FogModifier>,
    after_units: BTreeMap<u64, FogModifier>,
    /// Those that have run out are dropped when the next is added, so none needs a wake-up.
    glimpses: Vec<Glimpse>,
}

impl Fog {
    /// Drops what a damaged save holds for a map of another size.
    pub(super) fn fit(&mut self, cells: Cells) {
        self.explored.retain(|_, bits| bits.fits(cells));
    }

    fn explored_mut(&mut self, cells: Cells, player: PlayerId) -> &mut Arc<Bits> {
        self.explored.entry(player).or_insert_with(|| Arc::new(Bits::new(cells)))
    }

    /// Marks what is in `view` as explored.
    pub(super) fn explore(&mut self, cells: Cells, players: PlayerSet, view: &View) {
        for player in players.iter() {
            let bits = self.explored_mut(cells, player);
            if view.rows().any(|(from, mask)| mask & !bits.window(cells, from) != 0) {
                let bits = Arc::make_mut(bits);
                view.rows().for_each(|(from, mask)| bits.write(cells, from, mask, true));
            }
        }
    }

    fn started(&mut self, modifier: FogModifier) -> &mut BTreeMap<u64, FogModifier> {
        if modifier.after_units { &mut self.after_units } else { &mut self.before_units }
    }
}

impl World {
    /// What a player knows of the ground at a point. That a neutral player sees everywhere is our
    /// guess: the game draws no sight for one, and yet creeps fight.
    pub fn fog_at(&self, point: Point, player: PlayerId) -> FogState {
        let fog = &self.sight.fog;
        if self.is_neutral(player) || fog.fog_off && fog.mask_off {
            return FogState::Visible;
        }
        match self.drawn_at(self.sight.field.cells.at(point), player) {
            FogState::Fogged if fog.fog_off => FogState::Visible,
            FogState::Masked if fog.mask_off => FogState::Fogged,
            state => state,
        }
    }

    fn drawn_at(&self, cell: Cell, player: PlayerId) -> FogState {
        let (fog, field) = (&self.sight.fog, &self.sight.field);
        let covers = |area| field.cells.span(area, cell.y).contains(&cell.x);
        let laid = |modifiers: &BTreeMap<u64, FogModifier>| {
            let applies = |it: &&FogModifier| {
                (it.player == player || it.shared && self.shares_sight(it.player, player))
                    && covers(it.area)
            };
            // Uther Party 2 lights each arena and then masks the whole world, and its units have no
            // sight. That the newest of the others wins is a guess.
            let mut states = modifiers.values().rev().filter(applies).map(|it| it.state);
            let newest = states.next()?;
            let is_lit = newest == FogState::Visible || states.any(|it| it == FogState::Visible);
            Some(if is_lit { FogState::Visible } else { newest })
        };
        let glimpsed =
            |it: &Glimpse| it.until > self.now && it.players.contains(player) && covers(it.area);
        if let Some(state) = laid(&fog.after_units) {
            return state;
        }
        let overlooks = |it: &super::RevealedArea| {
            self.shares_sight(it.player, player) && covers(Area::Circle(it.at, it.radius))
        };
        if self.is_eyed(cell, player)
            || fog.glimpses.iter().any(glimpsed)
            || self.open_revealed_areas().any(overlooks)
        {
            return FogState::Visible;
        }
        laid(&fog.before_units).unwrap_or_else(|| match fog.explored.get(&player) {
            Some(bits) if bits.window(field.cells, cell) & 1 == 1 => FogState::Fogged,
            _ => FogState::Masked,
        })
    }

    /// Whether explored ground that nobody sees is fogged, or else visible.
    pub fn is_fog_enabled(&self) -> bool {
        !self.sight.fog.fog_off
    }

    /// See [`World::is_fog_enabled`].
    pub fn enable_fog(&mut self, enabled: bool) {
        self.sight.fog.fog_off = !enabled;
    }

    /// Whether ground that is not explored is masked, or else fogged.
    pub fn is_mask_enabled(&self) -> bool {
        !self.sight.fog.mask_off
    }

    /// See [`World::is_mask_enabled`].
    pub fn enable_mask(&mut self, enabled: bool) {
        self.sight.fog.mask_off = !enabled;
    }

    /// Lays a state once. Ground made visible stays so until the game's next refresh.
    pub fn set_fog_state(&mut self, once: FogModifier) {
        if once.state == FogState::Visible {
            let left = REFRESH.as_micros() - self.now.as_micros() % REFRESH.as_micros();
            self.reveal(self.affected_by(once), once.area, Time::from_micros(left));
        } else {
            self.leave_mark(once);
        }
    }

    /// Numbers a new modifier, which is not started. Merely making one that lifts the mask lifts it
    /// (jassdoc).
    pub fn create_fog_modifier(&mut self, modifier: FogModifier) -> u64 {
        if modifier.state != FogState::Masked {
            self.leave_mark(modifier);
        }
        self.stamp()
    }

    /// Whether the modifier with this number has been started, and not stopped since.
    pub fn is_fog_modifier_running(&self, number: u64) -> bool {
        let fog = &self.sight.fog;
        fog.before_units.contains_key(&number) || fog.after_units.contains_key(&number)
    }

    /// Starts or stops the modifier with this number. It leaves its ground explored, or masked.
    pub fn run_fog_modifier(&mut self, number: u64, modifier: FogModifier, run: bool) {
        let started = self.sight.fog.started(modifier);
        if run {
            started.insert(number, modifier);
        } else if started.remove(&number).is_some() {
            self.leave_mark(modifier);
        }
    }

    /// Lets players see some ground for a while, over all blockers.
    pub(crate) fn reveal(&mut self, players: PlayerSet, area: Area, span: Time) {
        self.write_explored(players, area, true);
        let (now, glimpses) = (self.now, &mut self.sight.fog.glimpses);
        glimpses.retain(|old| old.until > now);
        glimpses.push(Glimpse { players, area, until: now + span });
    }

    /// Shows a player the ground from which it is attacked out of the fog.
    pub(crate) fn reveal_attacker(&mut self, attacker: UnitId, victim: PlayerId) {
        let Some(at) = self.unit(attacker).map(|unit| unit.position()) else { return };
        if self.fog_at(at, victim) != FogState::Visible {
            let (radius, span) = self.data.rules.attack_reveal;
            self.reveal(self.viewers(victim), Area::Circle(at, radius), span);
        }
    }

    fn affected_by(&self, modifier: FogModifier) -> PlayerSet {
        if modifier.shared { self.viewers(modifier.player) } else { modifier.player.into() }
    }

    fn leave_mark(&mut self, modifier: FogModifier) {
        let explored = modifier.state != FogState::Masked;
        self.write_explored(self.affected_by(modifier), modifier.area, explored);
    }

    pub(super) fn write_explored(&mut self, players: PlayerSet, area: Area, explored: bool) {
        let players = players & self.sides.players;
        let (fog, field) = (&mut self.sight.fog, &self.sight.field);
        for player in players.iter() {
            let bits = Arc::make_mut(fog.explored_mut(field.cells, player));
            bits.write_area(field.cells, area, explored);
        }
        if !explored {
            self.explore_again(players);
        }
    }
}
