//! What the passes share, and their order.

use jass_parser::limits::MAX_SOURCE_BYTES;
use jass_parser::{Diagnostic, Scope, Source};
use rustc_hash::FxHashMap;

use crate::arrange::{self, Arranged, Outline};
use crate::declare::{self, FunctionId, Model, StructId};
use crate::limits::{MAX_EXPANDED_BYTES, MAX_PREFIX_BYTES};
use crate::listing::Listing;
use crate::names::{Names, Sym};
use crate::places::{Places, Pos, Site};
use crate::read::{self, Library};
use crate::survey::Survey;
use crate::syntax::{self, Ast};
use crate::{Import, Options, generate, lower};

/// A pass met errors, which are reported, and the next would only add to them.
pub(crate) struct Failed;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    Script,
    /// An entry at a prompt.
    Entry,
    /// Learning the declarations of a script that JassHelper has compiled.
    Recovery,
}

/// All that is known of a program. Later sources are compiled in a clone of it.
#[derive(Clone, Default)]
pub(crate) struct Compiler {
    pub names: Names,
    pub places: Places,
    pub library: Library,
    pub ast: Ast,
    pub outline: Outline,
    pub model: Model,
    /// The scope or module, and the name as written, of each private or public name.
    pub origins: FxHashMap<Sym, Origin>,
    /// What comes before this position was compiled by JassHelper.
    pub recovered_up_to: Pos,

    // The rest is about the sources in hand.
    pub options: Options,
    pub purpose: Purpose,
    /// The function as a part of which an entry is read.
    pub within: Option<FunctionId>,
    pub survey: Survey,
    pub diagnostics: Vec<Diagnostic>,
    pub errors: usize,
    pub warnings: usize,
    pub expanded_bytes: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Origin {
    pub owner: Sym,
    pub written: Sym,
    pub private: bool,
}

/// Plain JASS, before inlining.
pub(crate) struct Translation {
    pub listing: Listing,
    pub initializer: Option<String>,
    /// The struct type of an entry's last expression.
    pub result: Option<StructId>,
}

impl Compiler {
    /// A compiler for sources that follow this program.
    pub(crate) fn next(&self, scope: &Scope, options: Options, purpose: Purpose) -> Self {
        let mut next = Self {
            options,
            purpose,
            within: None,
            survey: Survey::of(scope, purpose == Purpose::Recovery),
            diagnostics: Vec::new(),
            errors: 0,
            warnings: 0,
            expanded_bytes: 0,
            ..self.clone()
        };
        next.model.seal();
        next
    }

    /// Reads and parses sources, and puts their lines in the order of the output.
    pub(crate) fn arrange(
        &mut self,
        sources: &[Source],
        import: Import,
    ) -> Result<Arranged, Failed> {
        let tokens = read::read(self, sources, import);
        self.verdict()?;
        let lines = syntax::parse(self, tokens);
        self.verdict()?;
        arrange::arrange(self, lines)
    }

    pub(crate) fn translate(
        &mut self,
        sources: &[Source],
        scope: &Scope,
        import: Import,
    ) -> Result<Translation, Failed> {
        let arranged = self.arrange(sources, import)?;
        let unit = declare::declare(self, scope, &arranged)?;
        let lowered = lower::lower(self, scope, &arranged, &unit);
        self.verdict()?;
        let translation = generate::assemble(self, scope, &lowered, &arranged.initializers);
        let Listing { text, rows } = &translation.listing;
        if text.len() > MAX_SOURCE_BYTES {
            let past = rows.iter().skip_while(|row| row.end as usize <= MAX_SOURCE_BYTES);
            let site = past.chain(rows).find_map(|row| row.site).unwrap_or_default();
            self.error(
                site,
                format!("the output is over the limit of {} MiB", MAX_SOURCE_BYTES >> 20),
            );
        }
        self.verdict().map(|()| translation)
    }

    /// Whether the next pass should run. A recovery makes do with what it gets.
    pub(crate) fn verdict(&self) -> Result<(), Failed> {
        if self.errors == 0 || self.purpose == Purpose::Recovery { Ok(()) } else { Err(Failed) }
    }

    /// Counts what an expansion adds, and says whether it is within the limit.
    pub(crate) fn may_expand(&mut self, bytes: usize, site: Site) -> bool {
        /// So that even empty expansions run out.
        const OVERHEAD: usize = 32;
        let before = self.expanded_bytes;
        self.expanded_bytes = before.saturating_add(bytes + OVERHEAD);
        if before <= MAX_EXPANDED_BYTES && self.expanded_bytes > MAX_EXPANDED_BYTES {
            let limit = MAX_EXPANDED_BYTES >> 20;
            self.error(site, format!("text macros and modules add over the limit of {limit} MiB"));
        }
        self.expanded_bytes <= MAX_EXPANDED_BYTES
    }

    /// Says whether a name is short enough to start others.
    pub(crate) fn may_prefix(&mut self, name: Sym, site: Site) -> bool {
        let fits = self.names.bytes(name).len() <= MAX_PREFIX_BYTES;
        if !fits {
            self.error(site, format!("this name is over the limit of {MAX_PREFIX_BYTES} bytes"));
        }
        fits
    }

    /// A name as its author wrote it.
    pub(crate) fn written(&self, mut name: Sym) -> &str {
        while let Some(origin) = self.origins.get(&name) {
            name = origin.written;
        }
        self.names.str(name)
    }
}
