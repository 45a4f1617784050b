//! Structs and interfaces, and their members.

use jass_parser::counted;

use super::{
    Declarer, Function, Key, Meaning, Member, MemberId, MemberKind, Method, StructId, StructKind,
};
use crate::names::Sym;
use crate::places::Site;
use crate::syntax::{Header, HeaderKind, LineKind, Modifiers, Operator, StructHead, Variable};

impl Declarer<'_> {
    pub(super) fn open_struct(&mut self, head: StructHead) {
        self.modifiers(Modifiers::empty());
        let site = self.site(head.name);
        let kind = match head {
            StructHead { interface: true, .. } => StructKind::Interface,
            StructHead { array: true, .. } => StructKind::Array,
            _ => StructKind::Struct,
        };
        let name = Some(self.name(head.name)).filter(|&name| self.cx.may_prefix(name, site));
        let id = self.add_struct(name.unwrap_or(Sym::STRUCT), kind, site);
        self.bind(head.name, Meaning::Type(id));
        if let Some(space) = head.space {
            self.cx.model[id].space = self.size(space);
        }
        if head.interface && (head.array || head.parent.is_some()) {
            self.cx.error(site, "an interface cannot extend anything");
        } else if let Some(parent) = head.parent {
            if head.space.is_some() {
                self.cx
                    .error(site, "a struct that extends another has as many indices as that one");
            }
            self.parents.push((id, parent));
        }
        self.owner = Some(id);
    }

    pub(super) fn in_struct(&mut self, owner: StructId) {
        match self.cx.line(self.item).kind {
            LineKind::Variable(variable) => self.variable(owner, variable),
            LineKind::Header(header @ Header { kind: HeaderKind::Method(operator), .. }) => {
                self.method(owner, header, operator);
            }
            LineKind::ModuleInit(name) => self.cx.model[owner].module_inits.push(name),
            LineKind::Lone(Sym::ENDSTRUCT | Sym::ENDINTERFACE) => {
                if self.cx.model[owner].kind != StructKind::Array {
                    self.add_allocation(owner);
                }
                self.owner = None;
            }
            LineKind::Header(header) => {
                self.misplaced("a struct has methods, and no functions");
                self.header(header);
            }
            _ => self.misplaced("a struct holds only variables, methods and `implement`"),
        }
    }

    /// Adds `allocate` and `deallocate`, and `create` and `destroy` unless the author has.
    pub(super) fn add_allocation(&mut self, id: StructId) {
        let (name, site) = (self.cx.model[id].name, self.cx.model[id].site);
        let (private, of_type) = (Modifiers::PRIVATE, Modifiers::STATIC);
        for (word, modifiers, kind, ty) in [
            (Sym::ALLOCATE, private | of_type, MemberKind::Allocate, name),
            (Sym::DEALLOCATE, private, MemberKind::Deallocate, Sym::NOTHING),
            (Sym::CREATE, of_type, MemberKind::Allocate, name),
            (Sym::DESTROY, Modifiers::empty(), MemberKind::Deallocate, Sym::NOTHING),
        ] {
            match self.cx.model.own(id, Key::Name(word)) {
                None => _ = self.add_member(id, Key::Name(word), modifiers, site, ty, kind),
                Some(own) if modifiers.contains(private) => {
                    let message = format!("every struct has its own {}", self.cx.quote(word));
                    self.cx
                        .error(self.cx.model[own].site, message)
                        .help("one that `extends array` has none, and may declare it");
                }
                Some(_) => {}
            }
        }
    }

    pub(super) fn add_member(
        &mut self,
        owner: StructId,
        key: Key,
        modifiers: Modifiers,
        site: Site,
        ty: Sym,
        kind: MemberKind,
    ) -> MemberId {
        let tail = match (kind, key) {
            (MemberKind::Allocate, Key::Name(Sym::ALLOCATE)) => {
                self.cx.names.join(self.cx.model[owner].name, "__", Sym::ALLOCATE)
            }
            _ => self.tail(owner, key),
        };
        let rivals = match key {
            Key::Name(name) => [key, Key::Get(name), Key::Set(name)],
            Key::Get(name) | Key::Set(name) => [key, Key::Name(name), key],
            _ => [key; 3],
        };
        let is_method = matches!(kind, MemberKind::Method(_)) && matches!(key, Key::Name(_));
        let rivals = if is_method { &rivals[..1] } else { &rivals[..] };
        let first = rivals.iter().find_map(|&rival| self.cx.model.own(owner, rival));
        let model = &mut self.cx.model;
        let (id, order, method) =
            (MemberId(model.members.len() as u32), self.at, Method::default());
        let (default, default_text) = Default::default();
        let member = Member {
            owner,
            key,
            tail,
            modifiers,
            site,
            order,
            ty,
            kind,
            default,
            default_text,
            method,
        };
        model.members.push(member);
        if let Some(first) = first {
            let (message, first) = (self.cx.quote_member(id), self.cx.model[first].site);
            self.cx.error(site, message + " is declared twice").see(first, "first declared here");
            return id;
        }
        model.by_key.insert((owner, key), id);
        model.by_tail.insert(tail, id);
        model[owner].members.push(id);
        id
    }

    fn tail(&mut self, owner: StructId, key: Key) -> Sym {
        let ((role, name), names) = (key.suffix(), &self.cx.names);
        let owner = names.bytes(self.cx.model[owner].name);
        let tail = [owner, b"_", role.as_bytes(), names.bytes(name)].concat();
        self.cx.names.intern(&tail)
    }

    fn variable(&mut self, owner: StructId, variable: Variable) {
        let allowed = Modifiers::READONLY | Modifiers::DELEGATE | Modifiers::CONSTANT;
        let modifiers = self.modifiers(allowed | Modifiers::ACCESS | Modifiers::STATIC);
        let (site, ty) = (self.site(variable.name), self.name(variable.ty));
        let key = Key::Name(self.name(variable.name));
        let kind = if modifiers.contains(Modifiers::STATIC) {
            self.note_constant(self.cx.model[owner].name, variable, modifiers);
            let sized = variable.size.and_then(|size| {
                let tail = self.tail(owner, key);
                let name = self.cx.names.prefixed("s__", tail);
                self.sized_array(name, variable, Some(size))
            });
            sized.map_or(MemberKind::Static(variable), MemberKind::Sized)
        } else {
            MemberKind::Field(self.field(owner, key, variable, modifiers))
        };
        let id = self.add_member(owner, key, modifiers, site, ty, kind);
        if let MemberKind::Field(_) = kind {
            self.cx.model[id].default = variable.value;
        }
        if modifiers.contains(Modifiers::DELEGATE) {
            self.cx.model[owner].delegates.push(id);
        }
    }

    /// Checks an instance's variable. Gives its type of array, if it is one.
    fn field(
        &mut self,
        owner: StructId,
        key: Key,
        variable: Variable,
        modifiers: Modifiers,
    ) -> Option<StructId> {
        let site = self.site(variable.name);
        let is_array_struct = self.cx.model[owner].kind == StructKind::Array;
        let fault = match (variable.array, variable.size) {
            _ if modifiers.contains(Modifiers::CONSTANT) => "a constant member must be `static`",
            _ if is_array_struct && variable.value.is_some() => {
                "a struct that `extends array` is never allocated, so its members have no defaults"
            }
            (false, _) => return None,
            _ if is_array_struct => "a struct that `extends array` can have only `static` arrays",
            (_, None) => "an array member needs a size, unless it is `static`",
            (_, Some((_, Some(_)))) => "only a `static` array member can have two sizes",
            (_, Some((size, None))) => {
                let (size, tail) = (self.size(size), self.tail(owner, key));
                let name = self.cx.names.prefixed("_", tail);
                return Some(self.array_type(
                    name,
                    self.name(variable.ty),
                    size,
                    Some(owner),
                    site,
                ));
            }
        };
        self.cx.error(site, fault);
        None
    }

    fn method(&mut self, owner: StructId, header: Header, operator: Operator) {
        let allowed = Modifiers::STATIC | Modifiers::STUB | Modifiers::CONSTANT;
        let modifiers = self.modifiers(allowed | Modifiers::ACCESS);
        let (site, of_type) = (self.site(header.name), modifiers.contains(Modifiers::STATIC));
        let key = Key::of(operator, self.name(header.name), of_type);
        let (own_type, kind) = (self.cx.model[owner].name, self.cx.model[owner].kind);
        let in_interface = kind == StructKind::Interface;
        if in_interface && of_type {
            if key != Key::Name(Sym::CREATE) || !header.signature.params.range().is_empty() {
                self.cx.error(site, "an interface's only static method is `create takes nothing`");
            }
            return self.cx.model[owner].plain_create = true;
        }
        let tail = self.tail(owner, key);
        let name = self.cx.names.prefixed("s__", tail);
        let function = self.add_function(name, header, (!of_type).then_some(own_type));
        let in_zinc = self.cx.line(self.item).modifiers.contains(Modifiers::ZINC);
        if in_interface && key == Key::Less {
            self.cx.model[function].params = vec![(own_type, Sym::THIS), (own_type, Sym::OTHER)];
            self.cx.model[function].returns = Sym::BOOLEAN;
        } else if header.signature.returns.is_none() && !in_zinc {
            self.cx.error(site, "this method lacks its `takes` or its `returns`");
        }
        if let Some(fault) = misfit(key, of_type, own_type, kind, &self.cx.model[function]) {
            self.cx.error(site, fault);
        }
        let returns = self.cx.model[function].returns;
        let id =
            self.add_member(owner, key, modifiers, site, returns, MemberKind::Method(function));
        self.cx.model[id].method.triggered =
            modifiers.contains(Modifiers::STUB) || key == Key::Name(Sym::ON_DESTROY);
        self.cx.model[id].default = header.default;
        if let Some(default) = header.default {
            let is_none = self.cx.ast.path(default).is_some_and(|path| {
                path == [Sym::NOTHING] || path == [Sym::NULL] && returns == Sym::NOTHING
            });
            if !in_interface {
                self.cx.error(site, "only an interface's method has a default");
            } else if is_none != (returns == Sym::NOTHING) {
                self.cx.error(site, "a default is `nothing` just when the method returns nothing");
            }
        }
        if in_interface {
            self.cx.model[id].method.slot = Some(id);
        } else {
            self.body(function, Some(id));
        }
    }
}

