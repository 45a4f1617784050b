//! What `--help` says below the options of each command. The tests of the manual parse each example.

pub(super) const JASSRUN: &str = r#"Examples:
  jassrun run "(2)EchoIsles.w3x" --fetch-stock --player 0=undead:ai --player 1=nightelf:ai --for 1h
  jassrun check MyMap.w3x --fetch-stock
  jassrun test tests --map MyMap.w3x --fetch-stock
  jassrun repl

Exit codes:
  0  success
  1  the script is at fault
  2  wrong usage or unreadable input
  3  inconclusive: something unimplemented was reached
  130  interrupted"#;

pub(super) const RUN: &str = r#"Examples:
  # A loose script, which needs no game data
  jassrun run hello.j
  # Two computers fight it out, and the game is kept as a page to watch
  jassrun run "(2)EchoIsles.w3x" --fetch-stock --player 0=undead:ai --player 1=nightelf:ai \
      --for 1h --record game.html
  # Player 0 picks a mode; fail if any thread is aborted, and list what leaks
  jassrun run MyMap.w3x --chat 5s:0:-hard --for 10m --strict --leaks --report report.json
  # Go on from a save
  jassrun run MyMap.w3x --load ten.save --for 1m
  # Go from map to map, with a scenario on the second
  jassrun run First.w3x --follow --on Second=second.j --for 1h
  # One map of a campaign archive
  jassrun run Saga.w3n/Chapter2.w3x --game auto"#;

pub(super) const CHECK: &str = "Examples:
  jassrun check MyMap.w3x --fetch-stock
  jassrun check library.j war3map.j --strict
  # Each on its own, after common.ai
  jassrun check attack.ai defend.ai";

pub(super) const COMPILE: &str = "Examples:
  jassrun compile src/map.j src/spells.zn --out war3map.j --fetch-stock
  # With `debug` statements, and with imports from a folder of libraries
  jassrun compile src/map.j --import-dir lib --debug-mode --out war3map.j";

pub(super) const INIT: &str = "Examples:
  jassrun init MyMap.w3x --fetch-stock
  # A map whose script another tool builds, with one player
  jassrun init Terrain.w3x --script build/war3map.j --player 0=human";

pub(super) const TEST: &str = "Examples:
  jassrun test tests --map MyMap.w3x --fetch-stock
  # Some tests, again at each change
  jassrun test tests --filter shop --watch
  # The second of four CI jobs
  jassrun test tests --shard 2/4 --junit junit.xml --record failures

A test is a `function test_NAME takes nothing returns nothing`. It may wait, and checks with
TestAssert, TestEqualInt, TestEqualReal, TestEqualString and TestFail. A file may also have a
`function setup` that runs before its tests, and a `function mock_NAME` in the place of NAME.";

pub(super) const REPL: &str = "Examples:
  # On the empty map
  jassrun repl
  # Five minutes into a map, with its globals and functions in scope
  jassrun repl MyMap.w3x --fetch-stock --for 5m
  # Replay a session
  jassrun repl MyMap.w3x < session.txt

At the prompt, `:run 10s` advances the game and `:help` lists the other commands.";

pub(super) const DAP: &str = "Examples:
  # An editor starts this, and sends `launch` with a `target` or a `test`
  jassrun dap
  # With game data for every launch
  jassrun dap --fetch-stock";

pub(super) const AUDIT: &str = "Examples:
  jassrun audit Maps --fetch-stock --for 10m
  jassrun audit Maps --shard 1/4 --strict --json > reports.json";

pub(super) const DESYNC: &str = "Examples:
  jassrun desync MyMap.w3x --fetch-stock --for 5m --chat 10s:1:-zoom
  # A script with no map has one user, so add a second
  jassrun desync camera.j --player 0=human --player 1=human";

pub(super) const EXPLORE: &str = "Examples:
  # For a minute; then repeat what it found
  jassrun explore MyMap.w3x --fetch-stock --out found
  jassrun test found
  # The same search on any machine, as for CI
  jassrun explore MyMap.w3x --fetch-stock --games 2000 --seed 7 --ignore leaks";

pub(super) const OBJECTS: &str = "Examples:
  # A hero's id, its skills and their orders
  jassrun objects MyMap.w3x paladin --fetch-stock
  jassrun objects MyMap.w3x --kind item --json > items.json";

pub(super) const EXTRACT: &str = "Examples:
  jassrun extract MyMap.w3x unpacked
  jassrun run unpacked --fetch-stock";

/// A macro, since `concat!` takes no constants.
macro_rules! statuses {
    () => {
        "

Statuses:
  simulated      does what the game does
  approximate    does less; its note says how
  recorded       presentation only: what is set can be read back
  unimplemented  does nothing, and is reported when it is reached

One that is `measured` has a test that holds it to a measurement of the retail game."
    };
}

pub(super) const NATIVES: &str = concat!(
    "Examples:
  jassrun natives | grep approximate
  jassrun natives --json > natives.json",
    statuses!()
);

pub(super) const ABILITIES: &str = concat!(
    "Examples:
  # With game data, every base code in its tables is listed
  jassrun abilities --fetch-stock | grep unimplemented
  jassrun abilities --fetch-stock --markdown > abilities.md",
    statuses!()
);

pub(super) const GAME: &str = r#"Examples:
  jassrun game --game auto
  jassrun game --game "Games/Warcraft III" --fetch-stock --json"#;

pub(super) const GAME_EXPORT: &str = "Examples:
  jassrun game export game.zip --game auto
  # On a machine without the game
  jassrun test --game game.zip";

pub(super) const STOCK: &str = "Examples:
  jassrun stock fetch

JASSRUN_CACHE moves the cache. The download follows pip's settings, such as PIP_INDEX_URL.";

pub(super) const COMPLETIONS: &str = "Examples:
  jassrun completions bash > ~/.local/share/bash-completion/completions/jassrun
  jassrun completions fish > ~/.config/fish/completions/jassrun.fish
  # Into a folder of $fpath
  jassrun completions zsh > ~/.zfunc/_jassrun
  jassrun completions powershell >> $PROFILE";
