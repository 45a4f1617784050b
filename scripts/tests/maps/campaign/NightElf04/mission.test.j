// Furion and Tyrande fight past furbolgs, humans, a cursed glade and satyrs to the Barrow Dens.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Awaken Druids")
    call BotMarchTo(-4000, 400)
    call BotDestroy(gg_dest_LTcr_2338)
    call BotDestroy(gg_dest_LTcr_1282)

    call BotMarchUntil(-1408, 64, gg_trg_Furbolg_Cinematic_Q)
    call BotMarchTo(-300, 900)
    call BotAwaitQuestGiven("Crazed Furbolgs")
    call BotMarchTo(-672, 2544)
    call BotDestroy(udg_FurbolgWarlord)
    call BotDestroy(gg_dest_LTcr_2946)
    call BotAwaitQuestDone("Crazed Furbolgs")

    // Through the humans' town, from gate to gate.
    call BotMarchUntil(1472, 704, gg_trg_Huntress_Rescue_Event)
    call BotDestroy(gg_dest_LTg2_0277)
    call BotRaze(udg_P12_HumansSub)
    call BotDestroy(gg_dest_LTg4_2100)
    call BotAwaitQuestGiven("Cursed Glade")

    // The dead rise all over the glade.
    call BotMarchTo(2368, -3392)
    call BotMarchTo(1630, -4000)
    call BotMarchTo(1600, -4928)
    call BotMarchTo(2048, -6160)
    call BotMarchTo(3300, -6250)
    call BotMarchTo(2650, -4800)
    call BotMarchTo(2880, -3400)
    call BotMarchTo(4368, -3344)
    call BotMarchTo(4850, -4100)
    call BotMarchTo(5650, -4750)
    call BotMarchTo(6540, -4550)
    call BotDestroy(gg_unit_nrvi_0124)
    call BotAwaitQuestDone("Cursed Glade")

    call BotMarchUntil(6900, -1900, gg_trg_Satyr_Cinematic_Q)
    call BotAwaitRequirement("Awaken Druids", 1)
    call BotRaze(udg_P07_Satyrs)
    call BotAwaitRequirement("Awaken Druids", 2)
    call BotVisitUntil(udg_Furion, 5888, 3328, gg_trg_Victory_Condition)
    call BotAwaitQuestDone("Awaken Druids")
    call BotAwaitVictory(gg_trg_End_Cinematic_Q)
    call BotAwaitNextLevel("NightElf05.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()

    // The Ancients start uprooted, and so are no buildings to the bot.
    call BotDestroyType(BotPlayer(), 'etoa')
    call BotDestroyType(BotPlayer(), 'eaom')
    call BotDestroyType(BotPlayer(), 'eaoe')
    call BotDestroyType(BotPlayer(), 'etrp')
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_Condition)
endfunction
