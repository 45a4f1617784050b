// A test goes on in the save or the map that its game leads to.
globals
    integer stage = 0
    integer loads = 0
    integer ticks = 0
    unit guard = null
endglobals

function Tick takes nothing returns nothing
    set ticks = ticks + 1
endfunction

function HearLoad takes nothing returns nothing
    set loads = loads + 1
endfunction

function HearSave takes nothing returns nothing
    set stage = stage + 10
endfunction

function On takes gameevent which, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterGameEvent(t, which)
    call TriggerAddAction(t, action)
endfunction

// Saves at stage 1 with a guard, and then loses both.
function SaveAndSpoil takes nothing returns nothing
    call On(EVENT_GAME_LOADED, function HearLoad)
    call On(EVENT_GAME_SAVE, function HearSave)
    call TimerStart(CreateTimer(), 1, true, function Tick)
    set guard = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call SaveGame("Town.w3z")
    set stage = 1
    call TriggerSleepAction(5)
    set stage = 2
    call KillUnit(guard)
endfunction

function ExpectTheSave takes nothing returns nothing
    call TestEqualInt(stage, 11)
    call TestEqualInt(loads, 1)
    call TestAssert(GetWidgetLife(guard) > 0 and not TestHasGameEnded(), "not as it was saved")
    // The timer goes on, and the test that was waiting does not.
    call TriggerSleepAction(6.5)
    call TestEqualInt(ticks, 6)
    call TestEqualInt(stage, 11)
endfunction

function LoadedByScript takes nothing returns nothing
    call TestAssert(IsMapFlagSet(MAP_RELOADED), "MAP_RELOADED is not set")
    call ExpectTheSave()
endfunction

function LoadedByPlayer takes nothing returns nothing
    call TestAssert(not IsMapFlagSet(MAP_RELOADED), "MAP_RELOADED is set")
    call ExpectTheSave()
endfunction

function test_a_save_holds_the_end_of_its_instant takes nothing returns nothing
    call SaveAndSpoil()
    call TestContinueWith("LoadedByScript")
    call LoadGame("town.w3z", false)
endfunction

function test_the_player_loads_without_the_flag takes nothing returns nothing
    call SaveAndSpoil()
    call TestContinueWith("LoadedByPlayer")
    call TestLoadSave("Town.w3z")
endfunction

function test_reloading_takes_the_last_save takes nothing returns nothing
    call SaveAndSpoil()
    call TestContinueWith("LoadedByPlayer")
    call ReloadGame()
endfunction

function test_a_test_that_does_not_ask_stays takes nothing returns nothing
    call SaveAndSpoil()
    call LoadGame("Town.w3z", false)
    call TriggerSleepAction(1)
    call TestAssert(TestHasGameEnded() and stage == 2, "the save is loaded")
endfunction

function Restarted takes nothing returns nothing
    call TestAssert(stage == 0 and guard == null, "not started anew")
    call TestAssert(SaveGameExists("Town.w3z"), "the save is lost")
    call TestEqualString(TestRecall("stage"), "2")
    call TestEqualString(TestRecall("other"), null)
endfunction

function test_restarting_keeps_files_and_notes takes nothing returns nothing
    call SaveAndSpoil()
    call TestRemember("stage", I2S(stage))
    call TestContinueWith("Restarted")
    call RestartGame(false)
    call TriggerSleepAction(1)
    call TestFail("the test outlives its map")
endfunction

function BackHome takes nothing returns nothing
    local gamecache pack = InitGameCache("pack.w3v")
    call TestEqualInt(stage, 5)
    call TestAssert(TestNextLevel() == null and not TestHasGameEnded(), "still leaving")
    // The save has the cache as it was open then.
    call TestEqualInt(GetStoredInteger(pack, "hero", "gems"), 2)
    call ReloadGameCachesFromDisk()
    call TestEqualInt(GetStoredInteger(pack, "hero", "gems"), 3)
endfunction

function test_there_and_back_again takes nothing returns nothing
    local gamecache pack = InitGameCache("pack.w3v")
    call StoreInteger(pack, "hero", "gems", 2)
    call StoreString(pack, "hero", "home", "Zones\\Home.w3z")
    call SaveGameCache(pack)
    call SetGameDifficulty(MAP_DIFFICULTY_HARD)
    set stage = 5
    call TestContinueWith("InTheCave")
    call SaveAndChangeLevelBJ("Zones\\Home.w3z", "Maps\\Mine\\CAVE.w3x", false)
endfunction

function WithoutAHome takes nothing returns nothing
    call TestEqualInt(GetStoredInteger(InitGameCache("pack.w3v"), "hero", "gems"), 1)
endfunction

function test_the_player_continues_after_a_victory takes nothing returns nothing
    call TestContinueWith("WithoutAHome")
    call SetNextLevelBJ("Cave.w3x")
    call CustomVictoryBJ(Player(0), true, false)
endfunction
