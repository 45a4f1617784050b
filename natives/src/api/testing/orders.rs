//! Orders as a player gives them. A script may order any unit at any target; a player may not.
//!
//! A refusal is an answer that a test can ask for, so it does not fail the test. A misspelt order
//! does, since it would be refused for the wrong reason.

use natives_macros::natives;
use sim::geometry::Point;
use sim::{Alliances, FogState, Order, OrderId, PlayerId, Status, Target, UnitId};

use crate::api::orders::Turn;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Reason, Str};
use crate::runtime::screens::Answer;

pub(super) type Who = Option<PlayerId>;
pub(super) type Which = Option<UnitId>;
pub(super) type Accepted = Result<bool, Reason>;

/// Why a player cannot give an order that a script could. The game has no keys for these, since its
/// interface does not offer such an order at all.
#[derive(Clone, Copy, Debug)]
pub(super) enum Limit {
    NoUserControl,
    DialogOpen,
    NotSelectable,
    NotControlled,
    NotCarried,
    Paused,
    TargetNotSelectable,
    TargetNotVisible,
}

#[natives]
impl Cx<'_> {
    #[simulated]
    fn TestImmediateOrder(&mut self, who: Who, unit: Which, name: Str) -> Accepted {
        self.command_named(who, unit, name, Some(Target::None), Turn::Now)
    }

    #[simulated]
    fn TestPointOrder(&mut self, who: Who, unit: Which, name: Str, x: f32, y: f32) -> Accepted {
        self.command_named(who, unit, name, Some(ground(x, y)), Turn::Now)
    }

    #[simulated]
    fn TestTargetOrder(
        &mut self,
        who: Who,
        unit: Which,
        name: Str,
        at: Option<Target>,
    ) -> Accepted {
        self.command_named(who, unit, name, at, Turn::Now)
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn TestBuildOrder(&mut self, who: Who, unit: Which, kind: OrderId, x: f32, y: f32) -> Accepted {
        self.command(who, unit, Order { id: kind, target: ground(x, y) }, Turn::Now)
    }

    /// Also researches, upgrades, and learns a skill.
    #[simulated]
    #[type_id(kind = Unit | Upgrade | Ability | Item)]
    fn TestTrainOrder(&mut self, who: Who, unit: Which, kind: OrderId) -> Accepted {
        self.command(who, unit, Order::immediate(kind), Turn::Now)
    }

    #[simulated]
    fn TestQueueImmediateOrder(&mut self, who: Who, unit: Which, name: Str) -> Accepted {
        self.command_named(who, unit, name, Some(Target::None), Turn::Queued)
    }

    #[simulated]
    fn TestQueuePointOrder(
        &mut self,
        who: Who,
        unit: Which,
        name: Str,
        x: f32,
        y: f32,
    ) -> Accepted {
        self.command_named(who, unit, name, Some(ground(x, y)), Turn::Queued)
    }

    #[simulated]
    fn TestQueueTargetOrder(
        &mut self,
        who: Who,
        unit: Which,
        name: Str,
        at: Option<Target>,
    ) -> Accepted {
        self.command_named(who, unit, name, at, Turn::Queued)
    }

    #[simulated]
    #[type_id(kind = Unit)]
    fn TestQueueBuildOrder(
        &mut self,
        who: Who,
        unit: Which,
        kind: OrderId,
        x: f32,
        y: f32,
    ) -> Accepted {
        self.command(who, unit, Order { id: kind, target: ground(x, y) }, Turn::Queued)
    }

    #[simulated]
    fn TestLastRefusal(&self) -> Option<Vec<u8>> {
        self.local.last_refusal.clone().map(String::into_bytes)
    }

    fn command_named(
        &mut self,
        who: Who,
        unit: Which,
        name: Str,
        target: Option<Target>,
        turn: Turn,
    ) -> Accepted {
        let Some(id) = self.order_named(name) else {
            let name = String::from_utf8_lossy(self.text(name));
            return self.refuse(format!("there is no order \"{name}\""));
        };
        match target {
            Some(target) => self.command(who, unit, Order { id, target }, turn),
            None => Ok(self.deny(Limit::TargetNotSelectable)),
        }
    }

    pub(super) fn command(&mut self, who: Who, unit: Which, order: Order, turn: Turn) -> Accepted {
        let player = self.actor(who)?;
        let Some(unit) = unit else { return Ok(self.deny(Limit::NotSelectable)) };
        let refusal = |limit| Answer::Refusal(format!("{limit:?}"));
        let read =
            |cx: &mut Self| cx.limit_on(player, unit, order).map_or(Answer::Cell(0), refusal);
        let Answer::Refusal(key) = self.ask_actor(player, read) else {
            return Ok(self.give_order(unit, order, turn));
        };
        self.local.last_refusal = Some(key);
        Ok(false)
    }

    pub(super) fn deny(&mut self, limit: Limit) -> bool {
        self.local.last_refusal = Some(format!("{limit:?}"));
        false
    }

    fn limit_on(&self, player: PlayerId, id: UnitId, order: Order) -> Option<Limit> {
        let Some(unit) = self.world.unit(id).filter(|_| self.is_selectable(id)) else {
            return Some(Limit::NotSelectable);
        };
        // Plain shared control does not reach buildings, nor spend the owner's resources.
        let spends = unit.is_structure() || order.id.name().is_none();
        let advanced = Alliances::SHARED_ADVANCED_CONTROL;
        let enough = if spends { advanced } else { advanced | Alliances::SHARED_CONTROL };
        let owner = unit.owner();
        if self.knows_limits_of(player) && !self.local.interface.has_control {
            Some(Limit::NoUserControl)
        } else if self.open_dialogs(player).next().is_some() {
            Some(Limit::DialogOpen)
        } else if owner != player && !self.world.alliances(owner, player).intersects(enough) {
            Some(Limit::NotControlled)
        } else if unit.has(Status::PAUSED) {
            Some(Limit::Paused)
        } else if self.is_revival(order) {
            None
        } else {
            self.limit_on_target(player, order.target)
        }
    }

    /// A dead hero is a button on the altar's command card, so it need not be seen.
    fn is_revival(&self, order: Order) -> bool {
        matches!(order.id.name(), Some("revive" | "awaken"))
            && matches!(order.target, Target::Unit(hero) if self.world.is_revivable(hero))
    }

    /// Buildings and trees stay on the screen under fog. Explored ground stands in for having seen
    /// them, which is a guess for one that was built since.
    fn limit_on_target(&self, player: PlayerId, target: Target) -> Option<Limit> {
        let world = &*self.world;
        let explored = world.fog_at(world.target_position(target)?, player) != FogState::Masked;
        let seen = match target {
            Target::None | Target::Point(_) => true,
            Target::Unit(id) if !self.is_selectable(id) => return Some(Limit::TargetNotSelectable),
            Target::Unit(id) => {
                let is_remembered = explored && world.unit(id)?.is_structure();
                world.is_visible_to(id, player)
                    || is_remembered && !world.is_invisible_to(id, player)
            }
            Target::Item(_) => {
                world.fog_at(world.target_position(target)?, player) == FogState::Visible
            }
            _ => explored,
        };
        (!seen).then_some(Limit::TargetNotVisible)
    }
}

fn ground(x: f32, y: f32) -> Target {
    Target::Point(Point::new(x, y))
}