/// What is wrong with the signature of an operator or a method that has a part to play.
fn misfit(
    key: Key,
    of_type: bool,
    own: Sym,
    kind: StructKind,
    function: &Function,
) -> Option<String> {
    let params = &function.params[usize::from(!of_type)..];
    let returns = function.returns;
    let takes = |count: usize, result: bool| {
        let and = if result { " and return a value" } else { "" };
        (params.len() != count || result && returns == Sym::NOTHING)
            .then(|| format!("this operator must take {}{and}", counted(count, "argument")))
    };
    let is_plain = params.is_empty() && returns == Sym::NOTHING;
    let fault = match key {
        Key::Get(_) => return takes(0, true),
        Key::Set(_) => return takes(1, false),
        Key::GetIndex { .. } => return takes(1, true),
        Key::SetIndex { .. } => return takes(2, false),
        Key::Less | Key::Equal
            if of_type || returns != Sym::BOOLEAN || !matches!(params, [(ty, _)] if *ty == own) =>
        {
            "this operator must take one more instance of its struct, and return a boolean"
        }
        Key::Name(Sym::ON_INIT | Sym::ON_DESTROY) if kind == StructKind::Interface => {
            "an interface cannot declare `onInit` or `onDestroy`"
        }
        Key::Name(Sym::ON_DESTROY) if kind == StructKind::Array => {
            "a struct that `extends array` is never destroyed, so it has no `onDestroy`"
        }
        Key::Name(Sym::ON_INIT) if !of_type || !params.is_empty() => {
            "`onInit` must be static and take nothing"
        }
        Key::Name(Sym::CREATE) if !of_type || returns != own => {
            "`create` must be static and return its struct"
        }
        Key::Name(Sym::DESTROY | Sym::ON_DESTROY) if of_type || !is_plain => {
            "a destructor takes nothing, returns nothing and is not static"
        }
        _ => return None,
    };
    Some(fault.to_owned())
}
