// The natives that jassrun adds for tests. Scripts need not declare them.
native TestAssert takes boolean condition, string message returns nothing
native TestEqualInt takes integer actual, integer expected returns nothing
native TestEqualReal takes real actual, real expected, real tolerance returns nothing
native TestEqualString takes string actual, string expected returns nothing
native TestFail takes string message returns nothing
native TestHasAnimationProperty takes unit whichUnit, string property returns boolean
native TestChat takes player who, string message returns nothing
