function InTheCave takes nothing returns nothing
    call TestEqualInt(depth, 7)
    call TestEqualInt(GetStoredInteger(pack, "hero", "gems"), 3)
    call TestAssert(GetGameDifficulty() == MAP_DIFFICULTY_HARD, "the difficulty is lost")
    call TestContinueWith("BackHome")
endfunction
