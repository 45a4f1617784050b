//! The three ways of looking through events: for the first that fits, for the last, and for one that
//! is known.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use natives::debug::{Event, Moment, Scene, ThreadId};

use super::goal::Follow;
use super::lookout::{Cause, Lookout};
use super::timeline::{Position, Search};
use super::{Reason, Said};

/// The event at which a move has ended.
pub(super) struct Arrival {
    pub(super) position: Position,
    /// `None` for a pause.
    pub(super) reason: Option<Reason>,
    pub(super) scene: Scene,
    pub(super) is_at_entry: bool,
}

impl Arrival {
    fn new(position: Position, reason: Option<Reason>, moment: &Moment<'_, '_>) -> Self {
        let is_at_entry = matches!(moment.event, Event::Line { is_entry: true, .. });
        Self { position, reason, scene: moment.scene(), is_at_entry }
    }
}

/// Finds the first event after a position.
pub(super) struct Ahead {
    pub(super) lookout: Lookout,
    from: Position,
    pub(super) follow: Option<Follow>,
    pause: Arc<AtomicBool>,
    pub(super) said: Vec<Said>,
    pub(super) arrival: Option<Arrival>,
}

impl Ahead {
    pub(super) fn new(
        lookout: Lookout,
        from: Position,
        follow: Option<Follow>,
        pause: Arc<AtomicBool>,
    ) -> Self {
        Self { lookout, from, follow, pause, said: Vec::new(), arrival: None }
    }
}

impl Search for Ahead {
    fn look(&mut self, at: Position, moment: &mut Moment<'_, '_>) -> ControlFlow<()> {
        if at <= self.from {
            // These have been told.
            moment.take_texts();
            return ControlFlow::Continue(());
        }
        let mut cause = self.lookout.check(at, moment, Some(&mut self.said));
        if let Some(follow) = &mut self.follow {
            follow.pass(moment);
            if follow.stops_in(self.lookout.role(moment)) && follow.holds(moment) {
                cause.get_or_insert(Cause::Step);
            }
        }
        let is_paused =
            self.pause.load(Ordering::Relaxed) && matches!(moment.event, Event::Line { .. });
        if cause.is_none() && !is_paused {
            return ControlFlow::Continue(());
        }
        self.said.extend(moment.take_texts().into_iter().map(Said::Text));
        let reason = cause.map(|cause| self.lookout.explain(cause, moment));
        self.arrival = Some(Arrival::new(at, reason, moment));
        ControlFlow::Break(())
    }

    fn ended(&mut self, at: Position, thread: ThreadId) {
        if let Some(follow) = self.follow.as_mut().filter(|_| at >= self.from) {
            follow.leave(thread);
        }
    }
}

/// Finds the last event of a stretch. A step back stops at no breakpoint.
pub(super) struct Behind {
    pub(super) lookout: Lookout,
    until: Position,
    /// The step as it is in this stretch.
    here: Option<Follow>,
    /// The step as it goes on in the stretch before.
    pub(super) follow: Option<Follow>,
    /// The last line of any thread.
    last_line: Option<Position>,
    pub(super) last: Option<(Position, Cause)>,
}

impl Behind {
    pub(super) fn new(lookout: Lookout, until: Position, follow: Option<Follow>) -> Self {
        Self { lookout, until, here: follow.clone(), follow, last_line: None, last: None }
    }
}

impl Search for Behind {
    fn look(&mut self, at: Position, moment: &mut Moment<'_, '_>) -> ControlFlow<()> {
        if at >= self.until {
            return ControlFlow::Break(());
        }
        let cause = match &self.here {
            None => self.lookout.check(at, moment, None),
            Some(follow) if follow.stops_in(self.lookout.role(moment)) => {
                self.last_line = Some(at);
                follow.holds(moment).then_some(Cause::Step)
            }
            Some(_) => None,
        };
        if let Some(cause) = cause {
            self.last = Some((at, cause));
        }
        ControlFlow::Continue(())
    }

    fn began(&mut self, _: Position, thread: ThreadId) {
        if self.follow.as_mut().is_some_and(|follow| follow.leave(thread)) {
            self.last = self.last_line.map(|at| (at, Cause::Step));
        }
    }
}

/// Goes to an event that has been found.
pub(super) struct Seek {
    pub(super) lookout: Lookout,
    pub(super) position: Position,
    pub(super) cause: Cause,
    pub(super) arrival: Option<Arrival>,
}

impl Search for Seek {
    fn look(&mut self, at: Position, moment: &mut Moment<'_, '_>) -> ControlFlow<()> {
        if at < self.position {
            return ControlFlow::Continue(());
        }
        let reason = self.lookout.explain(self.cause.clone(), moment);
        self.arrival = Some(Arrival::new(at, Some(reason), moment));
        ControlFlow::Break(())
    }
}
