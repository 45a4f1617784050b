// Malfurion and Tyrande cross the island to Maiev, gather their fleet, and destroy Illidan's base.

function MarchInto takes rect where returns nothing
    call BotMarchTo(GetRectCenterX(where), GetRectCenterY(where))
endfunction

// One hero goes ahead to have words with Illidan.
function Win takes unit envoy, trigger meeting returns nothing
    call BotSetStrong(true)
    call BotAwaitQuestGiven("Maiev's Distress")
    // Maiev and her troops stay at home.
    call BotDismissAll()
    call BotEnlist(udg_Furion)
    call BotEnlist(udg_Tyrande)

    call MarchInto(gg_rct_Naga_Intro_Tripwire)
    call BotMarchTo(-9000, 600)
    call MarchInto(gg_rct_Naga_Tripwire_B)
    call BotPickUp(udg_Tyrande, 'I000')
    call BotMarchUntil(-10800, 3200, gg_trg_Player_Find_Boat)
    call BotAwaitQuestGiven("Night Elf Fleet")
    call MarchInto(gg_rct_Boat_Tripwire_A)
    call BotDestroyGroup(udg_SeaGiantGroupA)
    call BotMarchUntil(-5500, 1400, gg_trg_Naga_Group_C)
    call BotMarchUntil(-7200, 1350, gg_trg_Revenant_Chamber_A)
    call BotCastAt(udg_Furion, "forceofnature", -8450, 1780)
    call BotCastAt(udg_Furion, "forceofnature", -8450, 1930)
    call BotMarchUntil(-8600, 2400, gg_trg_Create_Sea_Elemental)
    call BotMarchUntil(-7900, -950, gg_trg_Revenant_Chamber_B)
    call BotMarchUntil(-6300, -3500, gg_trg_Ship_2_Docks)
    call BotMarchUntil(-5200, -650, gg_trg_Golem_Wake_Up)
    call BotMarchUntil(-2900, -300, gg_trg_Naga_Base_Discover)
    call BotRaze(udg_P3_Naga_Teal)
    call BotAwaitQuestGiven("Illidan's Minions")

    call BotRecall()
    // Maiev's mine is spent, and her tree walks to the one that the Naga held.
    call BotCastAt(BotFindUnit(BotPlayer(), 'etoa'), "root", -2700, -100)
    call BotAwaitTrigger(gg_trg_Entangled_Goldmine)
    call BotTopUp(1000, 1000)
    call BotBuild('etrp', -1600, -1000)
    call BotMarchUntil(-2800, 2900, gg_trg_Ship_3_Docks)
    call BotMarchUntil(3400, -900, gg_trg_Ship_1_Docks)
    call BotAwaitQuestDone("Night Elf Fleet")

    call BotVisitUntil(envoy, 4650, 4040, meeting)
    call BotDestroyGroup(udg_NagaBuildings)
    call BotAwaitQuestDone("Illidan's Minions")
    call BotAwaitVictory(gg_trg_Victory_Illidans_Base_Destroyed)
    call BotAwaitNextLevel("NightElfX06.w3x")
endfunction

function test_win_watching takes nothing returns nothing
    call Win(udg_Tyrande, gg_trg_Tyrande_Discovers_Illidian)
endfunction

function test_win_skipping takes nothing returns nothing
    call BotSkipCinematics(true)
    call Win(udg_Maiev, gg_trg_Maiev_Discovers_Illidian)
endfunction

function test_lose_tyrande takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotAttackUntil(udg_Tyrande, gg_trg_Tyrande_Dies)
    call BotAwaitDefeat(gg_trg_Tyrande_Dies)
endfunction

function test_lose_malfurion takes nothing returns nothing
    call BotSkipCinematics(true)
    call BotAwaitControl()
    call BotWeaken()
    call BotAttackUntil(udg_Furion, gg_trg_Furion_Dies)
    call BotAwaitDefeat(gg_trg_Furion_Dies)
endfunction
