//! Casting a spell, from walking into range to the last event. The timing is MirrorImaged's.
//!
//! ```text
//! approach, turn | CHANNEL | casting time | CAST | cast point | EFFECT | channel or backswing |
//! FINISH, ENDCAST
//! ```
//!
//! A wait of no length is skipped, so its events fire inside the order. Once CHANNEL has fired,
//! ENDCAST follows however the cast ends. The stage is stored before each event for that reason.
//!
//! A cast from an item has no cast point and no backswing, and the item is spent after ENDCAST.

use serde::{Deserialize, Serialize};

use super::{AfterEffect, Cast, CastTiming};
use crate::order::activity::{Activity, Behave, Next, STEP, Task};
use crate::pathing::Progress;
use crate::{Sim, Source, Stat, Status, Target, Time, UnitEvent, UnitId};

/// How nearly, in radians, a caster must look at its target. A half turn then takes the measured
/// 0.21 s.
const FACING: f32 = 0.1;

/// The five events of a cast, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum SpellStage {
    Channel,
    Cast,
    Effect,
    Finish,
    EndCast,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Approach,
    CastingTime,
    /// The casting time of [`CastTiming::Sheltered`].
    Shelter,
    CastPoint,
    Channel {
        since: Time,
        committed: bool,
    },
    Backswing,
    Over,
}

/// Casts a spell.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Casting {
    /// The cast.
    pub cast: Cast,
    stage: Stage,
    /// When the stage's wait is over.
    until: Time,
    /// Whether it has taken effect, so that its item is spent however it ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spends_item: bool,
    /// Whether ENDCAST has fired already; see [`Spell::ends_at_effect`](super::Spell).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_ended: bool,
}

impl Casting {
    pub(super) fn new(cast: Cast) -> Casting {
        Casting {
            cast,
            stage: Stage::Approach,
            until: Time::ZERO,
            spends_item: false,
            has_ended: false,
        }
    }

    /// Whether the caster is still walking or turning to its target.
    pub(crate) fn is_approaching(&self) -> bool {
        self.stage == Stage::Approach
    }

    /// Moves on to a stage that lasts `span`.
    fn enter(&mut self, sim: &mut Sim<'_>, task: Task, stage: Stage, span: Time) {
        (self.stage, self.until) = (stage, sim.now + span);
        sim.store_activity(task, *self);
    }

    fn range(&self, sim: &Sim<'_>) -> f32 {
        let kind = sim.ability(self.cast.caster).map(|ability| ability.kind());
        kind.map_or(0.0, |kind| (kind.behaviour.spell.range)(kind.level(self.cast.level)))
    }

    /// What it must do before it is in range and facing; `None` if it is.
    fn approach(&self, sim: &mut Sim<'_>, task: Task) -> Option<Next> {
        let target = sim.outside_of(self.cast.target);
        if sim.check_cast(self.cast).is_err() {
            return Some(Next::Done);
        } else if target == Target::None {
            return None;
        }
        let range = self.range(sim);
        match sim.walk(task.unit, target, range) {
            // A point cannot hide or die, so a look at the cast now and then is enough.
            Progress::Underway if matches!(target, Target::Point(_)) => {
                Some(sim.pace_until_glance(task.unit))
            }
            Progress::Underway | Progress::Crowded => Some(Next::Step),
            Progress::Unreachable => Some(Next::Done),
            Progress::Arrived => {
                let at = sim.target_position(target).filter(|_| sim.is_current(task));
                let Some((at, unit)) = at.zip(sim.unit(task.unit)) else { return Some(Next::Done) };
                // Maps take the speed from their dummy casters so that these need not turn.
                (unit.is_mobile() && !sim.face(task.unit, at, FACING)).then_some(Next::Step)
            }
        }
    }

    /// Whether the cast still holds, and its target has not run too far.
    fn holds(&self, sim: &Sim<'_>) -> bool {
        let (caster, target) = (self.cast.caster, sim.outside_of(self.cast.target));
        let range = self.range(sim) + sim.data.rules.spells.range_buffer;
        sim.check_cast(self.cast).is_ok()
            && (target == Target::None || sim.is_in_range(caster.unit, target, range))
    }

    fn follow(&mut self, sim: &mut Sim<'_>, task: Task, then: AfterEffect, since: Time) {
        let (stage, span) = match then {
            AfterEffect::Finish => (Stage::Backswing, Time::ZERO),
            AfterEffect::Backswing => {
                (Stage::Backswing, animation(sim, self.cast, Stat::CastBackswing))
            }
            AfterEffect::Channel(span) | AfterEffect::Commit(span) => {
                (Stage::Channel { since, committed: then == AfterEffect::Commit(span) }, span)
            }
        };
        self.enter(sim, task, stage, span);
    }

