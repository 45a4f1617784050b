//! What a script cannot see of the compiler. What compiled code does is tested in
//! `scripts/tests/vjass`.

mod detect;
mod errors;
mod later;
mod limits;
mod lines;
mod mutations;
mod output;
mod warnings;

use jass_parser::{Diagnostic, Mode, Scope, Severity, Source};
use vjass::{Compiled, Options, Program};

const LIBRARY: &str = include_str!("../library.j");

fn source(name: &str, text: &str) -> Source {
    Source::new(name, text.as_bytes())
}

/// A program, with its output loaded.
#[derive(Clone)]
struct Loaded {
    program: Program,
    scope: Scope,
    options: Options,
    /// What an import can find.
    files: Vec<Source>,
}

impl Loaded {
    fn new() -> Self {
        let mut scope = Scope::default();
        assert!(scope.add(source("library.j", LIBRARY), Mode::Strict).diagnostics.is_empty());
        Self { program: Program::default(), scope, options: Options::default(), files: Vec::new() }
    }

    fn compile(&self, sources: &[Source]) -> Compiled {
        let mut import = |_: &Source, path: &str| {
            let found = self.files.iter().find(|file| file.name() == path);
            found.cloned().ok_or_else(|| "not found".to_owned())
        };
        self.program.compile(sources, &self.scope, self.options, &mut import)
    }

    /// Compiles and loads a text. Gives all that the compiler and the strict JASS checker say.
    fn add(&mut self, text: &str) -> (Compiled, Vec<Diagnostic>) {
        let compiled = self.compile(&[source("a.j", text)]);
        let mut diagnostics = compiled.diagnostics.clone();
        if let Some(output) = &compiled.output {
            let checked = self.scope.add(Source::new("out.j", output.jass.clone()), Mode::Strict);
            diagnostics.extend(checked.diagnostics.iter().map(|it| compiled.explain(it)));
            self.program = compiled.program.clone();
        }
        (compiled, diagnostics)
    }

    /// The JASS of a text that must have no errors.
    #[track_caller]
    fn jass(&mut self, text: &str) -> String {
        let (compiled, diagnostics) = self.add(text);
        let errors = diagnostics.iter().filter(|it| it.severity == Severity::Error);
        let errors =
            Vec::from_iter(errors.map(|it| it.render_in(compiled.program.sources(), false)));
        assert_eq!(errors.join("\n"), "");
        String::from_utf8(compiled.output.unwrap().jass).unwrap()
    }

    /// Checks that a text gets just the diagnostics that its lines ask for, each with a comment
    /// `// error: part of the message` or `// warning: part of the message`.
    #[track_caller]
    fn says(&mut self, text: &str) {
        let (compiled, diagnostics) = self.add(text);
        let shown = Vec::from_iter(
            diagnostics.iter().map(|it| it.render_in(compiled.program.sources(), false)),
        );
        let marks = [("// error: ", Severity::Error), ("// warning: ", Severity::Warning)];
        let wanted = Vec::from_iter((1..).zip(text.lines()).filter_map(|(number, line)| {
            marks
                .iter()
                .find_map(|(mark, severity)| Some((number, *severity, line.split_once(mark)?.1)))
        }));
        assert_eq!(diagnostics.len(), wanted.len(), "{}", shown.join("\n"));
        for (line, severity, part) in wanted {
            let mut all = diagnostics.iter().zip(&shown);
            let found = all.any(|(it, text)| {
                (it.line, it.severity) == (line, severity) && without_excerpts(text).contains(part)
            });
            assert!(found, "nothing says {part:?} at line {line}:\n{}", shown.join("\n"));
        }
    }
}

fn without_excerpts(rendered: &str) -> String {
    rendered.lines().filter(|line| !line.contains("// ")).collect()
}

#[track_caller]
fn says(text: &str) {
    Loaded::new().says(text);
}

#[track_caller]
fn jass(text: &str) -> String {
    Loaded::new().jass(text)
}

fn function(name: &str, body: &str) -> String {
    format!("function {name} takes nothing returns nothing\n{body}\nendfunction\n")
}
