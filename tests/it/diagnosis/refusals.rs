//! A refused order says what lies behind the game's key.

use crate::sandbox::{Ran, Sandbox, function};
use crate::support::{jassrun, stock_pack};

const UNITS: &str = "local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    local unit footman = CreateUnit(Player(0), 'hfoo', 200, 0, 0)
    local unit barracks = CreateUnit(Player(0), 'hbar', 1000, 0, 0)
    local unit shop = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngme', -2048, 0, 0)
    local unit lab = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', -2048, 2048, 0)";

/// Calls, with the key and a part of the reason for the last.
#[rustfmt::skip]
const CASES: [(&str, &str, &str); 16] = [
    (r#"IssueImmediateOrder(footman, "stpo")"#, "Unable", r#"there is no order "stpo" (did you mean "stop"?); it takes "defend""#),
    (r#"IssueTargetOrder(hero, "holybolt", footman)"#, "Unable", "it has not learnt Holy Light 'AHhb'"),
    (r#"IssueTargetOrder(hero, "thunderbolt", footman)"#, "Unable", "none of its abilities has that order; it takes"),
    ("IssueImmediateOrderById(hero, 'AHre')", "Unable", "level 1 needs a hero of level 6"),
    ("SelectHeroSkill(hero, 'AHhb'); IssueImmediateOrderById(hero, 'AHds')", "Unable", "it has no skill point"),
    ("SelectHeroSkill(hero, 'AHhb'); IssueTargetOrderById(hero, 'AHhb', footman)", "Unable", r#"the order that casts it is "holybolt""#),
    (r#"SelectHeroSkill(hero, 'AHds'); IssuePointOrder(hero, "divineshield", 0, 0)"#, "Unable", "Divine Shield 'AHds' takes no target"),
    (r#"SelectHeroSkill(hero, 'AHds'); SetUnitState(hero, UNIT_STATE_MANA, 10); IssueImmediateOrder(hero, "divineshield")"#, "Nomana", "costs 25, and it has 10"),
    ("IssueImmediateOrderById(barracks, 'hzzz')", "Unable", "no order or object type has the id 'hzzz'; it trains Footman 'hfoo'"),
    ("IssueImmediateOrderById(barracks, 'hfoo')", "Nogold", "the price is 135 gold and 0 lumber, and Player(0) has 0 and 0"),
    ("IssueImmediateOrderById(barracks, 'hrif')", "RequirementsUnmet", "Player(0) needs Blacksmith 'hbla'"),
    ("IssueNeutralImmediateOrderById(Player(0), shop, 'nzep')", "Unable", "it does not make or sell that, unlike Goblin Laboratory 'ngad'"),
    ("IssueNeutralImmediateOrderById(Player(0), shop, 'stwp')", "Neednearbypatron", "the shop is at (-2048, 0), and Paladin"),
    (r#"IssueTargetOrder(footman, "attack", CreateUnit(Player(1), 'hgry', 0, 0, 0))"#, "Unable", "none of its weapons can hit that target"),
    (r#"KillUnit(hero); IssueTargetOrder(footman, "attack", hero)"#, "Unable", "the target is dead"),
    (r#"TestImmediateOrder(Player(1), footman, "stop")"#, "NotControlled", "does not share enough control"),
];

#[test]
fn only_artillery_is_said_to_attack_ground() {
    let Some(_) = stock_pack() else { return };
    for (kind, is_listed) in [("hfoo", false), ("hmtm", true)] {
        let sandbox = Sandbox::new();
        let unit = format!("CreateUnit(Player(0), '{kind}', 0, 0, 0)");
        sandbox.main("", &format!("call IssueImmediateOrder({unit}, \"x\")"));
        let ran =
            Ran::of(jassrun().args(["run", "--trace", "refusals"]).arg(sandbox.path("main.j")));
        let ran = ran.expect(0, &["it takes"]);
        assert_eq!(ran.err.contains("\"attackground\""), is_listed, "{}", ran.err);
    }
}

#[test]
fn a_failed_test_explains_its_last_refusal_and_the_key_stays_the_games() {
    let Some(_) = stock_pack() else { return };
    for (calls, key, reason) in CASES {
        let sandbox = Sandbox::new();
        let calls = calls.replace("; ", "\ncall ");
        let body = format!("{UNITS}\ncall {calls}\ncall TestFail(\"key \" + TestLastRefusal())");
        sandbox.write("a.test.j", function("test_a", &body));
        let ran = Ran::of(jassrun().arg("test").arg(sandbox.path("a.test.j"))).expect(1, &[]);
        let refused =
            ran.text().lines().find(|line| line.contains("the last order refused, at 0s"));
        let (_, why) = refused
            .and_then(|it| it.split_once(&format!(": refused ({key}): ")))
            .unwrap_or_else(|| panic!("{}", ran.text()));
        assert!(
            why.contains(reason) && ran.text().contains(&format!("key {key}\n")),
            "{}",
            ran.text()
        );
    }
}
