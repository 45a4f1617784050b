//! The protocol's messages: JSON, each after a header with its length.

use std::io::{self, BufRead, Read, Write};
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::terminal::Stream;

const MAX_HEADER_LINE: u64 = 1 << 10;
const MAX_MESSAGE: u64 = 64 << 20;

/// The number of the last message that was sent.
static SENT: Mutex<u64> = Mutex::new(0);

#[derive(Deserialize)]
pub(super) struct Request {
    seq: i64,
    pub(super) command: String,
    #[serde(default)]
    arguments: Value,
}

/// The body of a response, or why the request has failed.
pub(super) type Answer = Result<Value, String>;

impl Request {
    pub(super) fn arguments<T: DeserializeOwned>(&self) -> Result<T, String> {
        let given = if self.arguments.is_null() { &json!({}) } else { &self.arguments };
        T::deserialize(given)
            .map_err(|cause| format!("the arguments of `{}` are wrong: {cause}", self.command))
    }

    pub(super) fn respond(&self, answer: Answer) {
        let mut response = json!({
            "type": "response", "request_seq": self.seq, "command": self.command, "success": answer.is_ok()
        });
        match answer {
            Ok(Value::Null) => {}
            Ok(body) => response["body"] = body,
            Err(message) => response["message"] = message.into(),
        }
        send(response);
    }
}

/// The next request, unless the input has ended.
pub(super) fn read(input: &mut impl BufRead) -> Result<Option<Request>, String> {
    let unreadable = |cause: io::Error| format!("cannot read a request: {cause}");
    let mut length = None;
    loop {
        let mut line = String::new();
        if input.take(MAX_HEADER_LINE).read_line(&mut line).map_err(unreadable)? == 0 {
            return Ok(None);
        }
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => {
                length = value.trim().parse().ok().filter(|&it| it <= MAX_MESSAGE);
            }
            Some((name, _)) if name.chars().all(|it| it.is_ascii_alphabetic() || it == '-') => {}
            _ if line.trim().is_empty() => break,
            _ => {
                length = None;
                break;
            }
        }
    }
    let length = length.ok_or(
        "expected a Content-Length of at most 64 MiB; this command is for an editor that speaks the \
         Debug Adapter Protocol",
    )?;
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body).map_err(unreadable)?;
    serde_json::from_slice(&body)
        .map(Some)
        .map_err(|cause| format!("a message is not a request: {cause}"))
}

pub(super) fn event(name: &str, body: Value) {
    send(json!({ "type": "event", "event": name, "body": body }));
}

/// Shows a line in the debug console.
pub(super) fn console(stream: Stream, text: &str) {
    let category = match stream {
        Stream::Output => "stdout",
        Stream::Error => "console",
    };
    event("output", json!({ "category": category, "output": format!("{text}\n") }));
}

fn send(mut message: Value) {
    let mut sent = SENT.lock().unwrap_or_else(PoisonError::into_inner);
    *sent += 1;
    message["seq"] = json!(*sent);
    let (body, mut output) = (message.to_string(), io::stdout().lock());
    // A client that has gone closes the input too, which ends the command.
    let _ = write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())
        .and_then(|()| output.flush());
}
