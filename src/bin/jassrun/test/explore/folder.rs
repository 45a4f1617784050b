//! The folder of `--out`: a `jassrun.toml`, and a test for each finding.
//!
//! Settings hold for a folder, so a test that needs some of its own gets a folder of its own. The
//! tests of an earlier search stay, since a fault that has been mended can come back.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use jassrun::explore::Finding;
use jassrun::files::{tidy, with_slashes};
use jassrun::testing::Problem;

use super::super::config::{self, FILE_NAME};
use super::super::settings::Settings;
use crate::exit::Error;
use crate::outputs::{EXPLORE_MARK, Inputs, Kind};
use crate::terminal;

pub(super) struct Folder<'a> {
    path: &'a Path,
    settings: &'a Settings,
    is_lua: bool,
    inputs: Inputs,
}

impl<'a> Folder<'a> {
    /// Makes the folder, and refuses one whose `jassrun.toml` is the user's.
    pub(super) fn new(path: &'a Path, settings: &'a Settings, is_lua: bool) -> Result<Self, Error> {
        let inputs = Inputs::new(settings.map.iter().chain(settings.setup.scripts()));
        create(path)?;
        inputs.check([(&*path.join(FILE_NAME), Kind::Finding)])?;
        let inherited = config::for_folder(&path.join(".."))?.under(settings);
        let is_alike = inherited.shares_stage(settings) && inherited.rules() == settings.rules();
        if !is_alike {
            terminal::warning(format!(
                "a {FILE_NAME} above {} adds settings that this search does not have, so its tests \
                 may go otherwise there",
                path.display()
            ));
        }
        Ok(Self { path, settings, is_lua, inputs })
    }

    /// The file of each finding, and why any could not be written.
    pub(super) fn write(&self, findings: &[Finding]) -> (Vec<Option<PathBuf>>, Vec<Error>) {
        let (mut errors, mut names) = (Vec::new(), BTreeSet::new());
        if findings.is_empty() {
            return (Vec::new(), errors);
        }
        errors.extend(self.write_settings(self.path, self.settings).err());
        let files = findings.iter().map(|finding| {
            // Some file systems take no notice of letter case.
            let stem = finding.name.to_ascii_lowercase();
            let mut free =
                [stem.clone()].into_iter().chain((2..).map(|nth| format!("{stem}_{nth}")));
            let name = free.find(|name| names.insert(name.clone()))?;
            self.write_test(&name, finding).map_err(|error| errors.push(error)).ok()
        });
        (files.collect(), errors)
    }

    fn write_test(&self, name: &str, finding: &Finding) -> Result<PathBuf, Error> {
        let own = Settings {
            allow_abort: finding.other_aborts.iter().cloned().collect(),
            allow_unimplemented: finding.unimplemented.iter().cloned().collect(),
            check_desyncs: matches!(finding.problem, Problem::Desync(_)).then_some(true),
            ..Settings::default()
        };
        let mut folder = self.path.to_owned();
        if !own.arguments().is_empty() {
            folder.push(name);
            create(&folder)?;
            self.write_settings(&folder, &own)?;
        }
        let (comment, extension) = if self.is_lua { ("--", "lua") } else { ("//", "j") };
        let (path, mark) = (folder.join(format!("{name}.test.{extension}")), marked(comment));
        self.inputs.write(
            &path,
            Kind::Finding,
            &[mark.as_bytes(), finding.test.bytes()].concat(),
        )?;
        Ok(path)
    }

    fn write_settings(&self, folder: &Path, settings: &Settings) -> Result<(), Error> {
        let text = marked("#") + &settings.toml(&|path| seen_from(folder, path));
        self.inputs.write(&folder.join(FILE_NAME), Kind::Finding, text.as_bytes())
    }
}

fn marked(comment: &str) -> String {
    format!("{comment} {EXPLORE_MARK}\n\n")
}

fn create(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::Write { path: folder.into(), cause })
}

/// A tidy path as a file in `folder` has to spell it. What is in the working folder stays relative,
/// so that a project can be moved.
fn seen_from(folder: &Path, path: &Path) -> String {
    let folder = tidy(folder);
    let spelled = match path.is_relative() && folder.is_relative() {
        true => {
            let below = folder.components().filter(|&part| part != Component::CurDir);
            PathBuf::from_iter(below.map(|_| Component::ParentDir)).join(path)
        }
        false => std::path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    };
    with_slashes(&spelled)
}
