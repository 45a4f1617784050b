// Plays one base as a player could. It reads the world freely, but changes it only through the
// Test*Order natives. A build order is a list of calls, each of which returns once its order is
// taken; meanwhile idle workers are put back to work.

globals
    constant integer MINERS = 5
    constant real SITE_SPACING = 320
    player me = null
    unit hall = null
    unit homeMine = null
    integer workerType = 0
    integer cutterType = 0
    group miners = CreateGroup()
    group army = CreateGroup()
    // The worker that is on an errand, and so is left alone.
    unit envoy = null
    destructable nearestTree = null
    string step = ""
    real deadline = 0
    timer clock = CreateTimer()
endglobals

function Apart takes widget w, real x, real y returns real
    return SquareRoot((GetWidgetX(w) - x) * (GetWidgetX(w) - x) + (GetWidgetY(w) - y) * (GetWidgetY(w) - y))
endfunction

function FromHall takes widget w returns real
    return Apart(w, GetUnitX(hall), GetUnitY(hall))
endfunction

// The living unit of a type that is nearest to a point, leaving out those within `least` of it.
function Nearest takes player owner, integer kind, real x, real y, real least returns unit
    local group all = CreateGroup()
    local unit best = null
    local unit u
    call GroupEnumUnitsOfPlayer(all, owner, null)
    loop
        set u = FirstOfGroup(all)
        exitwhen u == null
        call GroupRemoveUnit(all, u)
        if GetUnitTypeId(u) == kind and GetWidgetLife(u) > 0 and Apart(u, x, y) >= least and (best == null or Apart(u, x, y) < Apart(best, x, y)) then
            set best = u
        endif
    endloop
    call DestroyGroup(all)
    return best
endfunction

function Own takes integer kind returns unit
    return Nearest(me, kind, GetUnitX(hall), GetUnitY(hall), 0)
endfunction

function Finished takes integer kind returns integer
    return GetPlayerTypedUnitCount(me, UnitId2String(kind), false, false)
endfunction

function Stands takes integer kind, real x, real y returns boolean
    local unit u = Nearest(me, kind, x, y, 0)
    return u != null and Apart(u, x, y) < 128
endfunction

function ConsiderTree takes nothing returns nothing
    local destructable tree = GetEnumDestructable()
    if GetDestructableLife(tree) > 0 and GetDestructableOccluderHeight(tree) > 0 and (nearestTree == null or FromHall(tree) < FromHall(nearestTree)) then
        set nearestTree = tree
    endif
endfunction

function HomeTree takes nothing returns destructable
    if nearestTree == null or GetDestructableLife(nearestTree) <= 0 then
        set nearestTree = null
        call EnumDestructablesInRect(RectFromCenterSizeBJ(GetUnitLoc(hall), 2400, 2400), null, function ConsiderTree)
    endif
    return nearestTree
endfunction

// Gives work to an idle unit: the first workers mine, cutters cut, and fighters join the army.
function Employ takes nothing returns nothing
    local unit u = GetEnumUnit()
    if GetUnitCurrentOrder(u) != 0 or u == envoy or IsUnitHidden(u) or IsUnitType(u, UNIT_TYPE_STRUCTURE) or GetWidgetLife(u) <= 0 then
        return
    elseif GetUnitTypeId(u) == workerType and (IsUnitInGroup(u, miners) or CountUnitsInGroup(miners) < MINERS) then
        call GroupAddUnit(miners, u)
        call TestTargetOrder(me, u, "smart", homeMine)
    elseif GetUnitTypeId(u) == cutterType then
        call TestTargetOrder(me, u, "smart", HomeTree())
    elseif GetUnitTypeId(u) != workerType then
        call GroupAddUnit(army, u)
    endif
endfunction

function Tick takes nothing returns nothing
    local group all = GetUnitsOfPlayerAll(me)
    call ForGroup(all, function Employ)
    call DestroyGroup(all)
    call TestAssert(TimerGetElapsed(clock) < deadline, "stuck at " + step + "; the last refusal was " + TestLastRefusal())
    call TriggerSleepAction(2)
endfunction

function BeginStep takes string what, integer kind returns nothing
    set step = what + " " + UnitId2String(kind)
    set deadline = TimerGetElapsed(clock) + 300
endfunction

function TakeCommand takes player who, integer hallType, integer mineType, integer worker, integer cutter returns nothing
    local player mineOwner = who
    if mineType == 'ngol' then
        set mineOwner = Player(PLAYER_NEUTRAL_PASSIVE)
    endif
    set me = who
    set hall = Nearest(me, hallType, 0, 0, 0)
    set homeMine = Nearest(mineOwner, mineType, GetUnitX(hall), GetUnitY(hall), 0)
    set workerType = worker
    set cutterType = cutter
    call TimerStart(clock, 3600, false, null)
    call BeginStep("starting with", hallType)
    call Tick()
endfunction

function Await takes integer count, integer kind returns nothing
    call BeginStep("waiting for", kind)
    loop
        exitwhen Finished(kind) >= count
        call Tick()
    endloop
endfunction

// Trains, researches or upgrades at the first building of a type.
function Train takes integer count, integer kind, integer at returns nothing
    call BeginStep("training", kind)
    loop
        exitwhen count <= 0
        if TestTrainOrder(me, Own(at), kind) then
            set count = count - 1
        else
            call Tick()
        endif
    endloop
endfunction

