// Tyrande leads Kael's caravan to the river. It follows her along a trail of numbered points.

// The army clears the way, and Tyrande calls the caravan on to a point.
function LeadTo takes integer last returns nothing
    local location next
    loop
        exitwhen udg_BreadcrumbAllowed >= last or GetTriggerExecCount(gg_trg_Caravan_Reaches_Fork) > GetTriggerExecCount(gg_trg_Dialog_Clicked)
        set next = udg_zBreadcrumbArray[udg_BreadcrumbAllowed + 3]
        call BotHeadFor(GetLocationX(next), GetLocationY(next))
        call BotWait(2)
    endloop
endfunction

function FetchGold takes rect cache returns nothing
    call BotMarchTo(GetRectCenterX(cache), GetRectCenterY(cache))
    call BotEnter(udg_Maiev, cache)
    call BotPickUp(udg_Maiev, 'gold')
endfunction

function Win takes string path returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(udg_P1_BloodElves, true)
    call BotAwaitQuestGiven("Escort Kael'thas and His Caravan")
    call LeadTo(8)
    call BotDestroy(gg_dest_LTcr_1159)
    call BotDestroy(gg_dest_LTcr_1507)
    call LeadTo(13)
    call BotAwaitQuestGiven("Retrieve Supplies")
    call FetchGold(gg_rct_AreaC_Reveal_Crate)
    call BotDestroy(gg_unit_uslh_0102)
    call LeadTo(25)
    call BotDestroy(gg_dest_LTcr_1567)
    call BotAwaitTrigger(gg_trg_Village01TimerExpires)
    call LeadTo(34)
    call FetchGold(gg_rct_AreaE_Reveal_Crate)
    call LeadTo(59)
    // A wagon waits for as long as anyone stands in its place.
    call BotHeadFor(1400, -3800)
    call BotAwaitTrigger(gg_trg_Village02_TimerExpires)
    call LeadTo(udg_BreadcrumbFork)
    call BotClick(path)

    call FetchGold(gg_rct_AreaK_Reveal_Crate)
    call BotAwaitQuestDone("Retrieve Supplies")
    call LeadTo(udg_BreadcrumbStopVillage03)
    call BotSetPatience(600)
    call BotHeadFor(7500, 1400)
    call BotAwaitTrigger(gg_trg_Spawn_Final_Attack_Controller)
    call BotEscort(udg_Kael, gg_trg_Victory_Check_for_All_Units_Dead)
    call BotAwaitVictory(gg_trg_Victory_Cinematic_Q)
    call BotAwaitNextLevel("NightElfX06Interlude.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win("Longer Path (Left)")
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win("Through Undead Bastion (Right)")
endfunction

function test_lose_the_wagons takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotDestroyGroup(udg_CaravanWagonsGroup)
    call BotAwaitDefeat(gg_trg_Defeat_Wagons_Dead)
endfunction

function Lose takes unit hero, trigger defeat returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotAttackUntil(hero, defeat)
    call BotAwaitDefeat(defeat)
endfunction

function test_lose_kael takes nothing returns nothing
    call Lose(udg_Kael, gg_trg_Defeat_Kael_Dead)
endfunction

function test_lose_maiev takes nothing returns nothing
    call Lose(udg_Maiev, gg_trg_Defeat_Maiev_Dead)
endfunction

function test_lose_tyrande takes nothing returns nothing
    call Lose(udg_Tyrande, gg_trg_Defeat_Tyrande_Dead)
endfunction
