#include "fleet/forecast.hpp"
#include "game/mission_numbers.hpp"
#include "support/reading.hpp"

namespace warpline::testing {
namespace {

Game with_messages(const std::vector<std::string>& messages, const FileSet& more = {}) {
    return load_files(with_files(classic_folder({.ships = {{.mission = 1}}, .messages = messages}), more));
}

Game with_pconfig(const std::string& text, int player = 1, int mission = 0) {
    return load_files(with_files(classic_folder({.player = player, .ships = {{.mission = mission}}}),
                                 {{"pconfig.src", text}}));
}

TEST(HostDetection, FollowsTheOrderOfTrust) {
    const std::string phost = "(-h000) PHOST v3.4k\rHUL=7ED7699E\rENG=C9FFADD7\rPXY=1\r";
    const std::string host = "(-c0000)<<< Priority Points >>>\rFed : 18\rHOST Version 3.22.020\r";
    const FileSet pconfig = {{"pconfig.src", ""}};
    const auto found = [](const Game& game) {
        return std::tuple(game.host.kind, game.host.version, game.host.reason);
    };
    using Found = std::tuple<Host, std::optional<HostVersion>, std::string>;
    EXPECT_EQ(found(with_messages({host, phost}, {{"util1.dat", util_file({}, 4, 0, ' ')}})),
              Found(Host::PHost, HostVersion{4, 0, 0}, "util1.dat names PHost 4.0"));
    EXPECT_EQ(found(with_messages({phost, host})),
              Found(Host::PHost, HostVersion{3, 4, 11}, "the host's message names PHost 3.4k"));
    EXPECT_EQ(found(with_messages({host}, pconfig)),
              Found(Host::THost, HostVersion{3, 22, 20}, "the host's message names HOST 3.22.020"));
    EXPECT_EQ(found(with_messages({}, pconfig)), Found(Host::PHost, std::nullopt, "there is a pconfig.src"));
    const Game forged = with_messages({"(-r2000)\r" + phost + host + "Gravity wells NO\r"});
    EXPECT_EQ(std::tuple(forged.host.kind, forged.host.version.has_value(), forged.settings.wells),
              std::tuple(Host::THost, false, true));
}

TEST(HostSettings, DefaultsDifferByHost) {
    const Settings host = with_messages({}).settings;
    const Settings phost = with_pconfig("").settings;
    EXPECT_EQ(std::pair(host.cloak_failure_percent, phost.cloak_failure_percent), std::pair(0, 1));
    EXPECT_THAT(with_pconfig("").warnings, only_warning("pconfig.src has no settings"));
    EXPECT_THAT(with_messages({}, {{"util1.dat", util_file({})}}).warnings, only_warning("no pconfig.src"));
}

TEST(HostSettings, MessagesOverrideHconfig) {
    const std::string hconfig = patched(patched(zeros(186), 154, words({8})), 178, words({3}));
    const Game game =
        with_messages({"(-g0000)\rCloak fuel burn per 100kt  7\rCloaked Mine Odds    .3 %\r"
                       "One engine ships tow  YES\rCobol fuel per LY     4 kt\r0 Fuel ships move?  YES\r"},
                      {{"HCONFIG.HST", hconfig}});
    const Settings& s = game.settings;
    EXPECT_THAT(game.warnings, IsEmpty());
    EXPECT_EQ(std::tuple(s.cloak_fuel_burn, s.ramscoop_fuel_per_ly), std::tuple(7, 4));
    EXPECT_EQ(std::tuple(s.mine_odds.percent_per_ly, s.cloaked_mine_odds.percent_per_ly),
              std::tuple(3.0, 0.3));
    EXPECT_TRUE(s.one_engine_towing && s.no_fuel_movement);
    EXPECT_FALSE(s.alchemy);
    EXPECT_TRUE(s.wells) << "past the end of an old hconfig.hst";
}

TEST(HostSettings, SRaceReassignsTheRace) {
    const std::vector<std::string> messages = {"(-c0000)\rHOST Version 3.22.040 SRace\r"};
    const Game game = with_messages(messages, {{"friday.dat", words({9})}});
    EXPECT_EQ(game.race, Race::Robot);
    EXPECT_EQ(game.ships.at(0).orders.mission, Mission::BuildFighters);
    EXPECT_THAT(with_messages(messages).warnings, only_warning("no friday.dat"));
}

TEST(HostSettings, FridayCountsWheneverThereIsNoPconfig) {
    const FileSet robots = {{"friday.dat", words({9})}};
    const Game game = with_messages({}, robots);
    EXPECT_EQ(game.race, Race::Robot);
    EXPECT_EQ(game.ships.at(0).orders.mission, Mission::Other) << "only SRace redefines mission 1";
    EXPECT_EQ(with_messages({"(-c0000)\rHOST Version 3.22.040\r"}, robots).race, Race::Robot);
    EXPECT_EQ(with_messages({}, with_files(robots, {{"util1.dat", util_file({})}})).race, Race::Robot);
    EXPECT_EQ(with_messages({}, with_files(robots, {{"pconfig.src", plain_pconfig}})).race, Race::Federation);
    EXPECT_THAT(with_messages({}, {{"friday.dat", words({12})}}).warnings, only_warning("friday.dat"));
}

TEST(PHostSettings, AreReadAsPeopleWriteThem) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        const Game game = with_pconfig(
            joined({"\uFEFFCloakFuelBurn = 1, 2, 3, # by player", "# RamScoopFuelPerLY = 9", "",
                    "\tallownofuelmovement=f", "GameName = Game #2", "Unknown = what", "% pcontrol",
                    "GravityWellRange = 9", "any text", "%  PHost # again", "MineTravelSafeWarp = 1",
                    "MineTravelSafeWarp = 4", "WebMineTravelSafeWarp = 2", "AllowGravityWells = No",
                    "TowedShipsCooperate = Allies", "UseAccurateFuelModel = Y\x1A"},
                   end),
            5);
        const Settings& s = game.settings;
        EXPECT_THAT(game.warnings, IsEmpty());
        EXPECT_EQ(game.name, "Game #2");
        EXPECT_EQ(game.host.kind, Host::PHostAccurate);
        EXPECT_EQ(std::tuple(s.cloak_fuel_burn, s.ramscoop_fuel_per_ly, s.well_range.value),
                  std::tuple(3, 2, 3));
        EXPECT_EQ(std::pair(s.cloaked_mine_odds.safe_warp, s.web_odds.safe_warp),
                  std::pair(Warp{4}, Warp{2}));
        EXPECT_FALSE(s.no_fuel_movement || s.wells || s.hyperjump_wells);
        EXPECT_TRUE(s.towed_ships_cooperate);
    }
    EXPECT_EQ(with_pconfig("CloakFuelBurn = 1,2,3", 2).settings.cloak_fuel_burn, 2);
}