    /// Does what is due at the end of the stage's wait. `None` ends the cast.
    fn advance(&mut self, sim: &mut Sim<'_>, task: Task) -> Option<()> {
        let (cast, now) = (self.cast, sim.now);
        match self.stage {
            Stage::Approach => {
                let (stage, span) =
                    sim.with_spell(cast, |_, spell, numbers| match spell.timing {
                        CastTiming::Normal => (Stage::CastingTime, numbers.cast_time),
                        CastTiming::Sheltered => (Stage::Shelter, numbers.cast_time),
                        CastTiming::OwnCastTime | CastTiming::Prompt | CastTiming::Instant => {
                            (Stage::CastingTime, Time::ZERO)
                        }
                    })?;
                self.enter(sim, task, stage, span);
                if stage == Stage::Shelter {
                    sim.set_status(task.unit, Source::Activity, Status::INVULNERABLE, true);
                }
                sim.announce_spell(cast, SpellStage::Channel);
            }
            Stage::CastingTime | Stage::Shelter | Stage::CastPoint if !self.holds(sim) => {
                return None;
            }
            Stage::CastingTime | Stage::Shelter => {
                let span = sim.with_spell(cast, |sim, spell, _| match spell.timing {
                    CastTiming::Normal | CastTiming::OwnCastTime => {
                        animation(sim, cast, Stat::CastPoint)
                    }
                    CastTiming::Prompt | CastTiming::Sheltered | CastTiming::Instant => Time::ZERO,
                })?;
                self.enter(sim, task, Stage::CastPoint, span);
                sim.announce_spell(cast, SpellStage::Cast);
            }
            Stage::CastPoint => {
                let then = sim.take_effect(cast, true);
                self.spends_item = cast.item.is_some();
                self.has_ended = then.is_some()
                    && sim.with_spell(cast, |_, spell, _| spell.ends_at_effect) == Some(true);
                if let Some(then) = then {
                    self.follow(sim, task, then, now);
                }
                if !sim.is_current(task) {
                    self.end_channel(sim);
                    sim.spend_item_of(cast);
                } else if self.has_ended {
                    sim.announce_spell(cast, SpellStage::EndCast);
                }
                then?;
            }
            Stage::Channel { since, .. } => {
                // An item's channel goes on without it.
                if cast.item.is_none() {
                    sim.ability(cast.caster)?;
                }
                let then = sim.with_spell(cast, |sim, spell, numbers| {
                    (spell.tick)(sim, cast, numbers, now - since)
                })?;
                let channel = *self;
                // A channel that asks for no wait must not hold the clock still.
                let then = match then {
                    AfterEffect::Channel(Time::ZERO) => AfterEffect::Channel(STEP),
                    AfterEffect::Commit(Time::ZERO) => AfterEffect::Commit(STEP),
                    then => then,
                };
                self.follow(sim, task, then, since);
                if sim.is_current(task) && self.stage == Stage::Backswing {
                    channel.end_channel(sim);
                }
            }
            Stage::Backswing if self.has_ended => return None,
            Stage::Backswing => {
                sim.announce_spell(cast, SpellStage::Finish);
                return None;
            }
            Stage::Over => return None,
        }
        Some(())
    }

    fn end_channel(&self, sim: &mut Sim<'_>) {
        if matches!(self.stage, Stage::Channel { .. }) {
            sim.with_spell(self.cast, |sim, spell, numbers| (spell.end)(sim, self.cast, numbers));
        }
    }
}

impl Behave for Casting {
    fn step(&mut self, sim: &mut Sim<'_>, task: Task) -> Next {
        if self.stage == Stage::Approach
            && let Some(next) = self.approach(sim, task)
        {
            return next;
        }
        while sim.is_current(task) {
            if self.until > sim.now {
                return Next::After(self.until - sim.now);
            }
            if self.advance(sim, task).is_none() && sim.is_current(task) {
                let last = *self;
                self.enter(sim, task, Stage::Over, Time::ZERO);
                last.cancel(sim, task.unit);
                break;
            }
        }
        Next::Done
    }

    fn cancel(&self, sim: &mut Sim<'_>, _: UnitId) {
        self.end_channel(sim);
        if !matches!(self.stage, Stage::Approach | Stage::Over) {
            if !self.has_ended {
                sim.announce_spell(self.cast, SpellStage::EndCast);
            }
            if self.spends_item {
                sim.spend_item_of(self.cast);
            }
        }
    }

