// The texts of the interface, when its files are at hand.

function test_the_maps_text_wins takes nothing returns nothing
    call TestEqualString(GetLocalizedString("GOLD"), "Coins")
endfunction

function test_comments_are_outside_texts takes nothing returns nothing
    call TestEqualString(GetLocalizedString("NOTE"), "NOTE")
    call TestEqualString(GetLocalizedString("SITE"), "a://b")
endfunction

function test_the_built_in_texts_fill_gaps takes nothing returns nothing
    call TestEqualString(GetLocalizedString("GAMEOVER_OK"), "OK")
endfunction
