// The map runs JassHelper's output. The names, operators and modules come from its source.

function test_a_table_keeps_each_type_apart takes nothing returns nothing
    local Table t = Table.create()
    set t[5] = 7
    set t.real[5] = 1.5
    set t.string[5] = "five"
    call TestEqualInt(t[5], 7)
    call TestEqualReal(t.real[5], 1.5, 0)
    call TestAssert(t.string.has(5) and not t.boolean.has(5), "the types are mixed up")
    call t.destroy()
    call TestEqualInt(Table.create(), t)
    call TestAssert(not t.has(5), "a table that is used again is not empty")
endfunction

struct Counter extends array
    implement Alloc
    integer count
endstruct

function test_a_struct_of_the_test_takes_a_module_of_the_map takes nothing returns nothing
    local Counter first = Counter.allocate()
    call TestAssert(Counter.allocate() != first, "two instances are the same")
endfunction
