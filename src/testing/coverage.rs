//! Which lines and functions ran, by file name, so that the counts of different games add up.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use crate::Game;
use crate::campaign::map_of_script;
use jass_parser::Source;
use jass_vm::Place;
use natives::{Role, SourceLine};

/// How often the code outside the library ran.
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    files: BTreeMap<String, FileCoverage>,
}

/// How often the code of one file ran.
#[derive(Clone, Debug)]
pub struct FileCoverage {
    source: Source,
    is_of_map: bool,
    lines: BTreeMap<u32, u64>,
    /// By line and name.
    functions: BTreeMap<(u32, String), u64>,
}

impl Coverage {
    /// Takes what a game has counted so far.
    pub(super) fn take(game: &mut Game) -> Self {
        let mut all = Self::default();
        let Some(counts) = game.raw.take_coverage() else { return all };
        let script = game.raw.script();
        let own = |place| {
            Some(script.resolve(place)).filter(|at| at.role == Role::Own && !at.is_generated)
        };
        let (mut calls, main) = (counts.functions, script.procedure("main"));
        let last_of_map = main.map(|main| script.place_of(main).file);
        // Within a function, one line of Zinc can be several of JASS, and the busiest counts.
        let mut busiest = BTreeMap::new();
        for (place, count) in counts.lines {
            let mut add = |place: Place, at: SourceLine<'_>, count| {
                let file = all.file(at.file);
                *file.lines.entry(at.line).or_default() += count;
                file.is_of_map |= Some(place.file) <= last_of_map;
            };
            for (function, statement) in script.inlined_at(place) {
                *calls.entry(function).or_default() += count;
                add(script.place_of(function), statement, count);
            }
            if let Some(at) = own(place) {
                let line = (place.function, at.file.name(), at.line);
                let so_far: &mut u64 = busiest.entry(line).or_default();
                add(place, at, count.saturating_sub(*so_far));
                *so_far = count.max(*so_far);
            }
        }
        let mut starts = BTreeMap::<_, (_, u64)>::new();
        for (function, count) in calls {
            if let Some(at) = own(script.place_of(function)) {
                *all.file(at.file).functions.entry((at.line, at.function.into())).or_default() +=
                    count;
                starts.entry((at.file.name(), at.line)).or_insert((at.file, 0)).1 += count;
            }
        }
        // Readers of LCOV want a count for the line that a function starts on.
        for ((_, line), (file, count)) in starts {
            // In Lua that line is a statement of the code around it, and has a count already.
            if !script.is_lua() {
                all.file(file).lines.insert(line, count);
            }
        }
        all
    }

    fn file(&mut self, source: &Source) -> &mut FileCoverage {
        let empty = || FileCoverage::new(source.clone());
        self.files.entry(source.name().to_owned()).or_insert_with(empty)
    }

    /// Adds the counts of another run.
    pub fn add(&mut self, other: Self) {
        for (name, other) in other.files {
            let own = self.files.entry(name).or_insert_with(|| FileCoverage::new(other.source));
            own.is_of_map |= other.is_of_map;
            for (line, count) in other.lines {
                *own.lines.entry(line).or_default() += count;
            }
            for (function, count) in other.functions {
                *own.functions.entry(function).or_default() += count;
            }
        }
    }

    /// Takes out the scripts of the maps that tests went on to, each with its map's path.
    pub fn take_later_maps(&mut self) -> Vec<(PathBuf, Self)> {
        let later = self.files.extract_if(.., |name, _| map_of_script(name).is_some());
        let alone = |(name, mut file): (String, FileCoverage)| {
            let script = natives::file_name(&file.source);
            file.source = Source::new(&script, file.source.bytes().to_vec());
            Some((map_of_script(&name)?, Self { files: [(script, file)].into() }))
        };
        later.filter_map(alone).collect()
    }

    /// Drops the files that are not wanted, unless they are [of the map](FileCoverage::is_of_map).
    pub fn retain(&mut self, is_wanted: impl Fn(&Source) -> bool) {
        self.files.retain(|_, file| file.is_of_map || is_wanted(&file.source));
    }

    /// Each file that has code, in the order of their names.
    pub fn files(&self) -> impl Iterator<Item = &FileCoverage> {
        self.files.values()
    }
}

impl FileCoverage {
    fn new(source: Source) -> Self {
        Self { source, is_of_map: false, lines: BTreeMap::new(), functions: BTreeMap::new() }
    }

    /// The file.
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Whether it is a part of the script that has `main`, as the files that vJASS imports are.
    pub fn is_of_map(&self) -> bool {
        self.is_of_map
    }

    /// How many lines ran, and how many have code.
    pub fn lines(&self) -> (usize, usize) {
        (self.lines.values().filter(|&&count| count > 0).count(), self.lines.len())
    }

    /// One record of an LCOV tracefile, for the source at `path`.
    pub fn lcov(&self, path: &str) -> String {
        let mut text = format!("TN:\nSF:{path}\n");
        // Readers want each name once, but the wrappers of a method have the method's.
        let mut taken = BTreeMap::<&str, u32>::new();
        let functions = Vec::from_iter(self.functions.iter().map(|((line, name), count)| {
            let name = match *taken.entry(name).and_modify(|it| *it += 1).or_insert(1) {
                1 => name.clone(),
                nth => format!("{name}#{nth}"),
            };
            (line, name, count)
        }));
        for (line, name, _) in &functions {
            let _ = writeln!(text, "FN:{line},{name}");
        }
        for (_, name, count) in &functions {
            let _ = writeln!(text, "FNDA:{count},{name}");
        }
        let called = self.functions.values().filter(|&&count| count > 0).count();
        let _ = writeln!(text, "FNF:{}\nFNH:{called}", self.functions.len());
        for (line, count) in &self.lines {
            let _ = writeln!(text, "DA:{line},{count}");
        }
        let (hit, found) = self.lines();
        text + &format!("LF:{found}\nLH:{hit}\nend_of_record\n")
    }
}
