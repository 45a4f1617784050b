// A base that the map hands over uprooted.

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
