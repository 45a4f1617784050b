//! What a map's script asks of computer players. It is kept for their AI scripts, which do not run:
//! starting one is reported as a gap.

use std::collections::BTreeSet;

use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::{PlayerId, UnitId};

use crate::binding::Constant;
use crate::cx::Cx;
use crate::log::GapKind;
use crate::presentation::Text;

const AI_DIFFICULTY_NORMAL: Constant = Constant(1);
/// A map may send commands for ever to a script that takes none.
const MAX_COMMANDS: usize = 1024;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Requests {
    script: Option<AiScript>,
    /// Each command with its data, oldest first.
    commands: Vec<(i32, i32)>,
    paused: bool,
    /// Whether the units that it started with have no posts to guard.
    no_guard_posts: bool,
    /// Units that the AI must leave alone.
    released_guards: BTreeSet<UnitId>,
    /// Units whose posts the AI must fill with others.
    recycled_guards: BTreeSet<UnitId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct AiScript {
    path: Text,
    melee: bool,
}

#[natives]
impl Cx<'_> {
    #[approximate("the script does not run, and is reported")]
    fn StartMeleeAI(&mut self, player: PlayerId, path: Text) {
        self.start_ai(player, AiScript { path, melee: true });
    }

    #[approximate("the script does not run, and is reported")]
    fn StartCampaignAI(&mut self, player: PlayerId, path: Text) {
        self.start_ai(player, AiScript { path, melee: false });
    }

    #[approximate("the command is stored, but no AI script runs")]
    fn CommandAI(&mut self, player: PlayerId, command: i32, data: i32) {
        let commands = &mut self.requests(player).commands;
        commands.extend((commands.len() < MAX_COMMANDS).then_some((command, data)));
    }

    #[approximate("the request is stored, but no AI script runs")]
    fn PauseCompAI(&mut self, player: PlayerId, paused: bool) {
        self.requests(player).paused = paused;
    }

    #[approximate("the lobby has no choice of difficulty, so it is always normal")]
    fn GetAIDifficulty(&self, _: PlayerId) -> Constant {
        AI_DIFFICULTY_NORMAL
    }

    #[approximate("the request is stored, but no AI script runs")]
    fn RemoveGuardPosition(&mut self, unit: UnitId) -> Option<()> {
        self.note_guard(unit, |requests| &mut requests.released_guards)
    }

    #[approximate("the request is stored, but no AI script runs")]
    fn RecycleGuardPosition(&mut self, unit: UnitId) -> Option<()> {
        self.note_guard(unit, |requests| &mut requests.recycled_guards)
    }

    #[approximate("the request is stored, but no AI script runs")]
    fn RemoveAllGuardPositions(&mut self, player: PlayerId) {
        self.requests(player).no_guard_posts = true;
    }

    fn requests(&mut self, player: PlayerId) -> &mut Requests {
        self.state.flow.computers.entry(player).or_default()
    }

    fn start_ai(&mut self, player: PlayerId, script: AiScript) {
        self.log.reach(GapKind::AiScript, &String::from_utf8_lossy(&script.path.0));
        self.requests(player).script = Some(script);
    }

    fn note_guard(
        &mut self,
        unit: UnitId,
        list: fn(&mut Requests) -> &mut BTreeSet<UnitId>,
    ) -> Option<()> {
        let owner = self.world.unit(unit)?.owner();
        let mut units = std::mem::take(list(self.requests(owner)));
        // Waves of spawned units pass through here. Sweeping now and then keeps each call cheap.
        if units.insert(unit) && units.len().is_multiple_of(256) {
            units.retain(|&other| self.world.unit(other).is_some());
        }
        *list(self.requests(owner)) = units;
        Some(())
    }
}
