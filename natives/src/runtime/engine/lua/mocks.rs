//! Functions `mock_NAME`. The global NAME is set to the mock once its file has run, and inside the
//! mock that name is compiled as another global, which keeps the original.

use std::sync::Arc;

use jass_parser::hir::{Callee, FunctionId};
use lua_vm::{Access, Vm};

use super::files::name_of;
use crate::runtime::engine::Script;

const MOCK: &str = "mock_";
const ORIGINAL: &str = "__original_";

impl Script {
    /// The mocks are all of the last file.
    pub(in crate::runtime::engine) fn mock_in_lua(&mut self, mocks: &[(Callee, FunctionId)]) {
        let scope = &self.scope;
        let names = mocks.iter().map(|&(original, _)| scope.name(scope.signature(original).name));
        let names = Vec::from_iter(names.map(String::from));
        let last = self.lua.as_mut().and_then(|program| program.files.last_mut());
        let Some((file, source)) = last.map(Arc::make_mut).zip(scope.sources().last()) else {
            return;
        };
        let (functions, mut text) = (file.chunk.functions(), source.bytes().to_vec());
        let mut uses = Vec::from_iter(file.chunk.global_uses());
        uses.retain(|it| {
            let mock = format!("{MOCK}{}", it.name);
            let mut mocks = functions.iter().filter(|function| name_of(function) == Some(&mock));
            names.iter().any(|name| name == it.name)
                && !matches!(it.access, Access::Set)
                && mocks.any(|mock| (mock.line..=mock.last_line).contains(&it.line))
        });
        for start in uses.iter().rev().map(|it| it.start as usize) {
            text.splice(start..start, ORIGINAL.bytes());
        }
        file.chunk = lua_vm::compile(source.name(), &text).expect("only names have changed");
        file.mocked = names;
    }
}

/// Puts the mock of a global in its place.
pub(super) fn install(vm: &mut Vm, name: &str) {
    let (original, mock) =
        (vm.global(name.as_bytes()), vm.global(format!("{MOCK}{name}").as_bytes()));
    vm.set_global(format!("{ORIGINAL}{name}").as_bytes(), original);
    vm.set_global(name.as_bytes(), mock);
}
