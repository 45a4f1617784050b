//! Sight: what each player sees, has seen, and can detect.
//!
//! The ground is divided into cells of one tile. Each unit that sees is an *eye*, which does work
//! only when it changes cell or a blocker near it changes. A query asks the eyes near the place, and a
//! unit that stands still costs nothing. The game instead redraws everything
//! every 0.4 s (projectx); we answer as if it had just done so.
//!
//! [`Sight`] is the part that is saved: the ground explored, and what scripts have set. The eyes
//! and the blockers ([`Field`]) follow from the units and destructables, and are rebuilt on loading.

mod blockers;
mod cells;
mod detection;
mod eyes;
mod fog;
mod revealed_area;
mod twilight;
mod view;
mod watch;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use fog::{FogModifier, FogState};
pub(crate) use revealed_area::{Owl, RevealedArea};

use crate::geometry::Rect;
use crate::{Effect, PlayerId, PlayerSet, Status, Unit, UnitId, World};

/// What must be saved of sight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sight {
    fog: fog::Fog,
    /// For a unit, who sees through its eyes whatever the alliances say.
    lent: BTreeMap<UnitId, PlayerSet>,
    /// For a player, who sees all its buildings.
    exposed: BTreeMap<PlayerId, PlayerSet>,
    /// For each invisible unit, who detected it at the last sweep.
    invisible: BTreeMap<UnitId, PlayerSet>,
    detectors: BTreeSet<UnitId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    revealed_areas: Vec<RevealedArea>,
    watches: watch::Watches,
    #[serde(skip_serializing_if = "Option::is_none")]
    twilight: Option<twilight::Twilight>,
    #[serde(skip)]
    field: Field,
}

/// What follows from the units and destructables.
#[derive(Clone, Debug, Default)]
struct Field {
    cells: cells::Cells,
    blockers: Arc<blockers::Blockers>,
    eyes: eyes::Eyes,
    /// Whether no invisible unit is known to be detected. Only a sweep can end that.
    none_detected: bool,
}

impl World {
    /// Whether a player sees a unit: it is on the map, in sight, and not invisible to that player.
    pub fn is_visible_to(&self, id: UnitId, player: PlayerId) -> bool {
        let Some(unit) = self.unit(id).filter(|unit| !unit.is_hidden()) else { return false };
        self.is_shown(id, unit, player)
            || !self.is_invisible_to(id, player)
                && self.fog_at(unit.position(), player) == FogState::Visible
    }

    /// Whether a spell that `caster` casts for `player` can pick out a unit. A hidden caster shows
    /// its owner nothing, yet the mission Human06 has one cast on a unit that nobody else sees. That
    /// it may do so as far as its own sight would reach is a guess.
    pub(crate) fn is_visible_to_caster(
        &self,
        id: UnitId,
        player: PlayerId,
        caster: UnitId,
    ) -> bool {
        let is_in_own_sight = |(caster, unit): (&Unit, &Unit)| {
            caster.has(Status::HIDDEN)
                && !unit.is_hidden()
                && caster.position().is_within(self.sight_radius(caster), unit.position())
                && !self.is_invisible_to(id, player)
        };
        self.is_visible_to(id, player)
            || self.unit(caster).zip(self.unit(id)).is_some_and(is_in_own_sight)
    }

    /// Whether a unit is invisible, and a player neither shares its sight nor detects it.
    pub fn is_invisible_to(&self, id: UnitId, player: PlayerId) -> bool {
        self.unit(id).is_some_and(|unit| {
            unit.has(Status::INVISIBLE)
                && !self.audience(id, unit).contains(player)
                && !self.detected_by(id).contains(player)
        })
    }

    /// Lets a player see through one unit's eyes, or stops that.
    pub fn share_vision(&mut self, id: UnitId, player: PlayerId, share: bool) {
        if self.units.contains(id) {
            let lent = self.sight.lent.entry(id).or_default();
            lent.set(player, share);
            if lent.is_empty() {
                self.sight.lent.remove(&id);
            }
            self.sync_sight(id);
        }
    }

    /// Shows all of a player's buildings to just these others, and lifts the mask from them.
    pub fn expose_buildings(&mut self, player: PlayerId, to: PlayerSet) {
        self.sight.exposed.insert(player, to);
        let buildings = self.units_of(player).filter(|(_, unit)| unit.is_structure());
        let ground = |(_, unit): (_, &Unit)| {
            Rect::new(unit.position(), unit.position()).grown(unit.kind().collision + cells::SIDE)
        };
        for rect in buildings.map(ground).collect::<Vec<_>>() {
            self.write_explored(to, crate::Area::Rect(rect), true);
        }
    }

    /// Whether the player sees the unit wherever it is.
    fn is_shown(&self, id: UnitId, unit: &Unit, player: PlayerId) -> bool {
        let holds = |set: Option<&PlayerSet>| set.is_some_and(|set| set.contains(player));
        unit.owner() == player && unit.is_alive()
            || holds(self.sight.lent.get(&id))
            || unit.is_structure() && holds(self.sight.exposed.get(&unit.owner()))
    }

    /// Who sees what a unit sees.
    fn audience(&self, id: UnitId, unit: &Unit) -> PlayerSet {
        let lent = self.sight.lent.get(&id).copied().unwrap_or_default();
        unit.effects().fold(self.viewers(unit.owner()) | lent, |all, effect| match effect {
            Effect::Exposed(player) => all | self.viewers(player),
            _ => all,
        })
    }

    /// Brings sight into line after any change to a unit but its place, its removal included.
    pub(crate) fn sync_sight(&mut self, id: UnitId) {
        if !self.units.contains(id) {
            self.sight.lent.remove(&id);
        }
        self.sync_eye(id);
        self.sync_detection(id);
        self.alert();
    }

    /// The same for all of a player's units, when it starts or stops sharing its sight.
    pub(crate) fn sync_sight_of(&mut self, player: PlayerId) {
        for id in self.units_of(player).map(|(id, _)| id).collect::<Vec<_>>() {
            self.sync_sight(id);
        }
    }

    /// Works out the [`Field`], leaving all that is saved as it is.
    pub(crate) fn rebuild_sight(&mut self) {
        self.sight.field.cells = cells::Cells::new(self.data.terrain.bounds());
        self.sight.fog.fit(self.sight.field.cells);
        self.rebuild_blockers();
        self.rebuild_eyes();
    }
}
