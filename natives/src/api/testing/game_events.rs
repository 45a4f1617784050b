//! Natives that fire the events which come to a game from outside it: from the menu that loads a
//! save, and from Battle.net's tournaments.

use natives_macros::natives;
use sim::PlayerId;

use crate::api::game::LoadedBy;
use crate::api::input::Act;
use crate::runtime::cx::Cx;
use crate::runtime::events::{Detail, Occurrence, Subject};

const EVENT_GAME_TOURNAMENT_FINISH_SOON: i32 = 257;
const EVENT_GAME_TOURNAMENT_FINISH_NOW: i32 = 258;

#[natives]
impl Cx<'_> {
    /// As if a save of this very moment had been loaded.
    #[simulated]
    fn TestLoadGame(&mut self) {
        self.announce_load(LoadedBy::Player);
    }

    #[simulated]
    fn TestWarnOfTournamentEnd(&mut self, seconds: f32) {
        let detail = Detail::Act(Act::TournamentWarning { seconds });
        let id = EVENT_GAME_TOURNAMENT_FINISH_SOON;
        self.fire(Subject::Game, Occurrence { id, player: None, detail });
    }

    #[simulated]
    fn TestEndTournament(&mut self, player: Option<PlayerId>, rule: i32) {
        let detail = Detail::Act(Act::TournamentEnd { rule });
        self.fire(
            Subject::Game,
            Occurrence { id: EVENT_GAME_TOURNAMENT_FINISH_NOW, player, detail },
        );
    }
}
