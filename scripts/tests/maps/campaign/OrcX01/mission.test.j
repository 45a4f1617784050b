// Rexxar does every quest in Durotar. Each function here is a stay on the main map, and ends by
// leaving for one of the four others, from which the party comes back into this map's save.
// No defeat: a hero who falls is revived, and only a cheat loses.

function Win takes string cinematics returns nothing
    call TestRemember("cinematics", cinematics)
    call BotSkipCinematics(cinematics == "skipped")
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Dying Wish")
    call Talk(gg_rct_Hint_Resurrection_Stone_Tripwire)
    call BotMarchUntil(-2464, -3616, gg_trg_Entrance_Scene)
    call Talk(gg_rct_MeetThrall_TripwireB)
    call BotAwaitQuestDone("Dying Wish")
    call Talk(gg_rct_Stash_Tripwire)

    // Three people in Orgrimmar have work for him.
    call Talk(gg_rct_MeetGazlowe_Tripwire)
    call TalkAgain(gg_rct_MeetGazlowe_Tripwire, 320, -2400)
    call Talk(gg_rct_Resurrection_Stone_02_Tripwire)
    call Talk(gg_rct_MeetDrekthar_Tripwire)
    call TalkAgain(gg_rct_MeetDrekthar_Tripwire, -1856, -100)
    call Talk(gg_rct_MeetNazgrel_Tripwire)
    call TalkAgain(gg_rct_MeetNazgrel_Tripwire, 704, -900)

    call MarchInto(gg_rct_HarpyCaravan_Tripwire)
    call Talk(gg_rct_HarpyCaravan_Tripwire)
    call BotAwaitTrigger(gg_trg_HarpyThreat_CaravanFound)
    call BotDestroy(udg_Bloodfeather)
    call BotAwaitRequirement("Harpy Threat", 1)

    // Chen needs three things for his brew. Two are here in the north.
    call MarchInto(gg_rct_Resurrection_Stone_04_Tripwire)
    call Talk(gg_rct_Chen_Tripwire)
    call TalkAgain(gg_rct_Chen_Tripwire, 4500, 9900)
    call BotDestroy(udg_Thunderphoenix)
    call BotPickUp(udg_Rokhan, 'dphe')
    call BotMarchTo(-4288, 14000)
    call BotPickUp(udg_Rokhan, 'dthb')
    call Leave(gg_rct_Zone_ThunderRidge_Tripwire, "GatherHerbs")
endfunction

function ReportHerbsAndHarpies takes nothing returns nothing
    call Arrive()
    call TestEqualInt(GetTriggerExecCount(gg_trg_Intro_Cinematic_Q), 1)
    call TestEqualInt(GetTriggerExecCount(gg_trg_Game_Load), 1)
    call BotDestroy(gg_dest_LOcg_2510)
    call MarchInto(gg_rct_Resurrection_Stone_03_Tripwire)
    call Talk(gg_rct_MeetDrekthar_Tripwire)
    call BotAwaitQuestDone("Thunder Herb")
    call Talk(gg_rct_MeetNazgrel_Tripwire)
    call BotBuy(udg_Rexxar, udg_Armory, 'I000')
    call BotAwaitQuestDone("Harpy Threat")
    call SaveAndLoad("SetOutForTheTunnels")
endfunction

function SetOutForTheTunnels takes nothing returns nothing
    call Arrive()
    call TestEqualInt(GetTriggerExecCount(gg_trg_User_Load), 1)
    call TestAssert(SaveGameExists("Blizzard\\Zones\\OrcX01_05.w3z"), "Thunder Ridge is lost")
    if IsWatching() then
        call MarchInto(gg_rct_Resurrection_Stone_01_Tripwire)
        call FallAndRise()
    endif
    call BotMarchTo(6016, -5200)
    call Leave(gg_rct_Zone_Goblin_Tripwire, "SealTunnels")
endfunction