function ConsiderEnvoy takes nothing returns nothing
    local unit u = GetEnumUnit()
    local integer order = GetUnitCurrentOrder(u)
    local boolean isFree = order == 0 or order == OrderId("smart") or order == OrderId("harvest")
    if isFree and GetUnitTypeId(u) == workerType and GetWidgetLife(u) > 0 and not IsUnitHidden(u) and not IsUnitInGroup(u, miners) then
        set envoy = u
    endif
endfunction

// Waits for so much in the bank, and for a worker that is neither mining nor building.
function Prepare takes integer gold, integer lumber returns nothing
    local group all
    set envoy = null
    loop
        if GetPlayerState(me, PLAYER_STATE_RESOURCE_GOLD) >= gold and GetPlayerState(me, PLAYER_STATE_RESOURCE_LUMBER) >= lumber then
            set all = GetUnitsOfPlayerAll(me)
            call ForGroup(all, function ConsiderEnvoy)
            call DestroyGroup(all)
        endif
        exitwhen envoy != null
        call Tick()
    endloop
endfunction

// Whether the envoy gets a building begun at a point.
function BuildAt takes integer kind, real x, real y returns boolean
    if not TestBuildOrder(me, envoy, kind, x, y) then
        return false
    endif
    loop
        exitwhen Stands(kind, x, y) or GetUnitCurrentOrder(envoy) != kind
        call Tick()
    endloop
    return Stands(kind, x, y)
endfunction

// Tries places on rings around a unit, from `radius` outward, off the way to the home mine.
function BuildAround takes integer kind, unit center, real radius, real growth, real spacing returns nothing
    local real laneX = (GetUnitX(hall) + GetUnitX(homeMine)) / 2
    local real laneY = (GetUnitY(hall) + GetUnitY(homeMine)) / 2
    local real angle = 0
    local real x
    local real y
    loop
        set x = GetUnitX(center) + radius * Cos(angle)
        set y = GetUnitY(center) + radius * Sin(angle)
        if RAbsBJ(x - laneX) > 448 or RAbsBJ(y - laneY) > 448 then
            exitwhen BuildAt(kind, x, y)
        endif
        set angle = angle + spacing / radius
        if angle > 2 * bj_PI then
            set angle = 0
            set radius = radius + growth
            call TestAssert(radius < 1500, "no place for " + step + ": " + TestLastRefusal())
        endif
    endloop
endfunction

// Begins a building at home. The price is what it costs at most, in any of the tables.
function Build takes integer kind, integer gold, integer lumber returns nothing
    call BeginStep("building", kind)
    call Prepare(gold, lumber)
    call BuildAround(kind, hall, 512, 128, SITE_SPACING)
    set envoy = null
endfunction

function Guard takes unit mine returns unit
    local group near = CreateGroup()
    local unit u
    call GroupEnumUnitsInRange(near, GetUnitX(mine), GetUnitY(mine), 800, null)
    loop
        set u = FirstOfGroup(near)
        exitwhen u == null or (GetOwningPlayer(u) == Player(PLAYER_NEUTRAL_AGGRESSIVE) and GetWidgetLife(u) > 0)
        call GroupRemoveUnit(near, u)
    endloop
    call DestroyGroup(near)
    return u
endfunction

// The hero, who would get there first and alone, waits until the fight has begun.
function March takes unit creep returns nothing
    local integer i = BlzGroupGetSize(army)
    local unit u
    loop
        set i = i - 1
        exitwhen i < 0
        set u = BlzGroupUnitAt(army, i)
        if GetUnitCurrentOrder(u) == 0 and (not IsUnitType(u, UNIT_TYPE_HERO) or IsUnitVisible(creep, me)) then
            call TestPointOrder(me, u, "attack", GetUnitX(creep), GetUnitY(creep))
        endif
    endloop
endfunction

// Kills the creeps at the next mine, and returns that.
function ClearExpansion takes nothing returns unit
    local unit mine = Nearest(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', GetUnitX(hall), GetUnitY(hall), 1500)
    local unit creep = Guard(mine)
    call BeginStep("clearing", 'ngol')
    call TestAssert(creep != null, "creeps guard the mine")
    loop
        call Tick()
        set creep = Guard(mine)
        exitwhen creep == null
        call March(creep)
    endloop
    return mine
endfunction

// Makes up for the soldiers that have fallen.
function Reinforce takes integer count, integer kind, integer at returns nothing
    call Train(count - Finished(kind), kind, at)
    call Await(count, kind)
endfunction

// Begins a hall beside a mine, or with no distance a building on it.
function Expand takes unit mine, integer kind, real distance, integer gold, integer lumber returns nothing
    call BeginStep("expanding with", kind)
    call Prepare(gold, lumber)
    if distance == 0 then
        call TestAssert(BuildAt(kind, GetUnitX(mine), GetUnitY(mine)), "refused: " + TestLastRefusal())
    else
        call BuildAround(kind, mine, distance, 32, 96)
    endif
    set envoy = null
endfunction

function OwnNear takes integer kind, unit mine returns unit
    return Nearest(me, kind, GetUnitX(mine), GetUnitY(mine), 0)
endfunction

// Sends a spare worker to a mine, and waits until it has brought in three loads.
function Work takes unit mine returns nothing
    local integer stock = GetResourceAmount(mine)
    call BeginStep("working", GetUnitTypeId(mine))
    call Prepare(0, 0)
    call TestAssert(TestTargetOrder(me, envoy, "harvest", mine), "refused: " + TestLastRefusal())
    loop
        exitwhen GetResourceAmount(mine) <= stock - 30
        call Tick()
    endloop
endfunction
