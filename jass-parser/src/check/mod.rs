//! The checker: one pass over the lines of a file that matches up blocks, resolves names, checks
//! types and builds the [`Unit`].
//!
//! One pass is enough because JASS declares everything before its use. After a fault the checker
//! goes on with a type of `None`, which fits everywhere, so that the fault is reported once.

mod blocks;
mod calls;
mod declarations;
mod endings;
mod expressions;
mod flags;
mod functions;
mod literals;
mod names;
mod operators;
mod patches;
mod redeclarations;
mod report;
mod returns;
mod statements;

use rustc_hash::{FxHashMap, FxHashSet};

use self::expressions::Operand;
use self::functions::Body;
use self::patches::Needs;
use self::report::{Fault, Report};
use crate::diagnostic::{Problem, quoted};
use crate::hir::{ExprId, FileId, FunctionId, Local, LocalId, Type, Unit};
use crate::syntax::{Broken, Line, LineKind, Syntax};
use crate::{Diagnostic, History, Name, Scope, Severity, Source, Span, Token, dialect};

/// Which scripts are accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// What some patch loads gets at most a warning. So does what none loads but can be run, unless
    /// it is given to [`Scope::add_for_game`].
    Game,
    /// As `Game`, for a script that was saved in a map. Its editor checked it against the library
    /// of its day, so a name that ours has too came later, and gives way with a warning.
    Map,
    /// What pjass refuses is an error. Its `//# +flag` annotations are obeyed.
    Strict,
    /// As `Game`, but declarations may come in any order, and may be made again. A function or a
    /// variable whose types stay the same keeps its id.
    Interactive,
}

/// The result of adding a file.
#[derive(Clone, Debug)]
pub struct Checked {
    /// What the file adds to the program. `None` if there was an error.
    pub unit: Option<Unit>,
    /// Its errors and warnings, in the order of the file.
    pub diagnostics: Vec<Diagnostic>,
}

impl Scope {
    /// Parses and checks a file, which sees all that was added before it.
    ///
    /// Its declarations stay even if it has errors, so that later files get no errors from that.
    /// To be able to undo, clone the scope first.
    pub fn add(&mut self, source: Source, mode: Mode) -> Checked {
        add(self, source, mode, Origin::File, None, &[]).0
    }

    /// Checks files that make up one script, over the library that the scope holds. It is an error
    /// if no one patch of the game would load them.
    pub fn add_for_game(
        &mut self,
        sources: impl IntoIterator<Item = Source>,
        mode: Mode,
        history: History,
    ) -> Vec<Diagnostic> {
        let (mut needs, mut found) = (Needs::new(history, self), Vec::new());
        for source in sources {
            found
                .extend(add(self, source, mode, Origin::File, Some(&mut needs), &[]).0.diagnostics);
        }
        found.extend(needs.conflict(self));
        found
    }

    /// Adds a file whose names give way, silently, to any other declaration of them.
    pub fn add_prelude(&mut self, source: Source) -> Checked {
        add(self, source, Mode::Game, Origin::Prelude, None, &[]).0
    }
}

/// Where a source comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    File,
    Prelude,
    Prompt,
}

/// Checks a source. For a prompt's, also gives the function that holds its statements, which takes
/// `given`.
pub(crate) fn add(
    scope: &mut Scope,
    source: Source,
    mode: Mode,
    origin: Origin,
    needs: Option<&mut Needs>,
    given: &[Local],
) -> (Checked, Option<FunctionId>) {
    let file = FileId(scope.sources.len() as u32);
    scope.sources.push(source.clone());
    if mode == Mode::Interactive {
        scope.first_interactive.get_or_insert(file);
    }
    let report = Report::new(&source, file, mode);
    let refuse = |report: &Report<'_>, problem| {
        let diagnostics = vec![report.diagnostic(Severity::Error, problem)];
        (Checked { unit: None, diagnostics }, None)
    };
    if let Some(problem) = dialect::unreadable(source.bytes()) {
        return refuse(&report, problem);
    }

    let mut bytes = source.bytes();
    // The game reads a script as a C string, so it never sees padding at the end.
    while let (Mode::Game | Mode::Map | Mode::Interactive, [text @ .., 0]) = (mode, bytes) {
        bytes = text;
    }
    let syntax = Syntax::parse(bytes, origin == Origin::Prompt);
    let mut checker = Checker::new(scope, &source, &syntax, report, mode, origin);
    (checker.needs, checker.given) = (needs, given);
    checker.file();

    let Checker { report, unit, entry, .. } = checker;
    let failed = report.has_errors();
    match failed.then(|| dialect::foreign(source.name(), bytes)).flatten() {
        Some(problem) => refuse(&report, problem),
        None => (Checked { unit: (!failed).then_some(unit), diagnostics: report.finish() }, entry),
    }
}

struct Checker<'a> {
    scope: &'a mut Scope,
    source: &'a Source,
    syntax: &'a Syntax,
    mode: Mode,
    origin: Origin,
    report: Report<'a>,
    unit: Unit,
    /// `None` unless the script is checked for the game.
    needs: Option<&'a mut Needs>,

    /// The number and the span of the line being checked.
    line: u32,
    span: Span,
    section: Section,
    /// The function being checked, while the section is [`Section::Function`].
    body: Body,
    /// The locals of that function, indexed by name.
    locals: Vec<Option<LocalId>>,
    /// The values of the line's expressions so far.
    operands: Vec<Operand>,

    first_globals: Option<Span>,
    first_function: Option<Span>,
    /// The function that holds a prompt's statements.
    entry: Option<FunctionId>,
    /// Its parameters.
    given: &'a [Local],
    /// The names that were not found, and for the first few, the diagnostic that says so.
    missing: FxHashSet<Name>,
    missing_reports: Vec<(Name, usize)>,
    /// The literals given to `StringHash`, by their hash.
    hashed: FxHashMap<i32, (ExprId, Span)>,
}

