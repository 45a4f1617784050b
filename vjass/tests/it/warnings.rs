//! JassHelper's slips are kept, and each gets a warning.

use crate::{Loaded, function, jass, says};

#[test]
fn zinc_does_not_bracket() {
    says(
        "//! zinc
        library L {
            integer n = 1, cells[];
            function Next() -> integer { n += 1; return n; }
            function F(boolean a, boolean b) {
                n -= 5 - 2; // warning: `-=` does not bracket
                n *= 6 / 4; // warning: `*=` does not bracket
                n -= 5 * 2;
                n -= (5 - 2);
                cells[Next()] += 1; // warning: twice
                if (a && b || a) return; // warning: binds tighter
                if ((a && b) || a) return;
            }
        }
        //! endzinc",
    );
}

#[test]
fn a_static_if_knows_less_than_it_seems_to() {
    says(
        "globals
            constant boolean ON = true
            constant boolean OFF = not ON
        endglobals
        static if OFF then // warning: counts as false
            globals // warning: kept although
                integer kept
            endglobals
        elseif not (ON and ON) then // warning: only to the first
        else static if ON then // warning: rest of this line
        endif
        struct S
            static constant boolean OWN = true
            static if OWN then // warning: `thistype.`
            endif
            static if thistype.late.exists then // warning: declared below
            endif
            method late takes nothing returns nothing
            endmethod
        endstruct",
    );
}

#[test]
fn renaming_reaches_too_far() {
    says(
        "scope A
            private function onInit takes nothing returns nothing
            endfunction
            struct S
                static method onInit takes nothing returns nothing // warning: not called by itself
                endmethod
            endstruct
        endscope
        module M
            private integer count
            string label = \"count\" // warning: becomes `M__count`
        endmodule",
    );
}

#[test]
fn a_size_is_the_first_number_of_its_constant() {
    let text = "globals\nconstant integer N = 10 * 2\ninteger array a[N] // warning: this size is 10\nendglobals\n";
    says(text);
    assert!(jass(&(text.to_owned() + &function("F", "call I2S(a.size)"))).contains("I2S(10)"));
}

#[test]
fn a_sized_global_wins_over_a_local_before_an_index() {
    says(
        "globals
            real array angle[10]
        endglobals
        function F takes real angle returns nothing
            set angle[1] = angle
        endfunction
        function G takes nothing returns nothing
            local real array angle
            set angle[1] = 2 // warning: not the local
        endfunction",
    );
}

#[test]
fn stray_words_and_external_tools_are_passed_over() {
    says(
        "globals
            constant integer = N = 1 // warning: this sign is ignored
        endglobals
        function F takes nothing returns integer result // warning: rest of this line
            return N
        endfunction; // warning: rest of this line
        //! external ObjectMerger w3a // warning: not run
        //! externalblock extension=lua ObjectMerger $FILENAME$ // warning: not run
        //! i print(\"
        //! endexternalblock",
    );
}

#[test]
fn inlining_may_skip_or_reorder_a_call() {
    let text = "globals
        integer n = 0
    endglobals
    function Bump takes nothing returns integer
        set n = n + 1
        return n
    endfunction
    function Either takes boolean a, integer b returns boolean
        return a or b > 0
    endfunction
    function Plus takes integer a returns integer
        return n + a
    endfunction
    function F takes nothing returns boolean
        local integer i = Plus(Plus(2))
        set i = Plus(Bump()) // warning: `Plus` reads `n` before `Bump`
        return Either(true, Bump()) // warning: may skip the call of `Bump`
    endfunction";
    says(text);
    let mut loaded = Loaded::new();
    loaded.options.debug = true;
    assert!(loaded.add(text).1.is_empty());
}
