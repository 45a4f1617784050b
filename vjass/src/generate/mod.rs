//! The sixth pass: writes the code that structs and function pointers need, and puts the script
//! together.
//!
//! The names and the statements are JassHelper's, because scripts can tell: they count operations,
//! read stale results, and sometimes call `s__Struct_method` by name.

mod allocators;
mod callers;
mod copies;
mod pointers;
mod storage;

use jass_parser::Scope;
use jass_parser::limits::MAX_SOURCE_BYTES;

use crate::arrange::Initializer;
use crate::compiler::{Compiler, Purpose, Translation};
use crate::declare::StructId;
use crate::listing::Listing;
use crate::lower::Lowered;
use crate::names::Sym;

struct Generator<'a> {
    cx: &'a Compiler,
    scope: &'a Scope,
    /// The author's functions.
    code: &'a Listing,
    globals: Listing,
    /// The functions that stand above the author's, and those that stand below.
    above: Listing,
    below: Listing,
    /// The statements that make the triggers, and run each `onInit`.
    setup: Listing,
    /// The globals declared so far that carry arguments and results through triggers.
    carriers: Vec<String>,
}

pub(crate) fn assemble(
    cx: &mut Compiler,
    scope: &Scope,
    lowered: &Lowered,
    initializers: &[Initializer],
) -> Translation {
    let [setup_name, own_name] = ["jasshelper__initstructs", "vjass__initialize"].map(|name| {
        let name = cx.names.intern(name.as_bytes());
        cx.unused(scope, "", name)
    });
    let (globals, above, below, setup, carriers) = Default::default();
    let mut generator =
        Generator { cx, scope, code: &lowered.code, globals, above, below, setup, carriers };
    generator.structs();
    generator.prototypes();
    lowered.pointers.iter().for_each(|&function| generator.pointer(function));
    lowered.hooks.iter().for_each(|hook| generator.hook(hook));
    generator.on_inits();

    let mut calls = Listing::default();
    if !generator.setup.rows.is_empty() {
        let name = cx.names.str(setup_name);
        calls.generate(None, format!("    call ExecuteFunc(\"{name}\")"));
        procedure(&mut generator.below, name, &generator.setup);
    }
    for &Initializer { function, site, own_thread } in initializers {
        let name = cx.names.str(function);
        let call =
            if own_thread { format!("ExecuteFunc(\"{name}\")") } else { format!("{name}()") };
        calls.generate(site, format!("    call {call}"));
    }
    let mut listing = generator.script(lowered, &calls);
    let mut initializer = None;
    if lowered.initialize_at.is_none() && !calls.rows.is_empty() {
        let name = initializer.insert(cx.names.str(own_name).to_owned());
        procedure(&mut listing, name, &calls);
        if cx.purpose == Purpose::Entry {
            listing.generate(None, format!("call {name}()"));
        }
    }
    listing.append_all(&lowered.statements);
    Translation { listing, initializer, result: lowered.result }
}

fn procedure(out: &mut Listing, name: &str, body: &Listing) {
    out.generate(None, format!("function {name} takes nothing returns nothing"));
    out.append_all(body);
    out.generate(None, "endfunction");
}

impl<'a> Generator<'a> {
    fn str(&self, name: Sym) -> &'a str {
        self.cx.names.str(name)
    }

    fn name(&self, id: StructId) -> &'a str {
        self.str(self.cx.model[id].name)
    }

    /// A type as JASS has it.
    fn ty(&self, ty: Sym) -> &'a str {
        self.str(self.cx.model.erased(ty))
    }

    /// Whether the output is already too long to load, so that more would be a waste.
    fn is_full(&self) -> bool {
        [&self.globals, &self.above, &self.below, &self.setup]
            .iter()
            .any(|it| it.text.len() > MAX_SOURCE_BYTES)
    }

    fn structs(&mut self) {
        self.sized_arrays();
        self.cx.model.fresh_structs().for_each(|id| self.storage(id));
        for id in self.parents_first() {
            if self.is_full() {
                return;
            }
            self.methods(id);
            self.allocation(id);
        }
        for id in (0..self.cx.model.fresh.0.0).map(StructId) {
            self.additions_to_earlier(id);
        }
    }

    /// The new structs in JassHelper's order, which decides whose `create` a default value can
    /// call.
    fn parents_first(&self) -> Vec<StructId> {
        let model = &self.cx.model;
        let mut placed =
            Vec::from_iter((0..model.structs.len() as u32).map(|it| !model.is_fresh(StructId(it))));
        let (mut waiting, mut order) = (Vec::from_iter(model.fresh_structs()), Vec::new());
        let mut at = 0;
        while !waiting.is_empty() {
            at = if at < waiting.len() { at } else { 0 };
            if model[waiting[at]].parent.is_none_or(|parent| placed[parent.0 as usize]) {
                placed[waiting[at].0 as usize] = true;
                order.push(waiting.swap_remove(at));
            } else {
                at += 1;
            }
        }
        order
    }

    /// Every module's `onInit` runs before any struct's.
    fn on_inits(&mut self) {
        let model = &self.cx.model;
        let of_modules = model
            .fresh_structs()
            .flat_map(|id| model[id].module_inits.iter().map(move |&it| (id, it)));
        for (id, name) in of_modules.chain(model.fresh_structs().map(|id| (id, Sym::ON_INIT))) {
            if let Some(member) = model.own_method(id, name) {
                let tail = self.str(model[member].tail);
                self.setup
                    .generate(model[member].site, format!("    call ExecuteFunc(\"s__{tail}\")"));
            }
        }
    }

    fn script(&mut self, lowered: &Lowered, initializers: &Listing) -> Listing {
        let mut insertions = Vec::new();
        for &(row, id) in &lowered.deallocators {
            let mut listing = Listing::default();
            listing.generate(self.cx.model[id].site, self.deallocator(id, true));
            insertions.push((row, listing));
        }
        insertions.extend(lowered.initialize_at.map(|row| (row, initializers.clone())));
        insertions.sort_by_key(|it| it.0);

        let globals = [&lowered.globals, &self.globals, &lowered.statics];
        let parts = globals.into_iter().chain([&self.above, self.code, &self.below]);
        let mut script = Listing::default();
        script.text.reserve(parts.clone().map(|it| it.text.len() + it.text.len() / 8).sum());
        script.rows.reserve(parts.map(|it| it.rows.len() + it.rows.len() / 8).sum());
        script.append_all(&lowered.types);
        if globals.iter().any(|it| !it.rows.is_empty()) {
            script.generate(None, "globals");
            globals.iter().for_each(|it| script.append_all(it));
            script.generate(None, "endglobals");
        }
        script.append_all(&lowered.natives);
        script.append_all(&self.above);
        let mut from = 0;
        for (row, listing) in &insertions {
            script.append(self.code, from..*row);
            script.append_all(listing);
            from = *row;
        }
        script.append(self.code, from..self.code.rows.len());
        script.append_all(&self.below);
        script
    }
}
