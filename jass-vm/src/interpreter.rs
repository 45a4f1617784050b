//! The dispatch loop, which is the only `unsafe` code in the VM.
//!
//! It skips bounds checks on the strength of four facts:
//!
//! 1. `verify` has checked that jumps and calls land on instructions, that no body runs off its
//!    end, and that registers, globals and arrays are in range for the program.
//! 2. The VM's tables fit the program, and the stack has room for the program's largest frame at
//!    the current base. Both are made so on entry and at each call. Neither ever shrinks, and after
//!    each call to the host we check that it still shows us the same VM, and reload our pointers.
//! 3. The cell below a frame holds the index of a `Call` whose `args` lead back to the caller's
//!    base. Only registers at or above the current base are ever written, by this thread or by one
//!    that a native starts.
//! 4. `Code` gives an instruction only a handler whose kinds are those of the instructions from
//!    there on.

#![expect(unsafe_code, reason = "every operand would need a bounds check; see the proof above")]

use std::hint::unreachable_unchecked;

use jass_parser::Name;
use jass_parser::hir::{GlobalId, NativeId};

use crate::bytecode::{Divisor, Kind, Op, Reg};
use crate::debug::Target;
use crate::owner::Owner;
use crate::sequences::{Handler, Link, Run, key, link_of, with_runs};
use crate::stack::{Frame, Paused};
use crate::vm::Array;
use crate::{Host, Interrupt, Program, Real, Reason, Site, Step, Store, Str, Vm};

/// Where a thread is, and what it may still spend.
pub(crate) struct Cursor {
    pub(crate) frame: Frame,
    /// Operations left, less those that are prepaid.
    pub(crate) fuel: i64,
}

/// Why the loop returned. The cursor is at the instruction concerned.
pub(crate) enum Exit {
    Finished(u32),
    /// The instruction has not run yet.
    OutOfFuel,
    Interrupted(Interrupt),
    Unset(Name),
}

