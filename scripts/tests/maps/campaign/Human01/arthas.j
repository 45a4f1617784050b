// Shows what Arthas takes with him. Human01 and Human02 must say the same.

function ShowArthas takes nothing returns nothing
    local unit u = udg_Arthas
    local string line = "Arthas: level " + I2S(GetHeroLevel(u)) + ", XP " + I2S(GetHeroXP(u))
    local integer slot = 0
    set line = line + ", strength " + I2S(GetHeroStr(u, false)) + ", points " + I2S(GetHeroSkillPoints(u))
    set line = line + ", Holy Light " + I2S(GetUnitAbilityLevel(u, 'AHhb')) + ", Devotion Aura " + I2S(GetUnitAbilityLevel(u, 'AHad'))
    loop
        exitwhen slot == bj_MAX_INVENTORY
        if UnitItemInSlot(u, slot) != null then
            set line = line + ", " + GetItemName(UnitItemInSlot(u, slot)) + " in slot " + I2S(slot)
        endif
        set slot = slot + 1
    endloop
    call BJDebugMsg(line)
endfunction
