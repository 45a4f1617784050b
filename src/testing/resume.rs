//! Checks saves against a test: its game is played again, saved at some moment and loaded, and must
//! come to the same state and show the same texts. So every test also covers the saving of whatever
//! it uses.

use ciborium::Value;
use sim::{Random, Time};

use super::Problem;
use super::play::{Goal, play};
use crate::save::Save;
use crate::{Game, Loaded, Options, state_hash};

/// A game as it began, to be played again with a break.
pub(super) struct Replay<'a> {
    pub(super) game: Game,
    pub(super) goal: Goal,
    /// The elapsed time at which it stops.
    pub(super) limit: Time,
    pub(super) loaded: &'a Loaded,
    pub(super) options: &'a Options,
    /// With the seed, this picks the moment.
    pub(super) name: &'a str,
}

impl Replay<'_> {
    /// How it differs from the game that was played without a break, if it does.
    pub(super) fn against(mut self, unbroken: &Game) -> Option<Problem> {
        let mix = |seed: u64, byte| seed.rotate_left(5).wrapping_mul(31) ^ u64::from(byte);
        let fraction = Random::new(self.name.bytes().fold(self.options.seed, mix)).fraction();
        let millis = (unbroken.elapsed() - self.game.elapsed()).as_micros() / 1000;
        let time =
            self.game.elapsed() + Time::from_millis((millis as f64 * f64::from(fraction)) as u64);
        self.game.raw.set_trace(None);
        play(&mut self.game, self.goal, time, None);
        self.compare(unbroken).err().map(|what| Problem::Save { time, what })
    }

    fn compare(&self, unbroken: &Game) -> Result<(), String> {
        let bytes = Save::of(&self.game).encode();
        // The chat that is still to come has to come from the save.
        let options =
            Options { chat: Vec::new(), coverage: false, trace: None, ..self.options.clone() };
        let loaded = Save::decode(&bytes).and_then(|save| save.restore(self.loaded, &options));
        let mut resumed = loaded.map_err(|error| format!("does not load: {error}"))?;
        play(&mut resumed, self.goal, self.limit, None);

        let texts = self.game.log().texts.iter().chain(&resumed.log().texts);
        if let Some(failure) = resumed.log().failures.first() {
            let failure = crate::report::Failure::new(resumed.raw.script(), failure);
            let place = failure.stack.first().map(|top| format!(" in {top}")).unwrap_or_default();
            Err(format!("fails an assertion{place}: {}", failure.message))
        } else if state_hash(&resumed) != state_hash(unbroken) {
            let [ours, theirs] = [&resumed, unbroken].map(state);
            Err(format!("ends in another state, at state{}", first_difference(&ours, &theirs)))
        } else if !texts.eq(&unbroken.log().texts) {
            Err("shows other texts".into())
        } else {
            Ok(())
        }
    }
}

fn state(game: &Game) -> Value {
    let mut bytes = Vec::new();
    encoding::write_synchronised(&game.raw, &mut bytes);
    ciborium::from_reader(&bytes[..]).unwrap_or(Value::Null)
}

/// The path to the first part that differs, and its two values.
fn first_difference(ours: &Value, theirs: &Value) -> String {
    let inside = match (ours, theirs) {
        (Value::Array(ours), Value::Array(theirs)) => {
            let pair = ours.iter().zip(theirs).enumerate().find(|(_, (a, b))| a != b);
            pair.map(|(index, (a, b))| format!("[{index}]{}", first_difference(a, b)))
        }
        (Value::Map(ours), Value::Map(theirs)) => {
            let pair = ours.iter().zip(theirs).find(|(a, b)| a != b).filter(|(a, b)| a.0 == b.0);
            pair.map(|((key, a), (_, b))| format!(".{}{}", brief(key), first_difference(a, b)))
        }
        _ => None,
    };
    inside.unwrap_or_else(|| format!(": {} instead of {}", brief(ours), brief(theirs)))
}

fn brief(value: &Value) -> String {
    match value {
        Value::Text(text) => text.clone(),
        Value::Integer(number) => i128::from(*number).to_string(),
        Value::Array(items) => format!("{} items", items.len()),
        other => format!("{other:?}").chars().take(100).collect(),
    }
}

#[cfg(test)]
mod tests {
    use ciborium::cbor;

    use super::*;
    use crate::files::GameFiles;
    use crate::{Loader, Target};

    #[test]
    fn a_game_that_ends_otherwise_is_caught() {
        let loader = Loader::new(GameFiles::new(&[], None).unwrap());
        let loaded = &loader.load(&Target::Scripts(Vec::new()), &[]).unwrap();
        let options = &Options::default();
        let against = |seed| {
            let game = loaded.start(options).unwrap();
            let unbroken = loaded.start(&Options { seed, ..Options::default() }).unwrap();
            Replay { game, goal: Goal::End, limit: Time::ZERO, loaded, options, name: "" }
                .against(&unbroken)
        };
        assert!(against(0).is_none());
        assert!(matches!(against(1), Some(Problem::Save { what, .. }) if what.contains(".random")));
    }

    #[test]
    fn a_difference_is_named_by_its_path() {
        let [ours, theirs] = [5, 6].map(|n| cbor!([1, { "a" => 1, "units" => [0, n] }]).unwrap());
        assert_eq!(first_difference(&ours, &theirs), "[1].units[1]: 5 instead of 6");
    }
}
