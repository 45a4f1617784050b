//! The start and end of a function, and its parameters and locals.

use rustc_hash::FxHashSet;

use super::blocks::{Block, Nest};
use super::declarations::same_types;
use super::flags::{Flag, Flags};
use super::patches::AFTER_CLASSIC;
use super::report::Fault;
use super::returns::Return;
use super::{Checker, Mode, Section, known};
use crate::diagnostic::Problem;
use crate::hir::{Callee, FunctionDef, FunctionId, GlobalId, Local, LocalId, StmtKind, Type};
use crate::scope::{Meaning, slot};
use crate::syntax::{Header, Line, Variable, misspelt_keyword};
use crate::{Name, Param, Patch, Signature, Span, Token};

/// The first patch that is known to refuse two locals of one name (pjass).
const ONE_LOCAL_A_NAME: Patch = Patch(1, 36);

/// What is known of the function being checked.
#[derive(Default)]
pub(super) struct Body {
    /// `None` if its first line does not parse.
    pub id: Option<FunctionId>,
    pub header: Span,
    line: u32,
    pub returns: Option<Type>,
    pub constant: bool,

    pub locals: Vec<Local>,
    /// One for each of `locals`.
    pub declared: Vec<Declared>,
    pub assigned_globals: FxHashSet<GlobalId>,
    /// The names on its broken lines.
    pub excused: FxHashSet<Name>,

    /// The statements of the innermost open block.
    pub block: Block,
    pub nest: Nest,
    /// Where the locals end.
    pub first_statement: Option<Span>,
    pub return_statements: Vec<Return>,
    /// Whether a line of it was lost to an error, so that nothing can be said to be missing.
    pub damaged: bool,
}

pub(super) struct Declared {
    span: Span,
    pub assigned: bool,
}

