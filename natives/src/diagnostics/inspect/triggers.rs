//! Triggers and timers, in words: what sets them off, and the functions that they then run.

use std::collections::BTreeMap;

use jass_parser::hir::{GlobalId, Type};

use super::Inspector;
use crate::api::timers::Timer;
use crate::api::triggers::{BoolExpr, Operator, Trigger};
use crate::binding::Code;
use crate::diagnostics::names::{quoted, short};
use crate::runtime::engine::Place;
use crate::runtime::entity::Entity;
use crate::runtime::events::{Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// The most events, conditions or actions of one trigger that are named.
const MAX_NAMED: usize = 8;
/// How deep the operators of a condition are shown.
const MAX_DEPTH: u32 = 4;

impl<'a> Inspector<'a> {
    pub(super) fn describe_all(&self, type_name: &str) -> Vec<String> {
        let (script, scope) = (self.script, self.script.scope());
        let mut holders = BTreeMap::new();
        for (id, global) in (0..).map(GlobalId).zip(scope.globals()) {
            // Later globals win, as they are the map's own.
            if let (Type::Handle(_), Some(cell)) =
                (global.ty, self.runtime.engine.global(script, id))
            {
                holders.insert(cell, script.authors_name(scope.name(global.name)));
            }
        }
        let is_wanted = |index: usize| Object::TYPES[index] == type_name;
        (self.runtime.state.handles.iter::<Object>())
            .filter(|(_, object)| object.type_index().is_some_and(is_wanted))
            .map(|(handle, object)| match holders.get(&handle.id()) {
                Some(name) => format!("{name} = {}", self.describe_object(handle, object)),
                None => self.describe_object(handle, object),
            })
            .collect()
    }

    /// As the editor lists it, or else by the global that holds it or by its first function.
    pub(crate) fn trigger_name(&self, handle: Handle<Trigger>) -> String {
        let map = &self.runtime.script;
        let declared = self.trigger_place(handle).map(|place| map.resolve(place));
        if let Some(name) = self.gui_name(handle) {
            format!("trigger {}", quoted(name.as_bytes()))
        } else if let Some(global) = self.holder(handle.cast()) {
            format!("trigger {global}")
        } else if let Some(declared) = declared {
            format!("trigger #{} of {}", handle.id(), declared.function)
        } else {
            format!("trigger #{}", handle.id())
        }
    }

    /// The name that the editor lists it by, unless it is one of the further triggers that a custom
    /// script has made there.
    fn gui_name(&self, handle: Handle<Trigger>) -> Option<&'a str> {
        let map = &self.runtime.script;
        let made = self.runtime.state.handles.origin(handle.cast()).and_then(|it| map.place(it));
        let made = made.map(|place| map.resolve(place));
        let is_listed = made.is_some_and(|it| it.function.starts_with("InitTrig_"))
            || self.holder(handle.cast()).is_some_and(|it| it.starts_with("gg_trg_"));
        let by_function = || map.resolve(self.trigger_place(handle)?).trigger;
        made.and_then(|it| it.trigger).or_else(by_function).filter(|_| is_listed)
    }

    /// The last global that holds a handle.
    pub(super) fn holder(&self, handle: Handle) -> Option<&'a str> {
        let (script, scope) = (self.script, self.script.scope());
        let mut globals = scope.globals().iter().enumerate().rev();
        let (_, global) = globals.find(|&(index, global)| {
            matches!(global.ty, Type::Handle(_))
                && self.runtime.engine.global(script, GlobalId(index as u32)) == Some(handle.id())
        })?;
        Some(script.authors_name(scope.name(global.name)))
    }

    /// Where its first function is declared, if that is in the map's script.
    pub(crate) fn trigger_place(&self, handle: Handle<Trigger>) -> Option<Place> {
        let functions = self.functions_of(self.runtime.state.handles.get(handle)?);
        self.place_of_code(*functions.iter().find(|it| it.owner().is_none())?)
    }

    /// Its actions, then its conditions.
    pub(crate) fn functions_of(&self, trigger: &Trigger) -> Vec<Code> {
        let mut functions = Vec::from_iter(trigger.actions.iter().map(|&(_, code)| code));
        let mut open = Vec::from_iter(trigger.conditions.iter().rev().map(|&(_, it)| (it, 0)));
        while let Some((condition, depth)) = open.pop() {
            match self.runtime.state.handles.get(condition) {
                Some(&BoolExpr::Function(code)) => functions.push(code),
                Some(&BoolExpr::Operator { left, right, .. }) if depth < MAX_DEPTH => {
                    open.extend([(right, depth + 1), (left, depth + 1)]);
                }
                _ => {}
            }
        }
        functions.retain(|code| !code.is_null());
        functions
    }

    pub(super) fn describe_timer(&self, handle: Handle, timer: &Timer) -> String {
        let left = short(timer.remaining(self.world.now()).as_secs());
        let timeout = short(timer.timeout().as_secs());
        let state = match (timer.is_running(), timer.repeats()) {
            (false, _) => "stopped".to_owned(),
            (true, false) => format!("{left}s of {timeout}s left"),
            (true, true) => format!("every {timeout}s, next in {left}s"),
        };
        let calls = clause("calls", self.code_name(timer.callback).map(String::from));
        format!("<timer #{}, {state}{calls}>", handle.id())
    }

    pub(super) fn describe_trigger(&self, handle: Handle, trigger: &Trigger) -> String {
        let events = trigger.events.iter().filter_map(|&it| self.runtime.state.handles.get(it));
        let conditions = trigger.conditions.iter().map(|&(_, it)| self.condition_text(it));
        let actions = trigger.actions.iter().filter_map(|&(_, it)| self.code_name(it));
        let name = self.gui_name(handle.cast()).map(|it| format!(" {}", quoted(it.as_bytes())));
        format!(
            "<trigger #{}{}{}{}{}{}, runs: {}>",
            handle.id(),
            name.unwrap_or_default(),
            if trigger.disabled { ", disabled" } else { "" },
            clause("on", events.map(|event| self.event_text(event))),
            clause("if", conditions),
            clause("calls", actions.map(String::from)),
            trigger.executions,
        )
    }

    pub(crate) fn event_text(&self, event: &Registration) -> String {
        let text = |string| self.runtime.engine.text(string);
        match (event.test, event.subject) {
            (Test::After { period: Some(period), .. }, _) => {
                format!("every {}s", short(period.as_secs()))
            }
            (Test::After { ticket, .. }, _) => match ticket {
                Some(ticket) => format!("time {}s", short(ticket.due.as_secs())),
                None => "a time that has passed".into(),
            },
            (Test::Text { text: typed, .. }, Subject::Entity(Entity::Player(_))) => {
                format!("chat {}", quoted(text(typed)))
            }
            (_, Subject::Variable(name)) => format!("variable {}", quoted(text(name))),
            _ => self.event_name(event.id),
        }
    }

    pub(crate) fn condition_text(&self, condition: Handle<BoolExpr>) -> String {
        self.operand_text(condition, 0)
    }

    fn operand_text(&self, condition: Handle<BoolExpr>, depth: u32) -> String {
        let operand = |operand| self.operand_text(operand, depth + 1);
        match self.runtime.state.handles.get(condition) {
            None => "null".into(),
            Some(&BoolExpr::Function(code)) => self.code_name(code).unwrap_or("null").into(),
            Some(_) if depth == MAX_DEPTH => "...".into(),
            Some(&BoolExpr::Operator { op: Operator::Not, left, .. }) => {
                format!("Not({})", operand(left))
            }
            Some(&BoolExpr::Operator { op, left, right, .. }) => {
                format!("{op:?}({}, {})", operand(left), operand(right))
            }
        }
    }
}

/// `, verb a + b (x24)`, or nothing for no items. Scripts register most events once for each player.
fn clause(verb: &str, items: impl IntoIterator<Item = String>) -> String {
    let items = Vec::from_iter(items);
    let runs = items.chunk_by(|a, b| a == b).enumerate().take(MAX_NAMED + 1);
    let named = Vec::from_iter(runs.map(|(index, run)| match run {
        _ if index == MAX_NAMED => "...".into(),
        [one] => one.clone(),
        _ => format!("{} (x{})", run[0], run.len()),
    }));
    if named.is_empty() { String::new() } else { format!(", {verb} {}", named.join(" + ")) }
}
