//! Runs Lua files one after another in one state, without the game: `lua FILE...`.
//! With `-p FILE` it only compiles. Scripts get `print` and `collectgarbage`.

use std::io::Write;
use std::process::ExitCode;

use lua_vm::{Host, Interrupt, Limits, Outcome, Real, Value, Vm};

const PRINT: u32 = 0;
const COLLECT: u32 = 1;

struct Console(Vm);

impl Host for Console {
    fn vm(&mut self) -> &mut Vm {
        &mut self.0
    }

    fn call(&mut self, function: u32) -> Result<Option<Value>, Interrupt> {
        if function == COLLECT {
            if let Some(fault) = lua_vm::collect(self) {
                return Err(Interrupt::Error(fault.message));
            }
            return Ok(Some(Value::real(Real::new(self.0.memory() as f32 / 1024.0))));
        }
        let values = self.0.arguments().to_vec();
        let mut line =
            Vec::from_iter(values.into_iter().map(|it| lua_vm::display(self, it))).join(&b'\t');
        line.push(b'\n');
        std::io::stdout().write_all(&line).map_err(|error| Interrupt::Error(error.to_string()))?;
        Ok(None)
    }
}

fn run() -> Result<(), String> {
    let mut console = Console(Vm::new(Limits::default()));
    console.0.set_global(b"print", Value::host_function(PRINT));
    console.0.set_global(b"collectgarbage", Value::host_function(COLLECT));
    let mut paths = std::env::args().skip(1).peekable();
    let only_compiles = paths.next_if_eq("-p").is_some();
    for path in paths {
        let source = std::fs::read(&path).map_err(|error| format!("{path}: {error}"))?;
        let chunk =
            lua_vm::compile(&path, &source).map_err(|it| format!("{path}:{}: {it}", it.line))?;
        let root = console.0.load(&chunk);
        if !only_compiles && let Outcome::Failed(fault) = lua_vm::call(&mut console, root, &[]) {
            let lines = Vec::from_iter(fault.stack.iter().map(|site| site.line));
            return Err(format!("{}, at lines {lines:?}", fault.message));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    run()
        .inspect_err(|message| eprintln!("{message}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
