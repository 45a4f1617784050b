//! Ancients that a map hands over on their feet.
//!
//! Orc05 uproots three whole bases at its edge and starts their scripts. Nothing in the map or the
//! scripts roots them, and the players' start locations are at the mines that they are to take. So
//! the engine must walk them there. Which sites the game picks is not known.

use sim::{Order, OrderId, Sim, Status, Target};

use crate::towns::is_hall;
use crate::{Computer, own};

const ROOT: OrderId = OrderId::named("root");

impl Computer {
    /// Sends one idle Ancient to take root in the nearest town, a hall before any other.
    pub(super) fn root_an_ancient(&mut self, sim: &mut Sim<'_>) -> Option<()> {
        let idle = own(sim, self.player).filter(|&(id, unit)| {
            unit.has(Status::UPROOTED)
                && unit.is_on_map()
                && unit.current_order().is_none()
                && !(self.paused || unit.has(Status::PAUSED) || self.army.holds(id))
        });
        let mut idle = Vec::from_iter(idle);
        idle.sort_by_key(|(_, unit)| !is_hall(unit.kind()));
        let (id, site) = idle.into_iter().find_map(|(id, unit)| {
            let town = self.towns.number_at(unit.position())?;
            Some((id, self.site_in_town(sim, unit.kind(), unit.body().move_type(), town)?))
        })?;
        self.economy.sites.note_order(site, sim.now());
        sim.issue(id, Order { id: ROOT, target: Target::Point(site) }).ok()
    }
}
