//! Starting and resuming threads: the host's, and coroutines.

use super::{Machine, Ran, Unwind};
use crate::bytecode::OPEN;
use crate::heap::Word;
use crate::library::{COLLECT, TOSTRING};
use crate::limits::{MAX_FRAMES, MAX_NESTED_THREADS, MAX_STACK};
use crate::state::State;
use crate::thread::{Caller, Status};
use crate::value::tag;
use crate::{Halt, Host, Root, Site, Step, Value};

/// How a thread stopped running.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With its first result, or nil. All are in [`Vm::results`](crate::Vm::results).
    Returned(Value),
    /// A host function made it wait. The root is for [`resume`].
    Slept(Root),
    /// A host function would have made it wait inside a coroutine, which ends both in the game.
    Abandoned,
    /// By an error that nothing caught, or a halt.
    Failed(Box<Fault>),
}

/// What ended a thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// `None` for a Lua error.
    pub halt: Option<Halt>,
    /// For an error as Lua words it, which mostly begins with a chunk and a line.
    pub message: String,
    /// Innermost first, through the threads that started it, and at most [`MAX_FRAMES`].
    pub stack: Vec<Site>,
}

/// Runs a function in a new thread.
pub fn call(host: &mut dyn Host, function: Value, arguments: &[Value]) -> Outcome {
    let mut machine = Machine::new(host);
    let thread = machine.new_thread(function, false);
    machine.run_for_host(thread, arguments)
}

/// Goes on with a sleeping thread, whose host function returns `result`. The root is used up.
/// If it is not that of a sleeping thread, the outcome is [`Outcome::Abandoned`].
pub fn resume(host: &mut dyn Host, thread: Root, result: Option<Value>) -> Outcome {
    if !host.vm().is_asleep(thread) {
        return Outcome::Abandoned;
    }
    let mut machine = Machine::new(host);
    let thread = machine.release(thread).unwrap_or_default().payload();
    machine.run_for_host(thread, result.as_slice())
}

/// Collects now, and runs the finalisers that are due, as far as one that fails with this fault.
pub fn collect(host: &mut dyn Host) -> Option<Box<Fault>> {
    match call(host, COLLECT, &[]) {
        Outcome::Failed(fault) => Some(fault),
        _ => None,
    }
}

/// `tostring(value)`, or the value's type if that fails.
pub fn display(host: &mut dyn Host, value: Value) -> Vec<u8> {
    let text = match call(host, TOSTRING, &[value]) {
        Outcome::Returned(text) => host.vm().bytes(text),
        _ => None,
    };
    text.unwrap_or(value.type_name().as_bytes()).to_vec()
}

