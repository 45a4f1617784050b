//! The smallest useful host.

use jass_parser::hir::{Callee, FunctionId, GlobalId, NativeId, Unit};
use jass_parser::{Mode, Scope, Source};
use jass_vm::{Entry, Host, Interrupt, Limits, Outcome, Program, Real, Site, Vm};

const NATIVES: &str = "
type unit extends handle
native Note takes integer value returns integer
native Wait takes nothing returns integer
native Start takes code body returns integer
native Unit takes integer id returns unit
";

#[derive(Clone, Default)]
pub(crate) struct Compiled {
    pub(crate) scope: Scope,
    pub(crate) program: Program,
    pub(crate) units: Vec<Unit>,
    pub(crate) initialisers: Vec<Entry>,
}

impl Compiled {
    pub(crate) fn new(text: &str) -> Self {
        Self::default().and(NATIVES).and(text)
    }

    /// With another file, which may redefine functions.
    pub(crate) fn and(mut self, text: &str) -> Self {
        let checked = self.scope.add(Source::new("test.j", text.as_bytes()), Mode::Interactive);
        let rendered = || checked.diagnostics.iter().map(|each| each.render(&self.scope, false));
        let unit =
            checked.unit.clone().unwrap_or_else(|| panic!("{}", String::from_iter(rendered())));
        let (program, initialiser) = self.program.with(&self.scope, &unit).unwrap();
        self.program = program;
        self.units.push(unit);
        self.initialisers.push(initialiser);
        self
    }

    pub(crate) fn function(&self, name: &str) -> FunctionId {
        match self.scope.find_callee(name) {
            Some(Callee::Function(id)) => id,
            _ => panic!("no function {name}"),
        }
    }

    pub(crate) fn entry(&self, name: &str) -> Entry {
        self.program.entry(self.function(name)).unwrap()
    }

    /// A host whose globals are initialised.
    pub(crate) fn host(&self, operations: Option<u64>) -> TestHost<'_> {
        let vm = Vm::new(Limits { operations, array_size: 8 });
        let mut host = TestHost { compiled: self, vm, notes: Vec::new(), handles: Vec::new() };
        for &initialiser in &self.initialisers {
            let outcome = jass_vm::call(&mut host, &self.program, initialiser);
            assert!(matches!(outcome, Outcome::Returned(_)));
        }
        host
    }
}

pub(crate) struct TestHost<'a> {
    pub(crate) compiled: &'a Compiled,
    pub(crate) vm: Vm,
    /// The arguments of `Note`.
    pub(crate) notes: Vec<i32>,
    /// What the host was told about handles.
    pub(crate) handles: Vec<String>,
}

impl TestHost<'_> {
    pub(crate) fn call(&mut self, name: &str) -> Outcome {
        jass_vm::call(self, &self.compiled.program, self.compiled.entry(name))
    }

    /// Wakes a thread each time that it sleeps.
    pub(crate) fn finish(&mut self, mut outcome: Outcome) -> Outcome {
        while let Outcome::Slept(thread) = outcome {
            outcome = jass_vm::resume(self, &self.compiled.program, *thread);
        }
        outcome
    }
}

impl Host for TestHost<'_> {
    fn vm(&mut self) -> &mut Vm {
        &mut self.vm
    }

    fn call_native(&mut self, native: NativeId) -> Result<u32, Interrupt> {
        let (Compiled { scope, program, .. }, [argument]) = (self.compiled, self.vm.arguments());
        match scope.name(scope.natives()[native.index()].name) {
            "Wait" => return Err(Interrupt::Sleep),
            "Note" => self.notes.push(argument as i32),
            "Start" => {
                let entry = program.entry(FunctionId(argument - 1)).unwrap();
                let outcome = jass_vm::call(self, program, entry);
                return Ok(if let Outcome::Returned(result) = outcome { result } else { 0 });
            }
            _ => {}
        }
        Ok(argument)
    }

    fn handle_replaced(&mut self, old: u32, new: u32) {
        self.handles.push(format!("{old} to {new}"));
    }

    fn handle_leaked(&mut self, handle: u32, site: Site) {
        let line = self.compiled.program.place(site).unwrap().line;
        self.handles.push(format!("{handle} leaks at line {line}"));
    }

    fn variable_changed(&mut self, _: GlobalId, _: Real) {}

    fn interrupted(&self) -> bool {
        false
    }
}
