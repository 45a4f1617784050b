//! How creeps and the units of computer players cast their spells and use their items, with or
//! without an AI script.
//!
//! `rules` says, for each base code, when to use it and on what. A unit that has such a spell is
//! *prompted* when it takes on an enemy, swings, is hit, or a friend near it is hit. It then looks at
//! the `scene` twice a second until the fight is over, and gives itself the first order that a rule
//! finds a `choice` for. The few spells that need no fight also prompt it when something stirs in
//! their range. Any other unit, and any unit at rest, has no alarm and costs nothing.

mod choice;
mod rules;
mod scene;

pub(crate) use rules::{Rules, Tactic};

use self::choice::Means;
use self::scene::Scene;
use crate::order::activity::Activity;
use crate::{
    Alarm, Controller, Neutral, Order, OrderId, PlayerId, Sim, Status, Time, Unit, UnitId, World,
};

/// How often a unit in a fight looks. All look in the same instants.
const PERIOD: Time = Time::from_millis(480);
/// How long a unit has to get to its target and cast, and so how long it is before its next spell.
const BREATHER: Time = Time::from_millis(1440);
/// How far a caster takes notice of friends and enemies, whatever the range of its spells.
pub(crate) const NOTICE_RANGE: f32 = 1000.0;

impl Unit {
    /// Whether what it is doing can be put off for a spell, and taken up again.
    fn is_at_liberty(&self) -> bool {
        use Activity::{Attack, AttackMove, Follow, Guard, Hold, Move, Patrol};
        match self.activity() {
            None => self.is_idle(),
            Some(Guard(guard)) => !guard.returning,
            Some(Move(_)) => self.current_order().is_none(),
            Some(Attack(_) | AttackMove(_) | Follow(_) | Hold(_) | Patrol(_)) => true,
            Some(_) => false,
        }
    }
}

impl World {
    /// Whether a player's units cast of their own accord.
    pub(crate) fn has_tactics(&self, player: PlayerId) -> bool {
        self.player(player).controller == Controller::Computer
            || player == self.neutral(Neutral::Hostile)
    }

    fn tactician(&self, id: UnitId) -> Option<&Unit> {
        self.living(id).filter(|unit| {
            self.has_tactics(unit.owner())
                && !unit.abilities.rules().is_empty()
                && !unit.is_being_removed()
                && !unit.has(Status::ILLUSION | Status::LOCUST)
        })
    }

    /// Whether a unit casts of its own accord, and is not yet about to look for a spell to cast.
    pub(crate) fn is_unprompted(&self, id: UnitId) -> bool {
        self.tactician(id).is_some() && self.alarm_left(id, Alarm::Tactics).is_none()
    }

    /// Has such a unit look soon.
    pub(crate) fn prompt(&mut self, id: UnitId) {
        if self.is_unprompted(id) {
            self.book_tactics(id, PERIOD);
        }
    }

    /// Books the last instant of looking that is within `span`.
    fn book_tactics(&mut self, id: UnitId, span: Time) {
        let past = Time::from_micros(self.now.as_micros() % PERIOD.as_micros());
        self.set_alarm(id, Alarm::Tactics, span - past);
    }
}

impl<'a> Scene<'a> {
    /// The abilities that the unit can be ordered to use, and those of its items.
    fn means(&self) -> impl Iterator<Item = Means<'a>> + use<'a> {
        let (world, unit) = (self.world, self.unit);
        let own = unit.abilities().iter().filter(|ability| !ability.is_borrowed());
        let carried = unit.items().filter_map(move |(slot, item)| {
            let ability = unit.ability(world.item(item)?.kind().command?)?;
            let order = OrderId::use_slot(slot).filter(|_| ability.kind().behaviour.casts)?;
            Some(Means { ability, order: Some(order) })
        });
        own.map(Means::own).chain(carried)
    }

    fn decide(&self) -> Option<Order> {
        if self.unit.is_hidden() || self.unit.has(Status::SLEEPING | Status::LURKING) {
            return None;
        }
        self.unit.abilities.rules().iter().find_map(|(which, rule)| {
            let mut means = self.means().filter(|it| it.ability.kind().rules.contains(which));
            means.find_map(|means| self.apply(rule, means))
        })
    }
}

impl Sim<'_> {
    /// A prompted unit casts what there is occasion for, and goes on looking while there may be more.
    pub(crate) fn consider_tactics(&mut self, id: UnitId) {
        let Some(unit) = self.tactician(id) else { return };
        if let Some(&Activity::Casting(casting)) = unit.activity() {
            // A corpse will wait, but one who runs would lead the caster across the map.
            let is_corpse = casting.cast.target_unit().is_some_and(|it| self.living(it).is_none());
            if unit.combat.casts_by_choice && casting.is_approaching() && !is_corpse {
                self.book_tactics(id, BREATHER);
                return self.skip_order(id);
            }
            return self.book_tactics(id, PERIOD);
        }
        let scene = Scene::new(self, id, unit);
        let (order, goes_on) = (scene.decide(), scene.is_unsettled());
        if order.is_some() || goes_on {
            self.book_tactics(id, PERIOD);
        }
        let Some(order) = order else { return };
        self.interject(id, order);
        if let Some(unit) = self.unit_mut(id).filter(|it| it.current_order() == Some(order)) {
            unit.combat.casts_by_choice = true;
            self.book_tactics(id, BREATHER);
        }
    }
}
