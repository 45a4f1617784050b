// Checks what Blizzard.j's melee start gave to every player, on any map and for any race:
//     jassrun run MAP --with scripts/tests/melee_start.j --player 0=undead --player 1=nightelf

function CountOf takes player p, integer kind returns integer
    return GetPlayerTechCount(p, kind, true)
endfunction

function OwnedOfType takes player p, integer kind returns unit
    local group found = GetUnitsOfPlayerAndTypeId(p, kind)
    return FirstOfGroup(found)
endfunction

// The mine that the player starts beside, covered or not, or null.
function HomeMine takes player p returns unit
    local location start = GetPlayerStartLocationLoc(p)
    local group mines = GetUnitsOfTypeIdAll('ngol')
    local unit mine
    loop
        set mine = FirstOfGroup(mines)
        exitwhen mine == null
        if DistanceBetweenPoints(start, GetUnitLoc(mine)) <= bj_MELEE_MINE_SEARCH_RADIUS then
            return mine
        endif
        call GroupRemoveUnit(mines, mine)
    endloop
    return null
endfunction

function CheckOverlay takes player p, integer kind returns nothing
    local unit overlay = OwnedOfType(p, kind)
    local group here = CreateGroup()
    local unit uncovered
    local integer gold = GetResourceAmount(overlay)
    if HomeMine(p) == null then
        return
    endif
    call TestEqualInt(CountOf(p, kind), 1)
    call TestAssert(gold > 0, "the overlay draws on the gold of the map's mine")
    call TestEqualReal(GetUnitLifePercent(overlay), 100, 0.01)
    call TestAssert(IsPointBlighted(GetUnitX(overlay), GetUnitY(overlay)) == (kind == 'ugol'), "only a haunted mine is on blight")
    call GroupEnumUnitsInRange(here, GetUnitX(overlay), GetUnitY(overlay), 32, null)
    call TestAssert(CountUnitsInGroup(here) == 1 and FirstOfGroup(here) == overlay, "the plain mine is hidden")

    call RemoveUnit(overlay)
    call TriggerSleepAction(0)
    set uncovered = MeleeFindNearestMine(GetPlayerStartLocationLoc(p), bj_MELEE_MINE_SEARCH_RADIUS)
    call TestEqualInt(GetResourceAmount(uncovered), gold)
endfunction

function CheckBase takes player p, integer hall, integer worker, integer workers, integer food returns nothing
    local unit home = OwnedOfType(p, hall)
    call TestEqualInt(CountOf(p, hall), 1)
    call TestEqualInt(CountOf(p, worker), workers)
    call TestEqualInt(GetPlayerUnitCount(p, true), workers + CountOf(p, 'ugho'))
    call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_USED), food)
    call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_FOOD_CAP), GetFoodMade(hall))
    call TestAssert(GetFoodMade(hall) >= 10, "a hall feeds the first workers")
    call TestAssert(IsPointBlighted(GetUnitX(home), GetUnitY(home)) == (hall == 'unpl'), "only a Necropolis is on blight")
endfunction

function CheckPlayer takes player p returns nothing
    if VersionGet() == VERSION_FROZEN_THRONE then
        call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_GOLD), 500)
        call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_LUMBER), 150)
    else
        call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_GOLD), 750)
        call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_LUMBER), 200)
    endif
    call TestEqualInt(GetPlayerState(p, PLAYER_STATE_RESOURCE_HERO_TOKENS), 1)
    if GetPlayerRace(p) == RACE_HUMAN then
        call CheckBase(p, 'htow', 'hpea', 5, 5)
    elseif GetPlayerRace(p) == RACE_ORC then
        call CheckBase(p, 'ogre', 'opeo', 5, 5)
    elseif GetPlayerRace(p) == RACE_UNDEAD then
        call TestEqualInt(CountOf(p, 'ugho'), 1)
        call CheckBase(p, 'unpl', 'uaco', 3, 5)
        call CheckOverlay(p, 'ugol')
    else
        call CheckBase(p, 'etol', 'ewsp', 5, 5)
        call CheckOverlay(p, 'egol')
    endif
endfunction

function scenario takes nothing returns nothing
    local integer n = 0
    // Blight takes a little over a second to spread, or to be cleared.
    call TriggerSleepAction(2)
    loop
        exitwhen n == bj_MAX_PLAYERS
        if GetPlayerSlotState(Player(n)) == PLAYER_SLOT_STATE_PLAYING then
            call CheckPlayer(Player(n))
        endif
        set n = n + 1
    endloop
    call BJDebugMsg("checked")
endfunction
