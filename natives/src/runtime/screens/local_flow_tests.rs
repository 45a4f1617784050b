//! The ways by which a local value does and does not get to a dialog.

use jass_parser::Source;

use crate::{Role, Script, api};

const MAP: &str = r#"
globals
    dialog menu
    trigger shower
    boolean flag
    real level
    hashtable table = InitHashtable()
    hashtable same = table
    hashtable other = InitHashtable()
    gamecache cache = InitGameCache("a")
endglobals
function IsRed takes nothing returns boolean
    return GetLocalPlayer() == Player(0)
endfunction
function Flip takes boolean given returns boolean
    return not given
endfunction
function Show takes boolean shown returns boolean
    call DialogDisplay(Player(0), menu, shown)
    return true
endfunction
function Put takes hashtable into, boolean value returns nothing
    call SaveBoolean(into, 0, 0, value)
endfunction
"#;

fn reaches(lines: &str, is_later: bool) -> bool {
    reaches_in(MAP, lines, is_later)
}

/// `lines` are those of a function in the map's own file, or in one that follows it.
fn reaches_in(map: &str, lines: &str, is_later: bool) -> bool {
    let lines = lines.replace("; ", "\n");
    let function = format!("function Act takes nothing returns nothing\n{lines}\nendfunction\n");
    let files =
        if is_later { vec![map.into(), function] } else { vec![map.to_owned() + &function] };
    let mut script = Script::default();
    script.add(Source::new("common.j", api::common_j().as_bytes()), Role::Library).unwrap();
    for file in files {
        script.add(Source::new("map.j", file.as_bytes()), Role::Own).unwrap();
    }
    script.local_flow.reaches_dialogs()
}

#[test]
fn every_way_to_a_dialog_is_found() {
    for lines in [
        "call Show(IsRed())",
        "call Show(Flip(IsRed()))",
        "call Show(IsUnitSelected(null, Player(0)))",
        "if IsRed() then; call Show(true); endif",
        "if IsRed() then; else; call Show(true); endif",
        "if IsRed() and Show(true) then; endif",
        "if IsRed() then; return; endif; call Show(true)",
        "loop; call Show(true); exitwhen IsRed(); endloop",
        "loop; call Show(true); if IsRed() then; return; endif; endloop",
        "local boolean array all; set all[GetPlayerId(GetLocalPlayer())] = true; call Show(all[0])",
        "call Show(flag); set flag = IsRed()",
        "call SaveBoolean(table, 0, 0, IsRed()); call Show(LoadBoolean(same, 0, 0))",
        "call SaveBoolean(same, 0, 0, IsRed()); call Show(LoadBoolean(table, 0, 0))",
        "call Put(table, IsRed()); call Show(LoadBoolean(table, 0, 0))",
        r#"call StoreBoolean(cache, "", "", IsRed()); call Show(GetStoredBoolean(InitGameCache("A"), "", ""))"#,
        "if IsRed() then; call TriggerExecute(shower); endif",
        r#"if IsRed() then; call ExecuteFunc("Act"); endif"#,
        "call TriggerAddCondition(shower, Condition(function IsRed))",
        r#"call TriggerRegisterVariableEvent(shower, "level", EQUAL, 1); set level = GetPlayerId(GetLocalPlayer())"#,
    ] {
        assert!(reaches(lines, false) && reaches(lines, true), "{lines}");
    }
}

#[test]
fn a_map_that_shows_no_dialog_has_none_to_differ() {
    let map = MAP.replace("DialogDisplay(Player(0), menu,", "TimerDialogDisplay(null,");
    assert!(!reaches_in(&map, "if IsRed() then; call TriggerExecute(shower); endif", false));
}

#[test]
fn other_uses_of_local_values_leave_dialogs_shared() {
    for lines in [
        "if IsRed() then; call PanCameraTo(0, 0); endif; call Show(true)",
        r#"call DialogAddButton(menu, "", GetLocalizedHotkey("A"))"#,
        "loop; exitwhen IsRed(); endloop; call Show(true)",
        "set flag = Flip(IsRed()); call Show(Flip(false))",
        "call SaveBoolean(table, 0, 0, IsRed()); call Show(LoadBoolean(other, 0, 0))",
        r#"call StoreBoolean(cache, "", "", IsRed()); call Show(GetStoredBoolean(InitGameCache("b"), "", ""))"#,
    ] {
        assert!(!reaches(lines, false), "{lines}");
    }
    assert!(!reaches("if IsRed() then; call PanCameraTo(0, 0); endif; call Show(true)", true));
}
