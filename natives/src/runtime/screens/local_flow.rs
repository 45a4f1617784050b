//! Whether what differs between machines can get to a dialog.
//!
//! If it cannot, every machine has the same dialogs, and reading them needs no replay. This follows
//! local values through variables, calls, conditions, hashtables and game caches. Any other way for
//! them to spread is a desync. Where it cannot tell, it says that they get there.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use jass_parser::hir::{
    Call, Callee, Expr, ExprId, FunctionId, GlobalId, LocalId, NativeId, Stmt, StmtKind, Type,
    Unit, Variable,
};
use jass_parser::{Global, Scope};
use memchr::memmem;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// A file that has not settled after this many readings is given up on.
const MOST_PASSES: usize = 24;
const TABLES: &[&str] = &["hashtable", "gamecache"];
/// Code that runs on one machine alone may do anything to a dialog.
const DIALOGS_AND_CODE: &[&str] = &["dialog", "code", "boolexpr", "trigger"];

/// How far local values have spread in the map's own files.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct LocalFlow {
    marks: BTreeMap<Holder, Mark>,
    names_local_player: bool,
    /// Whether they show any dialog. Those of Blizzard.j are the same everywhere.
    shows_dialogs: bool,
    watches_variables: bool,
    /// How many functions there were after the last of those files.
    functions: usize,
    reaches_dialogs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Holder {
    Global(GlobalId),
    Local(FunctionId, LocalId),
    /// Whether a function is called.
    Entry(FunctionId),
    Result(FunctionId),
    /// How often the loop at a line goes round.
    Loop(FunctionId, u32),
    /// The game cache whose name has this hash.
    Cache(u64),
    /// Whether any of those is marked.
    AnyCache,
    /// All hashtables and game caches.
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Mark {
    Shared,
    /// Local for some callers of its function, who know that themselves.
    Passed,
    Local,
}

impl LocalFlow {
    pub(crate) fn reaches_dialogs(&self) -> bool {
        self.reaches_dialogs && self.shows_dialogs
    }

    /// Adds one of the map's files of Lua, which cannot be followed.
    pub(crate) fn add_lua(&mut self, text: &[u8]) {
        self.note_words(text);
        self.reaches_dialogs |= self.names_local_player;
    }

    /// Says that calls no longer go where they are written to.
    pub(crate) fn note_mocks(&mut self) {
        self.reaches_dialogs |= self.names_local_player;
    }

    /// Adds one of JASS. `is_local` says whether a native's result can differ between machines, and
    /// `is_own` whether a function is the map's.
    pub(crate) fn add(
        &mut self,
        scope: &Scope,
        unit: &Unit,
        is_local: &dyn Fn(NativeId) -> bool,
        is_own: &dyn Fn(FunctionId) -> bool,
    ) {
        self.note_words(scope.source(unit.file).bytes());
        if self.names_local_player && !self.reaches_dialogs {
            let (function, left) = (FunctionId(u32::MAX), Mark::Shared);
            let mut reader = Reader {
                flow: self,
                scope,
                unit,
                is_local,
                is_own,
                function,
                left,
                is_news: false,
            };
            let has_settled = (0..MOST_PASSES).any(|_| !reader.pass());
            let redefines = unit.functions.iter().any(|it| it.id.index() < self.functions);
            self.reaches_dialogs |=
                !has_settled || redefines || self.may_fire_variable_event(scope);
        }
        if self.reaches_dialogs {
            self.marks.clear();
        }
        self.functions = scope.functions().len();
    }

    fn may_fire_variable_event(&self, scope: &Scope) -> bool {
        let is_real = |it: &Global| it.ty == Type::Real && !it.array;
        let fires =
            |it: &Holder| matches!(it, Holder::Global(id) if is_real(&scope.globals()[id.index()]));
        self.watches_variables && self.marks.keys().any(fires)
    }

    fn note_words(&mut self, text: &[u8]) {
        self.watches_variables |= memmem::find(text, b"TriggerRegisterVariableEvent").is_some();
        self.names_local_player |= memmem::find(text, b"GetLocalPlayer").is_some();
        self.shows_dialogs |=
            memmem::find_iter(text, b"DialogDisplay").any(|at| !text[..at].ends_with(b"Timer"));
    }
}

struct Reader<'a> {
    flow: &'a mut LocalFlow,
    scope: &'a Scope,
    unit: &'a Unit,
    is_local: &'a dyn Fn(NativeId) -> bool,
    is_own: &'a dyn Fn(FunctionId) -> bool,
    function: FunctionId,
    /// The mark of whether the function has returned by now.
    left: Mark,
    /// Whether this pass has raised a mark.
    is_news: bool,
}

