//! Copies of a function's body, which JassHelper uses where it can in the place of a call.
//!
//! A copy's lines keep their sites, so that stacks and coverage show the author's own.

use super::Generator;
use crate::declare::{FunctionId, Meaning};
use crate::names::{Sym, is_word_byte};

/// A trigger's function has no locals of these types, which would keep their handles' ids alive.
#[rustfmt::skip]
const COUNTED_TYPES: [&str; 40] = [
    "boolexpr", "button", "camerasetup", "conditionfunc", "destructable", "dialog", "effect",
    "event", "eventid", "filterfunc", "force", "gamecache", "group", "image", "item", "itempool",
    "leaderboard", "lightning", "location", "multiboard", "multiboarditem", "quest", "questitem",
    "rect", "region", "sound", "terraindeformation", "texttag", "timer", "timerdialog", "trackable",
    "trigger", "triggeraction", "triggercondition", "ubersplat", "unit", "unitpool", "unittype",
    "weathereffect", "widget",
];

impl Generator<'_> {
    /// Writes a copy of a method above all code, if it calls none of that code. A call from above
    /// then needs no trigger, and so can wait.
    pub(super) fn copy_as(&mut self, name: &str, id: FunctionId) -> bool {
        let function = &self.cx.model[id];
        let Some(body) = function.body.clone().filter(|_| !function.looks_like_it_calls) else {
            return false;
        };
        if body.clone().any(|row| self.may_call_script(self.code.line(row))) {
            return false;
        }
        self.above.push(self.header(name, &function.params, function.returns));
        self.above.end_as(self.code.rows[body.start - 1]);
        self.above.append(self.code, body.start..body.end + 1);
        true
    }

    /// JassHelper takes any `(` for a call of the word before it, even `if` or one in a string.
    fn may_call_script(&self, line: &[u8]) -> bool {
        let mut last = &b""[..];
        for run in line.chunk_by(|a, b| is_word_byte(a) == is_word_byte(b)) {
            if run == b"function" || run.contains(&b'(') && !self.is_the_games(last) {
                return true;
            }
            if is_word_byte(&run[0]) && !run[0].is_ascii_digit() {
                last = run;
            }
        }
        false
    }

    fn is_the_games(&self, name: &[u8]) -> bool {
        let model = &self.cx.model;
        match self.cx.names.find(name).and_then(|it| model.meaning(it)) {
            Some(Meaning::Function(id)) if id >= model.fresh.1 => model[id].native,
            _ => str::from_utf8(name).is_ok_and(|name| self.scope.find_callee(name).is_some()),
        }
    }

    /// Writes the function of a trigger, which takes its arguments from `carriers`. If another
    /// destructor follows, it leaves `this` in place for it.
    pub(super) fn action(
        &mut self,
        name: &str,
        id: FunctionId,
        carriers: &[String],
        has_next: bool,
    ) {
        let function = &self.cx.model[id];
        let result =
            (function.returns != Sym::NOTHING).then(|| self.result_carrier(function.returns));
        let finish = if has_next {
            "    set f__arg_this = this\n    return true"
        } else {
            "    return true"
        };
        let header = format!("function {name} takes nothing returns boolean");
        let is_counted = |ty: Sym| COUNTED_TYPES.contains(&self.str(ty));
        let can_copy =
            function.name != Sym::MAIN && !function.params.iter().any(|it| is_counted(it.0));
        let Some(body) = function.body.clone().filter(|_| can_copy) else {
            let lead = result.map_or("call".to_owned(), |result| format!("set {result} ="));
            let call = format!("{lead} {}({})", self.str(function.name), carriers.join(", "));
            return self
                .below
                .generate(function.site, format!("{header}\n    {call}\n{finish}\nendfunction"));
        };
        self.below.push(header);
        self.below.end_as(self.code.rows[body.start - 1]);
        for (&(ty, param), carrier) in function.params.iter().zip(carriers) {
            let local = format!("    local {} {} = {carrier}", self.ty(ty), self.local(param));
            self.below.generate(function.site, local);
        }
        let mut has_returned = false;
        for row in body {
            let (line, origin) = (self.code.line(row), self.code.rows[row]);
            let value = line.trim_ascii_start().strip_prefix(b"return");
            has_returned = value.is_some();
            let Some(value) = value else {
                self.below.append(self.code, row..row + 1);
                continue;
            };
            let indent = &line[..line.len() - line.trim_ascii_start().len()];
            let store = result.as_ref().filter(|_| !value.is_empty());
            let store = store.map(|result| [b"set ", result.as_bytes(), b" =", value].concat());
            for statement in
                store.as_deref().into_iter().chain(finish.lines().map(|it| it.trim().as_bytes()))
            {
                self.below.push([indent, statement].concat());
                self.below.end_as(origin);
            }
        }
        self.below.generate(function.site, if has_returned { "" } else { finish });
        self.below.generate(function.site, "endfunction");
    }
}
