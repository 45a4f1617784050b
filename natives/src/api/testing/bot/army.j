// The army, and what it does each second whatever the move is waiting for: it fights its way to the
// goal, and strikes at the quarry. A soldier who is busy costs a few natives, and gets no order.

globals
    // How near the goal a soldier has arrived, and an enemy is dealt with.
    constant real bot_CAMP = 500
    constant real bot_FIELD = 800
    // How near an enemy stands in a soldier's way.
    constant real bot_ELBOW_ROOM = 100
    // Every so many turns the army is counted anew, and the idle are sent off again.
    constant integer bot_TURNS_BETWEEN_MUSTERS = 4

    // A turn is about a second.
    integer bot_turn = 0
    integer bot_nextMuster = 0
    boolean bot_isMuster = false

    boolean bot_hasGoal = false
    real bot_goalX = 0
    real bot_goalY = 0
    widget bot_quarry = null
    // A Way Gate that leads to the goal.
    unit bot_gate = null
    // One who is on an errand, and takes no part in the army meanwhile.
    unit bot_envoy = null
    // An enemy in sight near the goal.
    unit bot_threat = null
    // Why the last order that matters to this move was refused.
    string bot_refusal = null

    group bot_army = null
    group bot_enlisted = null
    group bot_dismissed = null
    // Those who have been sent to the present goal, and those who have been set on the quarry.
    group bot_sent = null
    group bot_engaged = null
    // Those of them who have turned on an enemy in their way.
    group bot_hemmedIn = null
    group bot_scratch = null

    integer bot_soldiers = 0
    integer bot_arrived = 0
    unit bot_foremost = null
    real bot_shortestWay = 0

    // A search for the nearest of something.
    real bot_searchX = 0
    real bot_searchY = 0
    real bot_searchBest = 0
    unit bot_found = null
    integer bot_wantedKind = 0
endglobals

function bot_Prepare takes nothing returns nothing
    if bot_army == null then
        call BotPlayer()
        set bot_army = CreateGroup()
        set bot_enlisted = CreateGroup()
        set bot_dismissed = CreateGroup()
        set bot_sent = CreateGroup()
        set bot_engaged = CreateGroup()
        set bot_hemmedIn = CreateGroup()
        set bot_scratch = CreateGroup()
    endif
endfunction

function bot_Stands takes widget w returns boolean
    return w != null and GetWidgetLife(w) > 0.405
endfunction

function bot_Lives takes unit u returns boolean
    return u != null and GetUnitTypeId(u) != 0 and not IsUnitType(u, UNIT_TYPE_DEAD)
endfunction

function bot_Distance takes widget w, real x, real y returns real
    set x = GetWidgetX(w) - x
    set y = GetWidgetY(w) - y
    return SquareRoot(x * x + y * y)
endfunction

// Passes on whether an order was accepted, and keeps the reason if it was not. A unit that has no
// ability for the order says the least about it, and a cinematic nothing.
function bot_Accepts takes boolean isAccepted returns boolean
    if not isAccepted and TestLastRefusal() != "NoUserControl" and (bot_refusal == null or TestLastRefusal() != "Unable") then
        set bot_refusal = TestLastRefusal()
    endif
    return isAccepted
endfunction

// Searching

function bot_SearchFrom takes real x, real y returns nothing
    set bot_searchX = x
    set bot_searchY = y
    set bot_searchBest = 1000000
    set bot_found = null
endfunction

function bot_IsNearest takes widget w returns boolean
    local real distance = bot_Distance(w, bot_searchX, bot_searchY)
    if distance >= bot_searchBest then
        return false
    endif
    set bot_searchBest = distance
    return true
endfunction

// As a filter it keeps nobody, so the search is over when the group has been filled.
function bot_Consider takes unit u, boolean isWanted returns boolean
    if isWanted and bot_Lives(u) and bot_IsNearest(u) then
        set bot_found = u
    endif
    return false
endfunction

function bot_CanBeHurt takes unit u returns boolean
    return not IsUnitHidden(u) and GetUnitAbilityLevel(u, 'Avul') == 0 and GetUnitAbilityLevel(u, 'Aloc') == 0
endfunction

function bot_ConsiderThreat takes nothing returns boolean
    local unit u = GetFilterUnit()
    return bot_Consider(u, IsUnitEnemy(u, bot_player) and IsUnitType(u, UNIT_TYPE_ATTACKS_GROUND) and IsUnitVisible(u, bot_player) and bot_CanBeHurt(u))
endfunction

function bot_ThreatNear takes real x, real y returns unit
    call bot_SearchFrom(x, y)
    call GroupEnumUnitsInRange(bot_scratch, x, y, bot_FIELD, Filter(function bot_ConsiderThreat))
    return bot_found
