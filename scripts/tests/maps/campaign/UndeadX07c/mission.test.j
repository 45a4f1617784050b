// Arthas has ten minutes to get through the traps of the caverns, and meets Anub'arak again on the way.

// Flames take life outright, so strength is no help. 0 is the middle row of jets, and the rest are the
// geysers before each plate.
function Burns takes integer flame returns boolean
    if flame == 0 then
        return udg_SideFlame02
    endif
    return (flame == 1 and udg_Plate01FlameOn) or (flame == 2 and udg_Plate02FlameOn) or (flame == 3 and udg_Plate03FlameOn) or (flame == 4 and udg_Plate04FlameOn)
endfunction

// Waits at a point for the moment when a flame goes out.
function AwaitLull takes integer flame, real x, real y returns nothing
    local boolean hasBurnt = false
    call TestQueuePointOrder(BotPlayer(), udg_Arthas, "move", x, y)
    loop
        exitwhen hasBurnt and not Burns(flame)
        set hasBurnt = Burns(flame) and GetUnitCurrentOrder(udg_Arthas) == 0
        call TriggerSleepAction(0)
    endloop
endfunction

function Step takes real x, real y returns nothing
    call TestQueuePointOrder(BotPlayer(), udg_Arthas, "move", x, y)
endfunction

function CrossTheGeysers takes nothing returns nothing
    call BotHalt()
    call AwaitLull(1, -3080, -2900)
    call Step(-2816, -2880)
    call Step(-2816, -2624)
    call AwaitLull(2, -2688, -2624)
    call Step(-2560, -2624)
    call Step(-2560, -3008)
    call Step(-2304, -3008)
    call AwaitLull(3, -2304, -2880)
    call AwaitLull(4, -2304, -2496)
    call Step(-2048, -2496)
    call Step(-2048, -2880)
    call BotAwaitTrigger(gg_trg_Turn_Off_Geyser_Trap_and_Open_Door)
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Escape the Caverns")
    call BotVisit(udg_Arthas, -3968, -1950)
    call AwaitLull(0, -3968, -1950)
    call TriggerSleepAction(0.5)
    call BotEnter(udg_Arthas, gg_rct_PlateBlueSideFlameOff)
    call BotPickUp(udg_Arthas, 'gold')
    call BotDestroy(gg_dest_DTlv_0094)
    call CrossTheGeysers()
    call BotDestroy(gg_dest_DTlv_0369)
    call BotPickUp(udg_Arthas, 'gold')

    // Three generators hold up the walls around a mage.
    call BotDestroy(gg_dest_DTlv_0218)
    call BotDestroy(gg_unit_n000_0017)
    call BotDestroy(gg_unit_n000_0016)
    call BotDestroy(gg_unit_n000_0018)
    call BotEnter(udg_Arthas, gg_rct_Plate_01_Orb)
    call BotEnter(udg_Arthas, gg_rct_Plate_02_Orb)

    // The floor of the next hall rises and falls at random.
    call BotMarchUntil(2800, 1700, gg_trg_Rejoin_Cleanup)
    call BotBreak(3456, 1856)
    call BotDestroy(gg_dest_DTlv_0676)
    call BotMarchUntil(2700, -100, gg_trg_Break_Through_Attack)
    call BotDestroy(gg_unit_nfot_0040)
    call BotDestroy(gg_dest_LTcr_0507)
    call BotPickUp(udg_Arthas, 'gold')
    call BotAwaitQuestDone("Find the Gold Stashes")
    call BotDestroyGroup(udg_FinalGuardians)
    call BotMarchUntil(4200, -1900, gg_trg_Victory_Exit)
    call BotAwaitQuestDone("Escape the Caverns")
    call BotAwaitVictory(gg_trg_Victory_Exit)
    call BotAwaitNextLevel("UndeadX07Interlude.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_the_race takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetPatience(660)
    call BotAwaitDefeat(gg_trg_Defeat_Timer_Expires)
endfunction

function test_lose_arthas_in_the_flames takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotHeadFor(-3968, -2240)
    call BotAwaitDefeat(gg_trg_Defeat_Arthas_Dead)
endfunction
