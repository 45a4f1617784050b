// A caster among everything that an ability can be aimed at.

globals
    real huge = 2000000000. * 2000000000. * 2000000000. * 2000000000.
    unit caster
    unit enemy
    integer spell
    widget array targets
    integer count = 0
endglobals

function Target takes widget which returns nothing
    set targets[count] = which
    set count = count + 1
endfunction

function Wounded takes integer owner, integer kind, real x, real y returns unit
    local unit new = CreateUnit(Player(owner), kind, x, y, 0)
    call SetWidgetLife(new, GetWidgetLife(new) / 2)
    call Target(new)
    return new
endfunction

function Give takes integer id returns nothing
    set spell = id
    call UnitAddAbility(caster, id)
    call BlzSetUnitAbilityManaCost(caster, id, 0, 0)
endfunction

function Edit takes integer field, real value returns nothing
    local ability own = BlzGetUnitAbility(caster, spell)
    call BlzSetAbilityRealLevelField(own, ConvertAbilityRealLevelField(field), 0, value)
endfunction

// Casts in whichever way is accepted. A passive gets blows both ways, and then its bearer dies.
function Use takes integer order returns boolean
    local integer i = 0
    call IssueTargetOrder(enemy, "attack", caster)
    loop
        exitwhen i == count
        if IssueTargetOrderById(caster, order, targets[i]) then
            return true
        endif
        set i = i + 1
    endloop
    if IssuePointOrderById(caster, order, 200, 0) or IssueImmediateOrderById(caster, order) then
        return true
    endif
    call IssueTargetOrder(caster, "attack", enemy)
    call UnitApplyTimedLife(caster, 'BTLF', 2)
    return false
endfunction

function main takes nothing returns nothing
    call FogEnable(false)
    call FogMaskEnable(false)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 10000)
    set enemy = Wounded(1, 'hfoo', 100, 0)
    call Wounded(1, 'hsor', 200, 100)
    call Wounded(1, 'ushd', 200, -100)
    call Wounded(1, 'hgyr', 150, 200)
    call Wounded(1, 'hhou', 500, 0)
    call Wounded(0, 'ugho', 0, 100)
    call Wounded(0, 'hmpr', 0, -100)
    call Wounded(0, 'hhou', -400, 0)
    call Target(CreateDestructable('LTlt', 0, -256, 0, 1, 0))
    call Target(CreateItem('phea', -100, 100))
    set caster = Wounded(0, 'Hpal', 0, 0)
    call KillUnit(CreateUnit(Player(0), 'hfoo', -100, 0, 0))
    call KillUnit(CreateUnit(Player(1), 'hfoo', -100, -100, 0))
    // Nobody starts a fight while the scene waits.
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, true)
    call TriggerSleepAction(4.8)
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, false)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, false)
endfunction
