#include "support/reading.hpp"

namespace warpline::testing {
namespace {

/// Player 1, of race 4, has a freighter of hull 15 (ship 1) and a Meteor (ship 2).
Game with_hullfunc(const std::string& commands, const std::string& util = util_file(small_game())) {
    return load_small_game(
        {{"pconfig.src", "PlayerRace = 4"}, {"hullfunc.txt", commands}, {"util1.dat", util}});
}

bool freighter_cloaks(const Game& game) {
    return game.ships.at(0).can(Ability::Cloak);
}

TEST(HullFunctions, PlayersAreGrantedFromLeftToRight) {
    const std::map<std::string, bool> cases = {
        {"1", true},    {"+1", true},   {"*", true},     {"+", true},     {"11", false},  {"+ -1", false},
        {"* -2", true}, {"1 -", false}, {"2,1;3", true}, {"1 -*", false}, {"-1+*", true}, {"", false}};
    for (const auto& [list, granted] : cases) {
        EXPECT_EQ(freighter_cloaks(with_hullfunc("Hull=15\nFunction=Cloak\nPlayersAllowed=" + list)), granted)
            << list;
    }
    EXPECT_TRUE(freighter_cloaks(with_hullfunc("Hull=15\nFunction=Cloak\nRacesAllowed=4")));
    EXPECT_FALSE(freighter_cloaks(with_hullfunc("Hull=15\nFunction=Cloak\nRacesAllowed=1")));
}

TEST(HullFunctions, HullsAreSelectedInManyWays) {
    const std::map<std::string, bool> cases = {{"15 (Small)", true}, {"14 (old, 15 is better)", true},
                                               {"3, 10-20", true},   {"10 - 15", true},
                                               {"small deep", true}, {"*", true},
                                               {"16-900", false},    {"14 (or 15)", false},
                                               {"14 15 kt", false}};
    for (const auto& [hulls, selected] : cases) {
        const Game game = with_hullfunc("h = " + hulls + "\nFunc = 16 cloak\nPlayers = *");
        EXPECT_EQ(freighter_cloaks(game), selected) << hulls;
        EXPECT_THAT(game.warnings, IsEmpty()) << hulls;
    }
}

TEST(HullFunctions, GreaterFunctionsIncludeTheLesser) {
    const Game game =
        with_hullfunc("Hull=15\nFunction=HardenedC\nP=*\nFunction=level2\nP=*\nFunction=Gambling\nP=*");
    const Abilities expected{Ability::Cloak, Ability::HardenedCloak, Ability::Tow, Ability::Level2Tow,
                             Ability::AntiCloakImmunity};
    EXPECT_EQ(game.ships.at(0).design.abilities, expected);
    EXPECT_EQ(item(game.ship_list.hulls, 15).abilities, expected);
}

TEST(HullFunctions, ClearLeavesOnlyWhatComesFromSettings) {
    EXPECT_EQ(with_hullfunc("Init = Clear").ships.at(1).design.abilities,
              (Abilities{Ability::Tow, Ability::AntiCloakImmunity}));
    EXPECT_FALSE(with_hullfunc("Hull=*\nFunction=Tow\nPlayers=-").ships.at(1).can(Ability::Tow));
    for (const Hull& hull : with_hullfunc("Init = Clear\nInitialize = default").ship_list.hulls) {
        EXPECT_EQ(hull.abilities.without({Ability::AntiCloakImmunity}),
                  item(standard_ship_list().hulls, hull.id).abilities)
            << hull.name;
    }
}

TEST(HullFunctions, OldVersionsReplaceThePlayers) {
    const auto meteor_cloaks = [](char major, char minor, char letter) {
        return with_hullfunc("Hull=46\nFunction=Cloak\nPlayers=5",
                             util_file(small_game(), major, minor, letter))
            .ships.at(1)
            .can(Ability::Cloak);
    };
    EXPECT_FALSE(meteor_cloaks(3, 4, 'j'));
    EXPECT_TRUE(meteor_cloaks(3, 4, 'k'));
    EXPECT_FALSE(meteor_cloaks(4, 0, 'h'));
    EXPECT_TRUE(meteor_cloaks(4, 0, 'i'));
}

std::string util_with_level(int level) {
    return util_file(small_game()) + util_record(49, padded("Level", 50) + words({1, 4, 1, level}));
}

TEST(HullFunctions, LevelsLimitOneAssignment) {
    const std::string commands =
        "Hull=15\nFunction=Cloak\nLevel=2-3\nPlayers=*\nFunction=Ramscoop\nPlayers=*";
    for (int level = 0; level <= 4; ++level) {
        const Game game = with_hullfunc(commands, util_with_level(level));
        EXPECT_EQ(freighter_cloaks(game), level == 2 || level == 3) << level;
        EXPECT_TRUE(game.ships.at(0).can(Ability::Ramscoop));
    }
    EXPECT_TRUE(
        freighter_cloaks(with_hullfunc("Hull=15\nFunction=Cloak\nLevel=2\nPlayers=*", util_with_level(4))));
}

TEST(HullFunctions, EachRangeOfLevelsHasItsOwnPlayers) {
    const auto cloaks_at_three = [](const std::string& commands,
                                    const std::string& util = util_with_level(3)) {
        return freighter_cloaks(with_hullfunc("Hull=15\nFunction=Cloak\n" + commands, util));
    };
    EXPECT_TRUE(cloaks_at_three("Players=*\nLevel=2-\nPlayers=-"));
    EXPECT_TRUE(cloaks_at_three("Level=2-\nPlayers=*\nPlayers=-"));
    EXPECT_TRUE(cloaks_at_three("Level=2-\nPlayers=*\nLevel=3-4\nPlayers=-"));
    EXPECT_FALSE(cloaks_at_three("Level=2\nPlayers=*\nLevel=2-\nPlayers=-"));
    EXPECT_TRUE(cloaks_at_three("Players=1\nLevel=0-3\nPlayers=5", util_file(small_game(), 4, 0, 'h')));
}

TEST(HullFunctions, AWithdrawnTowOutlastsOneEngineTowing) {
    const auto game_with = [](const std::string& commands) {
        return load_small_game({{"pconfig.src", "AllowOneEngineTowing = Yes"}, {"hullfunc.txt", commands}});
    };
    EXPECT_TRUE(game_with("Init=Clear").ships.at(0).can(Ability::Tow));
    const Game game = game_with("Hull=15\nFunction=Tow\nPlayers=-1");
    EXPECT_FALSE(game.ships.at(0).can(Ability::Tow) || game.settings.one_engine_towing);
    const Hull scout = item(game.ship_list.hulls, 1);
    EXPECT_TRUE(scout.engines == 1 && scout.abilities.has(Ability::Tow));
}

TEST(HullFunctions, APlainRefineryOutranksAnAdvancedOneInOldVersions) {
    const auto advanced = [](char letter) {
        return with_hullfunc("Hull=15\nFunction=1\nP=*\nFunction=2\nP=*",
                             util_file(small_game(), 4, 0, letter))
            .ships.at(0)
            .can(Ability::AdvancedRefinery);
    };
    EXPECT_FALSE(advanced('h'));
    EXPECT_TRUE(advanced('i'));
}

TEST(HullFunctions, AnUnknownHullLeavesTheOthersSelected) {
    const Game game = with_hullfunc("Hull = 15 (small, cheap)\nFunction=Cloak\nPlayers=*");
    EXPECT_TRUE(freighter_cloaks(game));
    EXPECT_THAT(game.warnings, only_warning("no hull is called 'cheap)'"));
}

TEST(HullFunctions, SingleShipsReportTheirOwn) {
    const std::string commands = "AssignTo=Ship\nHull=15\nFunction=Cloak\nPlayers=*";
    EXPECT_FALSE(freighter_cloaks(with_hullfunc(commands)));
    EXPECT_THAT(with_hullfunc(commands, "").warnings, only_warning("not known without util1.dat"));
    const std::string reports =
        util_record(52, words({1, 6, 1000, -3})) + util_record(57, words({1000, 16, 0b100}));
    EXPECT_EQ(with_hullfunc("", util_with_level(1) + reports).ships.at(0).design.abilities,
              (Abilities{Ability::Hyperdrive, Ability::AntiCloakImmunity, Ability::Unmodelled}));
    EXPECT_TRUE(freighter_cloaks(with_hullfunc("", util_with_level(2) + reports)));
}

TEST(HullFunctions, ABadCommandGrantsNothing) {
    for (const std::string bad : {"Hull = Teapot", "Function = Brewing", "Level = high"}) {
        const Game game = with_hullfunc("Hull=15\nFunction=Cloak\n" + bad + "\nPlayers=*");
        EXPECT_FALSE(freighter_cloaks(game)) << bad;
        EXPECT_THAT(game.warnings, only_warning("hullfunc.txt line 3")) << bad;
    }
    EXPECT_THAT(with_hullfunc("Colour = red\nInit = maybe").warnings,
                ElementsAre(HasSubstr("'colour'"), HasSubstr("'maybe'")));
}

TEST(HullFunctions, ComeFromTheFirstFileThereIs) {
    const std::string grant = "% hullfunc\nHull=15\nFunction=Cloak\nPlayers=*";
    EXPECT_TRUE(freighter_cloaks(load_small_game({{"pconfig.src", grant}})));
    EXPECT_FALSE(freighter_cloaks(load_small_game({{"pconfig.src", grant}, {"hullfunc.txt", ""}})));
    EXPECT_FALSE(freighter_cloaks(
        load_small_game({{"pconfig.src", ""}, {"hullfunc.txt", grant}, {"shiplist.txt", ""}})));
    EXPECT_TRUE(freighter_cloaks(load_small_game({{"pconfig.src", ""}, {"shiplist.txt", grant}})));
    EXPECT_TRUE(freighter_cloaks(load_small_game({{"hullfunc.txt", grant}})))
        << "the file is a sign of PHost";
}

} // namespace
} // namespace warpline::testing
