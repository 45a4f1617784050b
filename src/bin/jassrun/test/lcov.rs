//! Writes coverage as an LCOV tracefile whose paths lead to the sources.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jassrun::Source;
use jassrun::campaign::MAP_SCRIPTS;
use jassrun::files::{find_files, is_device, locate_map, with_slashes};
use jassrun::testing::Coverage;

use crate::exit::Error;
use crate::outputs::{Inputs, Kind};
use crate::terminal;

/// On a map it is the map's script that counts, and on the empty map every loose one.
pub(super) fn write(
    path: &Path,
    inputs: &Inputs,
    by_map: &BTreeMap<Option<PathBuf>, Coverage>,
) -> Result<(), Error> {
    let (mut text, mut hit, mut found) = (String::new(), 0, 0);
    let mut extracted = Vec::new();
    for (map, coverage) in by_map {
        let map = &map.as_deref().map(locate_map).transpose()?;
        for file in coverage.files() {
            let source: PathBuf = match map {
                None => file.source().name().into(),
                Some(_) if !MAP_SCRIPTS.contains(&file.source().name()) => match file.is_of_map() {
                    true => file.source().name().into(),
                    false => continue,
                },
                Some(map) if map.is_dir() => script_in(map, file.source().name())?,
                Some(map) => extract(file.source(), map, path, inputs, &mut extracted)?,
            };
            text += &file.lcov(&with_slashes(&source));
            (hit, found) = (hit + file.lines().0, found + file.lines().1);
        }
    }
    inputs.write(path, Kind::Lcov, text.as_bytes())?;
    let percent = 100.0 * hit as f64 / found.max(1) as f64;
    terminal::rendered(&format!("coverage: {hit} of {found} lines ({percent:.1}%)"));
    Ok(())
}

/// The script of an unpacked map, which may be under `Scripts` and in any letter case.
fn script_in(map: &Path, name: &str) -> Result<PathBuf, Error> {
    let is_script = |path: &Path| path.file_name().is_some_and(|n| n.eq_ignore_ascii_case(name));
    let found = find_files(&[map.to_owned()], &is_script)?;
    let nearest = found.into_iter().min_by_key(|path| path.components().count());
    Ok(nearest.unwrap_or_else(|| map.join(name)))
}

/// No viewer opens an MPQ, so an archive's script is put in a folder beside the tracefile.
fn extract(
    script: &Source,
    map: &Path,
    tracefile: &Path,
    inputs: &Inputs,
    taken: &mut Vec<PathBuf>,
) -> Result<PathBuf, Error> {
    if is_device(tracefile) {
        return Ok(map.join(script.name()));
    }
    let sources = tracefile.with_added_extension("sources");
    let mut folder = sources.join(map.file_name().unwrap_or_default());
    while taken.contains(&folder) {
        folder.as_mut_os_string().push("+");
    }
    taken.push(folder.clone());
    fs::create_dir_all(&folder).map_err(|cause| Error::Write { path: folder.clone(), cause })?;
    // Protected maps end their lines in ways that viewers do not count.
    let lines = (1..).map_while(|number| script.line(number));
    let text = Vec::from_iter(lines.flat_map(|line| line.iter().chain(b"\n")).copied());
    let path = folder.join(script.name());
    inputs.write(&path, Kind::Text, &text).map(|()| path)
}
