// A second map, which adds to the cache and leads back into the save that it is told of.
globals
    integer depth = 7
    gamecache pack
endglobals

function main takes nothing returns nothing
    set pack = InitGameCache("pack.w3v")
    call StoreInteger(pack, "hero", "gems", GetStoredInteger(pack, "hero", "gems") + 1)
    call SaveGameCache(pack)
    call TriggerSleepAction(5)
    call LoadGame(GetStoredString(pack, "hero", "home"), false)
endfunction
