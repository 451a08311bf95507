#include "fleet/forecast.hpp"
#include "support/gzipped.hpp"
#include "support/nu_turn.hpp"
#include "support/reading.hpp"

namespace warpline::testing {
namespace {

using nlohmann::json;

/// The small game, with the members of `patch` merged in.
json small_nu_turn(const std::string& patch = "{}") {
    json turn = nu_turn(small_game());
    turn.merge_patch(json::parse(patch));
    return turn;
}

Game load_nu_text(const std::string& text) {
    return load_files({{"turn.json", text}}, {}, "turn.json");
}

Game load_nu(const json& turn) {
    return load_nu_text(turn.dump());
}

std::string nu_refusal(const std::string& text) {
    return refusal([&] { load_nu_text(text); });
}

TEST(NuTurn, WrappersAndSpellingsChangeNothing) {
    const json turn = small_nu_turn();
    json floats = turn.flatten();
    for (json& value : floats) {
        if (value.is_number()) {
            value = value.get<double>();
        }
    }
    const Game plain = load_nu(turn);
    for (const std::string& text : {json{{"success", true}, {"rst", turn}}.dump(), floats.unflatten().dump(),
                                    "\xEF\xBB\xBF\r\n" + turn.dump(1, '\t')}) {
        const Game game = load_nu_text(text);
        EXPECT_TRUE(game.ships == plain.ships);
        EXPECT_EQ(surroundings(game), surroundings(plain));
    }
}

TEST(NuTurn, AdvantagesAreThePlayersOrElseTheRaces) {
    const std::string races = R"("races": [{"id": 1, "baseadvantages": "24,25,32,48"}]})";
    const Game old = load_nu(small_nu_turn(R"({"player": {"raceid": 1, "activeadvantages": ""}, )" + races));
    EXPECT_EQ(std::tuple(old.settings.own_mines.most_units, old.settings.own_webs.units_rate,
                         old.settings.may_build_fighters),
              std::tuple(22'500, 400, true));
    EXPECT_TRUE(old.ships.at(0).can(Ability::AntiCloakImmunity));
    const Game own =
        load_nu(small_nu_turn(R"({"player": {"raceid": 1, "activeadvantages": "49,"}, )" + races));
    EXPECT_EQ(std::tuple(own.settings.own_mines.most_units, own.settings.own_webs.units_rate,
                         own.settings.may_build_fighters),
              std::tuple(10'000, 100, false));
    EXPECT_FALSE(own.ships.at(0).can(Ability::AntiCloakImmunity));
}

TEST(NuTurn, SettingsAreMapped) {
    const Settings plain = load_nu(small_nu_turn(R"({"player": {"activeadvantages": "8,188,7"}})")).settings;
    EXPECT_FALSE(plain.fuel_percent != 100 || plain.own_field_fuel_percent != 100 || plain.wrap);
    const Settings s = load_nu(small_nu_turn(R"({"player": {"activeadvantages": "78,88,"}, "settings": {
        "sphere": true, "mapwidth": 1000, "mapheight": 600, "nowarpwells": true, "nominefields": true,
        "unlimitedfuel": true, "isacademy": true, "cloakfail": 2, "chainedintercept": true, "fcodesextraalchemy": true}})"))
                           .settings;
    EXPECT_TRUE(s.fuel_percent == 70 && s.own_field_fuel_percent == 80 && s.unlimited_fuel);
    EXPECT_FALSE(s.wells || s.hyperjump_wells || s.minefields || s.webs);
    EXPECT_TRUE(s.chained_intercept && s.extra_alchemy_codes);
    EXPECT_EQ(s.cloak_failure_percent, 2);
    EXPECT_EQ(std::pair(s.wrap.value().low, s.wrap.value().high),
              std::pair(Position{1491, 1691}, Position{2511, 2311}));
}

TEST(NuTurn, MapObjectsAreMapped) {
    json turn = small_nu_turn(R"({
        "relations": [{"playerid": 1, "playertoid": 2, "relationfrom": 2, "relationto": 0},
                      {"playerid": 1, "playertoid": 3, "relationfrom": 1, "relationto": 4}],
        "starbases": [{"planetid": 1, "mission": 4, "shipmission": 1, "targetshipid": 2}],
        "stars": [{"id": 1, "x": 1, "y": 2, "radius": 40}], "nebulas": [{"id": 2, "x": 3, "y": 4, "radius": 90}],
        "wormholes": [{"id": 3, "x": 5, "y": 6}]})");
    turn["minefields"][1].update({{"ownerid", 3}, {"infoturn", 6}});
    turn["planets"][1].update({{"debrisdisk", 43}, {"neutronium", 80}, {"infoturn", 9}});
    const Game game = load_nu(turn);
    EXPECT_FALSE(item(game.minefields, 1).hostile);
    EXPECT_TRUE(item(game.minefields, 4).hostile);
    EXPECT_EQ(item(game.minefields, 4).age, 4);
    EXPECT_TRUE(item(game.planets, 7).planetoid);
    EXPECT_FALSE(item(game.planets, 7).surface) << "last turn's figure";
    const Starbase base = item(game.planets, 1).base.value();
    EXPECT_EQ(std::tuple(base.repairs_ship, base.recycles_ship, base.unloads), std::tuple(2, 0, true));
    EXPECT_THAT(surroundings(game),
                AllOf(HasSubstr("star 1 at 1/2, core 40"), HasSubstr("nebula 2 at 3/4, radius 90"),
                      HasSubstr("wormhole 3 at 5/6"), HasSubstr("disk 7 at 2030/2040, radius 43")));
}

TEST(NuTurn, OrdersOfItsOwn) {
    json turn = small_nu_turn();
    turn["ships"][0].update(
        json::parse(R"({"mission": 20, "mission1target": 50, "waypoints": [{"x": 1, "y": 2}],
                                            "transfertargettype": 1, "transfertargetid": 461})"));
    const Game game = load_nu(turn);
    const Orders& orders = game.ships.at(0).orders;
    EXPECT_EQ(std::pair(orders.mission, orders.target), std::pair(Mission::CloakAndIntercept, 50));
    EXPECT_THAT(orders.later_waypoints, ElementsAre(Position{1, 2}));
    EXPECT_THAT(surroundings(game), HasSubstr("planet 461 Planet 461 of 0 at 2000/2000"));
}

TEST(NuTurn, HullAbilitiesComeFromWordsAndIds) {
    using enum Ability;
    const std::vector<std::tuple<int, std::string, Abilities>> cases = {
        {1001, "Radiation Shielding - Will not lose crew, unlike a gravitonic trailer.", {RadiationShield}},
        {3033, "Radiation Shielding, Advanced Cloak - No fuel.", {Cloak, AdvancedCloak, RadiationShield}},
        {110, "Hyperjump, Webmine Immunity - Can move 350 ly.", {Hyperdrive, WebShield}},
        {1055, "Chunnel Self - Can chunnel itself.", {ChunnelSelf, ChunnelToProbes}},
        {172, "Must not move. Maximum tow speed of warp 3.", {SlowInTow, NoEngines}},
        {202, "", {Pod, WebProof}},
    };
    for (const auto& [id, special, abilities] : cases) {
        json turn = small_nu_turn();
        turn["hulls"].push_back({{"id", id}, {"mass", 10}, {"special", special}});
        EXPECT_EQ(item(load_nu(turn).ship_list.hulls, id).abilities.without({AntiCloakImmunity}), abilities)
            << special;
    }
    for (const int percent : {70, 100}) {
        const Game game = load_nu(
            small_nu_turn(fmt::format(R"({{"settings": {{"supertransportfuelmod": {}}}}})", percent)));
        EXPECT_EQ(game.settings.super_transport_fuel_percent, percent);
    }
}

TEST(NuTurn, BadValuesAreNamed) {
    const std::vector<std::tuple<std::string, json, std::string>> cases = {
        {"x", 1e300, "'x' in 'ships' (id 1) is 1e+300"},
        {"targety", -100'001, "'targety'"},
        {"neutronium", 2.5, "is 2.5, not a whole number"},
        {"neutronium", limits::mass, "weighs more than the limit"},
        {"hullid", nullptr, "'hullid' in 'ships' (id 1) is missing"},
        {"warp", "fast", "is not a number"},
        {"name", 5, "is not text"},
        {"waypoints", 5, "is not a list"},
        {"waypoints", std::vector(limits::legs, json{{"x", 1}, {"y", 1}}), "more than 1000 legs"},
    };
    for (const auto& [key, value, cause] : cases) {
        json turn = small_nu_turn();
        turn["ships"][0][key] = value;
        const Game game = load_nu(turn);
        EXPECT_THAT(game.warnings, only_warning(cause));
        EXPECT_THAT(ids(game.ships), ElementsAre(2));
    }
}

TEST(NuTurn, WhatIsNoTurnIsRefused) {
    EXPECT_THAT(nu_refusal(R"({"success": false})"), HasSubstr("failed reply"));
    EXPECT_THAT(nu_refusal("[1]"), HasSubstr("it has no 'settings'"));
    EXPECT_THAT(nu_refusal("{\n\"a\": 1,\n}"), HasSubstr("turn.json: not valid JSON at line 3"));
    EXPECT_THAT(nu_refusal("{\"a\": \"caf\xE9\"}"), HasSubstr("not valid UTF-8"));
    EXPECT_THAT(nu_refusal("{\"a\": 1e999}"), HasSubstr("a number in it is too large"));
    EXPECT_THAT(nu_refusal(small_nu_turn().dump().substr(0, 900)), HasSubstr("cut short"));
    EXPECT_THAT(nu_refusal(small_nu_turn(R"({"hulls": null})").dump()), HasSubstr("no usable ship list"));
    EXPECT_THAT(nu_refusal(small_nu_turn(R"({"player": 1})").dump()), HasSubstr("'player' is not an object"));
    const std::string packed = gzipped(small_nu_turn().dump());
    EXPECT_THAT(nu_refusal(packed.substr(0, packed.size() - 1)), HasSubstr("gzip data is cut short"));
    EXPECT_THAT(nu_refusal(patched(packed, packed.size() - 8, "XXXX")), HasSubstr("gzip data is damaged"));
}

TEST(NuTurn, LimitsAreKept) {
    const auto list_of_zeros = [](std::size_t count) {
        std::string text(2 * count + 1, ',');
        for (std::size_t i = 1; i < text.size(); i += 2) {
            text[i] = '0';
        }
        return patched(patched(text, 0, "["), text.size() - 1, "]");
    };
    EXPECT_THAT(nu_refusal(std::string(limits::json_depth + 1, '[')),
                HasSubstr("nested deeper than the limit"));
    EXPECT_THAT(nu_refusal(list_of_zeros(limits::json_values)), HasSubstr("JSON values"));
    EXPECT_THAT(nu_refusal("[\"" + std::string(limits::json_values, ',') + std::string(99, '[') + "\"]"),
                HasSubstr("it has no 'settings'"))
        << "marks inside a text do not count";
    EXPECT_THAT(nu_refusal("{\"ionstorms\":" + list_of_zeros(limits::json_list + 1) + "," +
                           small_nu_turn(R"({"ionstorms": null})").dump().substr(1)),
                HasSubstr("'ionstorms' has more than the limit"));
    EXPECT_THAT(nu_refusal(gzipped(padded("{}", limits::json_bytes + 1))),
                HasSubstr("inflates to more than the limit"));
}

TEST(NuTurn, NothingPrivateComesOut) {
    const json turn = small_nu_turn(R"({"player": {"username": "secret", "email": "secret"},
        "players": [{"id": 2, "raceid": 5, "username": "secret"}], "races": [{"id": 5, "shortname": "The Privateers"}]})");
    EXPECT_THAT(load_nu(turn).player_names, ElementsAre(std::pair(2, "The Privateers")));
    for (const std::string& text :
         {std::string(R"({"savekey": "secret\q"})"), std::string(R"({"savekey": "secret)"),
          std::string(R"({"success": false, "error": "secret"})"),
          small_nu_turn(R"({"player": {"id": "secret"}})").dump()}) {
        EXPECT_THAT(nu_refusal(text), AllOf(HasSubstr("turn.json"), Not(HasSubstr("secret"))));
    }
}

TEST(NuTurn, WebsAreSafeByTheGamesLevelOfDiplomacy) {
    json turn = small_nu_turn(
        R"({"relations": [{"playerid": 1, "playertoid": 2, "relationfrom": 3}], "players": [{"id": 2, "raceid": 7}]})");
    turn["minefields"][0]["isweb"] = true;
    EXPECT_FALSE(item(load_nu(turn).minefields, 1).hostile);
    turn["settings"]["webdiplomacylevel"] = 4;
    const Game game = load_nu(turn);
    EXPECT_TRUE(item(game.minefields, 1).hostile && game.neighbour(2).is_friend);
    turn["player"]["raceid"] = 7;
    EXPECT_FALSE(item(load_nu(turn).minefields, 1).hostile);
    turn["settings"]["crystalwebimmunity"] = 1;
    EXPECT_TRUE(item(load_nu(turn).minefields, 1).hostile);
}

TEST(NuTurn, WhatIsAbsurdOrUnknownMakesEstimates) {
    const std::vector<std::pair<std::string, bool>> cases = {
        {R"({"stars": [{"id": 1, "x": 2100, "y": 2000, "radius": 1e9}]})", true},
        {R"({"stars": [{"id": 1, "x": 2100, "y": 2000, "radius": 20, "mass": -5}]})", true},
        {R"({"ionstorms": [{"id": 1, "x": 1e300, "y": 2000, "radius": 9, "voltage": 9}]})", true},
        {R"({"blackholes": [{"id": 1, "x": 2000, "y": 2050, "coreradius": 3, "bandradius": "wide"}]})", true},
        {R"({"settings": {"cloakfail": 4000}})", true},
        {R"({"settings": {"sphere": true, "mapwidth": -3, "mapheight": 900}})", true},
        {R"({"settings": {"isacademy": true}})", false},
        {R"({"settings": {"somethingnew": 3}})", false},
        {R"({"player": {"activeadvantages": "1,120"}})", false},
        {R"({"comets": [{"x": 2005, "y": 2005}]})", false},
    };
    for (const auto& [patch, warns] : cases) {
        const World world(load_nu(small_nu_turn(patch)));
        EXPECT_EQ(world.game().warnings.size(), warns ? 1U : 0U) << patch;
        EXPECT_TRUE(predict_fleet(world).at(0).doubts.has(Doubt::Unclaimed)) << patch;
    }
    for (const char* patch : {R"({"settings": {"somethingnew": false}})",
                              R"({"stars": [{"id": 1, "x": 9000, "y": 0, "radius": -1}]})"}) {
        EXPECT_FALSE(predict_fleet(World(load_nu(small_nu_turn(patch)))).at(0).doubts.has(Doubt::Unclaimed))
            << patch;
    }
}

} // namespace
} // namespace warpline::testing
