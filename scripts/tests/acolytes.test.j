// Unsummon and Sacrifice.

globals
    unit trained = null
endglobals

function Make takes integer kind, real x returns unit
    return CreateUnit(Player(0), kind, x, 0, 180)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Lumber takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function Food takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED)
endfunction

function Shades takes nothing returns integer
    return GetPlayerTechCount(Player(0), 'ushd', true)
endfunction

// Returns as the building begins to crumble.
function Unsummon takes unit target returns unit
    local unit acolyte = Make('uaco', 500)
    call TestAssert(IssueTargetOrder(acolyte, "unsummon", target), "accepted")
    call TestEqualInt(GetUnitAbilityLevel(target, 'Buns'), 0)
    loop
        exitwhen GetUnitAbilityLevel(target, 'Buns') == 1
        call TriggerSleepAction(0)
    endloop
    return acolyte
endfunction

// Returns with the acolyte in the pit.
function Offer takes unit pit returns unit
    local unit acolyte = Make('uaco', 300)
    call TestAssert(IssueTargetOrder(acolyte, "requestsacrifice", pit), "accepted")
    call TriggerSleepAction(2)
    call TestAssert(IsUnitHidden(acolyte), "inside")
    return acolyte
endfunction

function NoteTrained takes nothing returns nothing
    set trained = GetTrainedUnit()
endfunction

function test_unsummon_pays_back_half_as_the_building_crumbles takes nothing returns nothing
    local unit ziggurat = Make('uzig', 0)
    call KillUnit(Unsummon(ziggurat))
    call TriggerSleepAction(6)
    call TestEqualReal(GetWidgetLife(ziggurat), 300, 20)
    call TestEqualReal(Gold(), 37, 3)
    call TestAssert(IsUnitType(ziggurat, UNIT_TYPE_MAGIC_IMMUNE), "immune to spells")
    call TriggerSleepAction(6.2)
    call TestAssert(IsUnitType(ziggurat, UNIT_TYPE_DEAD), "gone without its acolyte")
    call TestEqualInt(Gold(), 75)
    call TestEqualInt(Lumber(), 25)
endfunction

function test_life_lost_otherwise_is_not_paid_for takes nothing returns nothing
    local unit ziggurat = Make('uzig', 0)
    call Unsummon(ziggurat)
    call SetWidgetLife(ziggurat, GetWidgetLife(ziggurat) - 240)
    call TriggerSleepAction(12)
    call TestEqualInt(Gold(), 45)
endfunction

function test_an_upgraded_building_pays_back_its_upgrade_too takes nothing returns nothing
    local unit tower = Make('uzig', 0)
    call Make('ugrv', -1000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 145)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 40)
    call TestAssert(IssueImmediateOrderById(tower, 'uzg1'), "upgrading")
    call UnitSetUpgradeProgress(tower, 100)
    call Unsummon(tower)
    call TestAssert(not IssueTargetOrder(tower, "attack", CreateUnit(Player(1), 'nzep', 0, 300, 0)), "disarmed")
    call TriggerSleepAction(13)
    call TestEqualInt(Gold(), (150 + 145) / 2)
    call TestEqualInt(Lumber(), (50 + 40) / 2)
endfunction

function test_its_queue_stands_still_and_is_refunded takes nothing returns nothing
    local unit hall = Make('unpl', 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 75)
    call TestAssert(IssueImmediateOrderById(hall, 'uaco'), "training")
    call Unsummon(hall)
    call TriggerSleepAction(31)
    call TestEqualInt(GetPlayerTechCount(Player(0), 'uaco', true), 1)
    call TestEqualInt(Gold(), 75 + 225 / 2)
endfunction

function test_unsummon_refusals takes nothing returns nothing
    local unit ziggurat = Make('uzig', 0)
    local unit acolyte = Unsummon(ziggurat)
    call TriggerSleepAction(1)
    call TestTargetOrder(Player(0), acolyte, "unsummon", ziggurat)
    call TestEqualString(TestLastRefusal(), "Notunsummoned")
    call TestAssert(not IssueTargetOrder(acolyte, "restoration", ziggurat), "no repair")
    call TestTargetOrder(Player(0), acolyte, "unsummon", Make('ugho', 300))
    call TestEqualString(TestLastRefusal(), "Targetstructure")
    call TestTargetOrder(Player(0), acolyte, "unsummon", CreateUnit(Player(1), 'uzig', 300, 400, 0))
    call TestEqualString(TestLastRefusal(), "Targetowned")
endfunction

function test_a_sacrifice_trains_a_shade_on_the_acolytes_food takes nothing returns nothing
    local trigger t = CreateTrigger()
    local unit acolyte = Offer(Make('usap', 0))
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_TRAIN_FINISH, null)
    call TriggerAddAction(t, function NoteTrained)
    call TriggerSleepAction(13)
    call TestAssert(Shades() == 0 and Food() == 1, "under way, with no food to spare")
    call TriggerSleepAction(2)
    call TestAssert(Shades() == 1 and Food() == 1, "done")
    call TestEqualInt(GetUnitTypeId(trained), 'ushd')
    call TestEqualInt(GetUnitTypeId(acolyte), 0)
endfunction

function test_the_pit_calls_one_acolyte_at_a_time takes nothing returns nothing
    local unit pit = Make('usap', 0)
    local unit acolyte = Make('uaco', 600)
    call TestAssert(IssueTargetOrder(pit, "sacrifice", acolyte), "accepted")
    call TriggerSleepAction(3)
    call TestAssert(IsUnitHidden(acolyte), "it has come")
    call TestTargetOrder(Player(0), pit, "sacrifice", Make('uaco', 600))
    call TestEqualString(TestLastRefusal(), "Pitalreadysacrificing")
    call TestTargetOrder(Player(0), pit, "sacrifice", Make('ugho', 600))
    call TestEqualString(TestLastRefusal(), "Targetacolyte")
    call TestTargetOrder(Player(0), Make('uaco', 600), "sacrifice", Make('uzig', 1000))
    call TestEqualString(TestLastRefusal(), "Targetpit")
endfunction

function test_cancelling_or_losing_the_pit_frees_the_acolyte takes nothing returns nothing
    local unit pit = Make('usap', 0)
    local unit acolyte = Offer(pit)
    call IssueImmediateOrderById(pit, 851976)
    call TestAssert(not IsUnitHidden(acolyte), "cancelled")
    set acolyte = Offer(pit)
    call RemoveUnit(pit)
    call TriggerSleepAction(20)
    call TestAssert(IssuePointOrder(acolyte, "move", 0, 0), "free")
    call TestAssert(Shades() == 0 and Food() == 2, "as before")
endfunction

function test_losing_the_acolyte_ends_the_sacrifice takes nothing returns nothing
    local unit pit = Make('usap', 0)
    call KillUnit(Offer(pit))
    call RemoveUnit(Offer(pit))
    call TriggerSleepAction(20)
    call TestAssert(Shades() == 0 and Food() == 0, "nothing comes of it")
endfunction
