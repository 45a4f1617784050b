//! Answers requests, and tells where each move has ended.

use std::sync::Arc;

use jassrun::debug::{
    Breakpoint, Debugger, Direction, FrameId, Location, Motion, Reason, Said, Signals, Stop,
};
use natives::Script;
use serde::Deserialize;
use serde_json::{Value, json};

use super::breakpoints::{self, Breakpoints, Group};
use super::launch::{Conclusion, Debuggee, Launch};
use super::sources::{self, Sources};
use super::views::{self, RUNNING, Views};
use super::wire::{self, Answer, Request};
use crate::arguments::GameArguments;
use crate::terminal;

/// What can be stopped at besides code: each filter with its label.
const FILTERS: [(&str, &str, Location); 2] = [
    ("abort", "Aborted threads", Location::Aborts),
    ("assertion", "Failed assertions", Location::Failures),
];

pub(super) struct Adapter {
    game: GameArguments,
    signals: Signals,
    breakpoints: Breakpoints,
    sources: Sources,
    views: Views,
    /// What is taken from our lines and columns for the editor.
    offset: [u32; 2],
    is_configured: bool,
    session: Option<Session>,
    /// The events that follow the response that is being made.
    events: Vec<(&'static str, Value)>,
    pub(super) has_quit: bool,
}

struct Session {
    debugger: Debugger,
    script: Arc<Script>,
    launch: Launch,
    /// `None` once the debuggee is over.
    conclude: Option<Conclusion>,
    is_moving: bool,
    /// Whether the move is to the first line.
    is_entering: bool,
    /// Whether it has stopped at the end, and not gone back since.
    is_at_end: bool,
    /// The filter and the message of the fault that it stands at.
    fault: Option<(&'static str, String)>,
}

/// The arguments of all requests but `launch`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Arguments {
    lines_start_at1: Option<bool>,
    columns_start_at1: Option<bool>,
    source: sources::Given,
    source_reference: usize,
    breakpoints: Vec<breakpoints::Given>,
    filters: Vec<String>,
    thread_id: usize,
    start_frame: usize,
    levels: usize,
    frame_id: Option<usize>,
    variables_reference: usize,
    name: String,
    expression: String,
    context: String,
}

impl Adapter {
    pub(super) fn new(game: GameArguments, signals: Signals) -> Self {
        let (breakpoints, sources, views, offset, events) = Default::default();
        Self {
            game,
            signals,
            breakpoints,
            sources,
            views,
            offset,
            is_configured: false,
            session: None,
            events,
            has_quit: false,
        }
    }

    pub(super) fn is_running(&self) -> bool {
        self.is_configured && self.session.as_ref().is_some_and(|it| it.is_moving)
    }

    pub(super) fn answer(&mut self, request: &Request) {
        request.respond(match request.command.as_str() {
            "launch" => request.arguments().and_then(|launch| self.launch(launch)),
            command => request.arguments().and_then(|arguments| self.carry_out(command, arguments)),
        });
        self.send_events();
    }

    fn send_events(&mut self) {
        self.events.drain(..).for_each(|(name, body)| wire::event(name, body));
    }

    fn carry_out(&mut self, command: &str, arguments: Arguments) -> Answer {
        use Direction::{Backward, Forward};
        let thread = arguments.thread_id;
        match command {
            "initialize" => Ok(self.initialize(&arguments)),
            "configurationDone" => {
                self.is_configured = true;
                Ok(Value::Null)
            }
            "setBreakpoints" => {
                let (file, offset) = (self.sources.file(arguments.source), self.offset[0]);
                let at = |it: &breakpoints::Given| {
                    Location::Line(file.clone(), it.line.saturating_add(offset))
                };
                Ok(self.set(&Group::File(file.name().into()), arguments.breakpoints, at))
            }
            "setFunctionBreakpoints" => {
                Ok(self.set(&Group::Functions, arguments.breakpoints, |it| {
                    Location::Function(it.name.trim().into())
                }))
            }
            "setDataBreakpoints" => Ok(self.set(&Group::Data, arguments.breakpoints, |it| {
                Location::Variable(it.data_id.clone())
            })),
            "setExceptionBreakpoints" => {
                let filter = |name: &String| {
                    let known = FILTERS.into_iter().find(|it| it.0 == name);
                    known
                        .map(|it| Breakpoint::at(it.2))
                        .ok_or_else(|| format!("there is no filter `{name}`"))
                };
                Ok(self.replace(&Group::Exceptions, arguments.filters.iter().map(filter).collect()))
            }
            "dataBreakpointInfo" => self.data_breakpoint_info(&arguments),
            "continue" => self
                .start(Forward, Motion::Continue, thread)
                .map(|_| json!({ "allThreadsContinued": true })),
            "next" => self.start(Forward, Motion::Over, thread),
            "stepIn" => self.start(Forward, Motion::In, thread),
            "stepOut" => self.start(Forward, Motion::Out, thread),
            "stepBack" => self.start(Backward, Motion::Over, thread),
            "reverseContinue" => self.start(Backward, Motion::Continue, thread),
            "pause" => {
                if session(&mut self.session)?.is_moving {
                    self.stop(json!({ "reason": "pause" }));
                }
                Ok(Value::Null)
            }
            "threads" => {
                let stopped = self.session.as_mut().filter(|it| !it.is_moving);
                Ok(views::threads(stopped.map(|it| &*it.debugger.scene())))
            }
            "stackTrace" => {
                let scene = session(&mut self.session)?.debugger.scene();
                let all = self.views.stack(scene, thread, &mut self.sources, self.offset);
                let levels = if arguments.levels == 0 { all.len() } else { arguments.levels };
                let frames = Vec::from_iter(all.iter().skip(arguments.start_frame).take(levels));
                Ok(json!({ "stackFrames": frames, "totalFrames": all.len() }))
            }
            "scopes" => self.views.scopes(arguments.frame_id.unwrap_or(0)),
            "variables" => self.views.variables(
                session(&mut self.session)?.debugger.scene(),
                arguments.variables_reference,
            ),
            "evaluate" => self.evaluate(&arguments),
            "exceptionInfo" => {
                let (id, message) = session(&mut self.session)?
                    .fault
                    .clone()
                    .ok_or("nothing has gone wrong here")?;
                Ok(json!({ "exceptionId": id, "description": message, "breakMode": "always" }))
            }
            "source" => {
                let text = self
                    .sources
                    .text(arguments.source.source_reference.max(arguments.source_reference));
                Ok(json!({ "content": text.ok_or("there is no such source")? }))
            }
            "loadedSources" => {
                let all = self.session.iter_mut().flat_map(|it| it.debugger.sources(&it.script));
                Ok(json!({ "sources": Vec::from_iter(all.map(|it| self.sources.describe(&it))) }))
            }
            "disconnect" => {
                self.has_quit = true;
                Ok(Value::Null)
            }
            _ => Err(format!("there is no request `{command}`")),
        }
    }

