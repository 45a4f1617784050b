//! Haunted Mines (`Abgm`), and the acolytes (`Aaha`) that kneel around them.
//!
//! The ring has `DataC` places, `DataD` from the middle. With all of them taken the mine pays
//! `DataA` gold every `DataB` seconds, and with fewer the interval is stretched. The mine has the one
//! alarm; its acolytes sleep until they are told otherwise.

use std::f32::consts::{FRAC_PI_2, TAU};

use formats::Rawcode;
use serde::{Deserialize, Serialize};

use super::mine::overlay_notice;
use super::{AUTO_GOLD, GATHER, answer, nearest};
use crate::ability::State;
use crate::activity::{Activity, Behave, Next, STEP, Task};
use crate::geometry::{Angle, Point};
use crate::order::{Answer, Plan};
use crate::pathing::Progress;
use crate::{
    Ability, Alarm, Behaviour, Caster, Notice, Order, OrderId, Refusal, Sim, Source, Status,
    Support, Target, Time, Unit, UnitId, World,
};

pub(crate) const HAUNTED_MINE: Behaviour =
    Behaviour { notice: Some(mine_notice), ..Behaviour::new(b"Abgm", Support::Simulated) };
pub(crate) const ACOLYTE_HARVEST: Behaviour = Behaviour {
    notice: Some(acolyte_notice),
    order,
    ..Behaviour::new(b"Aaha", Support::Simulated)
};

/// No ring has more places, whatever its row says.
const MOST_PLACES: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Ring {
    /// Each acolyte, with the number of its place.
    acolytes: Vec<(UnitId, usize)>,
    /// The whole of the interval that is running.
    interval: Time,
}

fn places(ability: &Ability) -> usize {
    (ability.numbers().data[2] as usize).min(MOST_PLACES)
}

fn order(world: &World, acolyte: Caster, order: Order) -> Answer {
    let unit = world.unit(acolyte.unit)?;
    let mine = match (order.id, order.target) {
        (OrderId::SMART | GATHER, Target::Unit(mine)) => {
            world.check_ring(acolyte.unit, mine).map(|()| mine)
        }
        (AUTO_GOLD, Target::None) => {
            let own = world.units_of(unit.owner());
            let mines = own.filter(|&(mine, _)| world.check_ring(acolyte.unit, mine).is_ok());
            nearest(unit.position(), mines).ok_or(Refusal::Blightminefirst)
        }
        (GATHER | AUTO_GOLD, _) => Err(Refusal::Targetblightedmine),
        _ => return None,
    };
    answer(unit, order, mine.map(|mine| Plan::begin(Haunt { ability: acolyte.ability, mine })))
}

fn acolyte_notice(sim: &mut Sim<'_>, acolyte: Caster, notice: Notice) {
    let activity = sim.unit(acolyte.unit).and_then(Unit::activity);
    if notice == Notice::Removed && matches!(activity, Some(Activity::Haunt(_))) {
        sim.nudge(acolyte.unit);
    }
}

fn mine_notice(sim: &mut Sim<'_>, mine: Caster, notice: Notice) {
    match notice {
        Notice::Added => {
            if let Some(ability) = sim.ability_mut(mine) {
                ability.state = State::Ring(Ring::default());
            }
        }
        Notice::Alarm => {
            let gold = sim.ability(mine).map_or(0, |ability| ability.numbers().data[0] as i32);
            sim.change_ring(mine.unit, |_| {});
            sim.pay_from_mine(mine.unit, gold);
        }
        Notice::Finished | Notice::LevelChanged => drop(sim.change_ring(mine.unit, |_| {})),
        Notice::Died | Notice::Removed | Notice::OwnerChanged => {
            for (acolyte, _) in sim.change_ring(mine.unit, std::mem::take).unwrap_or_default() {
                sim.nudge(acolyte);
            }
        }
        _ => {}
    }
    overlay_notice(sim, mine, notice);
}

impl Unit {
    fn ring(&self) -> Option<(&Ability, &Ring)> {
        let ability = self.ability_by_code(HAUNTED_MINE.code)?;
        match &ability.state {
            State::Ring(ring) => Some((ability, ring)),
            _ => None,
        }
    }
}

