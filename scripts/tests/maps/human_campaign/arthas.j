// Arthas must start each mission as he ended the last.

globals
    unit followed = null
endglobals

function Describe takes unit hero returns string
    local string text = "level " + I2S(GetHeroLevel(hero)) + ", strength " + I2S(GetHeroStr(hero, false))
    local integer slot = 0
    set text = text + ", Holy Light " + I2S(GetUnitAbilityLevel(hero, 'AHhb'))
    loop
        exitwhen slot == bj_MAX_INVENTORY
        if UnitItemInSlot(hero, slot) != null then
            set text = text + ", " + GetItemName(UnitItemInSlot(hero, slot))
        endif
        set slot = slot + 1
    endloop
    return text
endfunction

function NoteArthas takes nothing returns nothing
    if GetUnitTypeId(followed) != 0 then
        call TestRemember("Arthas", Describe(followed))
        call TestRemember("experience", I2S(GetHeroXP(followed)))
    endif
endfunction

function MeetArthas takes nothing returns nothing
    set followed = BotFindUnit(BotPlayer(), 'Hart')
    call TestAssert(followed != null, "Arthas is missing")
    if TestRecall("Arthas") != null then
        call TestEqualString(Describe(followed), TestRecall("Arthas"))
        call TestEqualInt(GetHeroXP(followed), S2I(TestRecall("experience")))
    endif
    call TimerStart(CreateTimer(), 0.25, true, function NoteArthas)
endfunction

function CountMap takes nothing returns integer
    call TestRemember("maps", I2S(S2I(TestRecall("maps")) + 1))
    return S2I(TestRecall("maps"))
endfunction
