// A few declarations as earlier patches had them. All the rest is missing.

type agent extends handle
type widget extends agent
type unit extends widget
type group extends agent
type player extends agent
type eventid extends handle
type playerevent extends eventid
type playerunitevent extends eventid

constant native ConvertPlayerEvent takes integer n returns playerevent
constant native ConvertPlayerUnitEvent takes integer n returns playerunitevent

globals
    constant playerevent EVENT_PLAYER_MOUSE_DOWN = ConvertPlayerEvent(269)
    constant playerunitevent EVENT_PLAYER_UNIT_CHANGE_OWNER = ConvertPlayerUnitEvent(273)
endglobals

native GroupAddUnit takes group g, unit u returns nothing
native GetUnitMaxHP takes unit u returns integer
native BlzGetAbilityManaCost takes integer id, integer level returns integer
native BlzGetUnitBaseDamage takes unit u, integer weaponIndex returns integer
native RequestExtraBooleanData takes integer kind, player p, string a, string b, boolean c, integer d, integer e, integer f returns boolean