    fn makes_orders_wait(&self) -> bool {
        matches!(self.stage, Stage::Shelter | Stage::Channel { committed: true, .. })
    }
}

/// The caster's cast point or backswing.
fn animation(sim: &Sim<'_>, cast: Cast, stat: Stat) -> Time {
    sim.unit(cast.caster.unit)
        .filter(|_| cast.item.is_none())
        .map_or(Time::ZERO, |unit| Time::from_secs(unit.stat(stat)))
}

impl Sim<'_> {
    /// Goes through all five events with no wait, leaving the caster's orders alone. That it
    /// stays invisible too is common lore.
    pub(crate) fn cast_at_once(&mut self, cast: Cast) {
        if self.check_cast(cast).is_err() {
            return;
        }
        self.announce_spell(cast, SpellStage::Channel);
        self.announce_spell(cast, SpellStage::Cast);
        let takes_effect = self.check_cast(cast).is_ok();
        if takes_effect {
            if let Some(then) = self.take_effect(cast, false) {
                self.forgo_channel(cast, then);
            }
            self.announce_spell(cast, SpellStage::Finish);
        }
        self.announce_spell(cast, SpellStage::EndCast);
        if takes_effect {
            self.spend_item_of(cast);
        }
    }

    fn spend_item_of(&mut self, cast: Cast) {
        if let Some(item) = cast.item {
            self.spend_item(cast.caster.unit, item);
        }
    }

    /// Ends at once the channel that an effect has asked for, where nobody can keep it up.
    pub(crate) fn forgo_channel(&mut self, cast: Cast, then: AfterEffect) {
        if matches!(then, AfterEffect::Channel(_) | AfterEffect::Commit(_)) {
            self.with_spell(cast, |sim, spell, numbers| (spell.end)(sim, cast, numbers));
        }
    }

    /// Ends the cast of a unit that has been silenced, if that stops it.
    pub(super) fn enforce_silence(&mut self, id: UnitId) {
        let silenced = self.unit(id).filter(|unit| unit.has(Status::SILENCED));
        if let Some(&Activity::Casting(casting)) = silenced.and_then(|unit| unit.activity())
            && let Some(school) = self.with_spell(casting.cast, |_, spell, it| (spell.school)(it))
            && casting.cast.needs_voice(school)
        {
            self.drop_orders(id);
        }
    }

    /// Whatever the handlers of the event do, the spell is paid for and goes off.
    fn take_effect(&mut self, cast: Cast, reveals: bool) -> Option<AfterEffect> {
        let unit = cast.caster.unit;
        if self.data.patch_rules.pays_before_effect {
            self.take_mana_for(cast);
            self.announce_spell(cast, SpellStage::Effect);
            self.start_cooldown(cast);
        } else {
            self.announce_spell(cast, SpellStage::Effect);
            self.pay_for(cast);
        }
        if reveals {
            self.break_stealth(unit);
        }
        let then = if self.is_blocked(cast) {
            Some(AfterEffect::Backswing)
        } else {
            self.with_spell(cast, |sim, spell, numbers| (spell.effect)(sim, cast, numbers))
        };
        self.report_approximate(unit, |it| it.kind().id == cast.caster.ability);
        self.tell_cast_listeners(cast);
        then
    }

    /// Takes the mana and starts the cooldown.
    pub(crate) fn pay_for(&mut self, cast: Cast) {
        self.start_cooldown(cast);
        self.take_mana_for(cast);
    }

    fn start_cooldown(&mut self, cast: Cast) {
        let now = self.now;
        if let Some(ability) = self.ability_mut(cast.caster).filter(|_| !cast.undoes) {
            ability.ready_at = now + ability.cooldown(cast.level);
            self.react(cast.caster.unit, |it| it.cooldown_began, cast.caster);
        }
    }

    fn take_mana_for(&mut self, cast: Cast) {
        if let Some(ability) = self.ability(cast.caster).filter(|_| !cast.undoes) {
            let (unit, cost) = (cast.caster.unit, ability.cost(cast.level));
            self.set_mana(unit, self.mana(unit) - cost);
        }
    }

    fn announce_spell(&mut self, cast: Cast, stage: SpellStage) {
        let Cast { caster, target, .. } = cast;
        self.fire_unit(caster.unit, UnitEvent::Spell { stage, ability: caster.ability, target });
    }
}
