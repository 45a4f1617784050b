//! The simulation's events as triggers see them: their ids in common.j, their order, and the
//! natives that register for them. The orders and quirks are MirrorImaged's measurements.

use computer::News;
use natives_macros::natives;
use sim::{
    Alliances, Comparison, Event, Limit, PlayerEvent, PlayerId, Stage, Target, UnitEvent, UnitId,
};

use crate::api::triggers::{BoolExpr, Trigger};
use crate::api::units::life_mana_and_armor::{state_of, vital_of};
use crate::binding::Constant;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::entity::Entity;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;

/// The id under which a registration that never fires is kept.
const NEVER: i32 = -1;
/// Stands for the event that one of the two kinds lacks.
pub(crate) const NO_SUCH_EVENT: i32 = i32::MIN;
const PLAYER_STATE_LIMIT: i32 = 11;
const ALLIANCE_CHANGED: i32 = 12;
const PLAYER_DEFEAT: i32 = 13;
const PLAYER_VICTORY: i32 = 14;
const UNIT_STATE_LIMIT: i32 = 59;
pub(super) const WIDGET_DEATH: i32 = 89;
pub(super) const PLAYER_UNIT_SUMMON: i32 = 47;
const DEATH: (i32, i32) = (20, 53);

/// The `playerunitevent` and the `unitevent` of something that happens to a unit.
pub(crate) fn ids(kind: UnitEvent) -> (i32, i32) {
    let staged = |owner, unit, stage: Stage| (owner + stage as i32, unit + stage as i32);
    match kind {
        UnitEvent::Died { .. } => DEATH,
        UnitEvent::Damaging(_) => (315, 314),
        UnitEvent::Damaged(_) => (308, 52),
        UnitEvent::Attacked { .. } => (18, 62),
        UnitEvent::Acquired { .. } => (NO_SUCH_EVENT, 60),
        UnitEvent::TargetInRange { .. } => (NO_SUCH_EVENT, 61),
        UnitEvent::Detected { .. } => (22, 55),
        UnitEvent::CameNear { .. } => (NO_SUCH_EVENT, NO_SUCH_EVENT),
        UnitEvent::Spell { stage, .. } => (272 + stage as i32, 289 + stage as i32),
        UnitEvent::Summoned { .. } | UnitEvent::SummonedNobody => (PLAYER_UNIT_SUMMON, 84),
        UnitEvent::Rescued { .. } => (19, 63),
        UnitEvent::Decayed => (21, 54),
        UnitEvent::Ordered(order) => match order.target {
            Target::None => (38, 75),
            Target::Point(_) => (39, 76),
            _ => (40, 77),
        },
        UnitEvent::Dropped(_) => (48, 85),
        UnitEvent::PickedUp(_) | UnitEvent::Absorbed { .. } => (49, 86),
        UnitEvent::Stacked { .. } => (319, 318),
        UnitEvent::Equipped(_) => (321, 320),
        UnitEvent::Unequipped(_) => (323, 322),
        UnitEvent::Used(_) => (50, 87),
        UnitEvent::SoldUnit { .. } => (269, 286),
        UnitEvent::SoldItem { .. } => (271, 288),
        UnitEvent::Pawned { .. } => (277, 294),
        UnitEvent::Levelled => (41, 78),
        UnitEvent::Learned { .. } => (42, 79),
        UnitEvent::Construction(Stage::Started) => (26, NO_SUCH_EVENT),
        UnitEvent::Construction(stage) => staged(26, 63, stage),
        UnitEvent::Upgrade(stage) => staged(29, 66, stage),
        UnitEvent::Training { stage, .. } => staged(32, 69, stage),
        UnitEvent::Research { stage, .. } => staged(35, 72, stage),
        UnitEvent::Revivable => (43, 80),
        UnitEvent::ReviveCancelled => (45, 82),
        UnitEvent::ReviveStarted => (44, 81),
        UnitEvent::ReviveFinished => (46, 83),
        UnitEvent::Loaded { .. } => (51, 88),
        UnitEvent::OwnerChanged { .. } => (270, 287),
        UnitEvent::Threshold(..) => (NO_SUCH_EVENT, UNIT_STATE_LIMIT),
    }
}

