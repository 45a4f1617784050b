//! Natives that act as a player would.

use jass_vm::Str;
use natives_macros::natives;
use sim::PlayerId;

use crate::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestChat(&mut self, player: PlayerId, message: Str) {
        let message = self.text(message).to_vec();
        self.chat(player, &message);
    }
}
