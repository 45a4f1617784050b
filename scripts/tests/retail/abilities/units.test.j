// The abilities of units and items, as they were read from the machine code of patch 1.26a.
// Probes: projectx abilities-unit-spells.md
// Probes: projectx abilities-items.md
// Probes: projectx confirmed-abilities.tsv
// Not reproduced (projectx abilities-unit-spells.md): autocast looks every 3 s; here it looks when something near it changes, which costs nothing in between.

function test_heal_leaves_a_mark_that_keeps_other_healers_off takes nothing returns nothing
    local unit v = Patient('hfoo', 100, 0)
    local unit first = Caster('Ahea')
    local unit second = Empower(Patient('hfoo', 100, 100), 'Ahea')
    local real span = Field(first, 'Ahea', 'acdn') + 1
    call Use(first, "healoff")
    call Use(second, "healoff")
    call UseOn(first, "heal", v)
    call ExpectRefusal(IssueTargetOrder(second, "heal", v), "Alreadybeinghealed")
    call Pass(span - 0.1)
    call TestAssert(Has(v, 'Bhea'), "gone early")
    call Pass(0.2)
    call TestAssert(not Has(v, 'Bhea'), "gone late")
endfunction

function test_heal_needs_a_whole_point_of_life_missing takes nothing returns nothing
    local unit v = Make(0, 'hfoo', 100, 0)
    call SetWidgetLife(v, GetWidgetLife(v) - 0.5)
    call ExpectRefusal(IssueTargetOrder(Caster('Ahea'), "heal", v), "UnitHPmaxed")
endfunction

function test_autocast_heals_the_lowest_share_of_life_in_range takes nothing returns nothing
    local unit near = Patient('hfoo', 100, 0)
    local unit far = Patient('hfoo', 200, 0)
    call SetWidgetLife(far, 500)
    call IssueImmediateOrder(Caster('Ahea'), "healon")
    call Pass(3.5)
    call TestAssert(GetWidgetLife(far) > 520 and GetWidgetLife(near) < 1010, "the nearer was healed")
endfunction

function test_inner_fire_adds_a_point_of_damage_at_least takes nothing returns nothing
    local unit u = Fighter('hfoo', 'ACif')
    local unit v
    call SetReal(u, 'ACif', 'Inf1', 0.001)
    call UseOn(u, "innerfire", u)
    set v = Victim(100)
    call StrikeOnce(u, v)
    call TestEqualReal(LastRaw(v), 101, 0.01)
endfunction

function test_two_lightning_shields_do_not_add_up takes nothing returns nothing
    local unit v = Victim(400)
    call Enchant(0, 'Alsh', "lightningshield", Patient('hfoo', 300, 0))
    call Enchant(0, 'Alsh', "lightningshield", Patient('hfoo', 500, 0))
    set hits[GetUnitUserData(v)] = 0
    call Pass(3)
    call TestEqualInt(Hits(v), 6)
    call TestAssert(Has(v, 'Blsa'), "no mark")
endfunction

function test_wards_face_south takes nothing returns nothing
    call UseAt(Caster('AChw'), "healingward", 300, 0)
    call UseAt(Caster('AIsw'), "evileye", 400, 0)
    call Pass(1)
    call TestEqualReal(GetUnitFacing(summoned[0]), 270, 0.01)
    call TestEqualReal(GetUnitFacing(summoned[1]), 270, 0.01)
endfunction

function test_cyclone_takes_off_good_and_bad_buffs takes nothing returns nothing
    local unit v = Victim(300)
    call Enchant(1, 'Ablo', "bloodlust", v)
    call Enchant(0, 'Aslo', "slow", v)
    call TestAssert(Has(v, 'Bblo') and Has(v, 'Bslo'), "no buffs")
    call Enchant(0, 'Acyc', "cyclone", v)
    call TestAssert(not Has(v, 'Bblo') and not Has(v, 'Bslo'), "a buff stayed")
endfunction

function test_a_cyclone_that_cannot_be_dispelled_has_the_second_buff takes nothing returns nothing
    local unit v = Victim(300)
    local unit u = Caster('ACcy')
    call SetFlag(u, 'ACcy', 'cyc1', false)
    call UseOn(u, "cyclone", v)
    call TestAssert(Has(v, 'Bcy2') and not Has(v, 'Bcyc'), "the first buff")
