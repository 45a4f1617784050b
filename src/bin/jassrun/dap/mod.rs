//! `jassrun dap`: the [debugger](jassrun::debug) by the Debug Adapter Protocol.
//!
//! One thread reads requests, and pauses the debugger for each. The other answers it, and has the
//! debugger take its move up again. So any request may come while the game runs.

mod adapter;
mod breakpoints;
mod launch;
mod sources;
mod views;
mod wire;

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Sender, TryRecvError};

use jassrun::debug::Signals;

use self::adapter::Adapter;
pub(super) use self::launch::Debuggee;
use self::wire::Request;
use super::arguments::GameArguments;
use super::exit::{Error, Exit};
use super::terminal;

pub(super) fn run(game: &GameArguments) -> Result<Exit, Error> {
    let (signals, (sender, requests)) = (Signals::default(), mpsc::channel());
    let mut adapter = Adapter::new(game.clone(), signals.clone());
    let pause = signals.pause.clone();
    std::thread::spawn(move || listen(sender, &signals));
    terminal::divert(wire::console);
    while !adapter.has_quit {
        pause.store(false, Relaxed);
        let request = match requests.try_recv() {
            Err(TryRecvError::Empty) if adapter.is_running() => {
                adapter.go();
                continue;
            }
            waiting => waiting.or_else(|_| requests.recv()),
        };
        match request {
            Ok(Ok(request)) => adapter.answer(&request),
            Ok(Err(cause)) => {
                // Whoever sends that is no client, and will not read an event.
                eprintln!("error: {cause}");
                return Ok(Exit::BadInput);
            }
            Err(_) => break,
        }
    }
    Ok(Exit::Success)
}

fn listen(sender: Sender<Result<Request, String>>, signals: &Signals) {
    let mut input = io::stdin().lock();
    let requests = std::iter::from_fn(|| wire::read(&mut input).transpose());
    for request in requests {
        let is_last = request.as_ref().map_or(true, |it| it.command == "disconnect");
        sender.send(request).ok();
        signals.pause.store(true, Relaxed);
        if is_last {
            break;
        }
    }
    drop(sender);
    signals.cancel.store(true, Relaxed);
    signals.pause.store(true, Relaxed);
}
