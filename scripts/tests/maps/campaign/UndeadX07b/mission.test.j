// Arthas and Anub'arak cross the Old Kingdom, free the Crypt Fiends and kill the Forgotten One.

function Rescue takes unit fiend returns nothing
    call BotMarchTo(GetUnitX(fiend), GetUnitY(fiend))
    call BotApproach(udg_Arthas, fiend)
endfunction

function TakeGold takes destructable cover returns nothing
    call BotDestroy(cover)
    call BotPickUp(udg_Arthas, 'gold')
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Old Kingdom")

    // Two levers flood the towers.
    call BotMarchTo(-2200, -1500)
    call BotPickUp(udg_Arthas, 'gold')
    call BotDestroy(gg_dest_DTlv_0109)
    call BotBreak(-3072, -1344)
    call BotDestroy(gg_dest_DTlv_0108)
    call BotBreak(-2176, 896)
    call BotMarchTo(-2000, 2300)
    call TakeGold(gg_dest_LTcr_0503)
    call Rescue(gg_unit_ucry_0076)
    call BotAwaitQuestGiven("Rescue the Crypt Fiends")

    // The belt is the bait of one trap, and the crabs are another.
    call BotMarchTo(-300, 4000)
    call BotPickUp(udg_Anubarak, 'bgst')
    call BotDestroyGroup(udg_ArachnathidGroup)
    call BotDestroy(gg_dest_DTg7_0303)
    call BotMarchUntil(-1900, 4300, gg_trg_Trigger_Crab_Encounter)
    call BotDestroyGroup(udg_CrabGroup)
    call BotDestroy(gg_dest_ZTd3_0171)
    call Rescue(gg_unit_ucry_0032)
    call Rescue(gg_unit_ucry_0075)
    call Rescue(gg_unit_ucry_0074)
    call Rescue(gg_unit_ucry_0073)
    call BotDestroy(gg_dest_ZTd3_0220)
    call TakeGold(gg_dest_DTes_0368)

    // Four levers shut the hatcheries.
    call BotBreak(2496, 4224)
    call BotMarchUntil(3600, 4200, gg_trg_Voiceover_Hostile_Eggs)
    call BotDestroy(gg_dest_DTlv_0371)
    call BotDestroy(gg_dest_DTlv_0372)
    call BotDestroy(gg_dest_DTlv_0373)
    call BotDestroy(gg_dest_DTlv_0374)
    call TakeGold(gg_dest_DTes_0267)
    call BotBreak(4864, 4224)
    call BotMarchTo(3700, 1400)
    call TakeGold(gg_dest_LTcr_0489)
    call BotAwaitQuestDone("Find the Gold Stashes")

    // The faceless ones hold the other five.
    call BotBreak(2560, 640)
    call BotMarchTo(1200, 480)
    call BotMarchTo(740, 0)
    call BotMarchTo(1090, -670)
    call BotMarchTo(600, -1380)
    call Rescue(gg_unit_ucry_0071)
    call Rescue(gg_unit_ucry_0067)
    call Rescue(gg_unit_ucry_0093)
    call Rescue(gg_unit_ucry_0092)
    call Rescue(gg_unit_ucry_0068)
    call BotAwaitQuestDone("Rescue the Crypt Fiends")

    call BotBreak(1792, -1600)
    call BotMarchUntil(2200, -1600, gg_trg_Forgotten_One_Init)
    call BotAwaitQuestGiven("The Forgotten One")
    call BotDestroy(udg_TheForgottenOne)
    call BotAwaitQuestDone("The Forgotten One")
    call BotAwaitVictory(gg_trg_Victory_Door_Open)
    call BotAwaitNextLevel("UndeadX07c.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_arthas takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Arthas)
    call BotAwaitDefeat(gg_trg_Defeat_Arthas_Dead)
endfunction

function test_lose_anubarak takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroy(udg_Anubarak)
    call BotAwaitDefeat(gg_trg_Defeat_Anubarak_Dead)
endfunction