endfunction

function test_metamorphosis_adds_its_bonus_to_the_life_that_is_left takes nothing returns nothing
    local unit u = Empower(Make(0, 'Edem', 0, 0), 'AEme')
    call SetWidgetLife(u, 100)
    call Use(u, "metamorphosis")
    call Pass(1.6)
    // It regenerates a little while it changes.
    call TestEqualReal(GetWidgetLife(u), 100 + Field(u, 'AEme', 'Eme5'), 5)
endfunction

function test_an_orb_of_slow_has_a_chance_that_grows_with_each_failure takes nothing returns nothing
    local unit v = Victim(100)
    local unit u = Fighter('hfoo', 'AIsb')
    local integer run = 0
    local integer longest = 0
    call SetReal(u, 'AIsb', 'Iob2', 50)
    call BlzSetUnitAttackCooldown(u, 0.8, 0)
    call UseOn(u, "attack", v)
    loop
        call AwaitHit(v)
        set run = run + 1
        if UnitCountBuffsEx(v, false, true, true, false, false, false, false) > 0 then
            call UnitRemoveBuffs(v, false, true)
            set run = 0
        endif
        set longest = IMaxBJ(longest, run)
        exitwhen Hits(v) >= 60
    endloop
    // Each failure adds 25.62%, so the fourth try is sure.
    call TestAssert(longest >= 1 and longest <= 3, I2S(longest) + " failures in a row")
endfunction

// Whether a spell's autocast goes to the further of two friends who begin to fight at once.
function PrefersTheFurther takes integer id, string order, integer buffId returns boolean
    local unit near = Toughen(Make(0, 'hfoo', 200, 0))
    local unit far = Toughen(Make(0, 'hfoo', 200, 350))
    local unit u = Caster(id)
    call BlzSetAbilityBooleanField(BlzGetUnitAbility(u, id), ABILITY_BF_CHECK_DEPENDENCIES, false)
    call BlzSetUnitAbilityCooldown(u, id, 0, 60)
    call IssueImmediateOrder(u, order + "off")
    call UseOn(near, "attack", Dummy('hfoo', 300, 0))
    call UseOn(far, "attack", Dummy('hfoo', 300, 350))
    call Pass(1)
    call Use(u, order + "on")
    call Pass(4)
    return Has(far, buffId) and not Has(near, buffId)
endfunction

function test_bloodlust_takes_the_further_of_two takes nothing returns nothing
    call TestAssert(PrefersTheFurther('Ablo', "bloodlust", 'Bblo'), "it took the nearer")
endfunction

function test_inner_fire_takes_the_further_of_two takes nothing returns nothing
    call TestAssert(PrefersTheFurther('Ainf', "innerfire", 'Binf'), "it took the nearer")
endfunction

globals
    unit bearer = null
    integer borne = 0
    integer bornFor = 0
endglobals

function CountBorne takes nothing returns nothing
    if Has(bearer, borne) then
        set bornFor = bornFor + 1
    endif
endfunction

// For how many of the next seconds a unit bears a buff, to a thousandth.
function TimeBorne takes unit u, integer buffId, real seconds returns real
    set bearer = u
    set borne = buffId
    call TimerStart(CreateTimer(), 0.001, true, function CountBorne)
    call Pass(seconds)
    return bornFor / 1000.0
endfunction

function test_polymorph_lasts_its_casting_time_longer takes nothing returns nothing
    local unit v = Victim(200)
    local unit u = Caster('Aply')
    call BlzSetAbilityBooleanField(BlzGetUnitAbility(u, 'Aply'), ABILITY_BF_CHECK_DEPENDENCIES, false)
    call SetReal(u, 'Aply', 'adur', 1)
    call SetReal(u, 'Aply', 'acas', 0.5)
    call UseOn(u, "polymorph", v)
    call TestEqualReal(TimeBorne(v, 'Bply', 3), 1.5, 0.002)
endfunction

function test_metamorphosis_lasts_a_hundredth_longer takes nothing returns nothing
    local unit u = Empower(Make(0, 'Edem', 0, 0), 'AEme')
    call SetReal(u, 'AEme', 'ahdu', 1)
    call Use(u, "metamorphosis")
    call TestEqualReal(TimeBorne(u, 'BEme', 4), 1.01, 0.002)
endfunction
