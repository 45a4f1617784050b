//! The natives that make JASS a language: control flow, containers, text and numbers.

mod boolexprs;
mod chat;
mod constants;
mod forces;
mod hashtables;
mod maths;
mod numerals;
mod places;
mod random;
mod strings;
mod timers;
mod transcendental;
mod triggers;
mod variables;

pub(crate) use self::boolexprs::{BoolExpr, Conditions, Operator};
pub(crate) use self::forces::Force;
pub(crate) use self::hashtables::Hashtable;
pub(crate) use self::numerals::real_text;
pub(crate) use self::timers::Timer;
pub(crate) use self::triggers::{Trigger, TriggerAction, TriggerCondition};
use crate::binding::Native;

pub(crate) static ALL: &[&[Native]] = &[
    boolexprs::NATIVES,
    chat::NATIVES,
    constants::NATIVES,
    forces::NATIVES,
    hashtables::NATIVES,
    maths::NATIVES,
    places::NATIVES,
    random::NATIVES,
    strings::NATIVES,
    timers::NATIVES,
    triggers::NATIVES,
    variables::NATIVES,
];

/// Those that only compute, or keep the script's own data.
pub(crate) static DATA: &[&[Native]] = &[
    boolexprs::NATIVES,
    constants::NATIVES,
    forces::NATIVES,
    hashtables::NATIVES,
    maths::NATIVES,
    places::NATIVES,
    strings::NATIVES,
];
