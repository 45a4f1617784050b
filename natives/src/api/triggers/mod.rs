//! Triggers: their conditions and actions, running them, and waiting in them.
//!
//! Where jassdoc and MirrorImaged disagree, this follows MirrorImaged, which measured the later
//! patch.

mod boolexprs;
mod event_responses;
mod runs;
mod unit_in_range;
mod variable_events;
pub(crate) mod world_events;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, Time};

pub(crate) use self::boolexprs::{BoolExpr, Conditions, DestroyedOperators, Operator};
pub(crate) use self::runs::Run;
use crate::binding::{Code, Constant, Table};
use crate::diagnostics::Reached;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Str};
use crate::runtime::events::{Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::threads::Sequel;

pub(super) static ALL: Table = Table::Folder(&[
    NATIVES,
    boolexprs::NATIVES,
    event_responses::NATIVES,
    runs::NATIVES,
    unit_in_range::NATIVES,
    variable_events::NATIVES,
    world_events::NATIVES,
]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Trigger {
    pub(crate) events: Vec<Handle<Registration>>,
    pub(crate) conditions: Vec<(Handle<TriggerCondition>, Handle<BoolExpr>)>,
    pub(crate) actions: Vec<(Handle<TriggerAction>, Code)>,
    pub(crate) disabled: bool,
    waits_on_sleeps: bool,
    pub(crate) evaluations: i32,
    pub(crate) executions: i32,
    /// A run that was interrupted in a wait counts as running until that would have ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    lingers_until: Option<Time>,
}

/// A receipt, with which a condition is removed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TriggerCondition;

/// A receipt, with which an action is removed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TriggerAction;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn CreateTrigger(&mut self) -> Handle<Trigger> {
        self.create(Trigger::default())
    }

    #[simulated]
    fn DestroyTrigger(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        self.TriggerClearConditions(trigger);
        self.TriggerClearActions(trigger);
        for event in self.state.handles.destroy(trigger)?.events {
            self.unregister(event);
        }
        Some(())
    }

    #[simulated]
    fn ResetTrigger(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        self.get_mut(trigger).map(|trigger| (trigger.evaluations, trigger.executions) = (0, 0))
    }

    #[simulated]
    fn EnableTrigger(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        self.get_mut(trigger).map(|trigger| trigger.disabled = false)
    }

    #[simulated]
    fn DisableTrigger(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        self.get_mut(trigger).map(|trigger| trigger.disabled = true)
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsTriggerEnabled(&self, trigger: Handle<Trigger>) -> Option<bool> {
        Some(!self.get(trigger)?.disabled)
    }

    /// The flag reads back, and changes nothing.
    #[simulated]
    fn TriggerWaitOnSleeps(&mut self, trigger: Handle<Trigger>, flag: bool) -> Option<()> {
        self.get_mut(trigger).map(|trigger| trigger.waits_on_sleeps = flag)
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsTriggerWaitOnSleeps(&self, trigger: Handle<Trigger>) -> Option<bool> {
        Some(self.get(trigger)?.waits_on_sleeps)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggerEvalCount(&self, trigger: Handle<Trigger>) -> Option<i32> {
        Some(self.get(trigger)?.evaluations)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggerExecCount(&self, trigger: Handle<Trigger>) -> Option<i32> {
        Some(self.get(trigger)?.executions)
    }

    #[simulated]
    fn TriggerAddCondition(
        &mut self,
        trigger: Handle<Trigger>,
        condition: Handle<BoolExpr>,
    ) -> Option<Handle<TriggerCondition>> {
        self.get(trigger)?;
        let receipt = self.create(TriggerCondition);
        self.state.handles.retain(condition);
        self.get_mut(trigger)?.conditions.push((receipt, condition));
        Some(receipt)
    }

    #[simulated]
    fn TriggerRemoveCondition(
        &mut self,
        trigger: Handle<Trigger>,
        receipt: Handle<TriggerCondition>,
    ) -> Option<()> {
        let conditions = &mut self.get_mut(trigger)?.conditions;
        let (_, condition) = conditions.remove(conditions.iter().position(|c| c.0 == receipt)?);
        self.state.handles.release(condition);
        self.state.handles.destroy(receipt).map(drop)
    }

    #[simulated]
    fn TriggerClearConditions(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        for (receipt, condition) in std::mem::take(&mut self.get_mut(trigger)?.conditions) {
            self.state.handles.release(condition);
            self.state.handles.destroy(receipt);
        }
        Some(())
    }

    #[simulated]
    fn TriggerAddAction(
        &mut self,
        trigger: Handle<Trigger>,
        action: Code,
    ) -> Option<Handle<TriggerAction>> {
        self.get(trigger)?;
        let receipt = self.create(TriggerAction);
        self.get_mut(trigger)?.actions.push((receipt, action));
        Some(receipt)
    }

    #[simulated]
    fn TriggerRemoveAction(
        &mut self,
        trigger: Handle<Trigger>,
        receipt: Handle<TriggerAction>,
    ) -> Option<()> {
        let actions = &mut self.get_mut(trigger)?.actions;
        let place = actions.iter().position(|action| action.0 == receipt)?;
        let (_, action) = actions.remove(place);
        let followers = actions[place..].iter().filter(|later| later.1 == action).count();
        self.note_removal(trigger, action, followers);
        self.state.handles.destroy(receipt).map(drop)
    }

    #[simulated]
    fn TriggerClearActions(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        for (receipt, _) in std::mem::take(&mut self.get_mut(trigger)?.actions) {
            self.state.handles.destroy(receipt);
        }
        Some(())
    }

    #[simulated]
    #[desync(Quiet)]
    fn TriggerEvaluate(&mut self, trigger: Handle<Trigger>) -> Option<bool> {
        self.with(|c| &mut c.trigger, trigger, |cx| cx.evaluate(trigger))
    }

    #[simulated]
    #[also(TriggerExecuteWait)]
    #[desync(Quiet)]
    fn TriggerExecute(&mut self, trigger: Handle<Trigger>) -> Option<()> {
        increment(&mut self.get_mut(trigger)?.evaluations);
        self.with(|c| &mut c.trigger, trigger, |cx| cx.execute(trigger, Reached::ByScript))
    }

    /// An unknown name does nothing, where old patches crash.
    #[simulated]
    #[desync(Quiet)]
    fn ExecuteFunc(&mut self, name: Str) -> Option<()> {
        let function = self.routine_named(self.text(name))?;
        self.run_routine(function, true, || Sequel::Nothing);
        Some(())
    }

    #[simulated]
    fn TriggerSleepAction(&mut self, timeout: f32) -> Result<(), Interrupt> {
        self.sleep(Time::from_secs(timeout))
    }

    /// With one machine there is nothing to send.
    #[simulated]
    #[desync(Quiet)]
    fn TriggerSyncStart(&self) {}

    #[approximate("takes as long as the shortest wait, whatever is being sent")]
    fn TriggerSyncReady(&mut self) -> Result<(), Interrupt> {
        self.sleep(Time::ZERO)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggeringTrigger(&self) -> Handle<Trigger> {
        self.context.trigger
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggerEventId(&self) -> Constant {
        self.event_for_script(self.context.event.id)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetTriggerPlayer(&self) -> Option<PlayerId> {
        self.context.event.player
    }

    #[simulated]
    fn TriggerRegisterGameEvent(
        &mut self,
        trigger: Handle<Trigger>,
        event: Constant,
    ) -> Option<Handle<Registration>> {
        self.register(trigger, (Subject::Game, event.0), Test::Always, Handle::NULL)
    }

    #[simulated]
    fn TriggerRegisterPlayerEvent(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        event: Constant,
    ) -> Option<Handle<Registration>> {
        let subject = Subject::Entity(player.into());
        self.register(trigger, (subject, self.event_from_script(event)), Test::Always, Handle::NULL)
    }

    /// Runs a trigger for an event. That counts as an evaluation even while it is disabled.
    pub(crate) fn respond(&mut self, handle: Handle<Trigger>) -> Option<()> {
        let trigger = self.get_mut(handle)?;
        increment(&mut trigger.evaluations);
        if trigger.disabled {
            self.trace_trigger(handle, Reached::Disabled);
            return None;
        }
        self.evaluate(handle)?.then(|| self.execute(handle, Reached::ByEvent))?
    }

    /// Runs every condition, even after one has failed.
    #[inline]
    fn evaluate(&mut self, trigger: Handle<Trigger>) -> Option<bool> {
        Some(match self.get(trigger)?.conditions[..] {
            [(_, only)] => self.lets_run(trigger, only),
            ref all => {
                let all: Vec<_> = all.iter().map(|&(_, condition)| condition).collect();
                all.into_iter().fold(true, |passed, it| self.lets_run(trigger, it) & passed)
            }
        })
    }

    #[inline]
    fn lets_run(&mut self, trigger: Handle<Trigger>, condition: Handle<BoolExpr>) -> bool {
        let holds = self.holds(condition);
        if !holds {
            self.trace_trigger(trigger, Reached::StoppedBy(condition));
        }
        holds
    }

    /// Runs the actions that the trigger has at the start, whatever they do to it.
    fn execute(&mut self, trigger: Handle<Trigger>, how: Reached) -> Option<()> {
        self.trace_trigger(trigger, how);
        let trigger = self.get_mut(trigger)?;
        increment(&mut trigger.executions);
        match trigger.actions[..] {
            [(_, only)] => self.as_run(|cx| cx.run_actions(&[only])),
            ref all => {
                let all: Vec<_> = all.iter().map(|&(_, action)| action).collect();
                self.as_run(|cx| cx.run_actions(&all));
            }
        }
        Some(())
    }
}

fn increment(count: &mut i32) {
    *count = count.wrapping_add(1);
}
