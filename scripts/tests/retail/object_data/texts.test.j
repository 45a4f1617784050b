// Tags, and the game's own texts.
// Probes: data data-tags data-objects

function test_tags takes nothing returns nothing
    call TestEqualString(ParseTags("plain"), "plain")
    call TestEqualString(ParseTags("<AHhb,DataA2>"), "400")
    call TestEqualString(ParseTags("heal <AHhb,DataA2> or <AHhb,DataA3>"), "heal 400 or 600")
    call TestEqualString(ParseTags("<AHhb,DataA2,%>"), "40000")
    call TestEqualString(ParseTags("<Rhme,base1>"), "1")
    call TestEqualString(ParseTags("<hfoo,realHP>"), "420")
    call TestEqualString(ParseTags("<hfoo,HP>"), "420")
    call TestEqualString(ParseTags("<hfoo,spd>"), "0")
    call TestEqualString(ParseTags("<hfoo,dmgplus1>"), "0")
    call TestEqualString(ParseTags("<hfoo,cool1>"), "0")
    call TestEqualString(ParseTags("<Hpal,STR>"), "0")
    call TestEqualString(ParseTags("<zzzz,DataA1>"), "0")
    call TestEqualString(ParseTags("<AHhb>"), "")
    call TestEqualString(ParseTags("TRIGSTR_001"), "TRIGSTR_001")
    call TestEqualString(ParseTags("%d <AHhb,DataA2>"), "%d 400")
    call TestEqualString(ParseTags("<Aslo,DataA1>"), "0")
    call TestEqualString(ParseTags("<Aslo,DataB1,%>"), "25")
    call TestEqualString(ParseTags("<Aslo,Area1>"), "0")
    call TestEqualString(ParseTags("<ahhb,dataa2>"), "0")
    call TestEqualString(ParseTags("<AHhb,DataA4>"), "600")
    call TestEqualString(ParseTags("<AHhb,Name>"), "0")
    call TestEqualString(ParseTags("<AHhb,levels>"), "3")
    call TestEqualString(ParseTags("<AHhb,DataA2"), "")
    call TestEqualString(ParseTags("<<AHhb,DataA2>>"), "0>")
    call TestEqualString(ParseTags("<AHhb,DataA2,x>"), "400")
endfunction

function test_an_unknown_key_comes_back takes nothing returns nothing
    call TestEqualString(GetLocalizedString("TRIGSTR_999"), "TRIGSTR_999")
    call TestEqualString(GetLocalizedString("trigstr_001"), "trigstr_001")
    call TestEqualString(GetLocalizedString("player"), "player")
    call TestEqualString(GetLocalizedString("WESTRING_APPNAME"), "WESTRING_APPNAME")
    call TestEqualString(GetLocalizedString("NO_SUCH_KEY_ZZ"), "NO_SUCH_KEY_ZZ")
    call TestEqualString(GetLocalizedString(""), "")
endfunction

function test_hotkeys takes nothing returns nothing
    call TestEqualInt(GetLocalizedHotkey("GAMEOVER_CONTINUE"), 67)
    call TestEqualInt(GetLocalizedHotkey("gameover_continue"), 67)
    call TestEqualInt(GetLocalizedHotkey("GAMEOVER_QUIT_GAME"), 81)
    call TestEqualInt(GetLocalizedHotkey("GAMEOVER_OK"), 79)
    call TestEqualInt(GetLocalizedHotkey("MinimapTerrain"), 0)
    call TestEqualInt(GetLocalizedHotkey("PLAYER"), 0)
    call TestEqualInt(GetLocalizedHotkey("ACCEPT"), 0)
    call TestEqualInt(GetLocalizedHotkey("KEY_HOTKEYS"), 0)
    call TestEqualInt(GetLocalizedHotkey("NO_SUCH_KEY_ZZ"), 0)
    call TestEqualInt(GetLocalizedHotkey("TRIGSTR_001"), 0)
    call TestEqualInt(GetLocalizedHotkey(""), 0)
endfunction