impl World {
    /// Whether the acolyte has a place at this mine, or could take one.
    fn check_ring(&self, acolyte: UnitId, id: UnitId) -> Result<(), Refusal> {
        let mine = self.living(id).filter(|mine| !mine.is_doomed());
        let Some((mine, (ability, ring))) = mine.zip(mine.and_then(Unit::ring)) else {
            let is_bare = self.is_bare_mine(id);
            return Err(if is_bare {
                Refusal::Blightminefirst
            } else {
                Refusal::Targetblightedmine
            });
        };
        if self.unit(acolyte).is_none_or(|unit| unit.owner() != mine.owner()) {
            return Err(Refusal::Nototherplayersmine);
        }
        let others = ring.acolytes.iter().filter(|seat| seat.0 != acolyte).count();
        if others < places(ability) { Ok(()) } else { Err(Refusal::Blightringfull) }
    }

    /// The free place that is nearest to `from`. The first is due north (Warsmash).
    fn free_place(&self, mine: UnitId, from: Point) -> Option<(usize, Point)> {
        let unit = self.unit(mine)?;
        let (ability, ring) = unit.ring()?;
        let (count, radius) = (places(ability), ability.numbers().data[3]);
        let point = |place: usize| {
            let angle = Angle::from_radians(FRAC_PI_2 + TAU * place as f32 / count as f32);
            (place, unit.position().polar(radius, angle))
        };
        let free = (0..count).filter(|&place| ring.acolytes.iter().all(|seat| seat.1 != place));
        free.map(point).min_by(|a, b| from.distance(a.1).total_cmp(&from.distance(b.1)))
    }

    /// Changes who is on a ring, and books the next income. The time that has run still counts.
    fn change_ring<T>(
        &mut self,
        id: UnitId,
        change: impl FnOnce(&mut Vec<(UnitId, usize)>) -> T,
    ) -> Option<T> {
        let unit = self.unit(id)?;
        let (ability, ring) = unit.ring()?;
        let mine = Caster { unit: id, ability: ability.kind().id };
        let alarm = Alarm::Ability(mine.ability);
        let run = self.alarm_left(id, alarm).map_or(Time::ZERO, |left| ring.interval - left);
        let (most, least_interval) = (places(ability), Time::from_secs(ability.numbers().data[1]));
        let (is_open, rules) = (!unit.has(Status::UNFINISHED), self.mining_rules);
        let State::Ring(ring) = &mut self.ability_mut(mine)?.state else { return None };
        let result = change(&mut ring.acolytes);
        let (most, count) = (most as u64, ring.acolytes.len().min(most) as u64);
        if count == 0 || !is_open {
            self.clear_alarm(id, alarm);
            return Some(result);
        }
        let micros = least_interval.as_micros();
        let stretched = if rules.proportional_income {
            micros.saturating_mul(most) / count
        } else {
            micros.saturating_mul(most / count)
        };
        ring.interval = Time::from_micros(stretched).max(STEP);
        let wait = ring.interval - run;
        self.wake_ability(mine, wait);
        Some(result)
    }
}

/// Walks to a Haunted Mine and takes a place on its ring, where it waits if that is still rising.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Haunt {
    ability: Rawcode,
    mine: UnitId,
}

impl Haunt {
    fn work(self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let id = task.unit;
        let range = sim.ability(Caster { unit: id, ability: self.ability })?.numbers().range;
        sim.check_ring(id, self.mine).ok()?;
        if sim.unit(self.mine)?.ring()?.1.acolytes.iter().any(|seat| seat.0 == id) {
            return Some(Next::Wait);
        }
        match sim.approach(task, Target::Unit(self.mine), range) {
            Progress::Arrived => sim.check_ring(id, self.mine).ok()?,
            Progress::Unreachable => return None,
            _ => return Some(Next::Step),
        }
        let (unit, center) = (sim.unit(id)?, sim.unit(self.mine)?.position());
        let (place, point) = sim.free_place(self.mine, unit.position())?;
        // Something may have been put on the place, and the acolyte must be able to walk off.
        let point = sim.grid.nearest_free(unit.body().ghost(), point, None);
        sim.change_ring(self.mine, |acolytes| acolytes.push((id, place)));
        sim.unit_mut(id)?.set_facing(point.angle_to(center));
        sim.set_effects(id, Source::Activity, &[]);
        sim.move_unit(id, point);
        Some(Next::Wait)
    }
}

impl Behave for Haunt {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        self.work(sim, task).unwrap_or_else(|| {
            self.cancel(sim, task.unit);
            Next::Done
        })
    }

    fn cancel(&self, sim: &mut Sim<'_>, unit: UnitId) {
        sim.change_ring(self.mine, |acolytes| acolytes.retain(|seat| seat.0 != unit));
    }
}
