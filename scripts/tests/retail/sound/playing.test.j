// How sounds play.
// Probes: sounds sounds-2
// Not reproduced (sounds): a sound starts 0.8 to 4 s late, by another time in each game; here it starts at once.
// Not reproduced x2 (sounds): a killed sound still has its length at 4.5 s, and so has one that is stopped and killed; here its handle has ended, as it must at one time on all machines.
// Not reproduced (sounds-2): a 3D sound with no distances never plays; here no sound has a place.
// Not reproduced (sounds-2): a wait for a label's sound with an offset of -1 took 0.2 s; here it is 1 s longer than the sound, since the cause is not known.

globals
    constant string LINE = "Units\\Human\\HeroPaladin\\HeroPaladinWhat1.wav"
    sound heard = null
    real heardUntil = 0
    timer clock = CreateTimer()
endglobals

function Line takes boolean loops returns sound
    return CreateSound(LINE, loops, false, false, 10, 10, "DefaultEAXON")
endfunction

function Started takes nothing returns sound
    local sound s = Line(false)
    call StartSound(s)
    return s
endfunction

function Listen takes nothing returns nothing
    if GetSoundIsPlaying(heard) then
        set heardUntil = heardUntil + 0.05
    endif
endfunction

// How long a sound goes on playing, to 0.05 s.
function PlaysFor takes sound s returns real
    set heard = s
    set heardUntil = 0.025
    call TimerStart(clock, 0.05, true, function Listen)
    call TriggerSleepAction(4)
    call PauseTimer(clock)
    return heardUntil
endfunction

function Restart takes nothing returns nothing
    call StartSound(heard)
endfunction

function Fade takes nothing returns nothing
    call StopSound(heard, false, true)
endfunction

function ExpectWait takes sound s, real offset, real least, real most returns nothing
    call TimerStart(clock, 100, false, null)
    call TriggerWaitForSound(s, offset)
    call TestEqualReal(TimerGetElapsed(clock), (least + most) / 2, (most - least) / 2 + 0.05)
endfunction

function test_a_file_is_found_under_any_extension takes nothing returns nothing
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat1.wav"), 1288)
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat1.flac"), 1288)
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat1.ogg"), 1288)
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat1.mp3"), 1288)
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat1"), 1288)
    call TestEqualInt(GetSoundFileDuration("units/human/heropaladin/heropaladinwhat1.wav"), 1288)
    call TestEqualInt(GetSoundFileDuration(""), 0)
    call TestEqualInt(GetSoundFileDuration("QuestNew"), 0)
    call TestEqualInt(GetSoundFileDuration("Comradeship"), 0)
endfunction

function test_a_sound_has_the_length_of_its_file takes nothing returns nothing
    local sound s = Line(false)
    call TestEqualInt(GetSoundDuration(CreateSound(LINE, false, false, false, 10, 10, "")), 1288)
    call TestEqualInt(GetSoundDuration(CreateSoundFilenameWithLabel(LINE, false, false, false, 10, 10, "QuestNew")), 1288)
    call SetSoundDuration(s, 3000)
    call TestEqualInt(GetSoundDuration(s), 1288)
    call SetSoundDuration(s, -5)
    call TestEqualInt(GetSoundDuration(s), 1288)
    call SetSoundParamsFromLabel(s, "QuestNew")
    call TestEqualInt(GetSoundDuration(s), 1288)
    call TestEqualInt(GetSoundDuration(null), 0)
endfunction

function test_a_sound_takes_one_handle_id takes nothing returns nothing
    local timer before = CreateTimer()
    local sound s = Line(false)
    call TestEqualInt(GetHandleId(s) - GetHandleId(before), 1)
    call TestEqualInt(GetHandleId(CreateTimer()) - GetHandleId(s), 1)
    call TestAssert(CreateSoundFromLabel("NoSuchLabel", false, false, false, 10, 10) != null, "an unknown label gives a sound")
    call TestAssert(CreateMIDISound("NoSuchLabel", 20, 20) != null, "and an ambient one")
endfunction

function test_a_sound_plays_from_its_start_to_its_end takes nothing returns nothing
    local sound s = Line(false)
    call TestAssert(not GetSoundIsPlaying(s), "before")
    call TestAssert(not GetSoundIsPlaying(null) and not GetSoundIsLoading(null), "null")
    call StartSound(s)
    call TestAssert(GetSoundIsPlaying(s), "at once")
    call TestAssert(not GetSoundIsLoading(s), "never loading")
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call StartSound(s)
    call TestAssert(GetSoundIsPlaying(s), "again")
    call StopSound(s, false, false)
    call TestAssert(not GetSoundIsPlaying(s), "stopped")
    set s = Line(true)
    call StartSound(s)
    call TriggerSleepAction(6)
    call TestAssert(GetSoundIsPlaying(s), "a loop")
