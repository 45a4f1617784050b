//! Tells the host of events, triggers, orders and calls of natives as they happen.
//!
//! Lines go straight to the host, so a trace of any length takes no memory. Each hook is one test
//! while the trace is off. A line whose end is not yet known, such as a native's result, is held
//! back until it is, or until another line has to follow it.

use std::fmt;
use std::sync::Arc;

use jass_parser::hir::{NativeId, Type};
use jass_parser::{Token, tokens};
use sim::{Event, Time};

use super::gui_conditions::asked_at;
use crate::api::triggers::{BoolExpr, Trigger};
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::Place;
use crate::runtime::events::{Detail, Occurrence, Registration, Subject, Test};
use crate::runtime::handles::Handle;
use crate::{Game, Role, Script};

/// What a trace can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TraceKind {
    /// Each event, whether or not a trigger has it.
    Events,
    /// Each trigger that runs, or why one that an event reached does not.
    Triggers,
    /// Each order that a script gives, with its answer.
    Orders,
    /// Only the orders that are refused.
    Refusals,
    /// Each call of a native by the map's script or its library.
    Natives,
}

impl TraceKind {
    /// Every kind.
    pub const ALL: [Self; 5] =
        [Self::Events, Self::Triggers, Self::Orders, Self::Refusals, Self::Natives];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Events => "events",
            Self::Triggers => "triggers",
            Self::Orders => "orders",
            Self::Refusals => "refusals",
            Self::Natives => "natives",
        }
    }
}

/// One thing that happened.
#[derive(Clone)]
pub struct TraceLine {
    /// When.
    pub time: Time,
    /// What kind of thing.
    pub kind: TraceKind,
    /// What, on one line.
    pub text: String,
    /// The author's line that did it, if one did, and the script that this is in.
    pub place: Option<(Place, Arc<Script>)>,
}

/// What is to be traced, and who is told.
#[derive(Clone)]
pub struct Trace {
    kinds: Vec<TraceKind>,
    tell: Arc<dyn Fn(TraceLine) + Send + Sync>,
}

impl Trace {
    /// A trace that calls `tell` with each line of these kinds.
    pub fn new(kinds: &[TraceKind], tell: impl Fn(TraceLine) + Send + Sync + 'static) -> Self {
        Self { kinds: kinds.to_vec(), tell: Arc::new(tell) }
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Trace").field(&self.kinds).finish()
    }
}

impl Eq for Trace {}
impl PartialEq for Trace {
    fn eq(&self, other: &Self) -> bool {
        self.kinds == other.kinds
    }
}

#[derive(Clone)]
pub(super) struct Tracer {
    trace: Trace,
    held: Option<TraceLine>,
}

/// What has become of a trigger.
#[derive(Clone, Copy)]
pub(crate) enum Reached {
    /// It runs for an event.
    ByEvent,
    /// It runs because a script says so.
    ByScript,
    Disabled,
    /// This condition has just been found false.
    StoppedBy(Handle<BoolExpr>),
}

impl Game {
    /// Starts, changes or ends the trace.
    pub fn set_trace(&mut self, trace: Option<Trace>) {
        let Runtime { diagnostics, engine, .. } = &mut self.runtime;
        if trace.as_ref().is_some_and(|it| it.kinds.contains(&TraceKind::Triggers)) {
            engine.follow_lines();
        }
        if trace.is_some() || diagnostics.is_some() {
            diagnostics.get_or_insert_default().tracer =
                trace.map(|trace| Tracer { trace, held: None });
        }
    }
}

impl Runtime {
    #[inline]
    pub(super) fn traces(&self, kind: TraceKind) -> bool {
        let tracer = self.diagnostics.as_ref().and_then(|it| it.tracer.as_ref());
        tracer.is_some_and(|it| it.trace.kinds.contains(&kind))
    }

    fn tracer(&mut self) -> Option<&mut Tracer> {
        self.diagnostics.as_mut()?.tracer.as_mut()
    }

    /// Tells the line that is held back with this ending, or with `None` drops it. Returns whether
    /// there was one.
    pub(super) fn release_line(&mut self, ending: Option<&str>) -> bool {
        let Some(tracer) = self.tracer() else { return false };
        let Some(mut line) = tracer.held.take() else { return false };
        if let Some(ending) = ending {
            line.text += ending;
            (tracer.trace.tell)(line);
        }
        true
    }
}

