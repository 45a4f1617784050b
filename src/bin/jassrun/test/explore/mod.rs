//! `jassrun explore`.
//!
//! The target is loaded from the settings that `--out` writes, as `jassrun test` will load it.

#![expect(clippy::disallowed_types, reason = "--budget is time on the wall clock")]

mod folder;
mod print;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use jassrun::explore::{Aims, Explorer, Finding, Sighting, Standing, Survey};
use jassrun::testing::Problem;
use jassrun::{Target, Time};
use rayon::prelude::*;

use self::folder::Folder;
use super::settings::Settings;
use crate::arguments::{GameArguments, SetupArguments, duration};
use crate::exit::{Error, Exit};
use crate::progress::Progress;
use crate::terminal::{self, counted};
use crate::{interrupt, outputs, summary};

/// With no bound given, the search takes this long, unless so many games in a row find nothing new.
const BUDGET: Duration = Duration::from_secs(60);
const FRUITLESS: u64 = 3000;
/// The part of a budget that is kept for shrinking, once there is something to shrink.
const FOR_SHRINKING: f64 = 0.25;

/// Play a map as its users might, and write a test for each abort, leak and desync
#[derive(Args)]
pub(crate) struct Arguments {
    /// A map archive, an unpacked map folder, or scripts to run on an empty map
    #[arg(value_name = "TARGET", required = true)]
    pub(crate) targets: Vec<PathBuf>,
    /// Stop after this many games; the same number and seed find the same
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Stop after this much real time, such as 30s or 1h [default: 1m, unless --games is given]
    #[arg(long, value_name = "TIME", value_parser = some_time)]
    budget: Option<Time>,
    /// Game time that one game may last
    #[arg(long = "for", value_name = "TIME", value_parser = some_time, default_value = "10m")]
    length: Time,
    /// Write a test for each fault into this folder, with a jassrun.toml
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Do not look for these
    #[arg(long, value_name = "KIND,…", value_delimiter = ',')]
    ignore: Vec<Kind>,
    /// Count a handle id that a local keeps taken as a leak too
    #[arg(long)]
    handle_ids: bool,
    /// Accept aborted threads with this function in their stack, or all with *
    #[arg(long, value_name = "FUNCTION")]
    allow_abort: Vec<String>,
    /// Accept this unimplemented native, ability or AI script
    #[arg(long, value_name = "NAME")]
    allow_unimplemented: Vec<String>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: SetupArguments,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Leaks,
    Desyncs,
}

/// A fault as it is reported.
struct Reported {
    problem: Problem,
    /// The statements of its test. A leak has a test only if that is to be written.
    steps: Vec<String>,
    file: Option<PathBuf>,
}

fn some_time(text: &str) -> Result<Time, String> {
    let time = duration(text).ok().filter(|&time| time >= Time::from_millis(100));
    time.ok_or_else(|| "expected a time of 100ms or more, such as 90s, 10m or 1h".into())
}

pub(crate) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let began = Instant::now();
    let mut settings = arguments.settings(game)?;
    let loaded = settings.load(&settings.data.loader()?)?;
    let is_lua = loaded.script.is_lua();
    let explorer = Explorer::new(loaded, settings.options(), arguments.aims())?;
    settings.limit = Some(explorer.rules().limit);
    let folder =
        arguments.out.as_deref().map(|it| Folder::new(it, &settings, is_lua)).transpose()?;
    interrupt::catch()?;

    let budget = arguments.budget.map(|time| Duration::from_micros(time.as_micros()));
    let budget = budget.or(arguments.games.is_none().then_some(BUDGET));
    let spent = || budget.map_or(0.0, |budget| began.elapsed().div_duration_f64(budget));
    let survey = search(&explorer, arguments, &spent);
    // The first Ctrl-C ends the search and the shrinking, and the second the tests.
    let was_interrupted = interrupt::take();
    let has_time = || !was_interrupted && !interrupt::is_pressed() && spent() < 1.0;
    let is_tested = |it: &&Sighting| folder.is_some() || !matches!(it.problem, Problem::Leak(_));
    let (tested, untested): (Vec<_>, Vec<_>) = survey.sightings.iter().partition(is_tested);
    let findings = reproduce(&explorer, &tested, &has_time);
    if !findings.is_empty() && !has_time() {
        terminal::note(
            "the time ran out, so some tests may be longer than they need be; with --games in the place of --budget, it does not",
        );
    }

    let (files, errors) = folder.map(|it| it.write(&findings)).unwrap_or_default();
    let mut files = files.into_iter();
    let found = findings.into_iter().map(|it| (it.problem, it.steps));
    let all = found.chain(untested.iter().map(|it| (it.problem.clone(), Vec::new())));
    let reported =
        all.map(|(problem, steps)| Reported { problem, steps, file: files.next().flatten() });
    let reported = Vec::from_iter(reported);
    match arguments.json {
        true => print::json(&survey, &reported)?,
        false => print::text(&survey, &reported, arguments)?,
    }
    let is_interrupted = was_interrupted || interrupt::is_pressed();
    let verdict =
        if is_interrupted { Exit::Interrupted } else { arguments.verdict(&survey, &reported) };
    Ok(outputs::worst(errors.into_iter().chain(survey.disk_error.map(Error::from)).map(Err))
        .max(verdict))
}

