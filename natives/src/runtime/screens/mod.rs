//! The screens of the other players.
//!
//! A game is one player's machine. Scripts show things inside `if GetLocalPlayer() == ...`, as every
//! GUI action for a player group does, so what another player sees is known only on that player's
//! machine. When a test asks, the game is played again as that machine (`replay`), from a record of
//! all that came into it from outside (`journal`), up to the very call that asks. Each answer goes
//! into the journal too, so that the test takes the same course on every machine.
//!
//! A game in which nobody asks pays only for the journal.

mod journal;
mod local_flow;
#[cfg(test)]
mod local_flow_tests;
mod replay;

use std::collections::BTreeMap;
use std::sync::Arc;

use jass_parser::hir::Type;
use serde::{Deserialize, Serialize};
use sim::{Controller, PlayerId, SlotState, Time};

pub(crate) use self::journal::Journal;
pub(crate) use self::local_flow::LocalFlow;
use self::replay::{Machines, Replay};
use crate::api::ui::Text;
use crate::binding::{Argument, NativeFn, Return};
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Str};
use crate::{Game, GapKind, Lobby, Script};

/// One call that reads a screen, told in a way that all machines agree on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Question {
    elapsed: Time,
    file: u32,
    line: u32,
    /// How many came before it from that line at that time.
    nth: u32,
}

/// What is on a screen. Strings have other ids on other machines, so a text is its bytes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Cell(u32),
    Text(Option<Text>),
    /// It cannot be done or told, for this reason.
    Refusal(String),
}

/// A game's part in reading screens.
#[derive(Clone)]
pub(crate) struct Screens {
    /// `None` if the game's past is not known, or was too long to keep.
    journal: Option<Arc<Journal>>,
    part: Part,
    /// Whether the local screen stands for everyone's.
    pub(crate) are_alike: bool,
}

#[derive(Clone)]
enum Part {
    /// It is the host's game.
    Local(Machines),
    /// It is another player's machine.
    Replay(Replay),
}

impl Screens {
    pub(crate) fn new(lobby: Lobby, script: &Arc<Script>) -> Self {
        Self::resume(Some(Arc::new(Journal::new(lobby))), script)
    }

    pub(crate) fn resume(journal: Option<Arc<Journal>>, script: &Arc<Script>) -> Self {
        Self { journal, part: Part::Local(Machines::new(script)), are_alike: false }
    }

    pub(crate) fn journal(&self) -> Option<Arc<Journal>> {
        self.journal.clone()
    }

    /// Whether this game is played only to read another player's screen.
    pub(crate) fn is_replay(&self) -> bool {
        matches!(self.part, Part::Replay(_))
    }
}

impl Game {
    /// Takes the local screen for every player's from now on. That spares the replays, but misses
    /// what a script shows or hides for one player alone.
    pub fn take_screens_as_alike(&mut self) {
        (self.runtime.screens.are_alike, self.runtime.screens.journal) = (true, None);
    }
}

impl Answer {
    pub(crate) fn cell(&self) -> u32 {
        if let Self::Cell(cell) = *self { cell } else { 0 }
    }
}

impl Cx<'_> {
    /// What `read` finds on the machine of `whose`, or with `None` on the host's own.
    pub(crate) fn ask(
        &mut self,
        whose: Option<PlayerId>,
        read: impl FnOnce(&mut Self) -> Answer,
    ) -> Answer {
        // Until a script has asked who the local player is, all machines are alike.
        if self.screens.are_alike || self.screens.journal.is_some() && !self.local.is_told_apart {
            return read(self);
        }
        let (file, line) = self.callers().next().map_or((0, 0), |at| (at.file.0, at.line));
        let first = Question { elapsed: self.elapsed(), file, line, nth: 0 };
        if self.screens.is_replay() {
            return self.answer_in_replay(first, whose, read);
        }
        let question = self.screens.journal.as_ref().map_or(first, |it| it.next_question(first));
        let answer = match whose.filter(|&player| player != self.local.player) {
            None => read(self),
            Some(player) => self.ask_machine(player, question).unwrap_or_else(|why| {
                let (native, player) = (self.native_name(), player.index());
                self.warn_at_call(&format!("the screen of Player({player}) is not known: {why}"));
                self.log.reach(GapKind::Native, native);
                read(self)
            }),
        };
        self.screens.note_answer(question, answer.clone());
        answer
    }

    /// As [`Self::ask`], for whether a player can act. A computer has no screen to be in its way.
    pub(crate) fn ask_actor(
        &mut self,
        player: PlayerId,
        read: impl FnOnce(&mut Self) -> Answer,
    ) -> Answer {
        let seat = self.world.player(player);
        let is_computer =
            seat.controller == Controller::Computer && seat.slot == SlotState::Playing;
        self.ask(Some(player).filter(|_| !is_computer), read)
    }

    /// Whether every machine has the same dialogs. A dialog is shown to a player by name, and
    /// Blizzard.j touches none under `GetLocalPlayer`, so only the map's own code can part them.
    fn are_dialogs_shared(&self) -> bool {
        !self.map_script().local_flow.reaches_dialogs()
    }

    /// As [`Self::ask_actor`], for what depends on the player's dialogs alone.
    pub(crate) fn ask_of_dialogs(
        &mut self,
        player: PlayerId,
        read: impl FnOnce(&mut Self) -> Answer,
    ) -> Answer {
        if self.are_dialogs_shared() { read(self) } else { self.ask_actor(player, read) }
    }

    /// Calls a `#[dialogs]` native, on another machine only if that could answer otherwise.
    pub(crate) fn read_dialogs(&mut self, call: NativeFn) -> Result<u32, Interrupt> {
        if self.are_dialogs_shared() { call(self) } else { self.read_screen(call) }
    }

    /// Calls a `#[screen]` native on the machine whose screen it reads.
    pub(crate) fn read_screen(&mut self, call: NativeFn) -> Result<u32, Interrupt> {
        let scope = self.script.scope();
        let declared = self.declaration();
        let names_player =
            declared.params.first().is_some_and(|it| scope.type_name(it.ty) == "player");
        let whose = names_player.then(|| PlayerId::read(self, self.engine.argument(0))).flatten();
        let answer = self.ask(whose, |cx| match (call(cx).unwrap_or(0), declared.returns) {
            (cell, Type::String) => Answer::Text(cx.engine.string(Str(cell)).map(Text::from)),
            (cell, _) => Answer::Cell(cell),
        });
        match answer {
            Answer::Text(text) => text.write(self),
            other => Ok(other.cell()),
        }
    }
}

/// The answers that a machine has found, with the state of its random generator at each. That
/// differs from the local one once a game has desynced.
type Findings = BTreeMap<Question, (Answer, sim::Generators)>;
