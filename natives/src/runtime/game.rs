//! A running game, as its host drives it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jass_parser::hir::FunctionId;
use serde::{Deserialize, Serialize};
use sim::{Controller, GameData, MiningRules, PlayerId, RacePreferences, Seat, Time, World};

use crate::api::ui::Local;
use crate::binding::Code;
use crate::diagnostics::Diagnostics;
use crate::runtime::agenda::{Task, Until};
use crate::runtime::cx::{Cx, Runtime, State};
use crate::runtime::engine::{Engine, Hashed, Instances, Limits, LuaImage, Place, Reason};
use crate::runtime::memory;
use crate::runtime::screens::Screens;
use crate::runtime::steps::Step;
use crate::runtime::threads::Sequel;
use crate::{Disk, Ended, Log, Progress, SaveWriter, Script, Trace};

/// The choices that are made before a game starts.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// What all machines agree on.
    pub lobby: Lobby,
    /// Whose screen this is; by default the first user's.
    pub local_player: Option<PlayerId>,
    /// The op limit and the size of arrays.
    pub limits: Limits,
    /// Whether to count how often each line runs.
    pub coverage: bool,
    /// Whether to note where objects are made, for [`Game::leaks`].
    pub leaks: bool,
    /// Whether to count where operations are spent.
    pub profile: bool,
    /// Whether to [keep a chronicle](Game::keep_chronicle) from the start.
    pub chronicle: bool,
    /// What to tell as it happens, and whom.
    pub trace: Option<Trace>,
    /// Where game caches, preload files and saves are kept; with none, they last as long as the game.
    pub disk: Option<Arc<dyn Disk>>,
    /// What makes the files of `SaveGame`; with none, they are empty.
    pub save_writer: Option<Arc<dyn SaveWriter>>,
    /// Whether the host will go on to the game's [`Destination`](crate::Destination). Results then
    /// do not end it, and the player clicks Continue after a victory.
    pub follows: bool,
    /// While this is set, running threads end and time stops.
    pub interrupt: Arc<AtomicBool>,
}

/// The choices that make one game of a map differ from another.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lobby {
    /// The seed of all randomness.
    pub seed: u64,
    /// Who plays. With none, every slot that the map defines is filled.
    pub seats: Vec<Seat>,
    /// The number of its `gamedifficulty`.
    pub difficulty: i32,
    /// The rules of mining that are in dispute.
    pub mining: MiningRules,
    /// Whether this is the empty map, whose player 0 is a human user.
    pub is_empty_map: bool,
}

/// A world, and a script that runs in it. A clone is an independent game.
#[derive(Clone)]
pub struct Game {
    pub(crate) world: World,
    pub(crate) runtime: Runtime,
}

#[derive(Serialize)]
struct Synchronised<'a>(
    &'a World,
    &'a State,
    Hashed<'a>,
    Vec<(PlayerId, Hashed<'a>)>,
    #[serde(skip_serializing_if = "Option::is_none")] Option<LuaImage>,
);

impl Game {
    /// A game in which no script has run yet.
    pub fn new(script: Arc<Script>, data: Arc<GameData>, settings: &Settings) -> Self {
        let lobby = &settings.lobby;
        let mut world = World::new(data, lobby.seed);
        (world.mining_rules, world.setup.difficulty) = (lobby.mining, lobby.difficulty);
        if lobby.is_empty_map {
            let user = world.player_mut(PlayerId::default());
            (user.controller, user.race_preferences) = (Controller::User, RacePreferences::HUMAN);
        }
        let screens = Screens::new(lobby.clone(), &script);
        Self::with_world(script, world, screens, settings)
    }

    pub(crate) fn with_world(
        script: Arc<Script>,
        world: World,
        screens: Screens,
        settings: &Settings,
    ) -> Self {
        let mut engine = Engine::of(&script, settings.limits);
        engine.start_counting(&script, settings);
        let runtime = Runtime {
            script,
            engine,
            census: None,
            instances: Instances::new(settings.limits),
            state: Default::default(),
            local: Local::new(settings.local_player.unwrap_or_else(|| world.first_user())),
            inputs: Default::default(),
            exposed: Default::default(),
            context: Default::default(),
            log: Log::default(),
            disk: settings.disk.clone(),
            save_writer: settings.save_writer.clone(),
            follows: settings.follows,
            foreground: Progress::Returned(0),
            interrupt: Arc::clone(&settings.interrupt),
            screens,
            usage: Default::default(),
            found_types: Default::default(),
            diagnostics: Diagnostics::new(settings, world.now()),
            refusals: Default::default(),
        };
        let mut game = Self { world, runtime };
        game.set_trace(settings.trace.clone());
        if settings.chronicle {
            game.keep_chronicle();
        }
        game
    }

    /// Starts the map as the game does: globals, `config`, the lobby, then `main`.
    pub fn boot(&mut self, settings: &Settings) {
        let (files, seats) = (self.script().files(), settings.lobby.seats.clone());
        self.perform(Step::Boot { files, seats, local: settings.local_player });
    }

    /// Goes on under a script that has grown from the present one by whole files, and sets their
    /// globals. An error tells why the thread that sets them was aborted.
    pub fn extend(&mut self, script: Arc<Script>) -> Result<(), Reason> {
        let files = script.files();
        self.runtime.script = script;
        match self.perform(Step::Extend { files }) {
            Progress::Aborted(reason) => Err(reason),
            _ => Ok(()),
        }
    }

