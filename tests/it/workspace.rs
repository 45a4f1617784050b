//! The shape of the workspace: which crate or layer may know which, and what a package must hold.

use std::path::{Path, PathBuf};
use std::process::Command;

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use serde_json::Value;

use crate::support::files_in;

/// The crates that each may depend on, as docs/architecture.md draws them.
const LAYERS: [(&str, &[&str]); 11] = [
    ("jass-parser", &[]),
    ("jass-vm", &["jass-parser"]),
    ("lua-vm", &["jass-parser"]),
    ("vjass", &["jass-parser"]),
    ("formats", &[]),
    ("sim", &["formats"]),
    ("computer", &["formats", "sim"]),
    ("natives-macros", &[]),
    (
        "natives",
        &[
            "jass-parser",
            "jass-vm",
            "formats",
            "sim",
            "computer",
            "natives-macros",
            "vjass",
            "lua-vm",
        ],
    ),
    ("encoding", &["sim", "natives"]),
    (
        "jassrun",
        &["jass-parser", "jass-vm", "formats", "sim", "computer", "natives", "encoding", "vjass"],
    ),
];

/// The lowest folders of `sim`. Each may import itself and those before it.
const SIM_LAYERS: [&str; 3] = ["core", "data", "map"];

/// The folders of `sim` that abilities plug into.
const MECHANISMS: [&str; 9] =
    ["combat", "economy", "item", "order", "player", "sight", "spell", "unit", "world"];

fn packages() -> Vec<Value> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    let output = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["packages"].as_array().unwrap().clone()
}

fn name(package: &Value) -> &str {
    package["name"].as_str().unwrap().trim_start_matches("jassrun-")
}

#[test]
fn dependencies_point_one_way() {
    let packages = packages();
    assert_eq!(packages.len(), LAYERS.len());
    for package in &packages {
        let (_, allowed) = LAYERS.iter().find(|layer| layer.0 == name(package)).unwrap();
        let all = package["dependencies"].as_array().unwrap();
        for own in all.iter().filter(|each| each["path"].is_string()).map(name) {
            assert!(allowed.contains(&own), "{} must not know {own}", name(package));
        }
    }
}

/// A name that `lib.rs` re-exports is refused too, since it could come from anywhere.
#[test]
fn the_lower_layers_of_the_sim_import_nothing_above_them() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("sim/src");
    for (height, layer) in SIM_LAYERS.into_iter().enumerate() {
        let files = files_in(&root.join(layer), "rs");
        assert!(!files.is_empty(), "sim has no {layer}");
        for file in files {
            let path = file.strip_prefix(&root).unwrap().with_extension("");
            let parts = path.iter().map(|part| part.to_str().unwrap().to_owned());
            let module = Vec::from_iter(parts.filter(|part| part != "mod"));
            let source = std::fs::read_to_string(&file).unwrap();
            for name in imports(source.parse().unwrap(), &module) {
                let is_allowed = SIM_LAYERS[..=height].contains(&name.as_str());
                assert!(is_allowed, "{} must not use crate::{name}", file.display());
            }
        }
    }
}

/// They may use what `abilities/mod.rs` gathers: the list of behaviours, and the saved enums.
#[test]
fn the_mechanisms_of_the_sim_name_no_ability() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("sim/src");
    let races = std::fs::read_dir(root.join("abilities")).unwrap().map(Result::unwrap);
    let races = races.filter(|entry| entry.path().is_dir());
    let mut names =
        Vec::from_iter(races.map(|it| format!("abilities::{}", it.file_name().display())));
    assert!(names.contains(&"abilities::human".to_owned()));
    // A group of imports could hide a folder's name. A base code starts with an A.
    names.extend(["abilities::{", "b\"A"].map(str::to_owned));
    for file in MECHANISMS.into_iter().flat_map(|folder| files_in(&root.join(folder), "rs")) {
        let source = std::fs::read_to_string(&file).unwrap();
        let named = source.lines().find(|line| names.iter().any(|name| line.contains(name)));
        assert_eq!(named, None, "{} names an ability", file.display());
    }
}

