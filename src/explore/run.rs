//! A game with the trail that has led to it.
//!
//! It stops only at the moments at which the trail's test would wake, and so is the same game.

use std::collections::BTreeSet;
use std::sync::Arc;

use jass_parser::hir::{Callee, FunctionId};
use jass_vm::{Place, Reason};
use natives::{Call, Ended, Role, Script, moment_after};
use sim::{PlayerId, Time};

use super::Aims;
use super::trail::{Act, Step, Trail};
use crate::Game;
use crate::report::{Failure, Fault, Leak};
use crate::testing::Problem;

#[derive(Clone)]
pub(super) struct Run {
    pub(super) game: Game,
    pub(super) trail: Trail,
    /// The very moment of the last act.
    acted: Time,
    /// Whether the game has ended, or been halted or interrupted.
    pub(super) is_over: bool,
}

impl Run {
    /// From a game that has just started. What its start has made is no leak.
    pub(super) fn new(mut game: Game, watches_leaks: bool) -> Self {
        if watches_leaks {
            game.raw.call(&Call::new("TestWatchLeaks", []));
        }
        Self { game, trail: Trail::default(), acted: Time::ZERO, is_over: false }
    }

    pub(super) fn advance_to(&mut self, time: Time) {
        let end = self.game.end_for(moment_after(self.acted, time));
        self.is_over = self.game.pass_time(end) != Ended::Time;
        self.trail.end = time;
        self.game.take_texts();
    }

    /// Returns whether the game took it. If not, it is no part of the trail.
    pub(super) fn perform(&mut self, act: Arc<Act>) -> bool {
        let is_taken = !self.is_over && self.game.raw.call(&act.call);
        if is_taken {
            self.trail.steps.push(Step { at: self.trail.end, act });
            self.acted = self.game.elapsed();
        }
        is_taken
    }

    /// The users who are still in the game.
    pub(super) fn users(&self) -> Vec<PlayerId> {
        self.game.raw.world().users().collect()
    }

    /// What has run since this was last asked: the map's own lines, in order and by their places among
    /// all lines, and the functions.
    pub(super) fn take_coverage(&mut self) -> (Vec<usize>, Vec<FunctionId>) {
        let Some(counts) = self.game.raw.take_coverage() else { return Default::default() };
        let script = self.game.raw.script();
        let ran = |(at, count): (&Place, &u64)| *count > 0 && script.role(at.file) == Role::Own;
        let lines = counts.lines.iter().enumerate().filter(|it| ran(it.1)).map(|it| it.0);
        (lines.collect(), counts.functions.iter().filter(|it| *it.1 > 0).map(|it| *it.0).collect())
    }

    /// The aborts, halts and failed assertions since this was last asked.
    pub(super) fn take_faults(&mut self, aims: &Aims) -> Vec<Problem> {
        let log = self.game.raw.log_mut();
        let (mut aborts, failures) =
            (std::mem::take(&mut log.aborts), std::mem::take(&mut log.failures));
        // At the bottom of one endless chain of triggers, every thread that is started fails.
        let mut floods = BTreeSet::new();
        aborts.retain(|it| it.reason != Reason::NestingLimit || floods.insert(it.time));
        let script = self.game.raw.script();
        let faults = aborts.iter().map(|abort| Fault::new(script, abort));
        let faults = faults.filter(|fault| !fault.is_allowed_by(&aims.allowed_aborts));
        let failures = failures.iter().map(|it| Problem::Assertion(Failure::new(script, it)));
        faults.map(Problem::Aborted).chain(failures).collect()
    }

    /// All that the map's own lines have leaked. A halted game has had no chance to tidy up.
    pub(super) fn leaks(&self, aims: &Aims) -> Vec<Problem> {
        let game = &self.game.raw;
        let all = (!game.is_halted()).then(|| game.leaks(&[])).flatten().unwrap_or_default();
        let is_wanted = |leak: &&natives::Leak| match leak.is_id() {
            true => aims.handle_ids,
            false => !is_of_library(game.script(), leak),
        };
        let wanted = all.iter().filter(is_wanted);
        let leaks = wanted.map(|leak| Leak::new(game.script(), leak));
        leaks.filter(|leak| leak.place.is_own).map(Problem::Leak).collect()
    }
}

/// Whether a function of Blizzard.j has lost an object that it never hands to its caller, as
/// `CustomVictoryBJ` does a trigger. No author can mend that.
fn is_of_library(script: &Script, leak: &natives::Leak) -> bool {
    let scope = script.scope();
    match leak.cause.strip_prefix("made by ").and_then(|maker| scope.find_callee(maker)) {
        Some(maker @ Callee::Function(_)) => {
            scope.type_name(scope.signature(maker).returns) != leak.ty
        }
        _ => false,
    }
}
