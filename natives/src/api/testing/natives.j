// The natives that jassrun adds for tests. Scripts need not declare them.
native TestAssert takes boolean condition, string message returns nothing
native TestEqualInt takes integer actual, integer expected returns nothing
native TestEqualReal takes real actual, real expected, real tolerance returns nothing
native TestEqualString takes string actual, string expected returns nothing
native TestFail takes string message returns nothing
native TestWaitUntil takes code condition, real seconds returns nothing
native TestAdvanceTo takes real seconds returns nothing
native TestEach takes integer count returns integer
native TestLabel takes string text returns nothing
native TestAssertNoLeaks takes code piece returns nothing
native TestWatchLeaks takes nothing returns nothing
native TestAssertNoLeaksIn takes string functionName, string typeName returns nothing
native TestLeakCount takes nothing returns integer
native TestHasAnimationProperty takes unit whichUnit, string property returns boolean
native TestCarriedGold takes unit worker returns integer
native TestCarriedLumber takes unit worker returns integer
native TestIsAbilityHidden takes unit whichUnit, integer abilityId returns boolean
native TestIsAbilityPermanent takes unit whichUnit, integer abilityId returns boolean
native TestIsTreeBlighted takes destructable tree returns boolean
native TestChat takes player who, string message returns nothing

// Acts of a player. One that is impossible fails the test.
native TestPressEscape takes player who returns nothing
native TestPressKey takes player who, oskeytype key, integer metaKeys returns nothing
native TestHoldKey takes player who, oskeytype key, integer metaKeys returns nothing
native TestReleaseKey takes player who, oskeytype key, integer metaKeys returns nothing
native TestMoveMouse takes player who, real x, real y returns nothing
native TestClickMouse takes player who, mousebuttontype which, real x, real y returns nothing
native TestClickCommandButton takes player who, integer abilityOrUpgrade, string order returns nothing
native TestHoverTrackable takes trackable which returns nothing
native TestClickTrackable takes trackable which returns nothing
native TestLeaveGame takes player who returns nothing
native TestSelectUnit takes player who, unit which returns nothing
native TestAddToSelection takes player who, unit which returns nothing
native TestDeselectUnit takes player who, unit which returns nothing
native TestClickDialogButton takes player who, string text returns boolean
native TestClickButton takes player who, button which returns nothing
native TestClickFrame takes player who, framehandle frame returns nothing
native TestTypeInFrame takes player who, framehandle frame, string text returns nothing
native TestSlideFrame takes player who, framehandle frame, real value returns nothing
native TestUseFrame takes player who, framehandle frame, frameeventtype which, real value returns nothing

// Help in fights, which no player has.
native TestSetStrength takes player who, real dealt, real taken, real takenByHeroes returns nothing

// From map to map, and the player's own saves.
native TestContinueWith takes string functionName returns nothing
native TestRemember takes string key, string value returns nothing
native TestRecall takes string key returns string
native TestSaveAs takes string name returns nothing
native TestLoadSave takes string name returns nothing

// Events that come to a game from outside it.
native TestLoadGame takes nothing returns nothing
native TestWarnOfTournamentEnd takes real seconds returns nothing
native TestEndTournament takes player who, integer rule returns nothing

// Finding things by name, what a hero or a shop has, and who has won.
native TestFindUnit takes player owner, string name returns unit
native TestNthUnit takes player owner, integer unitId, integer index returns unit
native TestCarriedItem takes unit carrier, integer itemId returns item
native TestNearestItem takes integer itemId, real x, real y returns item
native TestNearestDestructable takes integer destructableId, real x, real y returns destructable
native TestNthFrame takes string name, integer index returns framehandle
native TestNthTrackable takes integer index returns trackable
native TestUnitId takes string name returns integer
native TestItemId takes string name returns integer
native TestAbilityId takes string name returns integer
native TestUpgradeId takes string name returns integer
native TestSkillCount takes unit hero returns integer
native TestSkill takes unit hero, integer index returns integer
native TestAbilityOrder takes integer abilityId returns string
native TestWareCount takes unit shop returns integer
native TestWare takes unit shop, integer index returns integer
native TestHasWon takes player who returns boolean
native TestHasLost takes player who returns boolean
native TestWinner takes nothing returns player

// Orders within a player's limits. Each returns whether it was accepted.
native TestImmediateOrder takes player who, unit which, string order returns boolean
native TestPointOrder takes player who, unit which, string order, real x, real y returns boolean
native TestTargetOrder takes player who, unit which, string order, widget target returns boolean
native TestBuildOrder takes player who, unit which, integer unitId, real x, real y returns boolean
native TestTrainOrder takes player who, unit which, integer id returns boolean
native TestCancelOrder takes player who, unit which returns boolean
native TestBuy takes player who, unit shop, integer itemOrUnitId returns boolean
native TestUseItem takes player who, unit which, item carried returns boolean
native TestUseItemPoint takes player who, unit which, item carried, real x, real y returns boolean
native TestUseItemTarget takes player who, unit which, item carried, widget target returns boolean
native TestDropItem takes player who, unit which, item carried, real x, real y returns boolean
native TestGiveItem takes player who, unit which, item carried, unit taker returns boolean
native TestQueueImmediateOrder takes player who, unit which, string order returns boolean
native TestQueuePointOrder takes player who, unit which, string order, real x, real y returns boolean
native TestQueueTargetOrder takes player who, unit which, string order, widget target returns boolean
native TestQueueBuildOrder takes player who, unit which, integer unitId, real x, real y returns boolean
native TestLastRefusal takes nothing returns string

// What is on the screen. Those that take no player read the local player's.
native TestShownCount takes player who returns integer
native TestShownText takes player who, integer index returns string
native TestWasShown takes player who, string part returns boolean
native TestForgetShown takes player who returns nothing
native TestDialogCount takes player who returns integer
native TestDialogMessage takes player who returns string
native TestDialogButtonCount takes player who returns integer
native TestDialogButtonText takes player who, integer index returns string
native TestHasDialogButton takes player who, string text returns boolean
native TestHasControl takes nothing returns boolean
native TestHasTextTag takes string part returns boolean
native TestHasTimerDialog takes string part returns boolean
native TestHasDefeatCondition takes string part returns boolean
native TestQuestCount takes nothing returns integer
native TestQuest takes integer index returns quest
native TestFindQuest takes string title returns quest
native TestQuestTitle takes quest which returns string
native TestQuestDescription takes quest which returns string
native TestQuestItemCount takes quest which returns integer
native TestQuestItem takes quest which, integer index returns questitem
native TestQuestItemText takes questitem which returns string
native TestLeaderboardLabel takes leaderboard board, integer row returns string
native TestLeaderboardValue takes leaderboard board, integer row returns integer
native TestShownMultiboard takes nothing returns multiboard
native TestMultiboardText takes multiboard board, integer row, integer column returns string
native TestHasGameEnded takes nothing returns boolean
native TestNextLevel takes nothing returns string
