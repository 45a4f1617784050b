//! Checks real scripts: the stock library, the built-in stand-in for it, and every map's own.

use std::collections::BTreeMap;

use jass_parser::hir::{Arithmetic, BinaryOp, Expr, ExprId, Unit};
use jass_parser::{Mode, Scope, Source};
use jassrun::files::{GameFiles, open_map};
use rayon::prelude::*;

use crate::support::{corpus, maps_in, stock_pack};

fn stock_script(name: &str) -> Option<Source> {
    let game = GameFiles::new(&[], Some(stock_pack()?)).unwrap();
    Some(Source::new(name, game.required_script(name, None).unwrap().text))
}

fn built_in() -> Source {
    Source::new("built-in", natives::api::common_j().as_bytes())
}

/// Adds a script that must give no diagnostic at all.
fn add_clean(scope: &mut Scope, source: Source) -> Unit {
    let checked = scope.add(source, Mode::Strict);
    let shown: Vec<_> = checked.diagnostics.iter().map(|d| d.render(scope, false)).collect();
    assert_eq!(shown.join("\n"), "");
    checked.unit.unwrap()
}

/// What a `common.j` declares, by name, apart from order and the names of parameters.
fn declarations(source: Source) -> BTreeMap<String, String> {
    let mut scope = Scope::default();
    let unit = add_clean(&mut scope, source);
    let types = scope.type_names().map(|name| {
        let parent = scope.parent(scope.find_type(name).unwrap());
        (name, format!("extends {:?}", parent.map(|parent| scope.type_name(parent))))
    });
    let callees = scope.natives().iter().chain(scope.functions()).map(|callee| {
        let params: Vec<_> = callee.params.iter().map(|param| scope.type_name(param.ty)).collect();
        let returns = scope.type_name(callee.returns);
        (scope.name(callee.name), format!("{params:?} {returns}, constant: {}", callee.constant))
    });
    let globals = unit.globals.iter().map(|definition| {
        let global = &scope.globals()[definition.id.index()];
        let (ty, value) =
            (scope.type_name(global.ty), value(&scope, &unit, definition.init.unwrap()));
        (scope.name(global.name), format!("{ty} = {value}, constant: {}", global.constant))
    });
    types.chain(callees).chain(globals).map(|(name, text)| (name.to_owned(), text)).collect()
}

fn value(scope: &Scope, unit: &Unit, id: ExprId) -> String {
    let number = |id| value(scope, unit, id).parse::<i32>().unwrap();
    match &unit[id] {
        Expr::Integer(value) => value.to_string(),
        Expr::Boolean(value) => value.to_string(),
        Expr::Binary(BinaryOp::Integer(Arithmetic::Multiply), a, b) => {
            (number(*a) * number(*b)).to_string()
        }
        Expr::Call(call) => {
            let args: Vec<_> = unit.args(call).iter().map(|&arg| number(arg)).collect();
            format!("{}{args:?}", scope.name(scope.signature(call.callee).name))
        }
        other => panic!("a constant has the value {other:?}"),
    }
}

#[test]
fn the_built_in_api_declares_what_the_stock_one_does() {
    let Some(stock) = stock_script("common.j") else { return };
    let (ours, stock) = (declarations(built_in()), declarations(stock));
    for name in ours.keys().chain(stock.keys()) {
        assert_eq!(ours.get(name), stock.get(name), "{name}");
    }
}

#[test]
fn the_stock_libraries_pass_over_the_built_in_api() {
    for name in ["Blizzard.j", "common.ai"] {
        let Some(library) = stock_script(name) else { return };
        let mut scope = Scope::default();
        add_clean(&mut scope, built_in());
        assert!(add_clean(&mut scope, library).functions.len() > 100);
    }
}

#[test]
fn every_map_passes_and_strict_mode_refuses_what_pjass_does() {
    let Some(maps) = corpus("maps") else { return };
    let mut library = Scope::default();
    for name in ["common.j", "Blizzard.j"] {
        let Some(source) = stock_script(name) else { return };
        add_clean(&mut library, source);
    }
    let paths = ["campaign", "custom", "melee"].map(|kind| maps_in(&maps.join(kind))).concat();
    let mut refused: Vec<_> = (paths.par_iter())
        .filter_map(|path| {
            let name = path.file_stem().unwrap().to_str().unwrap();
            let source = Source::new(name, open_map(path).unwrap().script);
            let mut scope = library.clone();
            let checked = scope.add(source.clone(), Mode::Game);
            let shown = checked.diagnostics.iter().map(|d| d.render(&scope, false));
            assert!(checked.unit.is_some(), "{}", shown.collect::<Vec<_>>().join("\n"));
            library.clone().add(source, Mode::Strict).unit.is_none().then_some(name)
        })
        .collect();
    refused.sort_unstable();
    let by_pjass = [
        "(12)WormWar",
        "(6)BomberCommand",
        "DotA Allstars v6.37",
        "Human06",
        "Island Troll Tribes v2.42b",
        "[BK's] Gem Tower Defense v3.8",
    ];
    assert_eq!(refused, by_pjass);
}
