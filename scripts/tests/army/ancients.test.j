// Ancients: a base that the map hands over uprooted, and a tower that a wave asks for.

function test_ancients_walk_to_the_start_location_and_take_root takes nothing returns nothing
    local unit tree = Make(AI, 'etol', 0, 0)
    local unit war = Make(AI, 'eaom', 0, 500)
    local unit released = Make(AI, 'eaom', 0, -500)
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', 2600, 0, 270)
    call DefineStartLocation(1, 2000, 0)
    call SetPlayerStartLocation(AI, 1)
    call IssueImmediateOrder(tree, "unroot")
    call IssueImmediateOrder(war, "unroot")
    call IssueImmediateOrder(released, "unroot")
    call RemoveGuardPosition(released)
    call StartCampaignAI(AI, "puppet.ai")
    call TriggerSleepAction(110)
    call TestAssert(IsUnitType(tree, UNIT_TYPE_STRUCTURE) and IsUnitInRange(tree, mine, 600), "the Tree")
    call TestAssert(IsUnitType(war, UNIT_TYPE_STRUCTURE) and Near(war, 2000, 0, 1000), "the other")
    call TestAssert(IsUnitHidden(mine), "the mine is entangled")
    call TestAssert(Near(released, 0, -500, 100), "one that the map has kept stays")
endfunction

function test_an_ancient_that_a_wave_asks_for_uproots_and_goes takes nothing returns nothing
    local unit hut = Hut(-500, 0)
    local unit tower = Make(AI, 'hgtw', -2400, 600)
    call Make(AI, 'etrp', -2400, 0)
    call Start()
    call TestEqualInt(Ask('adda', 1, 'etrp'), 1)
    call TestEqualInt(Ask('adda', 1, GetUnitTypeId(tower)), 0)
    call Ask('wave', 0, 0)
    call AwaitDeath(hut, 90)
endfunction
