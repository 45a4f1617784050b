//! The one place where an order finds what carries it out.
//!
//! Checking is a pure read that yields a [`Plan`], so a refused order can have changed nothing.
//! The first to answer wins, in this order:
//!
//! 1. the target's abilities, as a Way Gate takes `smart`;
//! 2. the unit's own abilities, in the order that it has them, moving and attacking last;
//! 3. [`COMMANDS`], which need no ability;
//! 4. an unimplemented ability of the unit that takes the order, which is reported.
//!
//! Any other order is refused.

use crate::order::activity::{Activity, Stop, Unimplemented};
use crate::{Ability, Caster, Gap, Order, OrderId, Refusal, Sim, Status, Target, UnitId, World};

/// How an accepted order is carried out.
pub enum Plan {
    /// It replaces what the unit is doing.
    Begin(Activity),
    /// It acts at once, after its events, and leaves the unit's orders alone.
    Aside(Box<dyn FnOnce(&mut Sim<'_>)>),
}

impl Plan {
    /// See [`Plan::Begin`].
    pub fn begin(activity: impl Into<Activity>) -> Plan {
        Plan::Begin(activity.into())
    }

    /// See [`Plan::Aside`].
    pub fn aside(act: impl FnOnce(&mut Sim<'_>) + 'static) -> Plan {
        Plan::Aside(Box::new(act))
    }
}

/// What is said to an order: `None` for "not mine", or else a plan or a refusal.
pub type Answer = Option<Result<Plan, Refusal>>;

/// The orders that need no ability.
const COMMANDS: &[fn(&World, UnitId, Order) -> Answer] =
    &[Stop::command, learn_command, crate::economy::command, crate::item::command];

impl World {
    /// Whether the unit would accept the order now.
    pub fn check_order(&self, id: UnitId, order: Order) -> Result<(), Refusal> {
        self.plan(id, order).map(drop)
    }

    pub(crate) fn plan(&self, id: UnitId, order: Order) -> Result<Plan, Refusal> {
        let unit = self.living(id).ok_or(Refusal::Dead)?;
        // A worker in a plain mine keeps its order for when it comes out.
        if unit.has(Status::INSIDE) && unit.mine_entered().is_none() {
            return Err(Refusal::Inside);
        }
        if order.target != Target::None && self.target_position(order.target).is_none() {
            return Err(Refusal::NoTarget);
        }
        if order.id == OrderId::RALLIED {
            return self.plan(id, Order { id: OrderId::SMART, ..order });
        }
        let order = self.past_covered_mine(order);
        let is_usable = |it: &&Ability| !it.is_borrowed() && self.is_usable(unit, it);
        // Asking is a pure read and most have no answer, so it comes before the dearer question.
        let answer = |it| self.ask_ability(id, it, order).filter(|_| is_usable(&it));
        // Maps try types by the thousand, and of all abilities only Build takes one.
        let is_other_type = order.is_product() && !unit.kind().builds.contains(&order.product());
        debug_assert!(!is_other_type || unit.abilities.iter().find_map(answer).is_none());
        let abilities = if is_other_type { &[][..] } else { &unit.abilities };
        (self.ask_target(id, order))
            .or_else(|| abilities.iter().find_map(answer))
            .or_else(|| COMMANDS.iter().find_map(|command| command(self, id, order)))
            .or_else(|| {
                let is_busy = unit.has(Status::UNFINISHED | Status::UPGRADING);
                is_busy.then_some(Err(Refusal::Underconstruction))
            })
            .or_else(|| {
                let owner = unit
                    .abilities
                    .with_gaps()
                    .iter()
                    .filter(|it| it.kind().lacks(order.id))
                    .find(is_usable)?;
                Some(Ok(Plan::begin(Unimplemented(Gap::Ability(owner.kind().code)))))
            })
            .unwrap_or(Err(Refusal::Unable))
    }

    fn ask_target(&self, visitor: UnitId, order: Order) -> Answer {
        let Target::Unit(target) = order.target else { return None };
        self.unit(target)?.abilities.iter().find_map(|ability| {
            let host = Caster { unit: target, ability: ability.kind().id };
            (ability.kind().behaviour.visit)(self, host, visitor, order)
        })
    }

    fn ask_ability(&self, unit: UnitId, ability: &Ability, order: Order) -> Answer {
        let kind = ability.kind();
        let caster = Caster { unit, ability: kind.id };
        match kind.orders.autocast_switch(order.id) {
            Some(on) if order.target == Target::None => {
                Some(Ok(Plan::aside(move |sim| sim.set_autocast(caster, on))))
            }
            _ => (kind.behaviour.order)(self, caster, order),
        }
    }
}

/// A skill's rawcode, given as an order, learns it.
fn learn_command(world: &World, id: UnitId, order: Order) -> Answer {
    let skill = order.product();
    let learns = order.target == Target::None
        && world.unit(id)?.hero().is_some()
        && world.can_learn(id, skill);
    learns.then(|| Ok(Plan::aside(move |sim| sim.learn_skill(id, skill))))
}
