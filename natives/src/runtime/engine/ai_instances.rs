//! The engine of each computer player's script.
//!
//! Natives know only one engine and one script, those of [`Cx`]. To run an AI script, its engine
//! changes places with the map's until the thread ends or waits. A `code` value remembers whose it
//! is, so whoever calls one (a trigger that an AI's order fires, say) gets the right engine.

use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::Source;
use jass_vm::Hashed;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::{Engine, Image, Limits, ScriptDigests};
use crate::runtime::ai_library::{AiLibrary, Compiled, Found};
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::log::AiScript;
use crate::runtime::threads::Sequel;
use crate::{RestoreError, Script};

/// The AI scripts that have started.
#[derive(Clone, Default)]
pub(crate) struct Instances {
    all: BTreeMap<PlayerId, Instance>,
    /// Whose engine is in the place of the map's, which is then in its place here.
    running: Option<PlayerId>,
    limits: Limits,
}

#[derive(Clone)]
struct Instance {
    path: String,
    compiled: Compiled,
    engine: Engine,
}

/// An AI script's state as it is saved.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedInstance {
    path: String,
    /// A save of format 1 has none.
    scripts: Option<ScriptDigests>,
    /// Our own AI changes between releases, so a save has the files that it plays by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    built_in: Vec<(String, serde_bytes::ByteBuf)>,
    vm: Image,
}

impl Instances {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    #[inline]
    pub(crate) fn running(&self) -> Option<PlayerId> {
        self.running
    }

    pub(crate) fn script(&self, player: PlayerId) -> Option<&Arc<Script>> {
        Some(&self.all.get(&player)?.compiled.script)
    }

    /// The script that is running, unless that is the map's.
    pub(crate) fn running_script(&self) -> Option<AiScript> {
        self.script(self.running?).cloned().map(AiScript)
    }

    /// The script and the engine of each, while the map's script is in place.
    pub(crate) fn each(&self) -> impl Iterator<Item = (&Script, &Engine)> {
        self.all.values().map(|instance| (&*instance.compiled.script, &instance.engine))
    }

    pub(crate) fn renew_work(&mut self) {
        self.all.values_mut().for_each(|instance| instance.engine.renew_work());
    }

    /// The globals and strings of each, for hashing.
    pub(crate) fn hashed(&self) -> Vec<(PlayerId, Hashed<'_>)> {
        let all = self.all.iter();
        all.map(|(&player, it)| (player, it.engine.hashed(&it.compiled.script))).collect()
    }

    pub(crate) fn save(&self) -> BTreeMap<PlayerId, SavedInstance> {
        let file = |source: &Source| (source.name().to_owned(), source.bytes().to_vec().into());
        let save = |instance: &Instance| SavedInstance {
            path: instance.path.clone(),
            scripts: Some(instance.compiled.script.digests()),
            built_in: instance.compiled.built_in.iter().flat_map(|all| &**all).map(file).collect(),
            vm: instance.engine.image(&instance.compiled.script),
        };
        self.all.iter().map(|(&player, instance)| (player, save(instance))).collect()
    }
}

impl Runtime {
    /// A player's AI script and its engine, or with `None` the map's, whichever is in place.
    pub(crate) fn script_and_engine(&self, owner: Option<PlayerId>) -> (&Arc<Script>, &Engine) {
        let Instances { all, running, .. } = &self.instances;
        let script = owner.and_then(|player| self.instances.script(player));
        let keeper = owner.or(*running).filter(|_| owner != *running).and_then(|it| all.get(&it));
        (script.unwrap_or(&self.script), keeper.map_or(&self.engine, |it| &it.engine))
    }

    /// Goes on under a script that has grown from a player's, or with `None` from the map's.
    pub(super) fn replace_script(&mut self, owner: Option<PlayerId>, script: Arc<Script>) {
        match owner.and_then(|player| self.instances.all.get_mut(&player)) {
            Some(instance) => instance.compiled.script = script,
            None => self.script = script,
        }
    }

    /// Makes the engines of a clone that was taken while threads ran like those of a game at rest.
    pub(crate) fn freeze_engines(&mut self) {
        self.switch_to(None);
        self.engine.lua.iter_mut().for_each(|lua| lua.freeze());
    }

    /// Puts the engine of a player's AI script in place, or with `None` the map's.
    fn switch_to(&mut self, owner: Option<PlayerId>) {
        self.census = None;
        let previous = std::mem::replace(&mut self.instances.running, owner);
        for player in [previous, owner].into_iter().flatten() {
            if let Some(instance) = self.instances.all.get_mut(&player) {
                std::mem::swap(&mut self.engine, &mut instance.engine);
            }
        }
    }
}

impl Cx<'_> {
    /// Runs `body` as a player's AI script, if it has one, or with `None` as the map's script.
    #[cold]
    pub(crate) fn as_script_of<T>(
        &mut self,
        owner: Option<PlayerId>,
        body: impl FnOnce(&mut Cx<'_>) -> T,
    ) -> Option<T> {
        if owner.is_some_and(|player| !self.instances.all.contains_key(&player)) {
            return None;
        }
        let outer = self.instances.running;
        self.switch_to(owner);
        let result = self.reenter(body);
        self.switch_to(outer);
        Some(result)
    }

    /// Sets the globals of a player's script, and runs its `main` up to its first wait.
    pub(crate) fn run_ai_script(&mut self, player: PlayerId) {
        self.as_script_of(Some(player), |cx| {
            for &initialiser in cx.script.initialisers() {
                cx.try_routine(initialiser).ok();
            }
            match cx.function_named(b"main") {
                Some(main) => _ = cx.spawn(main, || Sequel::Nothing),
                None => {
                    let path = cx.instances.all[&player].path.clone();
                    cx.log.warn(format!("the AI script {path} has no function main"));
                }
            }
        });
    }

    /// Gives a player a script in which nothing has run, in the place of any that it had.
    pub(crate) fn install_ai(&mut self, player: PlayerId, path: String, compiled: Compiled) {
        let engine = Engine::new(self.instances.limits);
        self.instances.all.insert(player, Instance { path, compiled, engine });
    }

    /// Brings back a saved AI script. The state that it acts on is put back afterwards.
    pub(crate) fn restore_ai(
        &mut self,
        player: PlayerId,
        saved: SavedInstance,
    ) -> Result<(), RestoreError> {
        let SavedInstance { path, scripts, built_in, vm } = saved;
        let is_same =
            |script: &Script| scripts.as_ref().is_none_or(|it| it.difference(script).is_none());
        let found = if built_in.is_empty() {
            self.map_script().ai_library().find(&path)
        } else {
            self.note_own_ai(&path);
            let files = built_in.into_iter().map(|(name, text)| Source::new(name, text.into_vec()));
            AiLibrary::compile_built_in(files.collect())
        };
        match found {
            Found::Ready(it) if is_same(&it.script) => {
                self.install_ai(player, path, it);
            }
            _ => return Err(RestoreError::AiScript(path)),
        }
        let restored = self.as_script_of(Some(player), |cx| {
            cx.initialise_new_constants();
            let script = cx.script;
            cx.engine.restore(script, vm)
        });
        Ok(restored.unwrap_or(Ok(()))?)
    }
}