endfunction

// Who is in the army

function bot_IsSoldier takes nothing returns boolean
    local unit u = GetFilterUnit()
    if IsUnitType(u, UNIT_TYPE_STRUCTURE) or IsUnitType(u, UNIT_TYPE_PEON) or not bot_Lives(u) or IsUnitInGroup(u, bot_dismissed) then
        return false
    endif
    return IsUnitType(u, UNIT_TYPE_HERO) or ((IsUnitType(u, UNIT_TYPE_ATTACKS_GROUND) or IsUnitType(u, UNIT_TYPE_ATTACKS_FLYING)) and GetUnitAbilityLevel(u, 'Aloc') == 0)
endfunction

function bot_JoinArmy takes nothing returns nothing
    call GroupAddUnit(bot_army, GetEnumUnit())
endfunction

function bot_Muster takes nothing returns nothing
    call GroupEnumUnitsOfPlayer(bot_army, bot_player, Filter(function bot_IsSoldier))
    call ForGroup(bot_enlisted, function bot_JoinArmy)
endfunction

function bot_IsAtHand takes unit u returns boolean
    return u != bot_envoy and bot_Lives(u) and not IsUnitHidden(u) and not IsUnitLoaded(u)
endfunction

// Takes a unit out of the army. It goes on with the order that it has.
function BotDismiss takes unit who returns nothing
    call bot_Prepare()
    call GroupRemoveUnit(bot_enlisted, who)
    call GroupRemoveUnit(bot_army, who)
    call GroupAddUnit(bot_dismissed, who)
endfunction

function bot_DismissOne takes nothing returns nothing
    call GroupAddUnit(bot_dismissed, GetEnumUnit())
endfunction

// Takes all who are in the army now out of it. Later recruits still join.
function BotDismissAll takes nothing returns nothing
    call bot_Prepare()
    call bot_Muster()
    call ForGroup(bot_army, function bot_DismissOne)
    call GroupClear(bot_enlisted)
    call GroupClear(bot_army)
endfunction

// Puts any unit in the army: one who was dismissed, a worker, or an ally's under shared control.
function BotEnlist takes unit who returns nothing
    call bot_Prepare()
    call GroupRemoveUnit(bot_dismissed, who)
    call GroupAddUnit(bot_enlisted, who)
endfunction

// Calls back all who were dismissed.
function BotRecall takes nothing returns nothing
    call bot_Prepare()
    call GroupClear(bot_dismissed)
endfunction

// Orders

// One who has given up on the quarry may be surrounded. He kills one neighbour, and tries again.
function bot_BreaksOut takes unit u returns boolean
    local unit foe
    if IsUnitInGroup(u, bot_hemmedIn) then
        call GroupRemoveUnit(bot_hemmedIn, u)
        return false
    endif
    set foe = bot_ThreatNear(GetUnitX(u), GetUnitY(u))
    if foe == null or not IsUnitInRange(u, foe, bot_ELBOW_ROOM) then
        return false
    endif
    call GroupAddUnit(bot_hemmedIn, u)
    return TestTargetOrder(bot_player, u, "attack", foe)
endfunction

function bot_Engages takes unit u, boolean isIdle returns boolean
    if IsUnitInGroup(u, bot_engaged) and (not isIdle or bot_BreaksOut(u)) then
        return true
    elseif bot_Accepts(TestTargetOrder(bot_player, u, "attack", bot_quarry)) or TestTargetOrder(bot_player, u, "harvest", bot_quarry) then
        call GroupAddUnit(bot_engaged, u)
        return true
    endif
    return false
endfunction

function bot_StepBack takes unit u, real x, real y, real far returns nothing
    local real away = Atan2(GetUnitY(u) - y, GetUnitX(u) - x)
    call TestPointOrder(bot_player, u, "move", x + far * Cos(away), y + far * Sin(away))
endfunction

function bot_Send takes unit u returns nothing
    local boolean isSent
    if bot_gate != null then
        set isSent = TestTargetOrder(bot_player, u, "smart", bot_gate) or TestPointOrder(bot_player, u, "move", GetUnitX(bot_gate), GetUnitY(bot_gate))
    else
        set isSent = TestPointOrder(bot_player, u, "attack", bot_goalX, bot_goalY) or TestPointOrder(bot_player, u, "move", bot_goalX, bot_goalY)
    endif
    if bot_Accepts(isSent) then
        call GroupAddUnit(bot_sent, u)
    endif
endfunction

