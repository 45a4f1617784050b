// Conditions, and And, Or and Not.
// Probes: triggers triggers-2 triggers-3 handles handles-2 handles-3 condition-places jassdoc
// Not observable (condition-places): a new Lua function takes the place of a destroyed one. JASS has one handle for each function.
// Not observable (triggers-2): a Lua condition returns a table, a string or several values.

function One takes nothing returns integer
    return 1
endfunction

function MinusOne takes nothing returns integer
    return -1
endfunction

function Zero takes nothing returns integer
    return 0
endfunction

function Half takes nothing returns real
    return 0.5
endfunction

function test_every_condition_runs takes nothing returns nothing
    local trigger t = CreateTrigger()
    call TestAssert(TriggerEvaluate(t), "no conditions should pass")
    call TriggerAddCondition(t, Condition(function No))
    call TriggerAddCondition(t, Condition(function Yes))
    call TriggerAddCondition(t, Condition(function Crash))
    call TriggerAddCondition(t, Condition(function Yes))
    call TestAssert(not TriggerEvaluate(t), "passed")
    call ExpectLog("no yes crash yes")
    call TestAssert(not Holds(Condition(function Crash)), "an aborted condition passed")
    call TestAssert(not Holds(Condition(function WaitInVain)), "a condition that waits passed")
    call TriggerSleepAction(1)
    call ExpectLog("crash")
endfunction

function test_any_result_but_zero_passes takes nothing returns nothing
    call TestAssert(not Holds(Condition(function A)), "nothing passed")
    call TestAssert(not Holds(Condition(function Zero)), "0 passed")
    call TestAssert(Holds(Condition(function One)), "1 failed")
    call TestAssert(Holds(Condition(function MinusOne)), "-1 failed")
    call TestAssert(Holds(Condition(function Half)), "0.5 failed")
endfunction

function test_a_function_has_one_handle takes nothing returns nothing
    call TestAssert(Condition(function Yes) == Condition(function Yes), "two conditions")
    call TestAssert(Filter(function Yes) == Filter(function Yes), "two filters")
    call TestEqualInt(GetHandleId(Condition(null)), GetHandleId(Filter(null)))
endfunction

function test_operators_stop_early takes nothing returns nothing
    local boolexpr yes = Condition(function Yes)
    local boolexpr no = Condition(function No)
    call TestAssert(not Holds(And(no, yes)) and Holds(Or(yes, no)) and not Holds(Not(yes)), "wrong result")
    call ExpectLog("no yes yes")
    call TestAssert(Holds(Not(no)) and Holds(And(yes, yes)) and not Holds(Or(no, no)), "wrong result")
    call ExpectLog("no yes yes no no")
endfunction

function test_null_is_false takes nothing returns nothing
    local boolexpr yes = Condition(function Yes)
    call TestAssert(not Holds(null), "null passed")
    call TestAssert(not Holds(And(null, null)), "And passed")
    call TestAssert(not Holds(Not(null)), "Not passed")
    call TestAssert(not Holds(And(yes, null)) and not Holds(And(null, yes)), "And passed")
    call TestAssert(Holds(Or(null, yes)) and Holds(Or(yes, null)), "Or failed")
    call ExpectLog("yes yes yes")
endfunction

function test_a_condition_of_no_function takes nothing returns nothing
    local boolexpr yes = Condition(function Yes)
    local boolexpr no = Condition(function No)
    local boolexpr none = Condition(null)
    call TestAssert(Holds(none), "alone")
    call TestAssert(Holds(Not(none)), "in Not")
    call TestAssert(not Holds(Not(Not(none))), "in two of Not")
    call TestAssert(not Holds(And(none, yes)), "first in And")
    call ExpectLog("")
    call TestAssert(not Holds(Or(none, no)), "first in Or")
    call TestAssert(not Holds(Or(no, none)), "second in Or")
    call TestAssert(Holds(And(yes, none)), "after a pass")
    call TestAssert(not Holds(Not(And(yes, none))), "after a pass, in Not")
    call TestAssert(Holds(And(yes, And(yes, none))), "after two passes")
    call TestAssert(not Holds(And(yes, And(none, yes))), "first in an inner And")
    call TestAssert(not Holds(And(yes, Or(none, no))), "first in an inner Or")
    call TestAssert(not Holds(And(Or(no, yes), none)), "after Or")
    call TestAssert(not Holds(And(Not(no), none)), "after Not")
    call TestAssert(not Holds(And(yes, Not(Not(none)))), "in two of Not, in And")
    call TestAssert(Holds(Or(no, Not(none))), "in Not, in Or")
    call TestAssert(not Holds(And(yes, Not(none))), "in Not, second in And")
    call TestAssert(not Holds(And(Not(none), yes)), "in Not, first in And")
    call TestAssert(not Holds(And(And(yes, yes), Not(none))), "in Not, after an inner And")
endfunction

function test_removed_conditions_do_not_run takes nothing returns nothing
    local trigger t = CreateTrigger()
    local triggercondition first = TriggerAddCondition(t, Condition(function No))
    call TriggerAddCondition(t, Condition(function Yes))
    call TriggerRemoveCondition(t, first)
    call TestAssert(TriggerEvaluate(t), "failed")
    call ExpectLog("yes")
    call TriggerClearConditions(t)
    call TestAssert(TriggerEvaluate(t), "failed")
    call ExpectLog("")
endfunction

function test_a_destroyed_function_fails takes nothing returns nothing
    local conditionfunc yes = Condition(function Yes)
    local filterfunc one = Filter(function One)
    local trigger plain = Asking(yes)
    local trigger filtered = Asking(one)
    local trigger negated = Asking(Not(yes))
    local trigger second = Asking(And(Condition(function Half), yes))
    call DestroyCondition(yes)
    call DestroyFilter(one)
    call TestAssert(not TriggerEvaluate(plain), "the condition passed")
    call TestAssert(not TriggerEvaluate(filtered), "the filter passed")
    call TestAssert(TriggerEvaluate(negated), "Not failed")
    call TestAssert(not TriggerEvaluate(second), "And passed")
    call ExpectLog("")
endfunction

function test_a_destroyed_operator_still_runs takes nothing returns nothing
    local boolexpr both = And(Condition(function Yes), Condition(function Yes))
    local trigger t = Asking(both)
    call DestroyBoolExpr(both)
    set both = null
    call TestAssert(TriggerEvaluate(t), "failed")
    call ExpectLog("yes yes")
    call TriggerSleepAction(1)
    call Or(Condition(function No), Condition(function No))
    call TestAssert(TriggerEvaluate(t), "a new operator took its place")
    call ExpectLog("yes yes")
endfunction
