//! Text on the screen, which is the output of a run.
//!
//! Each player's latest texts are kept, for tests to read. Only the local player's machine runs, so
//! a text that is sent to `GetLocalPlayer()` is in that player's history alone.

use std::collections::VecDeque;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::PlayerId;

use super::Text;
use crate::binding::{Constant, Native};
use crate::cx::Cx;

const KEPT_TEXTS: usize = 256;

pub(super) static UNOBSERVABLE: &[Native] =
    &[Native::unobservable(&["ClearTextMessages", "EndCinematicScene", "ForceCinematicSubtitles"])];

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
impl Cx<'_> {
    #[simulated]
    fn GetLocalPlayer(&self) -> PlayerId {
        self.local.player
    }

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
        for player in self.world.slot_ids() {
            self.show(player, Text(text.clone()));
        }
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
            self.show(self.local.player, Text(line));
        }
    }

    fn show(&mut self, to: PlayerId, text: Text) {
        if to == self.local.player {
            self.log.texts.push(text.0.clone());
        }
        let history = self.local.histories.entry(to).or_default();
        if history.recent.len() >= KEPT_TEXTS {
            history.recent.pop_front();
        }
        history.recent.push_back(text);
        history.count = history.count.saturating_add(1);
    }
}
