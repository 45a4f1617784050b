//! Orders as a player gives them. A script may order any unit at any target; a player may not.
//!
//! A refusal is an answer that a test can ask for, so it does not fail the test. A misspelt order
//! does, since it would be refused for the wrong reason.

use natives_macros::natives;
use sim::geometry::Point;
use sim::{Alliances, FogState, Order, OrderId, PlayerId, Status, Target, UnitId};

use crate::api::orders::Turn;
use crate::diagnostics::Attempt;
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

impl Limit {
    pub(super) fn key(self) -> String {
        format!("{self:?}")
    }
}

/// Each [`Limit`] in words.
const REASONS: [(Limit, &str); 8] = [
    (Limit::NotCarried, "the unit does not carry the item"),
    (Limit::NoUserControl, "the player's control is switched off, as in a cinematic"),
    (Limit::DialogOpen, "the player has a dialog open"),
    (Limit::NotSelectable, "the unit cannot be selected: it is null, dead, hidden or a Locust"),
    (Limit::NotControlled, "the unit's owner does not share enough control with the player"),
    (Limit::Paused, "the unit is paused"),
    (
        Limit::TargetNotSelectable,
        "the target cannot be clicked: it is null, dead, hidden or a Locust",
    ),
    (Limit::TargetNotVisible, "the player cannot see the target"),
];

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

    /// The Cancel button: of a building that is unfinished, or of the last thing in its queue.
    #[simulated]
    fn TestCancelOrder(&mut self, who: Who, unit: Which) -> Accepted {
        self.command(who, unit, Order::immediate(OrderId::CANCEL), Turn::Now)
    }

    /// The shop need not be the player's, but must be on the player's screen.
    #[approximate("buying fires no order event")]
    #[type_id(kind = Unit | Item)]
    fn TestBuy(&mut self, who: Who, shop: Which, kind: OrderId) -> Accepted {
        let player = self.actor(who)?;
        let attempt = Attempt { unit: shop, order: Order::immediate(kind), customer: who };
        let Some(shop) = shop.filter(|&shop| self.is_selectable(shop)) else {
            return Ok(self.deny(attempt, Limit::NotSelectable.key()));
        };
        let limit = |cx: &Self| {
            cx.limit_on_player(player).or_else(|| cx.limit_on_target(player, Target::Unit(shop)))
        };
        Ok(self.is_within_limits(player, attempt, limit)
            && self.IssueNeutralImmediateOrderById(player, shop, kind))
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
        self.local.last_refusal.as_deref().map(Vec::from)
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
            return self.refuse(self.inspector().misspelling(unit, self.text(name)));
        };
        match target {
            Some(target) => self.command(who, unit, Order { id, target }, turn),
            None => {
                let attempt = Attempt { unit, order: Order::immediate(id), customer: None };
                Ok(self.deny(attempt, Limit::TargetNotSelectable.key()))
            }
        }
    }

    pub(super) fn command(&mut self, who: Who, unit: Which, order: Order, turn: Turn) -> Accepted {
        let player = self.actor(who)?;
        let attempt = Attempt { unit, order, customer: None };
        let Some(unit) = unit else { return Ok(self.deny(attempt, Limit::NotSelectable.key())) };
        Ok(self.is_within_limits(player, attempt, |cx| cx.limit_on(player, unit, order))
            && self.give_order(unit, order, turn))
    }

    /// Refuses an order if `limit` finds one on the player's own machine.
    pub(super) fn is_within_limits(
        &mut self,
        player: PlayerId,
        attempt: Attempt,
        limit: impl FnOnce(&Self) -> Option<Limit>,
    ) -> bool {
        let refusal = |limit: Limit| Answer::Refusal(limit.key());
        match self.ask_actor(player, |cx| limit(cx).map_or(Answer::Cell(0), refusal)) {
            Answer::Refusal(key) => self.deny(attempt, key),
            _ => true,
        }
    }

    /// Refuses an order for the [`Limit`] with this key.
    pub(super) fn deny(&mut self, attempt: Attempt, key: String) -> bool {
        let reason = REASONS.iter().find(|(limit, _)| limit.key() == key).map_or("", |it| it.1);
        self.note_refusal(|it| it.refused(attempt, &key, reason));
        self.local.last_refusal = Some(key.into());
        false
    }

    pub(super) fn limit_on(&self, player: PlayerId, id: UnitId, order: Order) -> Option<Limit> {
        let Some(unit) = self.world.unit(id).filter(|_| self.is_selectable(id)) else {
            return Some(Limit::NotSelectable);
        };
        // Plain shared control does not reach buildings, nor spend the owner's resources.
        let spends = unit.is_structure() || order.id.name().is_none();
        let advanced = Alliances::SHARED_ADVANCED_CONTROL;
        let enough = if spends { advanced } else { advanced | Alliances::SHARED_CONTROL };
        let owner = unit.owner();
        if let Some(limit) = self.limit_on_player(player) {
            Some(limit)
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

    fn limit_on_player(&self, player: PlayerId) -> Option<Limit> {
        if self.knows_limits_of(player) && !self.local.interface.has_control {
            Some(Limit::NoUserControl)
        } else {
            self.open_dialogs(player).next().map(|_| Limit::DialogOpen)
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