impl Runtime {
    /// Whether anything may come of a unit's event. Of most, nothing does.
    #[inline]
    pub(crate) fn hears(&self, kind: UnitEvent) -> bool {
        let ((for_owner, for_unit), listeners) = (ids(kind), &self.state.listeners);
        listeners.may_have(for_owner)
            || listeners.may_have(for_unit)
            || matches!(kind, UnitEvent::Died { .. } | UnitEvent::CameNear { .. })
            || News::is_told_of(kind)
            || self.diagnostics.is_some()
            || self.log.chronicle.is_some()
    }
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TriggerRegisterPlayerUnitEvent(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        event: Constant,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        self.register(
            trigger,
            (Subject::UnitsOf(player), self.event_from_script(event)),
            Test::Always,
            filter,
        )
    }

    #[simulated]
    fn TriggerRegisterUnitEvent(
        &mut self,
        trigger: Handle<Trigger>,
        unit: UnitId,
        event: Constant,
    ) -> Option<Handle<Registration>> {
        self.register(
            trigger,
            (entity(unit), self.event_from_script(event)),
            Test::Always,
            Handle::NULL,
        )
    }

    /// On a death this never fires.
    #[simulated]
    fn TriggerRegisterFilterUnitEvent(
        &mut self,
        trigger: Handle<Trigger>,
        unit: UnitId,
        event: Constant,
        filter: Handle<BoolExpr>,
    ) -> Option<Handle<Registration>> {
        let id = if event.0 == DEATH.1 { NEVER } else { self.event_from_script(event) };
        self.register(trigger, (entity(unit), id), Test::Always, filter)
    }

    #[simulated]
    fn TriggerRegisterUnitStateEvent(
        &mut self,
        trigger: Handle<Trigger>,
        unit: UnitId,
        state: Constant,
        comparison: Comparison,
        value: f32,
    ) -> Option<Handle<Registration>> {
        let limit = Limit { comparison, value };
        if let Some(vital) = vital_of(state) {
            self.world.watch_vital(unit, vital, limit);
        }
        self.register(
            trigger,
            (entity(unit), UNIT_STATE_LIMIT),
            Test::State(state.0, limit),
            Handle::NULL,
        )
    }

    #[simulated]
    fn TriggerRegisterDeathEvent(
        &mut self,
        trigger: Handle<Trigger>,
        widget: Target,
    ) -> Option<Handle<Registration>> {
        let subject = match widget {
            Target::Unit(unit) => entity(unit),
            Target::Item(item) => entity(item),
            Target::Destructable(destructable) => entity(destructable),
            Target::None | Target::Point(_) => return None,
        };
        self.register(trigger, (subject, WIDGET_DEATH), Test::Always, Handle::NULL)
    }

    #[simulated]
    fn TriggerRegisterPlayerStateEvent(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        state: Constant,
        comparison: Comparison,
        value: f32,
    ) -> Option<Handle<Registration>> {
        let test = Test::State(state.0, Limit { comparison, value });
        self.register(trigger, (entity(player), PLAYER_STATE_LIMIT), test, Handle::NULL)
    }

    #[simulated]
    fn TriggerRegisterPlayerAllianceChange(
        &mut self,
        trigger: Handle<Trigger>,
        player: PlayerId,
        setting: Alliances,
    ) -> Option<Handle<Registration>> {
        let test = Test::Which(setting.bits().into());
        self.register(trigger, (entity(player), ALLIANCE_CHANGED), test, Handle::NULL)
    }

