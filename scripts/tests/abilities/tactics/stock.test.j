// Every spell finds its occasion in a skirmish that has a little of everything.

function Skirmish takes integer id returns nothing
    local group all = CreateGroup()
    local unit u = Mage(id)
    local integer i = 0
    loop
        exitwhen i == 3
        call Wound(Own('ugho', -150, 80 * i), 0.5)
        call Wound(Own('hfoo', -230, 80 * i), 0.5)
        call KillUnit(Own('hfoo', -100, -200))
        call Wound(Dummy('hfoo', 160 + 40 * i, 60 * i - 60), 0.9)
        set i = i + 1
    endloop
    call Dummy('hsor', 100, 0)
    call Dummy('hfoo', 450, 0)
    call Dummy('hfoo', 450, 80)
    call Dummy('hhou', 0, -500)
    call IssueImmediateOrder(Foe('hrif', 0, 250), "holdposition")
    call IssueImmediateOrder(Foe('Hamg', 520, 0), "holdposition")
    // What Devour needs.
    call UnitAddAbility(u, 'Advc')
    call Prick(u)
    call AwaitCast(id)
    call GroupEnumUnitsInRange(all, 0, 0, 9000, null)
    loop
        exitwhen FirstOfGroup(all) == null
        call RemoveUnit(FirstOfGroup(all))
        call GroupRemoveUnit(all, FirstOfGroup(all))
    endloop
    call RemoveUnit(u)
    call Wait(0.1)
endfunction

function Skirmishes takes integer a, integer b, integer c, integer d returns nothing
    call Skirmish(a)
    call Skirmish(b)
    call Skirmish(c)
    call Skirmish(d)
endfunction

function test_the_spells_of_human_heroes takes nothing returns nothing
    call Skirmishes('AHbz', 'AHwe', 'AHtb', 'AHtc')
    call Skirmishes('AHav', 'AHhb', 'AHds', 'AHre')
    call Skirmishes('AHfs', 'AHbn', 'AHdr', 'AHpx')
endfunction

function test_the_spells_of_orc_heroes takes nothing returns nothing
    call Skirmishes('AOmi', 'AOww', 'AOcl', 'AOsf')
    call Skirmishes('AOeq', 'AOsh', 'AOws', 'AOhw')
    call Skirmish('AOhx')
    call Skirmish('AOwd')
    call Skirmish('AOvd')
endfunction

function test_the_spells_of_undead_heroes takes nothing returns nothing
    call Skirmishes('AUdc', 'AUan', 'AUfn', 'AUfa')
    call Skirmishes('AUdd', 'AUcs', 'AUsl', 'AUin')
    call Skirmish('AUim')
    call Skirmish('AUcb')
    call Skirmish('AUls')
endfunction

function test_the_spells_of_night_elf_heroes takes nothing returns nothing
    call CreateDestructable('LTlt', -500, -400, 0, 1, 0)
    call Skirmishes('AEmb', 'AEim', 'AEer', 'AEfn')
    call Skirmishes('AEtq', 'AEsf', 'AEfk', 'AEsh')
    call Skirmish('AEsv')
endfunction

function test_the_spells_of_neutral_heroes takes nothing returns nothing
    call Skirmishes('ANfl', 'ANms', 'ANto', 'ANbf')
    call Skirmishes('ANdh', 'ANef', 'ANsi', 'ANdr')
    call Skirmishes('ANch', 'ANrf', 'ANht', 'ANdo')
    call Skirmishes('ANsg', 'ANsq', 'ANsw', 'ANst')
    call Skirmishes('ANab', 'ANhs', 'ANtm', 'ANcs')
    call Skirmishes('ANsy', 'ANso', 'ANlm', 'ANvc')
endfunction

function test_the_spells_of_creeps takes nothing returns nothing
    call Skirmishes('ACtb', 'ACtc', 'ACcl', 'ACca')
    call Skirmishes('ACbf', 'ACcr', 'ACcy', 'ACdv')
    call Skirmishes('ACfb', 'ACfn', 'AChw', 'AChv')
    call Skirmishes('ACls', 'ACpy', 'ACps', 'ACrj')
    call Skirmishes('ACro', 'ACsl', 'ACuf', 'ACam')
    call Skirmish('ACad')
    call Skirmish('ACrd')
    call Skirmish('ACen')
endfunction

function test_the_spells_that_keep_watch takes nothing returns nothing
    call CreateDestructable('LTlt', -500, -400, 0, 1, 0)
    call SetPlayerTechResearched(Player(CPU), 'Resc', 1)
    call Skirmish('AEst')
    call Skirmish('Aesn')
    call Skirmish('Aeye')
endfunction