impl Machine<'_> {
    /// Starts or resumes the current thread, with the last `count` values on its stack.
    fn proceed(&mut self, count: usize) -> Ran {
        self.run(0, |it| match it.stack.frames.is_empty() {
            true => it.begin(0, OPEN, Caller::Rust),
            false => it.leave(it.stack.top - count, count),
        })
    }

    fn run_for_host(&mut self, thread: u32, values: &[Value]) -> Outcome {
        self.enter_thread(thread);
        self.nesting += 1;
        let ran = if self.nesting > MAX_NESTED_THREADS {
            Err(Unwind::Halt(Halt::Nesting))
        } else {
            let pushed = values.iter().try_for_each(|&it| self.push(it));
            // What the last thread returned is not saved, so it must not keep anything alive.
            self.results.clear();
            pushed.and_then(|()| self.proceed(values.len()))
        };
        let outcome = match ran {
            Ok(()) => {
                let State { results, stack, .. } = &mut **self;
                results.clear();
                results.extend_from_slice(&stack.values[..stack.top]);
                Outcome::Returned(results.first().copied().unwrap_or_default())
            }
            Err(Unwind::Sleep) => {
                self.heap.threads[thread].status = Status::Asleep;
                Outcome::Slept(Root(self.roots.add(Some(Value::new(tag::THREAD, thread)))))
            }
            Err(Unwind::Abandon | Unwind::Yield) => Outcome::Abandoned,
            Err(Unwind::Error(error)) => self.failure(None, |it| it.describe(error)),
            Err(Unwind::Halt(halt)) => self.failure(Some(halt), |_| halt.to_string()),
        };
        self.nesting -= 1;
        self.leave_thread();
        if !matches!(outcome, Outcome::Slept(_)) {
            self.end_thread(thread);
        }
        outcome
    }

    /// The outcome of the current thread, which has failed.
    #[cold]
    fn failure(
        &mut self,
        halt: Option<Halt>,
        message: impl FnOnce(&mut Self) -> String,
    ) -> Outcome {
        let mut stack = std::mem::take(&mut self.halted_in);
        stack.extend(self.sites().take(MAX_FRAMES));
        stack.truncate(MAX_FRAMES);
        let fault = Fault { halt, message: message(self), stack };
        self.tell(Step::Failed(&fault));
        Outcome::Failed(Box::new(fault))
    }

    fn describe(&mut self, error: Value) -> String {
        self.raise_top();
        let shown = self.metamethod(error, Word::ToString).map(|it| self.try_call(it, &[error]));
        self.halted_in.clear();
        let text = match shown {
            None => error,
            Some(shown) => shown.ok().and_then(Result::ok).unwrap_or_default(),
        };
        match self.heap.text(text) {
            Some(text) => self.heap.strings.lossy(text),
            None => format!("(error object is a {} value)", error.type_name()),
        }
    }

    /// Resumes a coroutine with the last `count` values on the stack. Pushes what it yields or
    /// returns and gives their count, or gives its error.
    pub(crate) fn resume(&mut self, thread: u32, count: usize) -> Ran<Result<usize, Value>> {
        let refusal: &[u8] = match self.heap.threads[thread].status {
            Status::Dead => b"cannot resume dead coroutine",
            Status::Active | Status::Asleep => b"cannot resume non-suspended coroutine",
            _ if self.stack_of(thread).top + count > MAX_STACK => b"too many arguments to resume",
            Status::Suspended => b"",
        };
        if !refusal.is_empty() {
            return Ok(Err(self.heap.string(refusal)));
        }
        let (resumer, top) = (self.current, self.stack.top - count);
        self.enter_thread(thread);
        let ran = self.take_values(resumer, top).and_then(|_| self.proceed(count));
        if let Err(Unwind::Halt(_)) = ran {
            let room = MAX_FRAMES.saturating_sub(self.halted_in.len());
            let sites = Vec::from_iter(self.sites_of(thread).take(room));
            self.halted_in.extend(sites);
        }
        self.leave_thread();
        if let Err(Unwind::Yield) = ran {
            let suspended = &mut self.heap.threads[thread];
            suspended.status = Status::Suspended;
            let first = suspended.stack.frames.last().map_or(0, |it| it.base as usize);
            return self.take_results(thread, first);
        }
        let result = match ran {
            Ok(()) => self.take_results(thread, 0),
            Err(Unwind::Error(error)) => Ok(Err(error)),
            Err(other) => Err(other),
        };
        self.end_thread(thread);
        result
    }

    /// [`Self::take_values`], or an error for the resumer if they do not fit.
    fn take_results(&mut self, thread: u32, first: usize) -> Ran<Result<usize, Value>> {
        match self.take_values(thread, first) {
            Err(Unwind::Error(_)) => {
                self.heap.threads[thread].stack.top = first;
                Ok(Err(self.heap.string(b"too many results to resume")))
            }
            taken => taken.map(Ok),
        }
    }

    /// Moves the values of another thread from `first` up onto the stack, and gives their count.
    fn take_values(&mut self, thread: u32, first: usize) -> Ran<usize> {
        let count = self.heap.threads[thread].stack.top - first;
        self.charge(count / 8)?;
        self.reserve(self.stack.top + count)?;
        let State { stack, heap, .. } = &mut **self;
        let other = &mut heap.threads[thread].stack;
        stack.values[stack.top..][..count].copy_from_slice(&other.values[first..other.top]);
        (stack.top, other.top) = (stack.top + count, first);
        Ok(count)
    }
}
