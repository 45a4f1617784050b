//! Sounds and music. Nothing is heard, but a sound plays for its length in game time, because
//! cinematics wait for it.

use formats::sound_key;
use natives_macros::natives;
use serde::{Deserialize, Serialize};
use sim::Time;

use super::sound_lengths::Audio;
use super::{Ref, Text};
use crate::binding::{Native, Table};
use crate::runtime::agenda::Task;
use crate::runtime::cx::Cx;
use crate::runtime::engine::{Interrupt, Str};
use crate::runtime::screens::Answer;

/// How much longer than for its length a script waits for a sound (MirrorImaged).
const WAIT_LAG: Time = Time::from_millis(100);
/// That a fade takes its rate off this in each second is a guess.
const FULL_VOLUME: f32 = 127.0;
/// How long a sound takes to stop if it is faded out as it starts. The game takes under 0.6 s.
const SHORTEST_FADE: Time = Time::from_millis(50);
/// Spreads a count evenly over the high bits of its product.
const SCATTER: u32 = 0x9E37_79B9;

#[rustfmt::skip]
pub(super) static UNOBSERVABLE: Table = Table::Natives(&[Native::unobservable(&[
    "AttachSoundToUnit", "BlzPauseThematicMusicOnFocusLost", "BlzSetThematicMusicAbsoluteVolume",
    "ClearMapMusic", "EndThematicMusic", "NewSoundEnvironment", "PlayMusic", "PlayMusicEx",
    "PlayThematicMusic", "PlayThematicMusicEx", "RegisterStackedSound", "ResumeMusic",
    "SetCinematicAudio", "SetMapMusic", "SetMusicPlayPosition", "SetMusicVolume", "SetSoundChannel",
    "SetSoundConeAngles", "SetSoundConeOrientation", "SetSoundDistanceCutoff", "SetSoundDistances",
    "SetSoundParamsFromLabel", "SetSoundPosition", "SetSoundVelocity",
    "SetSoundVolume", "SetThematicMusicPlayPosition", "SetThematicMusicVolume", "StopMusic",
    "UnregisterStackedSound", "VolumeGroupReset", "VolumeGroupSetVolume",
])]);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sound {
    /// Its path or label, as `file_key` gives it.
    file: Text,
    /// If it was made from a label, the number that chooses among the label's files.
    choice: Option<u8>,
    /// The length that the script has given it.
    millis: Option<i32>,
    looping: bool,
    fade_out_rate: i32,
    pitch: Option<f32>,
    started: Time,
    /// Whether `KillSoundWhenDone` has taken it from the script.
    is_killed: bool,
    /// When its latest playing ends or ended, if it was ever started.
    ends: Option<Time>,
    /// Whether stopping it destroys it.
    doomed: bool,
    speaker_key: Text,
    text_key: Text,
}

impl Sound {
    /// Whether it loops, and so is at work with no script to tend it.
    pub(crate) fn is_ambient(&self) -> bool {
        self.looping
    }

    pub(crate) fn file(&self) -> &[u8] {
        &self.file.0
    }
}

fn file_key(Text(path): Text) -> Text {
    Text(sound_key(&path))
}

fn span(millis: i32) -> Time {
    Time::from_millis(millis.try_into().unwrap_or(0))
}

