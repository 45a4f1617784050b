// A flat map with custom forces and fixed player settings.
// Slots: 0 is called "Hero", 1, a computer, TRIGSTR_001, and 2 "Open".

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
    call SetPlayerController(Player(2), MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
endfunction
