//! Autocast: an ability that is switched on orders itself on a unit that it wants.
//!
//! It looks when something near it has changed (see the pulse) and when its unit falls idle. It sets
//! an alarm only while it has a target and lacks the mana or is cooling down.

use crate::data::AbilityLevel;
use crate::order::activity::Activity;
use crate::{
    Alarm, Caster, Order, OrderId, Refusal, Sim, Stat, Status, Target, Time, Unit, UnitId, Vital,
    World,
};

/// How often one that lacks mana looks again while its mana rises.
const MANA_WAIT: Time = Time::from_millis(500);

/// How an ability picks its own targets. Its order must accept them too.
#[derive(Debug)]
pub(crate) struct Autocast {
    /// How far it looks.
    pub(crate) reach: fn(&Unit, &AbilityLevel) -> f32,
    /// Whether it wants this unit, which may be dead.
    pub(crate) wants: fn(&World, Caster, UnitId, &Unit) -> bool,
    /// Whether it wants none but living enemies, so that with none near it need not look.
    pub(crate) is_for_foes: bool,
    /// Of those that its unit wants, it takes the one with the least of this.
    pub(crate) rank: fn(&World, &Unit, &AbilityLevel, &Unit) -> f32,
    /// Whether its order names that unit. If not, the unit is only the occasion for it.
    pub(crate) aims: bool,
    /// The mana that its unit must have more than, whatever the cost.
    pub(crate) reserve: fn(&AbilityLevel) -> Option<f32>,
}

impl Autocast {
    /// Looks as far as the unit notices enemies, or the spell reaches, and takes the nearest that
    /// it may.
    pub(crate) const PLAIN: Autocast = Autocast {
        reach: |unit, numbers| unit.stat(Stat::AcquireRange).max(numbers.range),
        wants: |_, _, _, _| true,
        rank: |_, unit, _, other| unit.position().distance_squared(other.position()),
        is_for_foes: false,
        aims: true,
        reserve: |_| None,
    };

    /// The same, for one that wants only living enemies.
    pub(crate) const ON_FOES: Autocast = Autocast { is_for_foes: true, ..Autocast::PLAIN };
}

impl Unit {
    /// Whether it is doing nothing that its owner would mind being put off.
    pub(crate) fn may_autocast(&self) -> bool {
        let casual = |order: Order| [OrderId::ATTACK, OrderId::HOLD_POSITION].contains(&order.id);
        self.is_alive()
            && !self.is_held()
            && !self.is_hidden()
            && !self.has(Status::SLEEPING | Status::LURKING | Status::UNFINISHED)
            && !matches!(self.activity(), Some(Activity::Casting(_)))
            && self.current_order().map_or(self.waiting_orders() == 0, casual)
    }
}

impl World {
    /// The order that the ability would give itself, or how long to wait for the means.
    pub(crate) fn autocast_order(&self, caster: Caster) -> Option<Result<Order, Time>> {
        let unit = self.unit(caster.unit).filter(|unit| unit.may_autocast())?;
        let ability = unit.ability(caster.ability)?;
        let (autocast, id) = (ability.kind().behaviour.autocast?, ability.kind().orders.cast()?);
        let (at, numbers) = (unit.position(), ability.numbers());
        let holding = unit.current_order().is_some_and(|it| it.id == OrderId::HOLD_POSITION);
        let reach = (autocast.reach)(unit, numbers);
        if autocast.is_for_foes && !self.has_enemy_near(unit, reach) {
            return None;
        }
        let near = self.units_touching(at, reach);
        let mut wanted: Vec<_> = near
            .filter(|&(id, other)| (autocast.wants)(self, caster, id, other))
            .filter(|(_, other)| !holding || unit.reaches(other, numbers.range))
            .map(|(id, other)| ((autocast.rank)(self, unit, numbers, other), id))
            .collect();
        wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        wanted.truncate(if autocast.aims { usize::MAX } else { 1 });
        let mana_rises = unit.vital(Vital::Mana, self.now) < unit.vital(Vital::Mana, Time::MAX);
        let is_low = (autocast.reserve)(numbers).is_some_and(|it| self.mana(caster.unit) <= it);
        let means = if is_low { Err(Refusal::Nomana) } else { Ok(()) };
        wanted.into_iter().find_map(|(_, target)| {
            let target = if autocast.aims { Target::Unit(target) } else { Target::None };
            match self.check_order(caster.unit, Order { id, target }).and(means) {
                Ok(()) => Some(Ok(Order { id, target })),
                Err(Refusal::Cooldown) if ability.ready_at > self.now => {
                    Some(Err(ability.ready_at - self.now))
                }
                Err(Refusal::Nomana) if mana_rises => Some(Err(MANA_WAIT)),
                Err(_) => None,
            }
        })
    }
}

impl Sim<'_> {
    pub(crate) fn autocast(&mut self, caster: Caster) {
        if !self.ability(caster).is_some_and(|ability| ability.autocast) {
            return;
        }
        match self.autocast_order(caster) {
            Some(Ok(order)) => self.interject(caster.unit, order),
            Some(Err(wait)) => self.set_alarm(caster.unit, Alarm::Autocast(caster.ability), wait),
            None => {}
        }
    }
}