    /// Goes on under the present script with one more [`Addition`](crate::Addition). Its globals are
    /// set by the foreground thread, which may wait. A halted game may try again.
    pub fn amend(&mut self, script: Arc<Script>) -> Progress {
        self.runtime.script = script;
        self.perform(Step::Amend)
    }

    /// Starts a function as the foreground thread, which may wait, and ends the instant. An earlier
    /// one that still waits goes on in the background.
    pub fn start(&mut self, function: FunctionId) -> Progress {
        self.explain_refusals_of(function);
        self.perform(Step::Start(Code::new(function)))
    }

    /// Starts a scenario in a thread that may wait and that nobody waits for, and ends the instant.
    pub fn spawn(&mut self, function: FunctionId) {
        self.perform(Step::Spawn(Code::new(function)));
    }

    /// Where the foreground thread waits, innermost call first.
    pub fn foreground_stack(&self) -> Vec<Place> {
        let mut stacks = self.runtime.state.agenda.iter().filter_map(|(_, task)| match task {
            Task::Wake(sleeper) if matches!(sleeper.then, Sequel::Foreground) => {
                Some(sleeper.thread.stack(self.script()))
            }
            _ => None,
        });
        stacks.next().unwrap_or_default()
    }

    /// How far the foreground thread has come.
    pub fn foreground(&self) -> Progress {
        self.runtime.foreground
    }

    /// The time that has been played: game time, and the time for which `PauseGame` has stopped it.
    pub fn elapsed(&self) -> Time {
        self.world.now() + self.runtime.state.flow.pause.lasted
    }

    /// Whether `PauseGame` has stopped game time.
    pub fn is_paused(&self) -> bool {
        self.runtime.state.flow.pause.is_on
    }

    /// The `end` with which [`Self::run_until`] stops at an [elapsed](Self::elapsed) time.
    pub fn end_for(&self, elapsed: Time) -> Time {
        elapsed - self.runtime.state.flow.pause.lasted
    }

    /// Plays until the game time `end`, or until the game is over or nothing more can happen. Any
    /// time for which it is paused meanwhile counts too, so that a paused game stops short of `end`.
    pub fn run_until(&mut self, end: Time) -> Ended {
        self.play(end, Until::Over)
    }

    /// As [`Self::run_until`], but the clock goes on to `end` though nothing more can happen.
    pub fn pass_time(&mut self, end: Time) -> Ended {
        self.play(end, Until::OverEvenIfIdle)
    }

    /// Plays until the foreground thread has ended, even past the end of the game, but no further
    /// than `end`.
    pub fn await_foreground(&mut self, end: Time) -> Ended {
        self.play(end, Until::Returned)
    }

    fn play(&mut self, end: Time, until: Until) -> Ended {
        let end = end + self.runtime.state.flow.pause.lasted;
        self.runtime.screens.note_step(&Step::Play(end));
        let ended = self.enter(|cx| cx.run_until(end, until));
        let reached = self.elapsed();
        self.runtime.screens.note_step(&Step::Play(reached));
        ended
    }

    pub(crate) fn perform(&mut self, step: Step) -> Progress {
        self.runtime.screens.note_step(&step);
        self.enter(|cx| cx.perform(step))
    }

    /// About how many bytes it holds, in a program whose allocator is [`Metered`](crate::Metered).
    pub fn memory(&self) -> usize {
        self.runtime.usage.bytes.try_into().unwrap_or(0)
    }

    /// Whether the flag of its [`Settings::interrupt`] is set.
    pub fn is_interrupted(&self) -> bool {
        self.runtime.interrupt.load(Ordering::Relaxed)
    }

    /// Whether it has passed a limit that stops the whole game. The log says which. It then stands
    /// in the middle of an instant, as no real game could, and may be too large to hash or save.
    pub fn is_halted(&self) -> bool {
        self.runtime.usage.is_halted
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The map that `ChangeLevel` has named, as the script's bytes.
    pub fn next_level(&self) -> Option<&[u8]> {
        self.runtime.state.flow.ending.next_level.as_ref().map(|map| &map.0[..])
    }

    /// The script.
    pub fn script(&self) -> &Arc<Script> {
        &self.runtime.script
    }

    /// What the game has to tell.
    pub fn log(&self) -> &Log {
        &self.runtime.log
    }

    /// What the game has to tell, for taking it.
    pub fn log_mut(&mut self) -> &mut Log {
        &mut self.runtime.log
    }

    /// All the state that is the same for every player, for hashing.
    pub fn synchronised(&self) -> impl Serialize + '_ {
        let Runtime { script, engine, state, instances, .. } = &self.runtime;
        Synchronised(
            &self.world,
            state,
            engine.hashed(script),
            instances.hashed(),
            engine.lua_image(script),
        )
    }

    pub(crate) fn enter<T>(&mut self, body: impl FnOnce(&mut Cx<'_>) -> T) -> T {
        let held = self.runtime.usage.bytes;
        let (result, held) = memory::metered(held, || self.runtime.enter(&mut self.world, body));
        self.runtime.usage.bytes = held;
        result
    }
}
