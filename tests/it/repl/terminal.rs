//! Sessions on a pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Child;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use nix::libc;
use nix::pty::{Winsize, openpty};
use tempfile::TempDir;

use super::repl;
use crate::sandbox::function;

const UP: &str = "\x1b[A";
const CTRL_C: &str = "\x03";
/// The editor turns bracketed paste on when it starts to read a line.
const READING: &str = "\x1b[?2004h";
/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    /// What has been written since the last text that was expected.
    unread: String,
}

impl Terminal {
    #[expect(unsafe_code, reason = "Ctrl-C needs a controlling terminal, which std cannot give")]
    fn open(folder: &Path, no_color: &str) -> Self {
        let size = Winsize { ws_row: 24, ws_col: 100, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let end = || pty.slave.try_clone().unwrap();
        let mut command = repl(folder);
        command.args(["--op-limit", "0"]).env("TERM", "xterm").env("NO_COLOR", no_color);
        command.stdin(end()).stdout(end()).stderr(end());
        // SAFETY: both calls are safe between fork and exec, and are given no memory.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        let (keyboard, (sender, screen)) = (File::from(pty.master), channel());
        let mut output = keyboard.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = output.read(&mut buffer) {
                sender.send(buffer[..length].to_vec()).ok();
            }
        });
        let child = command.spawn().unwrap();
        let mut terminal = Self { child, keyboard, screen, unread: String::new() };
        terminal.expect(READING);
        terminal
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Types lines, each at its prompt.
    #[track_caller]
    fn enter(&mut self, lines: &str) -> &mut Self {
        for line in lines.lines() {
            self.press(line).press("\r").expect(READING);
        }
        self
    }

    /// Presses keys and Enter, and expects a line before the next prompt.
    #[track_caller]
    fn ask(&mut self, keys: &str, answer: &str) -> &mut Self {
        self.press(keys).press("\r").expect(&format!("\n{answer}\r\n")).expect(READING)
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.unread.find(text) {
                self.unread.drain(..at + text.len());
                return self;
            }
            match self.screen.recv_timeout(PATIENCE) {
                Ok(bytes) => self.unread += &String::from_utf8_lossy(&bytes),
                Err(_) => panic!("no {text:?} in {:?}", self.unread),
            }
        }
    }

    fn quit(&mut self) {
        assert!(self.press("\x04").child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn blocks_take_several_lines_and_the_history_outlives_the_session() {
    let folder = TempDir::new().unwrap();
    let mut first = Terminal::open(folder.path(), "1");
    first.enter("typo\nif true then").expect("... ").enter("BJDebugMsg(I2S(6 * 7))");
    first.ask("endif", "42").quit();
    Terminal::open(folder.path(), "1").ask(UP, "42").quit();
}

#[test]
fn pasted_text_and_text_typed_ahead_mean_what_typed_text_does() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::open(folder.path(), "1");
    terminal.ask("\x1b[200~integer x = 1\rx = 2\r:run 2s\rreal y = x\ry\x1b[201~", "2.000");
    terminal.expect("jass 2s> ").ask("x = 20\rx = x + 1\rx", "21").quit();
}

#[test]
fn names_commands_and_paths_are_completed() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("answers.j"), "globals\ninteger answer = 42\nendglobals").unwrap();
    let mut terminal = Terminal::open(folder.path(), "1");
    terminal.ask(":lo\t ans\t", "note: loaded answers.j").ask("i2s\t(answ\t)", "\"42\"");
    terminal.press("GetLocation\t\t").expect("GetLocationX").expect("GetLocationY");
}

#[test]
fn the_line_is_coloured_and_an_open_call_shows_its_signature() {
    let folder = TempDir::new().unwrap();
    let mut plain = Terminal::open(folder.path(), "1");
    plain.press("Location(1, ").expect("Location takes real x, [real y] returns location");
    Terminal::open(folder.path(), "").press("if 12").expect("\x1b[35mif\x1b[0m \x1b[33m12\x1b[0m");
}

#[test]
fn ctrl_c_drops_a_block_and_undoes_an_endless_entry() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::open(folder.path(), "1");
    terminal.enter("integer x = 1\nloop").press(CTRL_C).expect(READING).ask("x", "1");
    terminal
        .enter("if true then\nx = 2\nBJDebugMsg(\"going\")\nTriggerSleepAction(5)\nloop\nendloop");
    terminal.press("endif\r").expect("\ngoing\r\n").press(CTRL_C).expect("interrupted");
    terminal.expect("jass 0s> ").ask("x", "1").quit();
}

#[test]
fn ctrl_c_stops_a_run_between_threads() {
    let folder = TempDir::new().unwrap();
    let mut terminal = Terminal::open(folder.path(), "1");
    let tick = "set begun = begun + 1\nif begun == 3 then\ncall BJDebugMsg(\"third\")\nendif\n\
        loop\nexitwhen begun < 4\nendloop\nset ended = ended + 1";
    terminal.enter("integer begun = 0\ninteger ended = 0").enter(&function("Tick", tick));
    terminal.enter("TimerStart(CreateTimer(), 1, true, function Tick)");
    terminal.press(":run 1h\r").expect("\nthird\r\n").press(CTRL_C).expect("interrupted");
    terminal.expect(READING).ask("begun == ended and ended >= 2", "true").quit();
}
