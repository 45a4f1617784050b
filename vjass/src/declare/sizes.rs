//! The sizes of arrays, which are literals or the names of constants.

use jass_parser::integer_literal;

use super::{ARRAY_SIZE, Declarer, Integer, Key, Meaning, MemberKind, StructId, StructKind};
use crate::limits::MAX_ARRAY_SIZE;
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::{Expr, ExprId, Modifiers, Node, Variable, Word};

/// JassHelper refuses a dynamic array that leaves room for fewer instances.
const FEWEST_INSTANCES: u32 = 8;

impl Declarer<'_> {
    pub(super) fn note_constant(&mut self, owner: Sym, variable: Variable, modifiers: Modifiers) {
        if modifiers.contains(Modifiers::CONSTANT)
            && self.name(variable.ty) == Sym::INTEGER
            && let Some(integer) = variable.value.and_then(|value| self.integer(value))
        {
            self.cx.model.integers.insert((owner, self.cx.ast.sym(variable.name)), integer);
        }
    }

    fn integer(&self, id: ExprId) -> Option<Integer> {
        let (ast, model) = (&self.cx.ast, &self.cx.model);
        let Node { expr, word, .. } = ast[id];
        let own = self.owner.map_or(Sym::EMPTY, |owner| model[owner].name);
        let find = |owner, name| model.integers.get(&(owner, name)).copied();
        match expr {
            Expr::Literal => {
                let value = integer_literal(self.cx.names.bytes(ast.sym(word)))?;
                Some(Integer { value: value.try_into().ok()?, whole: true })
            }
            Expr::Group(inner) => self.integer(inner),
            Expr::Chain(list) => {
                let first = self.integer(ast.operands[list.range()][0].1)?;
                Some(Integer { whole: false, ..first })
            }
            _ => match ast.path(id)?[..] {
                [name] => find(Sym::EMPTY, name).or_else(|| find(own, name)),
                [Sym::THISTYPE, name] => find(own, name),
                [owner, name] => find(owner, name),
                _ => None,
            },
        }
    }

    /// The value of what is in an array's brackets, or after an error 1.
    pub(super) fn size(&mut self, id: ExprId) -> u32 {
        let Node { expr, word, .. } = self.cx.ast[id];
        let site = self.site(word);
        match self.integer(id).filter(|_| !matches!(expr, Expr::Chain(_))) {
            Some(Integer { value: value @ 1.., whole }) => {
                if !whole {
                    self.cx
                        .warn(site, format!("this size is {value}, whatever the constant's value"))
                        .note("JassHelper reads only the first number of a constant");
                }
                self.within_limit(value, site)
            }
            _ => {
                let message =
                    "a size is a positive integer, or a constant above that is set to one";
                self.cx.error(site, message);
                1
            }
        }
    }

    pub(super) fn within_limit(&mut self, size: u32, site: Site) -> u32 {
        if size > MAX_ARRAY_SIZE {
            self.cx.error(site, format!("this size is over the limit of {MAX_ARRAY_SIZE}"));
            return 1;
        }
        size
    }

    pub(super) fn dynamic_array(&mut self, word: Word, ty: Word, sizes: (ExprId, Option<ExprId>)) {
        self.modifiers(Modifiers::empty());
        let (size, space) = (self.size(sizes.0), sizes.1.map(|it| self.size(it)));
        let (site, room) = (self.site(word), space.unwrap_or(ARRAY_SIZE));
        if size > room / FEWEST_INSTANCES {
            let message = format!("this leaves room for fewer than {FEWEST_INSTANCES} arrays");
            let enough = size * FEWEST_INSTANCES;
            self.cx.error(site, message).help(format!("ask for more, as in `[{size}, {enough}]`"));
        }
        let id = self.array_type(self.name(word), self.name(ty), size, None, site);
        self.cx.model[id].space = space.unwrap_or(ARRAY_SIZE - 1);
        self.bind(word, Meaning::Type(id));
        self.add_allocation(id);
    }

    pub(super) fn array_type(
        &mut self,
        name: Sym,
        ty: Sym,
        size: u32,
        within: Option<StructId>,
        site: Site,
    ) -> StructId {
        let id = self.add_struct(name, StructKind::Elements { ty, size, within }, site);
        for (key, modifiers, kind, ty) in [
            (Key::Name(Sym::SIZE), Modifiers::STATIC, MemberKind::Size, Sym::INTEGER),
            (Key::GetIndex { of_type: false }, Modifiers::empty(), MemberKind::Element, ty),
            (Key::SetIndex { of_type: false }, Modifiers::empty(), MemberKind::Element, ty),
        ] {
            self.add_member(id, key, modifiers, site, ty, kind);
        }
        id
    }
}
