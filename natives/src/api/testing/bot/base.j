// Building, training, researching, reviving and harvesting. The bot finds a unit that takes the
// order, and keeps trying while it is refused. The army keeps its goal meanwhile.

globals
    // A building that does not fit at its point is tried on rings around it.
    constant integer bot_RINGS = 6
    constant real bot_RING_WIDTH = 96

    // Workers who were sent to build, and workers who were sent to harvest.
    group bot_builders = null
    group bot_harvesters = null
    group bot_candidates = null
    group bot_known = null
    unit bot_fallen = null
    integer bot_ordersLeft = 0
endglobals

// Natives of common.ai, which any script may declare.
native GetUnitGoldCost takes integer unitid returns integer
native GetUnitWoodCost takes integer unitid returns integer

function bot_BeginWork takes string move returns nothing
    call bot_Begin(move)
    if bot_builders == null then
        set bot_builders = CreateGroup()
        set bot_harvesters = CreateGroup()
        set bot_candidates = CreateGroup()
        set bot_known = CreateGroup()
    endif
endfunction

// How many finished units or buildings of a type the player has.
function BotCount takes integer kind returns integer
    return GetPlayerTypedUnitCount(BotPlayer(), UnitId2String(kind), false, false)
endfunction

function bot_AwaitCount takes integer count, integer kind returns nothing
    loop
        exitwhen BotCount(kind) >= count
        call bot_Turn()
    endloop
endfunction

function BotAwaitOwning takes integer count, integer kind returns nothing
    call bot_Begin("come to own " + I2S(count) + " of " + bot_Kind(kind))
    call bot_AwaitCount(count, kind)
endfunction

// Workers

function bot_IsFree takes nothing returns boolean
    local unit u = GetFilterUnit()
    return bot_IsAtHand(u) and not IsUnitType(u, UNIT_TYPE_STRUCTURE) and not (IsUnitInGroup(u, bot_builders) and GetUnitCurrentOrder(u) != 0)
endfunction

function bot_ConsiderCandidate takes nothing returns nothing
    call bot_Consider(GetEnumUnit(), true)
endfunction

// Takes the nearest from the candidates.
function bot_NextCandidate takes real x, real y returns unit
    call bot_SearchFrom(x, y)
    call ForGroup(bot_candidates, function bot_ConsiderCandidate)
    call GroupRemoveUnit(bot_candidates, bot_found)
    return bot_found
endfunction

function bot_IsFreeWorker takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_PEON) and bot_IsFree()
endfunction

function bot_BuildsAt takes unit worker, integer kind, real x, real y returns boolean
    return bot_Accepts(TestBuildOrder(bot_player, worker, kind, x, y))
endfunction

// A build order is accepted without the price, which is due when the worker arrives.
function bot_Affords takes integer kind returns boolean
    if bot_IsStrong() then
        call BotTopUp(GetUnitGoldCost(kind), GetUnitWoodCost(kind))
    elseif GetPlayerState(bot_player, PLAYER_STATE_RESOURCE_GOLD) < GetUnitGoldCost(kind) then
        set bot_refusal = "Nogold"
        return false
    elseif GetPlayerState(bot_player, PLAYER_STATE_RESOURCE_LUMBER) < GetUnitWoodCost(kind) then
        set bot_refusal = "Nolumber"
        return false
    endif
    return true
endfunction

function bot_BuildsNear takes unit worker, integer kind, real x, real y returns boolean
    local integer ring = 1
    local real angle
    if bot_BuildsAt(worker, kind, x, y) then
        return true
    elseif TestLastRefusal() == "Unable" then
        return false
    endif
    loop
        exitwhen ring > bot_RINGS
        set angle = 0
        loop
            exitwhen angle > 6.2
            if bot_BuildsAt(worker, kind, x + ring * bot_RING_WIDTH * Cos(angle), y + ring * bot_RING_WIDTH * Sin(angle)) then
                return true
            endif
            set angle = angle + 1.0 / ring
        endloop
        set ring = ring + 1
    endloop
    return false
endfunction

// The worker who took the order, or null. Only the nearest who can build the type is asked.
function bot_SendBuilder takes integer kind, real x, real y returns unit
    local unit worker
    call GroupEnumUnitsOfPlayer(bot_candidates, bot_player, Filter(function bot_IsFreeWorker))
    if FirstOfGroup(bot_candidates) == null then
        set bot_refusal = "none, but no worker is free"
    endif
    loop
        set worker = bot_NextCandidate(x, y)
        exitwhen worker == null
        if bot_BuildsNear(worker, kind, x, y) then
            call GroupAddUnit(bot_builders, worker)
            call GroupRemoveUnit(bot_harvesters, worker)
            return worker
        endif
        exitwhen TestLastRefusal() != "Unable"
    endloop
    return null
endfunction

function bot_IsOfKind takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == bot_wantedKind
endfunction

function bot_ConsiderSite takes nothing returns boolean
    return bot_Consider(GetFilterUnit(), bot_IsOfKind() and not IsUnitInGroup(GetFilterUnit(), bot_known))
