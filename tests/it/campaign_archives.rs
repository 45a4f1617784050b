//! The maps of a `.w3n` campaign, packed and unpacked.

use crate::mpq;
use crate::samples::{bytes, campaign_info, game_files};
use crate::sandbox::{Sandbox, function};

const BLIZZARD_J: &str = "function Say takes string text returns nothing
    call DisplayTextToPlayer(Player(0), 0, 0, text)
endfunction\n";

/// A map that tells its name and what the campaign's own unit is like, and then does `more`.
fn chapter(name: &str, more: &str, files: &[(&str, &[u8])]) -> Vec<u8> {
    let main = format!(
        r#"local unit u = CreateUnit(Player(0), 'h000', 0, 0, 0)
        call Say("{name}: " + GetUnitName(u) + " " + I2S(R2I(GetUnitState(u, UNIT_STATE_MAX_LIFE))))
        call StartCampaignAI(Player(0), "war3campImported\\foe.ai")
        call TriggerSleepAction(1)
        {more}"#
    );
    let config = "call SetPlayerController(Player(0), MAP_CONTROL_USER)";
    let script = function("config", config) + &function("main", &main);
    mpq::map(&[&[("war3map.j", script.as_bytes())], files].concat())
}

fn ai(text: &str) -> String {
    function("main", &format!(r#"call DisplayTextToPlayer(Player(0), 0, 0, "{text}")"#))
}

/// With `Saga.w3n`, whose first button is for `One.w3x`, and a small game in `game`.
fn saga(listed: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (name, bytes) in game_files() {
        sandbox.write(&format!("game/{}", name.replace('\\', "/")), bytes);
    }
    let changed = bytes![1, 0, 1, b"hfoo", b"h000", 1, b"uhpm", 0, 900, 0];
    let own_ai = ai("own foe");
    let own = [("war3map.w3u", &changed[..]), (r"war3campImported\foe.ai", own_ai.as_bytes())];
    let archive = mpq::archive(&[
        ("war3campaign.w3f", &campaign_info(3, &["One.w3x"], listed)),
        ("war3campaign.w3u", &bytes![1, 0, 1, b"hfoo", b"h000", 1, b"uhpm", 0, 700, 0]),
        ("war3campaignSkin.w3u", &bytes![1, 0, 1, b"hfoo", b"h000", 1, b"unam", 3, "TRIGSTR_1", 0]),
        ("war3campaign.wts", b"STRING 1\r\n{\r\nWarden\r\n}\r\n"),
        ("war3campaign.imp", &bytes![1, 1, b"\x08", "foe.ai"]),
        (r"war3campImported\foe.ai", ai("shared foe").as_bytes()),
        ("One.w3x", &chapter("one", r#"call ChangeLevel("two.w3x", false)"#, &[])),
        ("Two.w3x", &chapter("two", "", &own)),
        ("Broken.w3x", b"junk"),
        (r"..\Out.w3x", &chapter("out", "", &[])),
    ]);
    sandbox.write("game/Scripts/Blizzard.j", BLIZZARD_J).write("Saga.w3n", archive);
    sandbox
}

const ONE: &str = "one: Warden 700\nshared foe\n";
const TWO: &str = "two: Warden 900\nown foe\n";

fn texts(sandbox: &Sandbox, arguments: &str) -> String {
    sandbox.run(&format!("{arguments} --game game")).expect(0, &[]).text().to_owned()
}

#[test]
fn a_map_runs_with_its_campaigns_objects_and_imports_packed_or_not() {
    let sandbox = saga(&["Two.w3x", "One.w3x"]);
    texts(&sandbox, "extract Saga.w3n unpacked");
    for campaign in ["Saga.w3n", "unpacked"] {
        assert_eq!(texts(&sandbox, &format!("run {campaign}")), ONE);
        assert_eq!(texts(&sandbox, &format!("run {campaign}/Two.w3x --save two.save")), TWO);
        let whole = texts(&sandbox, &format!("run {campaign} --follow --report report.json"));
        assert_eq!(whole, [ONE, TWO].concat());
        let visits = &sandbox.json("report.json")["visits"];
        assert_eq!([&visits[0]["map"], &visits[1]["map"]], ["One.w3x", "Two.w3x"]);
    }
    assert_eq!(texts(&sandbox, "run Saga.w3n/two"), TWO);
    assert!(texts(&sandbox, "objects Saga.w3n h000").contains("Warden"));

    texts(&sandbox, "run Saga.w3n/Two.w3x --load two.save");
    sandbox.write("unpacked/war3campaignMisc.txt", "[Misc]\nMaxHeroLevel=3");
    sandbox
        .run("run unpacked/Two.w3x --load two.save --game game")
        .expect(2, &["war3campaignmisc.txt is new"]);
}

#[test]
fn tests_follow_a_campaign_and_cover_each_of_its_maps() {
    let sandbox = saga(&["One.w3x", "Two.w3x"]);
    let life = "call TestEqualReal(GetWidgetLife(CreateUnit(Player(0), 'h000', 0, 0, 0)), 900, 0)";
    sandbox
        .write("tests/jassrun.toml", "map = \"../Saga.w3n/One.w3x\"\non = \"Two=later.j\"")
        .write("tests/a.test.j", function("test_on", r#"call TestContinueWith("Later")"#))
        .write("tests/later.j", function("Later", life));
    texts(&sandbox, "test tests --lcov cover.info");
    let cover = sandbox.read_text("cover.info").replace('\\', "/");
    assert!(cover.contains("One.w3x/war3map.j") && cover.contains("Two.w3x/war3map.j"), "{cover}");
}

#[test]
fn audit_and_check_take_every_map_of_a_campaign() {
    let sandbox = saga(&["Gone.w3x", "Two.w3x", "Broken.w3x", r"..\Out.w3x"]);
    let ran = sandbox.run("audit . --game game --json").expect(2, &["3 of 4 maps ran clean"]);
    let rows: Vec<serde_json::Value> = serde_json::from_slice(&ran.out).unwrap();
    let maps =
        Vec::from_iter(rows.iter().map(|row| row["map"].as_str().unwrap().replace('\\', "/")));
    assert_eq!(maps, ["One", "Two", "Broken", "Out"].map(|it| format!("./Saga.w3n/{it}.w3x")));
    sandbox.run("audit Saga.w3n/Two.w3x --game game").expect(0, &["1 of 1"]);
    let phrases = ["One.w3x", "Two.w3x", "Broken.w3x: not a Warcraft III map"];
    sandbox.run("check Saga.w3n --game game").expect(2, &phrases);
}

#[test]
fn what_a_campaign_lacks_is_named() {
    let sandbox = saga(&["Two.w3x"]);
    let campaign = |info: &[u8]| {
        mpq::archive(&[("war3campaign.w3f", info), ("Two.w3x", &chapter("two", "", &[]))])
    };
    sandbox
        .write("Empty.w3n", campaign(&campaign_info(1, &[], &[])))
        .write("Cut.w3n", campaign(b"\x01\0\0\0"))
        .write("Saga.w3x", sandbox.read("Saga.w3n"));
    for (arguments, phrase) in [
        ("run Saga.w3n/Three.w3x", "no map Three.w3x in Saga.w3n; it lists One.w3x, Two.w3x"),
        ("run Empty.w3n", "a campaign with no maps"),
        ("run Cut.w3n", "Cut.w3n: war3campaign.w3f: the file ends too soon"),
        ("run Saga.w3x", "must end in .w3n"),
        ("extract Saga.w3n/Two.w3x out", "extract all of Saga.w3n"),
        ("run Saga.w3n/Two.w3x --report Saga.w3n", "left as it is"),
    ] {
        sandbox.run(&format!("{arguments} --game game")).expect(2, &[phrase]);
    }
    // The list is not needed to find a map by its name.
    sandbox.run("check Cut.w3n/Two.w3x --game game").expect(0, &[]);
}