TEST(PHostSettings, EachNameReachesItsField) {
    const Settings s =
        with_pconfig("FuelUsagePerTurnFor100KT=11\nDamageLevelForCloakFail=12\nTowStrengthEngineScale=13\n"
                     "TowStrengthDistanceScale=14\nGravityWellRange=15\nDamageLevelForHyperjumpFail=16\n"
                     "DamageLevelForChunnelFail=17\nMinimumChunnelDistance=18\nWebDrainFuelLoss=19\n"
                     "MineOddsWarpBonusX100=20\nCloakMineOddsWarpBonusX100=21\nWebMineOddsWarpBonusX100=22\n"
                     "AllowAlternativeTowing=1\nTowedShipsBreakFree=1\n"
                     "AllowHyperWarps=0\nAllowChunneling=0\nAllowAdvancedRefinery=0\nAllowMinefields=0\n"
                     "AllowWebMines=0\nAllowWraparoundMap=1\nWraparoundRectangle=1,2,301,402")
            .settings;
    EXPECT_THAT(
        (std::array{s.fuel_per_turn_for_100kt, s.cloak_fail_damage, s.tow_engine_scale, s.tow_distance_scale,
                    s.well_range.value, s.hyperjump_fail_damage, s.chunnel_fail_damage, s.least_chunnel.value,
                    s.web_drain.value, s.mine_odds.warp_bonus_x100, s.cloaked_mine_odds.warp_bonus_x100,
                    s.web_odds.warp_bonus_x100}),
        ElementsAre(11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22));
    EXPECT_TRUE(s.alternative_towing && s.towed_ships_break_free);
    EXPECT_FALSE(s.hyperjumps || s.chunnels || s.advanced_refinery || s.minefields || s.webs);
    EXPECT_EQ(std::pair(s.wrap.value().low, s.wrap.value().high),
              std::pair(Position{1, 2}, Position{301, 402}));
}

TEST(PHostSettings, ForMinefieldsFollowThoseForPlainMines) {
    const Settings s =
        with_pconfig(
            "MaximumMinefieldRadius=90,80\nUnitsPerTorpRate=150\nMineDecayRate=7\nAllowMinefields=No", 2)
            .settings;
    for (const FieldSettings& field : {s.own_mines, s.own_webs}) {
        EXPECT_EQ(std::tuple(field.most_units, field.units_rate, field.decay_percent),
                  std::tuple(6400, 150, 7));
    }
    EXPECT_FALSE(s.webs);
    EXPECT_EQ(with_pconfig("UnitsPerWebRate=30", 9).settings.own_mines.units_rate, 400);
}

