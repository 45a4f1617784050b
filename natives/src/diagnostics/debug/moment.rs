//! A game in the middle of a thread, as an observer sees it. Nothing here changes its state.

use std::sync::Arc;

use sim::Time;

use super::probe::Running;
use super::{Evaluator, Event, FrameId, Scene, ScriptThread, ThreadId, Variable, Watch};
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::{Change, Store};
use crate::runtime::threads::Sleeper;
use crate::{Game, Script};

/// An event, and the game in which it happens.
pub struct Moment<'a, 'cx> {
    /// What happens.
    pub event: Event<'a>,
    pub(super) cx: &'a mut Cx<'cx>,
    pub(super) running: &'a [Running],
    pub(super) store: Option<Store>,
    /// The thread that it happens to, if that is not running.
    pub(super) sleeper: Option<&'a Sleeper>,
}

impl Moment<'_, '_> {
    /// The script that is running: the map's, or a computer player's.
    pub fn script(&self) -> &Arc<Script> {
        self.cx.script_and_engine(self.cx.instances.running()).0
    }

    /// The game time.
    pub fn now(&self) -> Time {
        self.cx.world.now()
    }

    /// The running thread, and then each that waits for a native to return from the one before.
    pub fn threads(&self) -> impl Iterator<Item = ThreadId> {
        self.running.iter().rev().map(|it| it.id)
    }

    /// How many calls the running thread is in, counted no further than `most`.
    pub fn depth(&self, most: usize) -> usize {
        self.cx.engine.depth(self.cx.script, most)
    }

    /// Takes the texts that the game has shown so far.
    pub fn take_texts(&mut self) -> Vec<Vec<u8>> {
        std::mem::take(&mut self.cx.log.texts)
    }

    /// Whether this is an assignment to a variable of [`Self::script`].
    pub fn sets(&self, watch: &Watch) -> bool {
        self.changed(watch).is_some()
    }

    /// If it [is](Self::sets): the name of what was set, the old value and the new.
    pub fn change(&self, watch: &Watch) -> Option<[String; 3]> {
        let Change { name, old, new } = self.changed(watch)?;
        let (mut scene, owner) = (Scene::new(self.copy(), Vec::new()), self.cx.instances.running());
        let [old, new] = [old, new].map(|datum| scene.describe(owner, datum));
        Some([name, old, new])
    }

    fn changed(&self, watch: &Watch) -> Option<Change> {
        self.cx.engine.change(self.cx.script, self.store?, watch)
    }

    /// The value of an expression in the running call, or why it has none.
    pub fn evaluate(&self, evaluator: &mut Evaluator, text: &str) -> Result<Variable, String> {
        let failing = self.sleeper.map(|it| ScriptThread::of_sleeper(self.cx, it, None));
        let thread = failing.or_else(|| self.running_threads(Some(1)).next());
        let frame = thread.as_ref().map(|_| FrameId::default());
        Scene::evaluate_in(self.copy(), thread.as_ref().zip(frame), evaluator, text, 0)
            .map(|it| it.0)
    }

    /// Whether a condition holds in the running call, or why that cannot be told.
    pub fn holds(&mut self, evaluator: &mut Evaluator, text: &str) -> Result<bool, String> {
        let is_running = !self.running.is_empty();
        match is_running.then(|| evaluator.peek(self.cx, text)).flatten() {
            Some(holds) => Ok(holds),
            None => {
                self.evaluate(evaluator, text)?.truth.ok_or_else(|| "it is not a boolean".into())
            }
        }
    }

    /// A copy of everything, to look at after the game has been abandoned.
    pub fn scene(&self) -> Scene {
        let failing = self.sleeper.map(|it| ScriptThread::of_sleeper(self.cx, it, None));
        let threads = failing.into_iter().chain(self.running_threads(None));
        Scene::new(self.copy(), threads.collect()).with_waiting_threads()
    }

    fn running_threads(&self, most_calls: Option<usize>) -> impl Iterator<Item = ScriptThread> {
        self.running.iter().enumerate().rev().map(move |(index, running)| {
            let Running { id, owner, ref context } = *running;
            let outward = self.running[index + 1..].iter().filter(|it| it.owner == owner).count();
            let (script, engine) = self.cx.script_and_engine(owner);
            let calls = engine.calls(script, outward, most_calls);
            ScriptThread {
                id,
                script: Arc::clone(script),
                wakes_at: None,
                owner,
                context: context.clone(),
                calls,
            }
        })
    }

    fn copy(&self) -> Game {
        Game { world: self.cx.world.clone(), runtime: Runtime::clone(self.cx) }
    }
}
