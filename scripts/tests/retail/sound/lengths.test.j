// The lengths of the game's own sounds, which are built in for when its files are not at hand.
// Probes: sounds sounds-2
// Not reproduced (sounds-2): a sound of the label HeroPaladinPissed was 2,536 ms long; which of its six files that was is not recorded, so it needs the game's files.

function test_music takes nothing returns nothing
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\ArthasTheme.mp3"), 122305)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\BloodElfTheme.mp3"), 144561)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Comradeship.mp3"), 124865)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Credits.mp3"), 82991)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\DarkAgents.mp3"), 64940)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\DarkVictory.mp3"), 75102)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Doom.mp3"), 66115)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\HeroicVictory.mp3"), 53446)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Human1.mp3"), 272848)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Human2.mp3"), 236826)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Human3.mp3"), 287817)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\HumanDefeat.mp3"), 46654)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\HumanVictory.mp3"), 30249)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\HumanX1.mp3"), 284656)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\IllidansTheme.mp3"), 108016)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\LichKingTheme.mp3"), 79229)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Mainscreen.mp3"), 69172)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NagaTheme.mp3"), 87196)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElf1.mp3"), 248555)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElf2.mp3"), 279301)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElf3.mp3"), 260388)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElfDefeat.mp3"), 143960)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElfVictory.mp3"), 22021)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\NightElfX1.mp3"), 293773)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Orc1.mp3"), 311745)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Orc2.mp3"), 313286)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Orc3.mp3"), 282514)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\OrcDefeat.mp3"), 39262)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\OrcTheme.mp3"), 112509)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\OrcVictory.mp3"), 44512)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\OrcX1.mp3"), 324963)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\PH1.mp3"), 281600)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\PursuitTheme.mp3"), 82546)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\SadMystery.mp3"), 84480)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Tension.mp3"), 19565)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\TragicConfrontation.mp3"), 72254)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Undead1.mp3"), 303307)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Undead2.mp3"), 309028)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Undead3.mp3"), 290873)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\UndeadDefeat.mp3"), 24058)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\UndeadVictory.mp3"), 39810)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\UndeadX1.mp3"), 270680)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\War2IntroMusic.mp3"), 81110)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\War3XMainScreen.mp3"), 80117)
endfunction

function test_spoken_lines takes nothing returns nothing
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01VillagerF27.flac"), 9430)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01VillagerM28.flac"), 12225)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human02\\H02Blademaster11.flac"), 10919)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Arthas04.flac"), 4101)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Arthas06.flac"), 7497)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Arthas08.flac"), 7784)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Arthas24.flac"), 3422)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Grunt21.flac"), 1071)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanExpCamp\\Human07x\\A07Illidan14.flac"), 5198)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human08\\H08Captain01.flac"), 6060)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanExpCamp\\Human01x\\A01Garithos05.flac"), 12251)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\NightElfExpCamp\\NightElf02x\\S02Goblin40.flac"), 12695)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human05\\H05VillagerM47.flac"), 1593)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanExpCamp\\Human01x\\A01Kael11.flac"), 6452)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human06Interlude\\H06Uther51.flac"), 914)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanExpCamp\\Human02x\\A02Kael06.flac"), 4754)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanExpCamp\\Human02xInterlude\\A02Garithos38.flac"), 14733)
    call TestEqualInt(GetSoundFileDuration("Sound\\Dialogue\\HumanCampaign\\Human01\\H01Arthas02.flac"), 4493)
endfunction

function test_other_files takes nothing returns nothing
    call TestEqualInt(GetSoundFileDuration("Units\\Human\\HeroPaladin\\HeroPaladinWhat2.flac"), 1184)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\PH1.flac"), 281600)
    call TestEqualInt(GetSoundFileDuration("Sound\\Music\\mp3Music\\Combat1.ogg"), 107050)
    call TestEqualInt(GetSoundFileDuration("Sound\\Interface\\MouseClick1.flac"), 239)
    call TestEqualInt(GetSoundFileDuration("Sound\\Interface\\QuestNew.wav"), 3750)
    call TestEqualInt(GetSoundFileDuration("Abilities\\Spells\\Human\\HeroicSlash\\HeroicSlash0.ogg"), 1291)
endfunction

function test_labels takes nothing returns nothing
    call TestEqualInt(GetSoundDuration(CreateSoundFromLabel("QuestNew", false, false, false, 10, 10)), 3750)
    call TestEqualInt(GetSoundDuration(CreateMIDISound("RoosterSound", 20, 20)), 2935)
    call TestEqualInt(GetSoundDuration(CreateMIDISound("LordaeronSummerDay", 20, 20)), 117210)
endfunction

function test_a_label_with_several_files takes nothing returns nothing
    local integer made = 0
    local integer sum = 0
    local integer millis
    loop
        exitwhen made == 6
        set millis = GetSoundDuration(CreateSoundFromLabel("HeroPaladinWhat", false, false, false, 10, 10))
        call TestAssert(millis == 1184 or millis == 1288, I2S(millis))
        set sum = sum + millis
        set made = made + 1
    endloop
    call TestAssert(sum > 6 * 1184 and sum < 6 * 1288, "both are chosen")
endfunction