/// `spent` is the part of the budget that has gone.
fn search(explorer: &Explorer, arguments: &Arguments, spent: &dyn Fn() -> f64) -> Survey {
    let progress = Progress::of_share();
    let is_unbounded = arguments.games.is_none() && arguments.budget.is_none();
    explorer.search(|&Standing { games, fruitless, lines, faults, leaks, .. }| {
        let tests = if arguments.out.is_some() { faults } else { faults - leaks };
        let by_time = spent() / if tests > 0 { 1.0 - FOR_SHRINKING } else { 1.0 };
        let share = by_time.max(arguments.games.map_or(0.0, |all| games as f64 / all as f64));
        progress.reach(share, || {
            let (games, faults) = (counted(games as usize, "game"), counted(faults, "fault"));
            format!("{games}, {lines} lines reached, {faults}")
        });
        let is_done = share >= 1.0 && games > 0 || is_unbounded && fruitless >= FRUITLESS;
        if is_done || interrupt::is_pressed() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })
}

/// The faults whose tests fail, each once. Leaks come last, and are shrunk with the time that is left.
fn reproduce(
    explorer: &Explorer,
    sightings: &[&Sighting],
    has_time: &(dyn Fn() -> bool + Sync),
) -> Vec<Finding> {
    let progress = Progress::of_count(sightings.len());
    let mut tried =
        Vec::from_par_iter(sightings.iter().enumerate().par_bridge().map(|(place, it)| {
            let finding = explorer.reproduce(it, has_time);
            progress.count("tests written and run");
            (place, finding)
        }));
    drop(progress);
    tried.sort_by_key(|&(place, _)| place);
    let mut findings = Vec::<Finding>::new();
    for (place, finding) in tried {
        match finding {
            Some(new) if findings.iter().any(|known| known.is_same_as(&new)) => {}
            Some(new) => findings.push(new),
            None if interrupt::is_pressed() => {}
            None => terminal::warning(format!(
                "this was seen once, but its test does not repeat it, so it is not counted: {}",
                print::problem(&sightings[place].problem)
            )),
        }
    }
    findings
}

impl Arguments {
    /// Loose scripts go with the empty map, since `jassrun.toml` has no other place for them.
    fn settings(&self, game: &GameArguments) -> Result<Settings, Error> {
        let mut given =
            Settings { setup: self.setup.clone(), data: game.clone(), ..Settings::default() };
        match &self.targets[..] {
            [map] if Target::is_map(map) => given.map = Some(map.clone()),
            scripts => {
                self.setup.open(scripts)?;
                given.setup.with = [scripts, &self.setup.with].concat();
            }
        }
        // Under `leaks`, a test would fail on any leak and not only its own.
        given.setup.leaks = None;
        given.setup.seed.get_or_insert(0);
        given.allow_abort.clone_from(&self.allow_abort);
        given.allow_unimplemented.clone_from(&self.allow_unimplemented);
        Ok(Settings::default().under(&given))
    }

    fn aims(&self) -> Aims {
        let mut aims = Aims::default();
        (aims.games, aims.length, aims.handle_ids) = (self.games, self.length, self.handle_ids);
        [aims.leaks, aims.desyncs] =
            [Kind::Leaks, Kind::Desyncs].map(|it| !self.ignore.contains(&it));
        aims.allowed_aborts.extend(self.allow_abort.iter().cloned());
        aims
    }

    fn verdict(&self, survey: &Survey, reported: &[Reported]) -> Exit {
        let gaps =
            survey.unimplemented.iter().filter(|it| !self.allow_unimplemented.contains(&it.name));
        let gaps = Vec::from_iter(gaps);
        if let Some(first) = gaps.first() {
            let (all, hint) =
                (summary::gaps(gaps.iter().copied()), summary::how_to_allow(&first.name));
            terminal::warning(format!("reached, but not implemented: {all}; {hint}"));
        }
        match (reported, &gaps[..]) {
            ([_, ..], _) => Exit::ScriptFault,
            (_, [_, ..]) => Exit::Inconclusive,
            _ => Exit::Success,
        }
    }
}
