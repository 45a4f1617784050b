// Going after something with the army. Of many, the nearest comes first, and each has the whole of
// the bot's patience. A victory on the way ends any of these moves.

globals
    destructable bot_tree = null
endglobals

function bot_Chase takes widget what returns nothing
    if bot_quarry != what or bot_Distance(what, bot_goalX, bot_goalY) > bot_CAMP then
        call BotHeadFor(GetWidgetX(what), GetWidgetY(what))
        set bot_quarry = what
    endif
    call bot_Turn()
endfunction

// Goes after a unit, a gate or a crate, wherever it is, until it is dead.
function BotDestroy takes widget what returns nothing
    call bot_Begin("destroy what was at " + bot_Place(what))
    if what == null then
        call bot_Fail("the target is null")
    endif
    loop
        exitwhen not bot_Stands(what) or bot_HasWon()
        call bot_Chase(what)
    endloop
    set bot_quarry = null
endfunction

// Goes after a foe who is not meant to die, until one of the map's triggers has run.
function BotAttackUntil takes widget what, trigger until returns nothing
    call bot_Begin("set off the trigger by attacking what was at " + bot_Place(what))
    loop
        exitwhen bot_HasRun(until)
        if bot_Stands(what) then
            call bot_Chase(what)
        else
            call bot_Turn()
        endif
    endloop
    call BotLeaveArmy()
endfunction

// Whether a search found anyone. If so, he is hunted until he is dead, or hides or changes sides.
function bot_HuntsFound takes nothing returns boolean
    local unit foe = bot_found
    local player owner
    if foe == null or bot_HasWon() then
        return false
    endif
    set owner = GetOwningPlayer(foe)
    call bot_Begin("destroy the " + bot_Unit(foe))
    loop
        call bot_Chase(foe)
        exitwhen not bot_Lives(foe) or not bot_CanBeHurt(foe) or GetOwningPlayer(foe) != owner or bot_HasWon()
    endloop
    set bot_quarry = null
    return true
endfunction

function bot_ConsiderMember takes nothing returns nothing
    call bot_Consider(GetEnumUnit(), GetOwningPlayer(GetEnumUnit()) != bot_player)
endfunction

// Hunts down the units of a group, which the map may be changing meanwhile.
function BotDestroyGroup takes group foes returns nothing
    call bot_Begin("destroy the group")
    if foes == null then
        call bot_Fail("the group is null")
    endif
    loop
        call bot_SearchFromArmy()
        call ForGroup(foes, function bot_ConsiderMember)
        exitwhen bot_found == null or bot_HasWon()
        if bot_CanBeHurt(bot_found) then
            call bot_HuntsFound()
        else
            set bot_refusal = "none, but " + bot_Unit(bot_found) + " is hidden or invulnerable"
            call bot_Chase(bot_found)
        endif
    endloop
    set bot_quarry = null
endfunction

function bot_ConsiderPrey takes nothing returns boolean
    local unit u = GetFilterUnit()
    return bot_Consider(u, (bot_wantedKind == 0 or GetUnitTypeId(u) == bot_wantedKind) and bot_CanBeHurt(u))
endfunction

// Hunts down a player's units of a type, or with 0 all that the player has.
function BotDestroyType takes player owner, integer kind returns nothing
    loop
        call bot_SearchFromArmy()
        set bot_wantedKind = kind
        call GroupEnumUnitsOfPlayer(bot_scratch, owner, Filter(function bot_ConsiderPrey))
        exitwhen not bot_HuntsFound()
    endloop
endfunction

function bot_ConsiderBuilding takes nothing returns boolean
    return bot_Consider(GetFilterUnit(), IsUnitType(GetFilterUnit(), UNIT_TYPE_STRUCTURE) and bot_CanBeHurt(GetFilterUnit()))
endfunction

// Destroys every building of a player.
function BotRaze takes player owner returns nothing
    loop
        call bot_SearchFromArmy()
        call GroupEnumUnitsOfPlayer(bot_scratch, owner, Filter(function bot_ConsiderBuilding))
        exitwhen not bot_HuntsFound()
    endloop
endfunction

function bot_ConsiderEnemy takes nothing returns boolean
    return bot_Consider(GetFilterUnit(), IsUnitEnemy(GetFilterUnit(), bot_player) and bot_CanBeHurt(GetFilterUnit()))
endfunction

// Destroys every enemy unit and building in a rect.
function BotClear takes rect area returns nothing
    loop
        call bot_SearchFromArmy()
        call GroupEnumUnitsInRect(bot_scratch, area, Filter(function bot_ConsiderEnemy))
        exitwhen not bot_HuntsFound()
    endloop
endfunction

// Stays with a unit wherever it goes, and strikes at whoever comes near it, until one of the map's
// triggers has run.
function BotEscort takes unit ward, trigger until returns nothing
    call bot_Begin("escort the " + bot_Unit(ward))
    call BotHeadFor(GetUnitX(ward), GetUnitY(ward))
    set bot_envoy = ward
    loop
        exitwhen bot_HasRun(until)
        if bot_Distance(ward, bot_goalX, bot_goalY) > bot_CAMP then
            call BotHeadFor(GetUnitX(ward), GetUnitY(ward))
        endif
        call bot_ErrandTurn()
    endloop
    call bot_EndErrand()
endfunction

function bot_ConsiderTree takes nothing returns nothing
    local destructable tree = GetEnumDestructable()
    if bot_Stands(tree) and not IsDestructableInvulnerable(tree) and bot_IsNearest(tree) then
        set bot_tree = tree
    endif
endfunction

// Fells every tree between two corners. The army needs siege engines, ghouls or enlisted workers.
function BotFellTrees takes real minX, real minY, real maxX, real maxY returns nothing
    local rect area = Rect(minX, minY, maxX, maxY)
    loop
        call bot_SearchFromArmy()
        set bot_tree = null
        call EnumDestructablesInRect(area, null, function bot_ConsiderTree)
        exitwhen bot_tree == null or bot_HasWon()
        call BotDestroy(bot_tree)
    endloop
    call RemoveRect(area)
endfunction

function bot_ConsiderDestructable takes nothing returns nothing
    if bot_IsNearest(GetEnumDestructable()) then
        set bot_tree = GetEnumDestructable()
    endif
endfunction

// Destroys the gate, lever or crate at a point, for which the map has no variable.
function BotBreak takes real x, real y returns nothing
    local rect area = Rect(x - 64, y - 64, x + 64, y + 64)
    call bot_Begin("break what is at " + bot_Point(x, y))
    call bot_SearchFrom(x, y)
    set bot_tree = null
    call EnumDestructablesInRect(area, null, function bot_ConsiderDestructable)
    call RemoveRect(area)
    if bot_tree == null then
        call bot_Fail("no destructable is there")
    endif
    call BotDestroy(bot_tree)
endfunction
