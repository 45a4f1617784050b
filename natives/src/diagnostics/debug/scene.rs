//! A game that stands still, perhaps in the middle of a thread.
//!
//! Whatever runs code does so in a further copy, so a scene looks the same however it is looked at.

use std::sync::Arc;

use sim::{PlayerId, Time};

use super::variables::{Inside, Viewpoint};
use super::{Evaluator, Parts, ThreadId, Variable};
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Context, Cx, Runtime};
use crate::runtime::engine::{Call, Datum, Place};
use crate::runtime::threads::Sleeper;
use crate::{Game, Log, Role, Script};

/// A moment of a game, with the calls of all its threads.
pub struct Scene {
    /// The game, and then those in which the values of expressions live.
    copies: Vec<Game>,
    threads: Vec<ScriptThread>,
}

/// A thread of a [`Scene`].
pub struct ScriptThread {
    /// Which.
    pub id: ThreadId,
    /// The script that its places are in.
    pub script: Arc<Script>,
    /// The game time until which it waits, if it does.
    pub wakes_at: Option<Time>,
    pub(super) owner: Option<PlayerId>,
    pub(super) context: Context,
    pub(super) calls: Vec<Call>,
}

/// A call of a [`Scene`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FrameId {
    /// An index of [`Scene::threads`].
    pub thread: usize,
    /// An index of [`ScriptThread::stack`].
    pub call: usize,
}

impl ScriptThread {
    pub(super) fn of_sleeper(runtime: &Runtime, sleeper: &Sleeper, wakes_at: Option<Time>) -> Self {
        let Sleeper { id, owner, trigger, event, .. } = *sleeper;
        let (script, engine) = runtime.script_and_engine(owner);
        let calls = engine.waiting_calls(script, &sleeper.thread);
        let context = Context { trigger, event, ..Context::default() };
        Self { id, script: Arc::clone(script), wakes_at, owner, context, calls }
    }

    /// Where it is, innermost call first.
    pub fn stack(&self) -> impl ExactSizeIterator<Item = Place> + DoubleEndedIterator {
        self.calls.iter().map(|call| call.place)
    }
}

impl Scene {
    /// A game in which no thread is running.
    pub fn at_rest(game: Game) -> Self {
        Self::new(game, Vec::new()).with_waiting_threads()
    }

    pub(super) fn new(mut game: Game, threads: Vec<ScriptThread>) -> Self {
        freeze(&mut game);
        Self { copies: vec![game], threads }
    }

    pub(super) fn with_waiting_threads(mut self) -> Self {
        let runtime = &self.copies[0].runtime;
        self.threads.extend(runtime.state.agenda.iter().filter_map(|(ticket, task)| match task {
            Task::Wake(it) => Some(ScriptThread::of_sleeper(runtime, it, Some(ticket.due))),
            _ => None,
        }));
        self
    }

    /// The game. It may be in the middle of an instant, and so is not fit to be played or saved.
    pub fn game(&self) -> &Game {
        &self.copies[0]
    }

    /// The running threads from the innermost on, and then the waiting ones as they will wake.
    pub fn threads(&self) -> &[ScriptThread] {
        &self.threads
    }

    /// What a thread is known by: its first function, and its trigger or its computer player.
    pub fn title(&self, thread: usize) -> String {
        let ScriptThread { script, owner, context, .. } = &self.threads[thread];
        let first = self.threads[thread].stack().next_back();
        let function = first.map_or("a thread", |place| script.resolve(place).function);
        match owner {
            Some(player) => format!("{function}, of the AI of Player({})", player.index()),
            None if context.trigger.is_null() => function.into(),
            None => {
                format!("{function}, of {}", self.game().inspector().trigger_name(context.trigger))
            }
        }
    }

