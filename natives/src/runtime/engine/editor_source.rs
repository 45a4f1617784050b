//! The vJASS of a map that the World Editor saved.
//!
//! Such a map runs JassHelper's output. Its source only lends names: to stacks, and to the tests and
//! entries that follow. It is read when the first name is wanted, which in most runs is never.

use std::sync::{Arc, OnceLock};

use formats::{CUSTOM_TEXT_FILE, Files, decode_text, map_sources};
use jass_parser::Source;
use jass_parser::hir::FileId;
use vjass::Program;

use super::Script;

pub(super) struct EditorSource {
    /// The map's compiled script.
    pub(super) file: FileId,
    files: Arc<dyn Files>,
    /// With why it is of no use.
    read: OnceLock<Result<Recovered, String>>,
}

struct Recovered {
    program: Program,
    /// The name of each source that is a trigger's, with the trigger's.
    triggers: Vec<(String, String)>,
}

impl Script {
    /// Lets the files of a map tell what its script, which is the last so far, was compiled from.
    pub fn set_editor_source(&mut self, files: &Arc<dyn Files>) {
        let file = self.last_file();
        if self.is_mangled(file) && files.contains(CUSTOM_TEXT_FILE) {
            let source = EditorSource { file, files: Arc::clone(files), read: OnceLock::new() };
            self.editor_source = Some(Arc::new(source));
        }
    }

    pub(super) fn editor_program(&self) -> Option<&Program> {
        Some(&self.recovered()?.as_ref().ok()?.program)
    }

    /// The trigger that a file of the program is.
    pub(super) fn editor_trigger(&self, file: FileId) -> Option<&str> {
        let Recovered { program, triggers } = self.recovered()?.as_ref().ok()?;
        let name = program.sources().get(file.index())?.name();
        triggers.iter().find(|it| it.0 == name).map(|it| &*it.1)
    }

    /// Why the names of the map's source are unknown, if it has one.
    pub(super) fn trouble_with_editor_source(&self) -> Option<String> {
        let cause = self.recovered()?.as_ref().err()?;
        Some(format!(
            "note: the map's own vJASS cannot be read, so its names are unknown:\n{cause}"
        ))
    }

    fn recovered(&self) -> Option<&Result<Recovered, String>> {
        let source = self.editor_source.as_ref()?;
        Some(source.read.get_or_init(|| self.recover(&*source.files)))
    }

    fn recover(&self, files: &dyn Files) -> Result<Recovered, String> {
        let (mut sources, mut triggers) = (Vec::<Source>::new(), Vec::new());
        let written = map_sources(files).map_err(|error| error.to_string())?;
        for written in written.into_iter().filter(|it| it.is_enabled) {
            let title = written.trigger.as_deref().unwrap_or("custom script");
            let mut name = format!("{CUSTOM_TEXT_FILE}/{title}");
            if sources.iter().any(|it| it.name() == name) {
                name = format!("{name} ({})", written.number);
            }
            triggers.extend(written.trigger.map(|trigger| (name.clone(), trigger)));
            sources.push(Source::new(name, decode_text(written.text)));
        }
        let mut import = |from: &Source, path: &str| self.import(&[], from, path);
        match Program::recover(&sources, self.scope(), &mut import) {
            Ok(program) => Ok(Recovered { program, triggers }),
            Err(errors) => Err(errors.into_iter().next().unwrap_or_default()),
        }
    }
}
