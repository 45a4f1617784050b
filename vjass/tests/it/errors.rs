use crate::{Loaded, function, says, source};

#[test]
fn each_broken_line_is_reported_unless_a_static_if_drops_it() {
    says(
        "function F takes nothing returns nothing
            set a += 1 // error: write it out
            if a && b then // error: vJASS has `and`
            endif
            cal F(1) // error: did you mean `call`?
            static if false then
                this is ) not code
            endif
            debug nor ( is this
            call F(1, // error: expected an expression, found the end of the line
        endfunction",
    );
}

#[test]
fn zinc_reports_several_syntax_errors() {
    says(
        "//! zinc
        library L {
            function F() {
                integer a = 1 // error: expected `;` after this
                a = 2;
                if (a ==) { a = 3; } // error: expected an expression, found `)`
                a = 4;
            }
            struct { integer x; } // error: found `{`
        }
        //! endzinc",
    );
    says("//! zinc\nlibrary L { // error: this is not closed\nfunction F() { }\n//! endzinc");
    says("//! zinc // error: no `//! endzinc`\nlibrary L { }");
    says(
        "//! zinc\nlibrary L { function F() { for (0 < i > 3) F(); } } // error: a range\n//! endzinc",
    );
}

#[test]
fn blocks_must_match() {
    says(
        "library A initializer Missing // error: has no function `Missing`
            struct S // error: no `endstruct`
            scope In initializer F // error: nested scope
            endscope
        endlibrary
        endscope // error: nothing to close
        private keyword k // error: only what is in a library
        library B_C // error: cannot hold `_`
        endlibrary
        library Clock requires optional X
        endlibrary
        scope Clock // error: already a library
        endscope",
    );
    says(
        "library Timers\nendlibrary\nlibrary B requires Timer // error: did you mean `Timers`?\nendlibrary",
    );
    says(
        "library A requires B // error: `A` requires `B` requires `A`\nendlibrary\nlibrary B requires A\nendlibrary",
    );
    says(
        "function F takes nothing returns nothing // error: no `endfunction`\nstruct S\nendstruct",
    );
    says("/* // error: not closed");
    says("//! novjass // error: no `//! endnovjass`");
}

#[test]
fn declarations_are_checked() {
    says(
        "interface I
            method m takes integer a returns nothing
            method n takes nothing returns integer defaults nothing // error: a default is
        endinterface
        struct A extends I
            integer x
            real x // error: `A.x` is declared twice
            integer array row // error: needs a size
            constant integer c = 1 // error: must be `static`
            method m takes real a returns nothing // error: does not take and return what `I.m` does
            endmethod
            method create takes nothing returns A // error: must be static
            endmethod
            method operator [] takes nothing returns integer // error: must take 1 argument
            endmethod
        endstruct
        struct B extends A
            integer x // error: this has the name of `A.x`
        endstruct
        struct C extends array
            integer x = 1 // error: no defaults
        endstruct
        struct D extends C // error: cannot be extended
        endstruct
        struct E extends E // error: cycle
        endstruct
        type Big extends integer array[3000] // error: fewer than 8 arrays
        globals
            integer array a[unknown] // error: a size is
        endglobals
        function A takes nothing returns nothing // error: declared twice
        endfunction",
    );
}

#[test]
fn uses_of_members_are_checked() {
    says(
        "struct Purse
            integer coins
            readonly integer age
            integer array slots[3]
            private method hide takes nothing returns nothing
            endmethod
            method pay takes integer n returns nothing
            endmethod
        endstruct
        function F takes Purse p, Purce q, integer n returns nothing
            set p.coin = 1 // error: did you mean `coins`?
            set p.age = 1 // error: `Purse.age` is read-only
            set Purse.coins = 1 // error: is not static
            set p.slots[3] = 1 // error: last index is 2
            set p[1] = 1 // error: no operator `[]=`
            set q.coins = 1 // error: did you mean `Purse`?
            set n = Purse // error: is a type
            call p.hide() // error: `Purse.hide` is private
            call p.pay() // error: takes 1 argument, but is given 0
            call Purse.allocate() // error: is private
            call n.pay(1) // error: `n` is of type `integer`
            call Pursee.create() // error: did you mean `Purse`?
            call .pay(1) // error: outside a struct
            p.pay(1) // error: starts with `call`
        endfunction",
    );
}

#[test]
fn the_jass_checker_speaks_in_the_authors_names() {
    let text = "library L
    struct S
        method m takes string s returns nothing
            call Show(s)
            call Show(s)
        endmethod
    endstruct
    private function F takes S s returns nothing
        call s.m(12)
    endfunction
endlibrary";
    let (compiled, diagnostics) = Loaded::new().add(text);
    let shown = diagnostics[0].render_in(compiled.program.sources(), false);
    assert!(
        shown.contains("a.j:9:18") && shown.contains("S.m") && !shown.contains("s__"),
        "{shown}"
    );
}

#[test]
fn a_function_of_a_library_that_is_not_required_is_found_at_its_own_line() {
    let text = format!(
        "library A\n{}endlibrary\nlibrary B\n{}endlibrary",
        function("F", "call G()"),
        function("G", "")
    );
    let (compiled, diagnostics) = Loaded::new().add(&text);
    let shown = diagnostics[0].render_in(compiled.program.sources(), false);
    assert_eq!(diagnostics[0].message, "`G` is declared later");
    assert!(shown.contains("a.j:7:10") && shown.contains("`requires`"), "{shown}");
}

#[test]
fn an_error_in_a_macro_in_a_module_names_both() {
    let text = "//! textmacro READ takes NAME
    return this.$NAME$
//! endtextmacro
module M
    method m takes nothing returns integer
        //! runtextmacro READ(\"absent\")
    endmethod
endmodule
struct S
    implement M
endstruct";
    let (compiled, diagnostics) = Loaded::new().add(text);
    let shown = diagnostics[0].render_in(compiled.program.sources(), false);
    let parts = [
        "`S` has no member `absent`",
        "a.j:2:17",
        "macro `READ`",
        "a.j:6:9",
        "module `M`",
        "a.j:10:15",
    ];
    let places = parts.map(|part| shown.find(part));
    assert!(places[0].is_some() && places.is_sorted(), "{shown}");
}

#[test]
fn imports_are_read_once_and_never_in_a_cycle() {
    let mut loaded = Loaded::new();
    loaded.files = vec![
        source("lib/b.j", "struct B\nendstruct"),
        source("c.zn", "library C { public integer c; }"),
        source("d.j", "//! import \"e.j\""),
        source("e.j", "\n//! import \"d.j\""),
    ];
    let twice = "//! import \"lib\\\\b.j\"\n//! import \"lib/b.j\"\n//! import zinc \"c.zn\"";
    let both = loaded.compile(&[source("a.j", twice), loaded.files[0].clone()]);
    assert!(both.diagnostics.is_empty() && both.program.sources().len() == 3);
    loaded.says("//! import \"x.j\" // error: cannot import `x.j`: not found");
    let cycle = loaded.compile(&[source("a.j", "//! import \"d.j\"")]);
    let shown = cycle.diagnostics[0].render_in(cycle.program.sources(), false);
    assert!(
        shown.contains("e.j:2") && shown.contains("`d.j` imports `e.j` imports `d.j`"),
        "{shown}"
    );
}
