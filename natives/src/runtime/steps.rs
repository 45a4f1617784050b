//! What a host does to a game. Each step is plain data, so that a game can be played again.

use std::ops::Range;
use std::sync::Arc;

use jass_parser::hir::FileId;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, Queue, Seat, Time};

use crate::binding::Code;
use crate::runtime::agenda::Until;
use crate::runtime::cx::Cx;
use crate::runtime::input::Input;
use crate::runtime::threads::Sequel;
use crate::{Inheritance, LoadedBy, Progress};

/// See the methods of [`Game`](crate::Game) with these names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Step {
    /// With the script's first `files` files.
    Boot {
        files: usize,
        seats: Vec<Seat>,
        local: Option<PlayerId>,
    },
    Extend {
        files: usize,
    },
    Amend,
    Inherit(Box<Inheritance>),
    Loaded(LoadedBy),
    Start(Code),
    Spawn(Code),
    Input(Time, Input),
    ClearInput,
    Pick(Vec<u32>),
    /// Up to an elapsed time.
    Play(Time),
}

impl Cx<'_> {
    /// Carries out a step, and tells how far its thread has come.
    pub(crate) fn perform(&mut self, step: Step) -> Progress {
        let mut progress = Progress::Returned(0);
        match step {
            Step::Input(time, input) => _ = self.inputs.push(time, input),
            Step::ClearInput => self.inputs = Queue::default(),
            Step::Pick(values) => self.state.each.get_or_insert_default().values = values,
            Step::Inherit(inheritance) => self.inherit(*inheritance),
            Step::Loaded(by) => self.in_an_instant(|cx| cx.wake_from_save(by)),
            Step::Play(end) => _ = self.run_until(end, Until::Time),
            Step::Boot { files, seats, local } => self.in_an_instant(|cx| {
                cx.with(|c| &mut c.is_loading, true, |cx| cx.load_map(files, &seats, local));
            }),
            Step::Extend { files } => {
                let first = self.state.initialised;
                self.in_an_instant(|cx| {
                    progress = cx.initialise_globals(files, 0);
                    cx.initialise_vjass(first..files);
                });
            }
            Step::Amend => {
                self.pardon();
                // The addition may have brought the bot with it.
                self.initialise_globals(self.script.files().saturating_sub(1), 0);
                let initialiser = self.script.initialisers().get(self.state.initialised).copied();
                self.state.initialised = self.script.files();
                progress = self.in_foreground(|cx| {
                    initialiser
                        .map_or(progress, |it| cx.run_routine(it, true, || Sequel::Foreground))
                });
            }
            Step::Start(code) => {
                progress = self.in_foreground(|cx| cx.spawn(code, || Sequel::Foreground));
            }
            Step::Spawn(code) => self.in_an_instant(|cx| _ = cx.spawn(code, || Sequel::Start)),
        }
        progress
    }

    pub(crate) fn in_an_instant(&mut self, run: impl FnOnce(&mut Self)) {
        self.bring_waits_nearer();
        run(self);
        self.finish_instant();
    }

    fn in_foreground(&mut self, start: impl FnOnce(&mut Self) -> Progress) -> Progress {
        self.in_an_instant(|cx| {
            cx.abandon_foreground();
            cx.foreground = start(cx);
        });
        self.foreground
    }

    /// What the game does behind the loading screen: globals, `config`, the lobby, then `main`.
    fn load_map(&mut self, files: usize, seats: &[Seat], local: Option<PlayerId>) {
        let script = self.script;
        self.initialise_globals(files, script.map_files());
        if let Some(config) = self.routine_named(b"config") {
            self.run_routine(config, false, || Sequel::Start);
        }
        self.world.seat_players(seats);
        self.local.player = local.unwrap_or_else(|| self.world.first_user());
        let data = Arc::clone(self.world.data());
        match &data.placed_units {
            _ if script.makes_units => {}
            Ok(placed) => self.sim().place_units(placed),
            Err(cause) => self.log.warn(format!("the editor's units are not placed: {cause}")),
        }
        // With no `main`, Blizzard.j would still need its filters, forces and rects.
        let names = match self.routine_named(b"main") {
            Some(_) => &["main"][..],
            None => &["InitBlizzardGlobals", "InitMapRects"],
        };
        self.initialise_vjass(0..script.map_files());
        for name in names {
            if let Some(start) = self.routine_named(name.as_bytes()) {
                self.run_routine(start, true, || Sequel::Start);
            }
        }
        self.initialise_vjass(script.map_files()..files);
    }

    /// Runs the initializers of those of these files that have no `main` to do so.
    fn initialise_vjass(&mut self, files: Range<usize>) {
        let script = self.script;
        for initializer in script.vjass_initializers(files) {
            self.run_routine(initializer, true, || Sequel::Start);
        }
    }

    /// Sets the globals of the first `files` files that are not yet set. The first `early` files get
    /// a game that is not ready. Returns the first abort, if there is one.
    fn initialise_globals(&mut self, files: usize, early: usize) -> Progress {
        let (script, mut progress) = (self.script, Progress::Returned(0));
        let pending = script.initialisers().iter().enumerate().take(files);
        for (file, &initialiser) in pending.skip(self.state.initialised) {
            self.state.initialised += 1;
            let run = |cx: &mut Self| cx.run_routine(initialiser, false, || Sequel::Start);
            let ran = self.with(|c| &mut c.is_too_early, file < early, run);
            if !matches!(progress, Progress::Aborted(_)) {
                progress = ran;
            }
            // The library's constants would fill the profile of a short run.
            if script.comes_first(FileId(file as u32)) {
                self.restart_profile();
            }
        }
        progress
    }
}
