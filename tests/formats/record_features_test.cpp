// Nothing that the files hold goes unseen: it is played, harmless, or a doubt.
#include "fleet/forecast.hpp"
#include "formats/nu/nu_parsing.hpp"
#include "support/nu_turn.hpp"
#include "support/reading.hpp"
#include "support/samples.hpp"
#include "turn/features.hpp"

#include <zlib.h>

namespace warpline::testing {
namespace {

using Kind = Feature::Kind;

std::set<std::string> names_in_the_table(Kind kind) {
    std::set<std::string> names;
    for (const FeatureRow& row : feature_table()) {
        for (const std::string_view name :
             row.kind == kind ? split(row.names, ',') : std::vector<std::string_view>()) {
            names.emplace(name);
        }
    }
    return names;
}

/// Whether or not it is compressed.
nlohmann::json sample_turn(const std::string& path) {
    std::string text(40'000'000, ' ');
    gzFile file = gzopen(sample("games/" + path).string().c_str(), "rb");
    text.resize(std::max(0, gzread(file, text.data(), static_cast<unsigned>(text.size()))));
    gzclose(file);
    const nlohmann::json turn = parse_nu_json({path, text});
    return turn.contains("rst") ? turn["rst"] : turn;
}

/// For a ship that stands still at the first planet, one that leaves it, and one far away.
std::vector<bool> in_doubt_after(const std::function<void(nlohmann::json&)>& change) {
    nlohmann::json turn = nu_turn({.ships = {{.id = 1},
                                             {.id = 2, .waypoint = {50, 0}},
                                             {.id = 3, .position = {500, 500}, .waypoint = {50, 0}}},
                                   .planets = {{.owner = 1, .base_mission = 0}},
                                   .minefields = {{.owner = 1, .centre = {2040, 2000}, .radius = 9}}});
    change(turn);
    std::vector<bool> doubted;
    for (const TurnRecord& record : predict_fleet(World(load_files({{"turn.json", turn.dump()}})))) {
        doubted.push_back(!record.doubts.empty());
    }
    return doubted;
}

TEST(FeatureTable, HasEveryKeyOfTheRealTurns) {
    SKIP_WITHOUT_SAMPLES();
    for (const char* path :
         {"nu-628580/turn111.json", "nu-647941/turn41.json", "nu-older/94061-p11-t167.json.gz",
          "nu-older/21094-p3-t91.json.gz", "nu-older/100282-p6-t102.json.gz"}) {
        const nlohmann::json turn = sample_turn(path);
        ASSERT_FALSE(turn.at("ships").empty()) << path;
        for (const auto& [list, kind] : {std::pair("ships", Kind::ShipKey),
                                         {"starbases", Kind::BaseKey},
                                         {"planets", Kind::PlanetKey},
                                         {"minefields", Kind::MinefieldKey}}) {
            const std::set<std::string> known = names_in_the_table(kind);
            std::set<std::string> lacking;
            for (const nlohmann::json& entry : turn.at(list)) {
                for (const auto& [key, value] : entry.items()) {
                    if (!known.contains(key)) {
                        lacking.insert(key);
                    }
                }
            }
            EXPECT_THAT(lacking, IsEmpty()) << path << ": " << list;
        }
    }
}

TEST(FeatureTable, HasEveryByteOfTheClassicRecords) {
    for (const auto& [kind, size] :
         {std::pair(Kind::ShipField, 107), {Kind::BaseField, 156}, {Kind::PlanetField, 85}}) {
        int bytes = 0;
        for (const std::string& name : names_in_the_table(kind)) {
            bytes += std::stoi(name.substr(name.find(':') + 1));
        }
        EXPECT_EQ(bytes, size);
    }
}

TEST(FeatureTable, HasEveryRecordThatPHostWrites) {
    const std::set<std::string> known = names_in_the_table(Kind::UtilRecord);
    for (int type = 0; type <= 59; ++type) {
        EXPECT_TRUE(known.contains(std::to_string(type))) << type;
    }
}

TEST(UnknownKeys, AreADoubtForTheShipsThatTheyCouldTouch) {
    EXPECT_THAT(in_doubt_after([](nlohmann::json&) {}), ElementsAre(false, false, false));
    EXPECT_THAT(in_doubt_after([](nlohmann::json& turn) { turn["ships"][2]["afterburner"] = 0; }),
                ElementsAre(false, false, false));
    EXPECT_THAT(in_doubt_after([](nlohmann::json& turn) { turn["ships"][2]["afterburner"] = 1; }),
                ElementsAre(false, false, true));
    EXPECT_THAT(in_doubt_after([](nlohmann::json& turn) { turn["starbases"][0]["catapult"] = true; }),
                ElementsAre(true, true, false));
    EXPECT_THAT(in_doubt_after([](nlohmann::json& turn) { turn["minefields"][0]["sticky"] = true; }),
                ElementsAre(false, true, false));
}

TEST(AbsurdUnits, AreLeftOutAndMakeEstimates) {
    for (const nlohmann::json& units : {nlohmann::json(-5), nlohmann::json(1e18)}) {
        const std::vector<bool> doubted =
            in_doubt_after([&](nlohmann::json& turn) { turn["minefields"][0]["units"] = units; });
        EXPECT_EQ(std::pair(doubted[1], doubted[2]), std::pair(true, false));
    }
}

} // namespace
} // namespace warpline::testing
