// A map with a user, a computer and an open slot.
// Probes: lobby data data-names
// Not reproduced (lobby): with teams together, the lobby deals out start locations at random; here they stay, so that a test knows them.

globals
    integer configs = 0
    integer firstPlayers = -1
    integer firstTeams = -1
    boolean wasUnseated = false
    string firstName = "unread"
    integer firstTeam = -1
endglobals

function Define takes integer slot, mapcontrol control returns nothing
    call DefineStartLocation(slot, 0, 0)
    call SetPlayerStartLocation(Player(slot), slot)
    call SetPlayerRacePreference(Player(slot), RACE_PREF_HUMAN)
    call SetPlayerController(Player(slot), control)
    call SetPlayerTeam(Player(slot), IMinBJ(slot, 1))
endfunction

function config takes nothing returns nothing
    set configs = configs + 1
    set firstPlayers = GetPlayers()
    set firstTeams = GetTeams()
    set wasUnseated = GetPlayerController(Player(1)) == MAP_CONTROL_NONE and GetPlayerSlotState(Player(1)) == PLAYER_SLOT_STATE_EMPTY
    set firstName = GetPlayerName(Player(1))
    set firstTeam = GetPlayerTeam(Player(1))
    call SetPlayers(3)
    call SetTeams(2)
    call SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)
    call Define(0, MAP_CONTROL_USER)
    call Define(1, MAP_CONTROL_COMPUTER)
    call Define(2, MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
    call InitBlizzardGlobals()
    call ConfigureNeutralVictim()
endfunction

function test_config_runs_once_before_the_lobby takes nothing returns nothing
    call TestEqualInt(configs, 1)
    call TestEqualInt(firstPlayers, 0)
    call TestEqualInt(firstTeams, 24)
    call TestAssert(wasUnseated, "no one is seated yet")
    call TestEqualInt(StringLength(firstName), 0)
    call TestEqualInt(firstTeam, 0)
    call TestEqualInt(GetPlayers(), 3)
    call TestEqualInt(GetTeams(), 2)
    call TestAssert(GetGamePlacement() == MAP_PLACEMENT_TEAMS_TOGETHER, "placement")
    call TestAssert(GetGameTypeSelected() == GAME_TYPE_MELEE, "type")
endfunction

function test_an_open_slot_stays_empty takes nothing returns nothing
    call ExpectSlot(0, PLAYER_SLOT_STATE_PLAYING, MAP_CONTROL_USER, 0)
    call ExpectSlot(1, PLAYER_SLOT_STATE_PLAYING, MAP_CONTROL_COMPUTER, 1)
    call ExpectSlot(2, PLAYER_SLOT_STATE_EMPTY, MAP_CONTROL_USER, -1)
    call TestEqualString(GetPlayerName(Player(2)), "Player 3")
    call TestEqualInt(GetPlayerStartLocation(Player(2)), 2)
    call TestAssert(GetPlayerRace(Player(1)) == RACE_HUMAN and GetPlayerRace(Player(2)) == RACE_HUMAN, "the preferred race")
    call TestAssert(IsPlayerRacePrefSet(Player(1), RACE_PREF_HUMAN) and not IsPlayerRacePrefSet(Player(1), RACE_PREF_RANDOM), "the preference")
    call TestAssert(IsPlayerRacePrefSet(Player(24), RACE_PREF_RANDOM), "a neutral preference")
    call ExpectStates(0, "3 0 0 0 0 0 100 0 0 1 0 0 0 0 0 0 0 0")
    call ExpectStates(1, "3 0 0 0 0 0 100 0 0 1 0 0 0 0 0 0 0 0")
    call ExpectStates(2, "3 0 0 0 0 0 100 0 0 0 0 0 0 0 0 0 0 0")
endfunction

function test_a_team_makes_no_alliance takes nothing returns nothing
    call ExpectAlliance(0, 1, 0)
    call ExpectAlliance(1, 0, 0)
    call ExpectAlliance(0, 2, 0)
    call ExpectAlliance(2, 0, 0)
    call ExpectAlliance(1, 2, 0)
    call ExpectAlliance(2, 1, 0)
    call ExpectAlliance(1, 1, 255)
    call ExpectAlliance(2, 2, 255)
    call ExpectAlliance(1, 24, 0)
    call ExpectAlliance(24, 1, 0)
    call ExpectAlliance(1, 25, 0)
    call ExpectAlliance(25, 1, 1)
    call ExpectAlliance(1, 26, 0)
    call ExpectAlliance(1, 27, 1)
    call ExpectAlliance(27, 1, 1)
    call ExpectAlliance(2, 27, 1)
    call ExpectAlliance(27, 2, 1)
    call ExpectAlliance(1, 3, 0)
endfunction

function test_forces_take_those_who_play takes nothing returns nothing
    local force f = CreateForce()
    call ForceEnumPlayers(f, null)
    call ExpectMembers(f, "0 1 ")
    call ForceEnumAllies(f, Player(1), null)
    call ExpectMembers(f, "1 ")
    call ForceEnumEnemies(f, Player(1), null)
    call ExpectMembers(f, "0 ")
    call ExpectMembers(GetPlayersAll(), "0 1 ")
endfunction
