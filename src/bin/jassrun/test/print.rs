//! The result for people: a line for each test, then the failures, the warnings and the totals.

use std::collections::BTreeMap;
use std::io;

use jassrun::files::with_slashes;
use jassrun::testing::Verdict;

use super::find::label;
use super::job::Record;
use super::suite::Run;
use crate::summary;
use crate::terminal::{self, BOLD, GREEN, RED, YELLOW, counted, harmless};

impl Record {
    fn label(&self) -> String {
        harmless(&format!("{}{}", label(&self.file, self.test.as_deref()), self.variant))
            .into_owned()
    }

    /// The unimplemented things that it reached, which are or are not allowed.
    pub(super) fn gap_names(&self, allowed: bool) -> String {
        let gaps = self.gaps.iter().filter(|gap| gap.allowed == allowed);
        Vec::from_iter(gaps.map(|gap| format!("{} {}", gap.kind, gap.name))).join(", ")
    }
}

fn styled(verdict: Verdict) -> String {
    match verdict {
        Verdict::Passed => format!("{GREEN}ok{GREEN:#}"),
        Verdict::Inconclusive => format!("{YELLOW}inconclusive{YELLOW:#}"),
        Verdict::Failed => format!("{RED}FAILED{RED:#}"),
    }
}

pub(super) fn line(record: &Record) -> io::Result<()> {
    let mut line = format!("test {} ... {}", record.label(), styled(record.verdict));
    if record.verdict == Verdict::Inconclusive {
        line += &format!(" ({})", harmless(&record.gap_names(false)));
    }
    terminal::result(&(line + if record.blessed { " (blessed)" } else { "" }))
}

pub(super) fn conclusion(run: &Run) -> io::Result<()> {
    failures(&run.records)?;
    terminal::rendered("");
    warnings(&run.records);

    let verdicts = || run.records.iter().map(|record| record.verdict);
    let count = |verdict| verdicts().filter(|&each| each == verdict).count();
    let mut totals =
        format!("{} passed; {} failed", count(Verdict::Passed), count(Verdict::Failed));
    for (count, what) in [
        (count(Verdict::Inconclusive), "inconclusive"),
        (run.left_out, "left out"),
        (run.not_run, "not run"),
    ] {
        if count > 0 {
            totals += &format!("; {count} {what}");
        }
    }
    let worst = verdicts().max().unwrap_or(Verdict::Passed);
    let verdict = if run.not_run > 0 { format!("{RED}interrupted{RED:#}") } else { styled(worst) };
    let took = run.took;
    terminal::rendered(&format!("test result: {verdict}. {totals}; finished in {took:.2?}"));
    Ok(())
}

fn failures(records: &[Record]) -> io::Result<()> {
    // A map that is broken fails every test in the same words.
    let mut told = BTreeMap::new();
    for record in records {
        let Some(failure) = &record.failure else { continue };
        let detail = match *told.entry(&failure.detail).or_insert(record) {
            first if std::ptr::eq(first, record) => coloured(&harmless(&failure.detail)),
            first => format!("the same as {}", first.label()),
        };
        let (label, command) = (record.label(), harmless(&failure.command));
        terminal::result(&format!(
            "\n{BOLD}---- {label} ----{BOLD:#}\n{detail}\nto repeat: {command}"
        ))?;
        if let Some(page) = &record.recording {
            terminal::result(&format!("to watch: {}", harmless(&with_slashes(page))))?;
        }
    }
    Ok(())
}

/// Colours the lines of a diff.
fn coloured(detail: &str) -> String {
    let mut in_diff = false;
    let lines = detail.lines().map(|line| {
        in_diff |= line == "--- expected";
        match line.bytes().next() {
            Some(b'-') if in_diff => format!("{RED}{line}{RED:#}"),
            Some(b'+') if in_diff => format!("{GREEN}{line}{GREEN:#}"),
            _ => line.to_owned(),
        }
    });
    Vec::from_iter(lines).join("\n")
}

/// Tells of each warning and gap once, since those of a map's boot are in all of its tests.
fn warnings(records: &[Record]) {
    let (mut aborts, mut gaps) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, Vec<_>>::new());
    for record in records {
        let unexplained = record.warnings.iter().filter(|_| record.failure.is_none());
        unexplained.for_each(|abort| aborts.entry(abort).or_default().push(record));
        record.gaps.iter().for_each(|gap| gaps.entry(gap).or_default().push(record));
    }
    let whose = |records: &[&Record]| match records {
        [only] => only.label(),
        _ => format!("{} and {}", records[0].label(), counted(records.len() - 1, "other test")),
    };
    for (abort, records) in &aborts {
        terminal::warning(format!("in {}, {abort}", whose(records)));
    }
    if let Some(function) = records.iter().find_map(|record| record.allowable_abort.as_ref()) {
        terminal::note(format!("if an abort is meant, accept it with --allow-abort {function}"));
    }
    for (gap, records) in &gaps {
        let (kind, name, whose) = (gap.kind, &gap.name, whose(records));
        if gap.allowed {
            terminal::note(format!("{kind} {name} is not implemented, but allowed, in {whose}"));
        } else {
            terminal::warning(format!("{kind} {name} is not implemented, and reached in {whose}"));
        }
    }
    if let Some(gap) = gaps.keys().find(|gap| !gap.allowed) {
        terminal::note(summary::how_to_allow(&gap.name));
    }
}
