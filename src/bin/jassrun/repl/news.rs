//! Tells what happens in the game as it happens, and keeps the totals for the report.
//!
//! The game's log is emptied into this at every step. So what has been told outlives an entry that
//! is undone, and the script that its stacks refer to.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use jass_vm::Reason;
use jassrun::report::{Failure, Fault, Unimplemented};
use jassrun::{Ended, Game, Report};
use natives::GapKind;

use crate::{summary, terminal};

#[derive(Default)]
pub(super) struct News {
    faults: Vec<Fault>,
    /// The place in `faults` of each message with its stack.
    fault_places: BTreeMap<String, usize>,
    failures: Vec<Failure>,
    warnings: BTreeSet<String>,
    file_errors: BTreeSet<String>,
    gaps: BTreeMap<(GapKind, String), u64>,
    approximations: BTreeMap<(GapKind, String), u64>,
    /// What has been told during this request. A periodic timer can go wrong at every tick.
    told: BTreeSet<String>,
    /// Whether the game's texts have been shown by the debugger.
    pub(super) skips_texts: bool,
}

impl News {
    pub(super) fn start_request(&mut self) {
        self.told.clear();
    }

    /// Takes the game's log and shows what is new in it. An abort for the reason `fatal` has ended
    /// the user's own entry.
    pub(super) fn tell(&mut self, game: &mut Game, fatal: Option<Reason>) -> io::Result<()> {
        let warnings = Report::warnings(game);
        let mut log = std::mem::take(game.raw.log_mut());
        terminal::texts(log.texts.drain(..).filter(|_| !self.skips_texts))?;
        for abort in &log.aborts {
            self.tell_fault(Fault::new(game.raw.script(), abort), fatal == Some(abort.reason));
        }
        for failure in log.failures.iter().map(|failure| Failure::new(game.raw.script(), failure)) {
            if self.told.insert(failure.message.clone() + &summary::stack(&failure.stack)) {
                terminal::error(summary::failure(&failure));
            }
            self.failures.push(failure);
        }
        for warning in warnings.iter().filter(|&warning| self.warnings.insert(warning.clone())) {
            terminal::warning(warning);
        }
        for error in log.disk_errors.iter().map(ToString::to_string) {
            if self.told.insert(error.clone()) {
                terminal::error(&error);
            }
            self.file_errors.insert(error);
        }
        for (kind, name, count) in log.approximations() {
            *self.approximations.entry((kind, name.to_owned())).or_default() += count;
        }
        let mut new_gaps = Vec::new();
        for (kind, name, count) in log.gaps() {
            *self.gaps.entry((kind, name.to_owned())).or_insert_with(|| {
                new_gaps.push(Unimplemented::new(kind, name.to_owned(), count));
                0
            }) += count;
        }
        if !new_gaps.is_empty() {
            terminal::warning(format!(
                "reached, but not implemented: {}",
                summary::gaps(&new_gaps)
            ));
        }
        Ok(())
    }

    fn tell_fault(&mut self, fault: Fault, is_fatal: bool) {
        let text = fault.message.clone() + &summary::stack(&fault.stack);
        match (self.told.insert(text.clone()), is_fatal) {
            (_, true) => terminal::error(&text),
            (true, false) => terminal::warning(summary::fault(&fault)),
            (false, false) => {}
        }
        let place = *self.fault_places.entry(text).or_insert(self.faults.len());
        match self.faults.get_mut(place) {
            Some(known) => known.count += fault.count,
            None => self.faults.push(fault),
        }
    }

    /// The game as it stands, with all that went wrong in the session.
    pub(super) fn report(self, game: &Game, ended: Ended) -> Report {
        let mut report = Report::new(game, ended);
        let gap = |((kind, name), count)| Unimplemented::new(kind, name, count);
        report.unimplemented = self.gaps.into_iter().map(gap).collect();
        report.approximate = self.approximations.into_iter().map(gap).collect();
        (report.faults, report.failures) = (self.faults, self.failures);
        report.warnings = self.warnings.into_iter().collect();
        report.file_errors = self.file_errors.into_iter().collect();
        report
    }
}
