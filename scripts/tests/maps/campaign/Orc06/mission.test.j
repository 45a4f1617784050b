// Thrall and Cairne cleanse a fountain, free the wyverns, and take Stonetalon Peak from the air.

// The centaurs' khan has the glyph that cleanses it.
function CleanseTheFountain takes unit hero, boolean isFoundFirst returns nothing
    if isFoundFirst then
        call BotMarchTo(-1040, -7000)
        call BotAwaitQuestGiven("Defiled Fountain")
    endif
    call BotMarchTo(1344, -1500)
    call BotDestroy(gg_unit_ncnk_0130)
    call BotPickUp(hero, 'gopr')
    call BotEnter(hero, gg_rct_Defiled_Fountain)
    call BotAwaitQuestDone("Defiled Fountain")
endfunction

function Win takes boolean isThralls returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Wyverns")
    if isThralls then
        call CleanseTheFountain(udg_Thrall, true)
    else
        call CleanseTheFountain(udg_Cairne, false)
    endif

    // The harpies' nest is beyond the quillboars.
    call BotMarchTo(-2049, -5532)
    call BotMarchTo(-3264, -2528)
    call BotMarchUntil(-2900, 1900, gg_trg_First_Freed_Wyverns)
    call BotAwaitQuestDone("Wyverns")

    // No path leads up to the peak, so the wyverns take it alone.
    call BotDestroyType(Player(1), 'hpea')
    call BotRaze(Player(1))
    call BotAwaitQuestDone("Stonetalon Peak")
    call BotAwaitVictory(gg_trg_Ending)
    call BotAwaitNextLevel("Orc07.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(true)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(false)
endfunction

function test_lose_every_building takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_Defeat_If_no_buildings)
endfunction
