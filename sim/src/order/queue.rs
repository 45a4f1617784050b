//! Carrying orders out: the current activity, the orders waiting behind it, and pauses.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Plan;
use crate::geometry::Point;
use crate::order::activity::{Activity, Behave, Next, Patrol, Task, until_step};
use crate::pathing::Stance;
use crate::{
    Alarm, Effect, Notice, Order, OrderId, Refusal, Sim, Source, Status, Target, Time, Unit,
    UnitEvent, UnitId, World,
};

/// Far more than a player can queue; it only stops a runaway script.
const LONGEST_QUEUE: usize = 1024;
/// How many orders in a row may end at once, or be given by the events of one cancellation,
/// before the unit stops listening. Handlers can otherwise keep either going for ever.
const PATIENCE: usize = 64;
/// How long after a pause or a stun the old order comes back (MirrorImaged).
const RESUME_DELAY: Time = Time::from_millis(10);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Orders {
    current: Option<Current>,
    waiting: VecDeque<Order>,
    /// Counts the activities begun, to tell a stale [`Task`].
    serial: u32,
    /// The patrol that a waiting order carries on. That order alone has only one of its points.
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<(Order, Patrol)>,
    /// Whether the order of a pause or a stun is still its current one, which outlasts the cause
    /// by [`RESUME_DELAY`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stunned: bool,
    /// Whether its abilities are yet to hear that a pause has ended. A new order cancels that.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    owes_unpause: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Current {
    /// Absent when the unit acts of its own accord.
    order: Option<Order>,
    activity: Activity,
    started: bool,
    /// Whether an order that would have ended it is waiting for it instead.
    #[serde(default)]
    overruled: bool,
}

impl Unit {
    /// The order that it is carrying out. What it does of its own accord is no order.
    pub fn current_order(&self) -> Option<Order> {
        self.orders.current.as_ref()?.order
    }

    /// The order that scripts read, which under a pause or a stun is [`OrderId::STUNNED`].
    pub fn reported_order(&self) -> Option<OrderId> {
        let is_stunned = self.is_alive() && (self.is_held() || self.orders.stunned);
        if is_stunned { Some(OrderId::STUNNED) } else { Some(self.current_order()?.id) }
    }

    /// What it is doing.
    pub fn activity(&self) -> Option<&Activity> {
        self.orders.current.as_ref().map(|current| &current.activity)
    }

    /// How many orders wait behind the current one.
    pub fn waiting_orders(&self) -> usize {
        self.orders.waiting.len()
    }

    /// The first of them.
    pub(crate) fn next_order(&self) -> Option<Order> {
        self.orders.waiting.front().copied()
    }

    /// Forgets the orders that wait behind the current one.
    pub fn clear_waiting_orders(&mut self) {
        self.orders.waiting.clear();
    }

    /// Whether it has nothing to do.
    pub fn is_idle(&self) -> bool {
        self.orders.current.is_none() && self.orders.waiting.is_empty()
    }

    fn is_overruled(&self) -> bool {
        self.orders.current.as_ref().is_some_and(|current| current.overruled)
    }

    /// Puts what is left of the current order at the head of the queue.
    fn put_off_order(&mut self) {
        let Some(Current { order: Some(order), activity, .. }) = &self.orders.current else {
            return;
        };
        let rest = match activity {
            Activity::Patrol(patrol) => {
                self.orders.round = Some((*order, patrol.clone()));
                Some(*order)
            }
            // Its plot is taken now, so a build order cannot be given again.
            Activity::Build(build) if build.site.is_some() => None,
            Activity::Repair(repair) if self.kind().builds.contains(&order.product()) => {
                repair.order(self)
            }
            _ => Some(*order),
        };
        if let Some(rest) = rest {
            self.orders.waiting.push_front(rest);
        }
    }

    /// Who cast the spell that stuns it, if a spell does.
    fn stunner(&self) -> Option<UnitId> {
        let stuns = |effect| matches!(effect, Effect::Status(it) if it.contains(Status::STUNNED));
        let buff = self.buffs().iter().find(|it| self.effects_of(Source::Buff(it.id)).any(stuns));
        Some(buff?.origin?.caster.unit)
    }

