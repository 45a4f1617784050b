// Delegates, operators, keys, and arrays of every size.

type Triple extends integer array[3]
type Page extends integer array[2000, 20000]

globals
    key FIRST
    key SECOND
endglobals

struct Engine
    integer fuel = 5
    method burn takes integer amount returns integer
        set fuel = fuel - amount
        return fuel
    endmethod
    method operator == takes Engine other returns boolean
        return fuel == other.fuel
    endmethod
endstruct

struct Cart
    delegate Engine engine
    private delegate Triple seats
    static string array names[2][3]
    static method create takes nothing returns Cart
        local Cart this = allocate()
        set engine = Engine.create()
        set seats = Triple.create()
        return this
    endmethod
    method drive takes nothing returns integer
        return burn(2)
    endmethod
endstruct

struct Ant[30000]
    integer load = 7
    integer array legs[2]
endstruct

function test_a_delegate_does_what_its_struct_lacks takes nothing returns nothing
    local Cart cart = Cart.create()
    set cart.fuel = 10
    set cart[2] = 4
    call TestEqualInt(cart.drive(), 8)
    call TestEqualInt(cart.engine.fuel, 8)
    call TestEqualInt(cart[2] + cart.size, 7)
endfunction

function test_equality_can_be_overloaded takes nothing returns nothing
    local Engine a = Engine.create()
    local Engine b = Engine.create()
    call TestAssert(a == b and integer(a) != integer(b), "alike, and not the same")
    call b.burn(1)
    call TestAssert(a != b and a != 0, "no longer alike")
endfunction

function test_a_dynamic_array_is_the_index_of_its_first_element takes nothing returns nothing
    local Triple first = Triple.create()
    call TestEqualInt(first, 3)
    call TestEqualInt(Triple.create(), 6)
    call first.destroy()
    call TestEqualInt(Triple.create(), 3)
endfunction

function test_a_large_dynamic_array_spans_the_games_arrays takes nothing returns nothing
    local Page page = 0
    loop
        set page = Page.create()
        exitwhen page == 8000
    endloop
    set page[190] = 1
    set page[191] = 2
    call TestEqualInt(page[190] * 10 + page[191], 12)
    call TestEqualInt(Page(0)[0], 0)
endfunction

function Breed takes nothing returns nothing
    local integer count = 0
    loop
        exitwhen count == 1000
        call Ant.create()
        set count = count + 1
    endloop
endfunction

function test_a_large_struct_has_over_8190_instances takes nothing returns nothing
    local integer round = 0
    local Ant ant
    loop
        exitwhen round == 9
        call Breed.evaluate()
        set round = round + 1
    endloop
    set ant = Ant.create()
    set ant.load = ant.load + 1
    set ant.legs[1] = 3
    call TestEqualInt(ant, 9001)
    call TestEqualInt(ant.load * 10 + ant.legs[1], 83)
    call TestEqualInt(Ant(9001 - 8191).load, 7)
    call ant.destroy()
    call TestEqualInt(Ant.create(), 9001)
endfunction

function test_static_arrays_and_keys takes nothing returns nothing
    set Cart.names[1][2] = "last"
    call TestEqualString(Cart.names[0][5], "last")
    call TestEqualInt(Cart.names.size, 6)
    call TestAssert(FIRST != SECOND and FIRST > 0, "distinct keys")
endfunction
