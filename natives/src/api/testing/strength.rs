//! The help in fights that a test may give to a player.

use natives_macros::natives;
use sim::{PlayerId, Strength};

use crate::runtime::cx::Cx;
use crate::runtime::engine::Reason;

const NO_HELP: Strength = Strength { dealt: 1.0, taken: 1.0, taken_by_heroes: 1.0 };

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestSetStrength(
        &mut self,
        who: Option<PlayerId>,
        dealt: f32,
        taken: f32,
        taken_by_heroes: f32,
    ) -> Result<(), Reason> {
        let player = self.actor(who)?;
        if ![dealt, taken, taken_by_heroes].iter().all(|it| (0.0..=1e6).contains(it)) {
            return self.refuse("a factor of strength must be from 0 to 1000000".into());
        }
        let strength = Strength { dealt, taken, taken_by_heroes };
        self.world.player_mut(player).strength = (strength != NO_HELP).then_some(strength);
        Ok(())
    }
}
