//! The runs of instructions that the interpreter carries out in one dispatch.
//!
//! Dispatch costs as much as a simple instruction does, so common runs have a handler of their own,
//! which is just those of its instructions one after another. Nothing is rewritten: each instruction
//! keeps its place and its operands, and only the first names the handler. So a jump may land inside
//! a run, and counts, stacks and saves know nothing of runs.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::bytecode::{Kind, Op};

/// The most instructions in a run.
pub(crate) const LONGEST: usize = 4;

/// Gives `$then` every run, as `(Kind link Kind …)`. A row stands for each of its first
/// instructions with each of its endings. The links are those of [`Link`].
macro_rules! with_runs {
    ($then:ident) => {
        $crate::sequences::multiply_out! { $then []
            // Arithmetic, and storing its result.
            [GetGlobal GetElement Add Subtract AddK MultiplyK RemainderK]
                [(> Add) (> AddK) (> MultiplyK) (> RemainderK) (> SetGlobal) (> SetElement)]
            [GetGlobal Add] [(> DivideK) (> GetElement) (> Return)]
            [Load GetGlobal Multiply MultiplyK] [(> Subtract) (>> Subtract)]
            [Multiply DivideK] [(> Add) (> MultiplyK)]
            [Load AddK] [(> GetElement)]
            [GetGlobal] [(> AddK > SetGlobal) (, GetGlobal > Add) (> MultiplyK > SetGlobal)]
            [MultiplyK] [(> AddK > Add) (> Add > RemainderK)]
            [Add] [(> AddK > RemainderK) (> RemainderK > Add)]
            [GetElement] [(, GetElement) (> GetElement) (> Return)]
            [SetElement] [(, SetElement)]
            [SetGlobal] [(, SetGlobal) (, GetGlobal) (, ReturnK)]

            // Tests.
            [GetGlobal GetElement CallNative]
                [(> JumpEqual) (> JumpNotEqual) (> JumpEqualK) (> JumpNotEqualK) (> JumpLessK) (> JumpNotLessK)]
            [GetGlobal GetElement] [(> JumpLess) (> JumpNotLess) (>> JumpLess) (>> JumpNotLess)]
            [LoadString] [(> JumpEqual) (> JumpNotEqual) (>> Concat)]
            [LessReal LessOrEqualReal RemainderK] [(> JumpEqualK) (> JumpNotEqualK)]
            [JumpEqualK JumpNotEqualK JumpLessK JumpNotLessK] [(, Return) (, ReturnK)]
            [JumpLess JumpNotLess] [(, GetElement)]

            // The ends of loops and branches.
            [Add AddK] [(> JumpLess) (> JumpLessK) (>> JumpNotLess) (, Jump)]
            [Add AddK SetElement SetElementK CallNative]
                [(, AddK > JumpLess) (, AddK > JumpLessK) (, AddK >> JumpNotLess)]
            [SetElement SetElementK] [(, Add >> JumpNotLess)]
            [AddK] [(> GetElement > JumpLess) (> GetElement >> JumpLess)]

            // Arguments and calls.
            [Move Load GetGlobal AddK] [(, Move) (, Load) (, GetGlobal) (, AddK) (, Call) (, CallNative)]
            [GetElement LoadString Add Subtract] [(, CallNative)]
            [Move Load GetGlobal] [(, Move , Move) (, Move , CallNative) (, Move , Move , CallNative)]
            [Move] [(, Move , Call) (, Move , AddK , CallNative)]
            [Load] [(, Load , Load)]
            [CallNative] [(> Add) (> Return) (, ReturnK) (, GetGlobal)]

            // Reals.
            [GetElement MultiplyReal] [(> MultiplyReal) (>> AddReal) (>> SubtractReal)]
            [AddReal SubtractReal] [(> SetElement)]
            [GetElement] [(, GetElement > MultiplyReal) (, GetElement >> SubtractReal)]
            [MultiplyReal] [(>> AddReal > SetElement) (>> SubtractReal > SetElement)]
        }
    };
}

