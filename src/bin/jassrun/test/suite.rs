//! Runs the jobs in parallel. Results are printed as they come, but always in the same order.
//!
//! A job that calls `TestEach` makes further jobs, which sort after it and before the next that was
//! planned. A free thread takes the first job that waits, so the first results come first.

#![expect(clippy::disallowed_types, reason = "the wall clock is only reported")]

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use jassrun::testing::{Coverage, Picks};
use rayon::Scope;

use super::find::Found;
use super::job::{Context, Done, Job, Record};
use super::plan::{self, Plan};
use super::settings::{Settings, tidy};
use super::{Arguments, print};
use crate::exit::Error;
use crate::outputs::Inputs;
use crate::progress::Progress;
use crate::{interrupt, terminal};

/// A whole run.
#[derive(Default)]
pub(super) struct Run {
    pub(super) records: Vec<Record>,
    /// For each map's own script, and for the scripts that are files of their own.
    pub(super) coverage: BTreeMap<Option<PathBuf>, Coverage>,
    /// The tests that the filters or the shard left out.
    pub(super) left_out: usize,
    /// The tests that had not begun at Ctrl-C.
    pub(super) not_run: usize,
    /// The files that could not be read or written, each once.
    pub(super) errors: Vec<Error>,
    pub(super) took: Duration,
}

/// A job's turn: the place of the planned job that it comes from, and its own values.
type Turn = (usize, Picks);

/// What the threads share.
struct Workshop<'a> {
    context: Context<'a>,
    progress: Progress,
    gathering: Mutex<Gathering<'a>>,
}

/// A run, with the jobs that are not yet part of it.
#[derive(Default)]
struct Gathering<'a> {
    run: Run,
    waiting: BTreeMap<Turn, Job<'a>>,
    /// Every job that has not been printed, with its result if it is done ahead of its turn.
    open: BTreeMap<Turn, Option<Done>>,
    /// Why a result could not be printed. No job begins after that.
    unprinted: Option<io::Error>,
}

pub(super) fn run(
    files: &[Found],
    arguments: &Arguments,
    given: &Settings,
    inputs: &Inputs,
) -> Result<Run, Error> {
    let start = Instant::now();
    let plan = Plan::new(files, arguments)?;
    let left_out = plan.left_out;
    let jobs = plan.jobs(arguments)?;
    let workshop = Workshop {
        context: Context { arguments, given, inputs },
        progress: Progress::of_count(0),
        gathering: Mutex::default(),
    };
    rayon::scope(|scope| workshop.take_on(scope, jobs.into_iter().enumerate().collect()));
    let gathering = workshop.gathering.into_inner().unwrap_or_else(PoisonError::into_inner);
    let Gathering { run, unprinted, .. } = gathering;
    unprinted.map_or(Ok(()), Err)?;
    let is_empty = run.records.len() + run.not_run + run.errors.len() == 0;
    match (run.left_out, left_out) {
        (0, 0) if is_empty => Err(plan::no_test()),
        (1.., _) if is_empty && arguments.shard.is_none() => {
            Err(plan::no_match(run.left_out + left_out))
        }
        _ => Ok(Run { left_out: run.left_out + left_out, took: start.elapsed(), ..run }),
    }
}

impl<'a> Workshop<'a> {
    fn gathering(&self) -> MutexGuard<'_, Gathering<'a>> {
        self.gathering.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds jobs, each with the place of its turn.
    fn take_on<'s>(&'s self, scope: &Scope<'s>, jobs: Vec<(usize, Job<'a>)>) {
        self.progress.expect_more(jobs.len());
        let mut gathering = self.gathering();
        for (place, job) in jobs {
            gathering.open.insert((place, job.picks.clone()), None);
            gathering.waiting.insert((place, job.picks.clone()), job);
            scope.spawn(|scope| self.do_next(scope));
        }
    }

    fn do_next<'s>(&'s self, scope: &Scope<'s>) {
        let Some((turn, job)) = self.gathering().waiting.pop_first() else { return };
        let is_run = !interrupt::is_pressed();
        let mut done = if is_run { job.run(&self.context) } else { Done::default() };
        let further = std::mem::take(&mut done.further).into_iter();
        let further = further.map(|picks| (turn.0, Job { picks, is_first: false, ..job.clone() }));
        self.take_on(scope, further.collect());
        self.progress.count("");

        let mut gathering = self.gathering();
        gathering.run.not_run += usize::from(!is_run);
        if let Err(cause) = gathering.add(turn, job.found(), done) {
            gathering.waiting.clear();
            gathering.unprinted = Some(cause);
        }
    }
}

impl Gathering<'_> {
    fn add(&mut self, turn: Turn, found: &Found, mut done: Done) -> io::Result<()> {
        let mut coverage = std::mem::take(&mut done.coverage);
        for (map, later) in coverage.take_later_maps() {
            self.run.coverage.entry(Some(tidy(&map))).or_default().add(later);
        }
        let Settings { map, setup, .. } = &found.settings;
        if !setup.script.is_empty() {
            coverage
                .retain(|source| setup.script.iter().any(|path| path.as_os_str() == source.name()));
        }
        let map = map.clone().filter(|_| setup.script.is_empty());
        self.run.coverage.entry(map).or_default().add(coverage);
        self.run.left_out += usize::from(done.is_left_out);
        self.open.insert(turn, Some(done));
        while let Some(first) = self.open.first_entry().filter(|first| first.get().is_some()) {
            let Done { record, texts, error, .. } = first.remove().unwrap_or_default();
            record.iter().try_for_each(print::line)?;
            terminal::texts(texts.iter().flat_map(|text| indented(text)))?;
            self.run.records.extend(record);
            let errors = &mut self.run.errors;
            let error =
                error.filter(|new| errors.iter().all(|it| it.to_string() != new.to_string()));
            errors.extend(error);
        }
        Ok(())
    }
}

/// The lines of a text, set off so that none reads as a test's result.
fn indented(text: &[u8]) -> impl Iterator<Item = Vec<u8>> {
    text.split(|&byte| byte == b'\n').map(|line| [b"    ", line].concat())
}
