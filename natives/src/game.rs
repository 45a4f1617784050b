//! A running game, as its host drives it.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jass_parser::hir::{FileId, FunctionId};
use jass_vm::{Coverage, Limits, Place, Reason, Vm};
use serde::Serialize;
use sim::{PlayerId, Seat, Time, World};

use crate::agenda::Task;
use crate::ai::Instances;
use crate::binding::Code;
use crate::cx::{Cx, Runtime};
use crate::presentation::Local;
use crate::probes::Probes;
use crate::threads::Sequel;
use crate::{Disk, Ended, Log, Progress, Role, Script, memory};

/// The choices that are made before a game starts.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Who plays. With none, every slot that the map defines is filled.
    pub seats: Vec<Seat>,
    /// Whose screen this is; by default the first user's.
    pub local_player: Option<PlayerId>,
    /// The limits of the VM.
    pub limits: Limits,
    /// Whether to count how often each line runs.
    pub coverage: bool,
    /// Whether to note where objects are made, for [`Game::leaks`].
    pub leaks: bool,
    /// Whether the VM keeps a profile.
    pub profile: bool,
    /// Where game caches and preload files are kept; with none, they last as long as the game.
    pub disk: Option<Arc<dyn Disk>>,
}

/// A world, and a script that runs in it. A clone is an independent game.
#[derive(Clone)]
pub struct Game {
    pub(crate) world: World,
    pub(crate) runtime: Runtime,
}

impl Game {
    /// A game in which no script has run yet.
    pub fn new(script: Arc<Script>, world: World, settings: &Settings) -> Self {
        let mut vm = Vm::new(settings.limits);
        if settings.coverage {
            vm.start_coverage();
        }
        if settings.profile {
            vm.start_profile(script.library_end());
        }
        let runtime = Runtime {
            script,
            vm,
            instances: Instances::new(settings.limits),
            state: Default::default(),
            local: Local::new(settings.local_player.unwrap_or_else(|| world.first_user())),
            inputs: Default::default(),
            exposed: Default::default(),
            context: Default::default(),
            log: Log::default(),
            disk: settings.disk.clone(),
            foreground: Progress::Returned(0),
            interrupt: Arc::default(),
            usage: Default::default(),
            probes: Probes::new(settings, world.now()),
        };
        Self { world, runtime }
    }

    /// Starts the map as the game does: globals, `config`, the lobby, then `main`.
    pub fn boot(&mut self, settings: &Settings) {
        self.enter(|cx| {
            cx.initialise_globals(cx.script.map_files()).ok();
            if let Some(config) = cx.script.procedure("config") {
                cx.call(Code::new(config));
            }
            cx.world.seat_players(&settings.seats);
            cx.local.player = settings.local_player.unwrap_or_else(|| cx.world.first_user());
            let data = Arc::clone(cx.world.data());
            match &data.placed_units {
                _ if cx.script.makes_units => {}
                Ok(placed) => cx.sim().place_units(placed),
                Err(cause) => cx.log.warn(format!("the editor's units are not placed: {cause}")),
            }
            // With no `main`, Blizzard.j would still need its filters, forces and rects.
            let has_main = cx.script.procedure("main").is_some();
            let names =
                if has_main { &["main"][..] } else { &["InitBlizzardGlobals", "InitMapRects"] };
            for function in names.iter().filter_map(|name| cx.script.procedure(name)) {
                cx.spawn(Code::new(function), || Sequel::Nothing);
            }
            cx.finish_instant();
        });
    }

    /// Goes on under a script that has grown from the present one, and sets its new globals. An
    /// error tells why the thread that sets them was aborted. A halted game may try again.
    pub fn extend(&mut self, script: Arc<Script>) -> Result<(), Reason> {
        self.runtime.script = script;
        self.runtime.pardon();
        self.enter(|cx| {
            let result = cx.initialise_globals(0);
            cx.finish_instant();
            result
        })
    }

