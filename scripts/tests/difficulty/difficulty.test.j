// The difficulty that a run is given is there before the map starts.

globals
    gamedifficulty atStart = GetGameDifficulty()
endglobals

function test_the_map_starts_on_the_chosen_difficulty takes nothing returns nothing
    call TestAssert(atStart == MAP_DIFFICULTY_HARD, "not hard")
    call TestAssert(GetDefaultDifficulty() == MAP_DIFFICULTY_HARD, "the next mission would not be hard")
endfunction
