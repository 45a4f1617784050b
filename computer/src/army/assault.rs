//! The attack captain's missions: where it goes, when it gives up, and when it comes home.

use serde::{Deserialize, Serialize};
use sim::geometry::{Angle, Point};
use sim::{OrderId, PlayerId, Target, Time, Unit, UnitId, Vital, World};

use super::captain::{NEAR_ENOUGH, arrives};
use super::strength::balance;
use super::tactics::LAST_STAND;
use super::turn::{Gait, Turn};
use super::{Army, Captain, targets};
use crate::Home;

const UNROOT: OrderId = OrderId::named("unroot");
/// How near to its home, and to its goal, the captain counts as there (projectx).
const HOME_RANGE: f32 = 710.0;
const GOAL_RANGE: f32 = 290.0;
/// How long the captain stays where it has finished, for the script to give it more to do.
const LINGER: Time = Time::from_millis(12_000);
/// How long it stands idle by a target before it takes that for out of reach, and how long it then
/// leaves it alone.
const PATIENCE: Time = Time::from_millis(20_000);
const SHUN: Time = Time::from_millis(180_000);
/// A retreat lasts long enough for a script that polls to see it, and ends even if home is cut off.
const RETREAT: (Time, Time) = (Time::from_millis(5000), Time::from_millis(90_000));
/// A group flees from enemies within this range that are this many times as strong.
const ODDS: (f32, f32) = (1200.0, 1.6);
/// It first tries its luck, until this share of the most life that it had is left.
const RESOLVE: f32 = 0.7;
/// How far a goal may move before the way is planned again.
const DRIFT: f32 = 400.0;

/// What the attack captain is to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Mission {
    /// Go home and stay there.
    #[default]
    Home,
    /// Fight its way to a place.
    Reach(Point),
    /// Fight its way to a unit and kill it.
    Kill(UnitId),
    /// Destroy all that a player has.
    Hunt(Quarry),
}

/// What a hunt is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quarry {
    /// Whose units; those of any enemy if absent.
    pub player: Option<PlayerId>,
    /// Whether buildings come first, or else other units do.
    pub buildings: bool,
}

/// How the mission stands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Progress {
    pub(super) mission: Mission,
    /// Whether the hunt is a wave's, which never comes back.
    pub(super) is_wave: bool,
    /// The unit that a hunt is after now.
    prey: Option<UnitId>,
    /// Since when the captain has had nothing to do where it stands.
    idle_since: Option<Time>,
    /// When the retreat began.
    retreat: Option<Time>,
    /// The most life that its soldiers have had in this mission.
    peak: f32,
    /// Whether the first way of the mission has been planned.
    begun: bool,
}

impl Army {
    /// Gives the attack captain a mission. One that it has already goes on undisturbed.
    pub fn assign(&mut self, mission: Mission) {
        // A script repeats its target until it notices the retreat.
        let is_stale = self.is_retreating() && matches!(mission, Mission::Kill(_));
        if mission != self.progress.mission && !is_stale {
            self.progress = Progress { mission, ..Progress::default() };
            self.attack.bound = None;
        }
    }

    /// Sends the attack group against a player for good, unless it must be full and is not, or that
    /// player has nothing. Returns whether it went.
    pub fn launch_wave(
        &mut self,
        world: &World,
        home: Home<'_>,
        quarry: Quarry,
        must_be_full: bool,
    ) -> bool {
        let has_prey = |player| world.units_of(player).any(|(_, unit)| targets::is_prey(unit));
        let goes = (self.is_full() || !must_be_full) && quarry.player.is_some_and(has_prey);
        if goes && !self.is_full() {
            self.draft_guards(world, home);
        }
        if goes && self.group_size(world) > 0 {
            self.assign(Mission::Hunt(quarry));
            self.progress.is_wave = true;
        }
        goes
    }

    /// Whether the attack group has broken off and is running home.
    pub fn is_retreating(&self) -> bool {
        self.progress.retreat.is_some()
    }

    /// Whether the attack group is at its home, and not about to leave.
    pub fn is_home(&self, world: &World) -> bool {
        (self.progress.mission == Mission::Home || self.is_at_goal(world))
            && self.is_near_home(world)
    }

