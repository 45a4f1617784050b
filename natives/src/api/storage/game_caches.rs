//! Game caches. Caches of one name share their data, names and keys ignore case, and a key has a
//! slot for each type. They hold text, not string ids, since they outlive a game.
//!
//! Only a game with one user sees the disk (jassdoc). That a save and a reload both read as failed
//! with more users is a guess.

use std::collections::BTreeMap;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use sim::geometry::{Angle, Point};
use sim::{Controller, PlayerId, SlotState, StoredUnit, UnitId};

use super::MAX_FILES;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Real, Str};
use crate::runtime::handles::Handle;

const MAX_CACHES: usize = 255;

/// A handle on one of [`Caches`], by its place.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct GameCache(usize);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Caches(Vec<Cache>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Cache {
    name: ByteBuf,
    missions: Missions,
    /// A flushed cache is dead: its handles store nothing, and its name makes a new one.
    flushed: bool,
    /// Whether it was flushed since the last reload, so that the next of its name starts empty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hides_file: bool,
}

type Missions = BTreeMap<ByteBuf, BTreeMap<ByteBuf, Stored>>;

/// What `SaveGameCache` keeps. It has no id of any game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedCache {
    missions: Missions,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stored {
    pub(crate) integer: Option<i32>,
    pub(crate) real: Option<Real>,
    pub(crate) boolean: Option<bool>,
    pub(crate) string: Option<ByteBuf>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unit: Option<Box<StoredUnit>>,
}

/// A value that one machine sends to all. Only the slot that is sent is filled.
#[derive(Clone, Debug)]
pub(crate) struct SyncedValue {
    cache: ByteBuf,
    mission: ByteBuf,
    key: ByteBuf,
    value: Stored,
}

impl Caches {
    /// The name of a cache, unless it is flushed.
    pub(crate) fn name(&self, cache: GameCache) -> Option<&[u8]> {
        self.0.get(cache.0).filter(|it| !it.flushed).map(|it| &it.name[..])
    }

    pub(crate) fn missions(&self, cache: GameCache) -> Option<&Missions> {
        self.0.get(cache.0).filter(|it| !it.flushed).map(|it| &it.missions)
    }

    /// Every integer in every cache.
    pub(crate) fn integers(&self) -> impl Iterator<Item = i32> {
        let missions = self.0.iter().flat_map(|cache| cache.missions.values());
        missions.flat_map(BTreeMap::values).filter_map(|stored| stored.integer)
    }

    /// Stores a value that was sent.
    pub(crate) fn accept(&mut self, sent: &SyncedValue) {
        let SyncedValue { cache: name, mission, key, value } = sent.clone();
        if let Some(cache) = self.0.iter_mut().find(|it| !it.flushed && it.name == name) {
            let slots = cache.missions.entry(mission).or_default().entry(key).or_default();
            let old = std::mem::take(slots);
            *slots = Stored {
                integer: value.integer.or(old.integer),
                real: value.real.or(old.real),
                boolean: value.boolean.or(old.boolean),
                string: value.string.or(old.string),
                unit: value.unit.or(old.unit),
            };
        }
    }
}

