//! The natives of the two captains. Where the game would crash for want of `CreateCaptains`, these
//! work all the same.

use computer::army::{Mission, Quarry, transports_on_sale};
use computer::{Army, Home};
use formats::Rawcode;
use natives_macros::natives;
use sim::geometry::Point;
use sim::{PlayerId, UnitId, Vital, World};

use crate::runtime::cx::Cx;

/// The bits of `SetCaptainHome`'s first argument.
const ATTACK_CAPTAIN: i32 = 1;
const DEFENSE_CAPTAIN: i32 = 2;

#[natives]
impl Cx<'_> {
    #[simulated]
    fn CreateCaptains(&mut self) {
        self.army(|army, world, home| army.create_captains(world, home));
    }

    #[simulated]
    fn SetCaptainHome(&mut self, which: i32, x: f32, y: f32) {
        for captain in [ATTACK_CAPTAIN, DEFENSE_CAPTAIN].into_iter().filter(|it| which & it != 0) {
            self.army_at(x, y, |army, place| army.set_home(captain == ATTACK_CAPTAIN, place));
        }
    }

    #[simulated]
    fn ResetCaptainLocs(&mut self) {
        self.army(|army, world, home| army.reset_homes(world, home));
    }

    #[approximate("a captain plans its way from where its group is, wherever it has been put")]
    fn TeleportCaptain(&mut self, x: f32, y: f32) {
        self.army_at(x, y, Army::teleport_captain);
    }

    #[approximate("it is our guess that attacks go by the point, and that transports land there")]
    fn SetStagePoint(&mut self, x: f32, y: f32) {
        self.army_at(x, y, Army::set_stage);
    }

    #[simulated]
    fn InitAssault(&mut self) {
        self.army(|army, _, _| army.begin_assault());
    }

    #[simulated]
    fn AddAssault(&mut self, count: i32, kind: Rawcode) -> Option<bool> {
        self.army(|army, world, home| army.add_assault(world, home, count, kind))
    }

    #[simulated]
    fn AddDefenders(&mut self, count: i32, kind: Rawcode) -> Option<bool> {
        self.army(|army, world, home| army.add_defenders(world, home.player, count, kind))
    }

    #[simulated]
    fn IgnoredUnits(&mut self, kind: Rawcode) -> Option<i32> {
        self.army(|army, world, home| army.ignored(world, home.player, kind) as i32)
    }

    #[simulated]
    fn RemoveInjuries(&mut self) {
        self.army(|army, world, _| army.remove_injured(world));
    }

    #[simulated]
    fn RemoveSiege(&mut self) {
        self.army(|army, world, _| army.remove_siege(world));
    }

    #[simulated]
    fn AttackMoveKill(&mut self, target: UnitId) {
        if self.world.living(target).is_some() {
            self.assign(Mission::Kill(target));
        }
    }

    #[simulated]
    fn AttackMoveXY(&mut self, x: i32, y: i32) {
        self.CaptainAttack(x as f32, y as f32);
    }

    #[simulated]
    fn CaptainAttack(&mut self, x: f32, y: f32) {
        self.army_at(x, y, |army, place| army.assign(Mission::Reach(place)));
    }

    #[simulated]
    fn CaptainVsPlayer(&mut self, player: PlayerId) {
        self.assign(Mission::Hunt(Quarry { player: Some(player), buildings: true }));
    }

    #[simulated]
    fn CaptainVsUnits(&mut self, player: PlayerId) {
        self.assign(Mission::Hunt(Quarry { player: Some(player), buildings: false }));
    }

    #[simulated]
    fn CaptainGoHome(&mut self) {
        self.assign(Mission::Home);
    }

    #[simulated]
    fn ClearCaptainTargets(&mut self) {
        self.assign(Mission::Home);
    }

    #[simulated]
    fn SuicidePlayer(&mut self, player: PlayerId, check_full: bool) -> Option<bool> {
        let quarry = Quarry { player: Some(player), buildings: true };
        self.army(|army, world, home| army.launch_wave(world, home, quarry, check_full))
    }

    #[simulated]
    fn SuicidePlayerUnits(&mut self, player: PlayerId, check_full: bool) -> Option<bool> {
        let quarry = Quarry { player: Some(player), buildings: false };
        self.army(|army, world, home| army.launch_wave(world, home, quarry, check_full))
    }

    #[simulated]
    fn SuicideUnit(&mut self, count: i32, kind: Rawcode) {
        self.send_raiders(count, kind, None);
    }

    #[simulated]
    fn SuicideUnitEx(&mut self, count: i32, kind: Rawcode, player: i32) -> Option<()> {
        self.send_raiders(count, kind, Some(self.world.player_id(player)?))
    }

    #[approximate("it is our guess that the next attack goes by transport and lands at the point")]
    fn LoadZepWave(&mut self, x: i32, y: i32) {
        self.army_at(x as f32, y as f32, Army::plan_airlift);
    }

    /// It needs a unit at the shop already (jassdoc).
    #[simulated]
    fn PurchaseZeppelin(&mut self) -> Option<()> {
        let (player, offers) = (self.ai_player()?, transports_on_sale(self.world));
        offers.into_iter().find_map(|(shop, kind)| self.sim().buy(player, shop, kind).ok())
    }

    #[simulated]
    fn CaptainInCombat(&mut self, attack: bool) -> Option<bool> {
        self.army(|army, world, _| army.is_in_combat(world, attack))
    }

    #[simulated]
    fn CaptainIsHome(&mut self) -> Option<bool> {
        self.army(|army, world, _| army.is_home(world))
    }

    #[simulated]
    fn CaptainAtGoal(&mut self) -> Option<bool> {
        self.army(|army, world, _| army.is_at_goal(world))
    }

    #[simulated]
    fn CaptainRetreating(&mut self) -> Option<bool> {
        self.army(|army, _, _| army.is_retreating())
    }

    #[simulated]
    fn CaptainIsFull(&mut self) -> Option<bool> {
        self.army(|army, _, _| army.is_full())
    }

    #[simulated]
    fn CaptainIsEmpty(&mut self) -> Option<bool> {
        Some(self.CaptainGroupSize()? == 0)
    }

    #[simulated]
    fn CaptainGroupSize(&mut self) -> Option<i32> {
        self.army(|army, world, _| army.group_size(world) as i32)
    }

    #[approximate("it weighs life alone, though the game seems to look at mana too")]
    fn CaptainReadiness(&mut self) -> Option<i32> {
        self.CaptainReadinessHP()
    }

    #[simulated]
    fn CaptainReadinessHP(&mut self) -> Option<i32> {
        self.army(|army, world, _| army.readiness(world, Vital::Life))
    }

    #[simulated]
    fn CaptainReadinessMa(&mut self) -> Option<i32> {
        self.army(|army, world, _| army.readiness(world, Vital::Mana))
    }

    #[simulated]
    fn TownThreatened(&mut self) -> Option<bool> {
        self.army(|army, world, _| army.is_threatened(world))
    }

    fn assign(&mut self, mission: Mission) {
        self.army(|army, _, _| army.assign(mission));
    }

    fn send_raiders(&mut self, count: i32, kind: Rawcode, player: Option<PlayerId>) -> Option<()> {
        let quarry = Quarry { player, buildings: true };
        self.army(|army, world, home| army.send_raiders(world, home.player, (count, kind), quarry))
    }

    /// Lends out the army of the AI script that is running.
    pub(super) fn army<T>(
        &mut self,
        work: impl FnOnce(&mut Army, &World, Home<'_>) -> T,
    ) -> Option<T> {
        self.computer(|computer, sim| {
            let (army, home) = computer.army();
            work(army, sim, home)
        })
    }

    /// The same with a place, which is brought onto the map. One that is no number does nothing.
    pub(super) fn army_at(&mut self, x: f32, y: f32, work: impl FnOnce(&mut Army, Point)) {
        if !x.is_nan() && !y.is_nan() {
            self.army(|army, world, _| work(army, world.grid.clamp(Point::new(x, y))));
        }
    }
}