impl Checker<'_> {
    pub(super) fn open_function(&mut self, header: &Header) {
        self.start_body();
        let signature = self.signature(header);
        self.declare_parameters(header, &signature.params);
        self.body.returns = known(signature.returns);
        self.body.constant = header.constant;

        let name = signature.name;
        if self.mode == Mode::Interactive
            && let Some(earlier) = self.scope.binding(name).filter(|earlier| !earlier.weak)
            && let Meaning::Callee(Callee::Function(id)) = earlier.meaning
        {
            if same_types(&self.scope.functions[id.index()], &signature) {
                self.scope.functions[id.index()] = signature;
                self.body.id = Some(id);
            } else if self.may_hide(earlier) {
                let id = self.new_function(signature);
                self.hide(name, header.name, Meaning::Callee(Callee::Function(id)));
                self.warn_of_hiding(header.name);
            } else {
                let help = "to be defined again, it must take and return the same types";
                self.error(self.already_declared(header.name, earlier).help(help));
            }
            return;
        }
        let id = self.new_function(signature);
        self.declare(name, header.name, Meaning::Callee(Callee::Function(id)));
    }

    /// Opens a function whose first line does not parse.
    pub(super) fn open_broken_function(&mut self, names: &[Span]) {
        self.leave_section(Some(self.span));
        // The first name is the function's, or else the misspelt keyword before it.
        let count =
            if names.first().is_some_and(|name| name.start == self.span.start) { 2 } else { 1 };
        names.iter().take(count).for_each(|&name| self.excuse(name));
        self.start_body();
    }

    /// Opens the function that a prompt's statements go in.
    pub(super) fn open_entry(&mut self) {
        self.start_body();
        let name = self.scope.intern("<input>");
        let (file, line, returns) = (self.unit.file, self.line, Type::Nothing);
        let params = self.given.iter().map(|it| Param { name: it.name, ty: it.ty }).collect();
        let signature = Signature { name, params, returns, constant: false, file, line };
        self.entry = Some(self.new_function(signature));
        for (id, local) in (0..).map(LocalId).zip(self.given) {
            *slot(&mut self.locals, local.name) = Some(id);
            self.body.locals.push(local.clone());
            self.body.declared.push(Declared { span: self.span, assigned: true });
        }
        self.body.returns = Some(returns);
    }

    fn start_body(&mut self) {
        self.leave_section(Some(self.span));
        self.section = Section::Function;
        self.first_function.get_or_insert(self.span);
        self.report.flags = Flags::above(self.source, &self.syntax.comments, self.span, self.line);
        self.body = Body { header: self.span, line: self.line, ..Body::default() };
    }

    fn new_function(&mut self, signature: Signature) -> FunctionId {
        let id = FunctionId(self.scope.functions.len() as u32);
        self.scope.functions.push(signature);
        self.body.id = Some(id);
        id
    }

    pub(super) fn in_entry(&self) -> bool {
        self.entry.is_some() && self.entry == self.body.id
    }

    pub(super) fn close_function(&mut self) {
        if self.section == Section::Function && !self.in_entry() {
            self.close_all_blocks(Some(self.span));
            self.check_returns();
            return self.finish_body();
        }
        self.misplaced(Problem::new(self.span, "this `endfunction` has no `function`"));
        if self.section == Section::Astray {
            self.section = Section::Top;
        }
    }

    /// Ends a function at the declaration `next`, or at the end of the file.
    pub(super) fn cut_function_short(&mut self, next: Option<Span>) {
        let problem = match next {
            None if self.in_entry() => {
                self.close_all_blocks(None);
                self.check_returns();
                None
            }
            Some(next) if self.in_entry() => {
                Some(Problem::new(next, "in one entry, declarations must come before statements"))
            }
            _ if self.body.id.is_none() || self.body.nest.tangled => None,
            _ => Some(self.unclosed(self.body.header, "function", "endfunction", next)),
        };
        if let Some(problem) = problem {
            self.report.add(Fault::Syntax, problem);
        }
        self.finish_body();
    }

    fn finish_body(&mut self) {
        let locals = self.forget_locals();
        let Body { id, line, block, .. } = std::mem::take(&mut self.body);
        if let Some(id) = id {
            let body = block.statements;
            self.unit.functions.push(FunctionDef { id, locals, body, line, end_line: self.line });
        }
        self.report.flags = Flags::default();
        self.section = Section::Top;
    }

    pub(super) fn forget_locals(&mut self) -> Vec<Local> {
        for local in &self.body.locals {
            *slot(&mut self.locals, local.name) = None;
        }
        self.body.declared.clear();
        std::mem::take(&mut self.body.locals)
    }

    pub(super) fn declare_parameters(&mut self, header: &Header, params: &[Param]) {
        for (&(ty_span, span), &Param { name, ty }) in header.params.iter().zip(params) {
            let id = self.declare_local(Local { name, ty, array: false }, ty_span, span);
            self.body.declared[id.index()].assigned = true;
        }
    }

    pub(super) fn local_declaration(&mut self, variable: Variable, line: &Line) {
        if !variable.local {
            // `retrun x` and `ste x = 1` have the shape of a declaration.
            let type_name = self.intern(variable.ty);
            if self.scope.binding(type_name).is_none() {
                let word = self.quote(variable.ty);
                let problem =
                    Problem::new(variable.ty, format!("{word} is not a keyword or a type"));
                let problem =
                    match misspelt_keyword(self.source.bytes(), &[(Token::Name, variable.ty)]) {
                        Some((keyword, _)) => problem.help(format!("did you mean `{keyword}`?")),
                        None => problem,
                    };
                self.report.add(Fault::Syntax, problem);
                self.body.damaged = true;
                return self.excuse(variable.name);
            }
        }
        if let Some(problem) = self.misplaced_local(variable) {
            self.report.add(Fault::Syntax, problem);
        }
        let ty = self.variable_type(variable);
        let local = Local { name: self.new_name(variable.name), ty, array: variable.array };
        // The local hides a global of its name even in its own initial value.
        let id = self.declare_local(local, variable.ty, variable.name);
        let value = self.initial_value(variable, ty, line);
        self.body.declared[id.index()].assigned |= value.is_some();
        self.emit(StmtKind::Local(id, value));
    }

    fn misplaced_local(&self, variable: Variable) -> Option<Problem> {
        let problem = |message| Problem::new(self.span, message);
        Some(match self.body.first_statement {
            _ if self.in_entry() => {
                problem("in one entry, declarations must come before statements")
            }
            _ if variable.constant => problem("only a global can be `constant`"),
            Some(first) => problem("a local must be declared before the first statement")
                .elsewhere(self.unit.file, first, "move it above this line"),
            None if !variable.local => problem("a variable in a function needs `local` before it"),
            None => return None,
        })
    }

    fn declare_local(&mut self, local: Local, ty_span: Span, span: Span) -> LocalId {
        let type_name = self.intern(ty_span);
        if let Some(hider) = self.local(type_name)
            && self.scope.binding(type_name).is_some_and(|ty| ty.place.is_some())
        {
            let message = format!("the type {} is hidden by a local", self.quote(ty_span));
            let hider = self.body.declared[hider.index()].span;
            self.error(Problem::new(ty_span, message).elsewhere(
                self.unit.file,
                hider,
                "by this one",
            ));
        }
        if let Some(outer) = self.scope.binding(local.name).filter(|outer| !outer.weak)
            && (outer.place.is_none() || self.report.asks_for(Flag::Shadow))
        {
            self.error(self.already_declared(span, outer));
        }
        if let Some(outer) = self.scope.binding(local.name)
            && matches!(outer.meaning, Meaning::Type(_) | Meaning::Callee(_))
            && !outer.weak
            && self.came_with(local.name, outer).is_none_or(|patch| patch == Patch::FIRST)
        {
            let what = format!("a local with the name of a {}", outer.meaning.noun());
            self.needs_since(AFTER_CLASSIC, span, &what);
        }
        if let Some(earlier) = self.local(local.name) {
            // The later one simply won (WarRaft, projectx).
            self.needs_before(ONE_LOCAL_A_NAME, span, "declaring a local twice");
            let first = self.body.declared[earlier.index()].span;
            let problem = Problem::new(span, format!("{} is declared twice", self.quote(span)))
                .elsewhere(self.unit.file, first, "it is first declared here");
            self.report.add(Fault::Tolerated, problem);
        }
        let id = LocalId(self.body.locals.len() as u32);
        *slot(&mut self.locals, local.name) = Some(id);
        self.body.locals.push(local);
        self.body.declared.push(Declared { span, assigned: false });
        id
    }
}