impl<'a> Reader<'a> {
    /// Reads the file once, and says whether it must be read again.
    fn pass(&mut self) -> bool {
        self.is_news = false;
        for global in &self.unit.globals {
            if let Some(value) = global.init {
                self.set(Variable::Global(global.id), None, value, Mark::Shared);
            }
        }
        for function in &self.unit.functions {
            (self.function, self.left) = (function.id, Mark::Shared);
            self.block(&function.body, self.mark(Holder::Entry(function.id)), 0);
        }
        self.is_news && !self.flow.reaches_dialogs
    }

    fn mark(&self, holder: Holder) -> Mark {
        self.flow.marks.get(&holder).copied().unwrap_or(Mark::Shared)
    }

    fn raise(&mut self, holder: Holder, mark: Mark) {
        let mark = match holder {
            _ if mark == Mark::Shared => return,
            Holder::Result(_) if mark == Mark::Passed => return,
            Holder::Local(..) | Holder::Entry(_) | Holder::Loop(..) => mark,
            _ => Mark::Local,
        };
        if mark <= self.mark(holder) {
            return;
        }
        self.flow.marks.insert(holder, mark);
        self.is_news = true;
        // Earlier files are not read again.
        self.flow.reaches_dialogs |= match holder {
            Holder::Global(id) => self.scope.globals()[id.index()].file != self.unit.file,
            Holder::Entry(id) | Holder::Local(id, _) | Holder::Result(id) => {
                self.scope.functions()[id.index()].file != self.unit.file
            }
            Holder::Loop(..) => false,
            Holder::Cache(_) | Holder::AnyCache | Holder::Tables => self.flow.functions > 0,
        };
    }

    fn holder(&self, variable: Variable) -> Holder {
        match variable {
            Variable::Local(id) => Holder::Local(self.function, id),
            Variable::Global(id) => Holder::Global(id),
        }
    }

    /// `runs` is the mark of whether the block runs, and `loop_line` that of the loop around it.
    fn block(&mut self, block: &[Stmt], runs: Mark, loop_line: u32) {
        for Stmt { kind, line } in block {
            let runs = runs.max(self.left);
            with_stack(|| self.statement(kind, *line, runs, loop_line));
        }
    }

    fn statement(&mut self, kind: &StmtKind, line: u32, mut runs: Mark, loop_line: u32) {
        let (holder, mark) = match *kind {
            StmtKind::Local(id, value) => {
                (Holder::Local(self.function, id), self.value(value, runs))
            }
            StmtKind::Set(variable, value) => return self.set(variable, None, value, runs),
            StmtKind::SetElement(array, index, value) => {
                return self.set(array, Some(index), value, runs);
            }
            StmtKind::Call(ref call) => {
                self.call(call, runs);
                return;
            }
            StmtKind::If(ref arms, ref otherwise) => {
                for arm in arms {
                    runs = self.value([arm.condition], runs);
                    self.block(&arm.body, runs, loop_line);
                }
                return self.block(otherwise.as_deref().unwrap_or_default(), runs, loop_line);
            }
            StmtKind::Loop(ref body) => {
                let rounds = Holder::Loop(self.function, line);
                self.block(body, runs.max(self.mark(rounds)), line);
                (rounds, self.left)
            }
            StmtKind::ExitWhen(test) => {
                (Holder::Loop(self.function, loop_line), self.value([test], runs))
            }
            StmtKind::Return(value) => {
                self.left = self.left.max(runs);
                (Holder::Result(self.function), self.value(value, runs))
            }
        };
        self.raise(holder, mark);
    }

    fn set(&mut self, variable: Variable, index: Option<ExprId>, value: ExprId, runs: Mark) {
        let (holder, mark) =
            (self.holder(variable), self.value(index.into_iter().chain([value]), runs));
        self.raise(holder, mark);
        if let Variable::Global(id) = variable
            && self.is_one_of(self.scope.globals()[id.index()].ty, TABLES)
        {
            self.store_in(value, self.mark(holder));
        }
    }

