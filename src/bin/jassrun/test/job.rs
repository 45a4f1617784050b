//! Runs one test, and puts what came of it into words.

#![expect(clippy::disallowed_types, reason = "the wall clock is only reported")]

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use jassrun::debug::Course;
use jassrun::files::read_file;
use jassrun::testing::{Coverage, Gap, Outcome, Picks, Problem, SETUP, Stage, TestFile, Verdict};
use jassrun::{Reason, ScriptFailure, Source};
use natives::{Script, Written};

use super::describe::{self, Explanation};
use super::find::{Found, Variant, label};
use super::select::Selection;
use super::settings::Settings;
use super::{Arguments, junit, recording};
use crate::exit::Error;
use crate::outputs::{Inputs, Kind};
use crate::terminal;

pub(super) type Compiled<T> = Result<T, Arc<ScriptFailure>>;

/// A test file under one seed, which its first job compiles.
pub(super) struct File<'a> {
    found: &'a Found,
    source: Source,
    stage: Compiled<Stage>,
    /// Which of `--seeds` its stage has.
    pub(super) seed: Option<u64>,
    compiled: OnceLock<Compiled<TestFile>>,
}

/// At most one line of the result.
#[derive(Clone)]
pub(super) struct Job<'a> {
    pub(super) file: Arc<File<'a>>,
    pub(super) work: Work,
    pub(super) picks: Picks,
    pub(super) selection: Arc<Selection>,
    /// Whether it speaks for its file, if that does not compile.
    pub(super) is_first: bool,
}

#[derive(Clone, PartialEq)]
pub(super) enum Work {
    Test(String),
    /// With the path of its expected text.
    Case(PathBuf),
    /// The file has no test, perhaps because it is too broken to show one.
    Compile,
}

/// What all the jobs of a run share.
pub(super) struct Context<'a> {
    pub(super) arguments: &'a Arguments,
    pub(super) given: &'a Settings,
    pub(super) inputs: &'a Inputs,
}

/// What came of one test, in words.
pub(super) struct Record {
    pub(super) file: PathBuf,
    /// `None` for a case, and for a file that does not compile.
    pub(super) test: Option<String>,
    pub(super) variant: Variant,
    pub(super) verdict: Verdict,
    pub(super) failure: Option<Explanation>,
    /// What `--allow-abort` would have to name, if another thread than the test's failed it.
    pub(super) allowable_abort: Option<String>,
    /// The page that shows the failure.
    pub(super) recording: Option<PathBuf>,
    pub(super) warnings: Vec<String>,
    pub(super) gaps: Vec<Gap>,
    pub(super) blessed: bool,
    /// The texts that it showed, if JUnit wants them.
    pub(super) output: String,
    /// What it saved, if that is to be kept, and where.
    pub(super) kept: Option<(Written, PathBuf)>,
    pub(super) took: Duration,
}

/// All that a job leaves.
#[derive(Default)]
pub(super) struct Done {
    pub(super) record: Option<Record>,
    /// The texts that it showed, if they are to be printed.
    pub(super) texts: Vec<Vec<u8>>,
    /// Whether it ran only to show that its label is not one that the filters want.
    pub(super) is_left_out: bool,
    /// The tests that its calls of `TestEach` have made.
    pub(super) further: Vec<Picks>,
    pub(super) coverage: Coverage,
    /// A file that could not be read or written. The other tests still run.
    pub(super) error: Option<Error>,
}

impl<'a> File<'a> {
    pub(super) fn new(
        found: &'a Found,
        source: Source,
        stage: Compiled<Stage>,
        seed: Option<u64>,
    ) -> Self {
        Self { found, source, stage, seed, compiled: OnceLock::new() }
    }

    fn compiled(&self) -> &Compiled<TestFile> {
        self.compiled.get_or_init(|| Ok(self.stage.clone()?.compile(self.source.clone())?))
    }
}

impl Work {
    pub(super) fn test(&self) -> Option<&str> {
        if let Self::Test(name) = self { Some(name) } else { None }
    }
}

