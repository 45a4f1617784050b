//! A host with a few functions.

use lua_vm::{Chunk, Fault, Handle, Host, Interrupt, Limits, Outcome, Site, Value, Vm};

const FUNCTIONS: [&str; 6] = ["print", "collect", "sleep", "callback", "handle", "refuse"];

#[derive(Clone)]
pub(crate) struct Mock {
    pub(crate) vm: Vm,
    pub(crate) chunks: Vec<Chunk>,
    pub(crate) printed: String,
    pub(crate) freed: Vec<Handle>,
    pub(crate) lines: Vec<u32>,
    pub(crate) calls: usize,
    pub(crate) is_interrupted: bool,
}

impl Mock {
    pub(crate) fn new() -> Self {
        Self::with(Limits::default())
    }

    pub(crate) fn with(limits: Limits) -> Self {
        let mut vm = Vm::new(limits);
        for (number, name) in (0..).zip(FUNCTIONS) {
            vm.set_global(name.as_bytes(), Value::host_function(number));
        }
        let (chunks, printed, freed, lines) = Default::default();
        Self { vm, chunks, printed, freed, lines, calls: 0, is_interrupted: false }
    }

    pub(crate) fn start(&mut self, source: &str) -> Outcome {
        let chunk = lua_vm::compile("test", source.as_bytes()).unwrap();
        let root = self.vm.load(&chunk);
        self.chunks.push(chunk);
        lua_vm::call(self, root, &[])
    }

    /// Runs a source that must end well, and gives what has been printed.
    #[track_caller]
    pub(crate) fn run(&mut self, source: &str) -> String {
        let outcome = self.start(source);
        assert!(matches!(outcome, Outcome::Returned(_)), "{outcome:?}");
        std::mem::take(&mut self.printed)
    }

    #[track_caller]
    pub(crate) fn fault(&mut self, source: &str) -> Fault {
        match self.start(source) {
            Outcome::Failed(fault) => *fault,
            other => panic!("{other:?} from {source}"),
        }
    }
}

impl Host for Mock {
    fn vm(&mut self) -> &mut Vm {
        &mut self.vm
    }

    fn call(&mut self, function: u32) -> Result<Option<Value>, Interrupt> {
        let arguments = self.vm.arguments().to_vec();
        match FUNCTIONS[function as usize] {
            "print" => {
                let texts = Vec::from_iter(arguments.iter().map(|&it| lua_vm::display(self, it)));
                self.printed += &String::from_utf8_lossy(&texts.join(&b'\t'));
                self.printed.push('\n');
            }
            "collect" => {
                if let Some(fault) = lua_vm::collect(self) {
                    return Err(Interrupt::Error(fault.message));
                }
            }
            "sleep" => return Err(Interrupt::Sleep),
            "callback" => {
                return Ok(match lua_vm::call(self, arguments[0], &arguments[1..]) {
                    Outcome::Returned(result) => Some(result),
                    Outcome::Failed(fault) => Some(self.vm.string(fault.message.as_bytes())),
                    Outcome::Slept(_) | Outcome::Abandoned => None,
                });
            }
            "handle" => {
                let [id, ty] = [0, 1].map(|it| self.vm.to_integer(arguments[it]).unwrap() as u32);
                return Ok(Some(self.vm.userdata(Handle { id, ty })));
            }
            _ => return Err(Interrupt::BadArgument(1, "timer expected".into())),
        }
        Ok(None)
    }

    fn type_name(&mut self, ty: u32) -> String {
        ["unit", "widget"][ty as usize].into()
    }

    fn freed(&mut self, handles: &[Handle]) {
        self.freed.extend(handles);
    }

    fn interrupted(&self) -> bool {
        self.is_interrupted
    }

    fn line(&mut self, site: Site, _: u32) {
        self.lines.push(site.line);
    }

    fn entered(&mut self) {
        self.calls += 1;
    }
}
