// How the tests of DotA Allstars 6.37 start a game, and pick a hero.
globals
    constant integer TAVERNS = 8
    // The middle of the river, which no tower reaches and no creep before 90 seconds.
    constant real SPOT_X = -600
    constant real SPOT_Y = -600
    player sentinel = Player(1)
    player scourge = Player(7)
    unit array taverns
endglobals

function StartAllPick takes nothing returns nothing
    call TriggerSleepAction(3)
    call TestChat(sentinel, "-ap")
    call TriggerSleepAction(15)
    call TestAssert(TestWasShown(sentinel, "All Pick"), "the mode was not chosen")
    set taverns[0] = TestFindUnit(null, "Morning Tavern")
    set taverns[1] = TestFindUnit(null, "Sunrise Tavern")
    set taverns[2] = TestFindUnit(null, "Light Tavern")
    set taverns[3] = TestFindUnit(null, "Dawn Tavern")
    set taverns[4] = TestFindUnit(null, "Evening Tavern")
    set taverns[5] = TestFindUnit(null, "Midnight Tavern")
    set taverns[6] = TestFindUnit(null, "Twilight Tavern")
    set taverns[7] = TestFindUnit(null, "Dusk Tavern")
endfunction

// The map swaps some heroes for another type as they arrive, so the hero is found by its name.
function Pick takes player who, unit tavern, integer id returns unit
    local unit picked
    call TestAssert(TestBuy(who, tavern, id), "the hero was not sold")
    call TriggerSleepAction(1)
    set picked = TestFindUnit(who, GetObjectName(id))
    call TestAssert(IsUnitType(picked, UNIT_TYPE_HERO), "no hero has come")
    return picked
endfunction

function Learn takes unit hero, integer skill returns nothing
    call TestAssert(TestTrainOrder(GetOwningPlayer(hero), hero, skill), "cannot learn " + GetObjectName(skill))
    call TriggerSleepAction(0)
endfunction

function Bystander takes player owner, integer id, real x, real y returns unit
    local unit bystander = CreateUnit(owner, id, SPOT_X + x, SPOT_Y + y, 0)
    call PauseUnit(bystander, true)
    return bystander
endfunction