macro_rules! multiply_out {
    ($then:ident [$($runs:tt)*]) => { $then! { $($runs)* } };
    ($then:ident $runs:tt [] $endings:tt $($rows:tt)*) => {
        $crate::sequences::multiply_out! { $then $runs $($rows)* }
    };
    ($then:ident [$($runs:tt)*] [$first:ident $($others:ident)*] [$(($($ending:tt)*))*] $($rows:tt)*) => {
        $crate::sequences::multiply_out! {
            $then [$($runs)* $(($first $($ending)*))*] [$($others)*] [$(($($ending)*))*] $($rows)*
        }
    };
}

/// How an instruction of a run stands to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Link {
    /// `,`: it only follows.
    Follows,
    /// `>`: its first input is that one's result, which it takes without going through memory.
    First,
    /// `>>`: the same for its second input.
    Second,
}

#[rustfmt::skip]
macro_rules! link_of {
    (,) => { $crate::sequences::Link::Follows };
    (>) => { $crate::sequences::Link::First };
    (>>) => { $crate::sequences::Link::Second };
}

/// A run as a number.
macro_rules! key {
    ($first:ident $($link:tt $next:ident)*) => {{
        let key = $crate::sequences::extended(0, $crate::sequences::Link::Follows, Kind::$first);
        $(let key = $crate::sequences::extended(key, $crate::sequences::link_of!($link), Kind::$next);)*
        key
    }};
}

pub(crate) use {key, link_of, multiply_out, with_runs};

pub(crate) const fn extended(key: u64, link: Link, kind: Kind) -> u64 {
    key << 16 | (link as u64 + 1) << 8 | kind as u64
}

macro_rules! keys {
    ($(($($run:tt)*))*) => { &[$(key!($($run)*)),*] };
}

const KEYS: &[u64] = with_runs!(keys);

/// Names what the interpreter does at an instruction: a [`Kind`] alone, or after those, a run.
pub(crate) type Handler = u16;

/// The run with this [`key!`], which may be that of one instruction.
pub(crate) struct Run<const KEY: u64>;

impl<const KEY: u64> Run<KEY> {
    pub(crate) const HANDLER: Handler = {
        let mut index = 0;
        while index < KEYS.len() && KEYS[index] != KEY {
            index += 1;
        }
        if KEY >> 16 == 0 { KEY as u8 as Handler } else { Kind::COUNT + index as Handler }
    };
}

/// The kinds of instruction that a handler carries out, if there is such a handler.
pub(crate) fn kinds_of(handler: Handler) -> Option<impl Iterator<Item = u8>> {
    let key = match handler.checked_sub(Kind::COUNT) {
        Some(run) => *KEYS.get(usize::from(run))?,
        None => handler.into(),
    };
    let later = (key | 1).ilog2() / 16;
    Some((0..later + 1).rev().map(move |place| (key >> (16 * place)) as u8))
}

/// Every start of a run of two or more, with its handler if it is a whole one.
static STARTS: LazyLock<FxHashMap<u64, Option<Handler>>> = LazyLock::new(|| {
    let starts = KEYS.iter().flat_map(|key| (1..LONGEST - 1).map(move |cut| key >> (16 * cut)));
    let whole = KEYS.iter().zip(Kind::COUNT..).map(|(&key, handler)| (key, Some(handler)));
    starts.map(|key| (key, None)).chain(whole).collect()
});

/// The handlers that can start at the first of `ops`, shortest first, each with its length.
pub(crate) fn handlers(ops: &[Op]) -> impl Iterator<Item = (Handler, usize)> {
    let (starts, first) = (&*STARTS, ops[0].kind());
    let longer = ops.windows(2).scan(extended(0, Link::Follows, first), |key, pair| {
        let (result, next) = (pair[0].result(), pair[1]);
        let inputs = [Link::First, Link::Second].into_iter().zip(next.inputs());
        let links = inputs.filter(|&(_, input)| input.is_some() && input == result);
        let mut links = links.map(|(link, _)| link).chain([Link::Follows]);
        let (longer, handler) = links.find_map(|link| {
            let longer = extended(*key, link, next.kind());
            Some((longer, *starts.get(&longer)?))
        })?;
        *key = longer;
        Some(handler)
    });
    let longer = longer.take(LONGEST - 1).zip(2..).filter_map(|(it, length)| Some((it?, length)));
    std::iter::once((first as Handler, 1)).chain(longer)
}
