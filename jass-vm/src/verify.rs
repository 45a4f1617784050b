//! Proves what the interpreter takes on trust.
//!
//! The dispatch loop reads instructions, registers, globals and the array table without bounds
//! checks. Every body passes through here before a [`Program`] that holds it is handed out, so a
//! fault in the compiler is a panic and never a wild access.

use crate::Program;
use crate::bytecode::{Op, Reg, THREAD_ROOT};
use crate::program::Body;

/// For a program that was deserialised, and so may have any fault.
pub(crate) fn verify_all(program: &Program) {
    let has_root = THREAD_ROOT.iter().enumerate().all(|(pc, &op)| program.code.get(pc) == Some(op));
    let end = program.bodies.iter().try_fold(THREAD_ROOT.len(), |start, body| {
        (body.code.start == start).then_some(body.code.end)
    });
    assert!(has_root && end == Some(program.code.len()), "the bodies do not make up the code");
    assert!((1..=usize::from(u16::MAX)).contains(&program.max_frame), "frames have no fit size");
    assert!(program.code.handlers_fit(), "an instruction has another's handler");
    program.bodies.iter().for_each(|body| verify(program, body));
}

pub(crate) fn verify(program: &Program, body: &Body) {
    let code = body.code.clone().map(|pc| program.code[pc]);
    assert!(body.frame <= program.max_frame, "a frame is larger than the stack allows for");
    assert!(
        matches!(code.clone().next_back(), Some(Op::Return { .. } | Op::ReturnK { .. })),
        "a body runs past its end"
    );
    for (pc, op) in body.code.clone().zip(code) {
        let lands_inside = op.target(pc).is_none_or(|target| body.code.contains(&target));
        assert!(lands_inside && operands_exist(program, body, op), "bad bytecode: {op:?}");
    }
}

fn operands_exist(program: &Program, body: &Body, op: Op) -> bool {
    let regs = |regs: &[Reg]| regs.iter().all(|reg| reg.index() < body.frame);
    let is_global = |global: u32| (global as usize) < program.globals.len();
    let is_array = |array: u32| array < program.array_count;
    match op {
        Op::Jump { .. } | Op::ReturnK { .. } | Op::Leave { .. } => true,
        Op::Finish => false,
        Op::Load { dst: a, .. }
        | Op::LoadString { dst: a, .. }
        | Op::CheckLocal { flag: a, .. }
        | Op::NewLocalArray { dst: a }
        | Op::JumpEqualK { src: a, .. }
        | Op::JumpNotEqualK { src: a, .. }
        | Op::JumpLessK { src: a, .. }
        | Op::JumpNotLessK { src: a, .. }
        | Op::Return { src: a, .. } => regs(&[a]),
        Op::Move { dst: a, src: b }
        | Op::AddK { dst: a, src: b, .. }
        | Op::MultiplyK { dst: a, src: b, .. }
        | Op::DivideK { dst: a, src: b, .. }
        | Op::RemainderK { dst: a, src: b, .. }
        | Op::Negate { dst: a, src: b }
        | Op::Not { dst: a, src: b }
        | Op::AddRealK { dst: a, src: b, .. }
        | Op::MultiplyRealK { dst: a, src: b, .. }
        | Op::NegateReal { dst: a, src: b }
        | Op::ToReal { dst: a, src: b }
        | Op::JumpEqual { left: a, right: b, .. }
        | Op::JumpNotEqual { left: a, right: b, .. }
        | Op::JumpLess { left: a, right: b, .. }
        | Op::JumpNotLess { left: a, right: b, .. }
        | Op::CallNative { dst: a, args: b, .. } => regs(&[a, b]),
        Op::GetLocalElement { dst, local: left, index: right }
        | Op::SetLocalElement { src: dst, local: left, index: right, .. }
        | Op::Add { dst, left, right }
        | Op::Subtract { dst, left, right }
        | Op::Multiply { dst, left, right }
        | Op::Divide { dst, left, right }
        | Op::Remainder { dst, left, right }
        | Op::AddReal { dst, left, right }
        | Op::SubtractReal { dst, left, right }
        | Op::MultiplyReal { dst, left, right }
        | Op::DivideReal { dst, left, right }
        | Op::Concat { dst, left, right }
        | Op::Equal { dst, left, right }
        | Op::NotEqual { dst, left, right }
        | Op::Less { dst, left, right }
        | Op::LessOrEqual { dst, left, right }
        | Op::EqualReal { dst, left, right }
        | Op::NotEqualReal { dst, left, right }
        | Op::LessReal { dst, left, right }
        | Op::LessOrEqualReal { dst, left, right } => regs(&[dst, left, right]),
        Op::CheckGlobal { global } | Op::MarkGlobal { global } => is_global(global),
        Op::GetGlobal { dst: a, global }
        | Op::SetGlobal { global, src: a }
        | Op::SetHandleGlobal { global, src: a }
        | Op::SetRealGlobal { global, src: a } => regs(&[a]) && is_global(global),
        Op::SetElementK { array, index, .. } => regs(&[index]) && is_array(array),
        Op::GetElement { dst: a, array, index }
        | Op::SetElement { array, index, src: a }
        | Op::SetHandleElement { array, index, src: a } => regs(&[a, index]) && is_array(array),
        // The register below the arguments takes the return address.
        Op::Call { dst, args, entry, .. } => {
            regs(&[dst, args]) && args.0 >= 1 && program.holds(entry)
        }
    }
}
