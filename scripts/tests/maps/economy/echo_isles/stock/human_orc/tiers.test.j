function test_humans_reach_the_third_tier takes nothing returns nothing
    call PlayHuman(Player(0))
endfunction

function test_orcs_reach_the_third_tier takes nothing returns nothing
    call PlayOrc(Player(1))
endfunction
