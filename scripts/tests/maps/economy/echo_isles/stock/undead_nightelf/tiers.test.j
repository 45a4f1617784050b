function test_the_undead_reach_the_third_tier takes nothing returns nothing
    call PlayUndead(Player(0))
endfunction

function test_night_elves_reach_the_third_tier takes nothing returns nothing
    call PlayNightElf(Player(1))
endfunction