TEST(PHostSettings, SayWhoBuildsFightersAndAtWhatCost) {
    const std::string costs = "ShipFighterCost = T3 M2 S5,  t4  m2 $20 # dear";
    EXPECT_TRUE(with_pconfig(costs, 1).settings.fighter_cost == FighterCost{});
    EXPECT_TRUE(with_pconfig(costs, 5).settings.fighter_cost == (FighterCost{4_kt, 0_kt, 2_kt, 0_kt, 20}));
    for (const std::string bad : {"X3", "T", "T-1", "3T", ""}) {
        const Game game = with_pconfig("ShipFighterCost = " + bad);
        EXPECT_THAT(game.warnings, only_warning("not a cost")) << bad;
        EXPECT_TRUE(game.settings.fighter_cost == FighterCost{});
    }
    EXPECT_EQ(with_pconfig(costs, 8).settings.may_build_fighters, false);
    EXPECT_EQ(with_pconfig(costs, 9).settings.may_build_fighters, true);
    EXPECT_EQ(with_pconfig("RobotsBuildFighters = No", 9).settings.may_build_fighters, false);
    EXPECT_EQ(with_pconfig("AllowBuildFighters = Yes", 1).settings.may_build_fighters, true);
}

TEST(PHostSettings, SayWhoIsImmuneToAntiCloak) {
    const auto is_immune = [](const std::string& pconfig, int player) {
        return with_pconfig(pconfig, player).ships.at(0).can(Ability::AntiCloakImmunity);
    };
    EXPECT_TRUE(is_immune("GameName = x", 3));
    EXPECT_FALSE(is_immune("GameName = x", 4));
    EXPECT_TRUE(is_immune("AntiCloakImmunity = Yes", 4));
    EXPECT_FALSE(is_immune("% hullfunc\nHull = *\nFunction = AntiCloakImmunity\nPlayers = -1", 1));
}

TEST(HostSettings, InMessagesTellTheThreeFighterSwitchesAndBothDecaysApart) {
    const std::string message =
        "(-g0000)\rAlpha Build fighters in space  YES\rBeta Build fighters in space  YES\r"
        "Gamma Build fighters in space  NO\rweb mine decay  9 %\rmine decay  3 %\rmax mine radius  70\r";
    const Settings robots = with_messages({message}, {{"friday.dat", words({9})}}).settings;
    EXPECT_EQ(robots.may_build_fighters, false);
    EXPECT_EQ(with_messages({message}, {{"friday.dat", words({11})}}).settings.may_build_fighters, true);
    EXPECT_EQ(
        std::tuple(robots.own_mines.decay_percent, robots.own_webs.decay_percent, robots.own_webs.most_units),
        std::tuple(3, 9, 4900));
}

TEST(PHostSettings, BadValuesGiveWayToTheDefault) {
    for (const std::string value : {"-1", "lots", "", "5,,6", "2.5", "99999999999"}) {
        const Game game = with_pconfig("\nCloakFuelBurn = " + value);
        EXPECT_EQ(game.settings.cloak_fuel_burn, 5) << value;
        EXPECT_THAT(game.warnings, only_warning("pconfig.src line 2: CloakFuelBurn has")) << value;
    }
    for (const std::string edges : {"1,2,3", "1000,1000,1005,3000", "3000,3000,1000,1000"}) {
        const Game game = with_pconfig("AllowWraparoundMap = Yes\nWraparoundRectangle = " + edges);
        EXPECT_EQ(game.settings.wrap.value().width(), 2000) << edges;
        EXPECT_THAT(game.warnings, only_warning("WraparoundRectangle")) << edges;
    }
    EXPECT_THAT(with_pconfig("A = 1\nCloakFuelBurn: 7").warnings,
                only_warning("not of the form Name = value"));
    EXPECT_THAT(refusal([] { with_pconfig("\xFF\xFE" + words({'#'})); }), HasSubstr("UTF-16"));
    EXPECT_THAT(refusal([] { with_pconfig(padded("", limits::settings_file_bytes + 1)); }),
                HasSubstr("larger than the limit"));
}

