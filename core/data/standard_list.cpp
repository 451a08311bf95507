#include "data/standard_list.hpp"

#include "base/text.hpp"

#include <map>

namespace warpline {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view hull_table =
#include "embedded/hulls.csv.inc"
    ;
constexpr std::string_view engine_table =
#include "embedded/engines.csv.inc"
    ;
constexpr std::string_view beam_table =
#include "embedded/beams.csv.inc"
    ;
constexpr std::string_view torpedo_table =
#include "embedded/torpedoes.csv.inc"
    ;

using TableRow = std::vector<std::string_view>;

int table_number(const TableRow& row, std::size_t column) {
    return static_cast<int>(whole_number(row[column]).value());
}

Hull hull_from_row(const TableRow& row) {
    static const std::map<std::string_view, Abilities> by_word = {
        {"", {}},
        {"alchemy", {Ability::Alchemy}},
        {"refinery", {Ability::Refinery}},
        {"advanced-refinery", {Ability::Refinery, Ability::AdvancedRefinery}},
        {"hyperdrive", {Ability::Hyperdrive}},
        {"gravitonic", {Ability::Gravitonic}},
        {"chunnel", {Ability::ChunnelSelf, Ability::ChunnelOthers, Ability::ChunnelTarget}},
        {"ramscoop", {Ability::Ramscoop}},
        {"anti-cloak", {Ability::AntiCloak}},
        {"glory-device", {Ability::GloryDevice}},
        {"gentle-glory-device", {Ability::GloryDevice, Ability::GentleGloryDevice}},
        {"cloak", {Ability::Cloak}},
        {"advanced-cloak", {Ability::Cloak, Ability::AdvancedCloak}},
    };
    Hull hull{.id = table_number(row, 0),
              .name = std::string(row[1]),
              .mass = {table_number(row, 2)},
              .tank = {table_number(row, 3)},
              .hold = {table_number(row, 4)},
              .engines = table_number(row, 5),
              .tech = table_number(row, 6)};
    for (const std::string_view word : split(row[7], ' ')) {
        if (word == "unarmed") {
            hull.is_unarmed = true;
        } else {
            hull.abilities.merge(by_word.at(word));
        }
    }
    hull.abilities.add_if(hull.engines >= 2, Ability::Tow);
    return hull;
}

Engine engine_from_row(const TableRow& row) {
    Engine engine{.id = table_number(row, 0), .name = std::string(row[1]), .tech = table_number(row, 2)};
    for (std::size_t warp = 1; warp <= engine.factors.by_warp.size(); ++warp) {
        engine.factors.by_warp[warp - 1] = table_number(row, 2 + warp);
    }
    return engine;
}

Weapon weapon_from_row(const TableRow& row) {
    return {.id = table_number(row, 0),
            .name = std::string(row[1]),
            .mass = {table_number(row, 2)},
            .torpedo_cost = row.size() > 3 ? table_number(row, 3) : 0};
}

/// The project's own tables quote nothing, and each row starts with an id.
template <typename Item>
std::vector<Item> read_table(std::string_view text, Item (*from_row)(const TableRow&)) {
    std::vector<Item> items;
    for (const std::string_view line : split(text, '\n')) {
        if (const TableRow row = split(trimmed(line), ','); whole_number(row.front())) {
            items.push_back(from_row(row));
        }
    }
    return items;
}

} // namespace

const ShipList& standard_ship_list() {
    static const ShipList list{.hulls = read_table(hull_table, hull_from_row),
                               .engines = read_table(engine_table, engine_from_row),
                               .beams = read_table(beam_table, weapon_from_row),
                               .launchers = read_table(torpedo_table, weapon_from_row)};
    return list;
}

} // namespace warpline
