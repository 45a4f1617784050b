-- As ordeal.j. Its command is found in a table.
local OVERLOAD = 37
local BOLT = FourCC("AHtb")
local stage = 0
local commands = {}

function commands.power(argument)
    if stage == 1 and tonumber(argument) == OVERLOAD then
        stage = 2
    end
end

local function strike()
    if GetSpellAbilityId() == BOLT then
        SetWidgetLife(GetSpellTargetUnit(), 100 + 100 // (3 - stage)) -- FAULT
    end
end

function Never()
    DoNothing()
end

local function with(action)
    local trigger = CreateTrigger()
    TriggerAddAction(trigger, action)
    return trigger
end

function main()
    local modes, hard = DialogCreate(), nil
    TriggerRegisterDialogEvent(with(function()
        if GetClickedButton() == hard then
            stage = 1
        end
    end), modes)
    TriggerRegisterPlayerChatEvent(with(function()
        local name, argument = GetEventPlayerChatString():match("^%-(%a+) (%d+)")
        if commands[name] then
            commands[name](argument)
        end
    end), Player(0), "-", false)
    TriggerRegisterPlayerUnitEvent(with(function()
        if stage == 2 and GetLearnedSkill() == BOLT then
            stage = 3
        end
    end), Player(0), EVENT_PLAYER_HERO_SKILL, nil)
    TriggerRegisterPlayerUnitEvent(with(strike), Player(0), EVENT_PLAYER_UNIT_SPELL_EFFECT, nil)
    with(Never)
    CreateUnit(Player(0), FourCC("Hmkg"), 0, 0, 0)
    PauseUnit(CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), FourCC("otau"), 700, 0, 0), true)
    DialogAddButton(modes, "Easy", 0)
    DialogAddButton(modes, "Normal", 0)
    hard = DialogAddButton(modes, "|cffff0000Hard|r", 0)
    TriggerSleepAction(0)
    DialogDisplay(Player(0), modes, true)
end