    /// Marks what is in a hashtable or a game cache. A global that holds one bears the mark for it.
    fn store_in(&mut self, table: ExprId, mark: Mark) {
        let holder = match &self.unit[table] {
            Expr::Variable(Variable::Global(id)) | Expr::Element(Variable::Global(id), _) => {
                Holder::Global(*id)
            }
            Expr::Null => return,
            Expr::Call(call) if self.name_of(call).starts_with("InitHashtable") => return,
            Expr::Call(call) if self.name_of(call).starts_with("InitGameCache") => {
                self.raise(Holder::AnyCache, mark);
                self.cache_named_by(call).unwrap_or(Holder::Tables)
            }
            _ => Holder::Tables,
        };
        self.raise(holder, mark);
    }

    fn cache_named_by(&self, call: &Call) -> Option<Holder> {
        let Expr::String(name) = &self.unit[*self.unit.args(call).first()?] else { return None };
        Some(Holder::Cache(FxBuildHasher.hash_one(name.to_ascii_lowercase())))
    }

    fn name_of(&self, call: &Call) -> &'a str {
        self.scope.name(self.scope.signature(call.callee).name)
    }

    fn is_one_of(&self, ty: Type, names: &[&str]) -> bool {
        matches!(ty, Type::Handle(_) | Type::Code) && names.contains(&self.scope.type_name(ty))
    }

    /// The highest mark of some expressions, and of whether they are worked out.
    fn value(&mut self, all: impl IntoIterator<Item = ExprId>, runs: Mark) -> Mark {
        all.into_iter().map(|id| with_stack(|| self.expression(id, runs))).fold(runs, Mark::max)
    }

    fn expression(&mut self, id: ExprId, runs: Mark) -> Mark {
        match self.unit[id] {
            Expr::Variable(variable) => self.mark(self.holder(variable)),
            Expr::Element(array, index) => {
                self.value([index], runs).max(self.mark(self.holder(array)))
            }
            Expr::Call(ref call) => self.call(call, runs),
            Expr::ToReal(operand) | Expr::Unary(_, operand) => self.value([operand], runs),
            Expr::Binary(_, left, right) => self.value([left, right], runs),
            Expr::And(left, right) | Expr::Or(left, right) => {
                let runs = self.value([left], runs);
                self.value([right], runs)
            }
            // As a condition or a filter, it decides what else runs.
            Expr::Code(function) => self.mark(Holder::Result(function)),
            Expr::Integer(_) | Expr::Real(_) | Expr::Boolean(_) | Expr::String(_) | Expr::Null => {
                runs
            }
        }
    }

    fn call(&mut self, call: &Call, runs: Mark) -> Mark {
        let arguments = self.unit.args(call);
        if let Callee::Function(function) = call.callee
            && (self.is_own)(function)
        {
            self.raise(Holder::Entry(function), runs.min(Mark::Passed));
            let mut result = self.mark(Holder::Result(function)).max(runs);
            for (number, &argument) in (0..).zip(arguments) {
                let mark = self.value([argument], runs);
                self.raise(Holder::Local(function, LocalId(number)), mark.min(Mark::Passed));
                result = result.max(mark);
            }
            return result;
        }
        // What a native or the library does is told from the types that it takes.
        let (name, mut mark) = (self.name_of(call), self.value(arguments.iter().copied(), runs));
        for (param, &argument) in self.scope.signature(call.callee).params.iter().zip(arguments) {
            if mark > Mark::Shared {
                self.flow.reaches_dialogs |=
                    self.is_one_of(param.ty, DIALOGS_AND_CODE) || name == "ExecuteFunc";
            }
            if self.is_one_of(param.ty, TABLES) {
                if !["Load", "Get", "Have"].iter().any(|verb| name.starts_with(verb)) {
                    self.store_in(argument, mark);
                }
                mark = mark.max(self.mark(Holder::Tables));
            }
        }
        if name.starts_with("InitGameCache") {
            mark = mark.max(self.mark(self.cache_named_by(call).unwrap_or(Holder::AnyCache)));
        }
        match call.callee {
            Callee::Native(native) if (self.is_local)(native) => Mark::Local,
            _ => mark,
        }
    }
}

fn with_stack<T>(step: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(64 << 10, 1 << 20, step)
}
