// In a game that is followed, a result is not the end: the player may restart after a defeat, and
// clicks Continue after a victory.
function main takes nothing returns nothing
    local gamecache cache = InitGameCache("tries.w3v")
    local integer tries = GetStoredInteger(cache, "all", "tries") + 1
    call InitBlizzard()
    call StoreInteger(cache, "all", "tries", tries)
    call SaveGameCache(cache)
    call TriggerSleepAction(1)
    call BJDebugMsg("try " + I2S(tries))
    if tries == 1 then
        call CustomDefeatBJ(Player(0), "Lost")
        call TriggerSleepAction(3)
        call TestClickDialogButton(Player(0), GetLocalizedString("GAMEOVER_RESTART"))
    else
        call SetNextLevelBJ("Credits.w3x")
        call CustomVictoryBJ(Player(0), true, false)
    endif
endfunction
