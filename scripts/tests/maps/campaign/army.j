// The player's reflexes: what the army does each second, whatever the walkthrough is waiting for.
// Soldiers fight their way to `goal`. Heroes follow the foremost of them, cast their spell, and
// fall back when they are hurt. The scripts here read the world freely, but change it only through
// the Test natives and the two grants below. They use no native that patch 1.27 lacks.

globals
    // How far from the goal a soldier has arrived, and an enemy must be dealt with.
    constant real CAMP = 500
    constant real FIELD = 750
    constant real HURT_PERCENT = 45
    constant integer BEATS_BETWEEN_LEVIES = 30
    constant integer BEATS_BETWEEN_SPELLS = 5

    // A beat is about a second.
    integer beats = 0
    player me = null
    location base = null
    location goal = null
    // What soldiers near the goal strike at, before anything else.
    widget quarry = null

    // Everyone who can fight, but for heroes, workers and the garrison.
    group army = CreateGroup()
    group garrison = CreateGroup()
    // Soldiers who have been sent to the present goal.
    group sent = CreateGroup()
    integer soldiers = 0
    integer arrived = 0
    unit foremost = null
    unit weakest = null

    integer heroes = 0
    unit array hero
    integer array heroSkill
    string array heroSpell
    // The hero who walks to `errand`, instead of following the soldiers.
    unit envoy = null
    location errand = Location(0, 0)

    integer levies = 0
    integer array levyKind
    integer array levySize
    group array levyUnits
    boolean array levyStaysHome

    integer living = 0
    unit firstLiving = null
endglobals

function Lives takes unit u returns boolean
    return GetUnitTypeId(u) != 0 and not IsUnitType(u, UNIT_TYPE_DEAD)
endfunction

function Distance takes widget w, real x, real y returns real
    return SquareRoot(Pow(GetWidgetX(w) - x, 2) + Pow(GetWidgetY(w) - y, 2))
endfunction

function FromGoal takes unit u returns real
    return Distance(u, GetLocationX(goal), GetLocationY(goal))
endfunction

function Send takes unit u, string order, location where returns boolean
    return TestPointOrder(me, u, order, GetLocationX(where), GetLocationY(where))
endfunction

// The unit nearest to a point, of those in range that pass a filter.
function Nearest takes real x, real y, real range, code filter returns unit
    local group near = CreateGroup()
    local unit best = null
    local unit u
    call GroupEnumUnitsInRange(near, x, y, range, Filter(filter))
    loop
        set u = FirstOfGroup(near)
        exitwhen u == null
        call GroupRemoveUnit(near, u)
        if best == null or Distance(u, x, y) < Distance(best, x, y) then
            set best = u
        endif
    endloop
    call DestroyGroup(near)
    return best
endfunction

function IsThreat takes nothing returns boolean
    local unit u = GetFilterUnit()
    return IsUnitEnemy(u, me) and Lives(u) and IsUnitVisible(u, me) and IsUnitType(u, UNIT_TYPE_ATTACKS_GROUND) and GetUnitAbilityLevel(u, 'Avul') == 0
endfunction

function ThreatTo takes unit u returns unit
    return Nearest(GetUnitX(u), GetUnitY(u), FIELD, function IsThreat)
endfunction

function ThreatAtGoal takes nothing returns unit
    return Nearest(GetLocationX(goal), GetLocationY(goal), FIELD, function IsThreat)
endfunction

// Grants

function GrantResources takes integer gold, integer lumber returns nothing
    call AdjustPlayerStateBJ(gold, me, PLAYER_STATE_RESOURCE_GOLD)
    call AdjustPlayerStateBJ(lumber, me, PLAYER_STATE_RESOURCE_LUMBER)
endfunction

function NoteLiving takes nothing returns nothing
    if Lives(GetEnumUnit()) then
        if living == 0 then
            set firstLiving = GetEnumUnit()
        endif
        set living = living + 1
    endif
endfunction

// Also finds `firstLiving`, if there is one.
function CountLiving takes group units returns integer
    set living = 0
    call ForGroup(units, function NoteLiving)
    return living
endfunction

// Brings each levy up to its size, with new units at the base.
function FillLevies takes nothing returns nothing
    local integer i = 0
    local unit recruit
    loop
        exitwhen i == levies
        if CountLiving(levyUnits[i]) < levySize[i] then
            set recruit = CreateUnitAtLoc(me, levyKind[i], base, 0)
            call GroupAddUnit(levyUnits[i], recruit)
            if levyStaysHome[i] then
                call GroupAddUnit(garrison, recruit)
            endif
        else
            set i = i + 1
        endif
    endloop
