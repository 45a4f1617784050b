// Tyrande gathers the scattered Sentinels, and gets past the Doom Guards to Shandris's camp.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Escape into Shadow")
    call BotEnter(udg_Tyrande, gg_rct_AvoidDialogue)
    call BotDestroy(gg_dest_LTcr_2399)
    call BotDestroy(gg_dest_LOcg_1973)
    call BotDestroy(gg_dest_LTcr_1389)

    // Archers fall on a camp of humans.
    call BotMarchTo(-8100, -2700)
    call BotEnter(udg_Tyrande, gg_rct_HumanCamp01)
    call BotDestroy(gg_dest_LTba_0280)
    call BotDestroy(gg_unit_hfoo_0115)
    call BotWait(2)
    call BotApproach(udg_Tyrande, udg_ArcherCamp01)
    call BotAwaitTrigger(gg_trg_FootmanDead_Q)
    call BotDestroy(gg_unit_nten_0116)
    call BotDestroy(gg_dest_LTcr_1709)

    // Past the undead's battles with humans and orcs, to the Way Gate.
    call BotMarchTo(-6256, -3680)
    call BotDestroy(gg_dest_LTcr_0452)
    call BotDestroy(gg_dest_LTcr_1934)
    call BotMarchTo(-4000, -3632)
    call BotMarchTo(-2688, -4256)
    call BotTakeWayGate(BotFindUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'nwgt'))
    call BotVisitUntil(udg_Tyrande, -592, -3888, gg_trg_HuntressRescue01)
    call BotAwaitTrigger(gg_trg_ShadeDead_Q)
    call BotDestroy(gg_dest_ATg1_0879)

    // The stone gargoyles, an ambush, and the huntresses behind the second gate.
    call BotMarchTo(-768, -2600)
    call BotDestroy(gg_dest_LTcr_0514)
    call BotPickUp(udg_Tyrande, 'gcel')
    call BotMarchTo(-3136, 1184)
    call BotDestroy(gg_dest_LTcr_0315)
    call BotVisitUntil(udg_Tyrande, -3760, 2464, gg_trg_Hunter_Gate_Rescue_Tyrande_Q)

    // The ballistae, and through the undead's base to its back gate.
    call BotVisitUntil(udg_Tyrande, 1184, 3712, gg_trg_Catapult_Rescue_Tyrande)
    call BotMarchTo(3808, 3600)
    call BotMarchTo(2500, 0)
    call BotFellTrees(2300, -800, 2400, -700)
    call BotMarchTo(2400, -1600)
    call BotVisitUntil(udg_Tyrande, 2864, -2272, gg_trg_Ending01)
    call BotAwaitVictory(gg_trg_Ending01)
    call BotAwaitNextLevel("NightElf03.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

// Tyrande shows herself to a Doom Guard, and melds with the shadows before his eyes.
function Elude takes unit guard, trigger puzzled returns nothing
    loop
        exitwhen GetTriggerExecCount(puzzled) > 0
        call BotApproach(udg_Tyrande, guard)
        call BotWait(1)
        call TestImmediateOrder(BotPlayer(), udg_Tyrande, "ambush")
        call BotWait(5)
    endloop
endfunction

// She hides until daybreak.
function test_lose_tyrande takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Escape into Shadow")
    call BotEnter(udg_Tyrande, gg_rct_AvoidDialogue)
    call Elude(udg_Doom02, gg_trg_Doom02Huh)
    call Elude(udg_Doom07, gg_trg_Doom07Huh)
    call Elude(udg_Doom03, gg_trg_Doom03Huh)
    call Elude(udg_Doom05, gg_trg_Doom05Huh)
    call Elude(udg_Doom06, gg_trg_Doom06Huh)
    call Elude(udg_Doom04, gg_trg_Doom04Huh)
    call BotSetPatience(1200)
    call BotAwaitTrigger(gg_trg_DaylightTransmission_Q)
    call BotSetStrong(false)
    call BotAttackUntil(udg_Doom04, gg_trg_TyrandeDies)
    call BotAwaitDefeat(gg_trg_TyrandeDies)
endfunction
