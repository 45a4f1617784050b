// Finding things to attack.

function test_the_nearest_camp_that_fits_is_found takes nothing returns nothing
    local unit gnoll = Make(CREEPS, 'ngno', 0, 0)
    local unit ogre = Make(CREEPS, 'nogr', 3000, 0)
    local unit drake = Make(CREEPS, 'nrdk', 0, 3000)
    call Make(CREEPS, 'ngno', 3000, 300)
    call Start()
    call TestEqualInt(Ask('camp', 0, 100), Name(gnoll))
    call TestEqualInt(Ask('camp', 4, 4), Name(ogre))
    call TestEqualInt(Ask('camp', 3, 3), 0)
    call TestEqualInt(Ask('cmpf', 3, 3), Name(drake))
    call Chasm(1500)
    call TestEqualInt(Ask('camp', 4, 4), 0)
endfunction

function test_dead_creeps_are_not_on_the_map takes nothing returns nothing
    local unit gnoll = Make(CREEPS, 'ngno', 0, 0)
    call Start()
    call TestAssert(Is('crps'), "one")
    call KillUnit(gnoll)
    call TestAssert(not Is('crps'), "none")
endfunction

function test_a_base_is_a_hall_and_then_any_building takes nothing returns nothing
    local unit farm = Make(FOE, 'hhou', 0, 0)
    local unit main = Make(FOE, 'htow', 2000, 0)
    local unit second = Make(FOE, 'htow', 5000, 0)
    call DefineStartLocation(0, 2000, 0)
    call SetPlayerStartLocation(FOE, 0)
    call Start()
    call TestEqualInt(Ask('base', 0, 0), Name(main))
    call TestEqualInt(Ask('expa', 0, 0), Name(second))
    call KillUnit(second)
    call TestEqualInt(Ask('expa', 0, 0), 0)
    call KillUnit(main)
    call TestEqualInt(Ask('base', 0, 0), Name(farm))
endfunction

function test_a_tower_guards_what_is_near takes nothing returns nothing
    local unit keep = Make(FOE, 'htow', 2000, 0)
    call Make(FOE, 'hgtw', 4000, 0)
    call Start()
    call TestEqualInt(Ask('towr', Name(keep), 0), 0)
    call Make(FOE, 'hgtw', 3000, 0)
    call TestEqualInt(Ask('towr', Name(keep), 0), 1)
endfunction

function test_only_a_far_weaker_enemy_is_a_mega_target takes nothing returns nothing
    local unit keep = Make(FOE, 'htow', 5000, 0)
    call Make(FOE, 'hkni', 5000, 500)
    call Raise(2, 'hkni')
    call Start()
    call TestEqualInt(Ask('powr', 0, 0), 4)
    call TestEqualInt(Ask('mega', 0, 0), 0)
    call Raise(5, 'hkni')
    call TestEqualInt(Ask('mega', 0, 0), Name(keep))
    // A base that is at work takes 30 food of troops, and seven Knights have 28.
    call Make(FOE, 'hpea', 5000, -800)
    call TestEqualInt(Ask('mega', 0, 0), 0)
    call Raise(1, 'hkni')
    call TestEqualInt(Ask('mega', 0, 0), Name(keep))
endfunction

function test_allies_share_a_target takes nothing returns nothing
    local unit keep = Make(FOE, 'htow', 5000, 0)
    call SetPlayerAllianceStateBJ(AI, Player(2), bj_ALLIANCE_ALLIED)
    call SetPlayerAllianceStateBJ(Player(2), AI, bj_ALLIANCE_ALLIED)
    call StartCampaignAI(Player(2), "puppet.ai")
    call StartCampaignAI(Player(3), "puppet.ai")
    call Start()
    call Ask('ally', Name(keep), 0)
    call TestEqualInt(AskOf(Player(2), 'aly?', 0, 0), Name(keep))
    call TestEqualInt(AskOf(Player(3), 'aly?', 0, 0), 0)
    call Ask('ally', 0, 0)
    call TestEqualInt(AskOf(Player(2), 'aly?', 0, 0), 0)
endfunction

function test_a_captain_attacks_nothing_unasked takes nothing returns nothing
    local unit hut = Hut(1000, 0)
    call Raise(4, 'hkni')
    call Start()
    call Tell('init')
    call TestEqualInt(Ask('mega', 0, 0), Name(hut))
    call TriggerSleepAction(280)
    call TestAssert(GetWidgetLife(hut) > 0, "it waits for the script")
endfunction

function test_searches_pass_the_fog_but_not_invisibility takes nothing returns nothing
    local unit gnoll = Make(CREEPS, 'ngno', 0, 0)
    local unit ogre = Make(CREEPS, 'nogr', 3000, 0)
    local unit near = Make(FOE, 'htow', 0, 4000)
    local unit far = Make(FOE, 'htow', 5000, 4000)
    call UnitAddAbility(gnoll, 'Apiv')
    call UnitAddAbility(near, 'Apiv')
    call Start()
    call TriggerSleepAction(3)
    call TestAssert(not IsUnitVisible(ogre, AI) and not IsUnitVisible(far, AI), "in the fog")
    call TestEqualInt(Ask('camp', 0, 100), Name(ogre))
    call TestEqualInt(Ask('base', 0, 0), Name(far))
    call Make(AI, 'ushd', 0, 400)
    call TestEqualInt(Ask('camp', 0, 100), Name(gnoll))
endfunction
