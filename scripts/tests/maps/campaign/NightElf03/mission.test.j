// Tyrande fights through the orcs to the Horn of Cenarius, before the ghouls cut their way to Furion.

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_Mission_Start)
    call BotMarchUntil(1700, -6150, gg_trg_Dryad_Rescued)

    // An ambush, and the orcs' base.
    call BotMarchTo(3872, -3072)
    call BotMarchTo(3300, -2200)
    call BotMarchTo(3695, -486)
    call BotDestroy(gg_dest_LTcr_2008)
    call BotMarchTo(3312, 1824)
    call BotMarchTo(2528, 2900)
    call BotAwaitRequirement("Furion Stormrage", 1)

    // The three guardians of the isle.
    call BotMarchTo(1616, 3600)
    call BotMarchTo(1776, 4544)
    call BotDestroy(gg_dest_LTcr_1476)
    call BotMarchTo(-400, 4864)
    call BotDestroy(gg_dest_LTcr_1892)
    call BotDestroyGroup(udg_KeeperGroup)
    call BotVisitUntil(udg_Tyrande, -1800, 5300, gg_trg_COP_Appears)
    call BotAwaitVictory(gg_trg_Ending_Cinematic)
    call BotAwaitNextLevel("NightElf04.w3m")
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
    call BotAwaitTrigger(gg_trg_Mission_Start)
    call BotWeaken()
    call BotDestroyType(BotPlayer(), 'ewsp')
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Night_Elf_Base_Destroyed)
endfunction
