//! Where a move is to end. A step follows one thread, through its waits, at some depth of calls.

use natives::Role;
use natives::debug::{Event, FrameId, Moment, Scene, ThreadId};

use super::lookout::Lookout;
use super::timeline::Position;

/// Which way a move goes in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Forward,
    Backward,
}

/// How far a move goes. A step that leaves its thread goes to the nearest line of any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// To the nearest line of the thread, or of one that its natives start.
    In,
    /// To the nearest line of the call or a caller.
    Over,
    /// To the nearest line of a caller, or of the thread that has started this one.
    Out,
    /// To the nearest breakpoint.
    Continue,
}

pub(super) enum Goal {
    /// Without a step to follow, only breakpoints count.
    Ahead(Option<Follow>),
    Behind {
        follow: Option<Follow>,
        /// How far back it has looked.
        until: Position,
        /// What takes the place of the user's breakpoints.
        only: Option<Box<Lookout>>,
    },
}

/// A step that is under way.
#[derive(Clone)]
pub(super) struct Follow {
    /// `None` for any.
    thread: Option<ThreadId>,
    /// The most calls that it may be in. With `None` the threads that it starts count too.
    depth: Option<usize>,
    /// The thread to go on with when this one is left.
    outer: Option<ThreadId>,
    stops_in_library: bool,
}

impl Follow {
    /// `None` if the motion is no step. `is_call_left` if the frame's own call has no more lines.
    pub(super) fn new(
        scene: Option<&Scene>,
        frame: FrameId,
        motion: Motion,
        is_call_left: bool,
        stops_in_library: bool,
    ) -> Option<Self> {
        if motion == Motion::Continue {
            return None;
        }
        let threads = scene.map_or(&[][..], Scene::threads);
        let Some(thread) = threads.get(frame.thread) else {
            return Some(Self { thread: None, depth: None, outer: None, stops_in_library });
        };
        let calls = thread.stack().len().saturating_sub(frame.call);
        let depth = calls.saturating_sub(usize::from(motion == Motion::Out || is_call_left));
        let outer = threads
            .get(frame.thread + 1)
            .filter(|it| it.wakes_at.is_none() && motion == Motion::Out);
        // A thread that waits does so in `PolledWait`, say, and not because the user went there.
        let place = thread.stack().nth(frame.call).filter(|_| thread.wakes_at.is_none());
        let is_in_library = place.is_some_and(|it| thread.script.role(it.file) == Role::Library);
        Some(Self {
            thread: Some(thread.id),
            depth: (motion != Motion::In).then_some(depth),
            outer: outer.map(|it| it.id),
            stops_in_library: stops_in_library || is_in_library && motion != Motion::Out,
        })
    }

    /// Going back out of a thread's first call, there is nothing to look for in that thread.
    pub(super) fn toward(mut self, direction: Direction) -> Self {
        if let (Direction::Backward, Some(0), Some(thread)) = (direction, self.depth, self.thread) {
            self.leave(thread);
        }
        self
    }

    /// Takes note that a thread has no more lines in the direction of the step. True if it was the
    /// one that is followed.
    pub(super) fn leave(&mut self, thread: ThreadId) -> bool {
        let is_followed = self.thread == Some(thread);
        if is_followed {
            (self.thread, self.depth) = (self.outer.take(), Some(usize::MAX));
        }
        is_followed
    }

    pub(super) fn stops_in(&self, role: Option<Role>) -> bool {
        role == Some(Role::Own) || role.is_some() && self.stops_in_library
    }

    /// Whether an event is in the thread and at the depth that are followed.
    pub(super) fn holds(&self, moment: &Moment<'_, '_>) -> bool {
        match (self.thread, self.depth) {
            (None, _) => true,
            (Some(thread), None) => moment.threads().any(|it| it == thread),
            (thread, Some(depth)) => {
                moment.threads().next() == thread
                    && (depth == usize::MAX || moment.depth(depth + 1) <= depth)
            }
        }
    }

    /// Going forward, a call that begins at the followed depth is another than the one that was left:
    /// the next argument's, or a tail call.
    pub(super) fn pass(&mut self, moment: &Moment<'_, '_>) {
        if let (Event::Line { is_entry: true, .. }, Some(depth), Some(_)) =
            (moment.event, self.depth, self.thread)
            && self.holds(moment)
        {
            self.depth = Some(moment.depth(depth).saturating_sub(1));
        }
    }
}
