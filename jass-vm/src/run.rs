//! Starts and resumes threads, and keeps their budget of operations.

use crate::fault::MAX_FRAMES;
use crate::interpreter::{Cursor, Exit, execute, owned_vm};
use crate::owner::Owner;
use crate::stack::{Frame, Paused, Stack};

use crate::{Entry, Fault, Host, Interrupt, Program, Reason, Site, Step, Thread, Value};

/// How many threads can run inside each other. The game crashes at about this depth.
pub const MAX_NESTED_THREADS: usize = 1000;

/// How many operations run between two looks at [`Host::interrupted`].
const SLICE: u64 = 1 << 24;

/// The work of starting a thread, as the operations that would take as long.
const START_WORK: u64 = 100;

/// From this depth on, the Rust stack is checked before a thread starts.
const DEEP: usize = 8;

/// How a thread stopped running.
#[derive(Debug)]
pub enum Outcome {
    /// Its function returned this cell.
    Returned(u32),
    /// A native put it to sleep.
    Slept(Box<Thread>),
    /// It was aborted.
    Aborted(Box<Fault>),
}

/// Runs `entry` in a new thread. Any parameters that it has are zero.
#[inline]
pub fn call<H: Host>(host: &mut H, program: &Program, entry: Entry) -> Outcome {
    assert!(program.holds(entry.pc), "the entry is from another program");
    if let Some(coverage) = &mut host.vm().coverage {
        coverage.enter(entry.pc);
    }
    nest(host, program, |stack, root| {
        let base = root + 1;
        stack.reserve(program, base)?;
        stack.cells[root] = 0;
        if entry.params > 0 {
            stack.cells[base..][..entry.params.into()].fill(0);
        }
        Ok(Cursor { frame: Frame { pc: entry.pc as usize, base }, fuel: -i64::from(entry.cost) })
    })
}

/// As [`call`], with a value for each parameter.
pub fn call_with<H: Host>(
    host: &mut H,
    program: &Program,
    entry: Entry,
    values: Vec<Value>,
) -> Outcome {
    assert!(program.holds(entry.pc), "the entry is from another program");
    assert_eq!(values.len(), usize::from(entry.params));
    nest(host, program, |stack, root| {
        let base = root + 1;
        stack.reserve(program, base)?;
        stack.cells[root] = 0;
        for (register, value) in values.into_iter().enumerate() {
            stack.cells[base + register] = stack.hold(value)?;
        }
        Ok(Cursor { frame: Frame { pc: entry.pc as usize, base }, fuel: -i64::from(entry.cost) })
    })
}

/// Goes on with a thread that slept, with a fresh budget.
pub fn resume<H: Host>(host: &mut H, program: &Program, thread: Thread) -> Outcome {
    nest(host, program, |stack, root| thread.restore(program, stack, root))
}

/// Runs the thread that `lay_out` puts on the stack, above those that are running.
#[inline]
fn nest<H: Host>(
    host: &mut H,
    program: &Program,
    lay_out: impl FnOnce(&mut Stack, usize) -> Result<Cursor, Reason>,
) -> Outcome {
    let interrupted = host.interrupted();
    let affordable = host.vm().charge(START_WORK);
    let stack = &mut host.vm().stack;
    let (depth, paused, arrays) = (stack.outer.len(), stack.paused, stack.arrays.len());
    let is_refused = interrupted || stack.collapsing || depth >= MAX_NESTED_THREADS;
    let mut cursor = match affordable {
        _ if is_refused => return refused(stack, program, interrupted),
        Ok(()) => match lay_out(stack, paused.free) {
            Ok(cursor) => cursor,
            Err(reason) => {
                stack.arrays.truncate(arrays);
                return aborted(stack, program, paused.frame, reason, None);
            }
        },
        Err(reason) => return aborted(stack, program, paused.frame, reason, None),
    };

    let owner = stack.owners.next();
    let outer_owner = std::mem::replace(&mut stack.owner, owner);
    stack.outer.push(paused);
    let outcome = if depth < DEEP {
        spend(host, program, &mut cursor, owner)
    } else {
        spend_with_room(host, program, &mut cursor, owner)
    };

    let stack = &mut owned_vm(host, owner).stack;
    stack.outer.pop();
    (stack.owner, stack.paused) = (outer_owner, paused);
    stack.collapsing &= depth > 0;
    if stack.arrays.len() > arrays {
        stack.arrays.truncate(arrays);
    }
    outcome
}

/// The outcome of a thread that may not start.
#[cold]
fn refused(stack: &mut Stack, program: &Program, interrupted: bool) -> Outcome {
    stack.collapsing |= stack.outer.len() >= MAX_NESTED_THREADS;
    let reason = if interrupted { Reason::Interrupted } else { Reason::NestingLimit };
    aborted(stack, program, stack.paused.frame, reason, None)
}

#[cold]
fn spend_with_room<H: Host>(
    host: &mut H,
    program: &Program,
    cursor: &mut Cursor,
    owner: Owner,
) -> Outcome {
    stacker::maybe_grow(256 << 10, 4 << 20, || spend(host, program, cursor, owner))
}

