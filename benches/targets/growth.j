// Loads that grow with a number. They follow battle.j, and use its Tick.

// Periods differ, so that the timers do not fall due together.
function Timers takes integer count returns nothing
    loop
        exitwhen count == 0
        call TimerStart(CreateTimer(), GetRandomReal(0.05, 0.15), true, function Tick)
        set count = count - 1
    endloop
endfunction

function Always takes nothing returns boolean
    return true
endfunction

function Triggers takes integer count returns nothing
    local trigger each
    loop
        exitwhen count == 0
        set each = CreateTrigger()
        call TriggerRegisterTimerEvent(each, 0.05, true)
        call TriggerAddCondition(each, Condition(function Always))
        call TriggerAddAction(each, function Tick)
        set count = count - 1
    endloop
endfunction

function Stroll takes nothing returns nothing
    local unit walker = GetEnumUnit()
    local real x = GetUnitX(walker) + GetRandomReal(-300, 300)
    call IssuePointOrder(walker, "move", x, GetUnitY(walker) + GetRandomReal(-300, 300))
    set walker = null
endfunction

function SendAll takes nothing returns nothing
    call GroupEnumUnitsOfPlayer(bj_lastCreatedGroup, Player(0), Filter(function Always))
    call ForGroup(bj_lastCreatedGroup, function Stroll)
endfunction

// Each unit starts in a region of its own, which a trigger watches.
function Strollers takes integer count returns nothing
    local location at
    call CreateUnit(Player(1), 'hfoo', 8000, 8000, 0)
    loop
        exitwhen count == 0
        set at = Location(ModuloInteger(count, 70) * 200 - 7000, count / 70 * 200 - 7000)
        call CreateUnitAtLoc(Player(0), 'hfoo', at, 0)
        call TriggerRegisterEnterRectSimple(CreateTrigger(), RectFromCenterSizeBJ(at, 128, 128))
        set count = count - 1
    endloop
    call TimerStart(CreateTimer(), 2, true, function SendAll)
endfunction

// Makes one of each common thing, uses it, and cleans up.
function Churn takes nothing returns nothing
    local location at = Location(GetRandomReal(-4000, 4000), GetRandomReal(-4000, 4000))
    local unit dummy = CreateUnitAtLoc(Player(0), 'hfoo', at, 0)
    local group near = CreateGroup()
    local trigger watch = CreateTrigger()
    local timer clock = CreateTimer()
    call GroupEnumUnitsInRangeOfLoc(near, at, 500, null)
    call TriggerRegisterUnitEvent(watch, dummy, EVENT_UNIT_DEATH)
    call TriggerAddCondition(watch, Condition(function Always))
    call TimerStart(clock, 60, false, function Tick)
    call DestroyEffect(AddSpecialEffectLoc("spark.mdl", at))
    call IssuePointOrder(dummy, "move", 0, 0)
    call UnitApplyTimedLife(dummy, 'BTLF', 1)
    call DestroyTimer(clock)
    call DestroyTrigger(watch)
    call DestroyGroup(near)
    call RemoveLocation(at)
    set at = null
    set dummy = null
    set near = null
    set watch = null
    set clock = null
endfunction

function Tidy takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.25, true, function Churn)
endfunction
