//! The log and the address, in a game that is long enough to scroll.

use serde_json::json;

use super::browser::{Browser, DOWN, END, ENTER, ESCAPE, UP};
use crate::sandbox::Sandbox;

/// Every 4 s a text, a death and another text, all in one instant and between two frames.
const ROUND: &str = r#"globals
        integer round = 0
        unit victim
    endglobals
    function Round takes nothing returns nothing
        set round = round + 1
        call BJDebugMsg("Round " + I2S(round) + " begins, with words enough to need a second line")
        call KillUnit(victim)
        call BJDebugMsg("Round " + I2S(round) + " ends")
        call RemoveUnit(victim)
        set victim = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    endfunction
    "#;
const START: &str = "set victim = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TimerStart(CreateTimer(), 4, true, function Round)";

/// The last line that has passed, if it is in view.
const PRESENT: &str = "((line, list) => {
    const [inner, outer] = [line, list].map((it) => it.getBoundingClientRect());
    return inner.top >= outer.top && inner.bottom <= outer.bottom && line.lastChild.textContent;
})([...document.querySelectorAll('#log li:not(.ahead)')].at(-1), $('#log'))";

#[test]
fn the_log_follows_and_the_address_keeps_the_view() {
    let Some(browser) = &Browser::start() else { return };
    let sandbox = Sandbox::new();
    sandbox.main(ROUND, START).run("run main.j --for 1201s --record game.html").expect(0, &[]);
    let page = sandbox.path("game.html");
    for time in ["19:59", "1199", "0:19:59", "19m59s"] {
        browser.open(&page, "t=junk");
        assert_eq!(browser.text("#now"), "0:00");
        browser.open(&page, &format!("t={time}"));
        assert_eq!(browser.text("#now"), "19:59");
        assert_eq!(browser.value(PRESENT), "Round 299 ends");
    }
    steps_and_searches(browser);
    follows_unless_it_is_scrolled(browser);

    browser.open(&page, "t=10");
    browser.type_in("n>>f ");
    let address = "new URLSearchParams(location.hash.slice(1))";
    browser.wait_for(&format!("{address}.get('t') > 12 && $('#play').ariaPressed === 'true'"));
    browser.type_in(" n");
    let (time, name) = (browser.text("#now"), browser.text("#card"));
    browser.wait_for(&format!("{address}.get('t') == Math.round($('#slider').value) / 1000"));
    browser.wait_for(&format!("!{address}.has('follow')"));
    browser.reload();
    assert_eq!([browser.text("#now"), browser.text("#card")], [time, name]);
    assert_eq!(browser.value("[$('#speed').value, $('#card').hidden]"), json!(["4", false]));
    assert_eq!(browser.errors(), [json!(null); 0]);
}

fn steps_and_searches(browser: &Browser) {
    let picked = || browser.text("#log [aria-selected] > span");
    browser.press(DOWN);
    assert!(picked().starts_with("Round 300 begins"), "{}", picked());
    browser.press(DOWN);
    assert_eq!([picked(), browser.text("#card-life")], ["Footman died", "Life 0 / 420"]);
    browser.shows("#card-facts", "dead");
    browser.press(DOWN);
    assert_eq!(picked(), "Round 300 ends");
    browser.press(UP);
    assert_eq!(picked(), "Footman died");

    // A space and a zero are keys too, outside the field.
    browser.type_in("/ENDS 20");
    assert_eq!(browser.text("#found"), "13 found");
    browser.press(ENTER);
    assert_eq!([picked(), browser.text("#now")], ["Round 20 ends", "1:20"]);
    browser.press('x');
    assert_eq!(browser.text("#log-note"), "Nothing matches.");
    browser.press(ESCAPE);
    assert_eq!([browser.text("#found"), picked()], ["", "Round 20 ends"]);
}

fn follows_unless_it_is_scrolled(browser: &Browser) {
    // The pointer stays on the list, and so does the focus.
    browser.click("#log [aria-selected]", [0, 0]);
    browser.type_in(">>>>>> ");
    browser.wait_for("$('#slider').value > 140000");
    browser.press(' ');
    assert!(browser.value(PRESENT).as_str().is_some_and(|it| it.ends_with("ends")));

    browser.press(END);
    assert_eq!(browser.value(PRESENT), "Round 300 ends");
    browser.wait_for("($('#log').scrollTop -= 3000, $('#entry-0'))");
    browser.click("#present", [0, 0]);
    assert_eq!(browser.value(PRESENT), "Round 300 ends");
    assert_eq!(browser.text("#present"), "");
}
