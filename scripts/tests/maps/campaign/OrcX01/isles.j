// The Echo Isles, where the heroes fly against a fleet and then light the pyres.

function Fly takes rect landing returns nothing
    call Listen()
    call Talk(landing)
    call TestAssert(not RectContainsUnit(landing, udg_Rexxar), "the zeppelin has not left")
endfunction

// Only a hero can light a pyre.
function Light takes rect pyre returns nothing
    call MarchInto(pyre)
    call Talk(pyre)
endfunction

// The circle turns a wyvern into its hero, and the hero back into a wyvern.
function LandAndRise takes unit wyvern, unit hero returns nothing
    call BotEnter(wyvern, gg_rct_SummoningCircle)
    call BotWait(5)
    call BotVisit(hero, 6528, 5000)
    call BotEnter(hero, gg_rct_SummoningCircle)
    call BotWait(5)
    call TestAssert(IsUnitHidden(hero), "the hero has not become a wyvern")
endfunction

function SaveTrolls takes nothing returns nothing
    call Arrive()
    call BotMarchUntil(6112, 4800, gg_trg_Player_Reaches_Village)
    call Listen()
    call BotAwaitQuestGiven("Sink the Fleet")
    call BotApproach(udg_RexxarWyvern, gg_unit_ovlj_0010)
    call LandAndRise(udg_RexxarWyvern, udg_Rexxar)
    call LandAndRise(udg_RokhanWyvern, udg_Rokhan)
    call LandAndRise(udg_ChenWyvern, udg_Chen)
    // A batrider who falls is replaced.
    call BotWeaken()
    call BotDestroy(udg_Batrider01)
    call BotSetStrong(true)
    call BotAwaitTrigger(gg_trg_First_Replacement)
    call BotDestroyType(udg_P11_Humans, 'hbsh')
    call Listen()
    call BotVisitUntil(udg_RexxarWyvern, 5963, 5420, gg_trg_Player_Returns_to_Voljin)
    call Listen()
    call BotAwaitQuestDone("Sink the Fleet")

    // A zeppelin plies between the island of the pyres and the village.
    call Fly(gg_rct_Transition_Darkspear_Tripwire)
    call BotApproach(udg_Rexxar, gg_unit_ovlj_0010)
    call Fly(gg_rct_Transition_Pyre_Island_Tripwire)
    call Light(gg_rct_TripwirePyre01)
    call Light(gg_rct_TripwirePyre02)
    call BotApproach(udg_Rexxar, gg_unit_otbk_0005)
    call Light(gg_rct_TripwirePyre03)
    call Light(gg_rct_TripwirePyre04)
    call Light(gg_rct_TripwirePyre05)
    call BotAwaitTrigger(gg_trg_Pyre05_Q)
    call Fly(gg_rct_Transition_Darkspear_Tripwire)
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "AttendTheSummit")
endfunction

function RevisitIsles takes nothing returns nothing
    call Arrive()
    call BotAwaitQuestDone("The Signal Pyres")
    call FallAndRise()
    call SaveAndLoad("LeaveIsles")
endfunction

function LeaveIsles takes nothing returns nothing
    call Arrive()
    call Leave(gg_rct_Zone_Orgrimmar_Tripwire, "OnToTheDen")
endfunction
