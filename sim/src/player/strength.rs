//! Help in fights that a test gives to a player. The game has nothing like it.
//!
//! It scales hits and leaves the units as they are, so a script reads the life, armour and damage
//! that it expects. What a script deals is not scaled. The extra damage never kills, so a unit is
//! alive when it passes a level of life that a trigger waits for, as it would be without the help.

use serde::{Deserialize, Serialize};

use crate::{Hit, UnitId, World};

/// The most of its present life that extra damage takes from a hero, and from any other unit.
const HEROS_SHARE: f32 = 0.5;
const OTHERS_SHARE: f32 = 0.9;

/// Factors on the damage of a player's fights.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Strength {
    /// On what its units deal to destructables, and to units that are not allied.
    pub dealt: f32,
    /// On what its units take, but for heroes.
    pub taken: f32,
    /// On what its heroes take.
    pub taken_by_heroes: f32,
}

impl World {
    /// The strength of whoever deals a hit, if that counts for it.
    pub(crate) fn strength_behind(&self, hit: Hit) -> Option<Strength> {
        let source = self.unit(hit.source.filter(|_| !hit.is_scripted)?)?;
        self.player(source.owner()).strength
    }

    /// What a hit that has passed a unit's defences comes to.
    pub(crate) fn with_strength(&self, id: UnitId, hit: Hit) -> f32 {
        let Some(unit) = self.unit(id).filter(|_| hit.amount > 0.0 && !hit.is_scripted) else {
            return hit.amount;
        };
        let is_hero = unit.hero().is_some();
        if let Some(own) = self.player(unit.owner()).strength {
            return hit.amount * if is_hero { own.taken_by_heroes } else { own.taken };
        }
        let is_foe = |_: &Strength| {
            let source = hit.source.and_then(|source| self.unit(source));
            source.is_some_and(|source| !self.is_ally(source.owner(), unit.owner()))
        };
        self.strength_behind(hit).filter(is_foe).map_or(hit.amount, |strength| {
            let most = self.life(id) * if is_hero { HEROS_SHARE } else { OTHERS_SHARE };
            // A unit dies with a little life left.
            let most = most.min(self.life(id) - 1.0);
            (hit.amount * strength.dealt).min(most.max(hit.amount))
        })
    }
}
