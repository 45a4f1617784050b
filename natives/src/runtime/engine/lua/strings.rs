//! Frees the strings that a Lua script has passed through natives.
//!
//! JASS never frees a string. Lua has its own, and the copies that natives see are nearly all done
//! with when the call returns. So now and then the table is cut back to the last one that the state
//! holds.

use crate::api::hashtables::Hashtable;
use crate::api::input::{Act, Message};
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Cx, State};
use crate::runtime::engine::{Engine, Str};
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};

/// The fewest bytes of new strings that come between two sweeps.
const MIN_BATCH: usize = 64 << 10;

impl Cx<'_> {
    /// No thread may be running.
    #[inline]
    pub(crate) fn sweep_strings(&mut self) {
        let runtime = &mut **self;
        let Engine { vm: cells, lua: Some(lua) } = &mut runtime.engine else { return };
        if cells.strings().bytes() < lua.strings_due.saturating_add(MIN_BATCH) {
            return;
        }
        let (mut last, mut looked_at) = (Str::NULL, runtime.state.handles.len());
        visit_strings(&runtime.state, |it| (last, looked_at) = (last.max(it), looked_at + 1));
        cells.strings_mut().keep_up_to(last);
        // A sweep waits the longer the more there is to look at.
        lua.strings_due = cells.strings().bytes() + looked_at;
    }
}

fn visit_strings(state: &State, mut visit: impl FnMut(Str)) {
    for (_, table) in state.handles.iter::<Hashtable>() {
        table.strings().for_each(&mut visit);
    }
    for (_, registration) in state.handles.iter::<Registration>() {
        if let Subject::Variable(name) = registration.subject {
            visit(name);
        }
        if let Test::Text { text, .. } | Test::Command { order: text, .. } = registration.test {
            visit(text);
        }
    }
    for (_, task) in state.agenda.iter() {
        let strings = match task {
            Task::Wake(sleeper) => strings_of(&sleeper.event),
            Task::Deferred(_, event) => strings_of(event),
            Task::Receive(_, message) if let Message::Sync { prefix, data } = **message => {
                [prefix, data]
            }
            _ => continue,
        };
        strings.into_iter().for_each(&mut visit);
    }
}

fn strings_of(event: &Occurrence) -> [Str; 2] {
    match event.detail {
        Detail::Chat { message, matched } => [message, matched],
        Detail::Act(Act::Sync { prefix, data }) => [prefix, data],
        Detail::Act(Act::Frame { text, .. } | Act::Save { name: text }) => [text, Str::NULL],
        _ => [Str::NULL; 2],
    }
}
