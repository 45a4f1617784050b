//! Compiles vJASS and Zinc to plain JASS that behaves as JassHelper's output does.
//!
//! | Pass | What it does |
//! |-|-|
//! | `read` | Lexes files, follows imports and runs text macros |
//! | `syntax` | Parses both languages into one tree of lines and expressions |
//! | `arrange` | Settles private names, the order of libraries, modules and `static if` |
//! | `declare` | Builds the model of structs, members and functions |
//! | `lower` | Writes the author's code as JASS |
//! | `generate` | Adds storage, allocators and the triggers behind calls |
//! | `inline` | Inlines one-line functions |
//!
//! The compiler knows no natives and no files. What is loaded already comes as a [`Scope`], and
//! imports through a callback. Types other than structs are left to the JASS checker.
//!
//! ```
//! use jass_parser::{Scope, Source};
//! use vjass::{Options, Program};
//!
//! let text = "struct Point\n    real x\nendstruct\n";
//! let source = Source::new("point.j", text.as_bytes());
//! let mut import = |_: &Source, _: &str| Err("there are no other files".to_owned());
//! let compiled =
//!     Program::default().compile(&[source], &Scope::default(), Options::default(), &mut import);
//! let jass = String::from_utf8(compiled.output.unwrap().jass).unwrap();
//! assert!(jass.contains("real array s__Point_x"));
//! assert_eq!(compiled.program.symbol("s__Point_x").unwrap().name, "Point.x");
//! ```

mod arrange;
mod compiler;
mod declare;
mod detect;
mod generate;
mod inline;
pub mod limits;
mod listing;
mod lower;
mod names;
mod output;
mod places;
mod read;
mod recover;
mod report;
mod survey;
mod symbols;
mod syntax;
mod token;

use std::sync::Arc;

use jass_parser::{Scope, Source};

use compiler::{Compiler, Purpose, Translation};
use declare::StructId;
use inline::Inlined;
use listing::Listing;

pub use detect::{has_own_syntax, is_incomplete, is_vjass};
pub use output::{Compiled, Expansion, LineMap, Origin, Output};
pub use places::{ExpansionKind, Place};
pub use symbols::{Layout, Local, Member, Symbol, demangle};

/// How to compile.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Keeps `debug` lines, and reports a misuse of structs in the game. Nothing is then inlined.
    pub debug: bool,
    /// Inlines one-line functions. See [`Compiled::before_inlining`].
    pub inline: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { debug: false, inline: true }
    }
}

/// Finds the file of an `//! import`, given the file that asks and the path with `/` for `\`.
///
/// Sources of the same name are read once. An error is shown at the import.
pub type Import<'a> = &'a mut dyn FnMut(&Source, &str) -> Result<Source, String>;

/// All that the sources compiled so far declare. Clones share it.
#[derive(Clone, Default)]
pub struct Program(Arc<Compiler>);

impl Program {
    /// Compiles sources as one script that follows this program.
    ///
    /// `scope` holds what is loaded already, this program's output included. The sources may use
    /// all of this program, even what is private: `x` of the library `L` is `L_x` or `L.x`. A file
    /// whose name ends in `.zn` is Zinc.
    pub fn compile(
        &self,
        sources: &[Source],
        scope: &Scope,
        options: Options,
        import: Import,
    ) -> Compiled {
        run(self.0.next(scope, options, Purpose::Script), sources, scope, import)
    }

    /// Compiles an entry at a prompt, for [`Scope::add_input`]. Its output calls its own
    /// initializer.
    pub fn compile_entry(
        &self,
        entry: Source,
        scope: &Scope,
        options: Options,
        import: Import,
    ) -> Compiled {
        let options = Options { inline: false, ..options };
        run(self.0.next(scope, options, Purpose::Entry), &[entry], scope, import)
    }

    /// Compiles an entry as if it stood in a function, named as in the output: it sees the locals,
    /// the struct and the private names of that. It is for [`Scope::add_input_with`].
    pub fn compile_within(&self, function: &str, entry: Source, scope: &Scope) -> Compiled {
        let options = Options { inline: false, ..self.0.options };
        let mut cx = self.0.next(scope, options, Purpose::Entry);
        cx.within = cx.function_of_output(function);
        run(cx, &[entry], scope, &mut |_, _| Err("an expression imports nothing".into()))
    }

    /// The program that JassHelper made of `sources`, whose output `scope` holds.
    ///
    /// What does not parse, or is not in that output, is left out.
    ///
    /// # Errors
    /// The rendered diagnostics, if there are errors and nothing could be bound.
    pub fn recover(sources: &[Source], scope: &Scope, import: Import) -> Result<Self, Vec<String>> {
        let (cx, is_bound) = recover::recover(sources, scope, import);
        if is_bound || cx.errors == 0 {
            return Ok(Self(Arc::new(cx)));
        }
        Err(cx.diagnostics.iter().map(|it| it.render_in(&cx.places.sources, false)).collect())
    }

    /// Every file read so far, imports included. This crate's file ids count in it.
    pub fn sources(&self) -> &[Source] {
        &self.0.places.sources
    }

    /// What a function or a global of the output is to its author.
    pub fn symbol(&self, output_name: &str) -> Option<Symbol> {
        self.0.symbol(output_name)
    }

    /// What a parameter or a local of a function of the output is to its author.
    pub fn local(&self, function: &str, local: &str) -> Option<Local> {
        self.0.local(function, local)
    }

    /// The struct, interface or dynamic array with this [`Layout::name`].
    pub fn layout(&self, name: &str) -> Option<Layout> {
        Some(self.0.layout(self.0.layout_id(self.0.names.find(name.as_bytes())?)?))
    }

    /// The struct with this `typeid`.
    pub fn layout_of_type_id(&self, id: i32) -> Option<Layout> {
        let cx = &self.0;
        let is_it = |&it: &StructId| {
            cx.model[it].type_id as i32 == id && cx.layout_id(cx.model[it].name) == Some(it)
        };
        (0..cx.model.structs.len() as u32)
            .map(StructId)
            .filter(|_| id > 0)
            .find(is_it)
            .map(|it| cx.layout(it))
    }
}

fn run(mut cx: Compiler, sources: &[Source], scope: &Scope, import: Import) -> Compiled {
    let translation = cx.translate(sources, scope, import).ok();
    let inlines = cx.options.inline && !cx.options.debug;
    let inlined =
        translation.as_ref().filter(|_| inlines).map(|it| inline::inline(&mut cx, &it.listing));
    let mut diagnostics = std::mem::take(&mut cx.diagnostics);
    diagnostics.sort_by_key(|it| (it.file, it.span.start));
    let program = Program(Arc::new(cx));
    let Some(Translation { listing, initializer, result }) = translation else {
        return Compiled { diagnostics, program, output: None, uninlined: None };
    };
    let cx = &program.0;
    let result = result.map(|id| cx.model[id].name).filter(|&name| cx.layout_id(name).is_some());
    let output = |listing: Listing, inlined: Vec<Inlined>| Output {
        initializer: initializer.clone(),
        result: result.map(|name| cx.names.str(name).to_owned()),
        lines: LineMap {
            compiler: cx.clone(),
            functions: inline::names(&listing, &inlined).into(),
            rows: listing.rows.into(),
            inlined: inlined.into(),
        },
        jass: listing.text,
    };
    let plain = output(listing, Vec::new());
    let (output, uninlined) = match inlined.filter(|it| !it.1.is_empty()) {
        Some((listing, inlined)) => (output(listing, inlined), Some(plain)),
        None => (plain, None),
    };
    Compiled { diagnostics, program, output: Some(output), uninlined }
}
