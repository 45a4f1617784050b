//! The way back from the output to the author's lines and names.

use vjass::{ExpansionKind, Output, demangle};

use crate::Loaded;

const TEXT: &str = "\
library L
    //! textmacro SHOW takes TEXT
        call Show(\"$TEXT$\")
    //! endtextmacro
    module M
        method greet takes nothing returns nothing
            //! runtextmacro SHOW(\"hello\")
            call Show(I2S(this.later()))
        endmethod
    endmodule
    private struct S
        S next
        real array row[4]
        implement M
        method later takes nothing returns integer
            local integer n = 12345
            return n
        endmethod
        method operator size= takes integer n returns nothing
            set .row[0] = n
        endmethod
    endstruct
    struct Child extends S
        string name
    endstruct
    public function F takes S s returns nothing
        set s.size = 54321
    endfunction
endlibrary";

fn lines_with(output: &Output, part: &str) -> Vec<u32> {
    let text = String::from_utf8_lossy(&output.jass);
    (1..).zip(text.lines()).filter(|it| it.1.contains(part)).map(|it| it.0).collect()
}

#[test]
fn lines_lead_back_through_macros_modules_copies_and_inlining() {
    let output = Loaded::new().add(TEXT).0.output.unwrap();
    let origin = |line| output.lines.origin(line).map(|it| (it.place.line, it.generated));
    let hello = lines_with(&output, "hello")[0];
    assert_eq!(origin(hello), Some((3, false)));
    let chain = Vec::from_iter(
        output.lines.expansions(hello).into_iter().map(|it| (it.kind, it.name, it.place.line)),
    );
    assert_eq!(
        chain,
        [(ExpansionKind::TextMacro, "SHOW".into(), 7), (ExpansionKind::Module, "M".into(), 14)]
    );

    let copies = Vec::from_iter(lines_with(&output, "12345").into_iter().map(origin));
    assert_eq!(copies, [Some((16, false)); 3]);
    assert_eq!(origin(lines_with(&output, "function s__L__S__allocate")[0]), Some((11, true)));
    assert_eq!(origin(1), None);

    let call = lines_with(&output, "54321")[0];
    let inlined =
        Vec::from_iter(output.lines.inlined(call).into_iter().map(|it| (it.0, it.1.line)));
    assert_eq!(
        (origin(call), inlined),
        (Some((27, false)), vec![("s__L__S__set_size".into(), 20)])
    );
}

#[test]
fn names_lead_back() {
    let program = Loaded::new().add(TEXT).0.program;
    for (output, name, line, generated) in [
        ("s__L__S_greet", "L.S.greet", 6, false),
        ("sc__L__S_later", "L.S.later", 15, true),
        ("s__L__S__set_size", "L.S.size=", 19, false),
        ("s__L__S__allocate", "L.S.allocate", 11, true),
        ("L_F", "L_F", 26, false),
    ] {
        let symbol = program.symbol(output).unwrap();
        assert_eq!((&*symbol.name, symbol.place.line, symbol.generated), (name, line, generated));
    }
    assert_eq!(program.symbol("Show"), None);
    for (output, name) in [
        ("s__Table__getindex", "Table.[]"),
        ("sa___prototype3_L___F", "L.F"),
        ("sc__Damage_on_hit", "Damage.on_hit"),
    ] {
        assert_eq!(demangle(output).as_deref(), Some(name));
    }
}

#[test]
fn a_layout_has_inherited_members_first() {
    let program = Loaded::new().add(TEXT).0.program;
    let child = program.layout("Child").unwrap();
    assert_eq!(program.layout_of_type_id(child.type_id).as_ref(), Some(&child));
    assert_eq!(child.type_array.as_deref(), Some("si__L__S_type"));
    let [next, row, name] = &child.members[..] else { panic!("{child:?}") };
    assert_eq!((&*next.array, next.layout.as_deref()), ("s__L__S_next", Some("L__S")));
    assert_eq!((&*row.ty, row.elements.clone()), ("real", Some(("s___L__S_row".into(), 4))));
    assert_eq!(name.array, "s__Child_name");
}
