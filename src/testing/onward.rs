//! Follows a test or a case into the maps and saves that its game leads to.

use jass_parser::hir::FunctionId;
use natives::Progress;
use sim::Time;

use super::fixtures::with_mocks;
use super::play::{Goal, Take};
use super::{Outcome, Problem, Rules};
use crate::campaign::Journey;
use crate::report::Unimplemented;
use crate::{Game, Loaded, Options};

/// The rest of a test, after its first game.
pub(super) struct Onward<'a> {
    journey: Journey,
    first: &'a Loaded,
    goal: Goal,
    rules: &'a Rules,
}

/// What one of a test's games is played under.
#[derive(Clone, Copy)]
pub(super) struct Leg<'a> {
    pub(super) loaded: &'a Loaded,
    pub(super) options: &'a Options,
    /// The time that is left.
    pub(super) time: Time,
}

impl<'a> Onward<'a> {
    /// Starts from the first game, before it is played. The last script of `first` is the test's.
    pub(super) fn new(first: Leg<'a>, game: &Game, goal: Goal, rules: &'a Rules) -> Self {
        let Leg { loaded: first, options, .. } = first;
        // A test cannot go on without a function to go on with.
        let options = Options { follow: options.follow && goal == Goal::End, ..options.clone() };
        Self { journey: Journey::new(first, &options, game), first, goal, rules }
    }

    /// Adds to the outcome of the first game those of the rest, each played and judged by `judge`.
    /// That gets the test's function there, or `None` for a case.
    pub(super) fn follow(
        mut self,
        take: &mut Take,
        mut outcome: Outcome,
        mut judge: impl FnMut(&mut Take, Leg<'_>, Option<FunctionId>) -> Outcome,
    ) -> Outcome {
        while outcome.problems.is_empty() {
            match self.step(take) {
                Ok(Some(function)) => {
                    let (loaded, time) = (self.journey.running(), self.time_left(&take.game));
                    let options = &self.journey.options_for(loaded);
                    let mut next = judge(take, Leg { loaded, options, time }, function);
                    next.map = Some(self.journey.map_title());
                    outcome.then(next);
                }
                Ok(None) => break,
                Err(message) => {
                    outcome.problems.push(Problem::Misuse { message, stack: Vec::new() });
                }
            }
        }
        outcome
    }

    fn time_left(&self, game: &Game) -> Time {
        self.rules.limit - self.journey.played(game)
    }

    /// Puts the next game in the place of one that has been played, and gives the test's function
    /// in it. `None` if the test is over.
    fn step(&mut self, take: &mut Take) -> Result<Option<Option<FunctionId>>, String> {
        let game = &mut take.game;
        let add_test = |map: Loaded| {
            let file = self.first.script.last_given();
            let map = file.into_iter().try_fold(map, |map, file| map.extended(file.clone()))?;
            Ok(if self.goal == Goal::Return { with_mocks(map) } else { map })
        };
        let arrived = self.journey.arrive(game, add_test).map_err(|error| error.to_string())?;
        let Some((next, mut function)) = arrived else {
            return game.raw.continuation().map_or(Ok(None), |name| Err(stranded(game, &name)));
        };
        take.replace(next);
        if let Some(scenario) = function.take_if(|_| self.goal == Goal::End) {
            take.game.raw.spawn(scenario);
        }
        Ok(Some(function))
    }
}

fn stranded(game: &Game, function: &str) -> String {
    let why = match game.raw.has_ended() {
        true => "the game ended with no next map or save",
        false => "the map was not left in the time that --for gives",
    };
    format!("the test was to continue with `{function}`, but {why}")
}

/// Whether a test's thread may still wait, since the game has ended and another is to follow.
pub(super) fn is_handed_on(game: &Game) -> bool {
    game.raw.foreground() == Progress::Waiting
        && game.raw.has_ended()
        && game.raw.continuation().is_some()
}

impl Outcome {
    /// Adds the outcome of the game that came next.
    fn then(&mut self, next: Self) {
        self.problems.extend(next.problems);
        self.allowed_aborts.extend(next.allowed_aborts);
        let is_new = |warning: &String| !self.warnings.contains(warning);
        let warnings = Vec::from_iter(next.warnings.into_iter().filter(is_new));
        self.warnings.extend(warnings);
        Unimplemented::add_up(&mut self.approximate, next.approximate);
        self.gaps.extend(next.gaps);
        self.gaps.sort();
        self.gaps.dedup();
        self.texts.extend(next.texts);
        self.label = next.label.or(self.label.take());
        self.coverage.add(next.coverage);
        (self.written, self.map) = (next.written, next.map);
        self.disk_error = self.disk_error.take().or(next.disk_error);
    }
}
