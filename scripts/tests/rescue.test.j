// Rescuing. Player 1 holds the captives, and is at peace with everyone.

globals
    integer rescues = 0
    unit rescuer = null
endglobals

function NoteRescue takes nothing returns nothing
    set rescues = rescues + 1
    set rescuer = GetRescuer()
endfunction

function Footman takes integer owner, real x returns unit
    call SetPlayerAlliance(Player(1), Player(owner), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(owner), Player(1), ALLIANCE_PASSIVE, true)
    return CreateUnit(Player(owner), 'hfoo', x, 0, 0)
endfunction

function test_the_old_owner_hears_once_and_keeps_the_unit takes nothing returns nothing
    local trigger t = CreateTrigger()
    local unit captive = Footman(1, 0)
    local unit u = Footman(0, 200)
    call TriggerAddAction(t, function NoteRescue)
    call TriggerRegisterPlayerUnitEvent(t, Player(1), EVENT_PLAYER_UNIT_RESCUED, null)
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_RESCUABLE, true)
    call TriggerSleepAction(0.2)
    call TestEqualInt(rescues, 0)
    call IssuePointOrder(u, "move", 200, 300)
    call TriggerSleepAction(2)
    call TestEqualInt(rescues, 1)
    call TestAssert(rescuer == u and GetOwningPlayer(captive) == Player(1), "only the event fires")
endfunction

function test_the_library_hands_over_to_who_may_rescue_and_comes_in_range takes nothing returns nothing
    local unit captive = Footman(1, 0)
    local unit u = Footman(0, 400)
    call SetUnitInvulnerable(Footman(2, -100), true)
    call MakeUnitRescuableToForceBJ(captive, true, GetForceOfPlayer(Player(0)))
    call SetUnitRescueRange(captive, 150)
    call TriggerSleepAction(1)
    call TestAssert(GetOwningPlayer(captive) == Player(1), "not yet")
    call IssuePointOrder(u, "move", 150, 0)
    call TriggerSleepAction(2)
    call TestAssert(IsUnitInForce(captive, GetForceOfPlayer(Player(0))), "rescued")
endfunction
