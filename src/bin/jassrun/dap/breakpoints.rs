//! The breakpoints that the editor has asked for.
//!
//! It gives all those of one file or kind at once, perhaps before the launch. One that it gives again
//! unchanged stays the same one, and so keeps its count of hits.

use std::sync::Arc;

use jassrun::debug::{Breakpoint, BreakpointId, Debugger, Location};
use natives::Script;
use serde::Deserialize;
use serde_json::{Value, json};

/// What one request replaces.
#[derive(Clone, PartialEq)]
pub(super) enum Group {
    File(String),
    Functions,
    Data,
    Exceptions,
}

/// A breakpoint of any kind, as a request gives it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Given {
    pub(super) line: u32,
    pub(super) name: String,
    pub(super) data_id: String,
    condition: Option<String>,
    hit_condition: Option<String>,
    log_message: Option<String>,
}

#[derive(Default)]
pub(super) struct Breakpoints {
    all: Vec<Wanted>,
    last_id: u32,
    /// Those that the debugger has yet to remove.
    dropped: Vec<BreakpointId>,
    /// What is added to the editor's numbers of lines.
    pub(super) line_offset: u32,
}

struct Wanted {
    id: u32,
    group: Group,
    breakpoint: Result<Breakpoint, String>,
    in_debugger: Option<BreakpointId>,
    /// Its line if it has one, or why it is not found.
    found: Result<Option<u32>, String>,
}

impl Given {
    pub(super) fn at(self, location: Location) -> Result<Breakpoint, String> {
        let text = |it: Option<String>| it.filter(|it| !it.trim().is_empty());
        let count = text(self.hit_condition).map(|it| it.parse()).transpose()?;
        Ok(Breakpoint {
            location,
            condition: text(self.condition),
            count,
            message: text(self.log_message),
        })
    }
}

impl Breakpoints {
    pub(super) fn replace(&mut self, group: &Group, breakpoints: Vec<Result<Breakpoint, String>>) {
        let mut old = Vec::from_iter(self.all.extract_if(.., |it| it.group == *group));
        for breakpoint in breakpoints {
            let same =
                old.iter().position(|it| it.breakpoint == breakpoint).map(|at| old.remove(at));
            self.all.push(same.unwrap_or_else(|| {
                self.last_id += 1;
                let found =
                    Err(breakpoint.clone().err().unwrap_or("nothing is launched yet".into()));
                Wanted {
                    id: self.last_id,
                    group: group.clone(),
                    breakpoint,
                    in_debugger: None,
                    found,
                }
            }));
        }
        self.dropped.extend(old.iter().filter_map(|it| it.in_debugger));
    }

    /// Gives the debugger what it lacks, and looks again for those that were not found, since an AI
    /// script may have started. Returns those that are found now.
    pub(super) fn apply(&mut self, debugger: &mut Debugger, script: &Arc<Script>) -> Vec<Value> {
        if !self.dropped.is_empty() {
            debugger.remove(|id, _| self.dropped.contains(&id));
            self.dropped.clear();
        }
        let mut changed = Vec::new();
        for wanted in self.all.iter_mut().filter(|it| it.found.is_err()) {
            let Ok(breakpoint) = &wanted.breakpoint else { continue };
            wanted.in_debugger.get_or_insert_with(|| debugger.add(breakpoint.clone()));
            let place = debugger.locate(script, &breakpoint.location);
            let found = place
                .map(|it| it.filter(|_| matches!(wanted.group, Group::File(_))).map(|it| it.1));
            if std::mem::replace(&mut wanted.found, found) != wanted.found {
                changed.push(wanted.describe(self.line_offset));
            }
        }
        changed
    }

    pub(super) fn describe(&self, group: &Group) -> Vec<Value> {
        self.all
            .iter()
            .filter(|it| it.group == *group)
            .map(|it| it.describe(self.line_offset))
            .collect()
    }

    /// The editor's number for one of the debugger's.
    pub(super) fn id_of(&self, id: BreakpointId, location: &Location) -> Option<u32> {
        let is_it = |it: &&Wanted| {
            it.in_debugger == Some(id)
                && it.breakpoint.as_ref().is_ok_and(|it| it.location == *location)
        };
        self.all.iter().find(is_it).map(|it| it.id)
    }
}

impl Wanted {
    fn describe(&self, line_offset: u32) -> Value {
        match &self.found {
            Ok(Some(line)) => {
                json!({ "id": self.id, "verified": true, "line": line - line_offset })
            }
            Ok(None) => json!({ "id": self.id, "verified": true }),
            Err(message) => json!({ "id": self.id, "verified": false, "message": message }),
        }
    }
}
