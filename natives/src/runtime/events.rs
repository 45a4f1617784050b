//! Which triggers listen to what, and firing them.
//!
//! An event has a subject and the id that common.j gives it. Triggers on one event run in the
//! order of their registration, once for each, inside whatever caused the event.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};
use sim::{Limit, PlayerId, Ticket, Time};

use crate::api::input::Act;
use crate::api::timers::Timer;
use crate::api::triggers::{BoolExpr, Trigger};
use crate::binding::Constant;
use crate::runtime::agenda::Task;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::entity::Entity;
use crate::runtime::handles::Handle;

/// What an event is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Subject {
    Game,
    /// A player, unit, region or the like.
    Entity(Entity),
    /// Any unit of a player.
    UnitsOf(PlayerId),
    /// A timer, dialog or the like.
    Object(Handle),
    /// The global with this name.
    Variable(Str),
}

/// What a registration asks beyond its subject and id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Test {
    Always,
    /// A value passes a comparison.
    Limit(Limit),
    /// One of several states, by its constant, passes a comparison.
    State(i32, Limit),
    /// The event is about this one of several constants, such as a type of alliance.
    Which(i32),
    /// A message holds this text, or is this text.
    Text {
        text: Str,
        exact: bool,
    },
    /// This key moves this way, with these modifiers held.
    Key {
        key: Constant,
        meta: i32,
        down: bool,
    },
    /// The button of this ability and order, or of this upgrade, is clicked.
    Command {
        id: i32,
        order: Str,
    },
    /// A time has passed. The agenda fires it.
    After {
        period: Option<Time>,
        ticket: Option<Ticket>,
    },
}

/// The object behind an `event` handle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Registration {
    pub(crate) trigger: Handle<Trigger>,
    pub(crate) subject: Subject,
    pub(crate) id: i32,
    pub(crate) test: Test,
    pub(crate) filter: Handle<BoolExpr>,
}

/// An event as the event responses see it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Occurrence {
    /// `GetTriggerEventId`.
    pub(crate) id: i32,
    /// `GetTriggerPlayer`.
    pub(crate) player: Option<PlayerId>,
    pub(crate) detail: Detail,
}

/// The rest of an [`Occurrence`].
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) enum Detail {
    #[default]
    None,
    World(sim::Event),
    GameState(Constant),
    Act(Act),
    Timer(Handle<Timer>),
    Chat {
        message: Str,
        matched: Str,
    },
}

/// The registrations on each event, oldest first.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Lists")]
pub(crate) struct Listeners {
    lists: Lists,
    /// A bit for each id, modulo their number, that has ever had a registration. Few have.
    ids: [u64; 8],
}

type Lists = BTreeMap<(Subject, i32), Vec<Handle<Registration>>>;

impl From<Lists> for Listeners {
    fn from(lists: Lists) -> Listeners {
        let mut ids = [0; _];
        lists.keys().map(|&(_, id)| bit_of(id)).for_each(|(word, bit)| ids[word] |= bit);
        Listeners { lists, ids }
    }
}

impl Serialize for Listeners {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.lists.serialize(serializer)
    }
}

fn bit_of(id: i32) -> (usize, u64) {
    (id as usize / 64 % 8, 1 << (id as usize % 64))
}

impl Listeners {
    fn add(&mut self, subject: Subject, id: i32, event: Handle<Registration>) {
        let (word, bit) = bit_of(id);
        self.ids[word] |= bit;
        self.lists.entry((subject, id)).or_default().push(event);
    }

    /// Whether any subject may have a registration with this id.
    #[inline]
    pub(crate) fn may_have(&self, id: i32) -> bool {
        let (word, bit) = bit_of(id);
        self.ids[word] & bit != 0
    }

    #[inline]
    fn on(&self, subject: Subject, id: i32) -> Option<&Vec<Handle<Registration>>> {
        self.may_have(id).then(|| self.lists.get(&(subject, id)))?
    }

    /// The events of one subject that have registrations.
    pub(crate) fn of(&self, subject: Subject) -> impl Iterator<Item = Handle<Registration>> {
        self.lists
            .range((subject, i32::MIN)..=(subject, i32::MAX))
            .flat_map(|(_, list)| list)
            .copied()
    }
}

