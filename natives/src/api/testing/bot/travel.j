// Getting somewhere: the army on foot, one unit on an errand, and either by Way Gate or transport.
// A victory on the way ends any of these moves.

globals
    // How long the first to arrive wait for the rest, and fight what is there.
    constant integer bot_TURNS_TO_GATHER = 20
    // How near an errand's point is near enough; and how near, for a unit that can get no nearer.
    constant real bot_SPOT = 64
    constant real bot_REACH = 200

    real bot_spotX = 0
    real bot_spotY = 0
    real bot_spotSize = 0
    // Where the envoy was a few turns ago.
    real bot_lastX = 0
    real bot_lastY = 0
    // How many times in a row he has been found there.
    integer bot_stalls = 0
    boolean bot_hasEntered = false

    unit bot_transport = null
    // Soldiers who have yet to be carried.
    group bot_passengers = null
    integer bot_boarding = 0
    integer bot_aboard = 0
    integer bot_ashore = 0
endglobals

// The army

function bot_Gather takes nothing returns nothing
    local integer waited = 0
    loop
        exitwhen bot_HasWon()
        call bot_Turn()
        if bot_arrived > 0 and not bot_inCinematic then
            set waited = waited + 1
            exitwhen waited > bot_TURNS_TO_GATHER
            exitwhen waited > 1 and 2 * bot_arrived >= bot_soldiers and bot_threat == null
        endif
    endloop
endfunction

// Fights on until half the army is at a point with no enemy in sight there, or the first to come
// have been there for 20 seconds.
function BotMarchTo takes real x, real y returns nothing
    call bot_Begin("march to " + bot_Point(x, y))
    call BotHeadFor(x, y)
    call bot_Gather()
endfunction

// Marches on a point until one of the map's triggers has run, and then leaves the army be.
function BotMarchUntil takes real x, real y, trigger until returns nothing
    call bot_Begin("set off the trigger by marching to " + bot_Point(x, y))
    call BotHeadFor(x, y)
    loop
        exitwhen bot_HasRun(until)
        call bot_Turn()
    endloop
    call BotLeaveArmy()
endfunction

function bot_StopSoldier takes nothing returns nothing
    call TestImmediateOrder(bot_player, GetEnumUnit(), "stop")
endfunction

// Stops the army where it is.
function BotHalt takes nothing returns nothing
    call bot_Prepare()
    call BotLeaveArmy()
    call bot_Muster()
    call ForGroup(bot_army, function bot_StopSoldier)
endfunction

// Waits for a Way Gate to open, and sends the army through.
function BotTakeWayGate takes unit gate returns nothing
    call bot_Begin("take the " + bot_Unit(gate))
    loop
        exitwhen WaygateIsActive(gate)
        set bot_refusal = "none, but the gate is not active"
        call bot_Turn()
    endloop
    set bot_refusal = null
    call BotHeadFor(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate))
    set bot_gate = gate
    call bot_Gather()
    set bot_gate = null
endfunction

// Errands

function bot_MakeWay takes nothing returns nothing
    local unit u = GetEnumUnit()
    if u != bot_envoy and IsUnitInRangeXY(u, bot_spotX, bot_spotY, bot_spotSize) then
        call bot_StepBack(u, bot_spotX, bot_spotY, bot_spotSize - bot_REACH + bot_CAMP)
    endif
endfunction

function bot_ClearCircle takes real x, real y, real radius returns nothing
    set bot_spotX = x
    set bot_spotY = y
    set bot_spotSize = radius
    call bot_Muster()
    call ForGroup(bot_army, function bot_MakeWay)
endfunction

function bot_ClearSpot takes real x, real y returns nothing
    call bot_ClearCircle(x, y, bot_REACH)
endfunction

// Soldiers stand aside for an envoy who gets nowhere, as in a pass that they fill. The longer that
// lasts, the further off they may be.
function bot_Unblock takes nothing returns nothing
    if bot_turn / 3 * 3 == bot_turn and not bot_inCinematic then
        if bot_Distance(bot_envoy, bot_lastX, bot_lastY) < bot_REACH then
            call bot_ClearCircle(GetUnitX(bot_envoy), GetUnitY(bot_envoy), bot_REACH * (1 + bot_stalls / 3 - bot_stalls / 15 * 5))
            set bot_stalls = bot_stalls + 1
        else
            set bot_stalls = 0
        endif
        set bot_lastX = GetUnitX(bot_envoy)
        set bot_lastY = GetUnitY(bot_envoy)
    endif
