// What generated code needs of the game, and a little more for tests.
type agent extends handle
type player extends agent
type unit extends agent
type trigger extends agent
type boolexpr extends agent
type conditionfunc extends boolexpr
type triggercondition extends agent
type triggeraction extends handle
native Condition takes code func returns conditionfunc
native CreateTrigger takes nothing returns trigger
native DisplayTimedTextToPlayer takes player to, real x, real y, real time, string text returns nothing
native ExecuteFunc takes string name returns nothing
native GetLocalPlayer takes nothing returns player
native I2S takes integer value returns string
native KillUnit takes unit victim returns nothing
native Show takes string text returns nothing
native TriggerAddAction takes trigger which, code action returns triggeraction
native TriggerAddCondition takes trigger which, boolexpr condition returns triggercondition
native TriggerEvaluate takes trigger which returns boolean
native TriggerExecute takes trigger which returns nothing
