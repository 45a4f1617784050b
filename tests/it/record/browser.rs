//! Drives a headless Chromium through ChromeDriver, on a port of the loopback that it picks itself.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;

use crate::support::tool;

/// WebDriver's name for the id of an element.
const ELEMENT: &str = "element-6066-11e4-a52e-4f735466cecf";
/// These keep Chromium from calling anyone.
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,900",
];

// WebDriver's codes for keys.
pub(super) const ENTER: char = '\u{E007}';
pub(super) const ESCAPE: char = '\u{E00C}';
pub(super) const END: char = '\u{E010}';
pub(super) const HOME: char = '\u{E011}';
pub(super) const UP: char = '\u{E013}';
pub(super) const RIGHT: char = '\u{E014}';
pub(super) const DOWN: char = '\u{E015}';

pub(super) struct Browser {
    driver: Child,
    agent: Agent,
    /// The driver's address, and once there is a session, that's.
    url: String,
}

impl Browser {
    pub(super) fn start() -> Option<Self> {
        let mut driver =
            tool("chromedriver")?.arg("--port=0").stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once("successfully on port ")?.1.trim_end_matches('.').parse::<u16>().ok()
        });
        std::thread::spawn(move || lines.for_each(drop));
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(Duration::from_secs(180))).build().into();
        let url = format!("http://127.0.0.1:{}/session", port.expect("ChromeDriver starts"));
        let mut browser = Self { driver, agent, url };

        // Chromium will not start as root with its sandbox on.
        let flags = Vec::from_iter(FLAGS.into_iter().chain(is_root().then_some("--no-sandbox")));
        let wanted = json!({
            "goog:chromeOptions": { "args": flags },
            "goog:loggingPrefs": { "browser": "ALL" },
            "timeouts": { "script": 120_000 },
        });
        let session = browser.post("", json!({ "capabilities": { "alwaysMatch": wanted } }));
        browser.url += &format!("/{}", session["sessionId"].as_str().unwrap());
        Some(browser)
    }

    /// Opens a page, with a fragment such as `t=5`.
    pub(super) fn open(&self, page: &Path, fragment: &str) {
        self.post("/url", json!({ "url": format!("file://{}#{fragment}", page.display()) }));
    }

    pub(super) fn reload(&self) {
        self.post("/refresh", json!({}));
    }

    /// The value of an expression once the page is at rest. `$` finds an element.
    #[track_caller]
    pub(super) fn value(&self, expression: &str) -> Value {
        let rests =
            "document.body.ariaBusy === 'false' || $('#status').textContent.includes('cannot')";
        self.value_when(rests, expression)
    }

    /// Waits until an expression is true, though the page may be playing.
    #[track_caller]
    pub(super) fn wait_for(&self, condition: &str) {
        self.value_when(condition, "null");
    }

    /// Asserts that the text of an element has a part.
    #[track_caller]
    pub(super) fn shows(&self, selector: &str, part: &str) {
        let text = self.text(selector);
        assert!(text.contains(part), "no {part:?} in {selector}: {text:?}");
    }

    /// The text of an element as the user sees it.
    #[track_caller]
    pub(super) fn text(&self, selector: &str) -> String {
        let text = format!("$('{selector}').checkVisibility() ? $('{selector}').innerText : ''");
        self.value(&text).as_str().unwrap().to_owned()
    }

    /// Clicks with the mouse, some pixels from the middle of an element.
    #[track_caller]
    pub(super) fn click(&self, selector: &str, [x, y]: [i32; 2]) {
        let element = self.value(&format!("$('{selector}')"));
        assert!(element[ELEMENT].is_string(), "there is no {selector}");
        let actions = json!([
            { "type": "pointerMove", "origin": element, "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        self.act(json!({ "type": "pointer", "id": "mouse", "actions": actions }));
    }

    pub(super) fn press(&self, key: char) {
        let actions = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
        self.act(json!({ "type": "key", "id": "keyboard", "actions": actions }));
    }

    pub(super) fn type_in(&self, keys: &str) {
        keys.chars().for_each(|key| self.press(key));
    }

    /// Lays the page out as on a phone with two pixels to each of CSS.
    pub(super) fn become_phone(&self) {
        let params = json!({ "width": 375, "height": 700, "deviceScaleFactor": 2, "mobile": true });
        let command = json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": params });
        self.post("/goog/cdp/execute", command);
    }

    /// The errors on the console since this was last asked. What the policy blocks is among them.
    pub(super) fn errors(&self) -> Vec<Value> {
        let log = self.post("/se/log", json!({ "type": "browser" }));
        log.as_array().unwrap().iter().filter(|line| line["level"] == "SEVERE").cloned().collect()
    }

    #[track_caller]
    fn value_when(&self, condition: &str, expression: &str) -> Value {
        let script = format!(
            "const $ = (selector) => document.querySelector(selector);
            do await new Promise(requestAnimationFrame);
            while (!({condition}));
            return {expression};"
        );
        self.post("/execute/sync", json!({ "script": script, "args": [] }))
    }

    fn act(&self, source: Value) {
        self.post("/actions", json!({ "actions": [source] }));
    }

    #[track_caller]
    fn post(&self, path: &str, body: Value) -> Value {
        let request =
            self.agent.post(format!("{}{path}", self.url)).content_type("application/json");
        let mut response = request.send(body.to_string()).unwrap();
        let text = response.body_mut().read_to_string().unwrap();
        assert!(response.status().is_success(), "{path}: {text}");
        serde_json::from_str::<Value>(&text).unwrap()["value"].take()
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        self.agent.delete(&self.url).call().ok();
        self.driver.kill().ok();
        self.driver.wait().ok();
    }
}

/// A new file belongs to whoever made it.
#[cfg(unix)]
fn is_root() -> bool {
    std::os::unix::fs::MetadataExt::uid(&tempfile::tempfile().unwrap().metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root() -> bool {
    false
}
