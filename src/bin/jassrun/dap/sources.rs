//! How an editor gets at a script: by its path if a file has the very text, and else from us.

use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};

use jassrun::debug::ScriptFile;
use jassrun::{Source, read_script};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Default)]
pub(super) struct Sources {
    pub(super) folders: Vec<PathBuf>,
    /// The files that the editor has named, under its own spelling of their paths.
    named: Vec<Source>,
    /// Those that it has been told of, with their paths. A reference counts these from 1.
    told: Vec<(Source, Option<PathBuf>)>,
}

/// A source as a request gives it.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Given {
    name: Option<String>,
    path: Option<String>,
    pub(super) source_reference: usize,
}

impl Sources {
    pub(super) fn describe(&mut self, source: &Source) -> Value {
        let is_same = |other: &Source| other.bytes() == source.bytes();
        let index = self.told.iter().position(|it| it.0.name() == source.name() && is_same(&it.0));
        let index = index.unwrap_or_else(|| {
            let inside = self
                .folders
                .iter()
                .flat_map(|it| [it.clone(), it.join("Scripts"), it.join("scripts")]);
            let mut paths =
                [PathBuf::new()].into_iter().chain(inside).map(|it| it.join(source.name()));
            let path = paths.find(|path| read(path).is_some_and(|it| is_same(&it)));
            self.told.push((source.clone(), path.and_then(|it| std::path::absolute(it).ok())));
            self.told.len() - 1
        });
        let named = self.named.iter().rfind(|it| is_same(it));
        // As the editor spelled it. A name has `/` on every system.
        let named = named.map(|it| PathBuf::from(it.name().replace('/', MAIN_SEPARATOR_STR)));
        match named.or_else(|| self.told[index].1.clone()) {
            Some(path) => {
                json!({ "name": path.file_name().map(|it| it.to_string_lossy()), "path": path.to_string_lossy() })
            }
            None => json!({ "name": source.name(), "sourceReference": index + 1 }),
        }
    }

    pub(super) fn text(&self, reference: usize) -> Option<String> {
        Some(String::from_utf8_lossy(self.told.get(reference.checked_sub(1)?)?.0.bytes()).into())
    }

    /// A reference may be from an earlier launch, so only the name that comes with it counts.
    pub(super) fn file(&mut self, given: Given) -> ScriptFile {
        let on_disk = given
            .path
            .as_ref()
            .filter(|_| given.source_reference == 0)
            .and_then(|it| read(it.as_ref()));
        let told = || Some(self.told.get(given.source_reference.checked_sub(1)?)?.0.name().into());
        let Some(source) = on_disk else {
            return ScriptFile::Named(given.name.or_else(told).or(given.path).unwrap_or_default());
        };
        self.named.retain(|it| it.name() != source.name() || it.bytes() != source.bytes());
        self.named.push(source.clone());
        ScriptFile::Like(source)
    }
}

fn read(path: &Path) -> Option<Source> {
    path.is_file().then(|| read_script(path).ok()).flatten()
}
