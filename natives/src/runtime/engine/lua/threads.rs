//! Running a thread of Lua until it stops.

use jass_parser::hir::{FileId, NativeId};
use lua_vm::{Halt, Kind, Outcome, Root, Value};
use serde::{Deserialize, Serialize};

use super::host::{FIRE_VARIABLE_EVENT, TAKE_ANSWER};
use super::mocks;
use super::program::FileKind;
use crate::api::testing::bot::BOT_FOLDER;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Code, Engine, Fault, Place, Reason, Script, Stop, WaitingThread};

/// Where the message of an error is cut. A script can raise any string.
const MAX_MESSAGE: usize = 1000;
/// The work of starting a thread.
const START_WORK: u64 = 100;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum LuaRoutine {
    /// Declares a file's natives, and runs its chunk.
    File(FileId),
    Code(Code),
    /// A function that something else keeps alive until the thread starts.
    Function(Value),
}

/// A thread that waits. Its frames are in the VM's heap.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LuaThread {
    pub(super) lua: Root,
    stack: Vec<lua_vm::Site>,
}

impl LuaThread {
    pub(in crate::runtime::engine) fn stack(&self, script: &Script) -> Vec<Place> {
        script.lua_program().places(&self.stack)
    }
}

impl Engine {
    /// Lets go of a thread that will never go on.
    pub(crate) fn forget(&mut self, thread: &WaitingThread) {
        if let (Some(lua), WaitingThread::Lua(thread)) = (&mut self.lua, thread) {
            lua.vm.release(thread.lua);
        }
    }

    /// The function that a global of Lua holds.
    pub(in crate::runtime::engine) fn lua_routine(&self, name: &[u8]) -> Option<LuaRoutine> {
        let value = self.lua.as_ref()?.vm.global(name);
        value.is_function().then_some(LuaRoutine::Function(value))
    }
}

impl Cx<'_> {
    #[inline(never)]
    pub(in crate::runtime::engine) fn start_lua(&mut self, routine: LuaRoutine) -> Stop {
        let script = self.script;
        self.charge(START_WORK);
        match routine {
            LuaRoutine::File(file) => self.run_lua_file(file),
            LuaRoutine::Function(function) => self.run_lua(function, &[]),
            LuaRoutine::Code(code) => {
                let lua = self.lua();
                let function = lua.callbacks.function(&lua.vm, script, code);
                if function.is_function() {
                    return self.run_lua(function, &[]);
                }
                let name = script.name_of(code).unwrap_or("a callback");
                let message = format!("`{name}` is not a global function");
                let stack = Vec::from_iter(script.place_of_code(code));
                aborted(Reason::LuaError, Some(message), stack)
            }
        }
    }

    #[inline(never)]
    pub(in crate::runtime::engine) fn resume_lua(&mut self, thread: &LuaThread) -> Stop {
        let outcome = self.profiled(0, |cx| lua_vm::resume(cx, thread.lua, None));
        self.stop_of(outcome)
    }

    fn run_lua_file(&mut self, file: FileId) -> Stop {
        let script = self.script;
        let (file, lua) = (&script.lua_program().files[file.index()], self.lua());
        for native in file.natives.clone() {
            lua.natives.define(&mut lua.vm, script, NativeId(native));
        }
        if file.chunk.name().starts_with(BOT_FOLDER) {
            lua.natives.define_unhooked(&mut lua.vm, script, &file.chunk);
        }
        let root = lua.vm.load(&file.chunk);
        let argument = match file.kind {
            FileKind::Script => None,
            FileKind::Helpers => Some(Value::host_function(FIRE_VARIABLE_EVENT)),
            FileKind::Expression => Some(Value::host_function(TAKE_ANSWER)),
        };
        let stop = self.run_lua(root, argument.as_slice());
        let lua = self.lua();
        file.mocked.iter().for_each(|name| mocks::install(&mut lua.vm, name));
        if let Some(scenario) = file.scenario {
            lua.callbacks.pin(&mut lua.vm, script, scenario);
        }
        stop
    }

    fn run_lua(&mut self, function: Value, arguments: &[Value]) -> Stop {
        if self.is_stopped() {
            return aborted(Reason::Interrupted, None, Vec::new());
        }
        let call = || self.profiled(1, |cx| lua_vm::call(cx, function, arguments));
        let outcome = stacker::maybe_grow(512 << 10, 4 << 20, call);
        self.stop_of(outcome)
    }

    pub(super) fn stop_of(&mut self, outcome: Outcome) -> Stop {
        let program = self.script.lua_program();
        match outcome {
            // A condition holds on true or a number that is not 0 (MirrorImaged).
            Outcome::Returned(value) => Stop::Returned(u32::from(match value.kind() {
                Kind::Boolean(truth) => truth,
                Kind::Integer(number) => number != 0,
                Kind::Real(number) => number.get() != 0.0,
                _ => false,
            })),
            Outcome::Slept(lua) => {
                let stack = self.lua().vm.sleeping_sites(lua);
                Stop::Waits(WaitingThread::Lua(Box::new(LuaThread { lua, stack })))
            }
            Outcome::Abandoned => {
                (self.context.wake_at, self.context.awaited) = Default::default();
                let message = "a wait inside a coroutine, which ends the thread";
                let stack = program.places(&self.lua().last_wait);
                aborted(Reason::IllegalWait, Some(message.into()), stack)
            }
            Outcome::Failed(fault) => {
                let fault = self.fault_of(&fault);
                self.lua().stop = None;
                Stop::Aborted(fault)
            }
        }
    }

    pub(super) fn fault_of(&mut self, fault: &lua_vm::Fault) -> Box<Fault> {
        let (reason, message) = match fault.halt {
            None => (Reason::LuaError, Some(&*fault.message)),
            Some(Halt::Nesting) => {
                let message =
                    "98 threads were started inside each other, which is all that Lua allows";
                (Reason::NestingLimit, Some(message))
            }
            Some(Halt::Work) => (Reason::WorkLimit, None),
            Some(Halt::Memory) => (Reason::MemoryLimit, None),
            Some(Halt::Interrupted) => (Reason::Interrupted, None),
            Some(Halt::Host) => (self.lua().stop.unwrap_or(Reason::Stopped), None),
        };
        new_fault(reason, message, self.script.lua_program().places(&fault.stack))
    }
}

fn aborted(reason: Reason, message: Option<String>, stack: Vec<Place>) -> Stop {
    Stop::Aborted(new_fault(reason, message.as_deref(), stack))
}

fn new_fault(reason: Reason, message: Option<&str>, stack: Vec<Place>) -> Box<Fault> {
    let message = message.map(|text| text.chars().take(MAX_MESSAGE).collect());
    Box::new(Fault { message, ..Fault::new(reason, stack) })
}
