//! Orders that scripts give, with their answers, for the trace and for a test that fails.
//!
//! The game's key for most refusals is `Unable`. Finding what lies behind it takes a search, so that
//! is done only for a trace, and for the orders that a test or a prompt gives itself.

mod reasons;

use jass_parser::hir::{FileId, FunctionId};
use sim::{Order, PlayerId, Refusal, Time, UnitId};

use super::TraceKind;
use super::inspect::Inspector;
use super::names::{order_name, quoted};
use crate::Game;
use crate::runtime::cx::Cx;
use crate::runtime::engine::Str;

/// An order that is about to be given.
#[derive(Clone, Copy)]
pub(crate) struct Attempt {
    pub(crate) unit: Option<UnitId>,
    pub(crate) order: Order,
    /// The player who gives it, if the unit is a shop.
    pub(crate) customer: Option<PlayerId>,
}

/// An order that was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refused {
    /// When.
    pub time: Time,
    /// Its line, who was ordered what, and why that was refused.
    pub text: String,
}

#[derive(Clone, Default)]
pub(crate) struct Refusals {
    /// The first of the files whose refusals are kept.
    from: Option<FileId>,
    last: Option<Refused>,
}

impl Attempt {
    pub(crate) fn new(unit: UnitId, order: Order) -> Self {
        Self { unit: Some(unit), order, customer: None }
    }
}

impl Refusals {
    pub(crate) fn last(&self) -> Option<&Refused> {
        self.last.as_ref()
    }
}

impl Game {
    /// Keeps the refusals of this function's file, and of all files that follow the map's.
    pub(crate) fn explain_refusals_of(&mut self, function: FunctionId) {
        let after_map = FileId(self.script().map_files() as u32);
        let from = Some(after_map.min(self.script().place_of(function).file));
        self.runtime.refusals = Refusals { from, last: None };
    }

    /// The last order that a test or a prompt gave and that was refused, since [`Self::start`].
    pub fn last_refused(&self) -> Option<&Refused> {
        self.runtime.refusals.last()
    }
}

impl Cx<'_> {
    /// Has `give` give an order, and tells whoever wants to know.
    #[inline]
    pub(crate) fn watch_order(
        &mut self,
        attempt: Attempt,
        give: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let is_traced = self.traces(TraceKind::Orders);
        if is_traced {
            // Only an order that is accepted fires events, whose lines are to follow this one.
            self.hold_line(TraceKind::Orders, self.inspector().ordered(attempt) + ": accepted");
        }
        let answer = give(self);
        if is_traced {
            self.release_line(answer.is_ok().then_some(""));
        }
        answer.inspect_err(|&refusal| {
            self.note_refusal(|it| {
                it.refused(attempt, refusal.key(), &it.reason(attempt, refusal))
            });
        })
    }

    /// Tells of an order whose name does not exist.
    pub(crate) fn note_misspelling(&mut self, unit: Option<UnitId>, name: Str) {
        self.note_refusal(|it| {
            let name = it.runtime.engine.text(name);
            let who = unit.map_or("a group".into(), |unit| it.unit_name(unit));
            let (order, why) = (quoted(name), it.misspelling(unit, name));
            format!("{who} is ordered {order}: refused ({}): {why}", Refusal::Unable)
        });
    }

    /// Tells of a refusal, in the words of `explain`.
    #[inline]
    pub(crate) fn note_refusal(&mut self, explain: impl FnOnce(Inspector<'_>) -> String) {
        if self.refusals.from.is_some() || self.diagnostics.is_some() {
            self.tell_refusal(explain);
        }
    }

    #[cold]
    fn tell_refusal(&mut self, explain: impl FnOnce(Inspector<'_>) -> String) {
        let own = self.refusals.from.filter(|_| self.runs_map_script()).and_then(|from| {
            // A function of Blizzard.j may stand between. The bot's many tries come from deeper.
            let site = self.call_sites().take(2).find(|&site| !self.script.is_library(site))?;
            self.script.place(site).filter(|place| place.file >= from)
        });
        let is_traced = self.traces(TraceKind::Refusals) || self.traces(TraceKind::Orders);
        if own.is_none() && !is_traced {
            return;
        }
        let text = explain(self.inspector());
        if let Some(place) = own {
            let text = format!("{}: {text}", self.script.resolve(place));
            self.refusals.last = Some(Refused { time: self.world.now(), text });
        }
        if is_traced {
            self.trace_here(TraceKind::Refusals, text);
        }
    }
}

impl Inspector<'_> {
    fn ordered(&self, Attempt { unit, order, customer }: Attempt) -> String {
        let who = unit.map_or("null".into(), |unit| self.unit_name(unit));
        let by = customer.map(|it| format!(" by Player({})", it.index())).unwrap_or_default();
        let (what, aim) = (order_name(self.world.data(), order.id), self.aim(order.target));
        format!("{who} is ordered {what}{aim}{by}")
    }

    pub(crate) fn refused(&self, attempt: Attempt, key: &str, reason: &str) -> String {
        format!("{}: refused ({key}): {reason}", self.ordered(attempt))
    }
}
