// Two armies on the empty map, for the battle benchmark.

globals
    constant integer RANKS = 10
    constant integer FILES_IN_A_FRONT = 100
    constant real SPACING = 96
    // The fronts of a large army lie this far apart, each facing one of the enemy's.
    constant real FRONT_DEPTH = 6000
endglobals

// `side` is -1 for the west and 1 for the east.
function Recruit takes player owner, integer kind, integer number, integer side, boolean charge returns nothing
    local integer file = number / RANKS
    local integer front = file / FILES_IN_A_FRONT
    local real middle = (front - 0.5) * FRONT_DEPTH
    local real x = middle + side * (500 + (number - file * RANKS) * SPACING)
    local real y = (file - (front + 0.5) * FILES_IN_A_FRONT) * SPACING
    local unit recruit = CreateUnit(owner, kind, x, y, 90 + side * 90)
    if charge then
        call IssuePointOrder(recruit, "attack", middle - side * 1500, y)
    endif
endfunction

function Tick takes nothing returns nothing
endfunction

function Armies takes integer size, boolean charge returns nothing
    local integer number = 0
    // Keeps the run going when nothing else happens.
    call TimerStart(CreateTimer(), 1, true, function Tick)
    loop
        exitwhen number == size
        call Recruit(Player(0), 'hfoo', number, -1, charge)
        call Recruit(Player(1), 'ugho', number, 1, charge)
        set number = number + 1
    endloop
endfunction
