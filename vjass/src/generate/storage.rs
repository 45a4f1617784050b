//! The arrays that hold members and elements.

use super::Generator;
use crate::declare::{ARRAY_SIZE, MemberId, MemberKind, StructId, StructKind};
use crate::places::Site;

/// One array to a script, which may be several to the game: `s__S_m`, `s__S_2m` and so on.
pub(super) struct Spread {
    prefix: String,
    name: String,
    arrays: u32,
}

impl Spread {
    fn new(prefix: impl Into<String>, name: &str, last_index: u32) -> Self {
        Self { prefix: prefix.into(), name: name.to_owned(), arrays: last_index / ARRAY_SIZE + 1 }
    }

    fn part(&self, nth: u32) -> String {
        let number = if nth == 0 { String::new() } else { (nth + 1).to_string() };
        format!("{}{number}{}", self.prefix, self.name)
    }

    /// A statement that has the element at `index` between two texts, or an `if` that picks it.
    pub(super) fn at(&self, before: &str, index: &str, after: &str) -> String {
        self.between(0, self.arrays, [before, index, after], "    ")
    }

    fn between(&self, first: u32, end: u32, texts: [&str; 3], indent: &str) -> String {
        let [before, index, after] = texts;
        if end == first + 1 {
            let offset =
                if first == 0 { String::new() } else { format!(" - {}", first * ARRAY_SIZE) };
            return format!("{indent}{before}{}[{index}{offset}]{after}", self.part(first));
        }
        // Low indices are by far the most used.
        let middle = if first == 0 { 1 } else { first.midpoint(end) };
        let inner = format!("{indent}    ");
        let (low, high) =
            (self.between(first, middle, texts, &inner), self.between(middle, end, texts, &inner));
        let bound = middle * ARRAY_SIZE;
        format!("{indent}if {index} < {bound} then\n{low}\n{indent}else\n{high}\n{indent}endif")
    }
}

impl Generator<'_> {
    /// One of the arrays that keep track of a struct's instances, such as `si__S_V`.
    pub(super) fn ledger(&self, id: StructId, name: &str) -> Spread {
        Spread::new(format!("si__{}_", self.name(id)), name, self.cx.model[id].space)
    }

    pub(super) fn field(&self, member: MemberId) -> Spread {
        let member = &self.cx.model[member];
        let (prefix, name) = (format!("s__{}_", self.name(member.owner)), member.key.suffix().1);
        Spread::new(prefix, self.str(name), self.cx.model[member.owner].space)
    }

    fn declare(&mut self, site: Site, ty: &str, array: &Spread) {
        for nth in 0..array.arrays {
            self.globals.generate(site, format!("    {ty} array {}", array.part(nth)));
        }
    }

    /// Declares an array and, if it is spread, the functions that get and set its elements.
    fn declare_with_accessors(&mut self, site: Site, ty: &str, array: &Spread, names: [String; 2]) {
        if self.is_full() {
            return;
        }
        self.declare(site, ty, array);
        if array.arrays > 1 {
            let ([get, set], read, write) =
                (names, array.at("return ", "i", ""), array.at("set ", "i", " = v"));
            self.above.generate(
                site,
                format!("function sg__{get} takes integer i returns {ty}\n{read}\nendfunction"),
            );
            let header = format!("function sg__{set} takes integer i, {ty} v returns nothing");
            self.above.generate(site, format!("{header}\n{write}\nendfunction"));
        }
    }

    fn declare_elements(&mut self, site: Site, ty: &str, name: &str, last_index: u32) {
        let names = [format!("{name}_get"), format!("{name}_set")];
        self.declare_with_accessors(site, ty, &Spread::new("s__", name, last_index), names);
    }

    pub(super) fn sized_arrays(&mut self) {
        let model = &self.cx.model;
        for array in &model.arrays[model.fresh.2.0 as usize..] {
            self.declare_elements(
                array.site,
                self.ty(array.ty),
                self.str(array.name),
                array.size - 1,
            );
        }
    }

    pub(super) fn storage(&mut self, id: StructId) {
        let (model, name) = (&self.cx.model, self.name(id));
        let (own, site) = (&model[id], model[id].site);
        match own.kind {
            StructKind::FunctionInterface(_) | StructKind::Row => return,
            StructKind::Elements { ty, size, .. } => {
                self.declare_elements(site, self.ty(ty), name, own.space);
                self.globals
                    .generate(site, format!("    constant integer s__{name}_size = {size}"));
            }
            _ => self
                .globals
                .generate(site, format!("    constant integer si__{name} = {}", own.type_id)),
        }
        if self.has_allocator(id) && own.parent.is_none() {
            self.globals.generate(
                site,
                format!("    integer si__{name}_F = 0\n    integer si__{name}_I = 0"),
            );
            self.declare(site, "integer", &self.ledger(id, "V"));
        }
        if own.parent.is_none() && model.is_open(id) {
            let types = self.ledger(id, "type");
            self.declare(site, "integer", &types);
            self.globals.generate(site, format!("    trigger array st__{name}_onDestroy"));
            if types.arrays > 1 {
                let read = types.at("return ", "this", "");
                let header =
                    format!("function si__{name}_getType takes integer this returns integer");
                self.above.generate(site, format!("{header}\n{read}\nendfunction"));
            }
        }
        if self.numbers_its_arrays(id) {
            self.globals.generate(
                site,
                format!("    integer si__{name}_arrI = 0\n    integer si__{name}_arrN = 0"),
            );
            self.declare(site, "integer", &self.ledger(id, "arr"));
            self.declare(site, "integer", &self.ledger(id, "arrV"));
        }
        for &member in &own.members {
            if let MemberKind::Field(elements) = model[member].kind {
                let ty = if elements.is_some() { "integer" } else { self.ty(model[member].ty) };
                let field = self.str(model[member].key.suffix().1);
                let names = [format!("{name}_get_{field}"), format!("{name}_set_{field}")];
                self.declare_with_accessors(model[member].site, ty, &self.field(member), names);
            }
        }
    }

    pub(super) fn has_allocator(&self, id: StructId) -> bool {
        matches!(
            self.cx.model[id].kind,
            StructKind::Struct | StructKind::Interface | StructKind::Elements { within: None, .. }
        )
    }

    /// A child with array members numbers them apart from its family's instances.
    pub(super) fn numbers_its_arrays(&self, id: StructId) -> bool {
        self.cx.model[id].parent.is_some() && self.cx.model.array_members(id).next().is_some()
    }
}
