//! Finds a member: in its struct, then in the parent, then through each delegate.

use super::{Local, Lowerer, Value};
use crate::declare::{Key, Meaning, MemberId, MemberKind, StructId};
use crate::limits::MAX_NESTING;
use crate::names::Sym;
use crate::syntax::{Modifiers, Word};

#[derive(Default)]
pub(super) struct Search {
    /// The delegates that lead to the member last found.
    delegates: Vec<MemberId>,
    /// For each struct, the last search that looked in it. Delegates may form a cycle.
    visits: Vec<u32>,
    count: u32,
}

pub(super) enum Miss {
    Absent,
    Private(MemberId),
}

impl Lowerer<'_> {
    /// Whether the code in hand may use what is private to a struct. Later sources are tests and
    /// entries at a prompt, which may.
    pub(super) fn is_inside(&self, id: StructId) -> bool {
        self.owner == Some(id) || !self.cx.model.is_fresh(id)
    }

    /// The first member with any of `keys`. [`Self::follow_delegates`] must come next.
    pub(super) fn find(&mut self, id: StructId, keys: &[Key]) -> Result<MemberId, Miss> {
        self.find_as(id, keys, false)
    }

    /// The member of the struct in hand that a bare name stands for.
    pub(super) fn implicit(&mut self, keys: &[Key]) -> Option<MemberId> {
        self.find_as(self.owner?, keys, true).ok()
    }

    fn find_as(&mut self, id: StructId, keys: &[Key], bare: bool) -> Result<MemberId, Miss> {
        self.search.delegates.clear();
        self.search.visits.resize(self.cx.model.structs.len(), 0);
        self.search.count += 1;
        self.search_in(id, keys, bare, 0)
    }

    fn search_in(
        &mut self,
        id: StructId,
        keys: &[Key],
        bare: bool,
        depth: usize,
    ) -> Result<MemberId, Miss> {
        let visit = std::mem::replace(&mut self.search.visits[id.0 as usize], self.search.count);
        if visit == self.search.count || depth > MAX_NESTING {
            return Err(Miss::Absent);
        }
        let model = &self.cx.model;
        if let Some(member) = keys.iter().find_map(|&key| model.own(id, key)) {
            let is_allowed = if bare { self.owner == Some(id) } else { self.is_inside(id) };
            return match model[member].kind {
                MemberKind::Redeclared(field) => Ok(field),
                _ if is_allowed || !model[member].modifiers.contains(Modifiers::PRIVATE) => {
                    Ok(member)
                }
                _ => Err(Miss::Private(member)),
            };
        }
        let inherited = match model[id].parent {
            Some(parent) => self.search_in(parent, keys, bare, depth + 1),
            None => Err(Miss::Absent),
        };
        for nth in 0..if inherited.is_ok() { 0 } else { self.cx.model[id].delegates.len() } {
            let model = &self.cx.model;
            let delegate = model[id].delegates[nth];
            let target = match model[delegate].kind {
                MemberKind::Field(Some(elements)) => Some(elements),
                _ => model.struct_named(model[delegate].ty),
            };
            self.search.delegates.push(delegate);
            if let Some(Ok(member)) = target.map(|it| self.search_in(it, keys, bare, depth + 1)) {
                return Ok(member);
            }
            self.search.delegates.pop();
        }
        inherited
    }

    /// Turns the object at `start` into that of the member last found. Says whether it is now an
    /// instance, and not a type.
    pub(super) fn follow_delegates(
        &mut self,
        start: usize,
        mut instance: bool,
        word: Word,
    ) -> bool {
        for nth in 0..self.search.delegates.len() {
            self.read(self.search.delegates[nth], start, instance, word);
            instance = true;
        }
        instance
    }

    /// Writes the object of the member that [`Self::implicit`] found.
    pub(super) fn reach_implicit(&mut self, start: usize, word: Word) -> bool {
        self.put(Sym::THIS);
        self.follow_delegates(start, true, word)
    }

    /// Finds a member of an object that has been written from `start`, and reports it if there is
    /// none. Says too whether there is an instance.
    pub(super) fn reach(
        &mut self,
        object: Value,
        start: usize,
        keys: &[Key],
        word: Word,
    ) -> Option<(MemberId, bool)> {
        let (id, instance) = match object {
            Value::Instance(id) => (id, true),
            Value::Type(id) => (id, false),
            Value::Broken => return None,
            Value::Array(_) | Value::Sized(_) | Value::Row(_) => {
                self.fail(word, "this array needs an index before its `.`");
                return None;
            }
            _ => {
                self.no_members(start, word);
                return None;
            }
        };
        match self.find(id, keys) {
            Ok(member) => return Some((member, self.follow_delegates(start, instance, word))),
            Err(Miss::Private(member)) => {
                let message = format!("{} is private", self.cx.quote_member(member));
                let site = self.cx.model[member].site;
                self.cx.error(self.site(word), message).see(site, "it is declared here");
            }
            Err(Miss::Absent) => self.absent(id, keys[keys.len() - 1], word),
        }
        None
    }

    #[cold]
    fn no_members(&mut self, start: usize, word: Word) {
        let text = &self.out.text[start..];
        let object = self.cx.names.find(text.strip_prefix(b"l__").unwrap_or(text));
        let Some(name) = object.filter(|_| text.first().is_some_and(u8::is_ascii_alphabetic))
        else {
            let member = self.cx.quote(self.name(word));
            self.fail(word, format!("what is before {member} is not a struct"));
            return;
        };
        let ty = match (self.locals.get(name), self.cx.model.meaning(name)) {
            (Some(Local { ty, .. }), _) | (_, Some(Meaning::Global { ty, .. })) => Some(ty),
            _ => None,
        };
        let (site, quoted) = (self.site(Word(word.0.saturating_sub(2))), self.cx.quote(name));
        let mut known = Vec::from_iter(self.cx.model.structs.iter().map(|it| it.name));
        if let Some(ty) = ty {
            let message =
                format!("{quoted} is of type {}, which is not a struct", self.cx.quote(ty));
            self.cx.unknown(site, message, ty, &known);
        } else if self.scope.find_global(self.cx.names.str(name)).is_some() {
            self.cx.error(site, format!("{quoted} is not a struct"));
        } else {
            known.extend(&self.declared);
            self.cx.unknown(site, format!("there is no struct or variable {quoted}"), name, &known);
        }
    }

    #[cold]
    fn absent(&mut self, id: StructId, key: Key, word: Word) {
        let (model, name) = (&self.cx.model, key.suffix().1);
        let owner = self.cx.quote(model[id].name);
        let members = model.lineage(id).flat_map(|it| &model[it].members);
        let known = Vec::from_iter(members.map(|&it| model[it].key.suffix().1));
        let message = match key {
            Key::GetIndex { of_type: false } => format!("{owner} has no operator `[]`"),
            Key::GetIndex { .. } => format!("{owner} has no static operator `[]`"),
            Key::SetIndex { of_type: false } => format!("{owner} has no operator `[]=`"),
            Key::SetIndex { .. } => format!("{owner} has no static operator `[]=`"),
            Key::Set(_) if known.contains(&name) => {
                format!("{} can only be read", self.cx.quote(name))
            }
            Key::Get(_) if known.contains(&name) => {
                format!("{} can only be set", self.cx.quote(name))
            }
            _ => format!("{owner} has no member {}", self.cx.quote(name)),
        };
        self.cx.unknown(self.site(word), message, name, &known);
    }
}
