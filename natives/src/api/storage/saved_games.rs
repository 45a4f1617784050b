//! The saves that scripts make.
//!
//! A game can be saved only between instants, so `SaveGame` notes the name, and the save is taken
//! when the instant ends. It then has what the triggers of `EVENT_GAME_SAVE` did, which the stock
//! campaign relies on. Its bytes are the host's, and nothing here looks into them.

use std::collections::BTreeSet;
use std::fmt::{self, Debug};
use std::sync::Arc;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use sim::GameData;

use super::{MAX_FILES, PreloadPath};
use crate::api::input::Act;
use crate::api::ui::Text;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::events::{Detail, Occurrence, Subject};
use crate::{Script, Snapshot};

const EVENT_GAME_SAVE: i32 = 259;
/// The work of taking a save, which lets a script take 100 in a second.
const SAVE_WORK: u64 = 20_000_000;
/// The work of copying or removing one.
const FILE_WORK: u64 = 400_000;
/// The work of finding one in a folder.
const LIST_WORK: u64 = 1000;

/// The name of a save, which has the rules of a preload file's.
pub type SavePath = PreloadPath;

/// The file of a save. Its clones share the bytes.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedGame(Arc<ByteBuf>);

impl SavedGame {
    /// That of a file with these bytes.
    pub fn new(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes.into()))
    }

    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl Debug for SavedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a save of {} bytes", self.0.len())
    }
}

/// How the host makes the file of a save.
pub trait SaveWriter: Debug + Send + Sync {
    /// The file for a game that runs under this script and data.
    fn write(&self, game: Snapshot<'_>, script: &Script, data: &GameData) -> SavedGame;
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Checkpoints {
    /// The oldest first.
    made: Vec<SavePath>,
    most: Option<usize>,
}

impl Checkpoints {
    pub(crate) fn is_unused(&self) -> bool {
        *self == Self::default()
    }
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn SaveGame(&mut self, name: Str) {
        self.save(name);
    }

    #[simulated]
    fn SaveGameCheckpoint(&mut self, name: Str, _show_window: bool) -> Option<()> {
        let path = self.save(name)?;
        let Checkpoints { made, most } = &mut self.local.checkpoints;
        made.retain(|other| *other != path);
        made.push(path);
        let surplus = most.map_or(0, |most| made.len().saturating_sub(most));
        for oldest in Vec::from_iter(made.drain(..surplus)) {
            self.put_save(oldest, None);
        }
        Some(())
    }

    #[approximate(
        "counts only the checkpoints since the map started, and ignores a number below 1"
    )]
    fn SetMaxCheckpointSaves(&mut self, most: i32) {
        self.local.checkpoints.most = usize::try_from(most).ok().filter(|&most| most > 0);
    }

    #[simulated]
    fn GetSaveBasicFilename(&self) -> Option<Str> {
        let Act::Save { name } = self.act()? else { return None };
        Some(name)
    }

    #[simulated]
    fn SaveGameExists(&mut self, path: Text) -> bool {
        SavePath::new(&path.0).is_some_and(|path| self.saves().contains(&path))
    }

    #[simulated]
    fn CopySaveGame(&mut self, from: Text, to: Text) -> Option<bool> {
        let (from, to) = (SavePath::new(&from.0)?, SavePath::new(&to.0)?);
        Some(self.saves().contains(&from) && self.copy_save(&from, to))
    }

    #[simulated]
    fn RemoveSaveDirectory(&mut self, folder: Text) -> Option<bool> {
        let inside = self.saves_in(&SavePath::new(&folder.0)?);
        Some(self.remove_saves(inside))
    }

    /// That it fails if the new folder has saves is a guess, from how Windows renames a folder.
    #[simulated]
    fn RenameSaveDirectory(&mut self, from: Text, to: Text) -> Option<bool> {
        let (from, to) = (SavePath::new(&from.0)?, SavePath::new(&to.0)?);
        let inside = self.saves_in(&from);
        let is_free = !to.is_in(&from) && self.saves_in(&to).is_empty();
        // Nothing is removed until all is copied.
        let copy =
            |save: &SavePath| save.moved(&from, &to).is_some_and(|to| self.copy_save(save, to));
        Some(is_free && inside.iter().all(copy) && self.remove_saves(inside))
    }

