// Some of everything, as a seed for mutations.
//! textmacro GETTER takes NAME, TYPE
    method operator $NAME$ takes nothing returns $TYPE$
        return this.cells[0]
    endmethod
//! endtextmacro
library Shapes initializer Start requires optional Paint
    globals
        private constant integer SIDES = 4
        private constant boolean LOUD = true
        public integer array grid[SIDES][3000]
        key SLOT
    endglobals
    function interface Visit takes Shape it returns integer
    type Row extends integer array[SIDES]
    interface Shape
        real x = 1.5
        method area takes integer scale returns real defaults 0
        method operator <
    endinterface
    module Counted
        private static integer total = 0
        private static method onInit takes nothing returns nothing
            set total = total + 1 /* once /* each */ */
        endmethod
    endmodule
    struct Box extends Shape
        integer array cells[SIDES]
        delegate Row row
        //! runtextmacro GETTER("first", "integer")
        implement Counted
        stub method grow takes unit u returns nothing
            static if LOUD and not thistype.hush.exists then
                call Show(SCOPE_PREFIX + "thistype" + I2S(this[1] + .first))
            else
                call Show("quiet")
            endif
            debug call .later.execute()
            call later()
        endmethod
        method operator < takes Box other returns boolean
            return x < other.x
        endmethod
        method later takes nothing returns nothing
        endmethod
        method onDestroy takes nothing returns nothing
            call row.destroy()
        endmethod
    endstruct
    struct Wide[20000]
        string name = "wide"
    endstruct
    private function Count takes Shape it returns integer
        return it.getType()
    endfunction
    private function Start takes nothing returns nothing
        local Visit visit = Count
        local Shape shape = Shape.create(Box.typeid)
        set grid[1][2] = visit.evaluate(shape)
        set Wide.create().name = Start.name
        if shape > shape and shape.area.exists then
            call shape.destroy()
        endif
    endfunction
endlibrary
//! zinc
library Crates requires Shapes {
    public struct Crate extends Box {
        private { integer nails = 3, planks[2]; }
        method grow(unit u) { super.grow(u); nails += 1; }
        static method each() { Visit v = function(Shape s) -> integer { return 1; }; }
    }
    function onInit() {
        integer i;
        for (0 <= i < 3) if (i == 1) break; else if (!(i > 1)) KillUnit(null); else i -= 1;
        do { i *= 2; } while (i < 9 && true);
        TriggerAddCondition(CreateTrigger(), function() -> boolean { return true; });
    }
}
//! endzinc
function Mourn takes unit u returns nothing
endfunction
hook KillUnit Mourn