#[natives]
#[desync(Quiet)]
impl Cx<'_> {
    #[recorded]
    #[also(CreateSoundFilenameWithLabel)]
    #[rustfmt::skip]
    fn CreateSound(
        &mut self, file: Text, looping: bool, _: bool, _: bool, _: i32, fade_out_rate: i32, _: Str,
    ) -> Ref<Sound> {
        self.make(Sound { file: file_key(file), looping, fade_out_rate, ..Sound::default() })
    }

    #[recorded]
    #[rustfmt::skip]
    fn CreateSoundFromLabel(
        &mut self, label: Text, looping: bool, _: bool, _: bool, _: i32, fade_out_rate: i32,
    ) -> Ref<Sound> {
        self.make_from_label(label, Sound { looping, fade_out_rate, ..Sound::default() })
    }

    /// These are the ambient sounds of day and night, which never end.
    #[recorded]
    fn CreateMIDISound(&mut self, label: Text, _fade_in: i32, _fade_out: i32) -> Ref<Sound> {
        self.make_from_label(label, Sound { looping: true, ..Sound::default() })
    }

    /// The game goes by the file and ignores this (MirrorImaged). Here it stands in for a file that
    /// is not at hand, and only the first length counts, which is the editor's.
    #[recorded]
    fn SetSoundDuration(&mut self, sound: Ref<Sound>, millis: i32) -> Option<()> {
        let file = self.cosmetic(sound).filter(|_| millis > 0)?.file.clone();
        let millis = *self.local.sound_lengths.entry(file).or_insert(millis);
        self.cosmetic_mut(sound).map(|sound| sound.millis = Some(millis))
    }

    /// One that was killed before it ever played has none (MirrorImaged).
    #[recorded]
    #[desync(Local(SoundLength))]
    fn GetSoundDuration(&self, sound: Ref<Sound>) -> Option<i32> {
        self.cosmetic(sound).filter(|it| !it.is_killed || it.ends.is_some())?;
        self.sound_length(sound)
    }

    /// A label is no file (MirrorImaged).
    #[approximate("a file that is not at hand has a built-in length, the script's, or else 2 s")]
    #[desync(Local(SoundLength))]
    fn GetSoundFileDuration(&self, file: Text) -> i32 {
        let is_path = file.0.iter().any(|byte| b"./\\".contains(byte));
        if is_path { self.audio_length(Audio::File(&file_key(file)), None) } else { 0 }
    }

    #[recorded]
    fn SetSoundPitch(&mut self, sound: Ref<Sound>, pitch: f32) {
        self.restyle(sound, |it| it.pitch = (pitch > 0.0).then_some(pitch));
    }

    /// A sound that is playing is not started again (jassdoc), and one with no file never plays
    /// (MirrorImaged).
    #[recorded]
    fn StartSound(&mut self, sound: Ref<Sound>) {
        if !self.GetSoundIsPlaying(sound) && self.sound_length(sound) > Some(0) {
            let now = self.world.now();
            self.restyle(sound, |it| it.started = now);
            self.play_from(sound, 0);
        }
    }

    #[recorded]
    fn StartSoundEx(&mut self, sound: Ref<Sound>, _fade_in: bool) {
        self.StartSound(sound);
    }

    #[recorded]
    fn SetSoundPlayPosition(&mut self, sound: Ref<Sound>, millis: i32) {
        if self.GetSoundIsPlaying(sound) {
            self.play_from(sound, millis);
        }
    }

    #[recorded]
    fn StopSound(&mut self, handle: Ref<Sound>, destroy: bool, fades: bool) -> Option<()> {
        let now = self.world.now();
        let sound = self.cosmetic_mut(handle)?;
        let fade = match sound.fade_out_rate {
            rate if !fades || rate <= 0 => Time::ZERO,
            _ if sound.started == now => SHORTEST_FADE,
            rate => Time::from_secs(FULL_VOLUME / rate as f32),
        };
        sound.ends = Some(sound.ends.unwrap_or(now).min(now + fade));
        if destroy || sound.doomed {
            self.unmake(handle);
        }
        Some(())
    }

    /// The handle must end at the same time on every machine, whoever hears the sound. So it ends
    /// a whole length from now, or for a loop when that is stopped.
    #[recorded]
    fn KillSoundWhenDone(&mut self, handle: Ref<Sound>) -> Option<()> {
        let due = self.world.now() + span(self.sound_length(handle)?);
        let sound = self.cosmetic_mut(handle)?;
        sound.is_killed = true;
        if sound.looping {
            sound.doomed = true;
        } else {
            self.state.handles.retain(handle);
            self.state.agenda.push(due, Task::EndSound(handle));
        }
        Some(())
    }

    /// One that has been killed plays on, but does not say so (MirrorImaged).
    #[recorded]
    #[desync(Local(Natural))]
    fn GetSoundIsPlaying(&self, sound: Ref<Sound>) -> bool {
        self.cosmetic(sound)
            .and_then(|sound| sound.ends.filter(|_| !sound.is_killed))
            .is_some_and(|ends| self.world.now() < ends)
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetSoundIsLoading(&self, _: Ref<Sound>) -> bool {
        false
    }

    /// Waits until `early` seconds before the end. With several users, a sound that never played
    /// here is taken to have just started on another's machine. A loop lasts one length.
    #[approximate("the wait is fixed when it starts: stopping the sound does not cut it short")]
    #[desync(Effect)]
    fn TriggerWaitForSound(&mut self, sound: Ref<Sound>, early: f32) -> Result<(), Interrupt> {
        let whole = span(self.sound_length(sound).unwrap_or(0));
        let lag = self.cosmetic(sound).map_or(Time::ZERO, |_| WAIT_LAG);
        let unheard = if self.has_one_user() { Time::ZERO } else { whole };
        let ends = self.cosmetic(sound).and_then(|sound| sound.ends);
        let left = ends.map_or(unheard, |ends| whole.min(ends - self.world.now()));
        let left = self.link_mut().map_or(left, |link| link.agree(left));
        let agreed =
            self.ask(None, |_| Answer::Cell(left.as_micros().try_into().unwrap_or(u32::MAX)));
        let left =
            if self.screens.is_replay() { Time::from_micros(agreed.cell().into()) } else { left };
        self.sleep(left + Time::from_secs(-early) - Time::from_secs(early) + lag)
    }

    #[recorded]
    #[also(SetSoundFacialAnimationGroupLabel, SetSoundFacialAnimationSetFilepath)]
    fn SetSoundFacialAnimationLabel(&self, sound: Ref<Sound>, _: Str) -> bool {
        self.cosmetic(sound).is_some()
    }

    #[recorded]
    fn SetDialogueSpeakerNameKey(&mut self, sound: Ref<Sound>, key: Str) -> bool {
        let key = self.text(key).into();
        self.cosmetic_mut(sound).map(|sound| sound.speaker_key = key).is_some()
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetDialogueSpeakerNameKey(&self, sound: Ref<Sound>) -> Option<Text> {
        Some(self.cosmetic(sound)?.speaker_key.clone())
    }

    #[recorded]
    fn SetDialogueTextKey(&mut self, sound: Ref<Sound>, key: Str) -> bool {
        let key = self.text(key).into();
        self.cosmetic_mut(sound).map(|sound| sound.text_key = key).is_some()
    }

    #[recorded]
    #[desync(Local(Natural))]
    fn GetDialogueTextKey(&self, sound: Ref<Sound>) -> Option<Text> {
        Some(self.cosmetic(sound)?.text_key.clone())
    }

    pub(crate) fn end_sound(&mut self, sound: Ref<Sound>) {
        self.unmake(sound);
        self.state.handles.release(sound);
    }

    fn make_from_label(&mut self, label: Text, sound: Sound) -> Ref<Sound> {
        // Each machine chooses for itself, so no generator of the game's is drawn on.
        self.local.labels_used = self.local.labels_used.wrapping_add(1);
        let choice = Some((self.local.labels_used.wrapping_mul(SCATTER) >> 24) as u8);
        self.make(Sound { file: file_key(label), choice, ..sound })
    }

    fn sound_length(&self, sound: Ref<Sound>) -> Option<i32> {
        let sound = self.cosmetic(sound)?;
        let as_label = |choice: u8| Audio::Label(&sound.file, choice.into());
        Some(
            self.audio_length(
                sound.choice.map_or(Audio::File(&sound.file), as_label),
                sound.millis,
            ),
        )
    }

    fn play_from(&mut self, sound: Ref<Sound>, millis: i32) {
        let left = span(self.sound_length(sound).unwrap_or(0)) - span(millis);
        let now = self.world.now();
        self.restyle(sound, |it| {
            let left = it.pitch.map_or(left, |pitch| Time::from_secs(left.as_secs() / pitch));
            it.ends = Some(if it.looping { Time::MAX } else { now + left });
        });
    }
}
