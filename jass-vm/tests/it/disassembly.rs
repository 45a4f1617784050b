//! Pins what the compiler emits, so that a change to it shows in the diff.

use crate::support::Compiled;

#[test]
fn a_loop_with_a_call() {
    let compiled = Compiled::new(
        "globals
            constant integer LIMIT = 10
            real total = 0
            string array names
        endglobals
        function Twice takes integer n returns integer
            return n * 2
        endfunction
        function main takes integer i returns nothing
            local integer last
            loop
                exitwhen i >= LIMIT
                if i - (i / 3) * 3 == 0 and names[i] != \"orc\" then
                    set total = total + Twice(i)
                    set last = i
                endif
                set i = i + 1
            endloop
            call Note(last)
        endfunction\n",
    );
    insta::assert_snapshot!(compiled.program.disassemble(&compiled.scope, compiled.entry("main")));
}
