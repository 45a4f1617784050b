// The map runs JassHelper's output, in which `Damage.amount` and its setter are inlined.

scope Halving initializer Start
    private function Halve takes nothing returns nothing
        set Damage.amount = Damage.amount / 2
    endfunction

    private function Start takes nothing returns nothing
        local trigger modifier = CreateTrigger()
        call TriggerAddCondition(modifier, Filter(function Halve))
        call DamageTrigger.registerTrigger(modifier, "Mod", 4)
    endfunction

    private function test_a_modifier_of_the_test_changes_the_damage takes nothing returns nothing
        local unit source = CreateUnit(Player(0), 'ogru', 0, 0, 0)
        local unit target = CreateUnit(Player(0), 'ogru', 200, 0, 0)
        local real life = GetWidgetLife(target)
        call Damage.apply(source, target, 100, false, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
        call TestEqualReal(life - GetWidgetLife(target), 50, 0.01)
    endfunction
endscope