impl Cx<'_> {
    #[inline]
    pub(crate) fn trace_world_event(&mut self, event: Event) {
        if self.traces(TraceKind::Events)
            && let Some(text) = self.inspector().world_event_text(event, None)
        {
            self.trace_here(TraceKind::Events, text);
        }
    }

    /// Tells of an event that is fired. Those of the world, and chat, are told once where they begin.
    #[inline]
    pub(crate) fn trace_event(&mut self, subject: Subject, event: Occurrence) {
        if self.traces(TraceKind::Events)
            && !matches!(event.detail, Detail::World(_) | Detail::Chat { .. })
        {
            self.tell_event(Some(subject), event);
        }
    }

    pub(crate) fn trace_chat(&mut self, event: Occurrence) {
        if self.traces(TraceKind::Events) {
            self.tell_event(None, event);
        }
    }

    #[cold]
    fn tell_event(&mut self, subject: Option<Subject>, event: Occurrence) {
        self.trace_here(TraceKind::Events, self.inspector().occurrence_text(subject, event));
    }

    /// Tells that an event has not passed a registration's filter or test.
    #[inline]
    pub(crate) fn trace_passed_over(&mut self, listener: Handle<Registration>, event: Occurrence) {
        if self.traces(TraceKind::Triggers) {
            self.tell_passed_over(listener, event);
        }
    }

    #[cold]
    fn tell_passed_over(&mut self, listener: Handle<Registration>, event: Occurrence) {
        let (Some(&listener), it) = (self.get(listener), self.inspector()) else { return };
        let place = it.trigger_place(listener.trigger);
        if place.is_some_and(|place| self.map_script().role(place.file) == Role::Library) {
            return;
        }
        let (why, place) = match listener.test {
            _ if !listener.filter.is_null() => self.falsehood("filter", listener.filter),
            Test::Text { exact, .. } if matches!(event.detail, Detail::Chat { .. }) => {
                let how = if exact { "exactly" } else { "within a message" };
                (format!("it waits for {}, {how}", it.event_text(&listener)), None)
            }
            _ => ("its event asks for another value".into(), None),
        };
        let event = it.occurrence_text(Some(listener.subject), event);
        let text =
            format!("{} does not run, as {why}; on {event}", it.trigger_name(listener.trigger));
        self.tell_of_trigger(listener.trigger, text, place);
    }

    #[inline]
    pub(crate) fn trace_trigger(&mut self, trigger: Handle<Trigger>, how: Reached) {
        if self.traces(TraceKind::Triggers) {
            self.tell_trigger(trigger, how);
        }
    }

    #[cold]
    fn tell_trigger(&mut self, trigger: Handle<Trigger>, how: Reached) {
        let it = self.inspector();
        let (name, event) = (it.trigger_name(trigger), self.context.event);
        let has_event = event.id != 0 || !matches!(event.detail, Detail::None);
        let on = has_event.then(|| format!("; on {}", it.occurrence_text(None, event)));
        let on = on.unwrap_or_default();
        let (text, place) = match how {
            Reached::ByScript => {
                return self.trace_here(TraceKind::Triggers, format!("{name} is run by a script"));
            }
            Reached::ByEvent => (format!("{name} runs{on}"), None),
            Reached::Disabled => (format!("{name} does not run, as it is turned off{on}"), None),
            Reached::StoppedBy(condition) => {
                let (why, place) = self.falsehood("condition", condition);
                (format!("{name} does not run, as {why}{on}"), place)
            }
        };
        self.tell_of_trigger(trigger, text, place);
    }

    fn tell_of_trigger(&mut self, trigger: Handle<Trigger>, text: String, place: Option<Place>) {
        let place = place.or_else(|| self.inspector().trigger_place(trigger));
        let place = place.map(|place| (place, Arc::clone(self.map_script())));
        self.hold(TraceKind::Triggers, text, place);
        self.release_line(Some(""));
    }

    /// That a condition or a filter has just been found false, with the line that decided it.
    fn falsehood(&self, what: &str, condition: Handle<BoolExpr>) -> (String, Option<Place>) {
        let name = self.inspector().condition_text(condition);
        let has_run = self.get(condition).is_some() && self.runs_map_script();
        let last = self.engine.last_statement(self.script).filter(|_| has_run);
        let own = self.get(condition).and_then(|it| match *it {
            BoolExpr::Function(code) if has_run => self.script.place_of_code(code),
            _ => None,
        });
        let decisive = match (last, own) {
            // It has returned what another function said.
            (Some(last), Some(own)) if last.function != own.function => Some(self.last_return(own)),
            (last, _) => last.map(|last| self.deciding_line(last)),
        };
        match decisive {
            Some(place) => {
                let line = self.script.resolve(place).quote();
                let asked =
                    asked_at(self.script, place).map(|it| format!(", which asks for `{it}`"));
                let asked = asked.unwrap_or_default();
                (format!("its {what} {name} is false at `{line}`{asked}"), Some(place))
            }
            None => (format!("its {what} {name} is false"), None),
        }
    }

    /// The first words of a line, without comments.
    fn words_at(&self, place: Place) -> Option<Vec<Token>> {
        let words = tokens(self.script.jass_at(place)?).map(|(token, _)| token);
        Some(words.filter(|it| !matches!(it, Token::Comment | Token::Newline)).take(3).collect())
    }

    /// The `if` that has led to a bare `return false`, which is how the editor writes a condition.
    fn deciding_line(&self, last: Place) -> Place {
        use Token::{Else, ElseIf, EndIf, False, If, Return, True};
        if self.words_at(last).as_deref() != Some(&[Return, False]) {
            return last;
        }
        let above = (1..last.line).rev().map(|line| Place { line, ..last });
        let mut above = above.map_while(|place| Some((place, self.words_at(place)?)));
        let nearest =
            above.find(|(_, words)| !matches!(words[..], [] | [Else | EndIf] | [Return, True]));
        nearest.filter(|(_, words)| matches!(words[..], [If | ElseIf, ..])).map_or(last, |it| it.0)
    }

    /// The last `return` of a function that returns more than a constant, or else its first line.
    fn last_return(&self, function: Place) -> Place {
        let lines = (function.line..).map(|line| Place { line, ..function });
        let lines = lines.map_while(|place| Some((place, self.words_at(place)?)));
        let body = lines.take_while(|(_, words)| words.first() != Some(&Token::EndFunction));
        let returns = body.filter(|(_, words)| matches!(words[..], [Token::Return, _, _]));
        returns.last().map_or(function, |(place, _)| place)
    }

    pub(super) fn trace_call(&mut self, native: NativeId) {
        if self.traces_call() {
            let (it, params) = (self.inspector(), &self.script.declaration(native).params);
            let cells = params
                .iter()
                .enumerate()
                .map(|(at, param)| it.brief(param.ty, self.engine.argument(at)));
            let text = format!(
                "{}({})",
                self.script.native_name(native),
                Vec::from_iter(cells).join(", ")
            );
            self.hold_line(TraceKind::Natives, text);
        }
    }

    /// `result` is `None` if the native has made its thread wait, or ended it.
    pub(super) fn trace_return(&mut self, native: NativeId, result: Option<u32>) {
        if self.traces_call() {
            let ty = self.script.declaration(native).returns;
            let value =
                result.filter(|_| ty != Type::Nothing).map(|it| self.inspector().brief(ty, it));
            let ending = value.map(|value| format!(" = {value}")).unwrap_or_default();
            if !self.release_line(Some(&ending)) && !ending.is_empty() {
                let name = self.script.native_name(native);
                self.trace_here(TraceKind::Natives, format!("{name}(...){ending}"));
            }
        }
    }

    /// The library's globals, such as the constants of common.j, take hundreds of calls to set.
    fn traces_call(&self) -> bool {
        let sets_globals = || self.callers().last().is_some_and(|root| root.function.is_none());
        self.traces(TraceKind::Natives) && (self.own_call_site().is_some() || !sets_globals())
    }

    /// Tells a line, at the author's call that is running if there is one.
    pub(super) fn trace_here(&mut self, kind: TraceKind, text: String) {
        self.hold_line(kind, text);
        self.release_line(Some(""));
    }

    pub(super) fn hold_line(&mut self, kind: TraceKind, text: String) {
        let site = self.own_call_site().or_else(|| self.call_sites().next());
        let place = site.and_then(|site| self.script.place(site));
        let script = self.instances.running_script().map(|ai| ai.0);
        let script = script.unwrap_or_else(|| Arc::clone(self.map_script()));
        self.hold(kind, text, place.map(|place| (place, script)));
    }

    fn hold(&mut self, kind: TraceKind, text: String, place: Option<(Place, Arc<Script>)>) {
        self.release_line(Some(""));
        let time = self.world.now();
        if let Some(tracer) = self.tracer() {
            tracer.held = Some(TraceLine { time, kind, text, place });
        }
    }
}
