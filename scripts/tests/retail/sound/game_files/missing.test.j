// With the game's sounds and their tables at hand, it is known which do not exist.
// Probes: sounds

function test_a_missing_file takes nothing returns nothing
    local sound s = CreateSound("Sound\\NoSuchFile.wav", false, false, false, 10, 10, "")
    call TestEqualInt(GetSoundFileDuration("Sound\\NoSuchFile.wav"), 0)
    call TestEqualInt(GetSoundDuration(s), 0)
    call StartSound(s)
    call TestAssert(not GetSoundIsPlaying(s), "it never plays")
endfunction

function test_a_missing_label takes nothing returns nothing
    call TestEqualInt(GetSoundDuration(CreateSoundFromLabel("NoSuchLabel", false, false, false, 10, 10)), 0)
    call TestEqualInt(GetSoundDuration(CreateMIDISound("NoSuchLabel", 20, 20)), 0)
endfunction
