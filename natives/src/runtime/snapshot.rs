//! A whole game as serde data, and back. The host chooses the encoding.
//!
//! What is left out is either shared and immutable (the script, the game's data), rebuilt here, or
//! the host's own (most of the log, the op limit).

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::hir::FileId;
use serde::{Deserialize, Serialize};
use sim::{AttachError, GameData, PlayerId, Queue, World};

use crate::api::ui::Local;
use crate::runtime::agenda::Task;
use crate::runtime::cx::{Cx, Runtime, State};
use crate::runtime::engine::{Image, LuaImage, Mismatch, SavedInstance};
use crate::runtime::entity::Exposed;
use crate::runtime::events::{Registration, Subject};
use crate::runtime::input::Input;
use crate::runtime::log::Caveats;
use crate::runtime::screens::{Journal, Screens};
use crate::runtime::threads::Sequel;
use crate::{Game, Progress, Role, Script, Settings};

/// A game between two instants.
#[derive(Serialize, Deserialize)]
pub struct Snapshot<'a> {
    world: Cow<'a, World>,
    script: Cow<'a, State>,
    vm: Image,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lua: Option<LuaImage>,
    local: Cow<'a, Local>,
    #[serde(default)]
    inputs: Cow<'a, Queue<Input>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    ai: BTreeMap<PlayerId, SavedInstance>,
    #[serde(default)]
    journal: Option<Arc<Journal>>,
    #[serde(default)]
    caveats: Cow<'a, Caveats>,
}

/// Why a snapshot does not fit a script and its game data.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// The game data differs.
    #[error(transparent)]
    Data(#[from] AttachError),
    /// The script's globals differ.
    #[error(transparent)]
    Globals(#[from] Mismatch),
    /// The script's functions differ.
    #[error("a waiting thread is not at any wait of the script")]
    Thread,
    /// The code of a Lua script or of its library differs.
    #[error("its Lua does not fit: {0}")]
    Lua(String),
    /// A computer player's script differs.
    #[error("the AI script {0} has changed or is not found; give the same game data")]
    AiScript(String),
}

impl<'a> Snapshot<'a> {
    pub(crate) fn new(world: &'a World, runtime: &'a Runtime) -> Self {
        Self {
            world: Cow::Borrowed(world),
            script: Cow::Borrowed(&runtime.state),
            vm: runtime.engine.image(&runtime.script),
            lua: runtime.engine.lua_image(&runtime.script),
            local: Cow::Borrowed(&runtime.local),
            inputs: Cow::Borrowed(&runtime.inputs),
            ai: runtime.instances.save(),
            journal: runtime.screens.journal(),
            caveats: Cow::Borrowed(&runtime.log.caveats),
        }
    }

    /// Only the game, as a script's save holds it: not what the host has done to it or will do.
    pub(crate) fn without_history(self) -> Self {
        Self { inputs: Cow::default(), journal: None, caveats: Cow::default(), ..self }
    }
}

impl Game {
    /// All that is needed to go on from here.
    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot::new(&self.world, &self.runtime)
    }

    /// The game of a snapshot, under the script and the data that it was taken with. Of `settings`,
    /// the lobby is past.
    pub fn restore(
        snapshot: Snapshot<'_>,
        script: Arc<Script>,
        data: Arc<GameData>,
        settings: &Settings,
    ) -> Result<Self, RestoreError> {
        let mut world = snapshot.world.into_owned();
        world.attach(data)?;
        let is_same_screen = settings.local_player.is_none_or(|it| it == snapshot.local.player);
        let screens = Screens::resume(snapshot.journal.filter(|_| is_same_screen), &script);
        let mut game = Self::with_world(script, world, screens, settings);
        game.enter(|cx| {
            cx.initialise_new_constants();
            cx.restart_profile();
            let script = cx.script;
            cx.engine.restore(script, snapshot.vm)?;
            cx.engine.restore_lua(script, snapshot.lua)?;
            for (player, saved) in snapshot.ai {
                cx.restore_ai(player, saved)?;
            }
            cx.state = snapshot.script.into_owned();
            cx.state.initialised = cx.script.initialisers().len();
            cx.exposed = Exposed::of(&cx.state.handles);
            cx.inputs = snapshot.inputs.into_owned();
            cx.local = snapshot.local.into_owned();
            cx.local.player = settings.local_player.unwrap_or(cx.local.player);
            cx.log.caveats = snapshot.caveats.into_owned();
            cx.watch_variables();
            cx.number_sleepers();
            cx.check_sleepers()
        })?;
        Ok(game)
    }
}

impl Cx<'_> {
    /// A later common.j may declare constants that the snapshot has no value for. It holds nothing
    /// else, so running its initialisers again is harmless.
    pub(crate) fn initialise_new_constants(&mut self) {
        let common = FileId(0);
        let mut globals = self.script.scope().globals().iter().filter(|each| each.file == common);
        if let Some(&initialiser) = self.script.initialisers().first()
            && !self.script.is_lua()
            && self.script.role(common) == Role::Library
            && globals.all(|global| global.constant)
        {
            self.try_routine(initialiser).ok();
        }
    }

    fn watch_variables(&mut self) {
        let subjects = self.state.handles.iter::<Registration>().map(|(_, event)| event.subject);
        for subject in subjects.collect::<Vec<_>>() {
            if let Subject::Variable(name) = subject {
                self.watch_variable(name);
            }
        }
    }

    fn check_sleepers(&mut self) -> Result<(), RestoreError> {
        let mut foreground = self.foreground;
        for (_, task) in self.state.agenda.iter() {
            let Task::Wake(sleeper) = task else { continue };
            if !sleeper.thread.fits(self.script_of(sleeper)) {
                return Err(RestoreError::Thread);
            }
            if matches!(sleeper.then, Sequel::Foreground) {
                foreground = Progress::Waiting;
            }
        }
        self.foreground = foreground;
        Ok(())
    }
}
