//! Expressions that a debugger evaluates as a part of a call.
//!
//! One of JASS is compiled into a clone of the script, as a function that takes the call's locals.
//! It runs in a game that is thrown away afterwards, since even `GetTriggerUnit()` and a string
//! literal change the state. But a condition may be asked a million times, so one that can be seen to
//! change nothing runs in the game itself.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jass_parser::hir::{self, FunctionId, Type};
use jass_parser::{Diagnostic, Input, Severity, Source, tokens};
use jass_vm::{Outcome, Value};
use sim::PlayerId;

use super::frames::Locals;
use super::{Call, Datum, Fault, Place, Reason, Role, Script, Typed};
use crate::Game;
use crate::runtime::cx::Cx;

/// The most expressions that are kept. Each holds a whole script.
const MAX_KEPT: usize = 32;

/// Evaluates expressions, and keeps them compiled, as a breakpoint's condition needs.
#[derive(Default)]
pub struct Evaluator {
    interrupt: Arc<AtomicBool>,
    /// With the script, so that its address stays taken.
    kept: BTreeMap<Wanted, (Arc<Script>, Result<Compiled, String>)>,
}

/// The address of a script, a function, how many of its locals are declared, and a text.
type Wanted = (usize, Option<FunctionId>, usize, String);

#[derive(Clone)]
struct Compiled {
    script: Arc<Script>,
    /// `None` if the text only declares.
    function: Option<FunctionId>,
    layout: Option<String>,
    /// Whether it is a boolean that can be told with no change to the game.
    is_plain_condition: bool,
}

impl Evaluator {
    /// One whose expressions are ended while `interrupt` is set.
    pub fn new(interrupt: Arc<AtomicBool>) -> Self {
        Self { interrupt, kept: BTreeMap::new() }
    }

    /// The values of an expression in a player's AI script, or with `None` in the map's.
    pub(crate) fn run(
        &mut self,
        game: &mut Game,
        owner: Option<PlayerId>,
        call: Option<&Call>,
        text: &str,
    ) -> Result<Vec<Datum>, String> {
        let runtime = &mut game.runtime;
        runtime.interrupt = Arc::clone(&self.interrupt);
        let (script, engine) = runtime.script_and_engine(owner);
        let locals = match call.map(|it| &it.locals) {
            Some(Locals::Lua(locals)) => return game.enter(|cx| cx.evaluate_lua(locals, text)),
            None if script.is_lua() => return game.enter(|cx| cx.evaluate_lua(&[], text)),
            Some(Locals::Jass(locals)) => &locals[..],
            None => &[],
        };
        // JASS has no value for an array, or for what is not set.
        let variables = call.map(|it| it.variables(script)).unwrap_or_default();
        let local = variables.iter().rfind(|it| it.0 == text).map(|it| it.1.clone());
        let compiled = self.compile(script, call.map(|it| it.place), locals, text);
        let global = || {
            Some(engine.variable(script, script.scope().find_global(script.compiled_name(text))?))
        };
        if let Some(datum) = local.or_else(|| compiled.is_err().then(global).flatten()) {
            return Ok(vec![datum]);
        }
        let is_named = |name: &str| {
            tokens(text.as_bytes()).any(|it| &text.as_bytes()[it.1.range()] == name.as_bytes())
        };
        if let Some((name, _)) =
            variables.iter().find(|it| matches!(it.1, Datum::Unset(_)) && is_named(&it.0))
        {
            return Err(format!("`{name}` is not set"));
        }
        let (compiled, known) = (compiled?, script.files());
        runtime.replace_script(owner, Arc::clone(&compiled.script));
        let values = locals.iter().map(|it| it.1.clone()).collect();
        let result =
            game.enter(|cx| cx.as_script_of(owner, |cx| cx.run_compiled(compiled, known, values)));
        result.unwrap_or(Ok(Vec::new()))
    }

    /// Whether a condition holds in the running call, if that can be told with no copy of the game.
    pub(crate) fn peek(&mut self, cx: &mut Cx<'_>, text: &str) -> Option<bool> {
        if cx.script.is_lua() {
            return None;
        }
        let Call { place, locals: Locals::Jass(locals) } =
            cx.engine.calls(cx.script, 0, Some(1)).pop()?
        else {
            return None;
        };
        let is_unset = |(local, value): &(hir::Local, Value)| {
            // vJASS may have put a prefix before the name.
            let name = cx.script.scope().name(local.name).rsplit('_').next().unwrap_or_default();
            *value == Value::Unset && text.contains(name)
        };
        let script = cx.script_and_engine(cx.instances.running()).0;
        let compiled = self.compile(script, Some(place), &locals, text).ok()?;
        if !compiled.is_plain_condition || locals.iter().any(is_unset) {
            return None;
        }
        let (program, values) =
            (compiled.script.program(), locals.into_iter().map(|it| it.1).collect());
        let entry = program.entry(compiled.function?)?;
        let before = (std::mem::take(&mut cx.log), cx.native);
        let cell = jass_vm::peek(cx, program, entry, values);
        (cx.log, cx.native) = before;
        cell.map(|it| it != 0)
    }

