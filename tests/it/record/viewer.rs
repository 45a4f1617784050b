//! The page, used in a real browser as a person would.

use serde_json::json;

use super::browser::{Browser, END, ESCAPE, HOME, RIGHT};
use crate::sandbox::Sandbox;

const SCENE: &str = r#"
    local unit walker = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    local unit victim = CreateUnit(Player(0), 'hpea', -1500, 1000, 0)
    local destructable tree = CreateDestructable('LTlt', 0, -512, 0, 1, 0)
    local integer zero = 0
    call BlzSetUnitName(walker, "</script><b>")
    call SetPlayerName(Player(0), "<b>player")
    call SetWidgetLife(walker, 300)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 123)
    call BJDebugMsg("|cffff0000<img src=x onerror=alert(1)>|r {script}")
    call TriggerSleepAction(4)
    call IssuePointOrder(walker, "move", 1000, 0)
    call TriggerSleepAction(8)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 456)
    call KillDestructable(tree)
    call SetBlight(Player(0), 0, 512, 300, true)
    call KillUnit(victim)
    call RemoveUnit(victim)
    call TriggerSleepAction(8)
    set zero = 1 / zero"#;

#[test]
fn the_page_seeks_selects_and_keeps_text_as_text() {
    let Some(browser) = Browser::start() else { return };
    let sandbox = Sandbox::new();
    sandbox.main("", SCENE).run("run main.j --for 30s --record game.html").expect(1, &[]);
    let page = sandbox.path("game.html");
    browser.open(&page, "t=0&x=0&y=0&zoom=0.25");
    assert_eq!(browser.text("#status"), "");
    assert_eq!(browser.text("#title"), "main.j");

    selects_by_a_click(&browser);
    seeks(&browser);
    draws_what_changes(&browser);
    jumps_from_the_log(&browser);

    // The card, the table and the log have all shown the script's markup by now.
    assert_eq!(browser.value("document.querySelectorAll('b, img').length"), 1, "only the clock");
    assert!(browser.text("#log .text").contains("<img src=x onerror=alert(1)> {script}"));
    assert!(browser.text("#players").contains("<b>player"));

    browser.become_phone();
    let widths = "[document.documentElement.scrollWidth, $('#map').clientWidth, $('#map').width]";
    browser.press(HOME);
    assert_eq!(browser.value(widths), json!([375, 375, 750]));
    assert_eq!(browser.errors(), [json!(null); 0]);
}

fn selects_by_a_click(browser: &Browser) {
    assert_eq!(browser.text("#card"), "");
    browser.click("#map", [0, 0]);
    assert_eq!(browser.text("#card-name"), "</script><b>");
    assert_eq!(browser.text("#card-life"), "Life 300 / 420");
    browser.click("#map", [-150, 100]);
    assert_eq!(browser.text("#card"), "");
    browser.click("#map", [0, 0]);
}

fn seeks(browser: &Browser) {
    let gold = || browser.text("#players td:nth-child(3)");
    browser.press(RIGHT);
    assert_eq!((&*browser.text("#now"), &*gold()), ("0:05", "123"));
    assert!(browser.text("#card-facts").contains("move → 1000, 0"));

    browser.click("#slider", [0, 0]);
    let middle = browser.value("Math.abs(2 * $('#slider').value / $('#slider').max - 1)");
    assert!(middle.as_f64().unwrap() < 0.01, "{middle}");
    browser.click("#map", [0, 0]);
    assert_eq!(browser.text("#card"), "", "it has walked away");
    browser.click("#map", [250, 0]);
    assert_eq!(browser.text("#card-name"), "</script><b>");

    browser.press(END);
    assert_eq!(gold(), "456");
    browser.press(HOME);
    assert_eq!(gold(), "123");
    // At the fastest speed, it comes to rest at the end.
    (0..6).for_each(|_| browser.press('>'));
    browser.press(' ');
    assert_eq!(browser.text("#now"), browser.text("#end"));
}

fn draws_what_changes(browser: &Browser) {
    // Which of red, green and blue is strongest, some pixels below the middle of the map.
    let hue = |below: i32| {
        browser.value(&format!(
            "((map) => {{
                const pixel = map.getContext('2d').getImageData(map.width / 2, map.height / 2 + {below}, 1, 1);
                return 'rgb'[pixel.data.indexOf(Math.max(...pixel.data.slice(0, 3)))];
            }})($('#map'))"
        ))
    };
    assert_eq!([hue(138), hue(-128)], ["r", "b"], "dirt where the tree was, and blight");
    browser.press(HOME);
    assert_eq!([hue(138), hue(-128)], ["g", "r"], "the tree, and no blight yet");
}

fn jumps_from_the_log(browser: &Browser) {
    assert!(browser.text("#log .death").contains("Peasant died"), "though removed at once");
    browser.click("#log .death", [0, 0]);
    assert_eq!(browser.text("#now"), "0:12");
    browser.press(HOME);
    browser.press(ESCAPE);
    browser.click("#map", [0, 0]);
    assert_eq!(browser.text("#card-name"), "Peasant", "the map went to where it died");

    let fault = browser.text("#log .fault");
    assert!(fault.contains("division by zero") && fault.contains("main.j:21"), "{fault}");
    browser.click("#log .fault", [0, 0]);
    assert_eq!(browser.text("#now"), "0:20");
}
