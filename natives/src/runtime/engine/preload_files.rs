//! Runs a preload file. It sees common.j and nothing of the map (jassdoc), so it is compiled apart
//! and has an engine of its own, which is gone when it returns. One with Lua in it is left to
//! `lua/preload_files.rs`.
//!
//! Its natives are the map's: each call is made again through the map's engine, with its strings
//! copied there and back. So events and `ExecuteFunc` reach the map's script as from any of its
//! threads, and a string that a native keeps outlives the file.

use std::sync::Arc;

use jass_parser::Source;
use jass_parser::hir::{Callee, GlobalId, NativeId, Type};
use jass_vm::{Host, Vm};

use super::lua::UserCode;
use super::{Engine, Interrupt, Real, Reason, Routine, Site, Stop, Str, thread};
use crate::runtime::cx::Cx;
use crate::{AiScript, GapKind, Role, Script};

/// The work of compiling a file, as the operations that would take as long.
const COMPILE_WORK: u64 = 500_000;

struct Guest<'a, 'cx> {
    script: &'a Script,
    engine: Engine,
    cx: &'a mut Cx<'cx>,
}

impl Cx<'_> {
    /// Compiles a file, and runs its function `entry`. An error says what was wrong with it.
    pub(crate) fn run_preload_file(&mut self, source: Source, entry: &str) -> Result<(), String> {
        self.charge(COMPILE_WORK);
        // Files can run each other, and the VM counts only its own threads.
        stacker::maybe_grow(1 << 20, 8 << 20, || {
            if let Some(file) = UserCode::of(&source).filter(|_| self.script.is_lua()) {
                return self.run_user_code(&file, entry);
            }
            let mut script = self.script.common_alone().clone();
            let added = script.add(source, Role::Own);
            let script = Arc::new(script);
            if let Err(error) = added {
                self.report_broken(&script, &error);
                return Err(error.render(&script, false));
            }
            let start = script.routine_named(entry);
            let start = start.ok_or_else(|| format!("it has no function {entry}"))?;
            let mut guest =
                Guest { script: &script, engine: Engine::new(self.engine.limits()), cx: self };
            for &routine in script.initialisers().iter().chain([&start]) {
                let Routine::Jass(entry) = routine else { continue };
                let before = guest.engine.vm.operations();
                let stop = thread::start(&mut guest, &script, entry);
                guest.cx.charge(guest.engine.vm.operations() - before);
                if let Stop::Aborted(fault) = stop {
                    let line = fault.stack.first().map_or(0, |&at| script.resolve(at).line);
                    let reason = fault.reason;
                    if !matches!(reason, Reason::Stopped | Reason::Interrupted) && !reason.halts() {
                        let now = self.world.now();
                        self.log.abort(*fault, Some(AiScript(Arc::clone(&script))), now);
                    }
                    return Err(format!("at its line {line}, {reason}"));
                }
            }
            Ok(())
        })
    }
}

/// The same text in another engine.
fn copy_string(cell: u32, from: &Engine, to: &mut Engine) -> Result<u32, Reason> {
    from.string(Str(cell)).map_or(Ok(0), |text| Ok(to.intern(text)?.0))
}

impl Host for Guest<'_, '_> {
    fn vm(&mut self) -> &mut Vm {
        &mut self.engine.vm
    }

    fn call_native(&mut self, native: NativeId) -> Result<u32, Interrupt> {
        let (declared, name) = (self.script.declaration(native), self.script.native_name(native));
        let Some(Callee::Native(own)) = self.cx.script.scope().find_callee(name) else {
            self.cx.log.reach(GapKind::Native, name);
            return Ok(0);
        };
        for (index, param) in declared.params.iter().enumerate() {
            let cell = match (param.ty, self.engine.argument(index)) {
                (Type::String, cell) => copy_string(cell, &self.engine, &mut self.cx.engine)?,
                (Type::Code, 1..) => {
                    self.cx.log.reach(GapKind::Native, name);
                    0
                }
                (_, cell) => cell,
            };
            self.cx.engine.set_argument(index, cell);
        }
        let result = self.cx.with(|c| &mut c.may_wait, false, |cx| cx.run_native(own))?;
        match declared.returns {
            Type::String => Ok(copy_string(result, &self.cx.engine, &mut self.engine)?),
            _ => Ok(result),
        }
    }

    // Handles are freed between instants, and a file ends within one, so it needs no references.
    fn handle_replaced(&mut self, _: u32, _: u32) {}

    fn handle_leaked(&mut self, _: u32, _: Site) {}

    fn variable_changed(&mut self, _: GlobalId, _: Real) {}

    fn interrupted(&self) -> bool {
        self.cx.is_stopped()
    }
}
