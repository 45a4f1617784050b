//! Events in words: common.j's name for each, and what its responses would read.

use formats::Rawcode;
use sim::{Event, PlayerEvent, PlayerId, RegionId, Target, UnitEvent, UnitId};

use super::Inspector;
use crate::api::input::Act;
use crate::api::triggers::world_events::{NO_SUCH_EVENT, ids};
use crate::diagnostics::names::{order_name, plain, point, quoted, short, type_name};
use crate::runtime::engine::Real;
use crate::runtime::events::{Detail, Occurrence, Subject};
use crate::runtime::object::Object;

impl Inspector<'_> {
    /// The constant of one of today's numbers for events.
    pub(super) fn event_name(&self, id: i32) -> String {
        let (ty, cell) =
            (self.script.scope().find_type("eventid"), self.runtime.event_of(self.script, id));
        let name = ty.and_then(|ty| self.constant_name(ty, cell as u32));
        name.map_or_else(|| format!("event {id}"), String::from)
    }

    /// An event that reaches a trigger. `subject` is what it was fired on, if that is known.
    pub(crate) fn occurrence_text(&self, subject: Option<Subject>, it: Occurrence) -> String {
        let text = |string| quoted(self.runtime.engine.text(string));
        let by = it.player.map(|player| format!(" by {}", player_name(player))).unwrap_or_default();
        let name = self.event_name(it.id);
        match (it.detail, subject) {
            (Detail::World(event), _) => self.world_event_text(event, Some(it.id)).unwrap_or(name),
            (Detail::Chat { message, .. }, _) => format!("chat {}{by}", text(message)),
            (Detail::Timer(timer), _) => {
                let holder = self.holder(timer.cast()).map(String::from);
                let callback = self.runtime.state.handles.get(timer).map(|it| it.callback);
                let calls = callback.and_then(|code| self.code_name(code));
                let calls = calls.map(|it| format!(", which calls {it}")).unwrap_or_default();
                format!("{name}: timer {}{calls}", holder.unwrap_or(format!("#{}", timer.id())))
            }
            (Detail::GameState(_), _) => "EVENT_GAME_STATE_LIMIT".into(),
            (Detail::Act(act), _) => match self.act_text(act) {
                Some(what) => format!("{name}{by}: {what}"),
                None => name + &by,
            },
            (Detail::None, Some(Subject::Variable(global))) => {
                let global = String::from_utf8_lossy(self.runtime.engine.text(global));
                let cell = self.runtime.engine.global_named(self.script, &global);
                format!("{name}: {global} is {}", short(Real::from_bits(cell.unwrap_or(0)).get()))
            }
            (Detail::None, Some(Subject::Object(event))) => {
                match self.runtime.state.handles.get(event) {
                    Some(Object::Event(event)) => format!("{name}: {}", self.event_text(event)),
                    _ => name + &by,
                }
            }
            (Detail::None, _) => name + &by,
        }
    }

    fn act_text(&self, act: Act) -> Option<String> {
        let text = |string| quoted(self.runtime.engine.text(string));
        Some(match act {
            Act::Click { button, .. } => {
                format!("\"{}\"", plain(&self.runtime.local.cosmetics.buttons.get(&button)?.text.0))
            }
            Act::Key { key, .. } => self
                .constant_name(self.script.scope().find_type("oskeytype")?, key.0 as u32)?
                .into(),
            Act::Mouse { at, .. } => point(at),
            Act::Save { name } => text(name),
            Act::Selection(unit) => self.unit_name(unit),
            Act::Sync { prefix, data } => format!("{}, {}", text(prefix), text(data)),
            _ => return None,
        })
    }

    /// An event of the world, under `id` or else its usual one. `None` if no trigger can have it.
    pub(crate) fn world_event_text(&self, event: Event, id: Option<i32>) -> Option<String> {
        Some(match event {
            Event::Unit { unit, kind } => {
                let (for_owner, for_unit) = ids(kind);
                let usual = [for_owner, for_unit].into_iter().find(|&id| id != NO_SUCH_EVENT);
                let name = usual.map(|usual| self.event_name(id.unwrap_or(usual)));
                let (name, unit) = (name.unwrap_or("unit in range".into()), self.unit_name(unit));
                match self.unit_event_text(kind) {
                    Some(rest) => format!("{name}: {unit}, {rest}"),
                    None => format!("{name}: {unit}"),
                }
            }
            Event::Player { player, kind } => {
                let player = player_name(player);
                match kind {
                    PlayerEvent::State(state, value) => {
                        format!("EVENT_PLAYER_STATE_LIMIT: {player}, {state:?} is {value}")
                    }
                    PlayerEvent::Alliance(setting) => {
                        let name = setting.iter_names().next().map_or("", |it| it.0);
                        format!("EVENT_PLAYER_ALLIANCE_CHANGED: {player}, ALLIANCE_{name}")
                    }
                    PlayerEvent::Victory => format!("EVENT_PLAYER_VICTORY: {player}"),
                    PlayerEvent::Defeat => format!("EVENT_PLAYER_DEFEAT: {player}"),
                }
            }
            Event::Region { region, unit, entered } => {
                let way = if entered { "ENTER" } else { "LEAVE" };
                format!(
                    "EVENT_GAME_{way}_REGION: {}, {}",
                    self.unit_name(unit),
                    self.crossing(region, unit)
                )
            }
            Event::DestructableDied(id) => {
                format!("EVENT_WIDGET_DEATH: {}", self.target_name(Target::Destructable(id)))
            }
            Event::ItemDied(id) => {
                format!("EVENT_WIDGET_DEATH: {}", self.target_name(Target::Item(id)))
            }
            Event::TimeOfDay(limit) => {
                format!("EVENT_GAME_STATE_LIMIT: the time of day, limit {}", short(limit.value))
            }
            _ => return None,
        })
    }

    fn crossing(&self, region: RegionId, unit: UnitId) -> String {
        let at = self.world.unit(unit).map(|unit| format!(" at {}", point(unit.position())));
        self.region_name(region) + &at.unwrap_or_default()
    }

    fn unit_event_text(&self, event: UnitEvent) -> Option<String> {
        let unit = |id: UnitId| self.unit_name(id);
        let item = |id| self.target_name(Target::Item(id));
        let kind = |id: Rawcode| type_name(self.world.data(), id);
        Some(match event {
            UnitEvent::Died { killer } => format!("killed by {}", unit(killer?)),
            UnitEvent::Damaging(hit) | UnitEvent::Damaged(hit) => {
                let from = hit.source.map(|it| format!(" from {}", unit(it))).unwrap_or_default();
                format!("{} damage{from}", short(hit.amount))
            }
            UnitEvent::Attacked { attacker: other } | UnitEvent::Rescued { rescuer: other } => {
                format!("by {}", unit(other))
            }
            UnitEvent::Acquired { target } | UnitEvent::TargetInRange { target } => {
                format!("target {}", unit(target))
            }
            UnitEvent::Ordered(order) => {
                order_name(self.world.data(), order.id) + &self.aim(order.target)
            }
            UnitEvent::Loaded { transport } => format!("into {}", unit(transport)),
            UnitEvent::OwnerChanged { previous } => format!("from {}", player_name(previous)),
            UnitEvent::Threshold(vital, limit) => {
                format!("{vital:?}, limit {}", short(limit.value))
            }
            UnitEvent::Spell { ability, target, .. } => kind(ability) + &self.aim(target),
            UnitEvent::Summoned { summoned } => format!("summons {}", unit(summoned)),
            UnitEvent::Detected { by } => format!("by {}", player_name(by)),
            UnitEvent::CameNear { center, range } => {
                format!("within {} of {}", short(range), unit(center))
            }
            UnitEvent::PickedUp(id)
            | UnitEvent::Absorbed { item: id, .. }
            | UnitEvent::Stacked { target: id, .. }
            | UnitEvent::Equipped(id)
            | UnitEvent::Unequipped(id)
            | UnitEvent::Dropped(id)
            | UnitEvent::Used(id) => item(id),
            UnitEvent::Pawned { item: id, shop: other }
            | UnitEvent::SoldItem { item: id, buyer: other } => {
                format!("{} to {}", item(id), unit(other))
            }
            UnitEvent::SoldUnit { unit: sold, .. } => format!("sells {}", unit(sold)),
            UnitEvent::Learned { skill, level } => format!("{} level {level}", kind(skill)),
            UnitEvent::Training { kind: id, .. } | UnitEvent::Research { upgrade: id, .. } => {
                kind(id)
            }
            _ => return None,
        })
    }
}

fn player_name(player: PlayerId) -> String {
    format!("Player({})", player.index())
}
