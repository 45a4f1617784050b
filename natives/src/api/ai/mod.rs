//! Computer players: their scripts, and the natives of common.ai.
//!
//! Each runs a script of its own (`runtime::engine`), over the same world and handles as the
//! map's. The natives here are thin: the work is done by the `computer` crate.
//!
//! A computer's engine gives orders, an order fires the map's triggers, and those may speak to that
//! engine. So it is taken out of the state while it works, and news for it waits until it is back.

mod captains;
mod economy;
mod guard_posts;
mod map_commands;
mod options;
mod targets;
mod threads_and_commands;

use std::collections::BTreeMap;

use computer::{Computer, News, Pupil, THINK_PERIOD};
use serde::{Deserialize, Serialize};
use sim::{PlayerId, Sim, UnitEvent, UnitId};

use crate::binding::{Code, Table};
use crate::runtime::agenda::Task;
use crate::runtime::ai_library::Found;
use crate::runtime::cx::Cx;

pub(super) static ALL: Table = Table::Folder(&[
    captains::NATIVES,
    economy::NATIVES,
    guard_posts::NATIVES,
    map_commands::NATIVES,
    options::NATIVES,
    targets::NATIVES,
    threads_and_commands::NATIVES,
    threads_and_commands::UNOBSERVABLE,
]);

/// This module's share of the synchronised state, apart from the scripts' own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Computers(BTreeMap<PlayerId, ComputerSlot>);

/// What is kept for a player that the map has spoken to as a computer.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct ComputerSlot {
    /// `None` while it is at work.
    engine: Option<Box<Computer>>,
    #[serde(skip)]
    inbox: Vec<News>,
    /// Whether a script has started, from when on the engine thinks and hears of events.
    active: bool,
    /// Whether its guards are due to be called back, as they are until a script starts.
    is_recall_booked: bool,
    /// Each command with its data, oldest first.
    commands: Vec<(i32, i32)>,
    /// The function that says what a hero learns.
    skill_chooser: Code,
    /// The hero that it is being asked about.
    #[serde(skip)]
    pupil: Option<Pupil>,
}

impl Cx<'_> {
    fn computer_slot(&mut self, player: PlayerId) -> &mut ComputerSlot {
        let new = || ComputerSlot {
            engine: Some(Box::new(Computer::new(player))),
            ..ComputerSlot::default()
        };
        self.state.computers.0.entry(player).or_insert_with(new)
    }

    /// The player whose AI script is running; `None` in the map's script.
    fn ai_player(&self) -> Option<PlayerId> {
        self.instances.running()
    }

    /// The engine of the AI script that is running, for reading.
    fn own_computer(&self) -> Option<&Computer> {
        self.state.computers.0.get(&self.ai_player()?)?.engine.as_deref()
    }

    /// Lends out the engine of the AI script that is running.
    fn computer<T>(&mut self, work: impl FnOnce(&mut Computer, &mut Sim<'_>) -> T) -> Option<T> {
        self.computer_of(self.ai_player()?, work)
    }

    /// Lends out a player's engine, unless it has none or that is at work already.
    fn computer_of<T>(
        &mut self,
        player: PlayerId,
        work: impl FnOnce(&mut Computer, &mut Sim<'_>) -> T,
    ) -> Option<T> {
        let mut engine = self.state.computers.0.get_mut(&player)?.engine.take()?;
        let result = work(&mut engine, &mut self.sim());
        for news in std::mem::take(&mut self.computer_slot(player).inbox) {
            engine.hear(self.world, news);
        }
        self.computer_slot(player).engine = Some(engine);
        Some(result)
    }

    fn tell(&mut self, player: PlayerId, news: News) {
        match self.computer_slot(player).engine.take() {
            Some(mut engine) => {
                engine.hear(self.world, news);
                self.computer_slot(player).engine = Some(engine);
            }
            None => self.computer_slot(player).inbox.push(news),
        }
    }

    /// Passes a unit's event on to the computer players that it concerns.
    pub(crate) fn tell_computers(&mut self, unit: UnitId, event: UnitEvent) -> Option<()> {
        if self.state.computers.0.is_empty() || !News::is_told_of(event) {
            return None;
        }
        let owner = self.world.unit(unit)?.owner();
        let concerns = |player| match event {
            _ if player == owner => true,
            UnitEvent::Attacked { .. } => self.world.is_ally(player, owner),
            UnitEvent::OwnerChanged { previous } => player == previous,
            _ => false,
        };
        let active =
            self.state.computers.0.iter().filter(|(_, computer_slot)| computer_slot.active);
        let told: sim::PlayerSet = active.map(|(&id, _)| id).filter(|&id| concerns(id)).collect();
        told.iter().for_each(|player| self.tell(player, News::Unit(unit, event)));
        Some(())
    }

    /// Starts a player's script, in the place of any that it had.
    pub(crate) fn start_ai(&mut self, player: PlayerId, path: String, melee: bool) {
        let Found::Ready(compiled) = self.find_ai(&path, melee) else { return };
        self.end_threads_of(player);
        self.install_ai(player, path, compiled);
        self.computer_slot(player).skill_chooser = Code::default();
        if !std::mem::replace(&mut self.computer_slot(player).active, true) {
            let now = self.world.now();
            self.state.agenda.push(now, Task::Think(player));
        }
        self.computer_of(player, |computer, sim| {
            computer.options.melee = melee;
            computer.start(sim);
        });
        self.run_ai_script(player);
    }

    pub(crate) fn think(&mut self, player: PlayerId) {
        let next = self.world.now() + THINK_PERIOD;
        self.state.agenda.push(next, Task::Think(player));
        self.computer_of(player, Computer::think);
        self.teach_heroes(player);
    }
}
