// Where a call goes through a trigger, and what a script can see of that.

globals
    integer reached = 0
endglobals

struct Clock
    static method waitInCopy takes nothing returns nothing
        call copied()
    endmethod
    static method waitInTrigger takes nothing returns trigger
        return evaluated()
    endmethod
    static method copied takes nothing returns nothing
        call TriggerSleepAction(1)
        set reached = 1
    endmethod
    static method evaluated takes nothing returns trigger
        call copied.execute()
        return GetTriggeringTrigger()
    endmethod
endstruct

function test_a_method_below_that_calls_only_natives_can_wait takes nothing returns nothing
    call Clock.waitInCopy()
    call TestEqualInt(reached, 1)
endfunction

function test_any_other_method_below_runs_in_a_trigger takes nothing returns nothing
    call TestAssert(Clock.waitInTrigger() != GetTriggeringTrigger(), "from above")
    call TestAssert(Clock.evaluated() == GetTriggeringTrigger(), "from below")
endfunction

function interface Guess takes boolean seed returns integer

function One takes boolean seed returns integer
    return 1
endfunction

function Two takes boolean seed returns integer
    return 2
endfunction

function test_pointers_are_numbered_as_they_are_mentioned takes nothing returns nothing
    local string name = Two.name
    call TestEqualInt(Guess.One, 2)
    call TestEqualInt(Guess(1).evaluate(true), 2)
endfunction