    pub(crate) fn on_world_event(&mut self, event: Event) {
        match event {
            Event::Unit { unit, kind: UnitEvent::CameNear { center, range } } => {
                self.on_coming_near(unit, center, range);
            }
            Event::Unit { unit, kind } => _ = self.on_unit_event(unit, kind),
            Event::Player { player, kind } => self.on_player_event(player, kind),
            Event::Region { region, unit, entered } => self.on_crossing(region, unit, entered),
            Event::DestructableDied(id) => {
                self.fire(entity(id), occurrence(WIDGET_DEATH, None, event))
            }
            Event::ItemDied(id) => self.fire(entity(id), occurrence(WIDGET_DEATH, None, event)),
            Event::AbilityGone(ability) => self.forget(ability),
            Event::ItemGone(item) => self.forget(item),
            Event::TimeOfDay(limit) => self.on_time_of_day(limit),
            Event::UnitGone(unit) => self.forget(unit),
            Event::DestructableGone(destructable) => self.forget(destructable),
        }
    }

    /// Fires the owner's event, and then the unit's.
    fn on_unit_event(&mut self, unit: UnitId, kind: UnitEvent) -> Option<()> {
        let (event, owner) = (Event::Unit { unit, kind }, self.world.unit(unit)?.owner());
        self.tell_computers(unit, kind);
        let died = matches!(kind, UnitEvent::Died { .. });
        if died {
            self.fire(entity(unit), occurrence(WIDGET_DEATH, None, event));
        }
        let (for_owner, for_unit) = ids(kind);
        // A player hears of a summoning as an event of the new unit (jassdoc).
        let (owned, player) = match kind {
            UnitEvent::Summoned { summoned } => {
                (summoned, self.world.unit(summoned).map_or(owner, sim::Unit::owner))
            }
            _ => (unit, owner),
        };
        for (subject, id, unit, owner) in [
            (Subject::UnitsOf(player), for_owner, owned, player),
            (entity(unit), for_unit, unit, owner),
        ] {
            self.fire_where(
                subject,
                occurrence(id, Some(owner), event),
                |cx, listener| match kind {
                    UnitEvent::Threshold(vital, limit) => {
                        listener.test == Test::State(state_of(vital).0, limit)
                    }

                    // The game never runs the filter of a death.
                    _ => died || cx.unit_passes(unit, listener.filter),
                },
            );
        }
        Some(())
    }
    fn on_player_event(&mut self, player: PlayerId, kind: PlayerEvent) {
        let (event, subject) = (Event::Player { player, kind }, entity(player));
        let about = |id| occurrence(id, Some(player), event);
        match kind {
            PlayerEvent::State(state, value) => {
                self.fire_where(subject, about(PLAYER_STATE_LIMIT), |_, listener| {
                    passes_state(listener.test, state as i32, value)
                });
            }
            PlayerEvent::Alliance(setting) => {
                // The plain event fires first, and only for peace or war. Neither names a player.
                let plain = (setting == Alliances::PASSIVE).then_some(Test::Always);
                for test in plain.into_iter().chain([Test::Which(setting.bits().into())]) {
                    let changed = occurrence(ALLIANCE_CHANGED, None, event);
                    self.fire_where(subject, changed, |_, listener| listener.test == test);
                }
            }
            PlayerEvent::Defeat => self.fire(subject, about(PLAYER_DEFEAT)),
            PlayerEvent::Victory => self.fire(subject, about(PLAYER_VICTORY)),
        }
    }
}

pub(crate) fn entity(id: impl Into<Entity>) -> Subject {
    Subject::Entity(id.into())
}

pub(crate) fn occurrence(id: i32, player: Option<PlayerId>, event: Event) -> Occurrence {
    Occurrence { id, player, detail: Detail::World(event) }
}

/// Whether a registration watches this state, and its new value passes.
fn passes_state(test: Test, state: i32, value: i32) -> bool {
    matches!(test, Test::State(watched, limit) if watched == state && limit.admits(value as f32))
}
