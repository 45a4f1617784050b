//! Learns a script that JassHelper compiled from its source, and binds it to that output.
//!
//! The source may be incomplete, or hold triggers that were left out, so errors do not stop it.
//! What the output lacks is forgotten.

use jass_parser::{Scope, Source};

use crate::compiler::{Compiler, Failed, Purpose};
use crate::declare::{FunctionId, Meaning, MemberKind, StructId, StructKind};
use crate::symbols::split_prefix;
use crate::{Import, Options, declare, lower};

/// The program that accounts for most of the script, and whether it accounts for any.
pub(crate) fn recover(sources: &[Source], scope: &Scope, import: Import) -> (Compiler, bool) {
    let blank = Compiler::default().next(scope, Options::default(), Purpose::Recovery);
    let mut attempt = |debug| {
        let mut cx = Compiler { options: Options { debug, inline: false }, ..blank.clone() };
        let is_bound = cx.bind(sources, scope, import).unwrap_or(false);
        let functions = scope.functions().iter().map(|it| scope.name(it.name));
        let is_authors =
            |name: &&str| name.contains("__") && split_prefix(name).is_none_or(|it| it.0 == "s");
        let unknown = functions.filter(is_authors).filter(|name| cx.symbol(name).is_none());
        (unknown.filter(|name| !name.starts_with("jasshelper__")).count(), cx, is_bound)
    };
    // Debug mode leaves no mark on a script that allocates nothing, apart from what it adds.
    let mut best = attempt(blank.survey.debug);
    if best.0 > 0 && !blank.survey.debug {
        best = std::cmp::min_by_key(best, attempt(true), |it| it.0);
    }
    (best.1, best.2)
}

impl Compiler {
    /// Says whether the output has anything that the sources declare.
    fn bind(&mut self, sources: &[Source], scope: &Scope, import: Import) -> Result<bool, Failed> {
        let arranged = self.arrange(sources, import)?;
        let unit = declare::declare(self, scope, &arranged)?;
        self.bind_pointers();
        let has_structs = self.bind_structs(scope);
        let has_functions = self.bind_functions(scope);
        for hook in lower::lower(self, scope, &arranged, &unit).hooks {
            if scope.find_callee(self.names.str(hook.wrapper)).is_none() {
                self.model.hooked.set(hook.hooked.name, None);
            }
        }
        // New type ids follow those of the script, and not these.
        self.model.last_type_id = 0;
        self.recovered_up_to = self.places.reserve(0).unwrap_or_default();
        Ok(has_structs || has_functions)
    }

    fn bind_pointers(&mut self) {
        let pointers = self.survey.pointers.iter();
        let values =
            rustc_hash::FxHashMap::from_iter(pointers.filter_map(|(name, number, value)| {
                Some((self.names.find(name.as_bytes())?, (*number, *value)))
            }));
        for id in (0..self.model.functions.len() as u32).map(FunctionId) {
            if let Some(&(number, value)) = values.get(&self.model[id].name) {
                let prototype = self.prototype_of(id);
                if self.model[prototype].number == number {
                    self.model[id].pointer = Some((prototype, value));
                }
            }
        }
    }

    fn bind_structs(&mut self, scope: &Scope) -> bool {
        let mut any = false;
        for id in (0..self.model.structs.len() as u32).map(StructId) {
            let (name, kind) = (self.model[id].name, self.model[id].kind);
            let text = self.names.str(name);
            let exists = match kind {
                StructKind::FunctionInterface(_) | StructKind::Row => continue,
                StructKind::Elements { .. } => scope.find_global(&format!("s__{text}")).is_some(),
                _ => scope.find_global(&format!("si__{text}")).is_some(),
            };
            self.model[id].type_id = self.survey.type_ids.get(text).copied().unwrap_or(0);
            any |= exists;
            if !exists && self.model.struct_named(name) == Some(id) {
                self.model.meanings.set(name, None);
            }
            for member in std::mem::take(&mut self.model[id].members) {
                let own = &self.model[member];
                let output = format!("s__{}", self.names.str(own.tail));
                let exists = match own.kind {
                    MemberKind::Field(_) | MemberKind::Static(_) => {
                        scope.find_global(&output).is_some()
                    }
                    MemberKind::Method(_) if kind != StructKind::Interface => {
                        scope.find_callee(&output).is_some()
                    }
                    _ => true,
                };
                if exists {
                    self.model[id].members.push(member);
                } else {
                    self.model.by_key.remove(&(id, own.key));
                }
            }
        }
        any
    }

    fn bind_functions(&mut self, scope: &Scope) -> bool {
        let mut any = false;
        for function in &self.model.functions {
            let exists = scope.find_callee(self.names.str(function.name)).is_some();
            any |= exists;
            if !exists && matches!(self.model.meaning(function.name), Some(Meaning::Function(_))) {
                self.model.meanings.set(function.name, None);
            }
        }
        any
    }
}
