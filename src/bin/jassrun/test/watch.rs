//! `--watch`. It polls, which also sees through editors that save by renaming, and network drives.

#![expect(clippy::disallowed_types, reason = "files are stamped by the wall clock")]

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use jassrun::files::{campaign_of, find_files, is_busy, read_file};

use super::settings::Settings;
use super::{Arguments, config, find};
use crate::exit::{Error, Exit};
use crate::{interrupt, terminal};

const POLL: Duration = Duration::from_millis(200);
/// How many polls a file that has gone gets to come back. The editor removes a map to save it.
const POLLS_FOR_RETURN: u32 = 10;

/// The size and time of each file.
type Stamps = BTreeMap<PathBuf, (u64, Option<SystemTime>)>;

/// Runs `once` now and after every change, until the user interrupts. Its errors end nothing, since
/// the next save may mend them.
pub(super) fn run(
    arguments: &Arguments,
    given: &Settings,
    once: impl Fn() -> Result<Exit, Error>,
) -> Result<Exit, Error> {
    // A mistyped path would be waited on for ever.
    find::scripts(arguments)?;
    let mut seen = stamps(arguments, given);
    loop {
        if let Err(error) = once() {
            error.report();
        }
        terminal::rendered("watching for changes; Ctrl-C stops");
        let Some(changed) = next_change(&seen, || stamps(arguments, given)) else {
            return Ok(Exit::Interrupted);
        };
        seen = changed;
        terminal::rendered("");
    }
}

/// Waits for a change, and then for its end, since a map is saved in many steps. `None` on Ctrl-C.
fn next_change(tested: &Stamps, look: impl Fn() -> Stamps) -> Option<Stamps> {
    let (mut last, mut quiet_polls) = (tested.clone(), 0_u32);
    loop {
        sleep(POLL);
        if interrupt::is_pressed() {
            return None;
        }
        let now = look();
        quiet_polls = if now == last { quiet_polls.saturating_add(1) } else { 0 };
        let is_missing = tested.keys().any(|path| !now.contains_key(path));
        let mut changed = now.iter().filter(|&(path, stamp)| tested.get(path) != Some(stamp));
        if now != *tested
            && quiet_polls >= if is_missing { POLLS_FOR_RETURN } else { 1 }
            && !changed.any(|(path, _)| is_busy(path))
        {
            return Some(now);
        }
        last = now;
    }
}

/// Those of every file that a run would read, apart from the game's.
fn stamps(arguments: &Arguments, given: &Settings) -> Stamps {
    let scripts = find::scripts(arguments).unwrap_or_default();
    let mut inputs = BTreeSet::from_iter(scripts.iter().map(|script| find::expected_of(script)));
    for folder in BTreeSet::from_iter(scripts.iter().filter_map(|script| script.parent())) {
        let settings = config::for_folder(folder).unwrap_or_default().under(given);
        // What a run writes may lie in an unpacked map's folder.
        let is_output = |path: &Path| {
            let mut outputs = arguments.junit.iter().chain(&arguments.lcov);
            outputs.any(|output| output.file_name() == path.file_name())
                || settings.record.is_some() && path.extension() == Some("html".as_ref())
        };
        let map = settings.map.as_ref().map(|map| campaign_of(map).unwrap_or_else(|| map.clone()));
        let in_map = find_files(map.as_slice(), &|path| path.is_file() && !is_output(path));
        inputs.extend(in_map.unwrap_or_default());
        // Whatever a script could import counts as its input.
        let own = scripts.iter().filter(|script| script.parent() == Some(folder));
        let importers = settings.setup.scripts().chain(own).filter(|it| has_imports(it));
        let folders = importers.filter_map(|it| Some(Path::new(".").join(it.parent()?)));
        let folders = Vec::from_iter(folders.chain(settings.setup.vjass.import_dir.clone()));
        inputs.extend(find_files(&folders, &find::is_script).unwrap_or_default());
        inputs.extend(settings.campaign.scripts().cloned());
        inputs.extend(config::places(folder).into_iter().chain(settings.setup.scripts().cloned()));
    }
    let stamp = |path: PathBuf| {
        let metadata = path.metadata().ok()?;
        Some((path, (metadata.len(), metadata.modified().ok())))
    };
    inputs.into_iter().chain(scripts).filter_map(stamp).collect()
}

fn has_imports(script: &Path) -> bool {
    let imports = |text: Vec<u8>| memchr::memmem::find(&text, b"! import").is_some();
    script.is_file() && read_file(script).is_ok_and(imports)
}
