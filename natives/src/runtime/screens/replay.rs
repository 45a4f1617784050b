//! Plays a game again as another player's machine.
//!
//! A question is asked in the middle of a thread, where no game can be put aside. So each machine is
//! kept as it was just before the present instant, and a copy of it plays on to the question. The
//! copy answers as many more as it can, and is then dropped.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use sim::{PlayerId, Time};

use super::{Answer, Findings, Journal, Part, Question, Screens};
use crate::runtime::agenda::Until;
use crate::runtime::cx::Cx;
use crate::runtime::steps::Step;
use crate::{Game, Script, Settings};

const TICK: Time = Time::from_micros(1);

/// The other machines that have been asked so far.
#[derive(Clone)]
pub(super) struct Machines {
    /// The script that they start under.
    first_script: Arc<Script>,
    kept: BTreeMap<PlayerId, Arc<Machine>>,
    /// Each as it is after its start. All forks of a game share these, so tests start a map once.
    started: Arc<Mutex<BTreeMap<PlayerId, Arc<Machine>>>>,
    findings: BTreeMap<PlayerId, Findings>,
}

#[derive(Clone)]
struct Machine {
    game: Game,
    /// How many of the journal's steps and arrivals it is past.
    steps: usize,
    arrivals: usize,
}

/// What a game knows while it is played as another machine.
#[derive(Clone, Default)]
pub(super) struct Replay {
    /// How many questions, less one, each line has asked in this instant.
    asked: BTreeMap<Question, u32>,
    /// The question that it is played for.
    wanted: Option<Question>,
    findings: Findings,
}

impl Machines {
    pub(super) fn new(script: &Arc<Script>) -> Self {
        Self {
            first_script: Arc::clone(script.unamended()),
            kept: BTreeMap::new(),
            started: Arc::default(),
            findings: BTreeMap::new(),
        }
    }

    pub(super) fn forget_findings(&mut self) {
        self.findings.clear();
    }
}

impl Cx<'_> {
    /// A player's answer to the question that is being asked, or why it is not known.
    pub(super) fn ask_machine(
        &mut self,
        player: PlayerId,
        question: Question,
    ) -> Result<Answer, &'static str> {
        let journal = self.screens.journal().ok_or(
            "the game comes from an older save or one of another local player, or has had more \
             than 250,000 messages and readings",
        )?;
        let (script, data) = (Arc::clone(self.map_script()), Arc::clone(self.world.data()));
        let settings = Settings {
            lobby: journal.lobby.clone(),
            local_player: Some(player),
            limits: self.engine.limits(),
            interrupt: Arc::clone(&self.interrupt),
            ..Settings::default()
        };
        let random = self.world.random.clone();
        let Part::Local(machines) = &mut self.screens.part else {
            unreachable!("a replay asks none")
        };
        if !machines.findings.get(&player).is_some_and(|found| found.contains_key(&question)) {
            let source = Source { journal: &journal, script: &script, now: question.elapsed };
            let mut machine = machines.kept.remove(&player).unwrap_or_else(|| {
                let mut game = Game::new(Arc::clone(&machines.first_script), data, &settings);
                let part = Part::Replay(Replay::default());
                game.runtime.screens = Screens { journal: None, part, are_alike: false };
                source.start(Machine { game, steps: 0, arrivals: 0 }, &machines.started)
            });
            source.catch_up(Arc::make_mut(&mut machine));
            machines.findings.insert(player, source.look_ahead(Machine::clone(&machine), question));
            machines.kept.insert(player, machine);
        }
        let found = machines.findings.get_mut(&player).and_then(|found| found.remove(&question));
        found
            .filter(|found| found.1 == random)
            .map(|found| found.0)
            .ok_or("the game desyncs on that player's machine; `jassrun desync` finds where")
    }

    /// Gives a replay the answer that the local machine had, or finds the one that is wanted.
    pub(super) fn answer_in_replay(
        &mut self,
        first: Question,
        whose: Option<PlayerId>,
        read: impl FnOnce(&mut Self) -> Answer,
    ) -> Answer {
        let replay = self.screens.replay();
        if replay.asked.first_key_value().is_some_and(|(old, _)| old.elapsed != first.elapsed) {
            replay.asked.clear();
        }
        let nth = *replay.asked.entry(first).and_modify(|nth| *nth += 1).or_insert(0);
        let question = Question { nth, ..first };
        let is_ahead = replay.wanted.is_some_and(|wanted| replay.findings.contains_key(&wanted));
        if let Some(known) = self.screens.journal.as_ref().and_then(|it| it.answers.get(&question))
        {
            return known.clone();
        }
        let (answer, random) = (read(self), self.world.random.clone());
        if whose == Some(self.local.player) {
            self.screens.replay().findings.insert(question, (answer.clone(), random));
        } else if is_ahead {
            // What follows may depend on another screen.
            self.usage.is_halted = true;
        }
        answer
    }
}