    /// The run of its present activity, if it is the unit with this id.
    pub(crate) fn task(&self, id: UnitId) -> Task {
        Task { unit: id, serial: self.orders.serial }
    }

    fn can_act(&self) -> bool {
        self.is_alive() && !self.is_held()
    }
}

impl World {
    /// Whether the task's activity is still the one that its unit is doing.
    pub fn is_current(&self, task: Task) -> bool {
        let orders = self.unit(task.unit).map(|unit| &unit.orders);
        orders.is_some_and(|orders| orders.serial == task.serial && orders.current.is_some())
    }

    /// Stores an activity's state in the middle of a step, if the task is still current. It may be
    /// another activity, which then carries on under the same order.
    pub fn store_activity(&mut self, task: Task, activity: impl Into<Activity>) {
        if let Some(current) = self.current_mut(task) {
            current.activity = activity.into();
        }
    }

    /// Whether the task only goes on because it makes a newer order wait.
    pub(crate) fn is_overruled(&self, task: Task) -> bool {
        self.is_current(task) && self.unit(task.unit).is_some_and(Unit::is_overruled)
    }

    /// Has the engine give an order as soon as the task is done, ahead of those that were queued.
    pub fn follow_with(&mut self, task: Task, order: Order) {
        if self.is_current(task)
            && let Some(unit) = self.unit_mut(task.unit).filter(|unit| !unit.is_overruled())
        {
            unit.orders.waiting.push_front(order);
        }
    }

    /// Has a waiting order carry on the task's patrol.
    pub(crate) fn pass_round_on(&mut self, task: Task, to: Order, patrol: Patrol) {
        if self.is_current(task)
            && let Some(unit) = self.unit_mut(task.unit)
        {
            unit.orders.round = Some((to, patrol));
        }
    }

    /// Makes a unit's activity take its next step in this instant, whatever it was waiting for.
    pub fn nudge(&mut self, id: UnitId) {
        if self.unit(id).is_some_and(|unit| unit.orders.current.is_some()) {
            self.set_alarm(id, Alarm::Activity, Time::ZERO);
        }
    }

    fn current_mut(&mut self, task: Task) -> Option<&mut Current> {
        let orders = &mut self.unit_mut(task.unit)?.orders;
        orders.current.as_mut().filter(|_| orders.serial == task.serial)
    }
}

