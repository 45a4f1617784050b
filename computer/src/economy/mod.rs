//! The economic half of a computer player: what it has, gathers, builds and buys.
//!
//! Little is remembered. What is under way is read from the units' own activities and queues, so a
//! worker that dies on its way to a site needs no tidying up: the count falls, and the script asks
//! again.

mod ancients;
mod census;
mod expansion;
mod forms;
mod ground;
mod harvest;
mod heroes;
mod islands;
mod production;
mod repair;
mod shopping;
mod sites;
mod workers;

use std::collections::BTreeMap;

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::geometry::Point;
use sim::{Order, OrderId, PlayerId, Sim, Target, Time, Unit, World};

pub use self::census::{Census, Count};
pub use self::heroes::Pupil;
use crate::Computer;

/// What the economy remembers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Economy {
    harvest: harvest::Harvest,
    sites: sites::Sites,
    expansions: expansion::Expansions,
    islands: islands::Islands,
    errands: Vec<shopping::Errand>,
    /// Since when the script has asked for each type that the player has no means to make.
    hopeless: BTreeMap<Rawcode, Time>,
}

impl Computer {
    pub(crate) fn run_economy(&mut self, sim: &mut Sim<'_>) {
        sim.player_mut(self.player).token_loads = self.options.slow_chopping;
        self.root_an_ancient(sim);
        self.entangle_mines(sim);
        self.send_repairers(sim);
        self.run_errands(sim);
        self.tend_islands(sim);
        self.assign_workers(sim);
    }
}

/// The order to train, build, research or learn something.
fn order_for(product: Rawcode, target: Target) -> Order {
    Order { id: OrderId(product.to_i32() as u32), target }
}

/// The player's enemies within `range` of a place that could be found and fought.
fn foes_near(
    world: &World,
    player: PlayerId,
    at: Point,
    range: f32,
) -> impl Iterator<Item = (sim::UnitId, &Unit)> {
    world.units_in_range(at, range).filter(move |&(id, unit)| {
        unit.is_alive()
            && !world.is_ally(unit.owner(), player)
            && !unit.is_invulnerable()
            && !world.is_invisible_to(id, player)
    })
}
