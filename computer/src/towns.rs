//! The places where a computer player lives.

use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{PlayerId, World};

/// A base.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Town {
    /// Its middle: where its hall stands, or stood.
    pub spot: Point,
}

/// A player's towns, the main one first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Towns(Vec<Town>);

impl Towns {
    /// The first town, if the player has ever had a unit.
    pub fn main(&self) -> Option<&Town> {
        self.0.first()
    }

    /// All of them, in the order of their numbers.
    pub fn iter(&self) -> impl Iterator<Item = &Town> {
        self.0.iter()
    }

    pub(crate) fn survey(&mut self, world: &World, player: PlayerId) {
        if self.0.is_empty() {
            let own = world.units_of(player).filter(|(_, unit)| unit.is_alive());
            let first = own.max_by_key(|(_, unit)| unit.is_structure());
            self.0.extend(first.map(|(_, unit)| Town { spot: unit.position() }));
        }
    }
}
