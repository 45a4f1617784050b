//! Works out which tests are to run, and loads the maps that those need.
//!
//! No test file is compiled here, and no map is started. Each job holds its file and its stage,
//! which are made by the first job that needs them and go with the last. So a suite of any size
//! needs the memory of a few files.

use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::tokens;
use jassrun::testing::{Stage, test_names};
use jassrun::{LoadError, Loaded, Loader, Source, read_script};
use rayon::prelude::*;

use super::Arguments;
use super::find::{Found, label};
use super::job::{Compiled, File, Job, Work};
use super::select::{Filter, Selection};
use super::settings::Settings;
use crate::exit::Error;
use crate::terminal::counted;

/// The tests that the filters and the shard want, in the order of the files.
pub(super) struct Plan<'a> {
    files: &'a [Found],
    sources: Vec<Source>,
    wanted: Vec<Wanted>,
    /// How many tests they leave out.
    pub(super) left_out: usize,
}

struct Wanted {
    file: usize,
    work: Work,
    selection: Arc<Selection>,
}

impl<'a> Plan<'a> {
    pub(super) fn new(files: &'a [Found], arguments: &Arguments) -> Result<Self, Error> {
        let sources = in_order(files.par_iter().map(|found| Ok(read_script(&found.path)?)))?;
        let all = files.iter().zip(&sources).enumerate().flat_map(|(index, (found, source))| {
            works(found, source).into_iter().map(move |work| (index, work))
        });
        let all = Vec::from_iter(all);
        let total = all.iter().filter(|(_, work)| *work != Work::Compile).count();
        let selections = select(&all, files, &sources, arguments).into_iter().map(Arc::new);
        let wanted = all.into_iter().zip(selections).filter(|(_, selection)| !selection.is_empty());
        let wanted = wanted.map(|((file, work), selection)| Wanted { file, work, selection });
        let wanted = Vec::from_iter(wanted);
        if wanted.is_empty() && total > 0 {
            return Err(no_match(total));
        }
        let is_ours = |&(at, _): &(usize, _)| arguments.shard.is_none_or(|shard| shard.has(at));
        let wanted = Vec::from_iter(wanted.into_iter().enumerate().filter(is_ours).map(|it| it.1));
        let left_out = total - wanted.iter().filter(|it| it.work != Work::Compile).count();
        Ok(Self { files, sources, wanted, left_out })
    }

    /// Each as `FILE::NAME`.
    pub(super) fn names(&self) -> Result<Vec<String>, Error> {
        let tests = self.wanted.iter().filter(|it| it.work != Work::Compile);
        let names =
            Vec::from_iter(tests.map(|it| label(&self.files[it.file].path, it.work.test())));
        if names.len() + self.left_out == 0 { Err(no_test()) } else { Ok(names) }
    }

    /// One seed comes after another, so that the games of only a few are kept at a time.
    pub(super) fn jobs(self, arguments: &Arguments) -> Result<Vec<Job<'a>>, Error> {
        let by_file = Vec::from_iter(self.wanted.chunk_by(|a, b| a.file == b.file));
        let settings = Vec::from_iter(by_file.iter().map(|it| &self.files[it[0].file].settings));
        let (stages, stage_of) = stages(&settings, arguments)?;
        let (mut seeded, mut jobs) = (BTreeMap::new(), Vec::new());
        for (wanted, stage) in by_file.into_iter().zip(stage_of) {
            let (found, source) = (&self.files[wanted[0].file], &self.sources[wanted[0].file]);
            let first = jobs.len();
            for seed in found.settings.each_seed() {
                let stage = seeded.entry((stage, seed)).or_insert_with(|| {
                    stages[stage]
                        .clone()
                        .map(|it| seed.map_or(it.clone(), |seed| it.with_seed(seed)))
                });
                let file = Arc::new(File::new(found, source.clone(), stage.clone(), seed));
                for Wanted { work, selection, .. } in wanted {
                    for picks in selection.starts() {
                        let (file, selection) = (Arc::clone(&file), Arc::clone(selection));
                        let (work, is_first) = (work.clone(), jobs.len() == first);
                        jobs.push(Job { file, work, picks, selection, is_first });
                    }
                }
            }
        }
        jobs.sort_by_key(|job| job.file.seed);
        Ok(jobs)
    }
}