function EarnKeep takes nothing returns nothing
    call Arrive()
    call MarchInto(gg_rct_Resurrection_Stone_08_Tripwire)
    call MarchInto(gg_rct_Resurrection_Stone_05_Tripwire)
    call Talk(gg_rct_Morg_Tripwire)
    call BotAwaitQuestGiven("Warlock Coven")
    call BotBuy(udg_Rokhan, udg_AicilasMarketplace, 'dkfw')
    call Talk(gg_rct_Warlocks_Reek_TripwireA)
    call BotDestroyGroup(udg_WarlockUnits)
    call BotPickUp(udg_Rexxar, 'horl')
    call Listen()
    call Talk(gg_rct_Morg_Tripwire)
    call BotAwaitQuestDone("Warlock Coven")

    call Talk(gg_rct_MeetGazlowe_Tripwire)
    call BotAwaitQuestDone("Seal the Tunnel")
    call Talk(gg_rct_Thrall_Tripwire)
    call BotAwaitQuestDone("Earning Your Keep")
    call TalkAgain(gg_rct_Thrall_Tripwire, -1300, -2200)
    call Talk(gg_rct_Chen_Tripwire)
    call BotAwaitQuestDone("Strange Brew")
    call Leave(gg_rct_Zone_ThunderRidge_Tripwire, "HuntLizards")
endfunction

function GoToTheBorder takes nothing returns nothing
    call Arrive()
    call MarchInto(gg_rct_Resurrection_Stone_06_Tripwire)
    call Talk(gg_rct_MeetGarthok_Tripwire)
    call BotAwaitQuestGiven("Slay the Quillboars")
    call Leave(gg_rct_Zone_BeastDen_Left_Tripwire, "SlayQuillboars")
endfunction

function ProtectTheBorder takes nothing returns nothing
    call Arrive()
    call Talk(gg_rct_Observatory_Tripwire)
    call Talk(gg_rct_Thrall_Tripwire)
    call BotAwaitQuestDone("Survey the Border")
    call BotAwaitQuestDone("Thunder Lizards")

    call BotMarchUntil(9856, 5376, gg_trg_WatchPost_Cinematic_Q)
    call Listen()
    call BotMarchUntil(10240, 10752, gg_trg_DestroyHumans_Anchor)
    call Listen()
    call BotMarchUntil(12928, 11500, gg_trg_DestroyHumans_Base_Found)
    call Listen()
    call BotDestroyGroup(udg_HumanEncampment)
    call MarchInto(gg_rct_Resurrection_Stone_07_Tripwire)
    call Talk(gg_rct_Thrall_Tripwire)
    call BotAwaitQuestDone("Protect the Border")
    call BotMarchTo(15600, -3200)
    call Leave(gg_rct_Zone_EchoIsles_Tripwire, "SaveTrolls")
endfunction

function ReturnToThrall takes nothing returns nothing
    call BotEnter(udg_Rexxar, gg_rct_Thrall_Tripwire)
    call BotAwaitVictory(gg_trg_Victory_Cinematic_Q)
    call BotAwaitNextLevel("")
endfunction

function AttendTheSummit takes nothing returns nothing
    call Arrive()
    call Talk(gg_rct_Thrall_Tripwire)
    call BotAwaitQuestDone("The Signal Pyres")
    call BotMarchUntil(10432, -6528, gg_trg_Summit_AreaReached)
    call Listen()
    call BotDestroyGroup(udg_SummitAmbushers)
    call Listen()
    if not IsWatching() then
        call ReturnToThrall()
    else
        // A last round of the zones, which must be as they were left.
        call Leave(gg_rct_Zone_Goblin_Tripwire, "RevisitTunnels")
    endif
endfunction

function OnToTheIsles takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_EchoIsles_Tripwire, "RevisitIsles")
endfunction

function OnToTheDen takes nothing returns nothing
    call Arrive()
    call Talk(gg_rct_Resurrection_Stone_06_Tripwire)
    call Leave(gg_rct_Zone_BeastDen_Right_Tripwire, "RevisitDen")
endfunction

function OnToTheRidge takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_ThunderRidge_Tripwire, "RevisitRidge")
endfunction

function EndTheRound takes nothing returns nothing
    call Arrive()
    call ReturnToThrall()
endfunction

function test_win_watching takes nothing returns nothing
    call Win("watched")
endfunction

function test_win_skipping takes nothing returns nothing
    call Win("skipped")
endfunction