    /// Has the game saved at the end of the instant, if the name can be used.
    pub(crate) fn save(&mut self, name: Str) -> Option<SavePath> {
        let Some(path) = SavePath::new(self.text(name)) else {
            self.warn_at_call(
                "nothing is saved: the name is empty, too long, or leaves its folder",
            );
            return None;
        };
        self.count_save(&path).then_some(())?;
        self.local.written.due_saves.insert(path.clone());
        self.local.written.last_save = Some(path.clone());
        let detail = Detail::Act(Act::Save { name });
        for listener in self.listeners(Subject::Game, EVENT_GAME_SAVE) {
            self.defer(listener, Occurrence { id: EVENT_GAME_SAVE, player: None, detail });
        }
        Some(path)
    }

    /// Ends an instant by taking the saves that were asked for in it.
    #[inline]
    pub(crate) fn take_due_saves(&mut self) {
        if !self.local.written.due_saves.is_empty() {
            self.take_saves();
        }
    }

    #[cold]
    fn take_saves(&mut self) {
        let due = std::mem::take(&mut self.local.written.due_saves);
        self.charge(SAVE_WORK);
        // Its threads were cut short, so an older save is worth more.
        if self.is_stopped() {
            return;
        }
        // The files are the player's, and no part of the game.
        let written = std::mem::take(&mut self.local.written);
        let saved = self.save_writer.as_ref().map(|writer| {
            let snapshot = Snapshot::new(self.world, self).without_history();
            writer.write(snapshot, self.map_script(), self.world.data())
        });
        self.local.written = written;
        for path in due {
            self.put_save(path, Some(saved.clone().unwrap_or_default()));
        }
    }

    /// Every save that there is, or will be when the instant ends.
    pub(crate) fn saves(&mut self) -> BTreeSet<SavePath> {
        let listed = self.disk.as_ref().map(|disk| disk.list_saves());
        let mut all = listed.and_then(|listed| self.tell_host(listed)).unwrap_or_default();
        self.screens.note_saves(&all);
        for (path, save) in &self.local.written.saves {
            _ = if save.is_some() { all.insert(path.clone()) } else { all.remove(path) };
        }
        all.extend(self.local.written.due_saves.iter().cloned());
        self.charge_each(all.len() + 1, LIST_WORK);
        all
    }

    pub(crate) fn read_save(&mut self, path: &SavePath) -> Option<SavedGame> {
        if let Some(save) = self.local.written.saves.get(path) {
            return save.clone();
        }
        let read = self.disk.as_ref()?.read_save(path);
        self.tell_host(read).flatten()
    }

    fn saves_in(&mut self, folder: &SavePath) -> Vec<SavePath> {
        self.saves().into_iter().filter(|save| save.is_in(folder)).collect()
    }

    /// Whether the script may write a save of this name.
    fn count_save(&mut self, path: &SavePath) -> bool {
        let (known, name) = (&mut self.state.flow.ending.saves, Text::from(path.as_bytes()));
        if known.len() < MAX_FILES {
            known.insert(name.clone());
        }
        let may_write = known.contains(&name);
        if !may_write {
            self.warn_at_call(&format!("nothing is saved: a game may write {MAX_FILES} saves"));
        }
        may_write
    }

    fn copy_save(&mut self, from: &SavePath, to: SavePath) -> bool {
        if !self.count_save(&to) {
            return false;
        } else if self.local.written.due_saves.contains(from) {
            self.local.written.due_saves.insert(to);
            return true;
        }
        self.read_save(from).is_some_and(|save| self.put_save(to, Some(save)))
    }

    /// Whether there were some, and all are gone.
    fn remove_saves(&mut self, paths: Vec<SavePath>) -> bool {
        let removed = paths.iter().filter(|&path| self.put_save(path.clone(), None)).count();
        removed > 0 && removed == paths.len()
    }

    /// Writes a save, or with `None` removes it.
    fn put_save(&mut self, path: SavePath, save: Option<SavedGame>) -> bool {
        self.charge(FILE_WORK);
        self.local.written.due_saves.remove(&path);
        let Some(disk) = self.writable_disk() else {
            self.local.written.saves.insert(path, save);
            return true;
        };
        self.local.written.saves.remove(&path);
        self.tell_host(disk.write_save(&path, save.as_ref())).is_some()
    }
}
