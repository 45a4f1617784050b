// Slots whose controller is neutral or rescuable.

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_NEUTRAL)
    call SetPlayerController(Player(2), MAP_CONTROL_RESCUABLE)
    call SetPlayerController(Player(3), MAP_CONTROL_COMPUTER)
endfunction

function AtPeace takes integer a, integer b returns boolean
    return IsPlayerAlly(Player(a), Player(b)) and IsPlayerAlly(Player(b), Player(a))
endfunction

function test_they_start_at_peace_with_all_until_a_script_says_otherwise takes nothing returns nothing
    call TestAssert(AtPeace(0, 1) and AtPeace(3, 1), "the neutral slot")
    call TestAssert(AtPeace(0, 2) and AtPeace(3, 2), "the rescuable slot")
    call TestAssert(IsPlayerEnemy(Player(0), Player(3)), "a computer is still an enemy")
    call SetPlayerAlliance(Player(1), Player(0), ALLIANCE_PASSIVE, false)
    call TestAssert(IsPlayerEnemy(Player(1), Player(0)), "war can be declared")
endfunction
