//! What the page says of units, items and players, on a large screen and on a phone.

use serde_json::json;

use super::browser::{Browser, END, ESCAPE};
use crate::sandbox::{Ran, Sandbox};
use crate::support::{jassrun, stock_pack};

const SCENE: &str = r#"
    local unit barracks = CreateUnit(Player(1), 'hbar', -3000, 0, 0)
    local unit hero = CreateUnit(Player(0), 'Hpal', 3000, 0, 0)
    call CreateUnit(Player(1), 'hhou', -3000, 3000, 0)
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 500)
    call IssueImmediateOrderById(barracks, 'hfoo')
    call SetPlayerName(Player(0), "The Most Honourable Order of the Knights of the Silver Hand")
    call UnitAddItemById(hero, 'phea')
    call SelectHeroSkill(hero, 'AHds')
    call IssueImmediateOrder(hero, "divineshield")
    call CreateItem('ratf', 3200, 0)
    call BJDebugMsg("A message")
    call TriggerSleepAction(8)
    call RemovePlayer(Player(1), PLAYER_GAME_RESULT_DEFEAT)
    call RemovePlayer(Player(0), PLAYER_GAME_RESULT_VICTORY)"#;

/// Whether an element is what the user sees at its own middle.
fn is_seen(browser: &Browser, selector: &str) -> bool {
    let seen = format!(
        "((it, {{ x, y, width, height }} = it.getBoundingClientRect()) =>
            it.contains(document.elementFromPoint(x + width / 2, y + height / 2)))($('{selector}'))"
    );
    browser.value(&seen) == true
}

#[test]
fn cards_and_results_can_be_read_on_any_screen() {
    let Some(browser) = &Browser::start() else { return };
    let Some(_) = stock_pack() else { return };
    let sandbox = Sandbox::new();
    let (script, page) = (sandbox.main("", SCENE).path("main.j"), sandbox.path("game.html"));
    let mut run = jassrun();
    run.arg("run").arg(script).args(["--for", "10s", "--record"]).arg(&page);
    Ran::of(&mut run).expect(0, &[]);

    browser.open(&page, "t=5");
    browser.press('n');
    browser.shows("#card-about", "'hbar' · Player(1)");
    browser.shows("#card-facts", "Making\nFootman");
    browser.press('h');
    browser.shows("#card-items", "Potion of Healing 'phea'\n× 1");
    browser.shows("#card-buffs", "Divine Shield 'BHds'");
    browser.shows("#card-abilities", "Divine Shield 'AHds'\nlevel 1, ready in 3");
    browser.shows("#card-abilities", "Holy Light 'AHhb'\nnot learnt");
    browser.press(ESCAPE);
    browser.click("#map", [60, 0]);
    assert_eq!([browser.text("#card-name"), browser.text("#banner")], ["Claws of Attack +15", ""]);
    assert_eq!(browser.value("$('#map').title"), "Claws of Attack +15");

    browser.press(END);
    browser.shows("#banner", "Victory\nThe Most Honourable");
    assert!(is_seen(browser, "#players .victory") && is_seen(browser, "#players .defeat"));
    browser.shows("#players tr:last-child", "1\t\nPlayer(1)");
    browser.shows("#log .result", "DefeatPlayer(1)");

    browser.become_phone();
    browser.press(ESCAPE);
    browser.click("#log .text", [0, 0]);
    assert!(browser.text("#now") == "0:00" && is_seen(browser, "#map"));
    browser.click("#map", [0, 0]);
    browser.shows("#card-about", "Paladin");
    let edges =
        "[$('#map').getBoundingClientRect().bottom <= $('#card').getBoundingClientRect().top,
        document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
    assert_eq!(browser.value(edges), json!([true, 375, 700]));
    browser.click("#card-close", [0, 0]);
    assert!(browser.text("#card").is_empty() && is_seen(browser, "#log .text"));
    browser.click("#tabs [value=economy]", [0, 0]);
    assert!(is_seen(browser, "#players"));
    assert_eq!(browser.errors(), [json!(null); 0]);
}
