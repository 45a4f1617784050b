// What Rexxar's party does on all five maps, which have these variables in common.

function HasAllBeenSaid takes nothing returns boolean
    return bj_queuedExecTotal == 0
endfunction

function Listen takes nothing returns nothing
    call BotAwaitControl()
    call BotAwait("all has been said", function HasAllBeenSaid)
endfunction

function Talk takes rect where returns nothing
    call BotEnter(udg_Rexxar, where)
    call Listen()
endfunction

// Someone who has given a quest has more to say to a hero who steps away and comes back.
function TalkAgain takes rect where, real awayX, real awayY returns nothing
    call BotVisit(udg_Rexxar, awayX, awayY)
    call Talk(where)
endfunction

function MarchInto takes rect where returns nothing
    call BotMarchTo(GetRectCenterX(where), GetRectCenterY(where))
    call Listen()
endfunction

function Belongings takes nothing returns string
    local string all = "Summon Misha " + I2S(GetUnitAbilityLevel(udg_Rexxar, 'Arsg'))
    local integer slot = 0
    loop
        exitwhen slot == bj_MAX_INVENTORY
        set all = all + ", item " + I2S(GetItemTypeId(UnitItemInSlot(udg_Rexxar, slot)))
        set slot = slot + 1
    endloop
    return all
endfunction

function Pack takes string next returns nothing
    call TestRemember("experience", I2S(GetHeroXP(udg_Rexxar)))
    call TestRemember("belongings", Belongings())
    call TestContinueWith(next)
endfunction

function Leave takes rect gate, string next returns nothing
    call Listen()
    call Pack(next)
    call BotEnter(udg_Rexxar, gate)
endfunction

function IsWatching takes nothing returns boolean
    return TestRecall("cinematics") == "watched"
endfunction

function IsRexxarAlive takes nothing returns boolean
    return not IsUnitType(udg_Rexxar, UNIT_TYPE_DEAD)
endfunction

// Rexxar's companions strike him down, and the stone that was last touched brings him back.
function FallAndRise takes nothing returns nothing
    call BotWeaken()
    call BotDismiss(udg_Rexxar)
    call BotAttackUntil(udg_Rexxar, gg_trg_Resurrection_Effect)
    call BotHalt()
    call BotRecall()
    call BotSetStrong(true)
    call BotAwait("Rexxar lives", function IsRexxarAlive)
    call TestAssert(IsUnitInRangeLoc(udg_Rexxar, udg_ResurrectionSpot, 500), "not at the stone")
endfunction

// The player saves and loads. The map keeps the saves of the zones with that one.
function SaveAndLoad takes string next returns nothing
    call Listen()
    call Pack(next)
    call TestSaveAs("Evening")
    call BotWait(1)
    call TestLoadSave("Evening")
endfunction

// Each map has a bot of its own.
function Arrive takes nothing returns nothing
    call BotSkipCinematics(not IsWatching())
    call BotSetStrong(true)
    call Listen()
    call TestAssert(GetHeroXP(udg_Rexxar) >= S2I(TestRecall("experience")), "Rexxar has lost experience")
    call TestEqualString(Belongings(), TestRecall("belongings"))
endfunction
