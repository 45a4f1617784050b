//! Natives as earlier patches declare them. The patch is told from the loaded common.j alone.
//!
//! The differences come from comparing each patch's common.j, from 1.21 on.

use jass_parser::hir::{FileId, Type};
use jass_parser::{Scope, Signature};

use super::{BY_NAME, Bound, Constant, Native};
use crate::Script;
use crate::runtime::cx::{Cx, Runtime};
use crate::runtime::engine::Interrupt;

/// From 1.31 to 1.36 these asked a Chinese platform for data. Anywhere else there is none.
const PLATFORM_REQUESTS: &str = "RequestExtra";

/// The events that 1.29 to 1.30.2 number otherwise: the first and last of each run, and how far
/// it has moved since.
const MOVED_EVENTS: [(i32, i32, i32); 3] = [(269, 271, 36), (272, 280, -3), (289, 297, -3)];

/// What runs for a native of common.j that is not declared as it is today.
pub(super) fn bind(scope: &Scope, declared: &Signature) -> Option<Bound> {
    if declared.file != FileId(0) {
        return None;
    } else if scope.name(declared.name).starts_with(PLATFORM_REQUESTS) {
        return Some(Bound::inert(|_| Ok(0)));
    }
    let native = successor(scope, declared)?;
    // 1.31 brought this native, and began to count from 0.
    let later = || scope.find_callee("BlzGetUnitAbility").map(|it| scope.signature(it).file);
    let is_shifted =
        counted_parameter(scope, declared, native).is_some() && later() != Some(declared.file);
    let call = if is_shifted { call_counting_from_one } else { native.bound.call };
    Some(Bound { call, only_reads: native.bound.only_reads && !is_shifted, ..native.bound })
}

/// Today's native, if it takes the same arguments. It may have dropped the last, or gained a
/// result, as `GroupAddUnit` has.
fn successor(scope: &Scope, declared: &Signature) -> Option<&'static Native> {
    let name = scope.name(declared.name);
    let native = match name {
        "DeleteHeroAbility" | "BlzDeleteHeroAbility" => BY_NAME.get("UnitRemoveAbility"),
        // The test builds of 1.29 had no prefix yet.
        _ => BY_NAME.get(name).or_else(|| {
            BY_NAME.get(format!("Blz{}", name.replace("AbilityOn", "AbilityActivated")).as_str())
        }),
    }?;
    let has_no_result = declared.returns == Type::Nothing;
    let fits = native.signature.as_ref().map_or(has_no_result, |ours| {
        ours.params.len() <= declared.params.len()
            && ours.takes(scope, declared)
            && (has_no_result || ours.gives(scope, declared))
    });
    fits.then_some(native)
}

/// The place of an ability's level (jassdoc) or a weapon's index (common lore) among the
/// parameters of one of the natives that came with 1.29.
fn counted_parameter(scope: &Scope, declared: &Signature, native: &Native) -> Option<usize> {
    let is_of_1_29 = native.names.iter().any(|name| name.starts_with("Blz"));
    let mut names = declared.params.iter().map(|param| scope.name(param.name));
    names.position(|name| is_of_1_29 && matches!(name, "level" | "weaponIndex"))
}

fn call_counting_from_one(cx: &mut Cx<'_>) -> Result<u32, Interrupt> {
    let scope = cx.script.scope();
    let declared = cx.declaration();
    let Some(native) = successor(scope, declared) else { return Ok(0) };
    let Some(place) = counted_parameter(scope, declared, native) else { return Ok(0) };
    let from_zero = (cx.engine.argument(place) as i32).saturating_sub(1).max(0);
    cx.engine.set_argument(place, from_zero as u32);
    (native.bound.call)(cx)
}

impl Cx<'_> {
    /// Today's number for an event that the script names.
    pub(crate) fn event_from_script(&self, Constant(id): Constant) -> i32 {
        let run = MOVED_EVENTS.iter().find(|&&(first, last, _)| (first..=last).contains(&id));
        run.filter(|_| self.has_moved_events(self.script)).map_or(id, |run| id + run.2)
    }

    /// The script's number for one of today's events.
    pub(crate) fn event_for_script(&self, id: i32) -> Constant {
        Constant(self.event_of(self.script, id))
    }
}

impl Runtime {
    /// The running script's number for one of today's events.
    pub(crate) fn event_of(&self, script: &Script, id: i32) -> i32 {
        let mut runs = MOVED_EVENTS.iter();
        let run = runs.find(|&&(first, last, by)| (first + by..=last + by).contains(&id));
        run.filter(|_| self.has_moved_events(script)).map_or(id, |run| id - run.2)
    }

    fn has_moved_events(&self, script: &Script) -> bool {
        self.engine.global_named(script, "EVENT_PLAYER_MOUSE_DOWN")
            == Some(MOVED_EVENTS[0].0 as u32)
    }
}
