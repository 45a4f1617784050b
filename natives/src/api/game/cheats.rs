//! Cheats, which work only when one user plays alone (jassdoc).

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{Outcome, PlayerState};

use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;
use crate::runtime::log::GapKind;

/// What a cheat for resources gives when it names no amount.
const DEFAULT_AMOUNT: i32 = 500;

/// The game's other cheats. It ignores any word that is none of its own.
#[rustfmt::skip]
const UNIMPLEMENTED: &[&str] = &[
    "daylightsavings", "iocainepowder", "lightsout", "motherland", "pointbreak", "riseandshine",
    "sharpandshiny", "synergy", "thereisnospoon", "warpten", "whoisjohngalt", "whosyourdaddy",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Cheats {
    no_victory: bool,
    no_defeat: bool,
}

#[natives]
impl Cx<'_> {
    #[approximate("has the cheats for resources, fog, victory and defeat; any other is reported")]
    fn Cheat(&mut self, text: Str) -> Option<()> {
        let [user] = self.world.users().collect::<Vec<_>>()[..] else { return None };
        let text = String::from_utf8_lossy(self.text(text)).to_ascii_lowercase();
        let mut words = text.split_ascii_whitespace();
        let name = words.next()?;
        let amount = words.next().and_then(|word| word.parse().ok()).unwrap_or(DEFAULT_AMOUNT);
        match name {
            "itvexesme" => self.state.flow.cheats.no_victory ^= true,
            "strengthandhonor" => self.state.flow.cheats.no_defeat ^= true,
            "allyourbasearebelongtous" => self.sim().remove_player(user, Outcome::Victory),
            "somebodysetupusthebomb" => self.sim().remove_player(user, Outcome::Defeat),
            // A guess: it flips the switches of `FogEnable` and `FogMaskEnable`.
            "iseedeadpeople" => {
                let is_revealed = !self.world.is_fog_enabled() && !self.world.is_mask_enabled();
                self.world.enable_fog(is_revealed);
                self.world.enable_mask(is_revealed);
            }
            "keysersoze" => self.sim().add_player_state(user, PlayerState::Gold, amount),
            "leafittome" => self.sim().add_player_state(user, PlayerState::Lumber, amount),
            "greedisgood" => {
                self.sim().add_player_state(user, PlayerState::Gold, amount);
                self.sim().add_player_state(user, PlayerState::Lumber, amount);
            }
            _ if UNIMPLEMENTED.contains(&name) => {
                self.log.reach(GapKind::Native, &format!("Cheat({name})"));
            }
            _ => {}
        }
        Some(())
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsNoVictoryCheat(&self) -> bool {
        self.state.flow.cheats.no_victory
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsNoDefeatCheat(&self) -> bool {
        self.state.flow.cheats.no_defeat
    }
}
