// Arthas and Anub'arak fight through the dwarves' tunnels, and take the key of the Old Kingdom from
// Baelgun.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Old Kingdom")

    // The dwarves lower the floor. Its second lever is behind a rock.
    call BotMarchUntil(-1400, -2400, gg_trg_Elevator01Close)
    call BotDestroy(gg_dest_DTrc_0796)
    call BotDestroy(gg_dest_DTlv_0337)
    call BotBreak(-160, -2080)
    call BotEnter(udg_Arthas, gg_rct_PlateFountain)

    // They blow up the bridge, so the way leads through the Nerubians' nest.
    call BotMarchUntil(900, -2500, gg_trg_Bridge_Cleanup)
    call BotBreak(608, -1504)
    call BotPickUp(udg_Arthas, 'gold')
    call BotDestroy(gg_dest_DTrc_0348)
    call BotDestroy(gg_dest_DTlv_0082)
    call BotBreak(2240, -2496)
    call BotMarchTo(4000, -2500)
    call BotEnter(udg_Arthas, gg_rct_Prisoner01_and_02_Explode)
    call BotEnter(udg_Arthas, gg_rct_Prisoner04_Explode)
    call BotBreak(4960, -1952)
    call BotBreak(5728, -2912)
    call BotDestroyGroup(udg_NerubianGroup01)
    call BotBreak(5824, -2048)
    call BotDestroy(gg_dest_DTlv_0539)
    call BotDestroy(gg_dest_LTbr_1050)

    // The treasure chamber has a spike trap, and a statue that guards an orb.
    call BotBreak(4928, 128)
    call BotDestroy(gg_dest_DTlv_0045)
    call BotMarchTo(5000, 1200)
    call BotBreak(5632, 1280)
    call BotEnter(udg_Anubarak, gg_rct_SpikePlateSpot)
    call BotVisit(udg_Anubarak, 5200, 1400)
    call BotDestroy(gg_dest_DTlv_0484)
    call BotEnter(udg_Anubarak, gg_rct_SpikePlateSpot)
    call BotBreak(6048, 2272)
    call BotPickUp(udg_Arthas, 'gold')
    call BotDestroy(gg_dest_DTlv_0075)
    call BotDestroy(gg_unit_n001_0019)
    call BotPickUp(udg_Anubarak, 'ofro')

    // Powder kegs, a chasm, and a pit with a waterfall.
    call BotMarchUntil(3600, 2000, gg_trg_Voiceover_This_is_for_Muradin)
    call BotBreak(3360, 1632)
    call BotMarchTo(2500, 600)
    call BotBreak(2208, 288)
    call BotDestroy(gg_dest_DTlv_0227)
    call BotMarchTo(400, 600)
    call BotDestroy(gg_dest_DTlv_0790)
    call BotMarchTo(-1700, 1500)
    call BotBreak(-2144, 1184)
    call BotPickUp(udg_Arthas, 'gold')
    call BotDestroy(gg_dest_DTlv_0793)
    call BotPickUp(udg_Arthas, 'gold')
    call BotPickUp(udg_Arthas, 'gold')
    call BotAwaitQuestDone("Find the Gold Stashes")

    call BotBreak(0, 2112)
    call BotMarchUntil(1000, 1900, gg_trg_Baelgun_Cleanup)
    call BotBreak(2400, 1952)
    call BotEnter(udg_Arthas, gg_rct_Key_COP)
    call BotDestroyGroup(udg_BaelgunGroup)
    call BotVisit(udg_Anubarak, 900, 1800)
    call BotPickUp(udg_Anubarak, 'kybl')
    call BotEnter(udg_Anubarak, gg_rct_Key_COP)
    call BotAwaitQuestDone("The Old Kingdom")
    call BotAwaitVictory(gg_trg_Victory_Door_Open)
    call BotAwaitNextLevel("UndeadX07b.w3x")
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
