//! Activities: what a unit is doing, as small steps that can be cancelled and saved.
//!
//! To add one, write a module with a state struct that implements [`Behave`], and add a line to
//! the list below. Keep the state small: each step works on a copy, which is stored back only if
//! the activity is still the unit's own, since any event may have replaced it.

mod attack;
mod drink;
mod enter_gate;
mod hide;
mod stop;
mod transport;
mod travel;
mod unimplemented;

use serde::{Deserialize, Serialize};

pub use attack::{Attack, AttackMove, Guard};
pub use drink::Drink;
pub use enter_gate::EnterGate;
pub use hide::Hide;
pub use stop::Stop;
pub use transport::{Board, Fetch, Unload};
pub use travel::{Follow, Hold, Move, Patrol};
pub use unimplemented::Unimplemented;

pub use crate::abilities::AcolyteGather;
pub use crate::abilities::CallToArms;
pub use crate::abilities::WispGather;
pub use crate::economy::harvest::{HarvestGold, HarvestLumber, ReturnResources};
pub use crate::economy::{Build, Repair};
pub use crate::item::{HandOver, PickUp};
pub use crate::spell::Casting;
use crate::{Sim, Time, UnitId};

/// The interval at which busy units act.
pub const STEP: Time = Time::from_millis(30);

/// How long from `now` until the next multiple of [`STEP`]. Busy units all step at those moments,
/// so a battle of any size makes no more instants than a duel.
pub(crate) fn until_step(now: Time) -> Time {
    Time::from_micros(STEP.as_micros() - now.as_micros() % STEP.as_micros())
}

/// One run of an activity on a unit. It goes stale when the activity ends, for whatever reason:
/// check [`World::is_current`](crate::World::is_current) after anything that can fire an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The unit.
    pub unit: UnitId,
    pub(crate) serial: u32,
}

/// When an activity wants its next step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// At the next multiple of [`STEP`].
    Step,
    /// When the walk that it has just asked for is no longer under way, when the unit or its target
    /// has changed, or else at the first step from this time on. The unit walks on meanwhile.
    Walk(Time),
    /// After exactly this long.
    After(Time),
    /// When something calls [`World::nudge`](crate::World::nudge).
    Wait,
    /// Never: the unit goes on to its next order.
    Done,
}

/// The life of an activity.
pub trait Behave: Clone {
    /// Runs inside the order, after its events. Those may have changed anything since the order
    /// was checked.
    fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        self.step(sim, task)
    }

    /// Runs when the last [`Next`] asked for.
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next;

    /// Runs if a started activity ends other than by [`Next::Done`]: a new order, a pause, death
    /// or removal. It sees the state that was last stored, so a step that changes what must be
    /// undone calls [`World::store_activity`](crate::World::store_activity) before it fires events.
    fn cancel(&self, _sim: &mut Sim<'_>, _unit: UnitId) {}

    /// Whether even an order that acts at once, and would leave others alone, ends this one.
    fn yields_to_any_order(&self) -> bool {
        false
    }

    /// Whether a new order waits behind this activity instead of ending it.
    fn makes_orders_wait(&self) -> bool {
        false
    }
}

macro_rules! activities {
    ($($name:ident),* $(,)?) => {
        /// Any activity.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Activity {
            $(#[doc = concat!("See [`", stringify!($name), "`].")] $name($name),)*
        }

        $(impl From<$name> for Activity {
            fn from(state: $name) -> Activity {
                Activity::$name(state)
            }
        })*

        impl Behave for Activity {
            fn start(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
                match self { $(Activity::$name(state) => state.start(sim, task),)* }
            }

            fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
                match self { $(Activity::$name(state) => state.step(sim, task),)* }
            }

            fn cancel(&self, sim: &mut Sim<'_>, unit: UnitId) {
                match self { $(Activity::$name(state) => state.cancel(sim, unit),)* }
            }

            fn makes_orders_wait(&self) -> bool {
                match self { $(Activity::$name(state) => state.makes_orders_wait(),)* }
            }

            fn yields_to_any_order(&self) -> bool {
                match self { $(Activity::$name(state) => state.yields_to_any_order(),)* }
            }
        }
    };
}

activities! {
    Attack,
    AttackMove,
    Board,
    Build,
    Casting,
    HarvestLumber,
    ReturnResources,
    HarvestGold,
    Drink,
    EnterGate,
    Fetch,
    Follow,
    HandOver,
    AcolyteGather,
    Hide,
    Guard,
    Hold,
    Move,
    CallToArms,
    Patrol,
    PickUp,
    WispGather,
    Repair,
    Stop,
    Unimplemented,
    Unload,
}
