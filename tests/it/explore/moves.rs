//! A fault behind each move that takes more than one plain order, and the test that replays it.

use super::{acts, json, with_stock};
use crate::sandbox::Sandbox;
use crate::support::stock_pack;

/// The acts of the test for a division by zero that runs on `event` if `condition` holds.
fn way_to(event: &str, condition: &str, setup: &str, options: &str) -> Option<Vec<String>> {
    stock_pack()?;
    let sandbox = Sandbox::new();
    let script = format!(
        "globals
            integer zero = 0
            unit first = null
            unit last = null
        endglobals
        function Fault takes nothing returns nothing
            if {condition} then
                set zero = 1 / zero
            endif
            set last = GetTriggerUnit()
        endfunction
        function Pay takes nothing returns nothing
            call AdjustPlayerStateBJ(100, Player(0), PLAYER_STATE_RESOURCE_GOLD)
        endfunction
        function main takes nothing returns nothing
            local trigger t = CreateTrigger()
            call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_{event}, null)
            call TriggerAddAction(t, function Fault)
            {setup}
        endfunction\n"
    );
    sandbox.write("map.j", &script);
    let explore = format!("explore map.j --ignore leaks,desyncs --out found --json {options}");
    let result = json(&with_stock(&sandbox, &explore).expect(1, &[]));
    let [finding] = &result["findings"].as_array().unwrap()[..] else { panic!("{result:#}") };
    let failed = with_stock(&sandbox, "test found").expect(1, &["1 failed"]);
    assert!(failed.text().contains("map.j:8"), "{}", failed.text());
    sandbox.write("map.j", script.replace("1 / zero", "0"));
    with_stock(&sandbox, "test found").expect(0, &["1 passed"]);
    Some(acts(finding).into_iter().map(String::from).collect())
}

#[track_caller]
fn assert_way(way: Option<Vec<String>>, wanted: &[&str]) {
    let Some(way) = way else { return };
    let is_wanted = way.iter().zip(wanted).all(|(act, part)| act.contains(part));
    assert!(is_wanted && way.len() == wanted.len(), "{way:#?}");
}

#[test]
fn a_hero_on_show_is_picked_with_a_double_click() {
    let setup = "call FogEnable(false)
        call FogMaskEnable(false)
        set first = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'Hpal', 0, 0, 0)";
    let way = way_to("SELECTED", "GetTriggerUnit() == last", setup, "--games 20");
    assert_way(way, &["TestSelectUnit", "TestSelectUnit"]);
}

const WITH_A_FRIEND: &str = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    set first = CreateUnit(Player(1), 'ewsp', 300, 0, 0)
    call SetPlayerAllianceStateBJ(Player(0), Player(1), bj_ALLIANCE_ALLIED)
    call SetPlayerAllianceStateBJ(Player(1), Player(0), bj_ALLIANCE_ALLIED)";

#[test]
fn a_friend_is_right_clicked_and_attacked() {
    for order in ["\"smart\"", "\"attack\""] {
        let condition =
            format!("GetOrderTargetUnit() == first and GetIssuedOrderId() == OrderId({order})");
        assert_way(
            way_to("ISSUED_TARGET_ORDER", &condition, WITH_A_FRIEND, "--games 30"),
            &[order],
        );
    }
}

#[test]
fn a_caster_walks_to_a_target_that_is_out_of_sight() {
    let setup = "call SelectHeroSkill(CreateUnit(Player(0), 'Hmkg', -3000, 0, 0), 'AHtb')
        set first = CreateUnit(Player(1), 'hpea', 3000, 0, 0)
        call PauseUnit(first, true)";
    let way = way_to("SPELL_EFFECT", "GetSpellTargetUnit() == first", setup, "--games 12");
    assert_way(way, &["TestPointOrder", "\"thunderbolt\""]);
}

#[test]
fn a_job_is_cancelled() {
    let setup = "call CreateUnit(Player(0), 'htow', 0, 0, 0)\ncall Pay()";
    let way = way_to("TRAIN_CANCEL", "true", setup, "--games 30");
    assert_way(way, &["TestTrainOrder", "TestCancelOrder"]);
}

#[test]
fn gold_is_saved_for_a_line_of_upgrades() {
    // A castle costs seven of the payments, and any of them would buy a peasant.
    let setup = "call CreateUnit(Player(0), 'htow', 0, 0, 0)
        call CreateUnit(Player(0), 'halt', 1000, 0, 0)
        call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 9000)
        call TimerStart(CreateTimer(), 30, true, function Pay)";
    let condition = "GetUnitTypeId(GetTriggerUnit()) == 'hcas'";
    assert_way(way_to("UPGRADE_FINISH", condition, setup, "--games 300"), &["'hkee'", "'hcas'"]);
}

#[test]
fn a_player_is_left_alone() {
    let setup = "call CreateUnit(Player(0), 'hfoo', 0, 0, 0)";
    let has_left = |n| format!("GetPlayerSlotState(Player({n})) == PLAYER_SLOT_STATE_LEFT");
    let condition = Vec::from_iter((1..6).map(has_left)).join(" and ");
    let users = String::from_iter((0..6).map(|n| format!("--player {n}=human ")));
    let way = way_to("ISSUED_POINT_ORDER", &condition, setup, &(users + "--games 150"));
    assert_way(way, &[&["TestLeaveGame"; 5][..], &["TestPointOrder"]].concat());
}
