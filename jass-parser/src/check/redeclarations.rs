//! Declaring a name again, at a prompt or in a file that is loaded into a running game.
//!
//! Compiled code refers to ids. A declaration of the same shape therefore keeps its id, and all
//! code sees the change. One of another shape gets a new id and hides the old, which the code
//! that is already compiled goes on using.

use super::report::Fault;
use super::{Checker, Mode, Origin};
use crate::diagnostic::Problem;
use crate::hir::{GlobalDef, GlobalId, Type};
use crate::scope::{Binding, Meaning};
use crate::syntax::{Line, Variable};
use crate::{Global, Name, Span};

impl Checker<'_> {
    /// Whether a type's declaration only says again what an earlier source said.
    pub(super) fn repeats_type(&self, name: Name, parent: Type) -> bool {
        self.earlier_binding(name).is_some_and(|earlier| {
            matches!(earlier.meaning, Meaning::Type(ty) if self.scope.parent(ty) == Some(parent))
        })
    }

    /// Declares a global whose name an earlier global has. False if that is not so, or not allowed.
    pub(super) fn redeclare_global(
        &mut self,
        new: &Global,
        variable: Variable,
        line: &Line,
    ) -> bool {
        let Some(earlier @ Binding { meaning: Meaning::Global(old_id), .. }) =
            self.earlier_binding(new.name)
        else {
            return false;
        };
        let old = self.scope.globals[old_id.index()].clone();
        let same_shape = (old.ty, old.array, old.constant) == (new.ty, new.array, new.constant);
        let text = |global: &Global| {
            self.scope.source(global.file).line(global.line).map(<[u8]>::trim_ascii)
        };
        // Loading a file again must not lose the game's state. A constant number is not state, and
        // may follow from another that has changed.
        let is_state = !new.constant || matches!(new.ty, Type::Handle(_));
        let keeps_value = self.origin == Origin::File && is_state && text(&old) == text(new);
        let keeps_id = same_shape && (keeps_value || !new.constant);
        if !keeps_id && !self.may_hide(earlier) {
            return false;
        }

        // The name still means the old global here, as in `real x = x / 2`.
        let init = self.initial_value(variable, new.ty, line);
        let id = if keeps_id { old_id } else { GlobalId(self.scope.globals.len() as u32) };
        if keeps_id {
            let initialised = old.initialised || new.initialised;
            self.scope.globals[id.index()] = Global { initialised, ..new.clone() };
        } else {
            self.scope.globals.push(new.clone());
            if self.origin == Origin::Prompt || !same_shape {
                self.warn_of_hiding(variable.name);
            }
        }
        self.hide(new.name, variable.name, Meaning::Global(id));
        if !(keeps_id && keeps_value) {
            self.unit.globals.push(GlobalDef { id, init, line: new.line });
        }
        true
    }

    /// A file may be a new version of any other. At the prompt, hiding a name of the map or the
    /// library is more likely a slip.
    pub(super) fn may_hide(&self, earlier: Binding) -> bool {
        earlier.place.is_some_and(|(file, _)| {
            let was_interactive = self.scope.first_interactive.is_some_and(|first| first <= file);
            file != self.unit.file && (self.origin == Origin::File || was_interactive)
        })
    }

    pub(super) fn hide(&mut self, name: Name, span: Span, meaning: Meaning) {
        let place = Some((self.unit.file, span));
        self.scope.bind(name, Binding { meaning, place, weak: false });
    }

    pub(super) fn warn_of_hiding(&mut self, span: Span) {
        let problem = Problem::new(span, format!("this hides the earlier {}", self.quote(span)))
            .note("functions that are already defined go on using the earlier one");
        self.report.add(Fault::Doubtful, problem);
    }

    /// What an earlier source made of a name, if this one may declare names again.
    fn earlier_binding(&self, name: Name) -> Option<Binding> {
        let binding = self.scope.binding(name).filter(|_| self.mode == Mode::Interactive)?;
        let (file, _) = binding.place?;
        (!binding.weak && file != self.unit.file).then_some(binding)
    }
}