/// Takes a registration off a list that may be long. Mostly the newest or the oldest goes.
fn strike(list: &mut Vec<Handle<Registration>>, event: Handle<Registration>) {
    if list.pop_if(|last| *last == event).is_none()
        && let Some(place) = list.iter().position(|&other| other == event)
    {
        list.remove(place);
    }
}

impl Cx<'_> {
    /// Has `trigger` listen to an event. Gives null if the trigger is null or destroyed.
    pub(crate) fn register(
        &mut self,
        trigger: Handle<Trigger>,
        (subject, id): (Subject, i32),
        test: Test,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        self.get(trigger)?;
        let event = self.create(Registration { trigger, subject, id, test, filter });
        self.get_mut(trigger)?.events.push(event);
        self.state.handles.retain(filter);
        if !matches!(test, Test::After { .. }) {
            self.state.listeners.add(subject, id, event);
        }
        Some(event)
    }

    /// Ends a registration, which its trigger has already let go of.
    pub(crate) fn unregister(&mut self, event: Handle<Registration>) -> Option<()> {
        let Registration { subject, id, test, filter, .. } = self.state.handles.destroy(event)?;
        self.state.handles.release(filter);
        if let Test::After { ticket, .. } = test {
            return self.state.agenda.cancel(ticket?).map(drop);
        }
        let list = self.state.listeners.lists.get_mut(&(subject, id))?;
        strike(list, event);
        if list.is_empty() {
            self.state.listeners.lists.remove(&(subject, id));
        }
        Some(())
    }

    /// Ends the registrations on something that no longer exists.
    pub(crate) fn drop_events_of(&mut self, subject: Subject) {
        for event in self.state.listeners.of(subject).collect::<Vec<_>>() {
            let trigger = self.get(event).map(|registration| registration.trigger);
            if let Some(trigger) = self.get_mut(trigger.unwrap_or_default()) {
                strike(&mut trigger.events, event);
            }
            self.unregister(event);
        }
    }

    /// Runs every trigger that is registered on an event.
    pub(crate) fn fire(&mut self, subject: Subject, occurrence: Occurrence) {
        self.fire_where(subject, occurrence, |_, _| true);
    }

    /// Runs the triggers whose registration `admits` lets through. It sees the event's responses,
    /// and is where a test is applied or a filter run.
    pub(crate) fn fire_where(
        &mut self,
        subject: Subject,
        occurrence: Occurrence,
        mut admits: impl FnMut(&mut Self, &Registration) -> bool,
    ) {
        self.trace_event(subject, occurrence);
        for event in self.listeners(subject, occurrence.id) {
            let Some(&registration) = self.get(event) else { continue };
            if self.with(|c| &mut c.event, occurrence, |cx| admits(cx, &registration)) {
                self.run_registration(event, occurrence);
            } else {
                self.trace_passed_over(event, occurrence);
            }
        }
    }

    /// The registrations on an event as they are now, for firing it in some other way.
    pub(crate) fn listeners(&self, subject: Subject, id: i32) -> Vec<Handle<Registration>> {
        self.state.listeners.on(subject, id).cloned().unwrap_or_default()
    }

    /// Runs a registration's trigger once the running threads have ended, in this instant.
    pub(crate) fn defer(&mut self, event: Handle<Registration>, occurrence: Occurrence) {
        let now = self.world.now();
        self.state.handles.retain(event);
        self.state.agenda.push(now, Task::Deferred(event, Box::new(occurrence)));
    }

    pub(crate) fn run_registration(&mut self, event: Handle<Registration>, occurrence: Occurrence) {
        if let Some(&Registration { trigger, .. }) = self.get(event) {
            self.as_trigger(trigger, occurrence, |cx| cx.respond(trigger));
        }
    }

    /// Runs `body` with a trigger and its event as those that the responses read.
    pub(crate) fn as_trigger<T>(
        &mut self,
        trigger: Handle<Trigger>,
        event: Occurrence,
        body: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.with(|c| &mut c.trigger, trigger, |cx| cx.with(|c| &mut c.event, event, body))
    }
}