    /// The parameters and locals of a call.
    pub fn locals(&mut self, frame: FrameId) -> Vec<Variable> {
        let ScriptThread { script, owner, calls, .. } = &self.threads[frame.thread];
        let variables = calls.get(frame.call).map(|it| it.variables(script)).unwrap_or_default();
        let view = Viewpoint { copy: 0, owner: *owner };
        self.look(view, |cx| {
            variables.into_iter().map(|(name, it)| view.variable(cx, name, None, it)).collect()
        })
    }

    /// The globals of a thread's script, or with `None` of the map's.
    pub fn globals(&mut self, thread: Option<usize>, role: Role) -> Vec<Variable> {
        let view = Viewpoint { copy: 0, owner: thread.and_then(|it| self.threads[it].owner) };
        self.look(view, |cx| {
            let variables = cx.engine.variables(cx.script, role).into_iter();
            variables.map(|(name, it)| view.variable(cx, name.clone(), Some(name), it)).collect()
        })
    }

    /// What each event response that has an answer would give in a thread.
    pub fn responses(&mut self, thread: usize) -> Vec<Variable> {
        let view = Viewpoint { copy: self.copies.len(), owner: self.threads[thread].owner };
        let context = self.threads[thread].context.clone();
        self.copies.push(self.game().clone());
        self.look(view, |cx| {
            let responses = cx.responses(context).into_iter();
            responses.map(|(name, it)| view.variable(cx, name, None, it)).collect()
        })
    }

    /// What is inside a variable.
    pub fn open(&mut self, parts: &Parts) -> Vec<Variable> {
        let Parts { view, inside, path } = parts;
        match inside {
            Inside::Object(reference) => view.fields(self.copies[view.copy].open(*reference)),
            Inside::Fields(fields) => view.fields(fields.clone()),
            Inside::Elements(datum) => {
                self.look(*view, |cx| view.elements(cx, datum, path.as_deref()))
            }
        }
    }

    /// The value of an expression in a call, or with `None` among the map's globals. An error says
    /// why it has none.
    pub fn evaluate(
        &mut self,
        evaluator: &mut Evaluator,
        frame: Option<FrameId>,
        text: &str,
    ) -> Result<Variable, String> {
        let frame = frame.map(|frame| (&self.threads[frame.thread], frame));
        let (variable, game) =
            Self::evaluate_in(self.game().clone(), frame, evaluator, text, self.copies.len())?;
        self.copies.extend(variable.parts.as_ref().map(|_| game));
        Ok(variable)
    }

    /// Returns `game` too, which the variable knows as number `copy`.
    pub(super) fn evaluate_in(
        mut game: Game,
        frame: Option<(&ScriptThread, FrameId)>,
        evaluator: &mut Evaluator,
        text: &str,
        copy: usize,
    ) -> Result<(Variable, Game), String> {
        freeze(&mut game);
        let view = Viewpoint { copy, owner: frame.and_then(|it| it.0.owner) };
        let context = frame.map(|it| it.0.context.clone()).unwrap_or_default();
        game.runtime.context = Context { may_wait: false, ..context };
        let call = frame.and_then(|(thread, frame)| thread.calls.get(frame.call));
        let values = evaluator.run(&mut game, view.owner, call, text.trim())?;
        let variable = view.look(&mut game, |cx| Some(view.values(cx, text.trim(), values)));
        Ok((variable.unwrap_or_default(), game))
    }

    pub(super) fn describe(&mut self, owner: Option<PlayerId>, datum: Datum) -> String {
        let view = Viewpoint { copy: 0, owner };
        self.look(view, |cx| view.variable(cx, String::new(), None, datum).value)
    }

    fn look<T: Default>(&mut self, view: Viewpoint, body: impl FnOnce(&mut Cx<'_>) -> T) -> T {
        view.look(&mut self.copies[view.copy], body)
    }
}

/// Lets new threads run in a copy of a game, whatever that was in the middle of.
fn freeze(game: &mut Game) {
    let runtime = &mut game.runtime;
    runtime.freeze_engines();
    runtime.pardon();
    (runtime.log, runtime.context) = (Log::default(), Context::default());
    runtime.disk.take_if(|disk| disk.is_writable());
}
