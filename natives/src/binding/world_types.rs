//! The simulation's own types as parameters and results of natives. A value that names nothing
//! skips the native, as a null unit does.

use std::f32::consts::{PI, TAU};

use sim::geometry::Angle;
use sim::pathing::Flags;
use sim::{
    Alliances, Comparison, Controller, FogState, OrderId, Outcome, PlayerState, Target, Time,
    WeaponSlot,
};

use crate::binding::{Argument, Return};
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Real};
use crate::runtime::handles::Handle;
use crate::runtime::object::Object;

/// The game's 1 / 2π, which is two float steps too large.
const TURNS_PER_RADIAN: Real = Real::from_bits(0x3e22_f985);

/// The game wraps an angle by counting its turns in a real, so each whole turn costs precision
/// (MirrorImaged).
fn angle_of(degrees: f32) -> Angle {
    if degrees.abs() < 360.0 || !degrees.is_finite() {
        return Angle::from_degrees(degrees);
    }
    let turns = Real::new(degrees) * Real::new(PI / 180.0) * TURNS_PER_RADIAN;
    Angle::from_radians(turns.get().fract() * TAU)
}

/// Lets a type be a parameter, by way of another that already can.
macro_rules! arguments {
    ($($ty:ty = $name:literal: |$value:ident: $raw:ty| $read:expr;)*) => {$(
        impl Argument for $ty {
            const TYPE: &'static str = $name;

            fn read(cx: &Cx<'_>, cell: u32) -> Option<Self> {
                let $value = <$raw>::read(cx, cell)?;
                $read
            }
        }
    )*};
}

arguments! {
    Angle = "real": |degrees: f32| Some(angle_of(degrees));
    Time = "real": |seconds: f32| Some(Time::from_secs(seconds));
    OrderId = "integer": |id: i32| Some(OrderId(id as u32));
    WeaponSlot = "integer": |index: i32| nth(&[WeaponSlot::First, WeaponSlot::Second], index);
    Alliances = "alliancetype": |index: i32| Alliances::from_index(index);
    Comparison = "limitop": |index: i32| Comparison::from_index(index);
    Outcome = "playergameresult": |index: i32| Outcome::from_index(index);
    PlayerState = "playerstate": |index: i32| PlayerState::from_index(index);
    FogState = "fogstate": |index: i32| match index {
        1 => Some(FogState::Masked),
        2 => Some(FogState::Fogged),
        4 => Some(FogState::Visible),
        _ => None,
    };
    Controller = "mapcontrol": |index: i32| {
        use Controller::{Computer, Creep, Neutral, Rescuable, User};
        nth(&[User, Computer, Rescuable, Neutral, Creep, Controller::None], index)
    };
    // `PATHING_TYPE_ANY` is 0, and each of the others is the number of its bit.
    Flags = "pathingtype": |index: i32| match index {
        0 => Some(Flags::all() - Flags::BLOCK_VISION),
        1..8 => Flags::from_bits(1 << index),
        _ => None,
    };
}

fn nth<T: Copy>(all: &[T], index: i32) -> Option<T> {
    all.get(usize::try_from(index).ok()?).copied()
}

/// A widget is whatever an order can be aimed at, other than a point.
impl Argument for Target {
    const TYPE: &'static str = "widget";

    fn read(cx: &Cx<'_>, cell: u32) -> Option<Self> {
        match *cx.get(Handle::<Object>::from_id(cell))? {
            Object::Unit(unit) => Some(Target::Unit(unit)),
            Object::Item(item) => Some(Target::Item(item)),
            Object::Destructable(destructable) => Some(Target::Destructable(destructable)),
            _ => None,
        }
    }
}

impl Return for Target {
    const TYPE: &'static str = "widget";

    fn write(self, cx: &mut Cx<'_>) -> Result<u32, Interrupt> {
        match self {
            Target::Unit(unit) => unit.write(cx),
            Target::Item(item) => item.write(cx),
            Target::Destructable(destructable) => destructable.write(cx),
            Target::None | Target::Point(_) => Ok(0),
        }
    }
}
