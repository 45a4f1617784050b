//! `jassrun audit`.

use std::path::{Path, PathBuf};

use clap::Args;
use jassrun::campaign::Campaign;
use jassrun::files::{find_files, is_map, maps_at, with_slashes};
use jassrun::{Loader, Report, Time};
use rayon::prelude::*;
use serde::Serialize;

use super::arguments::{GameArguments, SetupArguments, Shard, duration, shard};
use super::exit::{Error, Exit};
use super::progress::Progress;
use super::terminal::{self, GREEN, RED, YELLOW, counted, harmless};
use super::verdict::Judge;
use super::{interrupt, run, summary};

/// Run every map under some folders, in parallel, and print a row for each
#[derive(Args)]
pub(super) struct Arguments {
    /// Maps, campaigns, or folders to search for maps
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,
    /// Game time to run each map, such as 90s, 10m or 1h
    #[arg(long = "for", value_name = "TIME", value_parser = duration, default_value = "60s")]
    duration: Time,
    /// Run only the Ith of N equal parts of the maps
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    setup: SetupArguments,
    #[command(flatten)]
    judge: Judge,
    /// Print an array of reports
    #[arg(long)]
    json: bool,
}

/// An element of the JSON array: a report, or why there is none.
#[derive(Serialize)]
struct Row<'a> {
    map: String,
    #[serde(flatten)]
    report: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub(super) fn run(arguments: &Arguments, game: &GameArguments) -> Result<Exit, Error> {
    let all = find_files(&arguments.paths, &is_map)?;
    let all = Vec::from_iter(all.iter().flat_map(|path| maps_at(path)));
    if all.is_empty() {
        return Err(Error::Usage("there is no .w3m or .w3x map under the given paths".into()));
    }
    let ours = all.iter().enumerate().filter(|&(at, _)| arguments.shard.is_none_or(|s| s.has(at)));
    let maps: Vec<&Path> = ours.map(|(_, map)| &**map).collect();
    let loader = arguments.setup.vjass.apply(&game.loader()?)?;
    let scripts = arguments.setup.add_scripts(Campaign::default())?;

    interrupt::catch()?;
    let progress = Progress::of_count(maps.len());
    let outcomes = maps.par_iter().with_max_len(1).map(|map| {
        let outcome = audit(map, &loader, &scripts, arguments);
        progress.count(&harmless(&map.file_name().unwrap_or_default().to_string_lossy()));
        outcome
    });
    let outcomes: Vec<_> = outcomes.collect();
    drop(progress);

    let (judge, strict) = (&arguments.judge, &arguments.judge.strictly());
    let rows = maps.iter().zip(&outcomes).map(|(map, outcome)| Row {
        map: with_slashes(map),
        report: outcome.as_ref().ok(),
        error: outcome.as_ref().err().map(Error::to_string),
    });
    let rows: Vec<_> = rows.collect();
    if arguments.json {
        terminal::json(&rows)?;
    } else {
        let width = rows.iter().map(|row| row.map.chars().count()).max().unwrap_or(0);
        rows.iter().try_for_each(|row| terminal::result(&line(row, width, strict)))?;
    }

    let exits = |judge: &Judge| {
        let exit = |it: &Result<_, _>| it.as_ref().map_or_else(Error::exit, |it| judge.verdict(it));
        Vec::from_iter(outcomes.iter().map(exit))
    };
    let clean = exits(strict).iter().filter(|&&exit| exit == Exit::Success).count();
    terminal::rendered(&format!("{clean} of {} ran clean", counted(maps.len(), "map")));
    Ok(exits(judge).into_iter().max().unwrap_or_default())
}

fn audit(
    map: &Path,
    loader: &Loader,
    scripts: &Campaign,
    arguments: &Arguments,
) -> Result<Report, Error> {
    if interrupt::is_pressed() {
        return Err(Error::Interrupted);
    }
    let target = arguments.setup.open(&[map.to_owned()])?;
    let loaded = loader.load_campaign(&target, Some(map), scripts.clone())?;
    let mut game = loaded.start(&arguments.setup.options())?;
    let ended = run::play_unwatched(&mut game, arguments.duration, None);
    Ok(Report::new(&game, ended))
}

fn line(row: &Row<'_>, width: usize, judge: &Judge) -> String {
    let (style, status, detail) = match row.report {
        None => {
            let error = row.error.as_deref().and_then(|error| error.lines().next());
            let error = error.unwrap_or_default().trim_start_matches(&row.map);
            (RED, "error", error.trim_start_matches(": ").to_owned())
        }
        Some(report) => {
            let (style, status) = match judge.verdict(report) {
                Exit::Success => (GREEN, "ok"),
                Exit::Inconclusive => (YELLOW, "gaps"),
                Exit::Interrupted => (YELLOW, "cut"),
                _ => (RED, "faults"),
            };
            (style, status, details(report))
        }
    };
    format!("{:width$}  {style}{status:6}{style:#}  {}", harmless(&row.map), harmless(&detail))
}

fn details(report: &Report) -> String {
    let mut parts =
        vec![format!("{} at {}", summary::ending(report.ended), summary::clock(report.game_time))];
    parts.extend(report.next_level.iter().map(|map| format!("next level {map}")));
    parts.extend(report.file_errors.first().cloned());
    let place = |stack: &[_]| stack.first().map(|top| format!(" in {top}")).unwrap_or_default();
    if let Some(first) = report.failures.first() {
        parts.push(format!("{}{}", first.message.replace('\n', " "), place(&first.stack)));
    }
    if let Some(first) = report.faults.first() {
        let count = report.faults.iter().map(|fault| fault.count).sum::<u64>();
        let aborted = counted(count as usize, "aborted thread");
        parts.push(format!("{aborted}, first: {}{}", first.message, place(&first.stack)));
    }
    if !report.unimplemented.is_empty() {
        let names: Vec<_> = report.unimplemented.iter().map(|gap| &*gap.name).collect();
        parts.push(format!("unimplemented: {}", names.join(" ")));
    }
    if let Some(leaks @ [worst, ..]) = report.leaks.as_deref() {
        let all = counted(leaks.iter().map(|leak| leak.count as usize).sum(), "leak");
        parts.push(format!(
            "{all}, worst: {} in {}",
            counted(worst.count as usize, worst.ty),
            worst.place
        ));
    }
    parts.join("; ")
}
