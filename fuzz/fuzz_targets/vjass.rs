//! vJASS or Zinc: compiled as a script, as an entry at a prompt, and as the source of a saved map.

#![no_main]

use std::sync::LazyLock;

use jass_parser::{Mode, Scope, Source};
use vjass::{Compiled, Options, Program};

static BASE: LazyLock<Scope> = LazyLock::new(|| {
    let mut scope = Scope::default();
    let library = include_bytes!("../../vjass/tests/library.j");
    scope.add(Source::new("library.j", &library[..]), Mode::Game).unit.unwrap();
    scope
});

/// Checks the output, and shows the first few things that anyone has to say.
fn show(compiled: &Compiled, scope: &mut Scope) {
    let mut diagnostics = compiled.diagnostics.clone();
    if let Some(output) = &compiled.output {
        let checked = scope.add(Source::new("output.j", output.jass.clone()), Mode::Game);
        diagnostics.extend(checked.diagnostics.iter().take(3).map(|it| compiled.explain(it)));
    }
    assert!(compiled.output.is_some() || !diagnostics.is_empty());
    for diagnostic in diagnostics.iter().rev().take(6) {
        let shown = diagnostic.render_in(compiled.program.sources(), false);
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (_, _) = (vjass::is_vjass(bytes), vjass::is_incomplete(bytes));
    let source = Source::new("input.j", bytes);
    // Every import is the input again, under the name that was asked for.
    let mut import = |_: &Source, path: &str| Ok(Source::new(path, bytes));
    let (mut scope, sources) = (BASE.clone(), [source.clone()]);
    let options = Options { debug: bytes.len() % 2 == 0, inline: true };
    show(&Program::default().compile(&sources, &scope, options, &mut import), &mut scope);
    if let Ok(program) = Program::recover(&sources, &scope, &mut import) {
        show(&program.compile_entry(source, &scope, options, &mut import), &mut scope);
    }
});
