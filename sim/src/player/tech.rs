//! What a player has, has researched and is allowed.

use std::collections::{BTreeMap, BTreeSet};

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use crate::{Player, PlayerId, Sim, World};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Tech {
    researched: BTreeMap<Rawcode, i32>,
    limits: BTreeMap<Rawcode, i32>,
    withheld_abilities: BTreeSet<Rawcode>,
}

impl Player {
    /// The level to which it has researched an upgrade.
    pub fn researched(&self, upgrade: Rawcode) -> i32 {
        self.tech.researched.get(&upgrade).copied().unwrap_or(0)
    }

    /// Each upgrade that it has, with its level.
    pub fn research(&self) -> impl Iterator<Item = (Rawcode, i32)> {
        self.tech.researched.iter().map(|(&id, &level)| (id, level)).filter(|&(_, level)| level > 0)
    }

    /// Limits how many of a unit type, or how many levels of an upgrade, it may have. A negative
    /// limit is none.
    pub fn set_tech_limit(&mut self, tech: Rawcode, limit: i32) {
        self.tech.limits.insert(tech, if limit < 0 { i32::MAX } else { limit });
    }

    /// Whether its units may use an ability.
    pub fn is_ability_available(&self, ability: Rawcode) -> bool {
        !self.tech.withheld_abilities.contains(&ability)
    }

    /// Lets its units use an ability, or stops them.
    pub fn set_ability_available(&mut self, ability: Rawcode, available: bool) {
        if available {
            self.tech.withheld_abilities.remove(&ability);
        } else {
            self.tech.withheld_abilities.insert(ability);
        }
    }
}

impl World {
    /// How many of a unit type, or how many levels of an upgrade, the player may have.
    pub fn tech_limit(&self, player: PlayerId, tech: Rawcode) -> i32 {
        let set = self.player(player).tech.limits.get(&tech).copied();
        set.unwrap_or_else(|| self.last_level(tech))
    }

    /// The level of an upgrade, or the number of finished units of a type. Its Dependency
    /// Equivalents always count (jassdoc). With `equivalents`, so does what it upgrades to.
    pub fn tech_count(&self, player: PlayerId, tech: Rawcode, equivalents: bool) -> i32 {
        let data = &self.data;
        let kinds =
            if equivalents { data.equivalents(tech) } else { data.dependency_equivalents(tech) };
        let units = self.count_units(player, false, |units| kinds.contains(&units.kind));
        units.saturating_add(self.player(player).researched(tech))
    }

    /// How many living units of a type the player has. With `equivalents`, those that it upgrades
    /// to, and those that the tables accept in its place, count too. With `unfinished`, so do
    /// those being built or queued.
    pub fn count_of_type(
        &self,
        player: PlayerId,
        kind: Rawcode,
        unfinished: bool,
        equivalents: bool,
    ) -> i32 {
        let kinds = if equivalents { self.data.equivalents(kind) } else { vec![kind] };
        let queued = if unfinished { self.count_queued(player, &kinds) } else { 0 };
        queued + self.count_units(player, unfinished, |units| kinds.contains(&units.kind))
    }

    fn last_level(&self, tech: Rawcode) -> i32 {
        self.data.upgrade_type(tech).map_or(i32::MAX, |upgrade| upgrade.levels)
    }
}

impl Sim<'_> {
    /// Raises or lowers the level of an upgrade, stopping at its last.
    pub fn set_researched(&mut self, player: PlayerId, upgrade: Rawcode, level: i32) {
        let level = level.min(self.last_level(upgrade)).max(0);
        if self.player_mut(player).tech.researched.insert(upgrade, level).unwrap_or(0) != level {
            self.follow_research(player, upgrade);
            self.alert_all_spells();
        }
    }
}
