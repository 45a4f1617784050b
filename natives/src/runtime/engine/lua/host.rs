//! What the Lua VM asks of the runtime.

use std::f32::consts::FRAC_PI_2;

use jass_parser::hir::{HandleTypeId, NativeId, Type};
use jass_vm::MAX_FRAMES;
use lua_vm::{Halt, Handle as Userdata, Host, Math, Value, Vm};

use super::Lua;
use super::values::type_of;
use crate::api::maths::{arcs, transcendental};
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Real, Reason, Str};
use crate::runtime::handles::Handle;

/// The host functions that are no natives.
pub(super) const FIRE_VARIABLE_EVENT: u32 = 0xff_ffff;
pub(super) const TAKE_ANSWER: u32 = FIRE_VARIABLE_EVENT - 1;

/// What `os.time` gives as a game starts: 2020-01-01, in UTC.
const FIRST_SECOND: i32 = 1_577_836_800;
/// How far apart the clocks of two machines are put, in seconds.
const CLOCK_STEP: f32 = 61.37;
/// How much faster the clock of each further machine runs.
const CLOCK_DRIFT: f32 = 0.03;

impl Lua {
    /// Ends the running thread, in a way that `pcall` does not catch.
    pub(super) fn stop_for(&mut self, reason: Reason) -> lua_vm::Interrupt {
        self.stop = Some(reason);
        lua_vm::Interrupt::Halt(Halt::Host)
    }
}

impl Cx<'_> {
    pub(super) fn lua(&mut self) -> &mut Lua {
        self.engine.lua.as_mut().expect("Lua runs only while its engine is in place")
    }

    fn call_native_from_lua(&mut self, id: NativeId) -> Result<Option<Value>, lua_vm::Interrupt> {
        self.lua().count_native(id);
        let declared = self.script.declaration(id);
        self.convert_arguments(&declared.params)?;
        match self.run_native(id) {
            Ok(cell) => Ok(self.convert_result(declared.returns, cell)),
            Err(Interrupt::Abort(reason)) => Err(self.lua().stop_for(reason)),
            Err(Interrupt::Sleep) => {
                let lua = self.lua();
                lua.last_wait = lua.vm.sites().take(MAX_FRAMES).collect();
                Err(lua_vm::Interrupt::Sleep)
            }
        }
    }

    /// Seconds on this machine's clock, which is game time so that a run repeats.
    fn seconds(&mut self) -> f32 {
        let rank = f32::from(self.lua().rank);
        self.elapsed().as_secs_f64() as f32 * (1.0 + rank * CLOCK_DRIFT) + rank * CLOCK_STEP
    }
}

impl Host for Cx<'_> {
    #[inline]
    fn vm(&mut self) -> &mut Vm {
        &mut self.lua().vm
    }

    fn call(&mut self, function: u32) -> Result<Option<Value>, lua_vm::Interrupt> {
        match function {
            FIRE_VARIABLE_EVENT => {
                let name = Str(self.convert_argument(0, Type::String)?);
                let value = Real::from_bits(self.convert_argument(1, Type::Real)?);
                let name = String::from_utf8_lossy(self.text(name)).into_owned();
                self.fire_variable_event(&name, value);
            }
            TAKE_ANSWER => self.note_answer(),
            _ if let Some(native) = self.lua().natives.get(function) => {
                return self.call_native_from_lua(native);
            }
            _ => return Err(lua_vm::Interrupt::Error("this is no native".into())),
        }
        Ok(None)
    }

    fn equal(&mut self, left: Userdata, right: Userdata) -> Result<bool, String> {
        let is_agent = |userdata| self.script.is_agent(type_of(userdata));
        match is_agent(left) && !is_agent(right) {
            true => Err("bad argument #2 to '__eq' (agent expected)".into()),
            false => Ok(left.id == right.id),
        }
    }

    fn type_name(&mut self, ty: u32) -> String {
        self.script.scope().type_name(Type::Handle(HandleTypeId(ty))).into()
    }

    fn freed(&mut self, handles: &[Userdata]) {
        let program = self.script.lua_program();
        for userdata in handles.iter().filter(|it| !program.is_constant_type(HandleTypeId(it.ty))) {
            self.state.handles.release(<Handle>::from_id(userdata.id));
        }
    }

    /// The natives' numbers, without their checks of the domain (MirrorImaged).
    fn math(&mut self, function: Math, x: Real, y: Real) -> Real {
        let within_one = || Real::new(x.get().clamp(-1.0, 1.0));
        match function {
            Math::Sqrt if x.get() > 0.0 => transcendental::square_root(x),
            Math::Sqrt => Real::ZERO,
            Math::Sin => transcendental::sine(x, 0),
            Math::Cos => transcendental::sine(x, 1),
            Math::Tan => transcendental::sine(x, 0) / transcendental::sine(x, 1),
            Math::Asin | Math::Acos if x.get().is_nan() => Real::new(FRAC_PI_2),
            Math::Asin => arcs::arcsine(within_one()),
            Math::Acos => arcs::arccosine(within_one()),
            Math::Atan2 => transcendental::direction(x, y),
            Math::Exp => transcendental::exponential(x),
            Math::Log => transcendental::logarithm(x),
            Math::Pow => transcendental::power(x, y),
        }
    }

    fn clock(&mut self) -> Real {
        Real::new(self.seconds())
    }

    fn time(&mut self) -> i32 {
        FIRST_SECOND.saturating_add(self.seconds() as i32)
    }

    fn line(&mut self, _: lua_vm::Site, instructions: u32) {
        let script = self.script;
        self.lua().count(script, instructions);
    }

    fn entered(&mut self) {
        self.lua().note_call();
    }

    fn observe(&mut self, step: lua_vm::Step<'_>) -> bool {
        self.observe_lua(step)
    }

    fn interrupted(&self) -> bool {
        self.is_stopped()
    }
}
