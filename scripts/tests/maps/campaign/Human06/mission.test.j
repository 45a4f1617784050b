// Arthas races Mal'Ganis for a hundred of Stratholme's people.

// Four people run out of each house, and soon turn into zombies.
function Cull takes group houses, integer count returns nothing
    loop
        exitwhen count == 0 or FirstOfGroup(houses) == null or udg_EndCinematicPlaying
        call BotDestroy(FirstOfGroup(houses))
        call BotWait(4)
        call BotDestroyType(Player(2), 'nzom')
        set count = count - 1
    endloop
endfunction

function KillMalGanis takes nothing returns nothing
    if not udg_EndCinematicPlaying then
        call BotDestroy(udg_MalganisVariable)
    endif
endfunction

function Win takes nothing returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("The Culling")
    call BotMarchUntil(3984, -640, gg_trg_Hint_for_Killing_Villagers)
    call BotAwaitTrigger(gg_trg_Malganis_First_Building_Attack)

    // Mal'Ganis comes back from each death, with more troops the further Arthas has got.
    call KillMalGanis()
    call BotEnter(udg_ArthasVariable, gg_rct_Forgive_Me)
    call Cull(udg_Buildings1, 7)
    call BotAwaitTrigger(gg_trg_Teleport_Malganis)
    call BotWait(15)
    call KillMalGanis()
    call Cull(udg_Buildings2, 4)
    call Cull(udg_Buildings5, 4)
    call Cull(udg_Buildings3, 4)
    call BotMarchTo(-256, 2448)
    call Cull(udg_Buildings4, 20)
    call Cull(udg_Buildings3, 20)
    call Cull(udg_Buildings5, 20)
    call BotAwaitVictory(gg_trg_Deny_100_Villagers_Victory)
    call BotAwaitNextLevel("Human06Interlude.w3m")
endfunction

function test_win_watching takes nothing returns nothing
    call Win()
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win()
endfunction

function Surrender takes nothing returns nothing
    call BotWeaken()
    call BotRaze(BotPlayer())
    call BotAwaitDefeat(gg_trg_All_Buildings_Destroyed)
endfunction

// Arthas stays in his camp. Only an AI script leads Mal'Ganis from house to house, so without the
// scripts the race never ends. Then the purple base trains nobody, and Arthas razes his camp.
function test_lose_the_race takes nothing returns nothing
    local integer food = GetPlayerState(Player(3), PLAYER_STATE_RESOURCE_FOOD_USED)
    call BotSkipCinematics(true)
    call BotSetStrong(true)
    call BotWait(300)
    if GetPlayerState(Player(3), PLAYER_STATE_RESOURCE_FOOD_USED) <= food then
        call Surrender()
    else
        call BotSetPatience(3600)
        call BotAwaitDefeat(gg_trg_Convert_100_Villagers_Failure)
    endif
endfunction
