//! Reaching a method through a trigger.
//!
//! A caller (`sc__`, or `sx__` to execute) stands above all code. It puts the arguments in globals
//! and fires a trigger (`st__`), whose function (`sa__`) stands below all code.

use super::Generator;
use super::allocators::display;
use crate::declare::{FunctionId, Key, MemberId, StructId, StructKind};
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::Modifiers;

impl Generator<'_> {
    fn carrier(&mut self, ty: &str, name: String) -> String {
        if !self.carriers.contains(&name) && self.scope.find_global(&name).is_none() {
            self.globals.generate(None, format!("    {ty} {name}"));
            self.carriers.push(name.clone());
        }
        name
    }

    pub(super) fn this_carrier(&mut self) -> String {
        self.carrier("integer", "f__arg_this".to_owned())
    }

    pub(super) fn result_carrier(&mut self, ty: Sym) -> String {
        let ty = self.ty(ty);
        self.carrier(ty, format!("f__result_{ty}"))
    }

    /// The globals that carry arguments of these types, each numbered within its type.
    pub(super) fn carriers_of(&mut self, types: &[Sym]) -> Vec<String> {
        let types = Vec::from_iter(types.iter().map(|&ty| self.ty(ty)));
        let number = |nth: usize| types[..=nth].iter().filter(|&&ty| ty == types[nth]).count();
        (0..types.len())
            .map(|nth| self.carrier(types[nth], format!("f__arg_{}{}", types[nth], number(nth))))
            .collect()
    }

    fn carriers_of_method(&mut self, member: MemberId, function: FunctionId) -> Vec<String> {
        let model = &self.cx.model;
        let has_this = !model[member].modifiers.contains(Modifiers::STATIC);
        let types =
            Vec::from_iter(model[function].params.iter().skip(has_this.into()).map(|it| it.0));
        let this = has_this.then(|| self.this_carrier());
        this.into_iter().chain(self.carriers_of(&types)).collect()
    }

    pub(super) fn local(&self, name: Sym) -> String {
        let mut text = Vec::new();
        self.cx.write_local(&mut text, name);
        String::from_utf8(text).unwrap_or_default()
    }

    pub(super) fn header(&self, name: &str, params: &[(Sym, Sym)], returns: Sym) -> Vec<u8> {
        let mut text = format!("function {name}").into_bytes();
        self.cx.write_signature(&mut text, params, returns);
        text
    }

    /// Makes a trigger that evaluates some functions and, if asked, executes the first.
    pub(super) fn trigger(
        &mut self,
        site: Site,
        trigger: &str,
        functions: &[String],
        executes: bool,
    ) {
        self.setup.generate(site, format!("    set {trigger} = CreateTrigger()"));
        for function in functions {
            self.setup.generate(
                site,
                format!("    call TriggerAddCondition({trigger}, Condition(function {function}))"),
            );
        }
        if executes {
            self.setup.generate(
                site,
                format!("    call TriggerAddAction({trigger}, function {})", functions[0]),
            );
        }
    }

    /// The name of the table of triggers that holds a method's, if one does.
    fn table(&self, member: MemberId) -> Option<String> {
        let (model, member) = (&self.cx.model, &self.cx.model[member]);
        match member.method.slot {
            Some(slot) => Some(format!("st__{}", self.str(model[slot].tail))),
            None if member.key == Key::Name(Sym::ON_DESTROY) && model.has_types(member.owner) => {
                Some(format!("st__{}_onDestroy", self.name(model.root(member.owner))))
            }
            None => None,
        }
    }

    fn trigger_of(&self, member: MemberId) -> String {
        let (model, tail) = (&self.cx.model, self.str(self.cx.model[member].tail));
        let type_id = model[model[member].owner].type_id;
        self.table(member).map_or(format!("st__{tail}"), |table| format!("{table}[{type_id}]"))
    }

    pub(super) fn methods(&mut self, id: StructId) {
        let model = &self.cx.model;
        for &member in &model[id].members {
            let (Some(function), own) = (model.function_of(member), &model[member]) else {
                continue;
            };
            let (method, tail) = (own.method, self.str(own.tail));
            let is_slot = method.slot == Some(member);
            if is_slot {
                self.globals.generate(own.site, format!("    trigger array st__{tail}"));
            }
            if is_slot || method.called_early {
                self.caller(member, function);
            }
            if method.executed {
                self.executor(member, function);
            }
            if !method.triggered || model[id].kind == StructKind::Interface {
                continue;
            }
            let is_destructor = own.key == Key::Name(Sym::ON_DESTROY);
            let carriers = self.carriers_of_method(member, function);
            let has_next = is_destructor && model[id].parent.is_some();
            self.action(&format!("sa__{tail}"), function, &carriers, has_next);
            if self.table(member).is_none() {
                self.globals.generate(own.site, format!("    trigger st__{tail}"));
            } else if is_destructor {
                continue;
            }
            let executes = method.executed || method.slot.is_some();
            self.trigger(own.site, &self.trigger_of(member), &[format!("sa__{tail}")], executes);
        }
        if model.has_types(id) && model[id].kind != StructKind::Interface {
            self.destructors(id);
            self.inherited_triggers(id);
        }
    }

    /// What later sources need of a struct that is compiled already.
    pub(super) fn additions_to_earlier(&mut self, id: StructId) {
        let model = &self.cx.model;
        self.factory(id);
        for &member in model[id].members.iter().filter(|&&it| model[it].method.executed) {
            let name = format!("sx__{}", self.str(model[member].tail));
            if let (Some(function), None) =
                (model.function_of(member), self.scope.find_callee(&name))
            {
                self.executor(member, function);
            }
        }
    }

    /// One trigger runs each `onDestroy` of a struct's lineage, child first.
    fn destructors(&mut self, id: StructId) {
        let model = &self.cx.model;
        let steps = |id| {
            let destructor = model.own_method(id, Sym::ON_DESTROY).map(|_| "onDestroy");
            let steps = destructor
                .into_iter()
                .chain(self.numbers_its_arrays(id).then_some("_disposeArrays"));
            Vec::from_iter(steps.map(|step| format!("sa__{}_{step}", self.name(id))))
        };
        let functions = Vec::from_iter(model.lineage(id).flat_map(steps));
        let table = format!("st__{}_onDestroy", self.name(model.root(id)));
        if !steps(id).is_empty() {
            self.trigger(
                model[id].site,
                &format!("{table}[{}]", model[id].type_id),
                &functions,
                false,
            );
        } else if !functions.is_empty() {
            self.inherit(id, &table);
        }
    }

    fn inherited_triggers(&mut self, id: StructId) {
        let model = &self.cx.model;
        let mut done = rustc_hash::FxHashSet::default();
        for ancestor in model.lineage(id).filter(|&it| model[it].kind != StructKind::Interface) {
            for slot in model[ancestor].members.iter().filter_map(|&it| model[it].method.slot) {
                if done.insert(slot) && ancestor != id {
                    self.inherit(id, &format!("st__{}", self.str(model[slot].tail)));
                }
            }
        }
    }

    fn inherit(&mut self, id: StructId, table: &str) {
        let own = &self.cx.model[id];
        if let Some(parent) = own.parent.map(|it| self.cx.model[it].type_id) {
            self.setup.generate(
                own.site,
                format!("    set {table}[{}] = {table}[{parent}]", own.type_id),
            );
        }
    }

    /// Starts a caller: its header, and the statements that hand over its arguments.
    fn open_caller(&mut self, prefix: &str, member: MemberId, function: FunctionId, returns: Sym) {
        let (own, params) = (&self.cx.model[member], &self.cx.model[function].params);
        self.above.generate(
            own.site,
            self.header(&format!("{prefix}{}", self.str(own.tail)), params, returns),
        );
        for (carrier, &(_, name)) in self.carriers_of_method(member, function).iter().zip(params) {
            self.above.generate(own.site, format!("    set {carrier} = {}", self.local(name)));
        }
    }

    /// The statement that fires a method's trigger or, for a slot, that of the instance's type.
    fn fire(&self, verb: &str, member: MemberId) -> String {
        let (model, own) = (&self.cx.model, &self.cx.model[member]);
        if own.method.slot == Some(member) {
            let before = format!("call {verb}(st__{}[", self.str(own.tail));
            self.ledger(model.root(own.owner), "type").at(&before, "this", "])")
        } else {
            format!("    call {verb}({})", self.trigger_of(member))
        }
    }

    fn executor(&mut self, member: MemberId, function: FunctionId) {
        self.open_caller("sx__", member, function, Sym::NOTHING);
        let fire = self.fire("TriggerExecute", member);
        self.above.generate(self.cx.model[member].site, fire + "\nendfunction");
    }

    fn caller(&mut self, member: MemberId, function: FunctionId) {
        let own = &self.cx.model[member];
        let is_slot = own.method.slot == Some(member);
        if !is_slot && self.copy_as(&format!("sc__{}", self.str(own.tail)), function) {
            return;
        }
        self.open_caller("sc__", member, function, own.ty);
        let result = (own.ty != Sym::NOTHING).then(|| self.result_carrier(own.ty));
        if let Some(result) = result.as_ref().filter(|_| own.default.is_some()) {
            self.above.generate(
                own.site,
                [format!("    set {result} = ").as_bytes(), &own.default_text].concat(),
            );
        }
        let mut text = self.fire("TriggerEvaluate", member);
        if is_slot && own.key == Key::Less && !self.cx.model.is_large(own.owner) {
            text = self.between_like_types(member, function, &text);
        }
        let end = result.map_or(String::new(), |result| format!("    return {result}"));
        self.above.generate(own.site, format!("{text}\n{end}\nendfunction"));
    }

    /// An interface's `<` compares only instances of one struct.
    fn between_like_types(&self, member: MemberId, function: FunctionId, compare: &str) -> String {
        let model = &self.cx.model;
        let types = format!("si__{}_type", self.name(model.root(model[member].owner)));
        let other = self.local(model[function].params[1].1);
        let complaint = self.complaint(
            "Warning: overloaded compare operator used between structs of different types.",
        );
        let warning = display(&format!(
            "\"Warning: \" + I2S({types}[this]) + \" vs \" + I2S({types}[{other}])"
        ));
        format!(
            "    if {types}[this] == {types}[{other}] then
    {compare}
    else
{complaint}
{warning}
        return false
    endif"
        )
    }
}