    fn initialize(&mut self, arguments: &Arguments) -> Value {
        self.offset = [arguments.lines_start_at1, arguments.columns_start_at1]
            .map(|it| (it == Some(false)).into());
        self.breakpoints.line_offset = self.offset[0];
        self.events.push(("initialized", json!({})));
        let filters = FILTERS
            .map(|(filter, label, _)| json!({ "filter": filter, "label": label, "default": true }));
        json!({
            "supportsConfigurationDoneRequest": true,
            "supportsConditionalBreakpoints": true,
            "supportsHitConditionalBreakpoints": true,
            "supportsLogPoints": true,
            "supportsFunctionBreakpoints": true,
            "supportsDataBreakpoints": true,
            "supportsEvaluateForHovers": true,
            "supportsExceptionInfoRequest": true,
            "supportsLoadedSourcesRequest": true,
            "supportsStepBack": true,
            "exceptionBreakpointFilters": filters,
        })
    }

    fn launch(&mut self, mut launch: Launch) -> Answer {
        if self.session.is_some() {
            return Err("there has been a launch already".into());
        }
        let Debuggee { course, script, folders, conclude } =
            launch.open(&self.game).map_err(|error| {
                error.report();
                error.to_string()
            })?;
        launch.stop_on_entry &= !launch.no_debug;
        launch.stop_at_end &= !launch.no_debug;
        let mut debugger = Debugger::new(course, self.signals.clone());
        debugger.steps_into_library = launch.step_into_library;
        let is_entering = launch.stop_on_entry;
        debugger.aim(
            Direction::Forward,
            if is_entering { Motion::In } else { Motion::Continue },
            FrameId::default(),
        );
        let conclude = Some(conclude);
        self.sources.folders = folders;
        self.session = Some(Session {
            debugger,
            script,
            launch,
            conclude,
            is_moving: true,
            is_entering,
            is_at_end: false,
            fault: None,
        });
        self.tell_of_breakpoints();
        Ok(Value::Null)
    }

    fn set(
        &mut self,
        group: &Group,
        given: Vec<breakpoints::Given>,
        location: impl Fn(&breakpoints::Given) -> Location,
    ) -> Value {
        let breakpoint = |given: breakpoints::Given| {
            let location = location(&given);
            given.at(location)
        };
        self.replace(group, given.into_iter().map(breakpoint).collect())
    }

    fn replace(&mut self, group: &Group, breakpoints: Vec<Result<Breakpoint, String>>) -> Value {
        self.breakpoints.replace(group, breakpoints);
        let changed = self.apply_breakpoints();
        let own = self.breakpoints.describe(group);
        self.events
            .extend(changed.into_iter().filter(|it| !own.contains(it)).map(breakpoint_event));
        json!({ "breakpoints": own })
    }

    fn apply_breakpoints(&mut self) -> Vec<Value> {
        let session = self.session.as_mut().filter(|it| !it.launch.no_debug);
        session.map(|it| self.breakpoints.apply(&mut it.debugger, &it.script)).unwrap_or_default()
    }

    fn tell_of_breakpoints(&mut self) {
        let changed = self.apply_breakpoints();
        self.events.extend(changed.into_iter().map(breakpoint_event));
    }

