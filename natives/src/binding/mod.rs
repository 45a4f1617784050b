//! The way from a typed Rust method to a native: the table that `#[natives]` writes, how a script's
//! declarations are bound to it, and the conversion of arguments and results.
//!
//! It must not know any native's subject, apart from how earlier patches declared it (`patches`),
//! nor which engine calls: it reads arguments through `runtime::engine`.

mod convert;
mod desync_role;
mod patches;
mod warnings;
mod world_types;

use std::sync::LazyLock;

use jass_parser::Scope;
use jass_parser::hir::Type;
use rustc_hash::FxHashMap;
use sim::Support;

pub(crate) use self::convert::{Argument, Constant, Return};
pub(crate) use self::desync_role::{DesyncRole, Variation};
use crate::runtime::cx::Cx;
pub(crate) use crate::runtime::engine::Code;
use crate::runtime::engine::Interrupt;
use crate::runtime::log::GapKind;

pub(crate) type NativeFn = fn(&mut Cx<'_>) -> Result<u32, Interrupt>;

/// A row of the table, which `#[natives]` writes.
pub(crate) struct Native {
    pub(crate) names: &'static [&'static str],
    pub(crate) status: Support,
    /// `None` takes any arguments, and returns nothing.
    pub(crate) signature: Option<Signature>,
    pub(crate) bound: Bound,
}

/// What runs for a declared native, and what the diagnostics need to know of it.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    pub(crate) call: NativeFn,
    pub(crate) desync: DesyncRole,
    /// Whether it makes a thing that can leak and has an id outside the table of handles.
    pub(crate) makes_scenery: bool,
    /// Whether its method takes `&self`. Its result may still make a handle or a string.
    pub(crate) only_reads: bool,
}

impl Bound {
    /// A native that changes nothing in the game.
    const fn inert(call: NativeFn) -> Self {
        Self { call, desync: DesyncRole::Quiet, makes_scenery: false, only_reads: false }
    }
}

/// The natives of a block, or the tables of a folder.
#[derive(Clone, Copy)]
pub(crate) enum Table {
    Natives(&'static [Native]),
    Folder(&'static [Table]),
}

impl Table {
    fn natives(self) -> Vec<&'static Native> {
        match self {
            Self::Natives(natives) => natives.iter().collect(),
            Self::Folder(tables) => tables.iter().flat_map(|table| table.natives()).collect(),
        }
    }
}

/// JASS type names. Each is the declared type or one that it extends.
pub(crate) struct Signature {
    pub(crate) params: &'static [&'static str],
    pub(crate) returns: &'static str,
}

impl Native {
    /// Natives that only show or play something, and leave nothing that a script can read.
    pub(crate) const fn unobservable(names: &'static [&'static str]) -> Self {
        Self { names, status: Support::Recorded, signature: None, bound: Bound::inert(|_| Ok(0)) }
    }

    fn fits(&self, scope: &Scope, declared: &jass_parser::Signature) -> bool {
        let Some(ours) = &self.signature else { return declared.returns == Type::Nothing };
        ours.params.len() == declared.params.len()
            && ours.takes(scope, declared)
            && ours.gives(scope, declared)
    }
}

impl Signature {
    /// Whether the parameters that both have agree.
    fn takes(&self, scope: &Scope, declared: &jass_parser::Signature) -> bool {
        declared.params.iter().zip(self.params).all(|(param, ours)| is_a(scope, param.ty, ours))
    }

    fn gives(&self, scope: &Scope, declared: &jass_parser::Signature) -> bool {
        is_a(scope, declared.returns, self.returns)
    }
}

fn is_a(scope: &Scope, declared: Type, ours: &str) -> bool {
    scope.lineage(declared).any(|ty| scope.type_name(ty) == ours)
}

fn all() -> impl Iterator<Item = (&'static str, &'static Native)> {
    let natives = crate::api::ALL.natives();
    natives.into_iter().flat_map(|native| native.names.iter().map(move |&name| (name, native)))
}

static BY_NAME: LazyLock<FxHashMap<&str, &Native>> = LazyLock::new(|| all().collect());

/// The status of the native with this name.
pub fn status_of(name: &str) -> Support {
    BY_NAME.get(name).map_or(Support::Unimplemented, |native| native.status)
}

/// What runs for a declared native. One that is declared with another signature than ours is not
/// the native that we know, so it is unimplemented too, unless an earlier patch had it so.
pub(crate) fn bind(scope: &Scope, declared: &jass_parser::Signature) -> Bound {
    if let Some(bound) = patches::bind(scope, declared) {
        return bound;
    }
    match BY_NAME.get(scope.name(declared.name)) {
        Some(native) if native.fits(scope, declared) => native.bound,
        _ => Bound::inert(|cx| {
            let name = cx.native_name();
            cx.log.reach(GapKind::Native, name);
            Ok(0)
        }),
    }
}

#[cfg(test)]
mod tests {
    use jass_parser::Source;
    use jass_parser::hir::Callee;

    use super::*;
    use crate::{Role, Script, api};

    #[test]
    fn every_native_is_registered_once_with_the_signature_of_its_declaration() {
        let mut script = Script::default();
        let common = Source::new("common.j", api::common_j().as_bytes());
        script.add(common, Role::Library).and_then(|_| script.add_test_natives()).unwrap();
        script.add(Source::new("common.ai", api::common_ai().as_bytes()), Role::Library).unwrap();
        let platform = include_str!("../api/ui/platform.j").as_bytes();
        script.add(Source::new("platform.j", platform), Role::Library).unwrap();
        let scope = script.scope();
        let mut wrong = Vec::new();
        for (name, native) in all() {
            match scope.find_callee(name) {
                _ if !std::ptr::eq(BY_NAME[name], native) => wrong.push((name, "twice")),
                Some(callee @ Callee::Native(_)) if native.fits(scope, scope.signature(callee)) => {
                }
                Some(_) => wrong.push((name, "another signature")),
                None => wrong.push((name, "not declared")),
            }
        }
        assert_eq!(wrong, []);
    }
}
