// The undead guard Kel'Thuzad for the 30 minutes in which he summons Archimonde.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(Player(6), true)
    call BotAwaitQuestGiven("Goblin Land Mines")
    call BotDestroy(gg_dest_LTcr_0112)
    call BotDestroy(gg_dest_LTcr_0113)
    call BotDestroy(gg_dest_LTcr_0111)
    call BotDestroy(gg_dest_LTcr_0142)
    call BotAwaitQuestDone("Goblin Land Mines")

    call BotMarchTo(-500, -3800)
    call BotEnter(gg_unit_ushd_0171, gg_rct_HintFountainsArea)
    call BotSetPatience(1800)
    call BotEscort(udg_KelThuzad, gg_trg_Victory)
    call BotAwaitVictory(gg_trg_Ending01)
    call BotAwaitNextLevel("")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_kel_thuzad takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotDestroy(udg_KelThuzad)
    call BotAwaitDefeat(gg_trg_KelThuzadDead)
endfunction
