// The saves that a script makes, as files. With no --data-dir they stay with the test.

function Idle takes nothing returns nothing
    call TriggerSleepAction(0)
endfunction

function test_a_save_is_copied takes nothing returns nothing
    call SaveGame("Act\\Town.w3z")
    call TestAssert(CopySaveGame("act/town.w3z", "Early.w3z"), "not copied in the same instant")
    call Idle()
    call TestAssert(CopySaveGame("Early.w3z", "Backup\\Town.w3z"), "not copied")
    call TestAssert(SaveGameExists("Act\\Town.w3z") and SaveGameExists("Backup\\Town.w3z"), "lost")
    call TestAssert(not SaveGameExists("Act"), "a folder is a save")
endfunction

function test_a_folder_is_removed_with_those_inside_it takes nothing returns nothing
    call SaveGame("Act\\One\\Town.w3z")
    call SaveGame("Actor\\Town.w3z")
    call Idle()
    call TestAssert(RemoveSaveDirectory("Act\\"), "not removed")
    call TestAssert(not SaveGameExists("Act\\One\\Town.w3z"), "still there")
    call TestAssert(SaveGameExists("Actor\\Town.w3z"), "a folder with a longer name is gone")
    call TestAssert(not RemoveSaveDirectory("") and not RemoveSaveDirectory(".."), "all is removed")
endfunction

function test_renaming_overwrites_nothing takes nothing returns nothing
    call SaveGame("A\\Town.w3z")
    call SaveGame("B\\Town.w3z")
    call Idle()
    call TestAssert(not RenameSaveDirectory("A", "B"), "renamed over another")
    call TestAssert(not RenameSaveDirectory("A", "A\\Inner"), "renamed into itself")
    call TestAssert(not RenameSaveDirectory("A", "a"), "renamed to itself")
    call TestAssert(SaveGameExists("A\\Town.w3z") and SaveGameExists("B\\Town.w3z"), "lost")
endfunction

function test_a_name_cannot_leave_the_folder takes nothing returns nothing
    call SaveGame("Town.w3z")
    call SaveGame("..\\Town.w3z")
    call TestAssert(not SaveGameExists("..\\Town.w3z"), "saved outside")
    call TestAssert(not CopySaveGame("Town.w3z", "C:\\Town.w3z"), "copied outside")
endfunction

function test_only_the_latest_checkpoints_stay takes nothing returns nothing
    call SaveGame("Own")
    call SetMaxCheckpointSaves(2)
    call SaveGameCheckpoint("First", false)
    call Idle()
    call SaveGameCheckpoint("Second", false)
    call SaveGameCheckpoint("Third", false)
    call Idle()
    call TestAssert(not SaveGameExists("First"), "the oldest stays")
    call TestAssert(SaveGameExists("Second") and SaveGameExists("Third") and SaveGameExists("Own"), "lost")
endfunction