impl Screens {
    fn replay(&mut self) -> &mut Replay {
        let Part::Replay(replay) = &mut self.part else { unreachable!("only a replay is asked") };
        replay
    }
}

/// What the local machine knows at the moment of a question.
struct Source<'a> {
    journal: &'a Arc<Journal>,
    script: &'a Arc<Script>,
    now: Time,
}

impl Source<'_> {
    /// Starts a new machine, unless the question comes from the start itself.
    fn start(
        &self,
        mut new: Machine,
        started: &Mutex<BTreeMap<PlayerId, Arc<Machine>>>,
    ) -> Arc<Machine> {
        let steps = &self.journal.steps;
        let Some(boot) = steps.first().filter(|_| steps.len() > 1) else { return Arc::new(new) };
        let mut started = started.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(started.entry(new.game.local_player()).or_insert_with(|| {
            self.take(&mut new, boot, self.now);
            Arc::new(Machine { steps: 1, ..new })
        }))
    }

    /// Plays a machine up to the step and the instant that are in progress.
    fn catch_up(&self, machine: &mut Machine) {
        let steps = &self.journal.steps;
        let Some(last) = steps.last() else { return };
        for past in machine.steps..steps.len() - 1 {
            self.take(machine, &steps[past], self.now);
        }
        machine.steps = steps.len() - 1;
        if matches!(last, Step::Play(_)) && machine.game.elapsed() < self.now {
            self.take(machine, last, self.now - TICK);
        }
    }

    fn look_ahead(&self, mut copy: Machine, wanted: Question) -> Findings {
        let replay = copy.game.runtime.screens.replay();
        (replay.wanted, replay.findings) = (Some(wanted), Findings::new());
        self.journal.steps.last().into_iter().for_each(|last| self.take(&mut copy, last, self.now));
        std::mem::take(&mut copy.game.runtime.screens.replay().findings)
    }

    /// Has a machine take a step, but play no further than `limit`.
    fn take(&self, machine: &mut Machine, step: &Step, limit: Time) {
        let runtime = &mut machine.game.runtime;
        // It holds the journal only while it plays, so that the local machine adds to it in place.
        runtime.screens.journal = Some(Arc::clone(self.journal));
        runtime.disk = Some(Arc::clone(self.journal) as _);
        let mut step = step.clone();
        match &mut step {
            Step::Boot { local, .. } => *local = Some(runtime.local.player),
            Step::Extend { .. } => runtime.script = Arc::clone(self.script.unamended()),
            Step::Amend => {
                let addition = self.script.additions().get(runtime.script.additions().len());
                let mut amended = Script::clone(&runtime.script);
                if addition.is_some_and(|it| amended.amend(it.clone()).is_ok()) {
                    runtime.script = Arc::new(amended);
                }
            }
            Step::Play(end) => {
                *end = limit.min(*end);
                self.take_arrivals(machine, *end);
            }
            _ => {}
        }
        machine.game.enter(|cx| cx.perform(step));
        let runtime = &mut machine.game.runtime;
        (runtime.screens.journal, runtime.disk, runtime.log) = Default::default();
    }

    fn take_arrivals(&self, machine: &mut Machine, end: Time) {
        let arrivals = self.journal.arrivals.iter().skip(machine.arrivals);
        for arrival in arrivals.take_while(|arrival| arrival.elapsed <= end) {
            machine.arrivals += 1;
            machine.game.enter(|cx| {
                if cx.elapsed() < arrival.elapsed {
                    cx.run_until(arrival.elapsed - TICK, Until::Time);
                    cx.advance_to(arrival.elapsed);
                }
                cx.take_in(arrival);
            });
        }
    }
}
