//! Which of a map's triggers have run.
//!
//! A map may make thousands of triggers with one function, so a trigger is counted by that: its
//! first action, or with none its first condition. Those that no game has made are found in the text.

use std::collections::{BTreeMap, BTreeSet};

use jass_parser::hir::{Callee, FunctionId};
use natives::Script;
use serde::Serialize;

use super::literals::{Atom, atoms};
use super::words::{own_functions, own_lines};
use crate::report::Frame;

const ADD_ACTION: &[u8] = b"TriggerAddAction";

/// A trigger of the map.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trigger {
    /// The first line of its function.
    #[serde(flatten)]
    pub place: Frame,
    /// Whether that was called in any game.
    pub ran: bool,
    /// Whether it was in the game in which no player acts.
    pub ran_idle: bool,
}

/// The functions that the script's text gives to triggers as actions.
pub(super) fn written(script: &Script) -> BTreeSet<FunctionId> {
    let start =
        |function| ((script.place_of(function).file, script.place_of(function).line), function);
    let starts = BTreeMap::from_iter(own_functions(script).map(start));
    let lines = own_lines(script).filter(|it| memchr::memmem::find(it.2, ADD_ACTION).is_some());
    let action = |(file, number, line)| {
        let line = atoms(line, script.is_lua());
        let given = &line[line.iter().position(|&it| it == Atom::Name(ADD_ACTION))? + 1..];
        if script.is_lua() && given.contains(&Atom::Name(b"function")) {
            return starts.get(&(file, number)).copied();
        }
        let &Atom::Name(name) = given.last()? else { return None };
        match script.scope().find_callee(str::from_utf8(name).ok()?)? {
            Callee::Function(function) => Some(function),
            Callee::Native(_) => None,
        }
    };
    lines.filter_map(action).collect()
}

/// Those that are the author's, in the order of their lines.
pub(super) fn listed(
    script: &Script,
    triggers: &BTreeSet<FunctionId>,
    ran: &BTreeSet<FunctionId>,
    ran_idle: &BTreeSet<FunctionId>,
) -> Vec<Trigger> {
    let trigger = |function: &FunctionId| {
        let at = script.place_of(*function);
        let place = Frame::new(script, at);
        // JassHelper calls methods through triggers of its own.
        let is_generated = script.is_generated(at) || place.compiled_function.starts_with("sa__");
        let (ran, ran_idle) = (ran.contains(function), ran_idle.contains(function));
        (place.is_own && !is_generated).then_some(Trigger { place, ran, ran_idle })
    };
    let mut all = Vec::from_iter(triggers.iter().filter_map(trigger));
    all.sort_by(|a, b| (&a.place.file, a.place.line).cmp(&(&b.place.file, b.place.line)));
    all
}
