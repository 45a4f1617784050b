//! Names what starts the threads of a profile: a trigger, a timer, or the map's start.
//!
//! Triggers that one line made with the same code count as one, since maps make thousands.

use std::collections::BTreeMap;

use jass_parser::hir::{GlobalId, Type};

use crate::Game;
use crate::api::triggers::BoolExpr;
use crate::binding::Code;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Place, Site};
use crate::runtime::events::Detail;

/// What started some threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    /// `config`, `main`, a scenario, or the filter of an event.
    Game,
    /// The timers of one line.
    Timer(Option<Place>),
    /// A trigger: where it was made, and a global that held it when it first ran.
    Trigger(Option<Place>, Option<GlobalId>),
    /// A trigger through which vJASS calls the function at this place.
    Call(Place),
}

#[derive(Clone, Default)]
pub(super) struct Starters {
    numbers: BTreeMap<Key, u32>,
    all: Vec<Starter>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Key {
    Game,
    Timer(Option<Site>),
    Trigger(Option<Site>, Code),
}

impl Game {
    /// The starter that has this number in the profile.
    pub fn starter(&self, number: u32) -> Option<Starter> {
        self.runtime.diagnostics.as_ref()?.starters.all.get(number as usize).copied()
    }
}

impl Cx<'_> {
    /// The number of what is starting a thread.
    pub(crate) fn number_starter(&mut self) -> Option<u32> {
        let (handles, handle) = (&self.state.handles, self.context.trigger);
        let key = match self.context.event.detail {
            _ if !handle.is_null() => {
                let code = self.first_code().unwrap_or_default();
                Key::Trigger(
                    handles.origin(handle.cast()),
                    self.engine.definition(self.script, code),
                )
            }
            Detail::Timer(timer) => Key::Timer(handles.origin(timer.cast())),
            _ => Key::Game,
        };
        if let Some(&known) = self.diagnostics.as_ref()?.starters.numbers.get(&key) {
            return Some(known);
        }
        let place = |site: Option<Site>| self.script.place(site?);
        let starter = match key {
            Key::Game => Starter::Game,
            Key::Timer(site) => Starter::Timer(place(site)),
            Key::Trigger(site, code) => {
                let is_call = place(site).is_some_and(|it| self.script.is_generated(it));
                match self.script.place_of_code(code).filter(|_| is_call) {
                    Some(function) => Starter::Call(function),
                    None => Starter::Trigger(place(site), self.global_of_trigger()),
                }
            }
        };
        let Starters { numbers, all } = &mut self.diagnostics.as_mut()?.starters;
        all.push(starter);
        Some(*numbers.entry(key).or_insert(all.len() as u32 - 1))
    }

    fn first_code(&self) -> Option<Code> {
        let trigger = self.get(self.context.trigger)?;
        trigger.actions.first().map(|&(_, code)| code).or_else(|| {
            let &BoolExpr::Function(code) = self.get(trigger.conditions.first()?.1)? else {
                return None;
            };
            Some(code)
        })
    }

    fn global_of_trigger(&self) -> Option<GlobalId> {
        let globals = (0..).map(GlobalId).zip(self.script.scope().globals());
        let mut handles = globals.filter(|(_, global)| matches!(global.ty, Type::Handle(_)));
        let wanted = Some(self.context.trigger.id());
        Some(handles.find(|&(id, _)| self.engine.global(self.script, id) == wanted)?.0)
    }
}