/// Which part of a file a line is in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Top,
    /// At the top level, after a misplaced line. More of them get no error of their own.
    Astray,
    /// With the span of `globals`.
    Globals(Span),
    Function,
}

impl<'a> Checker<'a> {
    fn new(
        scope: &'a mut Scope,
        source: &'a Source,
        syntax: &'a Syntax,
        report: Report<'a>,
        mode: Mode,
        origin: Origin,
    ) -> Self {
        let unit = Unit {
            file: FileId(scope.sources.len() as u32 - 1),
            globals: Vec::new(),
            functions: Vec::new(),
            exprs: Vec::with_capacity(syntax.nodes.len()),
            args: Vec::new(),
        };
        Self {
            scope,
            source,
            syntax,
            mode,
            origin,
            report,
            unit,
            needs: None,
            line: 1,
            span: Span::default(),
            section: Section::Top,
            body: Body::default(),
            locals: Vec::new(),
            operands: Vec::new(),
            first_globals: None,
            first_function: None,
            entry: None,
            given: &[],
            missing: FxHashSet::default(),
            missing_reports: Vec::new(),
            hashed: FxHashMap::default(),
        }
    }

    fn file(&mut self) {
        for line in &self.syntax.lines {
            self.line = self.source.line_after(self.line, line.span.start);
            self.span = line.span;
            self.operands.clear();
            self.check_line(line);
        }
        if self.syntax.abandoned {
            let problem = Problem::new(self.span, "too many syntax errors: reading stopped here");
            self.report.add(Fault::Limit, problem);
        } else {
            self.leave_section(None);
        }
        for &comment in &self.syntax.comments {
            self.comment(comment);
        }
        self.point_to_later_declarations();
    }

    fn check_line(&mut self, line: &Line) {
        match &line.kind {
            LineKind::Type { name, parent } => self.type_declaration(*name, *parent),
            LineKind::Globals => self.open_globals(),
            LineKind::EndGlobals => self.close_globals(),
            LineKind::Variable(variable) => self.variable_declaration(*variable, line),
            LineKind::Native(header) => self.native(header),
            LineKind::Function(header) => self.open_function(header),
            LineKind::EndFunction => self.close_function(),
            LineKind::Broken(broken) => self.broken_line(broken),
            _ if !self.enter_statements() => {}
            LineKind::Statement { statement, debug } => self.statement(*statement, *debug, line),
            LineKind::Shorthand(statement) => self.shorthand(*statement, line),
            LineKind::Expression => self.expression_line(line),
            LineKind::ElseIf => {
                let condition = self.condition(line);
                self.next_arm(Some(condition));
            }
            LineKind::Else => self.next_arm(None),
            LineKind::EndIf => self.close_block(Token::EndIf),
            LineKind::EndLoop => self.close_block(Token::EndLoop),
        }
    }

    /// Reports a syntax error, then does to the blocks what the line seems meant to.
    fn broken_line(&mut self, broken: &Broken) {
        if let Some(problem) = &broken.problem {
            self.report.add(Fault::Syntax, problem.clone());
        }
        if broken.structure.contains(&Token::Function) {
            self.open_broken_function(&broken.names);
        }
        for &name in &broken.names {
            self.excuse(name);
        }
        self.body.damaged = true;
        self.body.nest.tangled |= broken.obscure;
        for &keyword in &broken.structure {
            match (keyword, self.section) {
                (Token::Globals, Section::Top | Section::Astray) => self.open_globals(),
                (Token::EndGlobals, Section::Globals(_)) => self.close_globals(),
                (Token::EndFunction, Section::Function) => self.close_function(),
                (_, Section::Function) => self.broken_block_keyword(keyword),
                (_, Section::Top) => self.section = Section::Astray,
                _ => {}
            }
        }
    }

    /// Ends the open function or `globals` block, which `next` or the end of the file cuts short.
    fn leave_section(&mut self, next: Option<Span>) {
        match self.section {
            Section::Globals(opener) => {
                let problem = self.unclosed(opener, "globals", "endglobals", next);
                self.report.add(Fault::Syntax, problem);
            }
            Section::Function => self.cut_function_short(next),
            Section::Top | Section::Astray => {}
        }
        self.section = Section::Top;
    }

    fn unclosed(&self, opener: Span, keyword: &str, closer: &str, next: Option<Span>) -> Problem {
        let problem = Problem::new(opener, format!("this `{keyword}` has no `{closer}`"));
        match next {
            Some(next) => problem.elsewhere(self.unit.file, next, "it is still open here"),
            None => problem.note("it is still open at the end of the file"),
        }
    }

    /// Reports a line that has no business where it is, unless the lines before it had none either.
    fn misplaced(&mut self, problem: Problem) {
        if self.section != Section::Astray {
            self.report.add(Fault::Syntax, problem);
        }
        if self.section == Section::Top {
            self.section = Section::Astray;
        }
    }

    fn error(&mut self, problem: Problem) {
        self.report.add(Fault::Semantic, problem);
    }

    fn text(&self, span: Span) -> &'a [u8] {
        &self.source.bytes()[span.range()]
    }

    fn quote(&self, span: Span) -> String {
        quoted(self.text(span))
    }

    fn quote_type(&self, ty: Type) -> String {
        quoted(self.scope.type_name(ty))
    }
}

/// A declared type, unless its name was not found, which the scope records as [`Type::Null`].
fn known(declared: Type) -> Option<Type> {
    (declared != Type::Null).then_some(declared)
}