endfunction

function test_what_does_not_change_its_end takes nothing returns nothing
    local sound s = Started()
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call TimerStart(CreateTimer(), 0.6, false, function Restart)
    call TestEqualReal(PlaysFor(Started()), 1.288, 0.05)
    call TimerStart(CreateTimer(), 0.5, false, function Fade)
    call TestEqualReal(PlaysFor(Started()), 1.288, 0.05)
    set s = Line(false)
    call SetSoundPlayPosition(s, 1000)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call SetSoundDuration(s, 3000)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call SetSoundDuration(s, 500)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call SetSoundDuration(s, 0)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
    call SetSoundDuration(s, -5)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 1.288, 0.05)
endfunction

function test_what_changes_its_end takes nothing returns nothing
    local sound s = Started()
    call SetSoundPlayPosition(s, 1000)
    call TestEqualReal(PlaysFor(s), 0.288, 0.05)
    call SetSoundPitch(s, 2)
    call StartSound(s)
    call TestEqualReal(PlaysFor(s), 0.644, 0.05)
    call SetSoundPitch(s, 0.5)
    call StartSound(s)
    call TestAssert(PlaysFor(s) > 2, "a low pitch is slow")
    set s = Started()
    call StopSound(s, false, true)
    call TestAssert(GetSoundIsPlaying(s), "faded as it starts")
    call TestAssert(PlaysFor(s) < 0.6, "soon over")
endfunction

function test_a_killed_sound takes nothing returns nothing
    local sound s = Started()
    call KillSoundWhenDone(s)
    call TestAssert(not GetSoundIsPlaying(s), "killed")
    call TestEqualInt(GetSoundDuration(s), 1288)
    set s = Line(false)
    call KillSoundWhenDone(s)
    call TestEqualInt(GetSoundDuration(s), 0)
    set s = Started()
    call StopSound(s, true, false)
    call TestAssert(not GetSoundIsPlaying(s), "stopped and killed")
endfunction

function test_waits takes nothing returns nothing
    local sound s = Started()
    call ExpectWait(s, 0, 1.4, 1.5)
    call ExpectWait(s, 0, 0.2, 0.2)
    call ExpectWait(Started(), 0.5, 0.9, 1)
    call ExpectWait(Started(), 1, 0.4, 0.6)
    call SetSoundDuration(s, 3000)
    call StartSound(s)
    call ExpectWait(s, 0, 1.4, 1.6)
    call ExpectWait(Line(false), 0, 0.2, 0.3)
    call ExpectWait(Line(false), 2, 0.2, 0.2)
    call ExpectWait(null, 0, 0.1, 0.2)
endfunction

function test_dialogue_keys_and_facial_animations takes nothing returns nothing
    local sound s = Line(false)
    call TestEqualString(GetDialogueSpeakerNameKey(s), "")
    call TestAssert(SetDialogueSpeakerNameKey(s, "TRIGSTR_70"), "speaker")
    call TestEqualString(GetDialogueSpeakerNameKey(s), "TRIGSTR_70")
    call TestEqualString(GetDialogueTextKey(s), "")
    call TestAssert(SetDialogueTextKey(s, "Some text"), "text")
    call TestEqualString(GetDialogueTextKey(s), "Some text")
    call TestEqualInt(StringLength(GetDialogueSpeakerNameKey(null)), 0)
    call TestAssert(not SetDialogueSpeakerNameKey(null, "x"), "null")
    call TestAssert(not SetDialogueTextKey(null, "x"), "null")
    call TestAssert(SetSoundFacialAnimationLabel(s, "x"), "a sound")
    call TestAssert(not SetSoundFacialAnimationLabel(null, "x"), "null")
    call TestAssert(SetSoundFacialAnimationGroupLabel(s, "x"), "a sound")
    call TestAssert(not SetSoundFacialAnimationGroupLabel(null, "x"), "null")
    call TestAssert(SetSoundFacialAnimationSetFilepath(s, "x"), "a sound")
    call TestAssert(not SetSoundFacialAnimationSetFilepath(null, "x"), "null")
endfunction