pub(super) fn no_match(tests: usize) -> Error {
    Error::Usage(format!("the filter matches none of {}", counted(tests, "test")))
}

pub(super) fn no_test() -> Error {
    Error::Usage(
        "found no test: no `function test_NAME` in a *.test.j or *.test.lua file, and no script \
         beside a NAME.expected"
            .into(),
    )
}

/// What the filters want of each of `all`. One that matches no name is taken for a label.
fn select(
    all: &[(usize, Work)],
    files: &[Found],
    sources: &[Source],
    arguments: &Arguments,
) -> Vec<Selection> {
    let at_first = if arguments.filter.is_empty() { Selection::all } else { Selection::default };
    let mut selections = Vec::from_iter(all.iter().map(|_| at_first()));
    for text in &arguments.filter {
        let filter = Filter { text, exact: arguments.exact };
        let by_name =
            all.iter().map(|(file, work)| filter.of_name(&files[*file].path, work.test()));
        let mut wanted = Vec::from_iter(by_name);
        if wanted.iter().all(Selection::is_empty) && !arguments.list {
            let has_labels = Vec::from_iter(sources.iter().map(|source| {
                tokens(source.bytes())
                    .any(|(_, span)| &source.bytes()[span.range()] == b"TestLabel")
            }));
            let labelled =
                all.iter().map(|(file, work)| has_labels[*file] && work.test().is_some());
            wanted = labelled
                .map(|it| if it { filter.of_label(text) } else { Selection::default() })
                .collect();
        }
        selections = selections.into_iter().zip(wanted).map(|(old, new)| old.or(new)).collect();
    }
    selections
}

fn works(found: &Found, source: &Source) -> Vec<Work> {
    match found.expected.clone() {
        Some(expected) => vec![Work::Case(expected)],
        None => match test_names(source) {
            names if names.is_empty() => vec![Work::Compile],
            names => names.into_iter().map(Work::Test).collect(),
        },
    }
}

/// The different stages that `all` need, and for each of `all` its place among them. They share
/// what they can of the maps and the game data.
fn stages(
    all: &[&Settings],
    arguments: &Arguments,
) -> Result<(Vec<Compiled<Stage>>, Vec<usize>), Error> {
    let (setups, setup_of) = distinct(all.iter().copied(), |a, b| a.shares_stage(b));
    let (targets, target_of) = distinct(setups.iter().copied(), |a, b| a.shares_target(b));
    let (games, game_of) = distinct(targets.iter().map(|target| &target.data), PartialEq::eq);
    let loaders = games.iter().map(|game| game.loader()).collect::<Result<Vec<Loader>, _>>()?;
    let load = |(settings, game): (&&Settings, usize)| -> Result<Compiled<Loaded>, Error> {
        match settings.load(&loaders[game]) {
            Err(Error::Load(LoadError::Script(failure))) => Ok(Err(failure.into())),
            loaded => Ok(Ok(loaded?)),
        }
    };
    let loaded = in_order(targets.par_iter().zip(game_of).map(load))?;
    let stage = |(settings, target): (&&Settings, usize)| {
        let mut options = settings.options();
        options.coverage = arguments.lcov.is_some();
        options.trace = arguments.trace.trace();
        Ok(match loaded[target].clone() {
            Ok(loaded) => Ok(Stage::new(loaded, options)?),
            Err(failure) => Err(failure),
        })
    };
    let stages = setups.iter().zip(target_of).map(stage).collect::<Result<Vec<_>, Error>>()?;
    Ok((stages, setup_of))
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