function bot_CommandSoldier takes nothing returns nothing
    local unit u = GetEnumUnit()
    local real way
    local boolean isIdle
    if not bot_IsAtHand(u) then
        return
    endif
    set way = bot_Distance(u, bot_goalX, bot_goalY)
    set isIdle = GetUnitCurrentOrder(u) == 0
    set bot_soldiers = bot_soldiers + 1
    if way <= bot_CAMP then
        set bot_arrived = bot_arrived + 1
    endif
    if bot_foremost == null or way < bot_shortestWay then
        set bot_foremost = u
        set bot_shortestWay = way
    endif
    if bot_quarry != null and way <= bot_FIELD then
        if bot_Engages(u, isIdle) then
            return
        elseif TestLastRefusal() != "TargetNotVisible" then
            // One who cannot strike at it keeps out of the others' way.
            if way < bot_CAMP - 100 and GetUnitCurrentOrder(u) != OrderId("move") then
                call bot_StepBack(u, bot_goalX, bot_goalY, bot_CAMP)
            endif
            return
        endif
    endif
    if bot_gate != null and way <= bot_CAMP then
        return
    elseif not IsUnitInGroup(u, bot_sent) or (isIdle and bot_isMuster and (way > bot_CAMP or bot_quarry != null)) then
        call bot_Send(u)
    elseif isIdle and bot_isMuster and bot_threat != null then
        call TestTargetOrder(bot_player, u, "attack", bot_threat)
    endif
endfunction

function bot_CommandArmy takes nothing returns nothing
    set bot_isMuster = bot_turn >= bot_nextMuster
    if bot_isMuster then
        set bot_nextMuster = bot_turn + bot_TURNS_BETWEEN_MUSTERS
        call bot_Muster()
    endif
    if bot_arrived > 0 and (bot_isMuster or not bot_Lives(bot_threat)) then
        set bot_threat = bot_ThreatNear(bot_goalX, bot_goalY)
    endif
    set bot_soldiers = 0
    set bot_arrived = 0
    set bot_foremost = null
    call ForGroup(bot_army, function bot_CommandSoldier)
endfunction

// Has everyone get their orders again.
function bot_Rouse takes nothing returns nothing
    call GroupClear(bot_sent)
    call GroupClear(bot_engaged)
    set bot_nextMuster = bot_turn
endfunction

// Gives the army no more orders. Those that it has go on.
function BotLeaveArmy takes nothing returns nothing
    set bot_hasGoal = false
    set bot_quarry = null
    set bot_gate = null
endfunction

// Gives the army a goal, and returns at once. It goes there during the next moves.
function BotHeadFor takes real x, real y returns nothing
    call bot_Prepare()
    call BotLeaveArmy()
    set bot_hasGoal = true
    set bot_goalX = x
    set bot_goalY = y
    set bot_threat = null
    set bot_arrived = 0
    call bot_Rouse()
endfunction

// Plays another player from now on. The last one's units go on with the orders that they have.
function BotPlayAs takes player who returns nothing
    call TestAssert(who != null, "the player is null")
    set bot_player = who
    call bot_Prepare()
    call BotLeaveArmy()
    call GroupClear(bot_enlisted)
    set bot_foremost = null
endfunction

// The player's first hero, or else any soldier, or else any unit.
function bot_ConsiderLeader takes nothing returns boolean
    local unit u = GetFilterUnit()
    local real rank = 3
    if IsUnitType(u, UNIT_TYPE_HERO) and bot_IsSoldier() then
        set rank = 1
    elseif bot_IsSoldier() then
        set rank = 2
    endif
    if rank < bot_searchBest and bot_Lives(u) and not IsUnitHidden(u) then
        set bot_searchBest = rank
        set bot_found = u
    endif
    return false
endfunction

function bot_Leader takes nothing returns unit
    call bot_SearchFrom(0, 0)
    call GroupEnumUnitsOfPlayer(bot_scratch, bot_player, Filter(function bot_ConsiderLeader))
    return bot_found
endfunction

function bot_SearchFromArmy takes nothing returns nothing
    local unit leader
    call bot_Prepare()
    set leader = bot_Leader()
    if leader == null then
        call bot_SearchFrom(0, 0)
    else
        call bot_SearchFrom(GetUnitX(leader), GetUnitY(leader))
    endif
endfunction

function bot_ConsiderKind takes nothing returns boolean
    return bot_Consider(GetFilterUnit(), GetUnitTypeId(GetFilterUnit()) == bot_wantedKind and not IsUnitHidden(GetFilterUnit()))
endfunction

// A player's living unit of a type that is nearest to the army, or null.
function BotFindUnit takes player owner, integer kind returns unit
    call bot_SearchFromArmy()
    set bot_wantedKind = kind
    call GroupEnumUnitsOfPlayer(bot_scratch, owner, Filter(function bot_ConsiderKind))
    return bot_found
endfunction