endfunction

function Levy takes integer size, integer kind, boolean staysHome returns nothing
    set levyKind[levies] = kind
    set levySize[levies] = size
    set levyUnits[levies] = CreateGroup()
    set levyStaysHome[levies] = staysHome
    set levies = levies + 1
    call FillLevies()
endfunction

// Extra units at the base, who join the army. Those who fall are replaced there.
function GrantSoldiers takes integer size, integer kind returns nothing
    call Levy(size, kind, false)
endfunction

// The same, but they stay to defend the base.
function GrantGarrison takes integer size, integer kind returns nothing
    call Levy(size, kind, true)
endfunction

// Soldiers

function IsSoldier takes nothing returns boolean
    local unit u = GetFilterUnit()
    if IsUnitType(u, UNIT_TYPE_STRUCTURE) or IsUnitType(u, UNIT_TYPE_PEON) or IsUnitType(u, UNIT_TYPE_HERO) then
        return false
    endif
    return Lives(u) and IsUnitType(u, UNIT_TYPE_ATTACKS_GROUND) and not IsUnitHidden(u) and not IsUnitInGroup(u, garrison)
endfunction

// One who has no order heads for the goal, and once there goes after whoever is left.
function Advance takes unit u returns nothing
    if quarry != null and FromGoal(u) <= FIELD and TestTargetOrder(me, u, "attack", quarry) then
        call GroupRemoveUnit(sent, u)
    elseif not IsUnitInGroup(u, sent) or (GetUnitCurrentOrder(u) == 0 and FromGoal(u) > CAMP) then
        if Send(u, "attack", goal) then
            call GroupAddUnit(sent, u)
        endif
    elseif GetUnitCurrentOrder(u) == 0 then
        call TestTargetOrder(me, u, "attack", ThreatAtGoal())
    endif
endfunction

function CommandSoldier takes nothing returns nothing
    local unit u = GetEnumUnit()
    set soldiers = soldiers + 1
    if FromGoal(u) <= CAMP then
        set arrived = arrived + 1
    endif
    if foremost == null or FromGoal(u) < FromGoal(foremost) then
        set foremost = u
    endif
    if GetUnitLifePercent(u) < HURT_PERCENT and (weakest == null or GetWidgetLife(u) < GetWidgetLife(weakest)) then
        set weakest = u
    endif
    call Advance(u)
endfunction

// Heroes

// Puts a hero under command. Its points go into `skill`, which it casts with the order `spell`
// unless that is null.
function Lead takes unit who, integer skill, string spell returns nothing
    set hero[heroes] = who
    set heroSkill[heroes] = skill
    set heroSpell[heroes] = spell
    set heroes = heroes + 1
endfunction

// The game refuses a spell on the wrong kind of target, so this serves for harm and for healing.
function Casts takes unit u, string spell returns boolean
    if spell == null then
        return false
    elseif ModuloInteger(beats, BEATS_BETWEEN_SPELLS) != 0 then
        return GetUnitCurrentOrder(u) == OrderId(spell)
    elseif TestTargetOrder(me, u, spell, ThreatTo(u)) then
        return true
    endif
    return IsUnitInRange(u, weakest, FIELD) and TestTargetOrder(me, u, spell, weakest)
endfunction

function CommandHero takes unit u, integer skill, string spell returns nothing
    local boolean isInDanger = ThreatTo(u) != null
    if GetHeroSkillPoints(u) > 0 then
        call TestTrainOrder(me, u, skill)
    endif
    if isInDanger and GetUnitLifePercent(u) < HURT_PERCENT and soldiers > 0 then
        call Send(u, "move", base)
    elseif Casts(u, spell) then
        return
    elseif u == envoy then
        call Send(u, "move", errand)
    elseif foremost == null then
        call Advance(u)
    elseif isInDanger then
        if GetUnitCurrentOrder(u) != OrderId("attack") then
            call TestTargetOrder(me, u, "attack", ThreatTo(u))
        endif
    elseif not IsUnitInRange(u, foremost, 250) then
        call TestTargetOrder(me, u, "move", foremost)
    endif
endfunction

function CommandArmy takes nothing returns nothing
    local integer i = 0
    set soldiers = 0
    set arrived = 0
    set foremost = null
    set weakest = null
    call GroupEnumUnitsOfPlayer(army, me, Filter(function IsSoldier))
    call ForGroup(army, function CommandSoldier)
    loop
        exitwhen i == heroes
        call CommandHero(hero[i], heroSkill[i], heroSpell[i])
        set i = i + 1
    endloop
endfunction
