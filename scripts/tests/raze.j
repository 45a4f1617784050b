// Thirty knights get one order at player 0's start, and must win the game by razing player 1's base:
//     jassrun run MAP --with scripts/tests/raze.j --player 0=human --player 1=orc --for 10m

function scenario takes nothing returns nothing
    local location home = GetPlayerStartLocationLoc(Player(0))
    local location goal = GetPlayerStartLocationLoc(Player(1))
    local integer made = 0
    loop
        exitwhen made == 30
        call IssuePointOrderLoc(CreateUnitAtLoc(Player(0), 'hkni', home, 0), "attack", goal)
        set made = made + 1
    endloop
endfunction
