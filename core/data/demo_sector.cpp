#include "data/demo_sector.hpp"

#include "data/standard_list.hpp"

namespace warpline {
namespace {

constexpr int demo_player = 5;
constexpr int demo_rival = 8;

std::vector<Planet> demo_planets() {
    struct Row {
        const char* name;
        Position at;
        int owner = 0;
        std::array<int, 6> goods{}; ///< the three minerals, supplies, clans and money
        bool base = false;
    };
    constexpr int us = demo_player;
    constexpr int them = demo_rival;
    static constexpr std::array<Row, 24> rows{{
        {"Anchorhold", {1880, 1910}, us, {620, 340, 180, 900, 9400, 6200}, true},
        {"Tallow", {1942, 1868}, us, {540, 410, 60, 120, 1300, 450}},
        {"Brindle", {1835, 1972}, us, {90, 380, 310, 60, 240, 120}},
        {"Kestrel's Rest", {1968, 2004}, us, {260, 40, 520, 200, 850, 900}},
        {"Farthing", {2112, 2068}, us, {310, 290, 440, 30, 110, 40}},
        {"Marrow", {1812, 1846}, us, {150, 120, 280, 80, 420, 260}},
        {"Quillon", {1902, 2078}, us, {70, 210, 90, 40, 160, 75}},
        {"Sable Gate", {2168, 1902}, them, {}, true},
        {"Gannet", {2096, 1846}, them},
        {"Corvid", {2214, 1984}, them},
        {"Hollin", {2150, 1782}, them},
        {"Lantern", {2024, 1812}},
        {"Ember", {1996, 2122}},
        {"Dunlin", {2076, 2164}},
        {"Wick", {1826, 2126}},
        {"Pale Harbour", {2190, 2118}},
        {"Osier", {1752, 2038}},
        {"Thimble", {1738, 1914}},
        {"Cinder", {1908, 1768}},
        {"Vesper", {1918, 2196}},
        {"Nettle", {2268, 1856}},
        {"Fallow", {2012, 1722}},
        {"Tarn", {2282, 2072}},
        {"Ling", {1786, 1752}},
    }};
    std::vector<Planet> planets;
    planets.reserve(rows.size());
    for (const Row& row : rows) {
        const auto [tritanium, duranium, molybdenum, supplies, clans, money] = row.goods;
        const Stock stock{400_kt, {tritanium}, {duranium}, {molybdenum}, {supplies}, {clans}, {money}};
        planets.push_back({.id = static_cast<int>(planets.size()) + 1,
                           .name = row.name,
                           .position = row.at,
                           .owner = row.owner,
                           .surface = row.owner == us ? std::optional(stock) : std::nullopt,
                           .base = row.base ? std::optional(Starbase{}) : std::nullopt});
    }
    return planets;
}

std::vector<Ship> demo_ships(const ShipList& parts) {
    const auto built = [&](int hull, int engine, Ship ship) {
        ship.design.set_hull(*find_id(parts.hulls, hull));
        ship.design.set_engine(*find_id(parts.engines, engine));
        return ship;
    };
    return {
        built(17, 8,
              {.id = demo::freighter,
               .name = "Patient Ox",
               .position = {1880, 1910},
               .fuel = 480_kt,
               .cargo = {.supplies = 200_kt, .clans = 800_kt},
               .orders = {.warp = {8}, .waypoint = {1968, 2004}, .later_waypoints = {{2112, 2068}}}}),
        built(46, 9,
              {.id = demo::robber,
               .name = "Light Fingers",
               .design = {.fittings = 20_kt, .beams = 4, .beam_type = 4},
               .position = {2040, 1890},
               .fuel = 10_kt,
               .orders =
                   {.warp = {9}, .waypoint = {2010, 1890}, .mission = Mission::Tow, .target = demo::victim}}),
        built(16, 6,
              {.id = demo::straggler,
               .name = "Late Again",
               .position = {1835, 1972},
               .fuel = 30_kt,
               .cargo = {.tritanium = 120_kt, .duranium = 80_kt},
               .orders = {.warp = {8}, .waypoint = {1902, 2078}}}),
        built(51, 5,
              {.id = demo::probe,
               .name = "Long Shot",
               .position = {1812, 1846},
               .fuel = 70_kt,
               .orders = {.warp = {5}, .waypoint = {1918, 2180}, .friendly_code = "HYP"}}),
        built(22, 9,
              {.id = 5,
               .name = "Quiet Word",
               .design = {.fittings = 16_kt},
               .position = {2112, 2068},
               .fuel = 140_kt,
               .cargo = {.ammunition = 30_kt},
               .orders = {.warp = {9}, .waypoint = {2076, 2164}, .mission = Mission::Cloak}}),
        built(56, 7,
              {.id = 6,
               .name = "Near Door",
               .position = {1738, 1914},
               .fuel = 160_kt,
               .orders = {.waypoint = {1738, 1914}}}),
        built(56, 7,
              {.id = 7,
               .name = "Far Door",
               .position = {1918, 2196},
               .fuel = 40_kt,
               .orders = {.waypoint = {1918, 2196}}}),
        built(17, 9,
              {.id = 8,
               .name = "Second Helping",
               .position = {1942, 1868},
               .fuel = 60_kt,
               .orders = {.warp = {9}, .waypoint = {1942, 1868}}}),
        built(16, 7,
              {.id = 9,
               .name = "Small Change",
               .position = {1902, 2078},
               .fuel = 25_kt,
               .orders = {.warp = {7}, .waypoint = {1902, 2078}}}),
    };
}

} // namespace

Game demo_sector() {
    return {
        .name = "Demo sector",
        .turn = 24,
        .player = demo_player,
        .race = Race::Privateer,
        .player_names = {{demo_player, "The Free Traders"}, {demo_rival, "The Sable League"}},
        .host = {.reason = "the demo's choice"},
        .ship_list = standard_ship_list(),
        .ships = demo_ships(standard_ship_list()),
        .contacts = {{demo::victim, demo_rival, "Fat Purse", {2040, 1890}, 1'180_kt, 17, Warp{0}},
                     {22, demo_rival, "Iron Verdict", {2160, 1996}, 742_kt, 13, Warp{8}, 320}},
        .planets = demo_planets(),
        .minefields =
            {{.id = 1, .owner = demo_rival, .centre = {2066, 2004}, .radius = {47}},
             {.id = 2, .owner = demo_player, .centre = {1942, 1868}, .radius = {30}, .hostile = false}},
        .sky = {.storms = {{1, {2160, 2190}, {48}, 70, {6}, 110}}},
        .missions = {.special_race = static_cast<int>(Race::Privateer)},
    };
}

} // namespace warpline
