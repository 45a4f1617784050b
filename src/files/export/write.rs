//! Chooses the files of an export, and packs them.
//!
//! It must serve any map, so it has all that one could ask for: every data set, every AI script and
//! every pathing texture. An archive may not list its files, so the known names are tried as well.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};
use std::sync::Arc;

use formats::{DataSet, Files, Media, Objects, PathTextures, Tables, is_sound, normal_path};
use rayon::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use super::{Contents, EXPORT_MANIFEST, FORMAT, Manifest, entry};
use crate::files::survey::{LIBRARY, MELEE_AI};
use crate::files::{FileError, GameFiles, LayerKind, script_paths};

/// The user's game, packed.
#[derive(Debug)]
#[non_exhaustive]
pub struct Export {
    /// The zip. The same game gives the same bytes.
    pub bytes: Vec<u8>,
    /// How many of the game's files it has.
    pub files: usize,
    /// How many sounds it has the lengths of.
    pub sounds: usize,
    /// How many more the game has, which cannot be read.
    pub unread_sounds: usize,
    /// The layers that do not list their files, of which it has only those with known names.
    pub unlisted: Vec<String>,
}

impl GameFiles {
    /// Packs what jassrun can read of the user's own layers. The stock pack is left out.
    pub fn export(self: &Arc<Self>) -> Result<Export, FileError> {
        let known = self.known_names()?;
        let (mut layers, mut unlisted) = (Vec::new(), Vec::new());
        for (layer, files) in self.game_layers.iter().zip(&self.game) {
            let listed = files.names().into_iter().map(|name| normal_path(&name));
            let names = BTreeSet::from_iter(listed.filter(|it| is_wanted(it)).chain(known.clone()));
            let names = names.into_iter().filter(|name| is_plain(name) && files.contains(name));
            let (sounds, others) = names.partition::<BTreeSet<_>, _>(|name| is_sound(name));
            let sounds = sounds.into_par_iter().map(|name| (files.sound_millis(&name), name));
            layers.push(Contents {
                identity: layer.identity.clone(),
                files: others,
                sounds: sounds.map(|(millis, name)| (name, millis)).collect(),
            });
            let has_archives = matches!(layer.identity.kind, LayerKind::Classic | LayerKind::Mpq);
            if has_archives && !layer.exported && !files.contains("(listfile)") {
                unlisted.push(layer.name.clone());
            }
        }
        let files = layers.iter().map(|it| it.files.len()).sum();
        let lengths = || layers.iter().flat_map(|it| it.sounds.values());
        let sounds = lengths().flatten().count();
        let unread_sounds = lengths().count() - sounds;
        let bytes = pack(&Manifest { format: FORMAT, layers }, &self.game)?;
        Ok(Export { bytes, files, sounds, unread_sounds, unlisted })
    }

    /// The names that jassrun or the game's tables have. Loading the tables also finds their faults.
    fn known_names(self: &Arc<Self>) -> Result<BTreeSet<String>, FileError> {
        let mut names = Vec::from_iter(Tables::file_names());
        names.extend(LIBRARY.into_iter().chain(MELEE_AI).flat_map(script_paths));
        for set in DataSet::ALL {
            let objects = Objects::new(&self.tables(set)?, None);
            names.extend(PathTextures::named_by(&objects).map(str::to_owned));
        }
        let names = BTreeSet::from_iter(names);
        let in_sets =
            names.iter().flat_map(|name| DataSet::ALL.map(|set| set.paths(name))).flatten();
        let media = self.media(None);
        let all = in_sets.chain(Media::file_names()).chain(media.sound_paths());
        Ok(all.map(|name| normal_path(&name)).collect())
    }
}

/// Whether a map could name this file. Extracted files also have modules and maps as folders.
fn is_wanted(name: &str) -> bool {
    let own =
        name.strip_prefix("_balance/").and_then(|it| it.split_once('/')).map_or(name, |it| it.1);
    let is_in = |folder| own.split('/').any(|part| part == folder);
    let is_nested = [".w3mod/", ".w3m/", ".w3x/"].iter().any(|end| own.contains(end));
    let is_script = own.ends_with(".ai") || own.ends_with(".j") && is_in("scripts");
    !is_nested && (is_script || is_in("pathtextures") || is_sound(own))
}

/// Whether it would stay inside the folder into which someone unzips the export.
fn is_plain(name: &str) -> bool {
    !name.split('/').any(|part| part.is_empty() || part == "..")
}

fn pack(manifest: &Manifest, layers: &[Box<dyn Files>]) -> Result<Vec<u8>, FileError> {
    const IN_MEMORY: &str = "a zip of files with distinct names can be written to memory";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, bytes: &[u8]| {
        zip.start_file(name, SimpleFileOptions::DEFAULT.system(System::Unix)).expect(IN_MEMORY);
        zip.write_all(bytes).expect(IN_MEMORY);
    };
    add(EXPORT_MANIFEST, &serde_json::to_vec_pretty(manifest).expect("a manifest is plain data"));
    for (place, (contents, files)) in manifest.layers.iter().zip(layers).enumerate() {
        for name in &contents.files {
            add(&entry(place, name), &files.read(name)?.unwrap_or_default());
        }
    }
    Ok(zip.finish().expect(IN_MEMORY).into_inner())
}