    fn compile(
        &mut self,
        script: &Arc<Script>,
        place: Option<Place>,
        locals: &[(hir::Local, Value)],
        text: &str,
    ) -> Result<Compiled, String> {
        if self.kept.len() >= MAX_KEPT {
            self.kept.clear();
        }
        let wanted = (
            Arc::as_ptr(script).addr(),
            place.and_then(|it| it.function),
            locals.len(),
            text.into(),
        );
        let compile = || {
            let locals = Vec::from_iter(locals.iter().map(|it| it.0.clone()));
            (Arc::clone(script), script.with_expression(place, &locals, text))
        };
        self.kept.entry(wanted).or_insert_with(compile).1.clone()
    }
}

impl Script {
    fn with_expression(
        &self,
        place: Option<Place>,
        locals: &[hir::Local],
        text: &str,
    ) -> Result<Compiled, String> {
        let (mut script, mut source) = (self.clone(), Source::new("<expression>", text.as_bytes()));
        script.add_bot_for(&source).map_err(|error| error.render(&script, false))?;
        let translated = self.program_of_vjass().map(|program| {
            let function = place.map_or("", |it| self.resolve(it).compiled_function);
            program.compile_within(function, source.clone(), script.scope())
        });
        let mut layout = None;
        if let Some(translated) = &translated {
            let output =
                translated.output.clone().ok_or_else(|| first_error(&translated.diagnostics))?;
            (source, layout) = (Source::new(source.name(), output.jass), output.result);
        }
        let entry = match script.scope.add_input_with(source, locals) {
            Input::Ready(entry) => entry,
            Input::Failed(mut found) => {
                if let Some(translated) = &translated {
                    found = found.iter().map(|it| translated.explain(it)).collect();
                }
                return Err(first_error(&found));
            }
        };
        script.add_unit(&entry.unit, Role::Own).map_err(|error| error.render(&script, false))?;
        let is_harmless = |native| {
            let returns = script.declaration(native).returns;
            script.native(native).only_reads
                && matches!(returns, Type::Integer | Type::Real | Type::Boolean)
        };
        let code = entry.function.and_then(|it| script.program().entry(it));
        let is_plain_condition = entry.result == Type::Boolean
            && (script.files(), script.scope.globals().len(), script.scope.natives().len())
                == (self.files() + 1, self.scope.globals().len(), self.scope.natives().len())
            && code.is_some_and(|it| script.program().only_reads(it, is_harmless));
        Ok(Compiled {
            script: Arc::new(script),
            function: entry.function,
            layout,
            is_plain_condition,
        })
    }
}

fn first_error(found: &[Diagnostic]) -> String {
    let first = found.iter().find(|it| it.severity == Severity::Error);
    first.map(|it| it.message.clone()).unwrap_or_default()
}

impl Cx<'_> {
    /// Sets the globals of the files after the first `known`, and calls the expression's function.
    fn run_compiled(
        &mut self,
        compiled: Compiled,
        known: usize,
        values: Vec<Value>,
    ) -> Result<Vec<Datum>, String> {
        let script = self.script;
        for &initialiser in &script.initialisers()[known..] {
            self.try_routine(initialiser).map_err(|reason| reason.to_string())?;
        }
        let Some(function) = compiled.function else { return Ok(Vec::new()) };
        let entry = script.program().entry(function).expect("every function is compiled");
        let ty = script.scope().functions()[function.index()].returns;
        match jass_vm::call_with(self, script.program(), entry, values) {
            Outcome::Returned(_) if ty == Type::Nothing => Ok(Vec::new()),
            Outcome::Returned(cell) => {
                Ok(vec![Datum::Cell(Typed { ty, layout: compiled.layout }, cell)])
            }
            Outcome::Slept(_) => Err(Reason::IllegalWait.to_string()),
            Outcome::Aborted(fault) => Err(self.why_no_value(&fault)),
        }
    }

    /// What has ended the thread of an expression.
    pub(super) fn why_no_value(&self, fault: &Fault) -> String {
        match (fault.reason, self.log.failures.last()) {
            (Reason::IllegalWait, _) => "an expression cannot wait".into(),
            (Reason::Stopped, Some(failure)) => String::from_utf8_lossy(&failure.message).into(),
            _ => self.script.why_aborted(fault.reason, fault.variable, fault.message.as_deref()),
        }
    }
}
