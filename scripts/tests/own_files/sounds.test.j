// The lengths of sounds whose files are at hand.

function test_each_format_gives_its_length takes nothing returns nothing
    call TestEqualInt(GetSoundFileDuration("war3mapImported\\Plain.wav"), 1500)
    call TestEqualInt(GetSoundFileDuration("war3mapImported\\Packed.wav"), 1500)
    call TestEqualInt(GetSoundFileDuration("war3mapImported\\Lossless.flac"), 1500)
    call TestEqualInt(GetSoundFileDuration("war3mapImported\\Vorbis.ogg"), 1500)
endfunction

// An encoder adds up to four frames, which play too.
function test_an_mp3_is_as_long_as_its_frames takes nothing returns nothing
    call TestEqualReal(GetSoundFileDuration("war3mapImported\\Wide.mp3"), 1552, 52)
    call TestEqualReal(GetSoundFileDuration("war3mapImported\\Narrow.mp3"), 1552, 52)
    call TestEqualInt(GetSoundFileDuration("war3mapImported\\Tagged.wav"), GetSoundFileDuration("war3mapImported\\Wide.mp3"))
endfunction

function test_the_file_wins_over_the_script takes nothing returns nothing
    local sound s = CreateSound("WAR3MAPIMPORTED/plain.mp3", false, false, false, 10, 10, "")
    call SetSoundDuration(s, 9000)
    call TestEqualInt(GetSoundDuration(s), 1500)
    call StartSound(s)
    call TriggerWaitForSound(s, 0)
    call TestAssert(not GetSoundIsPlaying(s), "over")
endfunction

function test_the_script_stands_in_for_a_file_that_cannot_be_read takes nothing returns nothing
    local sound s = CreateSound("war3mapImported\\Damaged.wav", false, false, false, 10, 10, "")
    call TestEqualInt(GetSoundDuration(s), 2000)
    call SetSoundDuration(s, 900)
    call TestEqualInt(GetSoundDuration(s), 900)
endfunction

function test_a_label_has_one_of_its_files takes nothing returns nothing
    local integer made = 0
    local integer sum = 0
    local integer millis
    loop
        exitwhen made == 20
        set millis = GetSoundDuration(CreateSoundFromLabel("bell", false, false, false, 10, 10))
        call TestAssert(millis == 100 or millis == 700, I2S(millis))
        set sum = sum + millis
        set made = made + 1
    endloop
    call TestAssert(sum > 2000 and sum < 14000, "both are chosen")
    call TestEqualInt(GetSoundDuration(CreateSoundFromLabel("LongBell", false, false, false, 10, 10)), 700)
endfunction
