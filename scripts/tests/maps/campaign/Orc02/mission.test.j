// Thrall leads Cairne's caravan from oasis to oasis.

globals
    // The caravan follows a numbered trail, as far as Thrall has gone along it.
    integer crumb = 1
endglobals

function HasCaughtUp takes nothing returns boolean
    return udg_BreadcrumbReached >= crumb - 8
endfunction

function LeadTo takes integer last returns nothing
    local real x
    local real y
    loop
        exitwhen crumb == last
        set crumb = crumb + 6
        if crumb > last then
            set crumb = last
        endif
        set x = GetLocationX(udg_zBreadcrumbArray[crumb])
        set y = GetLocationY(udg_zBreadcrumbArray[crumb])
        call BotMarchTo(x, y)
        call BotVisit(udg_Thrall, x, y)
        call BotAwait("the caravan has caught up", function HasCaughtUp)
    endloop
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotSetAllyStrong(Player(5), true)
    call BotAwaitQuestGiven("Three Oases")
    call LeadTo(13)
    call BotDestroy(gg_dest_LTcr_0512)
    call LeadTo(34)
    call BotAwaitRequirement("Three Oases", 1)
    call BotEnter(udg_Thrall, gg_rct_Oasis01ThrallEnter)

    // Raiders join him at the merchant's.
    call LeadTo(40)
    call BotDestroy(gg_dest_LTcr_0539)
    call LeadTo(55)
    call BotEnter(udg_Thrall, gg_rct_MerchantArea)
    call BotAwaitOwning(3, 'orai')
    call LeadTo(74)
    call BotAwaitRequirement("Three Oases", 2)

    // The last stretch is lined with towers, and a herd stampedes through it.
    call LeadTo(93)
    call BotEnter(udg_Thrall, gg_rct_Oasis03ThrallEnter)
    // The army must not be left standing in the pass.
    call BotMarchUntil(-4800, 4400, gg_trg_Ending01)
    call BotAwaitQuestDone("Three Oases")
    call BotAwaitQuestDone("The Caravan")
    call BotAwaitVictory(gg_trg_Ending01)
    call BotAwaitNextLevel("Orc02Interlude.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function test_lose_three_kodos takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotAwaitControl()
    call BotDestroy(udg_KodoBeast01)
    call BotDestroy(udg_KodoBeast02)
    call BotDestroy(udg_KodoBeast03)
    call BotAwaitDefeat(gg_trg_Defeat03)
endfunction
