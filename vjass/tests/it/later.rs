//! Sources that follow a compiled program: tests, and entries at a prompt.

use jass_parser::{Input, Mode, Source};
use vjass::Program;

use crate::{Loaded, function, source};

const BASE: &str = "library L
    globals
        private integer count = 0
    endglobals
    interface Pet
        method cry takes nothing returns string
    endinterface
    module Named
        private string name
        method title takes nothing returns string
            return name
        endmethod
    endmodule
    struct Dog extends Pet
        private integer bones
        implement Named
        method cry takes nothing returns string
            return \"woof\"
        endmethod
    endstruct
    private function Bump takes integer by returns nothing
        set count = count + by
        debug call Show(\"bumped\")
    endfunction
    debug private function Audit takes nothing returns nothing
    debug endfunction
    function Start takes nothing returns nothing
        call Bump.execute(1)
    endfunction
endlibrary";

const USER: &str = "library T requires L
    struct Cat extends Pet
        implement Named
        method cry takes nothing returns string
            return \"meow\"
        endmethod
    endstruct
    function Own takes integer n returns nothing
        local Dog dog = Dog.create()
        set dog.bones = L_count + L.count
        call L_Bump.evaluate(1)
        call Own.execute(2)
        call dog.title.execute()
        call Pet(dog).cry.execute()
    endfunction
endlibrary";

fn assert_uses_the_base(text: &str, joint: &str) {
    for part in [
        &format!("= L{joint}count + L{joint}count"),
        "sc___prototype1_evaluate(1, 1)",
        "sc___prototype1_execute(2, 2)",
        "constant integer si__Cat = 3",
        "set st__Pet_cry[3] = CreateTrigger()",
    ] {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

/// `BASE` as a saved map has it, with private names as JassHelper spells them half the time.
fn saved(debug: bool, sources: &[Source]) -> Loaded {
    let mut compiler = Loaded::new();
    compiler.options.debug = debug;
    let output = compiler.jass(BASE).replace("L__", "L___").replace("Named__", "Named___");
    let mut loaded = Loaded::new();
    assert!(loaded.scope.add(source("war3map.j", &output), Mode::Game).unit.is_some());
    loaded.program =
        Program::recover(sources, &loaded.scope, &mut |_, _| Err(String::new())).unwrap();
    loaded
}

#[test]
fn later_sources_use_and_extend_a_program() {
    let mut loaded = Loaded::new();
    loaded.jass(BASE);
    assert_uses_the_base(&loaded.jass(USER), "__");
    loaded.says("struct Pup extends Dog // error: compiled with no children\nendstruct");
}

#[test]
fn a_saved_map_is_bound_to_the_names_in_its_script() {
    let broken =
        source("old", "struct Gone\nset ( \nendstruct\nlibrary Off requires Absent\nendlibrary");
    for debug in [false, true] {
        let mut loaded = saved(debug, &[broken.clone(), source("trigger", BASE)]);
        assert_uses_the_base(&loaded.jass(USER), "___");
        assert_eq!(loaded.program.symbol("s__Dog_Named___name").unwrap().name, "Dog.name");
        assert_eq!(loaded.program.symbol("L___Audit").is_some(), debug);
        assert_eq!(loaded.program.layout("Gone"), None);
    }
}

#[test]
fn nothing_clashes_with_a_map_whose_source_is_not_known() {
    let mut loaded = saved(false, &[]);
    let own = "struct S\nendstruct\nfunction Own takes integer n returns nothing\nendfunction\n";
    let text = loaded
        .jass(&(own.to_owned() + &function("F", "call Own.execute(1)\ncall Start.evaluate()")));
    assert!(
        text.contains("si__S = 3") && text.contains("st___prototype1[2] = CreateTrigger()"),
        "{text}"
    );
}

#[test]
fn entries_need_no_ceremony() {
    let mut loaded = Loaded::new();
    loaded.jass(BASE);
    for (entry, result) in [
        ("Dog rex = Dog.create()", None),
        ("rex.bones = 2", None),
        ("rex", Some("Dog")),
        ("Pet(rex).cry()", None),
        ("struct Box\nDog dog\nendstruct\nBox box = Box.create()\nbox", Some("Box")),
        ("struct Box\nreal size\nendstruct", None),
        ("Box.create().size", None),
        ("if rex != 0 then\nL.Bump(1)\nendif", None),
        ("function Start", None),
    ] {
        let mut import = |_: &Source, _: &str| Err(String::new());
        let compiled = loaded.program.compile_entry(
            source("entry", entry),
            &loaded.scope,
            loaded.options,
            &mut import,
        );
        let output =
            compiled.output.unwrap_or_else(|| panic!("{entry}: {:?}", compiled.diagnostics));
        assert_eq!(output.result.as_deref(), result, "{entry}");
        let input = loaded.scope.add_input(Source::new("entry", output.jass));
        assert!(matches!(input, Input::Ready(_)), "{entry}: {input:?}");
        loaded.program = compiled.program;
    }
}
