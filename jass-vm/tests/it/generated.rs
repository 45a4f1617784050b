//! Random programs give the same notes, globals, ending and count of operations in the VM as in the
//! oracle, at any op limit, with waits anywhere, and with coverage on or off.

use std::collections::BTreeSet;

use jass_parser::hir::GlobalId;
use jass_vm::{Outcome, Reason};

use crate::oracle::Oracle;
use crate::support::Compiled;

const PROGRAMS: u64 = 1500;
const FUNCTIONS: u64 = 4;

struct Generator {
    state: u64,
    /// How many functions may be called.
    callable: u64,
}

impl Generator {
    fn below(&mut self, count: u64) -> u64 {
        self.state = self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.state >> 33) % count
    }

    fn pick(&mut self, words: &'static str) -> &'static str {
        let words: Vec<_> = words.split(' ').collect();
        words[self.below(words.len() as u64) as usize]
    }

    fn integer(&mut self, depth: u32) -> String {
        let inner = depth.saturating_sub(1);
        match self.below(if depth == 0 { 2 } else { 14 }) {
            0 => self.pick("0 1 2 3 7 K 65521 2147483647 (-1) 2147483648").into(),
            1 if self.below(25) == 0 => self.pick("late unset").into(),
            1 => self.pick("a b i g").into(),
            2..=5 => {
                format!("({} {} {})", self.integer(inner), self.pick("+ - *"), self.integer(inner))
            }
            6 => format!(
                "({} {} {})",
                self.integer(inner),
                self.pick("/ %"),
                self.pick("1 2 7 K (-1) b")
            ),
            7 => format!("({0} - ({0} / {1}) * {1})", self.pick("a g"), self.pick("1 3 8")),
            8 => format!("({}{})", self.pick("- +"), self.integer(inner)),
            9 => format!("{}[{}]", self.pick("own shared"), self.integer(inner)),
            10 => format!("Note({})", self.integer(inner)),
            11 if self.below(3) == 0 => "Wait()".into(),
            _ if self.callable == 0 => self.integer(0),
            _ => {
                let callee = self.below(self.callable);
                format!("F{callee}({}, {})", self.integer(inner), self.integer(inner))
            }
        }
    }

    fn real(&mut self, depth: u32) -> String {
        match self.below(if depth == 0 { 1 } else { 4 }) {
            0 => self.pick("0.5 3.25 0.001 r (-r) (-2.0)").into(),
            1 => format!("(r {} {})", self.pick("+ *"), self.integer(depth - 1)),
            _ => format!(
                "({} {} {})",
                self.real(depth - 1),
                self.pick("+ - * /"),
                self.real(depth - 1)
            ),
        }
    }

    fn boolean(&mut self, depth: u32) -> String {
        let (inner, comparison) = (depth.saturating_sub(1), self.pick("== != < <= > >="));
        match self.below(if depth == 0 { 1 } else { 8 }) {
            0 => self.pick("true false flag flag").into(),
            1..=3 => format!("({} {comparison} {})", self.integer(inner), self.integer(inner)),
            4 => format!("({} {comparison} {})", self.real(inner), self.real(inner)),
            5 => format!("(not {})", self.boolean(inner)),
            _ => format!(
                "({} {} {})",
                self.boolean(inner),
                self.pick("and or =="),
                self.boolean(inner)
            ),
        }
    }

    fn block(&mut self, depth: u32, in_loop: bool) -> String {
        (0..=self.below(4)).map(|_| self.statement(depth, in_loop) + "\n").collect()
    }

    fn statement(&mut self, depth: u32, in_loop: bool) -> String {
        match self.below(if depth == 0 { 8 } else { 12 }) {
            0 | 1 => format!("set {} = {}", self.pick("a b g late unset"), self.integer(3)),
            2 => format!(
                "set {}[{}] = {}",
                self.pick("own shared"),
                self.integer(1),
                self.integer(2)
            ),
            3 => format!("set r = {}", self.real(2)),
            4 => format!("set flag = {}", self.boolean(2)),
            5 if in_loop => format!("exitwhen {}", self.boolean(2)),
            6 if self.below(4) == 0 => format!("return {}", self.integer(2)),
            5..=7 => format!("call Note({})", self.integer(2)),
            8 | 9 => {
                let mut text =
                    format!("if {} then\n{}", self.boolean(2), self.block(depth - 1, in_loop));
                if self.below(2) == 0 {
                    text += &format!(
                        "elseif {} then\n{}",
                        self.boolean(2),
                        self.block(depth - 1, in_loop)
                    );
                }
                if self.below(2) == 0 {
                    text += &format!("else\n{}", self.block(depth - 1, in_loop));
                }
                text + "endif"
            }
            // Every loop ends, since waits give a thread its budget anew.
            10 => format!(
                "loop\nexitwhen i > 3\nset i = i + 1\n{}endloop",
                self.block(depth - 1, true)
            ),
            _ => format!(
                "loop\nset i = i + 1\n{}exitwhen i >= 6\nendloop",
                self.block(depth - 1, true)
            ),
        }
    }

    fn program(&mut self) -> String {
        let mut text = "globals\nconstant integer K = 2 + 3\ninteger g = 4\ninteger unset\n\
            real r = 1.5\ninteger array shared\nendglobals\n"
            .to_owned();
        for function in 0..FUNCTIONS {
            self.callable = function;
            text += &format!(
                "function F{function} takes integer a, integer b returns integer\n\
                 local integer i = 0\nlocal integer late\nlocal integer array own\n\
                 local boolean flag = {} > 2\n{}return {}\nendfunction\n",
                self.integer(2),
                self.block(2, false),
                self.integer(1),
            );
        }
        text + "function main takes nothing returns integer\nreturn F3(5, 9) + F2(1, 3)\nendfunction\n"
    }
}

#[test]
fn the_vm_agrees_with_the_oracle() {
    let mut endings = BTreeSet::new();
    for seed in 0..PROGRAMS {
        let mut generator = Generator { state: seed, callable: 0 };
        let text = generator.program();
        let compiled = Compiled::new(&text);
        for limit in [30 + generator.below(60), 30 + generator.below(600), 1 << 40] {
            let mut oracle = Oracle::new(&compiled, limit);
            let expected = oracle.function(compiled.function("main"), Vec::new());

            let mut host = compiled.host(Some(limit));
            let before = host.vm.operations();
            if seed % 4 == 0 {
                host.vm.start_coverage();
            }
            let outcome = host.call("main");
            let ending = match host.finish(outcome) {
                Outcome::Returned(value) => Ok(value),
                Outcome::Aborted(fault) => Err(fault.reason),
                Outcome::Slept(_) => unreachable!(),
            };

            let context = format!("seed {seed}, limit {limit}:\n{text}");
            assert_eq!(ending, expected, "{context}");
            assert_eq!(host.notes, oracle.notes, "{context}");
            assert_eq!(host.vm.operations() - before, oracle.total, "{context}");
            for id in 0..4 {
                let ours = host.vm.global(&compiled.program, GlobalId(id));
                assert_eq!(ours, oracle.globals.scalars.get(&id).copied(), "{context}");
            }
            for (&(id, index), &value) in &oracle.globals.elements {
                let ours = host.vm.array(&compiled.program, GlobalId(id)).unwrap();
                assert_eq!(ours[index as usize], value, "{context}");
            }
            endings.insert(ending.err());
        }
    }
    let faults = [Reason::OpLimit, Reason::UnsetVariable, Reason::DivisionByZero].map(Some);
    assert!(endings.contains(&None) && faults.iter().all(|fault| endings.contains(fault)));
}
