//! Players: who they are, their states, handicaps and counts of units.

mod alliances;
mod forces;
mod scores;
mod tech;

use formats::Rawcode;
use natives_macros::natives;
use sim::{Neutral, Outcome, PlayerId, PlayerState, Product};

pub(crate) use self::forces::Force;
use crate::binding::{Constant, Table};
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

pub(super) static ALL: Table =
    Table::Folder(&[NATIVES, alliances::NATIVES, forces::NATIVES, scores::NATIVES, tech::NATIVES]);

#[natives]
impl Cx<'_> {
    #[simulated]
    #[desync(Quiet)]
    fn Player(&self, index: i32) -> Option<PlayerId> {
        self.world.player_id(index)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerId(&self, player: PlayerId) -> i32 {
        player.index() as i32
    }

    #[simulated]
    #[also(GetPlayerNeutralAggressive)]
    #[desync(Quiet)]
    fn GetBJMaxPlayers(&self) -> i32 {
        self.GetPlayerId(self.world.neutral(Neutral::Hostile))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetBJPlayerNeutralVictim(&self) -> i32 {
        self.GetPlayerId(self.world.neutral(Neutral::Victim))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetBJPlayerNeutralExtra(&self) -> i32 {
        self.GetPlayerId(self.world.neutral(Neutral::Extra))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerNeutralPassive(&self) -> i32 {
        self.GetPlayerId(self.world.neutral(Neutral::Passive))
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetBJMaxPlayerSlots(&self) -> i32 {
        self.GetPlayerNeutralPassive() + 1
    }

    #[simulated]
    #[desync(Quiet)]
    fn SetPlayerName(&mut self, player: PlayerId, name: Str) {
        self.world.player_mut(player).name = self.localized(name).to_vec();
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerName(&self, player: PlayerId) -> Vec<u8> {
        self.world.player(player).name.clone()
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerRace(&self, player: PlayerId) -> Constant {
        Constant(self.world.player(player).race as i32)
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerSlotState(&self, player: PlayerId) -> Constant {
        Constant(self.world.player(player).slot as i32)
    }

    #[simulated]
    #[desync(Quiet)]
    fn IsPlayerObserver(&self, player: PlayerId) -> bool {
        self.world.player(player).state(PlayerState::Observer) != 0
    }

    /// It does nothing: a published decompilation of the classic game shows an empty body.
    #[simulated]
    fn SetPlayerUnitsOwner(&self, _: PlayerId, _new_owner: i32) {}

    #[simulated]
    fn RemovePlayer(&mut self, player: PlayerId, outcome: Outcome) {
        self.sim().remove_player(player, outcome);
    }

    #[simulated]
    fn SetPlayerState(&mut self, player: PlayerId, state: PlayerState, value: i32) {
        self.sim().set_player_state(player, state, value);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerState(&self, player: PlayerId, state: PlayerState) -> i32 {
        self.world.player(player).state(state)
    }

    #[simulated]
    fn SetPlayerTaxRate(
        &mut self,
        player: PlayerId,
        other: PlayerId,
        resource: PlayerState,
        rate: i32,
    ) {
        self.world.player_mut(player).taxes.insert((other, resource), rate);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerTaxRate(
        &self,
        player: PlayerId,
        other: PlayerId,
        resource: PlayerState,
    ) -> Option<i32> {
        self.world.player(player).taxes.get(&(other, resource)).copied()
    }

    #[simulated]
    fn SetPlayerHandicap(&mut self, player: PlayerId, factor: f32) {
        self.sim().set_life_handicap(player, factor);
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerHandicap(&self, player: PlayerId) -> f32 {
        self.world.player(player).handicap.life
    }

    #[simulated]
    fn SetPlayerHandicapXP(&mut self, player: PlayerId, factor: f32) {
        self.world.player_mut(player).handicap.experience = factor;
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerHandicapXP(&self, player: PlayerId) -> f32 {
        self.world.player(player).handicap.experience
    }

    #[simulated]
    fn SetPlayerHandicapReviveTime(&mut self, player: PlayerId, factor: f32) {
        self.world.player_mut(player).handicap.revive_time = factor;
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerHandicapReviveTime(&self, player: PlayerId) -> f32 {
        self.world.player(player).handicap.revive_time
    }

    #[simulated]
    fn SetPlayerHandicapDamage(&mut self, player: PlayerId, factor: f32) {
        self.world.player_mut(player).handicap.damage = factor;
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerHandicapDamage(&self, player: PlayerId) -> f32 {
        self.world.player(player).handicap.damage
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerUnitCount(&self, player: PlayerId, unfinished: bool) -> i32 {
        let queues = self.world.units_at_work(player).flat_map(sim::Unit::queued);
        let in_training = queues.filter(|it| unfinished && matches!(it, Product::Unit(_))).count();
        self.world.count_units(player, unfinished, |units| !units.is_building) + in_training as i32
    }

    /// An uprooted Ancient counts, or walking one's last would lose a melee game.
    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerStructureCount(&self, player: PlayerId, unfinished: bool) -> i32 {
        self.world.count_units(player, unfinished, |units| units.is_building)
    }

    /// A hall counts once for each tier that it has reached (jassdoc).
    #[simulated]
    #[desync(Quiet)]
    fn BlzGetPlayerTownHallCount(&self, player: PlayerId) -> i32 {
        let tiers = (b'1'..=b'9').map(|tier| Rawcode::new(&[b'T', b'W', b'N', tier]));
        tiers.map(|tier| self.world.count_of_type(player, tier, false, true)).sum()
    }

    #[simulated]
    #[desync(Quiet)]
    fn GetPlayerTypedUnitCount(
        &self,
        player: PlayerId,
        name: Str,
        unfinished: bool,
        upgrades: bool,
    ) -> Option<i32> {
        Some(self.world.count_of_type(player, self.UnitId(name)?, unfinished, upgrades))
    }

    #[simulated]
    #[desync(Local(Natural))]
    fn GetLocalPlayer(&mut self) -> PlayerId {
        self.local.is_told_apart = true;
        self.local.player
    }
}
