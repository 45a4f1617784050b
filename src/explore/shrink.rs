//! Makes the trail to a fault or to new code short, by trying it again with less.
//!
//! Whole players and kinds of act go first, since each try can save much, and then ever smaller runs
//! of steps. Waits are cut early, which makes all later tries cheap. The effort is counted in game
//! time, so that the result does not depend on the machine.

use std::collections::BTreeSet;
use std::sync::Arc;

use sim::Time;

use super::run::Run;
use super::sighting::{Identity, Sighting};
use super::trail::{Act, SECOND, TICK, Trail, next_multiple};
use super::{Explorer, desyncs};
use crate::testing::Problem;

/// The game time that the faults of a search share, besides half as much as the search has played.
const EFFORT: Time = Time::from_millis(6 * 3_600_000);
/// The same for its leaks, of which a map can have hundreds.
const EFFORT_FOR_LEAKS: Time = Time::from_millis(3_600_000);
/// For a trail to new code, as so many times its own length.
const TRIES_TO_TRIM: u64 = 12;
/// What a try is taken to cost besides.
const OVERHEAD: Time = Time::from_millis(10_000);
/// A try leaves a fork after this long, from which the next can start if it begins alike.
const FORK_EVERY: Time = Time::from_millis(30_000);
/// How much longer a game with fewer steps is played.
const SLACK: Time = Time::from_millis(10_000);
/// The waits that are tried in the place of a longer one, in seconds.
const WAITS: [u64; 7] = [1, 2, 5, 10, 20, 60, 180];

/// What a shorter trail must still do.
enum Goal<'a> {
    Fault(Identity),
    /// Run all of these; see [`Run::take_coverage`].
    Lines(&'a [usize]),
}

struct Shrinker<'a> {
    explorer: &'a Explorer,
    goal: Goal<'a>,
    best: Trail,
    /// The fault, as the best trail meets it.
    problem: Option<Problem>,
    start: &'a Run,
    /// Along the last try, in order.
    forks: Vec<Run>,
    effort_left: Time,
    has_time: &'a dyn Fn() -> bool,
}

/// Gives each sighting of a search its part of the effort. The parts are even and fixed, so no test
/// depends on the order in which they are shrunk.
pub(super) fn with_effort(mut sightings: Vec<Sighting>, played: Time) -> Vec<Sighting> {
    for (of_leaks, least) in [(false, EFFORT), (true, EFFORT_FOR_LEAKS)] {
        let alike = Vec::from_iter(sightings.iter_mut().filter(|it| it.is_leak() == of_leaks));
        let (all, count) = (least.as_micros() + played.as_micros() / 2, alike.len() as u64);
        alike.into_iter().for_each(|it| it.effort = Time::from_micros(all / count));
    }
    sightings
}

impl Explorer {
    pub(super) fn shrink(&self, sighting: &Sighting, has_time: &dyn Fn() -> bool) -> Sighting {
        let mut shrinker = Shrinker {
            explorer: self,
            goal: Goal::Fault(Identity::of(&sighting.problem)),
            best: sighting.trail.clone(),
            problem: Some(sighting.problem.clone()),
            start: &Run::new(self.stage.booted().clone(), sighting.is_leak()),
            forks: Vec::new(),
            effort_left: sighting.effort,
            has_time,
        };
        loop {
            let before = shrinker.best.size();
            shrinker.cut_end();
            shrinker.drop_groups();
            shrinker.cut_all_waits();
            shrinker.drop_runs();
            shrinker.cut_end();
            shrinker.cut_each_wait();
            if shrinker.best.size() == before {
                let problem = shrinker.problem.unwrap_or_else(|| sighting.problem.clone());
                return Sighting::new(problem, shrinker.best);
            }
        }
    }

    /// A shorter trail from `start` that runs the same lines.
    pub(super) fn trim(&self, start: &Run, trail: Trail, lines: &[usize]) -> Trail {
        let effort = (trail.end + OVERHEAD + SLACK).as_micros().saturating_mul(TRIES_TO_TRIM);
        let mut shrinker = Shrinker {
            explorer: self,
            goal: Goal::Lines(lines),
            best: trail,
            problem: None,
            start,
            forks: Vec::new(),
            effort_left: Time::from_micros(effort),
            has_time: &|| !start.game.is_interrupted(),
        };
        shrinker.drop_groups();
        shrinker.cut_all_waits();
        shrinker.drop_runs();
        shrinker.best
    }
}