    pub(super) fn is_near_home(&self, world: &World) -> bool {
        self.attack.middle(world).is_within(HOME_RANGE, self.attack_home())
    }

    /// Whether the attack group has got to where its mission leads.
    pub fn is_at_goal(&self, world: &World) -> bool {
        let goal = self.goal(world).unwrap_or(self.attack_home());
        let is_there = |(_, unit): (_, &Unit)| {
            unit.position().is_within(GOAL_RANGE, goal)
                || self.attack.at.is_within(NEAR_ENOUGH, goal) && self.progress.idle_since.is_some()
        };
        self.attack.units(world).any(is_there)
    }

    /// The attack group's life or mana as a percentage; 0 if it is empty.
    pub fn readiness(&self, world: &World, vital: Vital) -> i32 {
        self.attack.readiness(world, vital)
    }

    fn target(&self) -> Option<UnitId> {
        match self.progress.mission {
            Mission::Kill(target) => Some(target),
            _ => self.progress.prey,
        }
    }

    /// Where the mission leads now, if it has not been carried out.
    fn goal(&self, world: &World) -> Option<Point> {
        match self.progress.mission {
            Mission::Home => Some(self.attack_home()),
            Mission::Reach(place) => Some(place),
            _ => world.living(self.target()?).map(|unit| world.whereabouts(unit)),
        }
    }

    pub(super) fn lead_assault(&mut self, turn: &mut Turn<'_>) {
        let world = turn.world;
        let had_soldiers = !self.attack.soldiers.is_empty();
        self.attack.muster(turn);
        if self.await_portal(turn) {
            return;
        }
        if self.flee_by_portal(turn) {
            return self.retreat(world.now());
        }
        self.let_wounded_flee(turn);
        if self.attack.soldiers.is_empty() {
            if had_soldiers {
                self.progress = Progress::default();
                self.attack.place(self.attack_home());
            }
            self.ferry = None;
            return;
        }
        // Orc05's script asks for Ancient Protectors, and nothing in it or in the map uproots them.
        for (id, _) in self.attack.units(world).filter(|(_, unit)| unit.is_structure()) {
            turn.order(id, UNROOT, Target::None);
        }
        self.weigh_retreat(turn);
        self.choose_prey(turn);
        let relief = self.relief(turn);
        if relief.is_some_and(|threat| self.relieve_by_portal(turn, threat)) {
            return;
        }
        if let Some(goal) = relief.or(self.goal(world))
            && self.ferry.is_none()
            && self.attack.bound.is_none_or(|bound| !bound.is_within(DRIFT, goal))
        {
            self.plan_way(turn, goal);
        }
        if self.run_ferry(turn) {
            return;
        }
        if relief.is_none() {
            self.press_on(turn);
        }
        let runs = self.is_retreating() && relief.is_none();
        self.attack.lead(turn, if runs { Gait::Run } else { Gait::Fight });
    }

    fn choose_prey(&mut self, turn: &Turn<'_>) {
        let (world, Mission::Hunt(quarry)) = (turn.world, self.progress.mission) else { return };
        if self.progress.prey.and_then(|id| world.living(id)).is_none_or(|it| !targets::is_prey(it))
        {
            let (from, body) = (self.attack.middle(world), self.attack.body(world, turn.options));
            self.progress.prey = self.scout(world, turn.player, body, from).prey(quarry);
            self.progress.idle_since = self.progress.idle_since.filter(|_| self.target().is_none());
        }
    }

    fn plan_way(&mut self, turn: &Turn<'_>, goal: Point) {
        let world = turn.world;
        let (from, body) = (self.attack.middle(world), self.attack.body(world, turn.options));
        let is_first = !std::mem::replace(&mut self.progress.begun, true);
        let sets_out = is_first && self.progress.mission != Mission::Home;
        let mut way = world.grid.way(body, from, goal);
        if turn.options.pathing_disabled {
            way = vec![goal];
        } else if !arrives(&way, goal) || sets_out && self.airlift.is_some() {
            self.call_ferry(turn, from, goal);
        } else if let Some(via) = sets_out.then(|| self.detour(turn, from, goal)).flatten() {
            let first = world.grid.way(body, from, via);
            if arrives(&first, via) {
                way = [world.grid.way(body, first[0], goal), first].concat();
            }
        }
        self.attack.set_out(from, goal, way);
    }

