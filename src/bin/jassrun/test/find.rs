//! Finds the test files under the paths, and the settings of each.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use jassrun::files::{find_files, with_slashes};
use jassrun::testing::Picks;

use super::settings::Settings;
use super::{Arguments, config};
use crate::exit::Error;

/// Those of JASS, vJASS, Zinc and Lua.
const EXTENSIONS: [&str; 4] = ["j", "vj", "zn", "lua"];

/// A file of test functions, or an expected-text case.
pub(super) struct Found {
    pub(super) path: PathBuf,
    /// Where the text is expected, if it is a case.
    pub(super) expected: Option<PathBuf>,
    pub(super) settings: Settings,
}

/// In the order of their paths, with each file's own settings under those `given`.
pub(super) fn test_files(arguments: &Arguments, given: &Settings) -> Result<Vec<Found>, Error> {
    let mut by_folder = BTreeMap::<PathBuf, Settings>::new();
    let mut found = Vec::new();
    for path in scripts(arguments)? {
        let expected = (!has_tests(&path)).then(|| expected_of(&path));
        // Blessing a script by name makes it a case.
        if !(is_wanted(&path) || arguments.bless && is_script(&path)) {
            return Err(Error::Usage(format!(
                "{} is neither a NAME.test.j or NAME.test.lua, nor a script beside a \
                 NAME.expected; --bless makes the latter, and a map goes after --map",
                path.display()
            )));
        }
        let folder = path.parent().unwrap_or(&path);
        if !by_folder.contains_key(folder) {
            by_folder.insert(folder.to_owned(), config::for_folder(folder)?.under(given));
        }
        if arguments.bless && expected.is_some() && by_folder[folder].seeds.is_some() {
            return Err(Error::Usage(format!(
                "--bless takes the texts of {} from one game, so give it one --seed",
                path.display()
            )));
        }
        found.push(Found { settings: by_folder[folder].clone(), path, expected });
    }
    Ok(found)
}

/// The files that were named, and the test files in the folders that were.
pub(super) fn scripts(arguments: &Arguments) -> Result<Vec<PathBuf>, Error> {
    let script_of = |path: &PathBuf| {
        let is_expected = path.extension().is_some_and(|end| end == "expected");
        let mut beside = EXTENSIONS.iter().map(|end| path.with_extension(end));
        match is_expected {
            true => beside.find(|it| it.exists()).unwrap_or(path.with_extension("j")),
            false => path.clone(),
        }
    };
    let found = find_files(&Vec::from_iter(arguments.paths.iter().map(script_of)), &is_wanted)?;
    Ok(found.iter().map(|path| path.strip_prefix(".").unwrap_or(path).to_owned()).collect())
}

pub(super) fn expected_of(script: &Path) -> PathBuf {
    script.with_extension("expected")
}

pub(super) fn is_script(path: &Path) -> bool {
    let end = path.extension().unwrap_or_default();
    EXTENSIONS.iter().any(|it| end.eq_ignore_ascii_case(it)) && !path.is_dir()
}

fn has_tests(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().as_encoded_bytes();
    is_script(path) && stem.to_ascii_lowercase().ends_with(b".test")
}

fn is_wanted(path: &Path) -> bool {
    is_script(path) && (has_tests(path) || expected_of(path).exists())
}

/// `FILE::NAME`, or `FILE` for what stands for a whole file.
pub(super) fn label(file: &Path, test: Option<&str>) -> String {
    let file = with_slashes(file);
    test.map_or_else(|| file.clone(), |test| format!("{file}::{test}"))
}

/// What tells the tests of one function apart.
#[derive(Clone, Default)]
pub(super) struct Variant {
    pub(super) picks: Picks,
    pub(super) label: Option<String>,
    /// Which of `--seeds` it ran under.
    pub(super) seed: Option<u64>,
}

/// What follows the function's name, such as `[3,1: Sven] (seed 7)`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.picks.values(), &self.label) {
            ([], None) => {}
            ([], Some(label)) => write!(f, "[{label}]")?,
            (_, None) => write!(f, "[{}]", self.picks)?,
            (_, Some(label)) => write!(f, "[{}: {label}]", self.picks)?,
        }
        self.seed.map_or(Ok(()), |seed| write!(f, " (seed {seed})"))
    }
}