impl Shrinker<'_> {
    /// Takes what `change` makes of the best trail, if that is shorter and still reaches the goal.
    fn attempt(&mut self, change: impl FnOnce(&Trail) -> Trail) -> bool {
        if self.effort_left == Time::ZERO || !(self.has_time)() {
            return false;
        }
        let trail = change(&self.best);
        let reached = (trail.size() < self.best.size()).then(|| self.reach(trail)).flatten();
        reached.map(|better| (self.best, self.problem) = better).is_some()
    }

    /// Tries with just the steps for which `stays` holds. The fault may then come a little later.
    fn attempt_with(&mut self, stays: impl Fn(usize, &Act) -> bool) -> bool {
        let slack = if self.problem.is_some() { SLACK } else { Time::ZERO };
        let end = self.explorer.aims.length.min(self.best.end + slack);
        self.attempt(|trail| Trail { end, ..trail.keeping(stays) })
    }

    /// Ends the game soon after the fault.
    fn cut_end(&mut self) {
        let Some(problem) = &self.problem else { return };
        let time = match problem {
            Problem::Aborted(fault) => Time::from_secs(fault.time as f32),
            Problem::Assertion(failure) => Time::from_secs(failure.time as f32),
            Problem::Desync(desync) => Time::from_secs(desync.time as f32),
            Problem::Leak(leak) => leak.first,
            _ => return,
        };
        // What has been made may be held for a while before it is lost.
        let ends =
            [0, 2, 20].map(|later| next_multiple(time, TICK) + Time::from_millis(1000 * later));
        ends.into_iter().any(|end| self.attempt(|trail| trail.until(end)));
    }

    fn drop_groups(&mut self) {
        self.attempt_with(|_, _| false);
        let players = self.best.players();
        if !players.iter().any(|&one| self.attempt_with(|_, act| act.player == one)) {
            for player in players.into_iter().rev() {
                self.attempt_with(|_, act| act.player != player);
            }
        }
        for verb in BTreeSet::from_iter(self.best.steps.iter().map(|step| step.act.verb)) {
            self.attempt_with(|_, act| act.verb != verb);
        }
    }

    /// From the end, so that each try can start from a fork of the last.
    fn drop_runs(&mut self) {
        let mut length = self.best.steps.len();
        while length > 1 {
            length = length.div_ceil(2);
            for start in (0..self.best.steps.len()).step_by(length).rev() {
                self.attempt_with(|index, _| !(start..start + length).contains(&index));
            }
        }
    }

    fn cut_all_waits(&mut self) {
        let mut limits = [1, 5].into_iter().map(|seconds| Time::from_millis(1000 * seconds));
        limits.any(|most| self.attempt(|trail| trail.retimed(|_, wait| wait.min(most))));
    }

    fn cut_each_wait(&mut self) {
        for place in (0..=self.best.steps.len()).rev() {
            let mut limits = WAITS.into_iter().map(|seconds| Time::from_millis(1000 * seconds));
            limits.any(|most| {
                let cut = |index, wait: Time| if index == place { wait.min(most) } else { wait };
                self.attempt(|trail| trail.retimed(cut))
            });
        }
    }

    /// Plays a trail up to the fault. The steps that the game refuses are left out.
    fn reach(&mut self, trail: Trail) -> Option<(Trail, Option<Problem>)> {
        let explorer = self.explorer;
        if let Goal::Fault(Identity::Desync(_)) = self.goal {
            self.effort_left = self.effort_left - desyncs::cost(&trail);
            let problem = explorer.compare(&self.start.game, explorer.stage.options(), &trail)?;
            return Some((trail, Some(self.among(vec![problem])?)));
        }
        self.forks.retain(|fork| fork.trail.leads_to(&trail));
        let mut run = self.forks.last().unwrap_or(self.start).clone();
        let (began, done) = (run.trail.end, run.trail.steps.len());
        let stops = trail.steps[done..].iter().map(|step| (step.at, Some(&step.act)));
        let mut met = None;
        for (time, act) in stops.chain([(trail.end, None)]) {
            while met.is_none() && !run.is_over && run.trail.end < time {
                run.advance_to(time.min(next_multiple(run.trail.end, FORK_EVERY)));
                met = self.among(run.take_faults(&explorer.aims));
                if met.is_none()
                    && run.trail.end == next_multiple(run.trail.end - SECOND, FORK_EVERY)
                {
                    self.forks.push(run.clone());
                }
            }
            if let Some(act) = act.filter(|_| met.is_none()) {
                run.perform(Arc::clone(act));
            }
            met = met.or_else(|| self.among(run.take_faults(&explorer.aims)));
        }
        self.effort_left = self.effort_left - (run.trail.end - began + OVERHEAD);
        if let Goal::Lines(wanted) = self.goal {
            let (ran, _) = run.take_coverage();
            return wanted
                .iter()
                .all(|line| ran.binary_search(line).is_ok())
                .then_some((run.trail, None));
        }
        let problem = met.or_else(|| self.among(run.leaks(&explorer.aims)))?;
        Some((run.trail, Some(problem)))
    }

    fn among(&self, problems: Vec<Problem>) -> Option<Problem> {
        let Goal::Fault(wanted) = &self.goal else { return None };
        problems.into_iter().find(|problem| Identity::of(problem) == *wanted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_faults_get_no_more_effort_together() {
        let played = Time::from_millis(1_000_000);
        for count in [1, 7, 5000] {
            let sighting = Sighting::new(Problem::Interrupted(Time::ZERO), Trail::default());
            let shared = with_effort(vec![sighting; count], played);
            let all: u64 = shared.iter().map(|it| it.effort.as_micros()).sum();
            let most = EFFORT.as_micros() + played.as_micros() / 2;
            assert!((most - count as u64..=most).contains(&all), "{count}: {all}");
        }
    }
}