type Open = Handle<GameCache>;

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[simulated]
    fn InitGameCache(&mut self, name: Str) -> Option<Open> {
        let name = self.cache_key(name);
        let caches = &self.state.caches.0;
        let index = match caches.iter().position(|cache| !cache.flushed && cache.name == name) {
            Some(index) => index,
            None if caches.iter().filter(|cache| !cache.flushed).count() >= MAX_CACHES => None?,
            None => {
                let is_hidden = caches.iter().any(|cache| cache.hides_file && cache.name == name);
                let reads = !is_hidden && self.has_one_user();
                let saved = reads.then(|| self.read_cache(&name)).flatten().unwrap_or_default();
                let caches = &mut self.state.caches.0;
                caches.push(Cache { name, missions: saved.missions, ..Cache::default() });
                caches.len() - 1
            }
        };
        Some(self.create(GameCache(index)))
    }

    #[simulated]
    fn SaveGameCache(&mut self, cache: Open) -> Option<bool> {
        let Cache { name, missions, .. } = self.cache(cache)?.clone();
        let saved = &mut self.local.saved_caches;
        if saved.len() < MAX_FILES {
            saved.insert(name.clone());
        }
        let may_save = saved.contains(&name) && self.has_one_user();
        Some(may_save && self.write_cache(name, SavedCache { missions }))
    }

    /// A cache that was never saved is emptied (MirrorImaged).
    #[simulated]
    fn ReloadGameCachesFromDisk(&mut self) -> bool {
        if !self.has_one_user() {
            return false;
        }
        for index in 0..self.state.caches.0.len() {
            let cache = &mut self.state.caches.0[index];
            cache.hides_file = false;
            let name = (!cache.flushed).then(|| cache.name.clone());
            let saved = name.and_then(|name| self.read_cache(&name));
            self.state.caches.0[index].missions = saved.unwrap_or_default().missions;
        }
        true
    }

    /// Its file stays until a cache of that name is saved.
    #[simulated]
    fn FlushGameCache(&mut self, cache: Open) -> Option<()> {
        let cache = self.cache(cache)?;
        (cache.missions, cache.flushed, cache.hides_file) = (Missions::new(), true, true);
        Some(())
    }

    #[simulated]
    fn FlushStoredMission(&mut self, cache: Open, mission: Str) -> Option<()> {
        let mission = self.cache_key(mission);
        self.cache(cache)?.missions.remove(&mission).map(drop)
    }

    #[simulated]
    fn SyncStoredInteger(&mut self, cache: Open, mission: Str, key: Str) {
        self.sync(cache, mission, key, |it| Stored { integer: it.integer, ..Stored::default() });
    }

    #[simulated]
    fn SyncStoredReal(&mut self, cache: Open, mission: Str, key: Str) {
        self.sync(cache, mission, key, |it| Stored { real: it.real, ..Stored::default() });
    }

    #[simulated]
    fn SyncStoredBoolean(&mut self, cache: Open, mission: Str, key: Str) {
        self.sync(cache, mission, key, |it| Stored { boolean: it.boolean, ..Stored::default() });
    }

    #[simulated]
    fn SyncStoredString(&mut self, cache: Open, mission: Str, key: Str) {
        self.sync(cache, mission, key, |it| Stored { string: it.string, ..Stored::default() });
    }

    #[simulated]
    fn SyncStoredUnit(&mut self, cache: Open, mission: Str, key: Str) {
        self.sync(cache, mission, key, |it| Stored { unit: it.unit, ..Stored::default() });
    }

    #[simulated]
    fn StoreString(&mut self, cache: Open, mission: Str, key: Str, value: Str) -> bool {
        let value = ByteBuf::from(self.text(value));
        self.change(cache, mission, key, |stored| stored.string = Some(value)).is_some()
    }

    /// A missing string is null, which is what Blizzard.j tests for; jassdoc says that it is empty.
    #[simulated]
    fn GetStoredString(&mut self, cache: Open, mission: Str, key: Str) -> Option<Vec<u8>> {
        Some(self.stored(cache, mission, key)?.string.as_ref()?.to_vec())
    }

    #[simulated]
    fn StoreInteger(&mut self, cache: Open, mission: Str, key: Str, value: i32) {
        self.change(cache, mission, key, |stored| stored.integer = Some(value));
    }

    #[simulated]
    fn GetStoredInteger(&mut self, cache: Open, mission: Str, key: Str) -> Option<i32> {
        self.stored(cache, mission, key)?.integer
    }

    #[simulated]
    fn HaveStoredInteger(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        Some(self.stored(cache, mission, key)?.integer.is_some())
    }

    #[simulated]
    fn FlushStoredInteger(&mut self, cache: Open, mission: Str, key: Str) {
        self.change(cache, mission, key, |stored| stored.integer = None);
    }

    #[simulated]
    fn StoreReal(&mut self, cache: Open, mission: Str, key: Str, value: Real) {
        self.change(cache, mission, key, |stored| stored.real = Some(value));
    }

    #[simulated]
    fn GetStoredReal(&mut self, cache: Open, mission: Str, key: Str) -> Option<Real> {
        self.stored(cache, mission, key)?.real
    }

    #[simulated]
    fn HaveStoredReal(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        Some(self.stored(cache, mission, key)?.real.is_some())
    }

    #[simulated]
    fn FlushStoredReal(&mut self, cache: Open, mission: Str, key: Str) {
        self.change(cache, mission, key, |stored| stored.real = None);
    }

    #[simulated]
    fn StoreBoolean(&mut self, cache: Open, mission: Str, key: Str, value: bool) {
        self.change(cache, mission, key, |stored| stored.boolean = Some(value));
    }

    #[simulated]
    fn GetStoredBoolean(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        self.stored(cache, mission, key)?.boolean
    }

    #[simulated]
    fn HaveStoredBoolean(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        Some(self.stored(cache, mission, key)?.boolean.is_some())
    }

    #[simulated]
    fn FlushStoredBoolean(&mut self, cache: Open, mission: Str, key: Str) {
        self.change(cache, mission, key, |stored| stored.boolean = None);
    }

    #[simulated]
    fn HaveStoredString(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        Some(self.stored(cache, mission, key)?.string.is_some())
    }

    #[simulated]
    fn FlushStoredString(&mut self, cache: Open, mission: Str, key: Str) {
        self.change(cache, mission, key, |stored| stored.string = None);
    }

    /// It works, but reads as failed (MirrorImaged).
    #[simulated]
    fn StoreUnit(&mut self, cache: Open, mission: Str, key: Str, unit: UnitId) -> bool {
        if let Some(unit) = self.world.store_unit(unit) {
            self.change(cache, mission, key, |stored| stored.unit = Some(Box::new(unit)));
        }
        false
    }

    #[simulated]
    #[desync(Effect)]
    fn RestoreUnit(
        &mut self,
        cache: Open,
        mission: Str,
        key: Str,
        owner: PlayerId,
        x: f32,
        y: f32,
        facing: Angle,
    ) -> Option<UnitId> {
        let unit = self.stored(cache, mission, key)?.unit.clone()?;
        self.sim().restore_unit(&unit, owner, Point::new(x, y), facing)
    }

    #[simulated]
    fn HaveStoredUnit(&mut self, cache: Open, mission: Str, key: Str) -> Option<bool> {
        Some(self.stored(cache, mission, key)?.unit.is_some())
    }

    #[simulated]
    fn FlushStoredUnit(&mut self, cache: Open, mission: Str, key: Str) {
        self.change(cache, mission, key, |stored| stored.unit = None);
    }

    /// One who has left still counts.
    pub(crate) fn has_one_user(&self) -> bool {
        let players = self.world.player_ids().map(|id| self.world.player(id));
        players.filter(|p| p.controller == Controller::User && p.slot != SlotState::Empty).count()
            <= 1
    }

    /// Sends one slot to the other machines. With one machine, everyone has the value already.
    fn sync(
        &mut self,
        cache: Open,
        mission: Str,
        key: Str,
        slot: fn(Stored) -> Stored,
    ) -> Option<()> {
        self.link_mut()?;
        let value = slot(self.stored(cache, mission, key)?.clone());
        let (mission, key) = (self.cache_key(mission), self.cache_key(key));
        let cache = self.cache(cache)?.name.clone();
        self.post_stored(SyncedValue { cache, mission, key, value })
    }

    fn cache_key(&self, name: Str) -> ByteBuf {
        self.text(name).to_ascii_lowercase().into()
    }

    fn cache(&mut self, handle: Open) -> Option<&mut Cache> {
        let GameCache(index) = *self.get(handle)?;
        self.state.caches.0.get_mut(index).filter(|cache| !cache.flushed)
    }

    fn stored(&mut self, cache: Open, mission: Str, key: Str) -> Option<&Stored> {
        let (mission, key) = (self.cache_key(mission), self.cache_key(key));
        self.cache(cache)?.missions.get(&mission)?.get(&key)
    }

    /// Edits the slots of a key, and keeps nothing that is left empty.
    fn change(
        &mut self,
        cache: Open,
        mission: Str,
        key: Str,
        edit: impl FnOnce(&mut Stored),
    ) -> Option<()> {
        let (mission, key) = (self.cache_key(mission), self.cache_key(key));
        let missions = &mut self.cache(cache)?.missions;
        let mut keys = missions.remove(&mission).unwrap_or_default();
        let mut stored = keys.remove(&key).unwrap_or_default();
        edit(&mut stored);
        if stored != Stored::default() {
            keys.insert(key, stored);
        }
        if !keys.is_empty() {
            missions.insert(mission, keys);
        }
        Some(())
    }
}