impl<'a> Job<'a> {
    pub(super) fn found(&self) -> &'a Found {
        self.file.found
    }

    pub(super) fn run(&self, context: &Context<'_>) -> Done {
        let (start, found) = (Instant::now(), self.found());
        let mut done = match self.file.compiled() {
            Ok(file) => self
                .play(file, context)
                .unwrap_or_else(|error| Done { error: Some(error), ..Done::default() }),
            Err(failure) => {
                let failure = describe::broken(failure).repeated_by(
                    &found.path,
                    None,
                    &Variant::default(),
                    context.given,
                );
                let record = Record::new(found, None, Outcome::default(), Some(failure));
                Done { record: self.is_first.then_some(record), ..Done::default() }
            }
        };
        done.record.iter_mut().for_each(|record| record.took = start.elapsed());
        self.file.stage.iter().for_each(|stage| done.coverage.add(stage.take_coverage()));
        done
    }

    /// See [`TestFile::course`].
    pub(super) fn course(&self) -> Option<(Course, Arc<Script>)> {
        let file = self.file.compiled().as_ref().ok()?;
        let test = match &self.work {
            Work::Test(name) => Some(file.test(name)?),
            Work::Case(_) => None,
            Work::Compile => return None,
        };
        file.course(test, &self.picks, &self.found().settings.rules())
    }

    fn play(&self, file: &TestFile, context: &Context<'_>) -> Result<Done, Error> {
        let (found, name, arguments) = (self.found(), self.work.test(), context.arguments);
        let (rules, test) = (found.settings.rules(), name.and_then(|name| file.test(name)));
        if arguments.trace.is_on() {
            terminal::note(format!("the trace of {}", label(&found.path, name)));
        }
        let mut text = Vec::new();
        let (mut outcome, blessed) = match (&self.work, test) {
            (Work::Case(expected), _) => {
                let is_new = arguments.bless && !expected.exists();
                if !is_new {
                    text = read_file(expected)?;
                }
                let mut outcome = file.run_case(&text, &rules);
                let blessed =
                    arguments.bless && accept(&mut outcome, expected, is_new, context.inputs)?;
                (outcome, blessed)
            }
            (_, Some(test)) => (file.run_one(test, &self.picks, &rules), false),
            (_, None) => {
                if self.is_first {
                    terminal::warning(format!(
                        "{} has no function test_NAME",
                        found.path.display()
                    ));
                }
                return Ok(Done::default());
            }
        };
        let further = std::mem::take(&mut outcome.further);
        if !self.selection.wants(&outcome) {
            return Ok(Done { further, is_left_out: true, ..Done::default() });
        }
        let (picks, label) = (outcome.picks.clone(), outcome.label.take());
        let variant = Variant { picks, label, seed: self.file.seed };
        let (coverage, disk_error) =
            (std::mem::take(&mut outcome.coverage), outcome.disk_error.clone());
        let failure = describe::failure(&outcome);
        let failure =
            failure.map(|failure| failure.repeated_by(&found.path, name, &variant, context.given));
        let page = match failure {
            Some(_) => recording::write(found, context.inputs, file, test, &text, &variant),
            None => Ok(None),
        };
        let output = arguments.junit.as_ref().map(|_| junit::output(&outcome.texts));
        let texts =
            if arguments.nocapture { std::mem::take(&mut outcome.texts) } else { Vec::new() };
        let output = output.unwrap_or_default();
        let mut record =
            Record { blessed, variant, output, ..Record::new(found, name, outcome, failure) };
        let error = page.map(|page| record.recording = page).err().or(disk_error.map(Error::from));
        Ok(Done { record: Some(record), texts, is_left_out: false, further, coverage, error })
    }
}

impl Record {
    fn new(
        found: &Found,
        test: Option<&str>,
        outcome: Outcome,
        failure: Option<Explanation>,
    ) -> Self {
        let verdict = if failure.is_some() { Verdict::Failed } else { outcome.verdict() };
        let folder = found.settings.keeps_data_in().ok().flatten().filter(|_| failure.is_none());
        let aborts = outcome.allowed_aborts.iter().map(describe::allowed_abort);
        Self {
            file: found.path.clone(),
            test: test.map(str::to_owned),
            variant: Variant::default(),
            verdict,
            failure,
            allowable_abort: outcome.problems.iter().find_map(|it| allowable_abort(it, test)),
            recording: None,
            warnings: aborts.chain(outcome.warnings).collect(),
            gaps: outcome.gaps,
            blessed: false,
            output: String::new(),
            kept: folder.map(|folder| (outcome.written, folder.to_owned())),
            took: Duration::ZERO,
        }
    }
}

fn allowable_abort(problem: &Problem, test: Option<&str>) -> Option<String> {
    let Problem::Aborted(fault) = problem else { return None };
    let is_own = |function: &str| test.is_some_and(|test| [test, SETUP].contains(&function));
    let root = fault.stack.last().filter(|root| !fault.kind.halts() && !is_own(&root.function))?;
    Some(if fault.kind == Reason::DoesNotCompile { &root.file } else { &root.function }.clone())
}

/// Makes what a case showed its expected text, if nothing else is wrong and nothing unimplemented
/// may have cut it short. Returns whether it wrote.
fn accept(
    outcome: &mut Outcome,
    expected: &Path,
    is_new: bool,
    inputs: &Inputs,
) -> Result<bool, Error> {
    let shown = match &outcome.problems[..] {
        _ if outcome.is_doubtful() => return Ok(false),
        [Problem::Text(difference)] => difference.shown(),
        [] if is_new => b"",
        _ => return Ok(false),
    };
    inputs.write(expected, Kind::Text, shown)?;
    outcome.problems.clear();
    Ok(true)
}