    /// Starts a function as the foreground thread, which may wait, and ends the instant. An earlier
    /// one that still waits goes on in the background.
    pub fn start(&mut self, function: FunctionId) -> Progress {
        self.enter(|cx| {
            cx.abandon_foreground();
            cx.foreground = cx.spawn(Code::new(function), || Sequel::Foreground);
            cx.finish_instant();
            cx.foreground
        })
    }

    /// Starts a function in a thread that may wait and that nobody waits for, and ends the instant.
    pub fn spawn(&mut self, function: FunctionId) {
        self.enter(|cx| {
            cx.spawn(Code::new(function), || Sequel::Nothing);
            cx.finish_instant();
        });
    }

    /// Where the foreground thread waits, innermost call first.
    pub fn foreground_stack(&self) -> Vec<Place> {
        let mut stacks = self.runtime.state.agenda.iter().filter_map(|(_, task)| match task {
            Task::Wake(sleeper) if matches!(sleeper.then, Sequel::Foreground) => {
                Some(sleeper.thread.stack(self.script().program()))
            }
            _ => None,
        });
        stacks.next().unwrap_or_default()
    }

    /// The lines that have run since this was last asked, if the settings have them counted.
    pub fn take_coverage(&mut self) -> Option<Coverage> {
        self.runtime.vm.take_coverage().inspect(|_| self.runtime.vm.start_coverage())
    }

    /// How far the foreground thread has come.
    pub fn foreground(&self) -> Progress {
        self.runtime.foreground
    }

    /// Plays until `end`, or until the game is over or nothing more can happen.
    pub fn run_until(&mut self, end: Time) -> Ended {
        self.enter(|cx| cx.run_until(end, false))
    }

    /// As [`Self::run_until`], but the clock goes on to `end` though nothing more can happen.
    pub fn pass_time(&mut self, end: Time) -> Ended {
        self.enter(|cx| match cx.run_until(end, false) {
            Ended::Idle => {
                cx.sim().advance_to(end);
                cx.finish_instant();
                Ended::Time
            }
            ended => ended,
        })
    }

    /// Plays until the foreground thread has ended, even past the end of the game, but no further
    /// than `end`.
    pub fn await_foreground(&mut self, end: Time) -> Ended {
        self.enter(|cx| cx.run_until(end, true))
    }

    /// Makes running threads end, and time stop, while `flag` is set.
    pub fn set_interrupt(&mut self, flag: Arc<AtomicBool>) {
        self.runtime.interrupt = flag;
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

    /// The VM, with the script's globals and strings.
    pub fn vm(&self) -> &Vm {
        &self.runtime.vm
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
        let Runtime { script, vm, state, instances, .. } = &self.runtime;
        (&self.world, state, vm.image(script.program(), script.scope()), instances.images())
    }

    pub(crate) fn enter<T>(&mut self, body: impl FnOnce(&mut Cx<'_>) -> T) -> T {
        let held = self.runtime.usage.bytes;
        let (result, held) = memory::metered(held, || self.runtime.enter(&mut self.world, body));
        self.runtime.usage.bytes = held;
        result
    }
}

impl Cx<'_> {
    /// Sets the globals that are not yet set. The first `early` files get a game that is not ready.
    fn initialise_globals(&mut self, early: usize) -> Result<(), Reason> {
        let mut result = Ok(());
        while let Some(&initialiser) = self.script.initialisers().get(self.state.initialised) {
            let is_early = self.state.initialised < early;
            self.state.initialised += 1;
            let ran = self.with(|c| &mut c.is_too_early, is_early, |cx| cx.try_entry(initialiser));
            result = result.and(ran.map(drop));
            // The library's constants would fill the profile of a short run.
            let file = FileId(self.state.initialised as u32 - 1);
            if self.script.role(file) == Role::Library {
                self.restart_profile();
            }
        }
        result
    }
}
