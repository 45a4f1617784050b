//! A compiled test file: its tests, and how each is judged.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use jass_parser::hir::{Callee, FunctionId, Type};
use jass_parser::{Signature, Source};
use natives::{Progress, Script};
use sim::Time;

use super::fixtures::Fixtures;
use super::names::{PREFIX, SETUP, test_names, written_tests};
use super::onward::{Leg, Onward, is_handed_on};
use super::play::{Goal, Take, play};
use super::resume::Replay;
use super::{Difference, Outcome, Picks, Problem, Stage};
use crate::debug::{Act, Course};
use crate::desync::{self, Desync, Search};
use crate::report::{Fault, Frame};
use crate::{Game, Loaded, Options, record};

/// How long machines are compared after a test's end, for what its last act has sent to arrive.
const IN_TRANSIT: Time = Time::from_millis(1000);

/// How tests are judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The game time that a test may take, and its `setup` as much again.
    pub limit: Time,
    /// Whether a warning fails a test.
    pub strict: bool,
    /// The aborts that do not fail a test, unless it is its own thread's; see
    /// [`Fault::is_allowed_by`].
    pub allowed_aborts: BTreeSet<String>,
    /// The unimplemented things, by name, that do not make a test inconclusive.
    pub allowed: BTreeSet<String>,
    /// Whether each test is played again, with a save and a load at a moment that the seed picks.
    pub check_saves: bool,
    /// Whether a test with no other fault is played again on each user's machine, and fails if two part.
    pub check_desyncs: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            limit: Time::from_millis(120_000),
            strict: false,
            allowed_aborts: BTreeSet::new(),
            allowed: BTreeSet::new(),
            check_saves: false,
            check_desyncs: false,
        }
    }
}

/// One of a file's [`test_names`].
#[derive(Clone, Copy, Debug)]
pub struct Test<'a> {
    /// Its whole name.
    pub name: &'a str,
    function: FunctionId,
}

/// A file of tests, or an expected-text case, on its [`Stage`].
pub struct TestFile {
    stage: Stage,
    loaded: Loaded,
    fixtures: OnceLock<Result<Fixtures, Box<Problem>>>,
    /// What the first test started from, and so all for which `setup` would go the same way.
    ready: OnceLock<Ready>,
    /// The same file, whose games are recorded. That slows them, so only failures are played there.
    recorded: OnceLock<Box<Self>>,
    is_recorded: bool,
}

/// A game at the end of its file's `setup`.
#[derive(Clone)]
struct Ready {
    take: Take,
    /// What is wrong with `setup`, beyond what the game's log says.
    problem: Option<Problem>,
    /// What `TestEach` returned in it.
    picks: Picks,
    rules: Rules,
}

impl Ready {
    fn is_broken(&self) -> bool {
        self.problem.is_some() || !matches!(self.take.game.raw.foreground(), Progress::Returned(_))
    }
}

impl TestFile {
    pub(super) fn new(stage: Stage, loaded: Loaded) -> Self {
        let (fixtures, ready, recorded) = Default::default();
        Self { stage, loaded, fixtures, ready, recorded, is_recorded: false }
    }

