//! `:inspect`, `:triggers TEXT`, `:trace` and `:objects`.

use super::pipe::session;

/// What a session prints after its last entry's value, without the numbers of handles.
fn inspected(entries: &str, command: &str) -> String {
    let ran = session(format!("{entries}\n\"--\"\n{command}\n")).expect(0, &[]);
    let (_, text) = ran.text().split_once("\"--\"\n").unwrap();
    let mut parts = text.split("10485");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |all, part| all + "N" + &part[2..])
}

const FOOTMAN: &str = "<unit Footman 'hfoo' of Player(0), life 420/420, at (0, 0)>";

#[test]
fn a_hashtable_shows_each_slot_and_what_its_keys_stand_for() {
    let entries = "unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\nhashtable h = InitHashtable()
        SaveInteger(h, GetHandleId(u), StringHash(\"kind\"), 'hfoo')
        SaveUnitHandle(h, -1, 2, u)\nSaveBoolean(h, -1, 2, false)\nSaveStr(h, -1, 'A000', \"é\")";
    let expected = format!(
        "<hashtable #N of 4>\n  [-1]:\n    [2]: false\n    [2]: {FOOTMAN}\n    ['A000']: \"é\"\n  \
         [N]: {FOOTMAN}\n    [StringHash(\"kind\")]: 1751543663  // 'hfoo' Footman\n"
    );
    assert_eq!(inspected(entries, ":inspect h"), expected);
}

#[test]
fn a_game_cache_shows_its_values_and_stored_units() {
    let entries = "gamecache g = InitGameCache(\"a.w3v\")\nStoreReal(g, \"m\", \"k\", 1.5)
        StoreUnit(g, \"m\", \"u\", CreateUnit(Player(0), 'hfoo', 0, 0, 0))";
    let expected = "<gamecache #N \"a.w3v\">\n  \"m\":\n    \"k\": 1.500\n    \"u\": <stored Footman 'hfoo'>\n";
    assert_eq!(inspected(entries, ":inspect g"), expected);
}

#[test]
fn a_unit_shows_its_order_and_looking_changes_nothing() {
    let entries =
        "unit u = CreateUnit(Player(0), 'hfoo', 0, 0, 0)\nIssuePointOrder(u, \"move\", 500, 0)";
    let text =
        inspected(entries, ":inspect u\n:inspect CreateUnit(Player(0), 'hpea', 0, 0, 0)\n:units");
    assert!(text.contains("\n  order: \"move\" at (500, 0)\n  life: 420/420\n"), "{text}");
    assert_eq!(text.matches("<unit Peasant").count(), 1, "{text}");
}

#[test]
fn a_trigger_is_found_by_what_its_functions_call_and_opened() {
    let entries = format!("{}\nInitTrig_______u()", include_str!("../diagnosis/gui.j"));
    let text = inspected(&entries, ":triggers footman\n:triggers peasant\n:inspect gg_trg_______u");
    let lines = Vec::from_iter(text.lines());
    assert!(lines[0].starts_with("gg_trg_______u = <trigger #N"), "{text}");
    assert!(
        lines[1].contains("call IssuePointOrderLoc(CreateUnit(Player(0), 1751543663"),
        "{text}"
    );
    assert_eq!(lines[3], "  enabled: true");
    assert!(
        text.contains("  events:\n    chat \"-gift\", for Player(0)\n  conditions:\n"),
        "{text}"
    );
}

#[test]
fn a_trace_lasts_until_it_is_off_and_a_refusal_is_explained() {
    let ran = session(":trace natives cos\nCos(0) + Sin(0)\n:reset\nCos(0)\n:trace off\nCos(0)\n");
    let ran = ran.expect(0, &["[0s] native: Cos(0.000) = 1.000"]);
    assert_eq!(ran.err.matches("native:").count(), 2, "{}", ran.err);
    session(":trace order\n").expect(2, &["not one of events, triggers"]);
    let order = "IssueImmediateOrder(CreateUnit(Player(0), 'hfoo', 0, 0, 0), \"stpo\")\n";
    session(order).prints(0, "false\n");
    session(order).expect(0, &["did you mean \"stop\"?"]);
    assert!(session(":objects hfoo\n").text().starts_with("unit 'hfoo' Footman\n  stats: "));
}
