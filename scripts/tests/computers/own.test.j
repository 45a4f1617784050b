// Our own melee AI, which plays here since the game folder has no script for a race.

function test_it_plays_the_race_of_its_workers takes nothing returns nothing
    call TestAssert(GetPlayerRace(AI) != RACE_ORC, "the player is an Orc anyway")
    call Base('ogre', 'opeo')
    call Give(500, 150)
    call StartMeleeAI(AI, "orc.ai")
    call TriggerSleepAction(20)
    call TestEqualInt(Count('opeo'), 6)
    call TestEqualInt(Count('oalt'), 1)
endfunction

function test_it_hires_a_zeppelin_for_an_enemy_that_it_cannot_walk_to takes nothing returns nothing
    local unit farm = CreateUnit(Player(0), 'hhou', -3000, 0, 270)
    local unit lab = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', 0, -1500, 270)
    local real y = -8176
    loop
        exitwhen y > 8192
        call SetTerrainPathable(-1500, y, PATHING_TYPE_WALKABILITY, false)
        set y = y + 32
    endloop
    call Base('htow', 'hpea')
    call UnitAddAbility(lab, 'Asud')
    call AddUnitToStock(lab, 'nzep', 1, 1)
    call Give(2000, 1000)
    loop
        exitwhen Count('hkni') == 8
        call RecycleGuardPosition(Make('hkni', -600, 0))
    endloop
    call StartMeleeAI(AI, "human.ai")
    loop
        exitwhen IsUnitType(farm, UNIT_TYPE_DEAD)
        call TriggerSleepAction(5)
    endloop
    call TestAssert(Count('nzep') > 0, "they got there some other way")
endfunction
