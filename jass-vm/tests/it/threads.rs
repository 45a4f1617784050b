//! Stacks, limits, handles, redefinition and coverage.

use jass_vm::{Fault, MAX_NESTED_THREADS, MAX_STRING_BYTES, MAX_WORK, Outcome, Reason};

use crate::support::Compiled;

#[track_caller]
fn fault(outcome: Outcome) -> Fault {
    match outcome {
        Outcome::Aborted(fault) => *fault,
        other => panic!("not aborted: {other:?}"),
    }
}

fn main_with(globals: &str, body: &str) -> Compiled {
    Compiled::new(&format!(
        "globals\n{globals}\nendglobals\nfunction main takes nothing returns nothing\n{body}\nendfunction\n"
    ))
}

#[test]
fn an_abort_has_the_stack_and_names_the_variable() {
    let compiled = Compiled::new(
        "function Inner takes nothing returns integer
            local integer missing
            return missing
        endfunction
        function main takes nothing returns nothing
            call Note(Inner())
        endfunction\n",
    );
    let fault = fault(compiled.host(None).call("main"));
    assert_eq!(compiled.scope.name(fault.variable.unwrap()), "missing");
    let stack: Vec<_> = fault.stack.iter().map(|place| (place.function, place.line)).collect();
    assert_eq!(
        stack,
        [(Some(compiled.function("Inner")), 3), (Some(compiled.function("main")), 6)]
    );
}

#[test]
fn the_op_limit_is_exact_over_many_slices() {
    let compiled = main_with("integer n = 0", "loop\nset n = n + 1\nendloop");
    let passes = |limit| {
        let mut host = compiled.host(Some(limit));
        assert_eq!(fault(host.call("main")).reason, Reason::OpLimit);
        host.vm.global(&compiled.program, compiled.scope.find_global("n").unwrap()).unwrap()
    };
    // A pass costs 7, and its store is the sixth.
    assert_eq!([3_000_000, 70_000_005, 70_000_006].map(passes), [428_571, 10_000_000, 10_000_001]);
}

#[test]
fn endless_recursion_overflows_the_stack_and_deep_recursion_does_not() {
    assert_eq!(
        fault(main_with("", "call main()").host(None).call("main")).reason,
        Reason::StackOverflow
    );
    let arrays = main_with("", "local integer array own\nset own[7] = 1\ncall main()");
    assert_eq!(fault(arrays.host(None).call("main")).reason, Reason::StackOverflow);

    let deep = main_with("integer n = 0", "set n = n + 1\nif n < 1000000 then\ncall main()\nendif");
    assert!(matches!(deep.host(None).call("main"), Outcome::Returned(_)));
}

#[test]
fn threads_that_start_two_more_collapse_at_the_nesting_limit() {
    let compiled =
        main_with("", "call Note(0)\ncall Start(function main)\ncall Start(function main)");
    let mut host = compiled.host(None);
    for round in 1..=2 {
        host.call("main");
        assert_eq!(host.notes.len(), round * MAX_NESTED_THREADS);
    }
}

#[test]
fn a_string_may_reach_its_limit_and_not_pass_it() {
    let compiled = main_with("string s = \"x\"", "loop\nset s = s + s\ncall Note(0)\nendloop");
    let mut host = compiled.host(None);
    assert_eq!(fault(host.call("main")).reason, Reason::StringTooLong);
    assert_eq!(1 << host.notes.len(), MAX_STRING_BYTES);
}

#[test]
fn no_thread_starts_once_all_have_worked_too_much() {
    let compiled = main_with("", "");
    for (op_limit, most) in [(1000, MAX_WORK), (MAX_WORK, 500 * MAX_WORK)] {
        let mut host = compiled.host(Some(op_limit));
        host.vm.renew_work();
        assert_eq!(host.vm.charge(most), Ok(()));
        assert_eq!(fault(host.call("main")).reason, Reason::WorkLimit);
        host.vm.renew_work();
        assert!(matches!(host.call("main"), Outcome::Returned(_)));
    }
    assert_eq!(compiled.host(None).vm.charge(1 << 60), Ok(()));
}

#[test]
fn the_longest_expression_compiles() {
    let sum = vec!["n"; 9_000].join(" + ");
    let compiled = main_with("integer n = 2", &format!("call Note({sum})"));
    let mut host = compiled.host(None);
    host.call("main");
    assert_eq!(host.notes, [18_000]);
}

#[test]
fn stores_are_counted_and_only_locals_leak() {
    let compiled = Compiled::new(
        "globals
            unit kept = Unit(1)
        endglobals
        function Use takes unit parameter returns nothing
            local unit nulled = Unit(3)
            local unit forgotten = Unit(4)
            set kept = parameter
            call Wait()
            set nulled = null
        endfunction
        function main takes nothing returns nothing
            call Use(Unit(2))
        endfunction\n",
    );
    let mut host = compiled.host(None);
    let outcome = host.call("main");
    let Outcome::Slept(thread) = &outcome else { panic!("{outcome:?}") };
    assert_eq!(Vec::from_iter(thread.handles(&compiled.program)), [2, 3, 4]);
    host.finish(outcome);
    assert_eq!(host.handles, ["0 to 1", "1 to 2", "4 leaks at line 10"]);
}

#[test]
fn a_redefined_function_is_used_by_old_callers_but_a_sleeper_finishes_its_own() {
    let step = |n| {
        format!(
            "function Step takes nothing returns nothing\ncall Wait()\ncall Note({n})\nendfunction\n"
        )
    };
    let main =
        "function main takes nothing returns nothing\ncall Step()\ncall Step()\nendfunction\n";
    let old = Compiled::new(&(step(1) + main));
    let new = old.clone().and(&step(2));
    let mut host = old.host(None);
    let sleeping = host.call("main");
    host.compiled = &new;
    host.finish(sleeping);
    assert_eq!(host.notes, [1, 2]);
}

#[test]
fn a_thread_of_another_program_is_refused() {
    let sleeping = main_with("", "local integer n = 1\ncall Wait()").host(None).call("main");
    let other = main_with("", "call Wait()");
    assert_eq!(fault(other.host(None).finish(sleeping)).reason, Reason::ForeignThread);
}

#[test]
fn coverage_counts_each_line() {
    let body = "local integer i = 0\nloop\nexitwhen i == 3\nif i > 9 then\ncall Note(i)\nendif\n\
                set i = i + 1\nendloop";
    let compiled = main_with("", body);
    let mut host = compiled.host(None);
    host.vm.start_coverage();
    host.call("main");
    let lines = host.vm.take_coverage().unwrap().lines(&compiled.program);
    let lines: Vec<_> = lines.into_iter().map(|(place, hits)| (place.line, hits)).collect();
    assert_eq!(lines, [(5, 1), (7, 4), (8, 3), (9, 0), (11, 3)]);
}
