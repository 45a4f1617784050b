// The spells that a computer casts with no fight to prompt it.

globals
    unit claimed = null
endglobals

function NoteClaim takes nothing returns nothing
    set claimed = GetSummonedUnit()
endfunction

// A unit of a player at peace with the computer.
function Stranger takes integer kind, real x, real y returns unit
    call SetPlayerAlliance(Player(CPU), Player(3), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(3), Player(CPU), ALLIANCE_PASSIVE, true)
    return Make(3, kind, x, y)
endfunction

function test_a_villager_who_comes_by_is_converted takes nothing returns nothing
    local unit villager = Stranger('nvil', 1600, 0)
    call Mage('SNdc')
    call Stranger('hfoo', 200, 200)
    call Own('nvil', 200, -200)
    call NoCasts()
    call IssuePointOrder(villager, "move", 600, 0)
    call Wait(3)
    call AwaitCast('SNdc')
    call TestAssert(lastTarget == villager, "the stranger's villager")
    call Wait(7)
    call TestEqualInt(casts, 1)
    call TestEqualInt(CountLivingPlayerUnitsOfTypeId('nzom', Player(CPU)), 1)
endfunction

function test_souls_are_claimed_in_turn_each_with_a_summon_event takes nothing returns nothing
    local unit near = Stranger('nzom', 300, 0)
    local unit far = Stranger('nzom', 600, 0)
    call On(Mage('ANsl'), EVENT_UNIT_SUMMON, function NoteClaim)
    call AwaitCast('ANsl')
    call TestAssert(lastTarget == near, "the nearer first")
    call AwaitCast('ANsl')
    call Wait(4)
    call TestAssert(claimed == far, "the event names the soul")
    call TestEqualInt(GetPlayerUnitCount(Player(3), true), 0)
endfunction

function test_a_user_claims_nobody_unasked takes nothing returns nothing
    call Teach(Make(0, 'Hpal', 0, 0), 'ANsl')
    call Make(PLAYER_NEUTRAL_PASSIVE, 'nzom', 300, 0)
    call NoCasts()
endfunction
