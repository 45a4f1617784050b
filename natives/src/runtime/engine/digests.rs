//! What tells whether a save is loaded against the scripts that it was made with.

use jass_parser::Source;
use jass_parser::hir::FileId;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Role, Script};

/// What stands for the files of a script, in order.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct ScriptDigests(Vec<FileDigest>);

#[derive(Debug, Serialize, Deserialize)]
struct FileDigest {
    name: String,
    sha256: String,
}

/// A source's name without its folder, so that a save tells nothing of its machine.
pub fn file_name(source: &Source) -> String {
    source.name().rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}

impl Script {
    /// Those of the files that a save depends on. A library file that only declares natives and
    /// constants is not one, so the built-in ones can grow.
    pub fn digests(&self) -> ScriptDigests {
        let scope = self.scope();
        let matters = |file| {
            self.role(file) == Role::Own || scope.functions().iter().any(|each| each.file == file)
        };
        let given = &scope.sources()[..self.given_files()];
        let sources = (0..).map(FileId).zip(given).filter(|&(file, _)| matters(file));
        let digests = sources.map(|(_, source)| FileDigest {
            name: file_name(source),
            sha256: format!("{:x}", Sha256::digest(source.bytes())),
        });
        ScriptDigests(digests.collect())
    }
}

impl ScriptDigests {
    /// The first way in which a script differs from the one that these were saved for.
    pub fn difference(&self, script: &Script) -> Option<String> {
        let (saved, loaded) = (&self.0, script.digests().0);
        let shared = saved.iter().zip(&loaded).take_while(|(a, b)| a.sha256 == b.sha256).count();
        Some(match (saved.get(shared), loaded.get(shared)) {
            (None, None) => return None,
            (Some(old), Some(new)) if old.name == new.name => format!("{} has changed", new.name),
            (Some(old), Some(new)) => format!("it has {} in the place of {}", old.name, new.name),
            (Some(old), None) => format!("it also has {}", old.name),
            (None, Some(new)) => format!("it does not have {}", new.name),
        })
    }
}
