//! Links each struct to what it extends, and finds the methods that override others.

use super::{FunctionId, Key, MemberId, MemberKind, StructId, StructKind};
use crate::compiler::Compiler;
use crate::limits::MAX_NESTING;
use crate::names::Sym;
use crate::syntax::{Modifiers, Word};

pub(super) fn link(cx: &mut Compiler, parents: &[(StructId, Word)]) {
    for &(child, word) in parents {
        adopt(cx, child, word);
    }
    for &(child, word) in parents {
        if cx.model.lineage(child).nth(MAX_NESTING).is_some() {
            cx.error(cx.ast.pos(word), format!("`extends` nests over the limit of {MAX_NESTING}"));
            cx.model[child].parent = None;
        }
    }
    // Parents first, so that each finds the slots above it filled.
    let mut order = Vec::from_iter(cx.model.fresh_structs());
    order.sort_by_cached_key(|&id| cx.model.lineage(id).count());
    for id in order {
        cx.model[id].space = cx.model[cx.model.root(id)].space;
        for member in cx.model[id].members.clone() {
            inherit(cx, id, member);
        }
        check_against_interface(cx, id);
    }
    for id in cx.model.fresh_structs() {
        if let StructKind::Elements { within: Some(owner), .. } = cx.model[id].kind {
            cx.model[id].space = cx.model[owner].space;
        }
    }
}

fn adopt(cx: &mut Compiler, child: StructId, word: Word) {
    let (name, pos) = (cx.ast.sym(word), cx.ast.pos(word));
    let quoted = cx.quote(name);
    let Some(parent) = cx.model.struct_named(name) else {
        let known = Vec::from_iter(cx.model.structs.iter().map(|it| it.name));
        return cx.unknown(
            pos.into(),
            format!("there is no struct or interface {quoted}"),
            name,
            &known,
        );
    };
    if !matches!(cx.model[parent].kind, StructKind::Struct | StructKind::Interface) {
        cx.error(pos, format!("{quoted} has no allocator of a struct, so it cannot be extended"));
        return;
    }
    if cx.model.lineage(parent).take(MAX_NESTING).any(|ancestor| ancestor == child) {
        cx.error(pos, "structs cannot extend each other in a cycle");
        return;
    }
    if !cx.model.is_fresh(parent) && !cx.is_extensible(parent) {
        cx.error(pos, format!("{quoted} was compiled with no children, so none can be added now"))
            .note("its calls and its destructor do not look at an instance's type")
            .help("compile a struct that extends it along with it");
        return;
    }
    cx.model[child].parent = Some(parent);
    cx.model[parent].has_children = true;
    if let Some(create) = cx.model.own_method(parent, Sym::CREATE) {
        if cx.model[create].modifiers.contains(Modifiers::PRIVATE) {
            let site = cx.model[create].site;
            cx.error(pos, format!("{quoted} cannot be extended"))
                .see(site, "its `create` is private");
        }
        let is_fresh = cx.model.is_fresh(parent);
        let method = &mut cx.model[create].method;
        (method.triggered, method.called_early) = (is_fresh, is_fresh);
    }
}

/// Settles what a member has to do with one of the same name further up.
fn inherit(cx: &mut Compiler, id: StructId, member: MemberId) {
    let model = &cx.model;
    let key = model[member].key;
    if let Key::Name(
        Sym::ALLOCATE
        | Sym::DEALLOCATE
        | Sym::CREATE
        | Sym::DESTROY
        | Sym::ON_DESTROY
        | Sym::ON_INIT,
    ) = key
    {
        return;
    }
    let above = model.lineage(id).skip(1).find_map(|ancestor| model.own(ancestor, key));
    let above = above.filter(|&it| {
        model[it].method.slot.is_some() || !model[it].modifiers.contains(Modifiers::PRIVATE)
    });
    let Some(above) = above else {
        if model[member].modifiers.contains(Modifiers::STUB) && model[id].has_children {
            cx.model[member].method.slot = Some(member);
        }
        return;
    };
    let (own, other) = (&model[member], &model[above]);
    let field = match other.kind {
        MemberKind::Redeclared(field) => Some(field),
        MemberKind::Field(None) if model[other.owner].kind == StructKind::Interface => Some(above),
        _ => None,
    };
    let (site, first, name) = (own.site, other.site, cx.quote_member(above));
    match (own.kind, other.method.slot, field) {
        (MemberKind::Method(function), Some(slot), _) => {
            let types = |function: FunctionId| {
                Vec::from_iter(model[function].params.iter().skip(1).map(|it| it.0))
            };
            let erased =
                |types: Vec<Sym>| Vec::from_iter(types.into_iter().map(|ty| model.erased(ty)));
            let (found, wanted) =
                (types(function), model.function_of(slot).map_or(Vec::new(), types));
            // JassHelper does not compare a stub with what overrides it.
            let is_strict =
                model[model[slot].owner].kind == StructKind::Interface && key != Key::Less;
            let fits = if is_strict {
                found == wanted && own.ty == model[slot].ty
            } else {
                erased(found) == erased(wanted)
                    && model.erased(own.ty) == model.erased(model[slot].ty)
            };
            if !fits || own.modifiers.contains(Modifiers::STATIC) {
                let message = format!("this does not take and return what {name} does");
                let mut report =
                    if is_strict { cx.error(site, message) } else { cx.warn(site, message) };
                report.see(first, "it is declared here");
            }
            let method = &mut cx.model[member].method;
            (method.slot, method.triggered) = (Some(slot), true);
        }
        (MemberKind::Field(None), _, Some(field)) if own.ty == other.ty => {
            cx.model[member].kind = MemberKind::Redeclared(field);
        }
        _ => {
            let is_method = model.function_of(above).is_some();
            let mut error = cx.error(site, format!("this has the name of {name}"));
            error.see(first, "it is declared here");
            if is_method {
                error.help("only a `stub` method, or an interface's, can be overridden");
            }
        }
    }
}

fn check_against_interface(cx: &mut Compiler, id: StructId) {
    let root = cx.model.root(id);
    if root == id || cx.model[root].kind != StructKind::Interface {
        return;
    }
    if let Some(create) =
        cx.model.own_method(id, Sym::CREATE).and_then(|it| cx.model.function_of(it))
        && cx.model[root].plain_create
        && !cx.model[create].params.is_empty()
    {
        let message =
            format!("{} asks for a `create` that takes nothing", cx.quote(cx.model[root].name));
        cx.error(cx.model[create].site, message);
    }
    for member in cx.model[root].members.clone() {
        let wanted = &cx.model[member];
        if cx.model[id].parent == Some(root)
            && wanted.method.slot.is_some()
            && wanted.default.is_none()
            && cx.model.own(id, wanted.key).is_none()
        {
            let (name, site) = (cx.quote(cx.model[id].name), wanted.site);
            let message = format!("{name} lacks the method {}", cx.quote_member(member));
            cx.error(cx.model[id].site, message).see(site, "it is declared here, with no default");
        }
    }
}

impl Compiler {
    /// Whether the compiled code of an earlier struct would notice a new child.
    fn is_extensible(&self, id: StructId) -> bool {
        let is_ours = self.model[id].site.pos >= self.recovered_up_to;
        self.model[id].has_children || self.model[id].kind == StructKind::Interface && is_ours
    }
}
