// What only the later tables of the stock pack have.

function test_a_unit_that_prioritizes_takes_the_further_flyer takes nothing returns nothing
    local unit near = Dummy('hfoo', 200, 0)
    local unit flyer = Dummy('hgry', 0, 400)
    call TuneInt(Give(Make(0, 'hrif', 0, 0), 'Aatp'), 'Aatp', 'Aat1', 1)
    call Wait(3)
    call TestAssert(Hits(flyer) > 0 and Hits(near) == 0, "the flyer first")
endfunction

function test_incited_frenzy_costs_an_undead_and_spreads_around_it takes nothing returns nothing
    local unit victim = Make(0, 'ugho', 400, 0)
    local unit u = Tally(Meek(0, 'hfoo', 500, 0))
    local unit mage = Mage('Auuf')
    call Refused(IssueTargetOrder(mage, "unholyfrenzyaoe", u), "Notthisunit")
    call Accepted(IssueTargetOrder(mage, "unholyfrenzyaoe", victim))
    call Wait(1.5)
    call TestAssert(IsGone(victim), "sacrificed")
    call TestEqualInt(Times(3), 2)
    call Lacks(mage, 'BUhf')
endfunction

function test_a_later_stasis_trap_springs_after_its_delay takes nothing returns nothing
    local unit u = Dummy('hfoo', 500, 0)
    call Accepted(IssuePointOrder(Mage('Asta'), "stasistrap", 400, 0))
    call Wait(7.4)
    call Lacks(u, 'Bsta')
    call Wait(0.8)
    call Lasts(u, 'Bsta', 12 - Now())
endfunction