/// Runs a thread. Nearly every one ends within its first slice, and nobody counts its lines.
#[inline(always)]
fn spend<H: Host>(host: &mut H, program: &Program, cursor: &mut Cursor, owner: Owner) -> Outcome {
    let vm = host.vm();
    let slice = vm.limits.operations.map_or(SLICE, |limit| limit.min(SLICE));
    let fuel = cursor.fuel + slice as i64;
    if vm.profile.is_some() || vm.coverage.is_some() || vm.stack.is_observed || fuel < 0 {
        return spend_slices(host, program, cursor, owner, 0, Exit::OutOfFuel);
    }
    cursor.fuel = fuel;
    match execute::<H, false>(host, program, cursor, owner) {
        Exit::Finished(value) => {
            let vm = host.vm();
            vm.operations = vm.operations.wrapping_add(slice.wrapping_sub(cursor.fuel as u64));
            Outcome::Returned(value)
        }
        exit => spend_slices(host, program, cursor, owner, slice, exit),
    }
}

/// Feeds the thread the rest of its budget, a slice at a time. `exit` came of what was `granted`.
#[inline(never)]
fn spend_slices<H: Host>(
    host: &mut H,
    program: &Program,
    cursor: &mut Cursor,
    owner: Owner,
    mut granted: u64,
    mut exit: Exit,
) -> Outcome {
    let vm = host.vm();
    vm.stack.paused = Paused::above(cursor.frame, program);
    let (limit, profiling) = (vm.limits.operations.unwrap_or(u64::MAX), vm.profile.is_some());
    let (is_observed, pc) = (vm.stack.is_observed, cursor.frame.pc);
    let counting = profiling || vm.coverage.is_some() || is_observed;
    if is_observed && program.body_of(pc).is_some_and(|body| body.code.start == pc) {
        vm.stack.entered = pc;
    }
    if profiling {
        begin_profile(host, program, cursor);
    }
    while let Exit::OutOfFuel = exit {
        if granted > 0 && host.interrupted() {
            exit = Exit::Interrupted(Reason::Interrupted.into());
            break;
        }
        let slice = (limit - granted).min(SLICE);
        granted += slice;
        cursor.fuel += slice as i64;
        if !counting && cursor.fuel >= 0 {
            exit = execute::<H, false>(host, program, cursor, owner);
            continue;
        }
        if let Some(profile) = &mut host.vm().profile {
            profile.grant(slice as i64);
        }
        exit = execute::<H, true>(host, program, cursor, owner);
        if granted == limit {
            break;
        }
    }
    let vm = owned_vm(host, owner);
    if profiling && let Some(profile) = &mut vm.profile {
        profile.end();
    }
    vm.operations = vm.operations.wrapping_add(granted.wrapping_sub(cursor.fuel as u64));
    let outcome = match exit {
        Exit::Finished(value) => Outcome::Returned(value),
        _ => stopped(vm, program, cursor, exit),
    };
    if is_observed && let Outcome::Aborted(fault) = &outcome {
        host.observe(Step::Aborted(fault)).ok();
    }
    outcome
}

#[cold]
fn begin_profile<H: Host>(host: &mut H, program: &Program, cursor: &Cursor) {
    let (starter, vm) = (host.starter(), host.vm());
    if let Some(profile) = &mut vm.profile {
        profile.begin(program, &vm.stack, cursor.frame, starter);
    }
}

/// The outcome of a thread that did not reach its end.
#[cold]
fn stopped(vm: &mut crate::Vm, program: &Program, cursor: &Cursor, exit: Exit) -> Outcome {
    let frames = vm.stack.frames(program, cursor.frame);
    let prepaid: i64 = frames.map(|frame| i64::from(program.origins[frame.pc].prepaid)).sum();
    // A thread that met the limit spent its budget exactly, and no more.
    let unspent = (cursor.fuel + prepaid).max(0) - cursor.fuel;
    vm.operations = vm.operations.wrapping_sub(unspent as u64);

    let (reason, variable) = match exit {
        Exit::Interrupted(Interrupt::Sleep) => {
            match Thread::capture(program, &mut vm.stack, cursor.frame) {
                Some(thread) => return Outcome::Slept(Box::new(thread)),
                None => (Reason::IllegalWait, None),
            }
        }
        Exit::Interrupted(Interrupt::Abort(reason)) => (reason, None),
        Exit::Unset(name) => (Reason::UnsetVariable, Some(name)),
        Exit::OutOfFuel | Exit::Finished(_) => (Reason::OpLimit, None),
    };
    aborted(&vm.stack, program, cursor.frame, reason, variable)
}

#[cold]
fn aborted(
    stack: &Stack,
    program: &Program,
    top: Frame,
    reason: Reason,
    variable: Option<jass_parser::Name>,
) -> Outcome {
    let places = stack.frames(program, top).filter_map(|at| program.place(Site(at.pc as u32)));
    let stack = places.take(MAX_FRAMES).collect();
    Outcome::Aborted(Box::new(Fault { variable, ..Fault::new(reason, stack) }))
}