#[test]
fn an_import_is_seen_however_it_is_spelled() {
    let check = |source: &str, expected: &str| {
        let module = ["map", "terrain"].map(str::to_owned);
        assert_eq!(imports(source.parse().unwrap(), &module).join(" "), expected, "{source}");
    };
    check("use crate::{core::{Id, Time}, World,};", "core World");
    check("fn f(id: Option<crate::UnitId>) { m!($crate::unit::Unit) }", "UnitId unit");
    check("use super::Grid; use super::super::Sim;", "map Sim");
    check("use super::{Grid, super::Sim}; use self::super::super::Unit;", "map Sim Unit");
    check("mod tests { use super::super::Grid; use super::super::super::Sim; }", "map Sim");
    check("use crate::*; use crate as sim; use crate::{self as sim};", "* * *");
    check("/// crate::World\npub(crate) const A: &str = \"crate::Sim\"; pub(super) fn f() {}", "");
}

/// For each `crate::` and `super::` path in the source of `module`, the name at the top of the
/// crate that it leads through. `*` stands for all of them.
fn imports(source: TokenStream, module: &[String]) -> Vec<String> {
    let tokens = Vec::from_iter(source);
    let is = |token: &TokenTree, word| matches!(token, TokenTree::Ident(it) if it == word);
    let (mut found, mut rest) = (Vec::new(), &tokens[..]);
    while let [first, after @ ..] = rest {
        rest = match (first, after) {
            (_, [TokenTree::Group(_), after @ ..]) if is(first, "pub") => after,
            (_, [name, TokenTree::Group(body), after @ ..]) if is(first, "mod") => {
                found.extend(imports(body.stream(), &[module, &[name.to_string()]].concat()));
                after
            }
            (TokenTree::Group(group), _) => {
                found.extend(imports(group.stream(), module));
                after
            }
            _ if is(first, "crate") || is(first, "super") => follow(rest, module, &mut found),
            _ => after,
        };
    }
    found
}

/// Follows a path from `module` as far as its first name, and returns the tokens after that.
fn follow<'a>(
    path: &'a [TokenTree],
    module: &[String],
    found: &mut Vec<String>,
) -> &'a [TokenTree] {
    let Some((first, rest)) = path.split_first() else { return path };
    if let TokenTree::Group(list) = first
        && list.delimiter() == Delimiter::Brace
    {
        for branch in Vec::from_iter(list.stream()).split(|token| token.to_string() == ",") {
            follow(branch, module, found);
        }
        return rest;
    }
    let name = match first.to_string().as_str() {
        "crate" => return follow(rest, &[], found),
        "super" => return follow(rest, &module[..module.len() - 1], found),
        "self" | ":" => return follow(rest, module, found),
        "as" => "*".to_owned(),
        name => name.to_owned(),
    };
    found.push(module.first().cloned().unwrap_or(name));
    rest
}

/// A package holds only what its manifest includes, so a file from elsewhere would break it, and
/// nothing else.
#[test]
fn a_crate_embeds_only_its_own_sources() {
    let mut count = 0;
    for package in packages() {
        let manifest = Path::new(package["manifest_path"].as_str().unwrap());
        let root = manifest.parent().unwrap().canonicalize().unwrap();
        let text = std::fs::read_to_string(manifest).unwrap();
        // The last list, since the root's manifest first has the one that the others inherit.
        let list = text.lines().rfind(|line| line.starts_with("include = ")).unwrap_or_default();
        let listed = list.split('"').filter_map(|path| path.strip_prefix('/'));
        let included = Vec::from_iter(listed.chain(["src"]).map(|path| root.join(path)));
        for file in files_in(&root.join("src"), "rs") {
            for path in embedded(&file) {
                let is_included = included.iter().any(|folder| path.starts_with(folder));
                assert!(is_included, "{} embeds {}", file.display(), path.display());
                count += 1;
            }
        }
    }
    assert_ne!(count, 0);
}

/// The files that a module embeds; for a path that a macro joins, the folder that it starts with.
fn embedded(module: &Path) -> Vec<PathBuf> {
    let text = std::fs::read_to_string(module).unwrap();
    let calls = ["include_str!(", "include_bytes!("].map(|call| text.split(call).skip(1));
    let literals = calls.into_iter().flatten().map(|rest| rest.split('"').nth(1).unwrap());
    literals.map(|path| module.parent().unwrap().join(path).canonicalize().unwrap()).collect()
}
