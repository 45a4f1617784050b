// Passives that only the later tables have.

function test_sundering_blades_add_a_tenth_against_medium_armour takes nothing returns nothing
    local unit medium = Dummy('hrif', 100, 0)
    local unit heavy = Dummy('hfoo', -100, 0)
    call StrikeOnce(Fighter('hkni'), medium)
    call Near(LastRaw(medium), 100)
    call Research(0, 'Rhsb')
    call StrikeOnce(Fighter('hkni'), medium)
    call Near(LastRaw(medium), 110)
    call StrikeOnce(Fighter('hkni'), heavy)
    call Near(LastRaw(heavy), 100)
endfunction

function test_a_glaive_bounces_past_a_building takes nothing returns nothing
    local unit b = Dummy('hfoo', 200, 0)
    local unit farm = Dummy('hhou', 320, 128)
    local unit next = Dummy('hfoo', 500, -100)
    call StrikeOnce(Fighter('esen'), b)
    call Wait(1)
    call Near(LastRaw(next), 50)
    call TestEqualInt(Hits(farm), 0)
endfunction