endfunction

// A turn of the envoy's walk to a point. One who is held up fights, or has the army make way.
function bot_WalkTurn takes real x, real y returns nothing
    local boolean isNew = not IsUnitInGroup(bot_envoy, bot_sent)
    call bot_Unblock()
    if TestHasControl() and (isNew or GetUnitCurrentOrder(bot_envoy) == 0) then
        call bot_ClearSpot(x, y)
        if isNew or bot_turn / 2 * 2 == bot_turn or not TestTargetOrder(bot_player, bot_envoy, "attack", bot_ThreatNear(GetUnitX(bot_envoy), GetUnitY(bot_envoy))) then
            if bot_Accepts(TestPointOrder(bot_player, bot_envoy, "move", x, y)) then
                call GroupAddUnit(bot_sent, bot_envoy)
            endif
        endif
    endif
    call bot_ErrandTurn()
endfunction

// The army loses its goal, or the unit would turn back to it afterwards.
function bot_BeginWalk takes unit who, string move returns nothing
    call bot_BeginErrand(who, move)
    call BotLeaveArmy()
    call bot_Rouse()
endfunction

function bot_WalkTo takes real x, real y, real reach returns nothing
    local real way
    local integer stood = 0
    loop
        set way = bot_Distance(bot_envoy, x, y)
        if way <= reach and GetUnitCurrentOrder(bot_envoy) == 0 and not bot_inCinematic then
            set stood = stood + 1
        endif
        exitwhen way <= bot_SPOT or stood == 3 or bot_HasWon()
        call bot_WalkTurn(x, y)
    endloop
endfunction

// Has one unit walk right up to a point, past any enemies.
function BotVisit takes unit who, real x, real y returns nothing
    call bot_BeginWalk(who, "walk to " + bot_Point(x, y))
    call bot_WalkTo(x, y, bot_REACH)
    call bot_EndErrand()
endfunction

// Has one unit walk towards a point until one of the map's triggers has run.
function BotVisitUntil takes unit who, real x, real y, trigger until returns nothing
    call bot_BeginWalk(who, "set off the trigger by walking to " + bot_Point(x, y))
    loop
        exitwhen bot_HasRun(until)
        call bot_WalkTurn(x, y)
    endloop
    call bot_EndErrand()
endfunction

function bot_NoteEntry takes nothing returns boolean
    set bot_hasEntered = bot_hasEntered or GetTriggerUnit() == bot_envoy
    return false
endfunction

// Has one unit walk into a rect. That is seen even if the map whisks it away at once.
function BotEnter takes unit who, rect area returns nothing
    local region inside = CreateRegion()
    local trigger probe = CreateTrigger()
    call bot_BeginWalk(who, "enter the rect around " + bot_Point(GetRectCenterX(area), GetRectCenterY(area)))
    if area == null then
        call bot_Fail("the rect is null")
    endif
    call RegionAddRect(inside, area)
    call TriggerRegisterEnterRegion(probe, inside, null)
    call TriggerAddCondition(probe, Condition(function bot_NoteEntry))
    set bot_hasEntered = false
    loop
        exitwhen bot_hasEntered or IsUnitInRegion(inside, who) or bot_HasWon()
        call bot_WalkTurn(GetRectCenterX(area), GetRectCenterY(area))
    endloop
    call DestroyTrigger(probe)
    call RemoveRegion(inside)
    call bot_EndErrand()
endfunction

// Has one unit walk up to another, wherever that goes: to rescue it, or to be spoken to.
function BotApproach takes unit who, unit other returns nothing
    local real x = GetUnitX(other)
    local real y = GetUnitY(other)
    call bot_BeginWalk(who, "walk up to " + bot_Unit(other))
    loop
        exitwhen IsUnitInRange(who, other, 2 * bot_SPOT) or bot_HasWon()
        // A building may block much more ground than its collision size.
        exitwhen IsUnitType(other, UNIT_TYPE_STRUCTURE) and GetUnitCurrentOrder(who) == 0 and IsUnitInRange(who, other, 2 * bot_REACH)
        if not bot_Lives(other) then
            call bot_Fail("that unit is dead, or does not exist")
        elseif bot_Distance(other, x, y) > bot_SPOT then
            set x = GetUnitX(other)
            set y = GetUnitY(other)
            call bot_Rouse()
        endif
        call bot_WalkTurn(x, y)
    endloop
    call bot_EndErrand()