endfunction

// Has the nearest free worker start a building at a point, or as near as it fits. Returns the site.
function BotStartBuilding takes integer kind, real x, real y returns unit
    local unit worker = null
    call bot_BeginWork("build " + bot_Kind(kind) + " at " + bot_Point(x, y))
    set bot_wantedKind = kind
    call GroupEnumUnitsOfPlayer(bot_known, bot_player, Filter(function bot_IsOfKind))
    loop
        if TestHasControl() and bot_Affords(kind) and (worker == null or not bot_Lives(worker) or GetUnitCurrentOrder(worker) != kind) then
            set worker = bot_SendBuilder(kind, x, y)
        endif
        set bot_envoy = worker
        call bot_Turn()
        set bot_envoy = null
        call bot_SearchFrom(x, y)
        set bot_wantedKind = kind
        call GroupEnumUnitsOfPlayer(bot_scratch, bot_player, Filter(function bot_ConsiderSite))
        exitwhen bot_found != null
    endloop
    return bot_found
endfunction

// The same, but waits until it is finished.
function BotBuild takes integer kind, real x, real y returns unit
    local integer count = BotCount(kind) + 1
    local unit site = BotStartBuilding(kind, x, y)
    call bot_AwaitCount(count, kind)
    return site
endfunction

function bot_IsIdleHand takes nothing returns boolean
    return bot_IsFreeWorker() and not IsUnitInGroup(GetFilterUnit(), bot_harvesters)
endfunction

// Sends the nearest workers who have not been sent before to a mine or a tree.
function BotHarvest takes integer workers, widget source returns nothing
    local unit worker
    call bot_BeginWork("send " + I2S(workers) + " workers to harvest at " + bot_Place(source))
    loop
        call GroupEnumUnitsOfPlayer(bot_candidates, bot_player, Filter(function bot_IsIdleHand))
        loop
            set worker = bot_NextCandidate(GetWidgetX(source), GetWidgetY(source))
            exitwhen worker == null or workers <= 0
            if TestTargetOrder(bot_player, worker, "harvest", source) or bot_Accepts(TestTargetOrder(bot_player, worker, "smart", source)) then
                call GroupAddUnit(bot_harvesters, worker)
                set workers = workers - 1
            endif
        endloop
        exitwhen workers <= 0
        call bot_Turn()
    endloop
endfunction

// Buildings

// Offers the order to one building: `bot_fallen` to revive, or else `bot_wantedKind` to make.
function bot_OfferOrder takes nothing returns boolean
    local unit u = GetFilterUnit()
    local boolean isAccepted
    if bot_ordersLeft <= 0 or not IsUnitType(u, UNIT_TYPE_STRUCTURE) or not bot_Lives(u) then
        return false
    endif
    loop
        if bot_fallen != null then
            set isAccepted = TestTargetOrder(bot_player, u, "revive", bot_fallen)
        else
            set isAccepted = TestTrainOrder(bot_player, u, bot_wantedKind)
        endif
        exitwhen isAccepted or not bot_Pays()
    endloop
    if bot_Accepts(isAccepted) then
        set bot_ordersLeft = bot_ordersLeft - 1
    endif
    return false
endfunction

// Gives each building that takes it one order a turn, so that they share the work.
function bot_Produce takes integer count, integer kind, unit fallen returns nothing
    set bot_ordersLeft = count
    set bot_fallen = fallen
    loop
        set bot_wantedKind = kind
        call GroupEnumUnitsOfPlayer(bot_scratch, bot_player, Filter(function bot_OfferOrder))
        exitwhen bot_ordersLeft <= 0
        call bot_Turn()
    endloop
    set bot_refusal = null
endfunction

// Queues units, or upgrades of buildings to a type, and returns once all are queued.
function BotStartTraining takes integer count, integer kind returns nothing
    call bot_Begin("train " + I2S(count) + " of " + bot_Kind(kind))
    call bot_Produce(count, kind, null)
endfunction

// The same, but waits until they are there.
function BotTrain takes integer count, integer kind returns nothing
    local integer total = BotCount(kind) + count
    call BotStartTraining(count, kind)
    call bot_AwaitCount(total, kind)
endfunction

// Researches the next level of an upgrade.
function BotResearch takes integer upgrade returns nothing
    local integer level = GetPlayerTechCount(BotPlayer(), upgrade, true)
    call bot_Begin("research " + bot_Kind(upgrade))
    call bot_Produce(1, upgrade, null)
    loop
        exitwhen GetPlayerTechCount(bot_player, upgrade, true) > level
        call bot_Turn()
    endloop
endfunction

// Revives a hero at an altar, unless he is alive.
function BotRevive takes unit hero returns nothing
    call bot_Begin("revive " + bot_Unit(hero))
    if not IsUnitType(hero, UNIT_TYPE_HERO) then
        call bot_Fail("that is no hero")
    elseif not bot_Lives(hero) then
        call bot_Produce(1, 0, hero)
    endif
    loop
        exitwhen bot_Lives(hero)
        call bot_Turn()
    endloop
endfunction
