//! What a file gives to all of its tests: a function `setup`, and functions `mock_NAME`.

use std::collections::BTreeSet;
use std::sync::Arc;

use jass_parser::hir::{Callee, FileId, FunctionId, Type};
use jass_parser::{Scope, Signature};
use natives::Script;

use super::Problem;
use super::names::{MOCK, PREFIX, SETUP, is_called, test_names, written_tests};
use crate::Loaded;

pub(super) struct Fixtures {
    /// The file's target, with the mocks in place.
    pub(super) loaded: Loaded,
    pub(super) setup: Option<FunctionId>,
    /// Whether the map starts otherwise with this file than without it.
    pub(super) changes_start: bool,
}

impl Fixtures {
    /// Those of the last file of `loaded`, or what is wrong with the first that is not well made.
    pub(super) fn of(loaded: &Loaded) -> Result<Self, Box<Problem>> {
        let (script, scope) = (&*loaded.script, loaded.script.scope());
        if script.is_translated() {
            check_names(script)?;
        } else if script.is_lua() {
            check_lua_names(script)?;
        }
        let (mut setup, mut changes_start) = (None, false);
        for (id, name, function) in own_functions(scope) {
            let misuse = |message| Box::new(Problem::misuse(script, id, message));
            let is_ordinary = || is_called(scope.source(function.file), name);
            // Lua has local functions too, and those are no fixtures.
            if script.is_lua() && script.procedure(name) != Some(id) {
                continue;
            }
            changes_start |= ["config", "main", "scenario"].contains(&name);
            if name == SETUP && !is_ordinary() {
                if !function.params.is_empty() || function.returns != Type::Nothing {
                    return Err(misuse(format!("`{SETUP}` must take and return nothing")));
                }
                setup = Some(id);
            } else if let Some(mocked) = name.strip_prefix(MOCK) {
                match original(script, function, mocked) {
                    Ok(Callee::Function(it)) if script.is_inlined(it) && !is_ordinary() => {
                        let name = script.resolve(script.place_of(it)).function;
                        return Err(misuse(format!(
                            "vJASS has inlined the calls of `{name}`, so no mock can take its \
                             place; nothing is inlined in a script that is compiled in debug mode"
                        )));
                    }
                    Ok(_) => changes_start = true,
                    Err(_) if is_ordinary() => {}
                    Err(message) => return Err(misuse(message)),
                }
            }
        }
        Ok(Self { loaded: with_mocks(loaded.clone()), setup, changes_start })
    }
}

/// Puts in place each mock of the last file that has an original in this target.
pub(super) fn with_mocks(mut loaded: Loaded) -> Loaded {
    let scope = loaded.script.scope();
    let mocks = own_functions(scope).filter_map(|(id, name, function)| {
        if loaded.script.is_lua() && loaded.script.procedure(name) != Some(id) {
            return None;
        }
        Some((original(&loaded.script, function, name.strip_prefix(MOCK)?).ok()?, id))
    });
    let mocks = Vec::from_iter(mocks);
    if !mocks.is_empty() {
        Script::mock(Arc::make_mut(&mut loaded.script), &mocks);
    }
    loaded
}

/// Those of the last file, with their names.
fn own_functions(scope: &Scope) -> impl Iterator<Item = (FunctionId, &str, &Signature)> {
    let file = FileId(scope.sources().len() as u32 - 1);
    let own = (0..).map(FunctionId).zip(scope.functions()).filter(move |(_, it)| it.file == file);
    own.map(|(id, function)| (id, scope.name(function.name), function))
}

/// Tests are listed before their file is compiled, so each must be written out, and only once.
fn check_names(script: &Script) -> Result<(), Box<Problem>> {
    let (listed, mut seen) = (script.last_given().map(test_names), BTreeSet::new());
    for (name, id) in written_tests(script) {
        let trouble = match () {
            () if !listed.iter().flatten().any(|it| it == name) => "comes from a text macro",
            () if !seen.insert(name) => "is the name of two tests",
            () => continue,
        };
        let message = format!("`{name}` {trouble}; write each test out, under a name of its own");
        return Err(Box::new(Problem::misuse(script, id, message)));
    }
    Ok(())
}

/// In Lua, a second function of a name would take the place of the first without a word.
fn check_lua_names(script: &Script) -> Result<(), Box<Problem>> {
    let mut seen = BTreeSet::new();
    let mut tests = own_functions(script.scope()).filter(|it| it.1.starts_with(PREFIX));
    tests.find(|it| !seen.insert(it.1)).map_or(Ok(()), |(id, name, _)| {
        Err(Box::new(Problem::misuse(script, id, format!("`{name}` is the name of two tests"))))
    })
}

/// The function or native called `name`, if `mock` can take its place. `Damage_apply` stands for
/// `Damage.apply`.
fn original(script: &Script, mock: &Signature, name: &str) -> Result<Callee, String> {
    let scope = script.scope();
    let member = || {
        let mut members = script.renamed().filter(|it| it.0.replace('.', "_") == name);
        members.find_map(|(_, compiled)| scope.find_callee(compiled))
    };
    let original = scope.find_callee(name).or_else(member).ok_or_else(|| {
        let hint = scope.nearest_callee(name).map(|near| format!("; did you mean `{MOCK}{near}`?"));
        format!("there is no function or native `{name}` to mock{}", hint.unwrap_or_default())
    })?;
    let wanted = scope.signature(original);
    let types = |signature: &Signature| Vec::from_iter(signature.params.iter().map(|it| it.ty));
    if script.is_lua() || types(mock) == types(wanted) && mock.returns == wanted.returns {
        return Ok(original);
    }
    let params = wanted.params.iter();
    let params = params.map(|it| format!("{} {}", scope.type_name(it.ty), scope.name(it.name)));
    let takes = Some(Vec::from_iter(params).join(", ")).filter(|list| !list.is_empty());
    let (takes, returns) = (takes.as_deref().unwrap_or("nothing"), scope.type_name(wanted.returns));
    Err(format!("a mock must be like its original, and `{name}` takes {takes} returns {returns}"))
}
