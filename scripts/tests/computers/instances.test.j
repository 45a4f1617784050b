// AI scripts as programs: their globals, threads and commands.

globals
    integer ticks = 1000
endglobals

function Gold takes integer id returns integer
    return GetPlayerState(Player(id), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_each_player_has_its_own_globals_and_threads takes nothing returns nothing
    call SetPlayerName(Player(2), "Ticking")
    call StartMeleeAI(Player(2), "SCRIPTS\\Instances.AI")
    call Begin("instances.ai", "Ticking")
    call TriggerSleepAction(10.2)
    call TestEqualInt(Gold(1), 10)
    call TestEqualInt(Gold(2), 5)
    call TestEqualInt(ticks, 1000)
endfunction

function test_a_second_script_replaces_the_first takes nothing returns nothing
    call Begin("instances.ai", "Ticking")
    call TriggerSleepAction(5.2)
    call Begin("instances.ai", "Ticking")
    call TriggerSleepAction(3.2)
    call TestEqualInt(Gold(1), 3)
endfunction

function test_commands_wait_for_the_script_newest_first takes nothing returns nothing
    call CommandAI(AI, 1, 2)
    call Begin("instances.ai", "Commands")
    call CommandAI(AI, 3, 4)
    call CommandAI(Player(2), 5, 6)
    call AwaitEnd()
endfunction

function test_callbacks_run_in_the_script_that_gave_them takes nothing returns nothing
    call MakeSome(3, 'hfoo', 0, 0)
    call Begin("instances.ai", "Callbacks")
    call AwaitEnd()
endfunction

function Meddle takes nothing returns nothing
    call TestEqualString("the map's " + I2S(ticks), "the map's 1000")
    call CommandAI(AI, 9, 0)
    call PauseCompAI(AI, true)
    call RemoveUnit(GetTriggerUnit())
endfunction

function test_the_maps_triggers_run_inside_a_computers_order takes nothing returns nothing
    local trigger t = CreateTrigger()
    call Make('htow', 0, 0)
    call Make('hbar', 640, 0)
    call Make('hhou', 0, 640)
    call Give(1000, 0)
    call TriggerRegisterPlayerUnitEvent(t, AI, EVENT_PLAYER_UNIT_TRAIN_START, null)
    call TriggerAddAction(t, function Meddle)
    call Begin("instances.ai", "Meddled")
    call AwaitEnd()
endfunction
