// Expanding to a mine that cannot be walked to. The other half of each test is in
// game/Scripts/economy.ai.

// A base, and a mine beyond a chasm to the west.
function Shore takes integer hall, integer worker returns unit
    local real y = -8176
    call Base(hall, worker)
    loop
        exitwhen y > 8192
        call SetTerrainPathable(-1500, y, PATHING_TYPE_WALKABILITY, false)
        set y = y + 32
    endloop
    call Give(2000, 1000)
    return Mine(-4096, 0, 5000)
endfunction

function Crosses takes integer hall, integer worker, string part returns nothing
    local unit mine = Shore(hall, worker)
    call Make('nzep', 0, -600)
    call Play(part)
    call TestAssert(GetResourceAmount(mine) < 4900, "the new mine is not worked")
endfunction

function test_humans_fly_to_an_island takes nothing returns nothing
    call Crosses('htow', 'hpea', "HumanIsland")
endfunction

function test_the_undead_fly_to_an_island takes nothing returns nothing
    call Crosses('unpl', 'uaco', "UndeadIsland")
endfunction

function test_elves_fly_to_an_island takes nothing returns nothing
    call Crosses('etol', 'ewsp', "ElfIsland")
endfunction

function test_a_zeppelin_is_hired_for_the_crossing takes nothing returns nothing
    local unit mine = Shore('htow', 'hpea')
    local unit lab = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', 0, -1500, 270)
    call UnitAddAbility(lab, 'Asud')
    call AddUnitToStock(lab, 'nzep', 1, 1)
    call Play("HumanIsland")
    call TestEqualInt(Count('nzep'), 1)
    call TestAssert(GetResourceAmount(mine) < 4900, "the new mine is not worked")
endfunction

function test_an_island_is_no_expansion_without_a_transport takes nothing returns nothing
    call Shore('htow', 'hpea')
    call Play("Marooned")
endfunction