/// Runs the thread at `cursor`, whose stack is marked as owned by `owner`.
///
/// With `CAREFUL` the op limit is checked before each instruction, coverage and the profile are
/// counted, and a host that observes is told of each step.
///
/// The frames below the cursor must have been laid out by this loop, by `run::call` or by
/// `Thread::restore`, for this program.
#[inline(never)]
#[expect(unused_assignments, reason = "a result is kept whether or not a run goes on to take it")]
pub(crate) fn execute<H: Host, const CAREFUL: bool>(
    host: &mut H,
    program: &Program,
    cursor: &mut Cursor,
    owner: Owner,
) -> Exit {
    let mut vm = owned_vm(host, owner);
    vm.make_room(program);
    if let Err(reason) = vm.stack.reserve(program, cursor.frame.base) {
        return Exit::Interrupted(reason.into());
    }
    // What the callers have prepaid.
    let mut outer_prepaid: i64 = 0;
    if CAREFUL {
        let callers = vm.stack.frames(program, cursor.frame).skip(1);
        outer_prepaid = callers.map(|caller| i64::from(program.origins[caller.pc].prepaid)).sum();
    }
    let code = program.code.as_ptr();
    let mut fuel = cursor.fuel;
    // The result of the latest instruction, and whether the next takes it. Inside each handler the
    // link is a constant.
    let (mut result, mut link) = (0, Link::Follows);

    // SAFETY: by the four facts at the top of the file.
    unsafe {
        let mut ip = code.add(cursor.frame.pc);
        let mut regs = vm.stack.cells.as_mut_ptr().add(cursor.frame.base);

        macro_rules! reg {
            ($reg:expr) => {
                *regs.add(Reg::index($reg))
            };
        }
        macro_rules! int {
            ($reg:expr) => {
                (reg!($reg) as i32)
            };
        }
        macro_rules! real {
            ($reg:expr) => {
                Real::from_bits(reg!($reg))
            };
        }
        /// The operands of [`Op::inputs`].
        macro_rules! first {
            ($reg:expr) => {
                if link == Link::First { result } else { reg!($reg) }
            };
        }
        macro_rules! second {
            ($reg:expr) => {
                if link == Link::Second { result } else { reg!($reg) }
            };
        }
        /// Writes an [`Op::result`].
        macro_rules! put {
            ($dst:expr, $value:expr) => {{
                result = $value;
                reg!($dst) = result;
            }};
        }
        macro_rules! put_real {
            ($dst:expr, $left:ident $operator:tt $right:ident) => {{
                let (left, right) = (first!($left), second!($right));
                put!($dst, (Real::from_bits(left) $operator Real::from_bits(right)).to_bits());
            }};
        }
        macro_rules! global {
            ($index:expr) => {
                *vm.globals.get_unchecked_mut($index as usize)
            };
        }
        macro_rules! array {
            ($index:expr) => {
                vm.arrays.get_unchecked_mut($index as usize)
            };
        }
        macro_rules! frame {
            () => {
                Frame {
                    pc: ip.offset_from_unsigned(code),
                    base: regs.offset_from_unsigned(vm.stack.cells.as_ptr()),
                }
            };
        }
        macro_rules! exit {
            ($exit:expr) => {{
                std::hint::cold_path();
                break $exit;
            }};
        }
        macro_rules! or_abort {
            ($result:expr) => {
                match $result {
                    Ok(value) => value,
                    Err(why) => exit!(Exit::Interrupted(why.into())),
                }
            };
        }
        /// Calls the host, which may run threads over the registers from `$free` on.
        macro_rules! outside {
            ($free:expr, $call:expr) => {{
                let frame = frame!();
                vm.stack.paused = Paused { frame, free: frame.base + $free };
                let answer = $call;
                vm = owned_vm(host, owner);
                regs = vm.stack.cells.as_mut_ptr().add(frame.base);
                answer
            }};
        }
        macro_rules! observe {
            ($step:expr) => {
                if CAREFUL && vm.stack.is_observed {
                    let step = $step;
                    or_abort!(outside!(program.max_frame, host.observe(step)));
                }
            };
        }
        /// Sets a global, and gives its old value.
        macro_rules! set_global {
            ($global:expr, $new:expr) => {{
                let new = $new;
                let old = std::mem::replace(&mut global!($global), new);
                observe!(Step::Stored(Store { target: Target::Scalar($global), old, new }));
                old
            }};
        }
        /// The same for an element, which may be out of range.
        macro_rules! set_element {
            ($array:expr, $index:expr, $new:expr) => {{
                let old = array!($array).replace($index, $new, &vm.limits);
                if CAREFUL && let Some(old) = old {
                    let target = Target::Element { array: $array, index: $index };
                    observe!(Step::Stored(Store { target, old, new: $new }));
                }
                old
            }};
        }
        macro_rules! replaced {
            ($old:expr, $new:expr) => {{
                let new = $new;
                if let Some(old) = $old {
                    outside!(program.max_frame, host.handle_replaced(old, new));
                }
            }};
        }
        /// Goes on at `$to` for a change in fuel.
        macro_rules! go {
            ($to:expr, $refund:expr) => {{
                ip = $to;
                fuel += i64::from($refund);
                if !CAREFUL && fuel < 0 {
                    exit!(Exit::OutOfFuel);
                }
                continue;
            }};
        }
        macro_rules! jump_if {
            ($condition:expr, $offset:expr, $refund:expr) => {
                if $condition {
                    go!(ip.offset($offset as isize), $refund)
                }
            };
        }
        macro_rules! give_back {
            ($value:expr, $refund:expr) => {{
                let (value, call) = ($value, *regs.sub(1) as usize);
                fuel += i64::from($refund);
                ip = code.add(call);
                let Op::Call { dst, args, .. } = (*ip).op else { unreachable_unchecked() };
                regs = regs.sub(args.index());
                reg!(dst) = value;
                if CAREFUL {
                    outer_prepaid -= i64::from(program.origins[call].prepaid);
                }
            }};
        }

        /// Defines `perform!(Kind)`, which carries out the instruction at `ip`, and `dispatch!`,
        /// which takes the runs and carries out whatever starts there.
        macro_rules! instructions {
            ($d:tt $($name:ident $operands:tt => $effect:expr,)*) => {
                macro_rules! perform {
                    $(($name) => {{
                        let Op::$name $operands = (*ip).op else { unreachable_unchecked() };
                        $effect;
                    }};)*
                }
                macro_rules! dispatch {
                    ($d(($d first:ident $d($d link:tt $d next:ident)*))*) => {
                        match if CAREFUL { (*ip).op.kind() as Handler } else { (*ip).handler } {
                            $(Run::<{ key!($name) }>::HANDLER => perform!($name),)*
                            $d(Run::<{ key!($d first $d($d link $d next)*) }>::HANDLER => {
                                if CAREFUL {
                                    unreachable_unchecked();
                                } else {
                                    perform!($d first);
                                    $d(
                                        (ip, link) = (ip.add(1), link_of!($d link));
                                        perform!($d next);
                                    )*
                                }
                            })*
                            _ => unreachable_unchecked(),
                        }
                    };
                }
            };
        }

        instructions! { $
            Move { dst, src } => reg!(dst) = reg!(src),
            Load { dst, value } => put!(dst, value as u32),
            LoadString { dst, literal } => {
                let string = match vm.literals[literal as usize] {
                    Str::NULL => or_abort!(vm.intern_literal(program, literal)),
                    string => string,
                };
                put!(dst, string.0);
            },
            CheckLocal { flag, local } => {
                if reg!(flag) == 0 {
                    exit!(unset_local(program, ip.offset_from_unsigned(code), local));
                }
            },

            GetGlobal { dst, global } => put!(dst, global!(global)),
            SetGlobal { global, src } => match CAREFUL {
                true => _ = set_global!(global, first!(src)),
                false => global!(global) = first!(src),
            },
            SetHandleGlobal { global, src } => {
                replaced!(Some(set_global!(global, reg!(src))), reg!(src));
            },
            SetRealGlobal { global, src } => {
                let value = real!(src);
                let old = set_global!(global, value.to_bits());
                if vm.marks[global as usize].watched && old != value.to_bits() {
                    outside!(program.max_frame, host.variable_changed(GlobalId(global), value));
                }
            },
            CheckGlobal { global } => {
                if !vm.marks[global as usize].set {
                    exit!(Exit::Unset(program.globals[global as usize].name));
                }
            },
            MarkGlobal { global } => vm.marks[global as usize].set = true,

            GetElement { dst, array, index } => put!(dst, array!(array).get(first!(index))),
            SetElement { array, index, src } => {
                set_element!(array, reg!(index), first!(src));
            },
            SetElementK { array, index, value } => {
                set_element!(array, reg!(index), value as u32);
            },
            SetHandleElement { array, index, src } => {
                replaced!(set_element!(array, reg!(index), reg!(src)), reg!(src));
            },
            NewLocalArray { dst } => {
                reg!(dst) = or_abort!(vm.stack.push_array(Array::default()));
            },
            GetLocalElement { dst, local, index } => {
                reg!(dst) = vm.stack.arrays[reg!(local) as usize].get(reg!(index));
            },
            SetLocalElement { local, index, src, handle } => {
                let array = &mut vm.stack.arrays[reg!(local) as usize];
                let old = array.replace(reg!(index), reg!(src), &vm.limits);
                replaced!(old.filter(|_| handle), reg!(src));
            },

            Add { dst, left, right } => put!(dst, first!(left).wrapping_add(second!(right))),
            Subtract { dst, left, right } => put!(dst, first!(left).wrapping_sub(second!(right))),
            Multiply { dst, left, right } => put!(dst, reg!(left).wrapping_mul(reg!(right))),
            Divide { dst, left, right } => {
                reg!(dst) = or_abort!(divide(i32::checked_div, int!(left), int!(right)));
            },
            Remainder { dst, left, right } => {
                reg!(dst) = or_abort!(divide(i32::checked_rem, int!(left), int!(right)));
            },
            AddK { dst, src, value } => put!(dst, first!(src).wrapping_add(value as u32)),
            MultiplyK { dst, src, value } => put!(dst, first!(src).wrapping_mul(value as u32)),
            DivideK { dst, src, magic, shift } => {
                put!(dst, Divisor { magic, shift }.divide(first!(src) as i32) as u32);
            },
            RemainderK { dst, src, value, magic, shift } => {
                let dividend = first!(src) as i32;
                let quotient = Divisor { magic, shift }.divide(dividend);
                put!(dst, dividend.wrapping_sub(quotient.wrapping_mul(value)) as u32);
            },
            Negate { dst, src } => reg!(dst) = reg!(src).wrapping_neg(),
            Not { dst, src } => reg!(dst) = (reg!(src) == 0).into(),

            AddReal { dst, left, right } => put_real!(dst, left + right),
            SubtractReal { dst, left, right } => put_real!(dst, left - right),
            MultiplyReal { dst, left, right } => put_real!(dst, left * right),
            DivideReal { dst, left, right } => {
                if real!(right).get() == 0.0 {
                    exit!(Exit::Interrupted(Reason::DivisionByZero.into()));
                }
                reg!(dst) = (real!(left) / real!(right)).to_bits();
            },
            AddRealK { dst, src, value } => reg!(dst) = (real!(src) + value).to_bits(),
            MultiplyRealK { dst, src, value } => reg!(dst) = (real!(src) * value).to_bits(),
            NegateReal { dst, src } => reg!(dst) = (-real!(src)).to_bits(),
            ToReal { dst, src } => reg!(dst) = Real::from_integer(int!(src)).to_bits(),
            Concat { dst, left, right } => {
                let (left, right) = (Str(first!(left)), Str(second!(right)));
                reg!(dst) = or_abort!(vm.strings.concat(left, right)).0;
            },

            Equal { dst, left, right } => reg!(dst) = (reg!(left) == reg!(right)).into(),
            NotEqual { dst, left, right } => reg!(dst) = (reg!(left) != reg!(right)).into(),
            Less { dst, left, right } => reg!(dst) = (int!(left) < int!(right)).into(),
            LessOrEqual { dst, left, right } => {
                reg!(dst) = (int!(left) <= int!(right)).into();
            },
            EqualReal { dst, left, right } => {
                reg!(dst) = real!(left).nearly_equals(real!(right)).into();
            },
            NotEqualReal { dst, left, right } => {
                reg!(dst) = (real!(left).get() != real!(right).get()).into();
            },
            LessReal { dst, left, right } => {
                put!(dst, (real!(left).get() < real!(right).get()).into());
            },
            LessOrEqualReal { dst, left, right } => {
                put!(dst, (real!(left).get() <= real!(right).get()).into());
            },

            Jump { offset, refund } => go!(ip.offset(offset as isize), refund),
            JumpEqual { left, right, offset, refund } => {
                jump_if!(first!(left) == second!(right), offset, refund);
            },
            JumpNotEqual { left, right, offset, refund } => {
                jump_if!(first!(left) != second!(right), offset, refund);
            },
            JumpLess { left, right, offset, refund } => {
                jump_if!((first!(left) as i32) < second!(right) as i32, offset, refund);
            },
            JumpNotLess { left, right, offset, refund } => {
                jump_if!(first!(left) as i32 >= second!(right) as i32, offset, refund);
            },
            JumpEqualK { src, value, offset, refund } => {
                jump_if!(first!(src) as i32 == value, offset, refund);
            },
            JumpNotEqualK { src, value, offset, refund } => {
                jump_if!(first!(src) as i32 != value, offset, refund);
            },
            JumpLessK { src, value, offset, refund } => {
                jump_if!((first!(src) as i32) < value, offset, refund);
            },
            JumpNotLessK { src, value, offset, refund } => {
                jump_if!(first!(src) as i32 >= value, offset, refund);
            },

            Call { args, entry, cost, .. } => {
                let Frame { pc, base } = frame!();
                let end = regs.wrapping_add(args.index() + program.max_frame);
                if end.cast_const() > vm.stack.cells.as_ptr().add(vm.stack.cells.len()) {
                    std::hint::cold_path();
                    or_abort!(vm.stack.reserve(program, base + args.index()));
                    regs = vm.stack.cells.as_mut_ptr().add(base);
                }
                regs = regs.add(args.index());
                *regs.sub(1) = pc as u32;
                if CAREFUL {
                    outer_prepaid += i64::from(program.origins[pc].prepaid);
                    vm.stack.entered = entry as usize;
                    if let Some(coverage) = &mut vm.coverage {
                        coverage.enter(entry);
                    }
                }
                go!(code.add(entry as usize), cost.wrapping_neg());
            },
            CallNative { dst, args, native } => {
                let answer = outside!(args.index(), host.call_native(NativeId(native)));
                put!(dst, or_abort!(answer));
            },
            Leave { body } => {
                let frame = frame!();
                outside!(program.max_frame, leave(host, program, body, frame));
            },
            Return { src, refund } => give_back!(first!(src), refund),
            ReturnK { value, refund } => give_back!(value as u32, refund),
            Finish {} => {
                cursor.fuel = fuel;
                return Exit::Finished(*regs);
            },
        }

        let exit = loop {
            if CAREFUL {
                let pc = ip.offset_from_unsigned(code);
                let origin = program.origins[pc];
                let left = fuel + outer_prepaid + i64::from(origin.prepaid);
                if left < 0 {
                    exit!(Exit::OutOfFuel);
                }
                if let Some(profile) = &mut vm.profile {
                    profile.step(program, pc, left);
                }
                if origin.starts_statement
                    && let Some(coverage) = &mut vm.coverage
                {
                    coverage.hit(pc);
                }
                if origin.starts_statement {
                    observe!(Step::Statement {
                        site: Site(pc as u32),
                        is_entry: std::mem::take(&mut vm.stack.entered) == pc,
                    });
                }
            }
            link = Link::Follows;
            with_runs!(dispatch);
            ip = ip.add(1);
        };
        let frame = frame!();
        vm.stack.paused = Paused::above(frame, program);
        *cursor = Cursor { frame, fuel };
        exit
    }
}

