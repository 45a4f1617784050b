//! Runs what was found: loads each distinct setup, compiles each file, then runs each test.
//!
//! Each step is parallel. Results are printed as they come, but always in the order of the files.

#![expect(clippy::disallowed_types, reason = "the wall clock is only reported")]

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use jassrun::files::{DataDir, read_file};
use jassrun::testing::{Coverage, Gap, Outcome, Problem, Stage, Test, TestFile, Verdict};
use jassrun::{LoadError, Loader, ScriptFailure, Target, read_script};
use natives::Written;
use rayon::prelude::*;

use super::describe::{self, Explanation};
use super::find::Found;
use super::settings::Settings;
use super::{Arguments, print, recording};
use crate::commands::exit::{Error, write_file};
use crate::commands::terminal;

/// A whole run.
#[derive(Default)]
pub(super) struct Run {
    pub(super) records: Vec<Record>,
    /// For each map, and for the empty one.
    pub(super) coverage: BTreeMap<Option<PathBuf>, Coverage>,
    /// The tests that the filters or the shard left out.
    pub(super) left_out: usize,
    pub(super) took: Duration,
}

/// What came of one test, in words.
pub(super) struct Record {
    pub(super) file: PathBuf,
    /// `None` for a case, and for a file that does not compile.
    pub(super) test: Option<String>,
    pub(super) verdict: Verdict,
    pub(super) failure: Option<Explanation>,
    /// The page that shows the failure.
    pub(super) recording: Option<PathBuf>,
    pub(super) warnings: Vec<String>,
    pub(super) gaps: Vec<Gap>,
    pub(super) blessed: bool,
    /// What it saved, if that is to be kept, and where.
    pub(super) kept: Option<(Written, DataDir)>,
    pub(super) took: Duration,
}

type Compiled<T> = Result<T, Box<ScriptFailure>>;

/// One line of the result.
struct Job<'a> {
    found: &'a Found,
    work: Work<'a>,
}

enum Work<'a> {
    Test(&'a TestFile<'a>, Test<'a>),
    Case(&'a Stage, &'a Path),
    Broken(&'a ScriptFailure),
}

pub(super) fn run(files: &[Found], arguments: &Arguments, given: &Settings) -> Result<Run, Error> {
    let start = Instant::now();
    let (setups, setup_of) = distinct(files.iter().map(|f| &f.settings), |a, b| a.shares_stage(b));
    let stages = load_stages(&setups, arguments.lcov.is_some())?;
    let stage_of = |index: usize| stages[setup_of[index]].as_ref();

    // Cases are left until they run, since their names need no compiler.
    let compile = |(index, found): (usize, &Found)| match stage_of(index) {
        Ok(stage) if found.expected.is_none() => Ok(Some(stage.compile(read_script(&found.path)?))),
        _ => Ok(None),
    };
    let compiled = in_order(files.par_iter().enumerate().map(compile))?;

    let mut jobs = Vec::new();
    for (index, (found, compiled)) in files.iter().zip(&compiled).enumerate() {
        let mut add = |work| jobs.push(Job { found, work });
        match (stage_of(index), compiled, &found.expected) {
            (Err(failure), ..) | (_, Some(Err(failure)), _) => add(Work::Broken(failure)),
            (_, Some(Ok(file)), _) if file.tests().next().is_none() => {
                terminal::warning(format!("{} has no function test_NAME", found.path.display()));
            }
            (_, Some(Ok(file)), _) => file.tests().for_each(|test| add(Work::Test(file, test))),
            (Ok(stage), None, expected) => expected.iter().for_each(|e| add(Work::Case(stage, e))),
        }
    }
    let total = jobs.len();
    let jobs = select(jobs, arguments)?;

    let mut run = run_jobs(&jobs, arguments, given)?;
    for (index, found) in files.iter().enumerate().filter(|_| arguments.lcov.is_some()) {
        if let Some(Ok(file)) = &compiled[index] {
            run.coverage.entry(found.settings.map.clone()).or_default().add(file.coverage());
        }
    }
    for (settings, stage) in setups.iter().zip(&stages) {
        let boot = stage.as_ref().map(Stage::coverage).unwrap_or_default();
        run.coverage.entry(settings.map.clone()).or_default().add(boot);
    }
    Ok(Run { left_out: total - jobs.len(), took: start.elapsed(), ..run })
}

/// The different items, and for each item its place among them.
fn distinct<T>(items: impl Iterator<Item = T>, same: fn(&T, &T) -> bool) -> (Vec<T>, Vec<usize>) {
    let mut kinds = Vec::new();
    let place = |item| {
        kinds.iter().position(|kind| same(kind, &item)).unwrap_or_else(|| {
            kinds.push(item);
            kinds.len() - 1
        })
    };
    let places = items.map(place).collect();
    (kinds, places)
}

/// All the results, or the first error by place and not by time.
fn in_order<T: Send>(
    results: impl ParallelIterator<Item = Result<T, Error>>,
) -> Result<Vec<T>, Error> {
    results.collect::<Vec<_>>().into_iter().collect()
}

fn load_stages(setups: &[&Settings], coverage: bool) -> Result<Vec<Compiled<Stage>>, Error> {
    let (games, game_of) = distinct(setups.iter().map(|setup| &setup.data), PartialEq::eq);
    let loaders = games.iter().map(|game| game.loader()).collect::<Result<Vec<Loader>, _>>()?;
    in_order(setups.par_iter().zip(game_of).map(|(settings, game)| {
        let target = Target::open(settings.map.as_slice())?;
        let loaded = match loaders[game].load(&target, &settings.setup.with_sources()?) {
            Err(LoadError::Script(failure)) => return Ok(Err(failure)),
            loaded => loaded?,
        };
        let mut options = settings.setup.options();
        options.coverage = coverage;
        Ok(Ok(Stage::new(loaded, options)?))
    }))
}

fn select<'a>(mut jobs: Vec<Job<'a>>, arguments: &Arguments) -> Result<Vec<Job<'a>>, Error> {
    let total = jobs.len();
    // There is no telling which tests a broken file would have.
    jobs.retain(|job| {
        matches!(job.work, Work::Broken(_)) || job.found.is_selected(job.test(), arguments)
    });
    if jobs.is_empty() {
        return Err(Error::Usage(match total {
            0 => "found no test: no `function test_NAME` in a *.test.j file, and no NAME.j beside \
                  a NAME.expected"
                .into(),
            _ => format!("the filter matches none of {}", terminal::counted(total, "test")),
        }));
    }
    let is_ours = |&(at, _): &(usize, _)| arguments.shard.is_none_or(|shard| shard.has(at));
    Ok(jobs.into_iter().enumerate().filter(is_ours).map(|(_, job)| job).collect())
}

