//! Text on the screen, which is the output of a run.

use jass_vm::Str;
use natives_macros::natives;
use sim::PlayerId;

use crate::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn GetLocalPlayer(&self) -> PlayerId {
        self.local.player
    }

    #[recorded]
    fn DisplayTextToPlayer(&mut self, to: PlayerId, _x: f32, _y: f32, message: Str) {
        if to == self.local.player {
            let text = self.localized(message).to_vec();
            self.log.texts.push(text);
        }
    }

    #[recorded]
    fn DisplayTimedTextToPlayer(&mut self, to: PlayerId, x: f32, y: f32, _for: f32, message: Str) {
        self.DisplayTextToPlayer(to, x, y, message);
    }

    /// Shows the message to everyone, with the player's name for its first `%s` (jassdoc).
    #[recorded]
    fn DisplayTimedTextFromPlayer(&mut self, from: PlayerId, _: f32, _: f32, _: f32, message: Str) {
        let mut text = self.localized(message).to_vec();
        if let Some(at) = text.windows(2).position(|pair| pair == b"%s") {
            text.splice(at..at + 2, self.world.player(from).name.iter().copied());
        }
        self.log.texts.push(text);
    }
}