impl Sim<'_> {
    /// Gives an order. An accepted one is current at once, and its events fire inside the call; a
    /// refused one leaves the unit alone. A paused or stunned unit keeps it until it is released.
    pub fn issue(&mut self, id: UnitId, order: Order) -> Result<(), Refusal> {
        let plan = self.plan(id, order)?;
        if let (Plan::Begin(_), Some(unit)) = (&plan, self.unit_mut(id)) {
            unit.orders.waiting.clear();
            unit.orders.round = None;
            unit.orders.owes_unpause = false;
            if unit.is_held() || unit.activity().is_some_and(Behave::makes_orders_wait) {
                unit.orders.waiting.push_back(order);
                unit.orders.current.iter_mut().for_each(|current| current.overruled = true);
                return Ok(());
            }
        }
        self.carry_out(id, order, plan);
        self.take_next_order(id);
        Ok(())
    }

    /// Gives an order to follow those that the unit already has, as with Shift. It is checked now
    /// and again when its turn comes, which is when its events fire.
    pub fn enqueue(&mut self, id: UnitId, order: Order) -> Result<(), Refusal> {
        self.check_order(id, order)?;
        let unit = self.unit_mut(id).ok_or(Refusal::Dead)?;
        if unit.current_order().is_none() && unit.orders.waiting.is_empty() {
            return self.issue(id, order);
        }
        if unit.orders.waiting.len() >= LONGEST_QUEUE {
            return Err(Refusal::QueueFull);
        }
        unit.orders.waiting.push_back(order);
        // One that holds its position sleeps, and must wake to make way.
        if matches!(unit.activity(), Some(Activity::Hold(_))) {
            self.nudge(id);
        }
        Ok(())
    }

    /// Gives an order ahead of the current one, which is given again afterward. A creep keeps its
    /// post.
    pub fn interject(&mut self, id: UnitId, order: Order) {
        let Ok(plan) = self.plan(id, order) else { return };
        let free = |unit: &&mut Unit| unit.can_act() && unit.mine_entered().is_none();
        let Some(unit) = self.unit_mut(id).filter(free) else { return };
        if let Plan::Begin(_) = plan {
            unit.put_off_order();
        }
        let (post, serial) = (unit.combat.post, unit.orders.serial.wrapping_add(1));
        self.carry_out(id, order, plan);
        // Unless a handler has given it another order.
        if let Some(unit) = self.unit_mut(id).filter(|unit| unit.orders.serial == serial) {
            unit.combat.post = post;
        }
        self.take_next_order(id);
    }

    /// Sets a unit doing something of its own accord, such as fighting back. No event fires, and
    /// its current order reads as none.
    pub fn begin_unordered(&mut self, id: UnitId, activity: impl Into<Activity>) {
        if self.unit(id).is_some_and(Unit::can_act) {
            self.begin(id, None, activity.into());
            self.take_next_order(id);
        }
    }

    /// Ends what a unit is doing and forgets its waiting orders, with no order event.
    pub fn drop_orders(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            unit.orders.waiting.clear();
            self.cancel_activity(id);
            self.alert_unit(id);
        }
    }

    /// Ends what a unit is doing, with no order event, and starts its next order.
    pub fn skip_order(&mut self, id: UnitId) {
        self.cancel_activity(id);
        self.take_next_order(id);
    }

    /// Fires the events of an order that the engine gives, and does nothing else.
    pub fn announce_order(&mut self, id: UnitId, order: Order) {
        // A spell is reported when it takes effect.
        self.report_approximate(id, |it| {
            !it.kind().behaviour.casts && it.kind().orders.uses(order.id)
        });
        self.fire_unit(id, UnitEvent::Ordered(order));
    }

    fn carry_out(&mut self, id: UnitId, order: Order, plan: Plan) {
        match plan {
            Plan::Begin(activity) => self.begin(id, Some(order), activity),
            Plan::Aside(act) => {
                if self.unit(id).and_then(Unit::activity).is_some_and(Behave::yields_to_any_order) {
                    self.cancel_activity(id);
                }
                self.announce_order(id, order);
                if self.living(id).is_some() {
                    act(self);
                }
            }
        }
    }

    fn begin(&mut self, id: UnitId, order: Option<Order>, activity: Activity) {
        self.cancel_activity(id);
        self.wake_up(id);
        let now = self.now;
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive()) else { return };
        if unit.is_held() {
            return unit.orders.waiting.extend(order);
        }
        let round = unit.orders.round.take_if(|(put_off, _)| Some(*put_off) == order);
        let activity = round.map_or(activity, |(_, patrol)| patrol.into());
        unit.orders.stunned = false;
        unit.combat.begin_activity(now, order.is_some());
        unit.orders.serial = unit.orders.serial.wrapping_add(1);
        unit.orders.current = Some(Current { order, activity, started: false, overruled: false });
        let task = unit.task(id);
        if let Some(Activity::Build(_)) = unit.activity() {
            self.recount(id);
        }
        self.notify_all(id, Notice::Busy);
        if let Some(order) = order {
            self.announce_order(id, order);
        }
        self.run(task);
    }

    pub(crate) fn step_activity(&mut self, id: UnitId) {
        if let Some(unit) = self.unit(id) {
            self.run(unit.task(id));
            if self.unit(id).is_some_and(|unit| unit.orders.current.is_none()) {
                self.take_next_order(id);
            }
        }
    }

    /// Starts or steps an activity, and books what it asks for.
    fn run(&mut self, task: Task) {
        if let Some(unit) = self.unit_mut(task.unit).filter(|it| it.orders.serial == task.serial) {
            unit.stop_walking_on();
        }
        let Some(current) = self.current_mut(task) else { return };
        let started = std::mem::replace(&mut current.started, true);
        let mut activity = current.activity.clone();
        let next = if started { activity.step(self, task) } else { activity.start(self, task) };
        let Some(current) = self.current_mut(task) else { return };
        if std::mem::discriminant(&current.activity) == std::mem::discriminant(&activity) {
            current.activity = activity;
        }
        let step = until_step(self.now);
        match next {
            Next::Step => self.set_alarm(task.unit, Alarm::Activity, step),
            Next::After(wait) => self.set_alarm(task.unit, Alarm::Activity, wait),
            Next::Walk(until) => self.walk_on(task.unit, until),
            Next::Wait => {}
            Next::Done => {
                self.take_activity(task.unit);
                self.set_effects(task.unit, Source::Activity, &[]);
            }
        }
    }

    fn take_activity(&mut self, id: UnitId) -> Option<Current> {
        let unit = self.unit_mut(id)?;
        let current = unit.orders.current.take()?;
        unit.combat.fight = None;
        unit.stop_walking_on();
        self.clear_alarm(id, Alarm::Activity);
        self.set_stance(id, Stance::Standing);
        Some(current)
    }

    /// Leaves the unit with no activity, even if the events of cancelling give it a new one.
    fn cancel_activity(&mut self, id: UnitId) {
        for _ in 0..PATIENCE {
            let Some(current) = self.take_activity(id) else { return };
            self.set_effects(id, Source::Activity, &[]);
            if current.started {
                current.activity.cancel(self, id);
            }
        }
        self.take_activity(id);
    }

    /// Starts waiting orders until one lasts. Those that no longer hold are dropped.
    fn take_next_order(&mut self, id: UnitId) {
        for _ in 0..PATIENCE {
            let free = |unit: &&mut Unit| unit.can_act() && unit.orders.current.is_none();
            let Some(unit) = self.unit_mut(id).filter(free) else { return };
            let Some(order) = unit.orders.waiting.pop_front() else {
                return self.notify_all(id, Notice::Idle);
            };
            if let Ok(plan) = self.plan(id, order) {
                self.carry_out(id, order, plan);
            }
        }
        let step = until_step(self.now);
        self.set_alarm(id, Alarm::Resume, step);
    }

    /// Follows a change of status, from `before`, that may begin or end a pause or a stun.
    pub(crate) fn sync_orders(&mut self, id: UnitId, before: Status, after: Status) {
        match [before, after].map(|status| status.intersects(Status::HELD)) {
            [false, true] => self.hold_orders(id),
            [true, false] if self.living(id).is_some() => {
                self.set_alarm(id, Alarm::Resume, RESUME_DELAY);
            }
            _ => {}
        }
        if (after - before).contains(Status::PAUSED)
            && let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive())
        {
            unit.orders.owes_unpause = true;
            self.notify_all(id, Notice::Held);
        }
    }

    /// A pause or a stun has begun: the current order goes back to the head of the queue. A spell's
    /// stun is an order aimed at its caster, and any other is aimed at the origin (MirrorImaged).
    fn hold_orders(&mut self, id: UnitId) {
        let Some(unit) = self.unit_mut(id).filter(|unit| unit.is_alive()) else { return };
        if !unit.is_overruled() {
            unit.put_off_order();
        }
        let was_stunned = std::mem::replace(&mut unit.orders.stunned, true);
        let stunner = unit.stunner();
        let stunner = stunner.filter(|&caster| self.unit(caster).is_some());
        let target = stunner.map_or(Target::Point(Point::ZERO), Target::Unit);
        self.cancel_activity(id);
        if !was_stunned {
            self.announce_order(id, Order { id: OrderId::STUNNED, target });
        }
    }

    /// Death ends the order of a pause or a stun.
    pub(crate) fn forget_hold(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id) {
            (unit.orders.stunned, unit.orders.owes_unpause) = (false, false);
        }
    }

    pub(crate) fn resume_orders(&mut self, id: UnitId) {
        if let Some(unit) = self.unit_mut(id).filter(|unit| unit.can_act()) {
            unit.orders.stunned = false;
            if std::mem::take(&mut unit.orders.owes_unpause) {
                self.notify_all(id, Notice::Unpaused);
            }
        }
        self.take_next_order(id);
        self.settle_sleeper(id);
    }
}