    fn data_breakpoint_info(
        &mut self,
        Arguments { variables_reference, name, .. }: &Arguments,
    ) -> Answer {
        let Session { debugger, script, .. } = session(&mut self.session)?;
        let path = match *variables_reference {
            0 => debugger.locate(script, &Location::Variable(name.clone())).map(|_| name.as_str()),
            within => {
                self.views.path(within, name).ok_or_else(|| "only a global can be watched".into())
            }
        };
        Ok(match path {
            Ok(path) => {
                json!({ "dataId": path, "description": path, "accessTypes": ["write"], "canPersist": true })
            }
            Err(why) => json!({ "dataId": null, "description": why }),
        })
    }

    fn evaluate(&mut self, Arguments { expression, frame_id, context, .. }: &Arguments) -> Answer {
        let session = session(&mut self.session)?;
        if let Some(command) = expression.trim().strip_prefix(':').filter(|_| context == "repl") {
            let variable =
                command.strip_prefix("who ").ok_or("the only command here is :who NAME")?.trim();
            session.debugger.locate(&session.script, &Location::Variable(variable.into()))?;
            session.debugger.aim_at_last_store(variable);
            (session.is_moving, session.is_entering, session.is_at_end) = (true, false, false);
            self.events
                .push(("continued", json!({ "threadId": RUNNING, "allThreadsContinued": true })));
            return Ok(
                json!({ "result": format!("going back to where {variable} was last set"), "variablesReference": 0 }),
            );
        }
        let frame = frame_id.map(|id| self.views.frame(id)).transpose()?.flatten();
        let mut variable = session.debugger.evaluate(frame, expression)?;
        if variable.value.is_empty() {
            variable.value = "no value; it ran in a copy of the game".into();
        }
        Ok(self.views.describe(variable, "result"))
    }

    fn start(&mut self, direction: Direction, motion: Motion, thread: usize) -> Answer {
        let session = session(&mut self.session)?;
        let frame = views::top_frame(session.debugger.scene(), thread);
        session.debugger.aim(direction, motion, frame);
        (session.is_moving, session.is_entering) = (true, false);
        session.is_at_end &= direction == Direction::Forward;
        Ok(Value::Null)
    }

    /// Goes on with the move, until it ends or a request comes.
    pub(super) fn go(&mut self) {
        let Some(session) = &mut self.session else { return };
        (self.views, session.fault) = (Views::default(), None);
        let stop = session.debugger.go(&mut |said| match said {
            Said::Text(text) => _ = terminal::texts([text]),
            Said::Message(message) => terminal::rendered(&terminal::harmless(&message)),
        });
        match stop {
            Stop::Paused => {}
            Stop::Found(Reason::Step) => {
                let reason = if session.is_entering { "entry" } else { "step" };
                self.stop(json!({ "reason": reason }));
            }
            Stop::Found(Reason::Hit { id, location, news }) => {
                let filter = FILTERS.into_iter().find(|it| it.2 == location).map(|it| it.0);
                session.fault = filter.zip(news.clone());
                let reason = match location {
                    Location::Line(..) => "breakpoint",
                    Location::Function(_) => "function breakpoint",
                    Location::Variable(_) => "data breakpoint",
                    Location::Aborts | Location::Failures => "exception",
                };
                let ids = Vec::from_iter(self.breakpoints.id_of(id, &location));
                let mut body = json!({ "reason": reason, "hitBreakpointIds": ids });
                if let Some(news) = news {
                    terminal::rendered(&terminal::harmless(&news));
                    (body["description"], body["text"]) = (json!(news), json!(news));
                }
                self.stop(body);
            }
            Stop::Start => {
                session.debugger.aim(Direction::Forward, Motion::In, FrameId::default());
                session.is_entering = true;
            }
            Stop::NothingEarlier => {
                terminal::note("there is none before this");
                self.stop(json!({ "reason": "step", "description": "there is none before this" }));
            }
            Stop::End if session.launch.stop_at_end && !session.is_at_end => {
                session.is_at_end = true;
                self.stop(json!({ "reason": "pause", "description": "at the end" }));
            }
            Stop::End => {
                session.is_moving = false;
                let exit = session
                    .conclude
                    .take()
                    .map_or(Ok(Default::default()), |it| it(&mut session.debugger));
                let code = exit.unwrap_or_else(|error| error.report()).code();
                self.events
                    .extend([("exited", json!({ "exitCode": code })), ("terminated", json!({}))]);
            }
        }
        self.send_events();
    }

    fn stop(&mut self, mut body: Value) {
        self.session.iter_mut().for_each(|it| it.is_moving = false);
        self.tell_of_breakpoints();
        (body["threadId"], body["allThreadsStopped"]) = (json!(RUNNING), json!(true));
        self.events.push(("stopped", body));
    }
}

fn session(session: &mut Option<Session>) -> Result<&mut Session, String> {
    let session = session.as_mut().ok_or("nothing is launched")?;
    if session.conclude.is_some() { Ok(session) } else { Err("the game is over".into()) }
}

fn breakpoint_event(breakpoint: Value) -> (&'static str, Value) {
    ("breakpoint", json!({ "reason": "changed", "breakpoint": breakpoint }))
}