TEST(PHostSettings, ShipListOverridesAndAttachedFilesWin) {
    const auto burn = [](const FileSet& files) {
        return load_small_game(with_files({{"pconfig.src", "CloakFuelBurn = 6"}}, files))
            .settings.cloak_fuel_burn;
    };
    const std::string util = util_file(small_game());
    const auto part = [](char flags, const std::string& text) {
        return util_record(59, std::string{flags, 11} + "pconfig.src" + text);
    };
    EXPECT_EQ(burn({{"shiplist.txt", "CloakFuelBurn = 7"}}), 6);
    EXPECT_EQ(burn({{"shiplist.txt", "% phost\nCloakFuelBurn = 7"}}), 7);
    EXPECT_EQ(burn({{"util1.dat", util + util_record(27, "CloakFuelBurn = 8")}}), 8);
    EXPECT_EQ(burn({{"util1.dat", util + util_record(34, padded("PCONFIG.SRC", 13) + "CloakFuelBurn = 9")}}),
              9);
    EXPECT_EQ(burn({{"util1.dat", util + part(4, "CloakFuel") + part(2, "Burn = 10")}}), 10);
    EXPECT_EQ(burn({{"util1.dat", util + part(4, "CloakFuelBurn = 1")}}), 6) << "the last part is missing";
}

TEST(PHostSettings, DecideWhatMissionsMean) {
    struct Case {
        std::string pconfig;
        int number;
        Mission mission;
    };
    const std::vector<Case> cases = {
        {"", 20, Mission::BuildTorpedoes},
        {"", 21, Mission::LayMines},
        {"", 22, Mission::Other},
        {"PlayerRace = 7", 37, Mission::LayWebs},
        {"", 25, Mission::Other},
        {"", 41, Mission::Unmodelled},
        {"", 29, Mission::Cloak},
        {"", 38, Mission::Training},
        {"ExtMissionsStartAt = 100", 110, Mission::Cloak},
        {"ExtMissionsStartAt = 100", 30, Mission::Unmodelled},
        {"AllowExtendedMissions = No", 30, Mission::Unmodelled},
        {"PlayerRace = 5", 31, Mission::Rob},
        {"PlayerRace = 5\nPlayerSpecialMission = 6", 9, Mission::SelfRepair},
        {"PlayerRace = 7\nAllowWebMines = No", 9, Mission::Other},
    };
    for (const Case& c : cases) {
        EXPECT_EQ(with_pconfig(c.pconfig, 1, c.number).ships.at(0).orders.mission, c.mission)
            << c.pconfig << c.number;
    }
    EXPECT_EQ(with_pconfig("PlayerRace = 1,1,2", 3).race, Race::Lizard);
}

TEST(PHostSettings, GiveExtendedMissionsTheirArguments) {
    const auto orders_for = [](int number) {
        Orders orders;
        MissionNumbers{.special_race = 1, .extended_from = 20}.set(orders, number, {45, number == 21 ? 0 : 6},
                                                                   3);
        return std::pair(orders.target, orders.terms);
    };
    using Read = std::pair<int, std::optional<MissionTerms>>;
    EXPECT_EQ(orders_for(21), Read(0, MissionTerms{.most = 45, .player = 3}));
    EXPECT_EQ(orders_for(36), Read(0, MissionTerms{.most = 45, .field = 6}));
    EXPECT_EQ(orders_for(27), Read(45, MissionTerms{.most = 6}));
    EXPECT_EQ(orders_for(7), Read(6, std::nullopt));
    EXPECT_EQ(orders_for(3), Read(0, std::nullopt));
}

TEST(PHostSettings, ThatAreAbsurdMakeEstimates) {
    const World world(with_pconfig("CloakFuelBurn = 99999999"));
    EXPECT_EQ(predict_fleet(world).at(0).doubts, Doubts{Doubt::Unclaimed});
}

TEST(Alliances, UnderHostComeFromThePriorityPoints) {
    const Game game = with_messages({"(-c0000)<<< Priority Points >>>\rFed : 18\rLizard+! :  12\rBird Man! : "
                                     "3\rFascist+ 4\rHOST Version 3.22.020\r"});
    const auto standing = [&](int player) {
        return std::pair(game.neighbour(player).is_friend, game.neighbour(player).mines_are_safe);
    };
    EXPECT_EQ(std::tuple(standing(2), standing(3), standing(4)),
              std::tuple(std::pair(true, true), std::pair(false, true), std::pair(false, false)));
}

TEST(Alliances, InPHostNeedBothOffersAndAnyCondition) {
    const auto offers = [](char to_2, char to_3, char to_4) {
        return std::string{0, to_2, to_3, to_4} + zeros(7);
    };
    const std::string record = offers(32, 32, 0) + offers(36, 36, 36) + zeros(11) + offers(0, 4, 0);
    const Game game = load_small_game({{"util1.dat", util_file(small_game()) + util_record(22, record)},
                                       {"pconfig.src", "PlayerRace = 1,5"}});
    EXPECT_FALSE(item(game.minefields, 1).hostile);
    EXPECT_TRUE(game.neighbour(3).is_friend && !game.neighbour(3).mines_are_safe &&
                !game.neighbour(4).is_friend);
    EXPECT_EQ(game.neighbour(9).race, Race::Privateer);
}

} // namespace
} // namespace warpline::testing
