// A flat custom map of The Frozen Throne, 16 tiles on a side.
// Slots: 0 is called TRIGSTR_001, and 2, a computer, TRIGSTR_002.
// Units: hfoo is called TRIGSTR_003; hkni "Main Knight", and in the skin "Skin Knight"; h000 is a hfoo.
// Upgrades: Rhme has 5 levels; R000 is a Rhme. Abilities: A000 is an AIlf with 2 levels.
// Its sounds are silent: 1.5 s of each format, from libsndfile.

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
endfunction