fn run_jobs(jobs: &[Job<'_>], arguments: &Arguments, given: &Settings) -> Result<Run, Error> {
    // The second part holds the records that are ahead of their turn.
    let shared = Mutex::new((Run::default(), BTreeMap::new()));
    // A bridge hands the jobs out from the front, so that the first results come first.
    jobs.iter().enumerate().par_bridge().try_for_each(|(place, job)| {
        let (record, coverage) = job.run(arguments.bless, given)?;
        let (run, early) = &mut *shared.lock().unwrap_or_else(PoisonError::into_inner);
        if arguments.lcov.is_some() {
            run.coverage.entry(job.found.settings.map.clone()).or_default().add(coverage);
        }
        early.insert(place, record);
        while let Some(record) = early.remove(&run.records.len()) {
            print::line(&record)?;
            run.records.push(record);
        }
        Ok::<_, Error>(())
    })?;
    Ok(shared.into_inner().unwrap_or_else(PoisonError::into_inner).0)
}

impl Job<'_> {
    fn test(&self) -> Option<&str> {
        if let Work::Test(_, test) = &self.work { Some(test.name) } else { None }
    }

    fn run(&self, bless: bool, given: &Settings) -> Result<(Record, Coverage), Error> {
        let (start, path, rules) = (Instant::now(), &self.found.path, self.found.settings.rules());
        let folder = self.found.settings.keeps_data_in()?;
        let broken = |failure| (Outcome::default(), Some(describe::broken(failure)));
        let mut page = None;
        let mut explained = |outcome, file, test| {
            let failure = describe::failure(&outcome, file);
            if failure.is_some() {
                page = recording::write(self.found, file, test)?;
            }
            Ok::<_, Error>((outcome, failure))
        };
        let (mut blessed, case) = (false, &mut None);
        let (outcome, failure) = match self.work {
            Work::Broken(failure) => broken(failure),
            Work::Test(file, test) => explained(file.run(test, &rules), file, Some(test))?,
            Work::Case(stage, expected) => match case.insert(stage.compile(read_script(path)?)) {
                Err(failure) => broken(failure),
                Ok(file) => {
                    let is_new = bless && !expected.exists();
                    let text = if is_new { Vec::new() } else { read_file(expected)? };
                    let mut outcome = file.run_case(&text, &rules);
                    blessed = bless && accept(&mut outcome, expected, is_new)?;
                    explained(outcome, file, None)?
                }
            },
        };
        if let Some(error) = &outcome.disk_error {
            return Err(error.clone().into());
        }
        let kept = folder.filter(|_| failure.is_none()).map(|at| (outcome.written.clone(), at));
        let aborts = outcome.warnings.iter().map(crate::commands::summary::fault);
        let record = Record {
            file: path.clone(),
            test: self.test().map(str::to_owned),
            verdict: if failure.is_some() { Verdict::Failed } else { outcome.verdict() },
            failure: failure.map(|failure| failure.repeated_by(path, self.test(), given)),
            recording: page,
            warnings: aborts.chain(outcome.data_warnings.iter().cloned()).collect(),
            gaps: outcome.gaps,
            blessed,
            kept,
            took: start.elapsed(),
        };
        Ok((record, outcome.coverage))
    }
}

/// Makes what a case showed its expected text, if nothing else is wrong. Returns whether it wrote.
fn accept(outcome: &mut Outcome, expected: &Path, is_new: bool) -> Result<bool, Error> {
    match &outcome.problems[..] {
        [Problem::Text(difference)] => write_file(expected, difference.shown())?,
        [] if is_new => write_file(expected, b"")?,
        _ => return Ok(false),
    }
    outcome.problems.clear();
    Ok(true)
}
