//! Sorts libraries: by their longest chain of requirements, and then by name.

use rustc_hash::FxHashMap;

use super::Arranged;
use crate::compiler::Compiler;
use crate::names::Sym;
use crate::syntax::{List, Requirement, Word};

pub(super) struct Library {
    pub name: Sym,
    pub requirements: List,
    pub contents: Arranged,
}

/// The libraries in order, and then what is outside them.
pub(super) fn sort(cx: &mut Compiler, libraries: Vec<Library>, rest: Arranged) -> Arranged {
    let needs = requirements(cx, &libraries);
    let depths = depths(cx, &libraries, &needs);
    let mut ranked = Vec::from_iter(depths.into_iter().zip(libraries));
    ranked.sort_by_key(|(depth, library)| (*depth, cx.names.bytes(library.name)));
    let mut whole = Arranged::default();
    for mut part in ranked.into_iter().map(|(_, library)| library.contents).chain([rest]) {
        whole.globals.append(&mut part.globals);
        whole.code.append(&mut part.code);
        whole.initializers.append(&mut part.initializers);
    }
    whole
}

/// For each library, those of these sources that it requires, with the word that says so.
fn requirements(cx: &mut Compiler, libraries: &[Library]) -> Vec<Vec<(usize, Word)>> {
    let index = FxHashMap::from_iter(libraries.iter().enumerate().map(|(at, it)| (it.name, at)));
    let mut all = Vec::new();
    for library in libraries {
        let mut needs = Vec::new();
        for at in library.requirements.range() {
            let Requirement { name: word, optional } = cx.ast.requirements[at];
            let name = cx.ast.sym(word);
            if let Some(&other) = index.get(&name) {
                needs.push((other, word));
            } else if !optional && !cx.outline.libraries.contains(&name) {
                let known = Vec::from_iter(cx.outline.libraries.iter().copied());
                let message = format!("there is no library {}", cx.quote(name));
                cx.unknown(cx.ast.pos(word).into(), message, name, &known);
            }
        }
        all.push(needs);
    }
    all
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Waiting,
    Open,
    Done,
}

/// The length of each library's longest chain of requirements.
fn depths(cx: &mut Compiler, libraries: &[Library], needs: &[Vec<(usize, Word)>]) -> Vec<usize> {
    let (mut depths, mut visits) = (vec![0; needs.len()], vec![Visit::Waiting; needs.len()]);
    let mut has_cycle = false;
    for root in 0..needs.len() {
        // Each open library, with how many of its requirements have been followed.
        let mut path = vec![(root, 0)];
        while let Some((at, followed)) = path.last_mut().filter(|it| visits[it.0] != Visit::Done) {
            let (at, next) = (*at, needs[*at].get(*followed));
            *followed += 1;
            visits[at] = Visit::Open;
            match next.map(|&(next, _)| (next, visits[next])) {
                None => {
                    depths[at] = needs[at].iter().map(|it| depths[it.0] + 1).max().unwrap_or(0);
                    visits[at] = Visit::Done;
                    path.pop();
                }
                Some((next, Visit::Waiting)) => path.push((next, 0)),
                Some((next, Visit::Open)) if !has_cycle => {
                    has_cycle = true;
                    let cycle = &path[path.iter().take_while(|it| it.0 != next).count()..];
                    let names =
                        cycle.iter().chain(&cycle[..1]).map(|it| cx.quote(libraries[it.0].name));
                    let names = Vec::from_iter(names).join(" requires ");
                    let pos = cx.ast.pos(needs[next][cycle[0].1 - 1].1);
                    cx.error(pos, "libraries cannot require each other in a cycle").note(names);
                }
                Some(_) => {}
            }
        }
    }
    depths
}
