// The texts of the game's interface. They need its files, for which a few lines of ours stand in.
// Probes: data

function test_texts takes nothing returns nothing
    call TestEqualString(GetLocalizedString("PLAYER"), "Player")
    call TestEqualString(GetLocalizedString("GAMEOVER_CONTINUE"), "|CFFFFFFFFC|Rontinue")
    call TestEqualString(GetLocalizedString("KEY_HOTKEYS"), "|CffffffffH|Rotkeys")
    call TestEqualString(GetLocalizedString("AGILITY"), "Agility")
    call TestEqualString(GetLocalizedString("ERROR_ID_INVALIDPARAMS"), "The parameters provided are invalid.")
    call TestEqualString(GetLocalizedString("MONTH_01"), "January")
endfunction

function test_hotkeys takes nothing returns nothing
    call TestEqualInt(GetLocalizedHotkey("KEY_DELETE"), 68)
endfunction
