//! Digests of the files that a game's data is made of, by which a save knows its own.
//!
//! The data is loaded once more, through layers that note what is read. So the list is exactly what
//! matters, whichever layer each file comes from.

use std::sync::{Arc, Mutex, PoisonError};

use formats::{
    DataSet, Error, Files, Layers, Map, MemoryFiles, Objects, PathTextures, decode_text,
    normal_path,
};
use sim::data::Digests;

use super::{GameFiles, Layer, load_tables};
use crate::hash::digest;

/// What goes wrong here has been told when the data was first loaded.
pub(crate) fn digests(game: &Arc<GameFiles>, map: Option<Arc<dyn Files>>, set: DataSet) -> Digests {
    let notes = Arc::default();
    let noting = |layer| Noting { layer, notes: Arc::clone(&notes) };
    let map = map.and_then(|files| Map::load(Arc::new(noting(Layer::Own(files)))).ok());
    let below = |place| noting(Layer::Below(Arc::clone(game), place));
    // With no layer at all, nothing would be looked for.
    let empty = noting(Layer::Own(Arc::new(MemoryFiles::default())));
    let folders = (0..game.game.len()).map(below).chain([empty]);
    let folders = Vec::from_iter(folders.map(|layer| Box::new(layer) as _));
    let pack = game.pack.as_ref().map(|_| below(game.game.len()));
    let layers = Layers {
        map: map.as_ref().map(|map| &*map.files),
        game: &folders,
        pack: pack.as_ref().map(|pack| pack as _),
    };
    if let Ok(tables) = load_tables(layers, set) {
        PathTextures::load(layers, &Objects::new(&tables, map.as_ref()));
    }
    let mut digests = std::mem::take(&mut *notes.lock().unwrap_or_else(PoisonError::into_inner));
    // A save has a digest of each script already.
    digests.retain(|name, _| !name.ends_with(".j"));
    digests
}

struct Noting {
    layer: Layer,
    notes: Arc<Mutex<Digests>>,
}

impl Files for Noting {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let bytes = self.layer.read(path)?;
        let mut notes = self.notes.lock().unwrap_or_else(PoisonError::into_inner);
        let name = base_name(path);
        let is_text = [".slk", ".txt", ".wts"].iter().any(|end| name.ends_with(end));
        // The first layer that has a file wins.
        if let first @ None = notes.entry(name).or_default() {
            *first = bytes.as_ref().map(|it| if is_text { text_digest(it) } else { digest(it) });
        }
        Ok(bytes)
    }

    fn contains(&self, path: &str) -> bool {
        self.layer.contains(path)
    }
}

/// A path without the folder of a data set.
fn base_name(path: &str) -> String {
    let path = normal_path(path);
    let is_set = |part: &&str| {
        ["_balance", "custom_v", "melee_v"].iter().any(|start| part.starts_with(start))
    };
    Vec::from_iter(path.split('/').skip_while(is_set)).join("/")
}

/// The same whatever an editor or Git has done to the encoding and the line ends.
fn text_digest(bytes: &[u8]) -> String {
    let text = decode_text(bytes.to_vec());
    let (mut plain, mut from) = (Vec::with_capacity(text.len()), 0);
    for at in memchr::memchr_iter(b'\r', &text) {
        plain.extend_from_slice(&text[std::mem::replace(&mut from, at + 1)..at]);
    }
    plain.extend_from_slice(&text[from..]);
    digest(plain.trim_ascii_end())
}