#[inline(always)]
pub(crate) fn owned_vm<H: Host>(host: &mut H, owner: Owner) -> &mut Vm {
    let vm = host.vm();
    assert!(vm.stack.owner == owner, "the host replaced the VM under a running thread");
    vm
}

#[inline(always)]
fn divide(apply: fn(i32, i32) -> Option<i32>, dividend: i32, divisor: i32) -> Result<u32, Reason> {
    let failure = if divisor == 0 { Reason::DivisionByZero } else { Reason::DivisionOverflow };
    apply(dividend, divisor).map(|result| result as u32).ok_or(failure)
}

#[cold]
fn unset_local(program: &Program, pc: usize, local: u16) -> Exit {
    let body = program.body_at(pc).expect("a check is part of a body");
    Exit::Unset(program.bodies[body].locals[usize::from(local)].name)
}

/// Frees a returning function's arrays, and reports the handles that its locals still hold.
#[inline(never)]
fn leave<H: Host>(host: &mut H, program: &Program, body: u32, frame: Frame) {
    let body = &program.bodies[body as usize];
    for (register, local) in body.locals.iter().enumerate().skip(body.params) {
        let stack = &mut host.vm().stack;
        match stack.cells[frame.base + register] {
            _ if local.array => _ = stack.arrays.pop(),
            handle @ 1.. if local.handle => host.handle_leaked(handle, Site(frame.pc as u32)),
            _ => {}
        }
    }
}
