// Zinc's loops, modules and anonymous methods.

//! zinc
library Loops {
    type Task extends function(integer) -> string;

    module Labelled {
        private string label = "plain";
        method teller() -> Task {
            return method() -> string { return label; };
        }
    }

    struct Jar {
        optional module Absent;
        module Labelled;
        string label = "own";
    }

    public function test_each_loop_has_its_bounds() {
        string seen = "";
        integer i, j;
        for (3 > i >= 1) seen += I2S(i);
        for (1 + 1 < i <= 2 * 2) seen += I2S(i);
        for (i = 0, j = 9; i < 2; i += 1, j -= 1) seen += I2S(j);
        do { seen += "!"; } while (false);
        while (true) {
            i += 1;
            if (i == 3) seen += "x"; else if (i == 4) break;
        }
        TestEqualString(seen, "213498!x");
    }

    public function test_an_anonymous_method_sees_its_modules_members() {
        Jar jar = Jar.create();
        TestEqualString(jar.teller().evaluate(jar) + " " + jar.label, "plain own");
    }
}
//! endzinc
