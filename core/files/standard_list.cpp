#include "files/standard_list.hpp"

#include "base/text.hpp"
#include "files/csv.hpp"

#include <map>
#include <sstream>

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

int table_number(const CsvRow& row, std::size_t column) {
    return static_cast<int>(whole_number(row.cells[column]).value());
}

Hull hull_from_row(const CsvRow& row) {
    static const std::map<std::string_view, Abilities> by_word = {
        {"", {}},
        {"alchemy", {Ability::Alchemy}},
        {"refinery", {Ability::Refinery}},
        {"advanced-refinery", {Ability::Refinery, Ability::AdvancedRefinery}},
        {"hyperdrive", {Ability::Hyperdrive}},
        {"gravitonic", {Ability::Gravitonic}},
        {"chunnel", {Ability::ChunnelSelf, Ability::ChunnelOthers, Ability::ChunnelTarget}},
        {"ramscoop", {Ability::Ramscoop}},
        {"cloak", {Ability::Cloak}},
        {"advanced-cloak", {Ability::Cloak, Ability::AdvancedCloak}},
    };
    Hull hull{.id = table_number(row, 0),
              .name = std::string(row.cells[1]),
              .mass = {table_number(row, 2)},
              .tank = {table_number(row, 3)},
              .hold = {table_number(row, 4)},
              .engines = table_number(row, 5),
              .tech = table_number(row, 6)};
    for (const std::string_view word : split(row.cells[7], ' ')) {
        hull.abilities.merge(by_word.at(word));
    }
    hull.abilities.add_if(hull.engines >= 2, Ability::Tow);
    return hull;
}

Engine engine_from_row(const CsvRow& row) {
    Engine engine{
        .id = table_number(row, 0), .name = std::string(row.cells[1]), .tech = table_number(row, 2)};
    for (std::size_t warp = 1; warp <= engine.factors.by_warp.size(); ++warp) {
        engine.factors.by_warp[warp - 1] = table_number(row, 2 + warp);
    }
    return engine;
}

Weapon weapon_from_row(const CsvRow& row) {
    return {.id = table_number(row, 0),
            .name = std::string(row.cells[1]),
            .mass = {table_number(row, 2)},
            .torpedo_cost = row.cells.size() > 3 ? table_number(row, 3) : 0};
}

template <typename Item>
std::vector<Item> read_table(std::string_view text, Item (*from_row)(const CsvRow&)) {
    std::vector<Item> items;
    std::istringstream in{std::string(text)};
    const auto is_header = [](const CsvRow& row) { return !row.cells.empty() && row.cells[0] == "id"; };
    read_csv(in, "built-in ship list", is_header, [&](const CsvRow& row) {
        if (!is_header(row)) {
            items.push_back(from_row(row));
        }
    });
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
