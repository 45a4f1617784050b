//! Allocating and freeing instances.
//!
//! A family of structs shares one list of free indices. `F` is its head, `I` the highest index so
//! far, and `V` holds the next free index, or -1 for one that is in use.

use super::Generator;
use crate::declare::{MemberKind, StructId, StructKind};
use crate::names::Sym;

/// Stands for a default value while statements are put together, since it need not be UTF-8.
const HOLE: &str = "\0";

impl Generator<'_> {
    pub(super) fn allocation(&mut self, id: StructId) {
        let (model, own) = (&self.cx.model, &self.cx.model[id]);
        if !self.has_allocator(id) {
            return;
        }
        if own.kind == StructKind::Interface {
            self.factory(id);
        } else {
            self.allocator(id);
        }
        if own.parent.is_none() {
            let is_direct = !model.is_open(id) && model.own_method(id, Sym::ON_DESTROY).is_none();
            let text = self.deallocator(id, is_direct);
            self.above.generate(own.site, text);
        }
    }

    /// The statement that shows a message in debug mode.
    pub(super) fn complaint(&self, text: &str) -> String {
        if self.cx.options.debug { display(&format!("\"{text}\"")) } else { String::new() }
    }

    /// The highest index that leaves room for a struct's own arrays.
    fn last_index(&self, id: StructId) -> i64 {
        let (model, space) = (&self.cx.model, i64::from(self.cx.model[id].space));
        match model[id].kind {
            StructKind::Elements { size, .. } => space - i64::from(size - 1),
            _ => {
                model.array_members(id).map(|it| space / i64::from(it.1) - 1).fold(space, i64::min)
            }
        }
    }

    fn allocator(&mut self, id: StructId) {
        let (model, name) = (&self.cx.model, self.name(id));
        let (own, root) = (&model[id], model.root(id));
        let params = model.inherited_create(id).map_or(&[][..], |it| &model[it].params);
        self.above
            .generate(own.site, self.header(&format!("s__{name}__allocate"), params, Sym::INTEGER));
        let set_type = self.ledger(root, "type").at("set ", "this", &format!(" = {}", own.type_id));
        if let Some(parent) = own.parent.filter(|&it| model[it].kind != StructKind::Interface) {
            let source = match model.own_method(parent, Sym::CREATE) {
                Some(_) if model.is_fresh(parent) => format!("sc__{}_create", self.name(parent)),
                Some(_) => format!("s__{}_create", self.name(parent)),
                None => format!("s__{}__allocate", self.name(parent)),
            };
            let arguments = Vec::from_iter(params.iter().map(|it| self.local(it.1))).join(", ");
            let text = format!(
                "    local integer this = {source}({arguments})
    local integer kthis
    if (this == 0) then
        return 0
    endif
{set_type}"
            );
            self.above.generate(own.site, text);
            let parent_type = format!(" = {}", model[parent].type_id);
            let undo = self.ledger(root, "type").at("set ", "this", &parent_type);
            self.child_values(
                id,
                &format!("{undo}\n    call sc__{}_deallocate(this)", self.name(root)),
            );
        } else {
            self.take_index(id, root);
            self.first_values(root, "this");
            if model.has_types(id) {
                self.above.generate(own.site, set_type);
            }
            if id != root {
                self.child_values(id, &self.release(root));
            }
            self.above.generate(own.site, self.ledger(root, "V").at("set ", "this", " = -1"));
        }
        self.above.generate(own.site, "    return this\nendfunction");
    }

    fn take_index(&mut self, id: StructId, root: StructId) {
        let (model, family) = (&self.cx.model, self.name(root));
        let step = if let StructKind::Elements { size, .. } = model[id].kind { size } else { 1 };
        let own_index = if id == root { "" } else { "    local integer kthis" };
        let next_free =
            self.ledger(root, "V").at(&format!("    set si__{family}_F = "), "this", "");
        let (last, complaint) = (self.last_index(root), self.full(id));
        let text = format!(
            "{own_index}
    local integer this = si__{family}_F
    if (this != 0) then
{next_free}
    else
        set si__{family}_I = si__{family}_I + {step}
        set this = si__{family}_I
    endif
    if (this > {last}) then
{complaint}
        return 0
    endif"
        );
        self.above.generate(model[id].site, text);
    }

    fn full(&self, id: StructId) -> String {
        self.complaint(&format!("Unable to allocate id for an object of type: {}", self.name(id)))
    }

    /// The statements that put `this` on the list of free indices.
    fn release(&self, root: StructId) -> String {
        let head = format!("si__{}_F", self.name(root));
        let link = self.ledger(root, "V").at("set ", "this", &format!(" = {head}"));
        format!("{link}\n    set {head} = this")
    }

    /// Gives a struct's array members their places, counted by `index`, and its fields their
    /// defaults.
    fn first_values(&mut self, id: StructId, index: &str) {
        let model = &self.cx.model;
        for (member, size) in model.array_members(id) {
            let place =
                self.field(member).at("set ", "this", &format!(" = ({index} - 1) * {size}"));
            self.above.generate(model[member].site, place);
        }
        for &member in &model[id].members {
            let field = match model[member].kind {
                _ if model[member].default.is_none() => continue,
                MemberKind::Field(_) => member,
                MemberKind::Redeclared(field) => field,
                _ => continue,
            };
            let statement = self.field(field).at("set ", "this", &format!(" = {HOLE}"));
            let parts = Vec::from_iter(statement.split(HOLE).map(str::as_bytes));
            self.above.generate(model[member].site, parts.join(&model[member].default_text[..]));
        }
    }

    /// The same for a child. `undo` gives the instance back if there is no room for its arrays.
    fn child_values(&mut self, id: StructId, undo: &str) {
        let (model, name) = (&self.cx.model, self.name(id));
        if self.numbers_its_arrays(id) {
            let (count, last, complaint) =
                (format!("si__{name}_arrN"), self.last_index(id), self.full(id));
            let reuse = self.ledger(id, "arrV").at("    set kthis = ", &count, "");
            let keep = self.ledger(id, "arr").at("set ", "this", " = kthis");
            let text = format!(
                "    if ({count} == 0) then
        set si__{name}_arrI = si__{name}_arrI + 1
        set kthis = si__{name}_arrI
        if (kthis > {last}) then
{undo}
{complaint}
            return 0
        endif
    else
{reuse}
        set {count} = {count} - 1
    endif
{keep}"
            );
            self.above.generate(model[id].site, text);
            self.array_disposer(id);
        } else {
            self.above.generate(model[id].site, "    set kthis = this");
        }
        self.first_values(id, "kthis");
    }

    fn array_disposer(&mut self, id: StructId) {
        let (name, this) = (self.name(id), self.this_carrier());
        let count = format!("si__{name}_arrN");
        let read = self.ledger(id, "arr").at("set kthis = ", "this", "");
        let keep = self.ledger(id, "arrV").at("set ", &count, " = kthis");
        let text = format!(
            "function sa__{name}__disposeArrays takes nothing returns boolean
    local integer this = {this}
    local integer kthis
    set {count} = {count} + 1
{read}
{keep}
    return true
endfunction"
        );
        self.below.generate(self.cx.model[id].site, text);
    }

    /// The function that frees an instance. A direct one must stand below `onDestroy`.
    pub(super) fn deallocator(&mut self, id: StructId, is_direct: bool) -> String {
        let (model, name) = (&self.cx.model, self.name(id));
        let destructor = match model.own_method(id, Sym::ON_DESTROY) {
            None if is_direct => String::new(),
            _ if is_direct => format!("    call s__{name}_onDestroy(this)"),
            _ => {
                let evaluate = format!("call TriggerEvaluate(st__{name}_onDestroy");
                let call = if model.is_open(id) {
                    self.ledger(id, "type").at(&format!("{evaluate}["), "this", "])")
                } else {
                    format!("    {evaluate})")
                };
                format!("    set {} = this\n{call}", self.this_carrier())
            }
        };
        let (read, state) = if model.is_large(id) {
            let read = self.ledger(id, "V").at("set used = ", "this", "");
            (format!("    local integer used\n{read}"), "used".to_owned())
        } else {
            (String::new(), format!("si__{name}_V[this]"))
        };
        let null = self.complaint(&format!("Attempt to destroy a null struct of type: {name}"));
        let twice = self.complaint(&format!("Double free of type: {name}"));
        let (prefix, release) = (if is_direct { "s__" } else { "sc__" }, self.release(id));
        format!(
            "function {prefix}{name}_deallocate takes integer this returns nothing
{read}
    if this == null then
{null}
        return
    elseif ({state} != -1) then
{twice}
        return
    endif
{destructor}
{release}
endfunction"
        )
    }

    /// `Interface.create(typeid)`, if it is called.
    pub(super) fn factory(&mut self, id: StructId) {
        let model = &self.cx.model;
        let Some(name) = model[id].factory.map(|it| self.str(it)) else { return };
        let (wanted, result) =
            (self.carriers_of(&[Sym::INTEGER]).remove(0), self.result_carrier(Sym::INTEGER));
        let site = model[id].site;
        let caller = format!(
            "function sc__{name} takes integer typeid returns integer
    set {result} = 0
    set {wanted} = typeid
    call TriggerEvaluate(st__{name})
    return {result}
endfunction"
        );
        self.above.generate(site, caller);
        self.globals.generate(site, format!("    trigger st__{name}"));
        self.trigger(site, &format!("st__{name}"), &[format!("sa__{name}")], false);
        self.below.generate(site, format!("function sa__{name} takes nothing returns boolean"));
        self.below.generate(site, "    if false then");
        let all = (0..model.structs.len() as u32).map(StructId);
        for child in all.filter(|&it| it != id && model.root(it) == id) {
            let own = model.own_method(child, Sym::CREATE).and_then(|it| model.function_of(it));
            let verb = if own.is_some() { "create" } else { "_allocate" };
            let takes_nothing =
                own.or(model.inherited_create(child)).is_none_or(|it| model[it].params.is_empty());
            let value = if takes_nothing {
                format!("s__{}_{verb}()", self.name(child))
            } else {
                "0".to_owned()
            };
            let type_id = model[child].type_id;
            self.below.generate(
                site,
                format!("    elseif {wanted} == {type_id} then\n        set {result} = {value}"),
            );
        }
        self.below.generate(site, "    endif\n    return true\nendfunction");
    }
}

/// The statement that shows a string to the local player.
pub(super) fn display(text: &str) -> String {
    format!("        call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 1000., {text})")
}