    /// A place to go by: the script's stage point, or one to the side of the straight line.
    fn detour(&self, turn: &Turn<'_>, from: Point, goal: Point) -> Option<Point> {
        let random = || {
            // The shared generator is left alone, since thinking changes nothing in the world.
            let seed = turn.world.random.other.clone().next_u32();
            let share = sim::Random::new(u64::from(seed) ^ turn.world.now().as_micros()).fraction();
            let aside = Angle::from_degrees(from.angle_to(goal).degrees() + 90.0);
            ((from + goal) * 0.5).polar((share - 0.5) * from.distance(goal), aside)
        };
        self.stage.or_else(|| turn.options.random_paths.then(random))
    }

    /// At the end of the way: finishes the target off, or gives it up, or turns for home.
    fn press_on(&mut self, turn: &mut Turn<'_>) {
        let (world, now) = (turn.world, turn.world.now());
        let is_done = self.goal(world).is_none();
        if self.attack.foe(world).is_some() || !is_done && !self.attack.has_halted(world) {
            self.progress.idle_since = None;
            return;
        }
        let since = *self.progress.idle_since.get_or_insert(now);
        match self.target().filter(|_| !is_done) {
            Some(target) if now >= since + PATIENCE => {
                self.shunned.insert(target, now + SHUN);
                (self.progress.prey, self.progress.idle_since) = (None, None);
                if self.progress.mission == Mission::Kill(target) {
                    self.retreat(now);
                }
            }
            Some(target) => close_in(turn, &mut self.attack, target),
            // A hunter waits for more to hunt.
            None if matches!(self.progress.mission, Mission::Hunt(_)) => {}
            None if now >= since + LINGER => self.assign(Mission::Home),
            None if is_done && self.attack.bound.is_some() => {
                self.attack.place(self.attack.middle(world));
            }
            None => {}
        }
    }

    fn retreat(&mut self, now: Time) {
        self.progress = Progress { retreat: Some(now), ..Progress::default() };
        self.attack.bound = None;
    }

    fn weigh_retreat(&mut self, turn: &Turn<'_>) {
        let (world, now) = (turn.world, turn.world.now());
        if let Some(since) = self.progress.retreat {
            let is_safe = self.is_near_home(world) || self.attack.has_halted(world);
            if now >= since + if is_safe { RETREAT.0 } else { RETREAT.1 } {
                self.progress.retreat = None;
            }
            return;
        }
        let life = self.attack.units(world).map(|(id, _)| world.life(id)).sum::<f32>();
        self.progress.peak = self.progress.peak.max(life);
        if turn.options.groups_flee
            && life < RESOLVE * self.progress.peak
            && let Some(front) = self.attack.foe(world).and_then(|foe| world.unit(foe))
            && !front.position().is_within(LAST_STAND + ODDS.0, self.attack_home())
        {
            let (friends, enemies) = balance(world, turn.player, front.position(), ODDS.0);
            if enemies > ODDS.1 * friends {
                self.retreat(now);
            }
        }
    }
}

/// Sets the soldiers on a target that they have not gone for by themselves.
fn close_in(turn: &mut Turn<'_>, captain: &mut Captain, target: UnitId) {
    let world = turn.world;
    let Some(place) = world.living(target).map(Unit::position) else { return };
    if !captain.at.is_within(NEAR_ENOUGH + DRIFT, place) {
        return;
    }
    captain.at = place;
    // The map may have made peace since the mission began.
    let is_enemy = world.unit(target).is_some_and(|it| !world.is_ally(turn.player, it.owner()));
    if is_enemy && world.is_visible_to(target, turn.player) {
        for (id, unit) in captain.escort(world) {
            let aim = Target::Unit(target);
            if unit.is_idle() && turn.ready(id).is_some() && world.weapon_for(id, aim).is_some() {
                turn.order(id, OrderId::ATTACK, aim);
            }
        }
    }
}