    /// Its tests, in the order in which they are written.
    pub fn tests(&self) -> impl Iterator<Item = Test<'_>> {
        let names = self.loaded.script.last_given().map(test_names);
        names.into_iter().flatten().filter_map(|name| self.test(&name))
    }

    /// Its function of this name, as a test.
    pub fn test(&self, name: &str) -> Option<Test<'_>> {
        let script = &*self.loaded.script;
        let plain = match script.scope().find_callee(name) {
            Some(Callee::Function(function)) => self.own(function),
            _ => None,
        };
        let nested = || written_tests(script).find(|it| it.0 == name);
        // A local function of Lua, which cannot be run, is found so that it fails.
        let local = || {
            let mut all = (0..).map(FunctionId).take(script.scope().functions().len());
            all.find_map(|function| self.own(function).filter(|test| test.name == name))
        };
        let found = plain.or_else(|| script.is_lua().then(local).flatten());
        found.or_else(|| nested().map(|(name, function)| Test { name, function }))
    }

    /// The source that goes by this name in a [`Frame`].
    pub fn source(&self, name: &str) -> Option<&Source> {
        self.loaded
            .script
            .sources()
            .rfind(|source| source.name() == name)
            .or_else(|| self.loaded.campaign_source(name))
    }

    /// Runs a test in a game of its own. Of those that `TestEach` makes of it, this gives the first
    /// with the worst verdict.
    pub fn run(&self, test: Test<'_>, rules: &Rules) -> Outcome {
        let worse = |a: Outcome, b: Outcome| if b.verdict() > a.verdict() { b } else { a };
        self.run_each(test, rules).reduce(worse).unwrap_or_default()
    }

    /// Runs the tests that `TestEach` makes of a function, one by one, or else just the one.
    pub fn run_each(&self, test: Test<'_>, rules: &Rules) -> impl Iterator<Item = Outcome> {
        let mut waiting = vec![Picks::default()];
        std::iter::from_fn(move || {
            let outcome = self.run_one(test, &waiting.pop()?, rules);
            waiting.extend(outcome.further.iter().rev().cloned());
            Some(outcome)
        })
    }

    /// Runs the first test that `picks` lead to. The rest follow from [`Outcome::further`].
    pub fn run_one(&self, test: Test<'_>, picks: &Picks, rules: &Rules) -> Outcome {
        match self.fixtures_for(test) {
            Ok(fixtures) => self.play_test(test, fixtures, picks, rules).0,
            Err(problem) => Outcome { picks: picks.clone(), ..(*problem).into() },
        }
    }

    /// Returns the game in which the test ends too.
    fn play_test(
        &self,
        test: Test<'_>,
        fixtures: &Fixtures,
        picks: &Picks,
        rules: &Rules,
    ) -> (Outcome, Take) {
        let ready = self.ready(fixtures, picks, rules).into_owned();
        let is_broken = ready.is_broken();
        let Ready { mut take, problem, .. } = ready;
        let leg = self.first_leg(&fixtures.loaded, rules);
        let onward = Onward::new(leg, &take.game, Goal::Return, rules);
        let mut outcome = if is_broken {
            Outcome::new(&mut take.game, problem, rules)
        } else {
            take.game.raw.pick(picks.values());
            let beginning = rules.check_desyncs.then(|| take.game.clone());
            let mut outcome = self.judge(&mut take, leg, test, rules);
            if let Some(beginning) = beginning.filter(|_| outcome.problems.is_empty()) {
                let desync = self.desync_of(test, fixtures, picks, beginning, &take.game);
                outcome.problems.extend(desync.map(|it| Problem::Desync(Box::new(it))));
            }
            outcome
        };
        let counts = take.game.raw.each_counts();
        if counts.len() < picks.values().len() && outcome.problems.is_empty() {
            let message = format!("the test calls TestEach too few times to have a [{picks}]");
            outcome.problems.push(self.complain(test, message));
        }
        let made = picks.of_calls(counts.len().max(picks.values().len()));
        let outcome = Outcome { picks: made, further: picks.further(counts), ..outcome };
        let outcome = onward.follow(&mut take, outcome, |take, leg, function| {
            let function = function.expect("a test is followed only to a function");
            self.judge(take, leg, Test { function, ..test }, rules)
        });
        (outcome, take)
    }

    /// Plays a test's function in one game, and sums that game up.
    fn judge(&self, take: &mut Take, leg: Leg<'_>, test: Test<'_>, rules: &Rules) -> Outcome {
        let known = if leg.options.leaks { take.game.raw.lost() } else { Vec::new() };
        let problem = self.play_through(take, leg, test, rules);
        let game = &mut take.game;
        let mut leaks = game.raw.leaks(&known).unwrap_or_default();
        // Nobody should have to set the locals of a test to null.
        leaks.retain(|leak| !leak.is_id() || leak.place.function != Some(test.function));
        Outcome::new(game, problem, rules).with_leaks(game, &leaks)
    }

    /// Plays a test on each user's machine, for as long as it took on one to get from `beginning` to
    /// `end`. They start with the map, unless the file has a `setup`, which they all take as it was.
    fn desync_of(
        &self,
        test: Test<'_>,
        fixtures: &Fixtures,
        picks: &Picks,
        beginning: Game,
        end: &Game,
    ) -> Option<Desync> {
        let (players, duration) =
            (desync::players(&beginning), end.elapsed() - beginning.elapsed());
        let options = Options { coverage: false, trace: None, ..self.stage.options().clone() };
        let joins_later = fixtures.setup.is_none() && !self.starts_anew(fixtures);
        let begin = |game: &mut natives::Game| {
            if joins_later {
                game.extend(Arc::clone(&fixtures.loaded.script)).ok();
            }
            game.pick(picks.values());
            game.start(test.function);
        };
        let search = match fixtures.setup {
            _ if players.len() < 2 => return None,
            Some(_) => Search::from_game(beginning),
            None if joins_later => Search::among(self.stage.loaded(), &options, players).ok()?,
            None => Search::among(&fixtures.loaded, &options, players).ok()?,
        };
        search.then(&begin).run(duration + IN_TRANSIT).desync
    }

    fn first_leg<'a>(&'a self, loaded: &'a Loaded, rules: &Rules) -> Leg<'a> {
        Leg { loaded, options: self.stage.options(), time: rules.limit }
    }

    /// Runs the file as `jassrun run` would, and compares the texts shown with `expected`.
    pub fn run_case(&self, expected: &[u8], rules: &Rules) -> Outcome {
        self.play_case(Some(expected), rules).0
    }

    fn play_case(&self, expected: Option<&[u8]>, rules: &Rules) -> (Outcome, Take) {
        let mut take = Take::new(self.stage.boot(&self.loaded), self.is_recorded);
        let name = self.loaded.script.last_given().map_or("", Source::name);
        let name = name.rsplit(std::path::is_separator).next().unwrap_or(name);
        let judge = |take: &mut Take, leg: Leg<'_>, _| {
            let unsaved = self.play(take, leg, Goal::End, name, rules);
            let game = &mut take.game;
            let leaks = game.raw.leaks(&[]).unwrap_or_default();
            Outcome::new(game, unsaved, rules).with_leaks(game, &leaks)
        };
        let leg = self.first_leg(&self.loaded, rules);
        let onward = Onward::new(leg, &take.game, Goal::End, rules);
        let outcome = judge(&mut take, leg, None);
        let outcome = onward.follow(&mut take, outcome, judge);
        let difference = expected.and_then(|it| Difference::between(it, &outcome.texts));
        (outcome.with_difference(difference), take)
    }

    /// Plays a test, or with `None` the file as a case, and returns the page that shows it and what
    /// is wrong. Games are deterministic, so a test need not be recorded until it is known to fail.
    pub fn record(&self, test: Option<Test<'_>>, title: &str, rules: &Rules) -> String {
        match test {
            Some(test) => self.record_one(test, &Picks::default(), title, rules),
            None => self.record_case(None, title, rules),
        }
    }

    /// As [`Self::record`], for the test with these [`Outcome::picks`].
    pub fn record_one(&self, test: Test<'_>, picks: &Picks, title: &str, rules: &Rules) -> String {
        let file = self.recorded();
        let (outcome, take) = match file.fixtures_for(test) {
            Ok(fixtures) => file.play_test(test, fixtures, picks, rules),
            Err(problem) => ((*problem).into(), Take::new(file.stage.boot(&file.loaded), true)),
        };
        take.page(title, &outcome)
    }

    /// As [`Self::record`], for a case whose texts are to be `expected`.
    pub fn record_case(&self, expected: Option<&[u8]>, title: &str, rules: &Rules) -> String {
        let (outcome, take) = self.recorded().play_case(expected, rules);
        take.page(title, &outcome)
    }

    fn recorded(&self) -> &Self {
        self.recorded.get_or_init(|| {
            let file = Self::new(self.stage.recorded().clone(), self.loaded.clone());
            Box::new(Self { is_recorded: true, ..file })
        })
    }

    /// The file's fixtures, or why a test cannot be run as it or they are written.
    fn fixtures_for(&self, test: Test<'_>) -> Result<&Fixtures, Box<Problem>> {
        if let Some(message) = self.misuse(test) {
            return Err(Box::new(self.complain(test, message)));
        }
        self.fixtures.get_or_init(|| Fixtures::of(&self.loaded)).as_ref().map_err(Clone::clone)
    }

    /// Why a function cannot be run as a test, if it cannot.
    fn misuse(&self, test: Test<'_>) -> Option<String> {
        let (name, signature) = (test.name, self.signature(test));
        if !name.starts_with(PREFIX) {
            Some(format!(
                "nothing calls `{name}`, and only a name that starts with `{PREFIX}` makes a test"
            ))
        } else if !signature.params.is_empty() || signature.returns != Type::Nothing {
            Some(format!("a function named `{PREFIX}...` must take and return nothing"))
        } else {
            None
        }
    }

    /// Plays a test or `setup` to its end. Returns what is wrong beyond what the game's log says.
    fn play_through(
        &self,
        take: &mut Take,
        leg: Leg<'_>,
        test: Test<'_>,
        rules: &Rules,
    ) -> Option<Problem> {
        record::watch(take.recorder.as_mut(), &mut take.game, |it| it.raw.start(test.function));
        let unsaved = self.play(take, leg, Goal::Return, test.name, rules);

        let game = &take.game;
        let script = &**game.raw.script();
        let is_own = |stack: &[jass_vm::Place]| {
            stack.iter().any(|place| place.function == Some(test.function))
        };
        let unfinished = match game.raw.foreground() {
            _ if game.is_interrupted() || is_handed_on(game) => None,
            Progress::Returned(_) => None,
            // A failed assertion or a halt stops the test, and is in the log.
            _ if !game.log().failures.is_empty() || game.is_halted() => None,
            Progress::Waiting => Some(Problem::Unfinished {
                limit: rules.limit,
                is_paused: game.is_paused(),
                stack: Frame::stack(script, &game.raw.foreground_stack()),
            }),
            Progress::Aborted(reason) => {
                // A very deep stack is cut short, and no longer shows the test.
                let aborts = game.log().aborts.iter().filter(|abort| abort.reason == reason);
                Some(match aborts.max_by_key(|abort| is_own(&abort.stack)) {
                    Some(abort) => Problem::Aborted(Fault::new(script, abort)),
                    None => Problem::misuse(
                        script,
                        test.function,
                        format!("the test was stopped: {reason}"),
                    ),
                })
            }
        };
        unfinished.or(unsaved)
    }

    /// Plays a game. Returns what is wrong with saving it, if the rules ask.
    fn play(
        &self,
        Take { game, recorder }: &mut Take,
        Leg { loaded, options, time }: Leg<'_>,
        goal: Goal,
        name: &str,
        rules: &Rules,
    ) -> Option<Problem> {
        let beginning = rules.check_saves.then(|| game.clone());
        let limit = game.elapsed() + time;
        play(game, goal, limit, recorder.as_mut());
        let beginning = beginning.filter(|_| {
            game.log().failures.is_empty() && !game.is_halted() && !game.is_interrupted()
        })?;
        Replay { game: beginning, goal, limit, loaded, options, name }.against(game)
    }

    fn ready(&self, fixtures: &Fixtures, picks: &Picks, rules: &Rules) -> Cow<'_, Ready> {
        let prepare = || {
            let mut take = Take::new(self.before_setup(fixtures), self.is_recorded);
            let problem = fixtures.setup.and_then(|function| {
                take.game.raw.pick(picks.values());
                let (leg, setup) =
                    (self.first_leg(&fixtures.loaded, rules), Test { name: SETUP, function });
                let problem = self.play_through(&mut take, leg, setup, rules);
                let leaves =
                    take.game.raw.continuation().map(|_| "only a test can call TestContinueWith");
                leaves.map(|message| self.complain(setup, message.into())).or(problem)
            });
            let picks = picks.of_calls(take.game.raw.each_counts().len());
            take.game = self.stage.counted(take.game);
            Ready { take, problem, picks, rules: rules.clone() }
        };
        let first = self.ready.get_or_init(prepare);
        let is_alike = first.picks == picks.of_calls(first.picks.values().len())
            && (fixtures.setup.is_none() || first.rules == *rules);
        if is_alike { Cow::Borrowed(first) } else { Cow::Owned(prepare()) }
    }

    /// The first game of a test, or with `None` of the file as a case, for a debugger, and the script
    /// that it comes to run. There is none if the test cannot be run as it is written.
    #[doc(hidden)]
    pub fn course(
        &self,
        test: Option<Test<'_>>,
        picks: &Picks,
        rules: &Rules,
    ) -> Option<(Course, Arc<Script>)> {
        let start = |loaded| Course::starting(loaded, self.stage.options()).ok();
        let Some(test) = test else {
            return Some((
                start(&self.loaded)?.then(Goal::End.act(rules.limit)),
                Arc::clone(&self.loaded.script),
            ));
        };
        let fixtures = self.fixtures_for(test).ok()?;
        let script = Arc::clone(&fixtures.loaded.script);
        let mut course = match self.starts_anew(fixtures) {
            true => start(&fixtures.loaded)?,
            false => {
                let script = Arc::clone(&script);
                start(self.stage.loaded())?
                    .then(Act::once(move |game| _ = game.raw.extend(Arc::clone(&script))))
            }
        };
        for function in fixtures.setup.into_iter().chain([test.function]) {
            let picks = picks.clone();
            let begin = Act::once(move |game| {
                game.raw.pick(picks.values());
                game.raw.start(function);
            });
            let has_returned =
                Act::Require(|game| matches!(game.raw.foreground(), Progress::Returned(_)));
            course = course.then(begin).then(Goal::Return.act(rules.limit)).then(has_returned);
        }
        Some((course, script))
    }

    /// Whether the file's games cannot go on from the stage's.
    fn starts_anew(&self, fixtures: &Fixtures) -> bool {
        // A file of Lua turns the empty map's library into Lua.
        fixtures.changes_start
            || fixtures.loaded.script.is_lua() != self.stage.loaded().script.is_lua()
    }

    fn before_setup(&self, fixtures: &Fixtures) -> Game {
        if self.starts_anew(fixtures) {
            return self.stage.boot(&fixtures.loaded);
        }
        let mut game = self.stage.booted().clone();
        // An abort is in the log too, which is what a test is judged by.
        game.raw.extend(Arc::clone(&fixtures.loaded.script)).ok();
        game
    }

    fn complain(&self, test: Test<'_>, message: String) -> Problem {
        Problem::misuse(&self.loaded.script, test.function, message)
    }

    fn signature(&self, function: Test<'_>) -> &Signature {
        &self.loaded.script.scope().functions()[function.function.index()]
    }

    /// The function, if it is in this file, which is the last.
    fn own(&self, function: FunctionId) -> Option<Test<'_>> {
        let scope = self.loaded.script.scope();
        let signature = &scope.functions()[function.index()];
        let is_own = signature.file == self.loaded.script.last_file();
        is_own.then(|| Test { name: scope.name(signature.name), function })
    }
}
