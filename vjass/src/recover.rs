//! Learns a script that JassHelper compiled from its source, and binds it to that output.
//!
//! The source may be incomplete, or hold triggers that were left out, so errors do not stop it.
//! What the output lacks is forgotten.

use jass_parser::{Scope, Source};

use crate::compiler::{Compiler, Failed};
use crate::declare::{FunctionId, Meaning, MemberKind, StructId, StructKind};
use crate::{Import, declare, lower};

impl Compiler {
    /// Says whether the output has anything that the sources declare.
    pub(crate) fn recover(
        &mut self,
        sources: &[Source],
        scope: &Scope,
        import: Import,
    ) -> Result<bool, Failed> {
        self.options.debug = self.survey.debug;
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