endfunction

// Transports

function bot_BoardOne takes nothing returns nothing
    local unit u = GetEnumUnit()
    if IsUnitInTransport(u, bot_transport) then
        set bot_aboard = bot_aboard + 1
    elseif bot_IsAtHand(u) and not IsUnitType(u, UNIT_TYPE_FLYING) then
        set bot_ashore = bot_ashore + 1
        if GetUnitCurrentOrder(u) == OrderId("board") or bot_Accepts(TestTargetOrder(bot_player, u, "board", bot_transport)) then
            set bot_boarding = bot_boarding + 1
        endif
    endif
endfunction

// Those who are far off are waited for only as long as others keep coming.
function bot_Board takes nothing returns nothing
    local integer before = 0
    local integer lull = 0
    loop
        set bot_aboard = 0
        set bot_ashore = 0
        set bot_boarding = 0
        call ForGroup(bot_passengers, function bot_BoardOne)
        set lull = lull + 1
        if bot_aboard != before or bot_inCinematic then
            set before = bot_aboard
            set lull = 0
        endif
        exitwhen bot_HasWon() or (bot_aboard > 0 and not bot_inCinematic and (bot_boarding == 0 or lull > bot_TURNS_TO_GATHER))
        call bot_ErrandTurn()
    endloop
endfunction

function bot_BeginVoyage takes unit transport, string move returns nothing
    call bot_BeginWalk(transport, move)
    set bot_transport = transport
    if bot_passengers == null then
        set bot_passengers = CreateGroup()
    endif
endfunction

function bot_BookPassage takes nothing returns nothing
    call GroupAddUnit(bot_passengers, GetEnumUnit())
endfunction

function bot_BookArmy takes nothing returns nothing
    call GroupClear(bot_passengers)
    call bot_Muster()
    call ForGroup(bot_army, function bot_BookPassage)
endfunction

function bot_ConsiderCargo takes nothing returns boolean
    if IsUnitInTransport(GetFilterUnit(), bot_transport) then
        set bot_aboard = bot_aboard + 1
        call GroupRemoveUnit(bot_passengers, GetFilterUnit())
    endif
    return false
endfunction

function bot_Unload takes real x, real y returns nothing
    loop
        set bot_aboard = 0
        call GroupEnumUnitsOfPlayer(bot_scratch, bot_player, Filter(function bot_ConsiderCargo))
        exitwhen bot_aboard == 0 or bot_HasWon()
        if GetUnitCurrentOrder(bot_transport) != OrderId("unloadall") then
            call bot_Accepts(TestPointOrder(bot_player, bot_transport, "unloadall", x, y))
        endif
        call bot_ErrandTurn()
    endloop
endfunction

// Has the army board a ship or a zeppelin, until it is full or all are aboard.
function BotBoard takes unit transport returns nothing
    call bot_BeginVoyage(transport, "board the " + bot_Unit(transport))
    call bot_BookArmy()
    call bot_Board()
    call bot_EndErrand()
endfunction

// Takes a transport to a point, and puts everyone off there.
function BotUnload takes unit transport, real x, real y returns nothing
    call bot_BeginVoyage(transport, "unload at " + bot_Point(x, y))
    call bot_Unload(x, y)
    call bot_EndErrand()
endfunction

// Carries the whole army from one shore to another, in as many trips as it takes.
function BotFerry takes unit transport, real fromX, real fromY, real toX, real toY returns nothing
    call bot_BeginVoyage(transport, "ferry the army from " + bot_Point(fromX, fromY) + " to " + bot_Point(toX, toY))
    call bot_BookArmy()
    loop
        set bot_spent = 0
        call bot_Rouse()
        call bot_WalkTo(fromX, fromY, bot_CAMP)
        call bot_Board()
        call bot_Unload(toX, toY)
        exitwhen bot_ashore == 0 or bot_HasWon()
    endloop
    call bot_EndErrand()
endfunction
