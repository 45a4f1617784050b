//! Functions as objects: pointers, `evaluate`, `execute` and hooks.
//!
//! A pointer is an index into the table of triggers that all functions of one signature share.
//! They are numbered as they are first mentioned, even by `.name`, and a script can see that.

use jass_parser::hir::Callee;

use super::calls::{Arguments, Route};
use super::{Lowerer, Value};
use crate::arrange::Item;
use crate::compiler::Purpose;
use crate::declare::{
    Function, FunctionId, Meaning, MemberId, Prototype, PrototypeId, StructId, StructKind,
};
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::{ExprId, LineKind, List, Modifiers, Word};

/// A function of the game, and what runs before each call of it.
pub(crate) struct Hook {
    pub hooked: Function,
    pub wrapper: Sym,
    /// What the wrapper ends by calling: the function itself, or a wrapper of earlier sources.
    pub next: Sym,
    pub handlers: Vec<(FunctionId, Option<MemberId>, Site)>,
}

impl Lowerer<'_> {
    fn signature_in_scope(&mut self, name: Sym, callee: Callee, site: Site) -> Function {
        let (scope, signature) = (self.scope, self.scope.signature(callee));
        let mut intern = |text: &str| self.cx.names.intern(text.as_bytes());
        let params = signature.params.iter();
        let params = params.map(|it| (intern(scope.type_name(it.ty)), intern(scope.name(it.name))));
        Function {
            name,
            params: params.collect(),
            returns: intern(scope.type_name(signature.returns)),
            site,
            native: false,
            is_written: false,
            pointer: None,
            body: None,
            looks_like_it_calls: true,
            locals: Vec::new(),
            member: None,
        }
    }

    /// A function that was compiled without its source being known.
    pub(super) fn compiled_function(&mut self, name: Sym, word: Word) -> Option<FunctionId> {
        if matches!(name, Sym::NULL | Sym::TRUE | Sym::FALSE) {
            return None;
        }
        let callee = self.scope.find_callee(self.cx.names.str(name))?;
        matches!(callee, Callee::Function(_)).then(|| {
            let function = self.signature_in_scope(name, callee, self.site(word));
            let id = FunctionId(self.cx.model.functions.len() as u32);
            self.cx.model.functions.push(function);
            self.cx.model.meanings.set(name, Some(Meaning::Function(id)));
            id
        })
    }

    fn prototype(&mut self, function: FunctionId, site: Site) -> PrototypeId {
        let id = self.cx.prototype_of(function);
        self.cx.model[id].used.get_or_insert(site);
        id
    }

    fn pointer(&mut self, function: FunctionId, site: Site) -> u32 {
        if let Some((_, index)) = self.cx.model[function].pointer {
            return index;
        }
        let id = self.prototype(function, site);
        let Prototype { number, last_pointer, .. } = &mut self.cx.model[id];
        *last_pointer = (*last_pointer).max(self.cx.survey.last_pointer(*number)) + 1;
        let index = *last_pointer;
        self.cx.model[function].pointer = Some((id, index));
        self.done.pointers.push(function);
        index
    }

    pub(super) fn put_pointer(&mut self, function: FunctionId, word: Word) -> Value {
        let index = self.pointer(function, self.site(word));
        self.out.push(format!("({index})"));
        Value::Plain
    }

    /// The function of a method that has a body.
    fn concrete(&self, member: MemberId) -> Option<FunctionId> {
        let model = &self.cx.model;
        model
            .function_of(member)
            .filter(|_| model[model[member].owner].kind != StructKind::Interface)
    }

    pub(super) fn put_method_pointer(&mut self, member: MemberId, word: Word) -> Value {
        match self.concrete(member) {
            Some(function) => self.put_pointer(function, word),
            None => {
                self.fail(word, format!("{} needs its arguments", self.cx.quote_member(member)))
            }
        }
    }

    /// `Interface.function`.
    pub(super) fn checked_pointer(
        &mut self,
        id: StructId,
        wanted: FunctionId,
        word: Word,
    ) -> Value {
        let name = self.name(word);
        let Value::Function(function) = self.global_name(name, word) else {
            return self.fail(word, format!("there is no function {}", self.cx.quote(name)));
        };
        if self.cx.prototype_of(function) != self.cx.prototype_of(wanted) {
            let (name, interface) = (self.cx.quote(name), self.cx.quote(self.cx.model[id].name));
            return self
                .fail(word, format!("{name} does not take and return what {interface} does"));
        }
        self.put_pointer(function, word);
        Value::Instance(id)
    }

    /// Numbers the function or method before a `.`, if JassHelper would.
    fn mention(&mut self, object: Value, start: usize, word: Word) -> Option<FunctionId> {
        let (function, counts) = match object {
            Value::Function(function) => (function, true),
            Value::Method { member, instance } => {
                (self.concrete(member)?, !instance || self.out.text[start..] == *b"this")
            }
            _ => return None,
        };
        if counts {
            self.pointer(function, self.site(word));
        }
        Some(function)
    }

    /// `.name` and `.exists`.
    pub(super) fn function_member(&mut self, object: Value, start: usize, word: Word) -> Value {
        let function = self.mention(object, start, word);
        let model = &self.cx.model;
        match (self.name(word), object, function) {
            (Sym::NAME, _, Some(function)) => {
                self.out.text.truncate(start);
                self.out.push(format!("\"{}\"", self.cx.names.str(model[function].name)));
            }
            (Sym::EXISTS, Value::Method { member, instance: true }, _)
                if let Some(slot) = model[member].method.slot =>
            {
                let (owner, tail) = (model[slot].owner, model[slot].tail);
                self.type_of(owner, start);
                self.out.insert(start, &[b"(st__", self.cx.names.bytes(tail), b"["]);
                self.out.push("] != null)");
            }
            (Sym::EXISTS, Value::Method { .. }, _) => {
                self.out.text.truncate(start);
                self.put(Sym::TRUE);
            }
            _ => return self.fail(word, "expected `name`, `exists`, `evaluate()` or `execute()`"),
        }
        Value::Plain
    }

    /// `.evaluate()` and `.execute()` on a function or a method.
    pub(super) fn function_method(
        &mut self,
        object: Value,
        start: usize,
        word: Word,
        list: List,
    ) -> Value {
        let (name, arguments) = (self.name(word), Arguments::Written(list));
        if name == Sym::NAME && list.range().is_empty() {
            return self.function_member(object, start, word);
        }
        let function = self.mention(object, start, word);
        let model = &self.cx.model;
        let mut has_instance = false;
        if let Value::Method { member, instance } = object {
            let found = &model[member];
            let dispatches = found.method.slot.is_some() && model.is_open(found.owner);
            // An earlier method may have no trigger to execute, so it is given a pointer.
            let is_earlier = !model.is_fresh(found.owner) && !dispatches && function.is_some();
            match name {
                Sym::EVALUATE => {
                    return self.invoke(member, start, instance, Route::Usual, arguments, word);
                }
                Sym::EXECUTE if !is_earlier => {
                    return self.invoke(member, start, instance, Route::Execute, arguments, word);
                }
                _ => has_instance = instance && !found.modifiers.contains(Modifiers::STATIC),
            }
        }
        let Some(function) = function else {
            return self.fail(word, "expected `evaluate` or `execute`");
        };
        let index = self.pointer(function, self.site(word)).to_string();
        if !has_instance {
            self.out.text.truncate(start);
        }
        self.out.insert(start, &[index.as_bytes(), if has_instance { b", " } else { b"" }]);
        self.call_pointer(function, start, word, arguments, has_instance)
    }

    /// Turns the pointer at `start` into a call. `has_instance` says that the first argument
    /// follows it.
    pub(super) fn call_pointer(
        &mut self,
        signature: FunctionId,
        start: usize,
        word: Word,
        arguments: Arguments,
        has_instance: bool,
    ) -> Value {
        let verb = self.name(word);
        if !matches!(verb, Sym::EVALUATE | Sym::EXECUTE) {
            return self.fail(word, "expected `evaluate` or `execute`");
        }
        self.count(
            self.cx.model[signature].params.len() - usize::from(has_instance),
            arguments,
            word,
        );
        let prototype = self.prototype(signature, self.site(word));
        let caller = format!(
            "sc___prototype{}_{}(",
            self.cx.model[prototype].number,
            self.cx.names.str(verb)
        );
        self.out.insert(start, &[caller.as_bytes()]);
        self.finish_call(arguments, true);
        if verb == Sym::EXECUTE {
            Value::Plain
        } else {
            self.typed(self.cx.model[signature].returns, false)
        }
    }

    pub(super) fn hooks(&mut self, code: &[Item], lines: &[usize]) {
        for &at in lines {
            if let LineKind::Hook { native, handler } = self.cx.line(code[at]).kind
                && let Some(hook) = self.hook_on(native)
                && let Some((function, member)) = self.handler(handler)
            {
                let site = self.cx.site(code[at]);
                self.done.hooks[hook].handlers.push((function, member, site));
            }
        }
    }

    fn hook_on(&mut self, word: Word) -> Option<usize> {
        let (name, site) = (self.name(word), self.site(word));
        if let Some(at) = self.done.hooks.iter().position(|it| it.hooked.name == name) {
            return Some(at);
        }
        let hooked =
            match (self.cx.model.meaning(name), self.scope.find_callee(self.cx.names.str(name))) {
                (_, Some(callee)) => self.signature_in_scope(name, callee, site),
                (Some(Meaning::Function(id)), _) if self.cx.model[id].native => {
                    self.cx.model[id].clone()
                }
                _ => {
                    self.fail(word, "only a native or a function of Blizzard.j can be hooked");
                    return None;
                }
            };
        let mut tail = name;
        if self.cx.purpose != Purpose::Recovery {
            tail = self.cx.unused(self.scope, "h__", name);
        }
        let wrapper = self.cx.names.prefixed("h__", tail);
        let next = self.cx.model.hooked.set(name, Some(wrapper)).unwrap_or(name);
        self.done.hooks.push(Hook { hooked, wrapper, next, handlers: Vec::new() });
        Some(self.done.hooks.len() - 1)
    }

    fn handler(&mut self, id: ExprId) -> Option<(FunctionId, Option<MemberId>)> {
        let (model, word) = (&self.cx.model, self.cx.ast[id].word);
        let found = match self.cx.ast.path(id).as_deref() {
            Some(&[name]) => match model.meaning(name) {
                Some(Meaning::Function(function)) => Some((function, None)),
                _ => None,
            },
            Some(&[owner, name]) => model
                .struct_named(owner)
                .and_then(|owner| model.own_method(owner, name))
                .filter(|&member| model[member].modifiers.contains(Modifiers::STATIC))
                .and_then(|member| Some((model.function_of(member)?, Some(member)))),
            _ => None,
        };
        if found.is_none() {
            self.fail(word, "expected a function of this script, or a static method");
        }
        found
    }

    /// Gives each hook's handler its way in. JassHelper numbers these after all code.
    pub(super) fn point_at_hooks(&mut self) {
        let handlers = Vec::from_iter(self.done.hooks.iter().flat_map(|it| it.handlers.clone()));
        for (function, member, site) in handlers {
            match member.filter(|&it| self.cx.model.is_fresh(self.cx.model[it].owner)) {
                Some(member) => {
                    let method = &mut self.cx.model[member].method;
                    (method.triggered, method.called_early) = (true, true);
                }
                None => {
                    self.prototype(function, site);
                    self.pointer(function, site);
                }
            }
        }
    }
}
