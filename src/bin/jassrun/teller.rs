//! Tells what goes wrong in a run as it happens, and at the end what is left to tell.

use std::collections::BTreeSet;

use jassrun::report::{Failure, Fault, Unimplemented};
use jassrun::{Game, Report};

use super::exit::Exit;
use super::verdict::Judge;
use super::{summary, terminal};

/// What has been told of one game, whose log only grows.
pub(super) struct Teller<'a> {
    judge: &'a Judge,
    /// For each of the log's aborts, its count when it was told.
    aborts: Vec<u64>,
    failures: usize,
    messages: BTreeSet<String>,
    gaps: BTreeSet<String>,
}

impl<'a> Teller<'a> {
    pub(super) fn new(judge: &'a Judge) -> Self {
        let (aborts, messages, gaps) = Default::default();
        Self { judge, aborts, failures: 0, messages, gaps }
    }

    /// Tells what is new in a game's log.
    pub(super) fn tell(&mut self, game: &Game) {
        let (script, log) = (game.raw.script(), game.log());
        if self.messages.len() != log.warnings.len() + log.disk_errors.len() {
            self.tell_messages(&log.warnings, terminal::warning);
            self.tell_messages(log.disk_errors.iter().map(|error| &error.0), terminal::error);
        }
        for abort in log.aborts.iter().skip(self.aborts.len()) {
            self.tell_fault(&Fault::new(script, abort));
            self.aborts.push(abort.count);
        }
        for failure in log.failures.iter().skip(self.failures) {
            terminal::error(summary::failure(&Failure::new(script, failure)));
        }
        self.failures = log.failures.len();
        let new = log.gaps().filter(|(_, name, _)| !self.gaps.contains(*name));
        for gap in Unimplemented::all(new) {
            let label = if self.judge.allows(&gap) { ", but allowed" } else { "" };
            terminal::warning(format!("{} {} is not implemented{label}", gap.kind, gap.name));
            self.gaps.insert(gap.name);
        }
    }

    /// Tells the rest, then how things stand.
    pub(super) fn conclude(mut self, game: &Game, report: &Report) {
        self.tell(game);
        self.tell_messages(&report.warnings, terminal::warning);
        let repeated =
            report.faults.iter().zip(&self.aborts).filter(|(it, told)| it.count > **told);
        repeated.for_each(|(fault, _)| self.tell_fault(fault));
        let gaps = Vec::from_iter(report.unimplemented.iter().filter(|it| !self.judge.allows(it)));
        if let Some(first) = gaps.first() {
            terminal::error(format!(
                "reached, but not implemented: {}",
                summary::gaps(gaps.iter().copied())
            ));
            terminal::note(summary::how_to_allow(&first.name));
        }
        if self.judge.verdict_so_far(report) == Exit::ScriptFault && !report.approximate.is_empty()
        {
            terminal::note(summary::approximations(&report.approximate));
        }
        summary::print_standing(report);
    }

    fn tell_fault(&self, fault: &Fault) {
        let tell = if self.judge.is_fatal(fault) { terminal::error } else { terminal::warning };
        tell(summary::fault(fault));
    }

    fn tell_messages<'m>(
        &mut self,
        all: impl IntoIterator<Item = &'m String>,
        tell: fn(&'m String),
    ) {
        for message in all {
            if !self.messages.contains(message) {
                self.messages.insert(message.clone());
                tell(message);
            }
        }
    }
}
