//! The natives of guard posts.

use computer::army::RECALL_PERIOD;
use computer::{Computer, News};
use formats::Rawcode;
use natives_macros::natives;
use sim::{Controller, PlayerId, UnitId};

use crate::runtime::agenda::Task;
use crate::runtime::cx::Cx;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn AddGuardPost(&mut self, kind: Rawcode, x: f32, y: f32) {
        self.army_at(x, y, |army, place| army.add_post(kind, place));
    }

    #[simulated]
    fn FillGuardPosts(&mut self) {
        self.computer(Computer::fill_posts);
    }

    #[simulated]
    fn ReturnGuardPosts(&mut self) {
        self.army(|army, _, _| army.return_guards());
    }

    /// Gives a unit that the map has just made a post, if its owner is a computer or runs an AI script.
    pub(crate) fn post_guard(&mut self, unit: UnitId) -> UnitId {
        let Some(owner) = self.world.unit(unit).map(sim::Unit::owner) else { return unit };
        if self.state.computers.0.get(&owner).is_some_and(|it| it.active) {
            self.tell(owner, News::Placed(unit));
        } else if self.world.player(owner).controller == Controller::Computer
            && !self.world.is_neutral(owner)
        {
            self.tell(owner, News::Placed(unit));
            self.book_recall(owner);
        }
        unit
    }

    fn book_recall(&mut self, player: PlayerId) {
        if !std::mem::replace(&mut self.computer_slot(player).is_recall_booked, true) {
            let next = self.world.now() + RECALL_PERIOD;
            self.state.agenda.push(next, Task::RecallGuards(player));
        }
    }

    /// Keeps the posts of a computer until it has a script to do that.
    pub(crate) fn recall_guards(&mut self, player: PlayerId) {
        let is_computer = self.world.player(player).controller == Controller::Computer;
        let slot = self.computer_slot(player);
        slot.is_recall_booked = false;
        if is_computer
            && !slot.active
            && self.computer_of(player, Computer::recall_guards) == Some(true)
        {
            self.book_recall(player);
        }
    }
}
