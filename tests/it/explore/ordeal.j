// The one fault takes a dialog, a chat argument, a skill and a cast, in that order.
globals
    constant integer OVERLOAD = 37
    button hard
    integer stage = 0
endglobals

function Choose takes nothing returns nothing
    if GetClickedButton() == hard then
        set stage = 1
    endif
endfunction

function SetPower takes nothing returns nothing
    if stage == 1 and S2I(SubString(GetEventPlayerChatString(), 7, 12)) == OVERLOAD then
        set stage = 2
    endif
endfunction

function Learn takes nothing returns nothing
    if stage == 2 and GetLearnedSkill() == 'AHtb' then
        set stage = 3
    endif
endfunction

function Cast takes nothing returns nothing
    if GetSpellAbilityId() == 'AHtb' then
        call SetWidgetLife(GetSpellTargetUnit(), 100 + 100 / (3 - stage)) // FAULT
    endif
endfunction

function Never takes nothing returns nothing
    call DoNothing()
endfunction

function On takes playerunitevent which, code action returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(t, Player(0), which, null)
    call TriggerAddAction(t, action)
endfunction

function main takes nothing returns nothing
    local dialog modes = DialogCreate()
    local trigger t = CreateTrigger()
    call TriggerRegisterDialogEvent(t, modes)
    call TriggerAddAction(t, function Choose)
    set t = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(t, Player(0), "-power", false)
    call TriggerAddAction(t, function SetPower)
    call TriggerAddAction(CreateTrigger(), function Never)
    call On(EVENT_PLAYER_HERO_SKILL, function Learn)
    call On(EVENT_PLAYER_UNIT_SPELL_EFFECT, function Cast)
    call CreateUnit(Player(0), 'Hmkg', 0, 0, 0)
    call PauseUnit(CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'otau', 700, 0, 0), true)
    call DialogAddButton(modes, "Easy", 0)
    call DialogAddButton(modes, "Normal", 0)
    set hard = DialogAddButton(modes, "|cffff0000Hard|r", 0)
    call TriggerSleepAction(0)
    call DialogDisplay(Player(0), modes, true)
endfunction
