// Stubs, `super`, interfaces and destructors.

globals
    string heard = ""
endglobals

function Hear takes string text returns nothing
    set heard = heard + text + " "
endfunction

struct Beast
    stub method cry takes nothing returns string
        return "grunt"
    endmethod
    method twice takes nothing returns string
        return cry() + cry()
    endmethod
    method onDestroy takes nothing returns nothing
        call Hear("beast" + I2S(this))
    endmethod
endstruct

struct Wolf extends Beast
    integer array teeth[2000]
    stub method cry takes nothing returns string
        return super.cry() + "-howl"
    endmethod
    method onDestroy takes nothing returns nothing
        // Freeing another instance must not change which one the parent's destructor sees.
        call Beast.create().destroy()
        call Hear("wolf")
    endmethod
endstruct

struct Cub extends Wolf
endstruct

function test_a_stub_follows_the_instances_type takes nothing returns nothing
    call TestEqualString(Beast.create().twice(), "gruntgrunt")
    call TestEqualString(Beast(Wolf.create()).cry(), "grunt-howl")
    call TestEqualString(Cub.create().twice(), "grunt-howlgrunt-howl")
    call TestEqualInt(Beast(Cub.create()).getType(), Cub.typeid)
endfunction

function test_destructors_run_child_first_for_the_same_instance takes nothing returns nothing
    call Cub.create().destroy()
    call TestEqualString(heard, "beast2 wolf beast1 ")
endfunction

function test_a_childs_arrays_run_out_apart_from_its_family takes nothing returns nothing
    local Wolf first
    call Beast.create()
    call Beast.create()
    set first = Wolf.create()
    set first.teeth[1999] = 1
    set Wolf.create().teeth[0] = 2
    call TestAssert(Wolf.create() != 0, "a third")
    call TestEqualInt(Wolf.create(), 0)
    call TestEqualInt(first.teeth[1999], 1)
    call first.destroy()
    call TestEqualInt(Wolf.create().teeth[1999], 1)
endfunction

interface Coin
    integer worth = 1
    method operator <
    method ring takes real delay returns nothing defaults nothing
endinterface

struct Penny extends Coin
    method operator < takes Penny other returns boolean
        return worth < other.worth
    endmethod
endstruct

struct Crown extends Coin
    integer worth = 60
    static method create takes nothing returns Crown
        call Hear("minted")
        return allocate()
    endmethod
    method operator < takes Crown other returns boolean
        return false
    endmethod
    method ring takes real delay returns nothing
        call TriggerSleepAction(delay)
        call Hear("ring")
    endmethod
endstruct

function test_an_interface_creates_by_type_id takes nothing returns nothing
    call TestEqualInt(Coin.create(Penny.typeid).worth, 1)
    call TestEqualInt(Coin.create(Crown.typeid).worth, 60)
    call TestEqualInt(Coin.create(9999), 0)
    call TestEqualString(heard, "minted ")
endfunction

function test_an_interface_compares_through_its_structs takes nothing returns nothing
    local Coin low = Penny.create()
    local Coin high = Penny.create()
    set high.worth = 2
    call TestAssert(low < high and high > low, "in order")
    call TestAssert(not (high < low), "not the other way")
endfunction

function test_an_interfaces_method_can_be_executed takes nothing returns nothing
    local Coin coin = Crown.create()
    call coin.ring.execute(1)
    call TestEqualString(heard, "minted ")
    call TriggerSleepAction(2)
    call TestEqualString(heard, "minted ring ")
    call TestAssert(not Coin(Penny.create()).ring.exists, "a penny has only the default")
endfunction
