//! Text on the screen, which is the output of a run.
//!
//! Each player's texts are kept, for tests to read. Once a script has told the machines apart, only
//! the local player's are whole here, and `screens` finds the others'.

use std::collections::VecDeque;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::Text;
use crate::binding::{Constant, Native, Table};
use crate::runtime::cx::Cx;

/// How many of a player's texts are kept in their order.
const KEPT_TEXTS: usize = 256;

pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "ClearTextMessages",
    "EndCinematicScene",
    "ForceCinematicSubtitles",
])]);

/// The texts that one player was shown.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct History {
    /// How many in all.
    pub(crate) count: i32,
    /// The last of them, oldest first.
    pub(crate) recent: VecDeque<Text>,
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    fn DisplayTextToPlayer(&mut self, to: PlayerId, _x: f32, _y: f32, message: Text) {
        self.show(to, message);
    }

    #[recorded]
    fn DisplayTimedTextToPlayer(&mut self, to: PlayerId, _: f32, _: f32, _: f32, message: Text) {
        self.show(to, message);
    }

    /// Shows the message to everyone, with the player's name for its first `%s` (jassdoc).
    #[recorded]
    fn DisplayTimedTextFromPlayer(&mut self, from: PlayerId, _: f32, _: f32, _: f32, text: Text) {
        let Text(mut text) = text;
        if let Some(at) = text.windows(2).position(|pair| pair == b"%s") {
            text.splice(at..at + 2, self.world.player(from).name.iter().copied());
        }
        self.show_to_all(&Text(text));
    }

    /// It only looks like chat: no chat event fires (jassdoc).
    #[recorded]
    fn BlzDisplayChatMessage(&mut self, from: PlayerId, _channel: i32, message: Text) {
        let speaker = Text(self.world.player(from).name.clone());
        self.show_speech(speaker, message);
    }

    #[recorded]
    fn SetCinematicScene(
        &mut self,
        _: i32,
        _: Constant,
        speaker: Text,
        text: Text,
        _: f32,
        _: f32,
    ) {
        self.show_speech(speaker, text);
    }

    fn show_speech(&mut self, Text(speaker): Text, Text(words): Text) {
        if !words.is_empty() {
            let line = if speaker.is_empty() { words } else { [speaker, words].join(&b": "[..]) };
            self.show_to_all(&Text(line));
        }
    }

    fn show_to_all(&mut self, text: &Text) {
        self.world.slot_ids().for_each(|player| self.show(player, text.clone()));
    }

    fn show(&mut self, to: PlayerId, text: Text) {
        if to == self.local.player {
            self.chronicle_text(&text.0);
            self.log.texts.push(text.0.clone());
        }
        let history = self.local.histories.entry(to).or_default();
        history.recent.push_back(text);
        history.count = history.count.saturating_add(1);
        if history.recent.len() > KEPT_TEXTS
            && let Some(oldest) = history.recent.pop_front()
        {
            self.local.earlier_texts.entry(oldest).or_default().set(to, true);
        }
    }
}
