//! Units that have been sent to fight to the death, each on its own.

use formats::Rawcode;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, Time, World};

use super::strength::counts_as;
use super::turn::{Gait, Soldier, Turn};
use super::{Army, Quarry};

/// How long a raider that has nothing to do waits between looks for prey.
const REST: Time = Time::from_millis(3000);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Raider {
    soldier: Soldier,
    quarry: Quarry,
    next_look: Time,
}

impl Army {
    /// Sends up to `count` more of a type, the newest first, whatever their duties were.
    pub fn send_raiders(
        &mut self,
        world: &World,
        player: PlayerId,
        (count, kind): (i32, Rawcode),
        quarry: Quarry,
    ) {
        let units = world.units_of(player).filter(|&(id, unit)| {
            unit.is_alive()
                && !self.raiders.contains_key(&id)
                && counts_as(unit, kind)
                && unit.is_on_map()
                && !self.is_withheld(id, unit)
        });
        let count = usize::try_from(count).unwrap_or(0);
        for id in units.map(|(id, _)| id).take(count).collect::<Vec<_>>() {
            self.discharge(id);
            self.loose(Soldier::new(id), quarry);
        }
    }

    pub(super) fn loose(&mut self, soldier: Soldier, quarry: Quarry) {
        self.raiders.insert(soldier.id, Raider { soldier, quarry, next_look: Time::ZERO });
    }

    pub(super) fn lead_raiders(&mut self, turn: &mut Turn<'_>) {
        let (world, now) = (turn.world, turn.world.now());
        let mut raiders = std::mem::take(&mut self.raiders);
        raiders.retain(|&id, _| turn.own(id).is_some());
        for (&id, raider) in raiders.iter_mut().filter(|(_, raider)| raider.next_look <= now) {
            let is_new = raider.next_look == Time::ZERO;
            let Some(unit) = turn.ready(id).filter(|unit| is_new || unit.is_idle()) else {
                continue;
            };
            raider.next_look = now + REST;
            let scout = self.scout(world, turn.player, unit.body(), unit.position());
            if let Some(prey) = scout.prey(raider.quarry).and_then(|prey| world.unit(prey)) {
                turn.send(&mut raider.soldier, prey.position(), 0.0, Gait::Fight);
            }
        }
        self.raiders = raiders;
    }
}
