#include "formats/classic/classic_sections.hpp"

#include <algorithm>

namespace warpline {
namespace {

/// By ship id.
std::map<int, int> experience_levels(const UtilFile& util, Warnings& warnings) {
    constexpr int experience_score = 1;
    std::map<int, int> levels;
    each_record(util.records(UtilType::ShipScores), warnings, [&](const ByteReader& record) {
        if (record.i16(50) != experience_score) {
            return;
        }
        for (int offset = 54; offset + 4 <= record.size(); offset += 4) {
            levels[record.i16(offset)] = std::clamp(record.i16(offset + 2), 0, highest_level);
        }
    });
    return levels;
}

struct LimitedFunction {
    int function = 0;
    int levels = all_levels;
};

/// By the number that stands for each in the reports about ships.
std::map<int, LimitedFunction> limited_functions(const UtilFile& util, Warnings& warnings) {
    std::map<int, LimitedFunction> functions;
    each_record(util.records(UtilType::AbilityDefinition), warnings, [&](const ByteReader& record) {
        functions[record.i16(0)] = {record.i16(2), record.u16(4)};
    });
    return functions;
}

} // namespace

void read_ship_abilities(const UtilFile& util, const std::map<int, HullFunctions>& functions, Game& game) {
    std::map<int, int> levels = experience_levels(util, game.warnings);
    const std::map<int, LimitedFunction> limited = limited_functions(util, game.warnings);
    for (Ship& ship : game.ships) {
        ship.design.abilities =
            functions.at(ship.design.true_owner).abilities(ship.design.hull_id, levels[ship.id]);
        ship.experience = levels[ship.id];
    }
    each_record(util.records(UtilType::ShipAbilities), game.warnings, [&](const ByteReader& record) {
        Ship* ship = find_id(game.ships, record.i16(0));
        for (int offset = 2; ship != nullptr && offset + 2 <= record.size(); offset += 2) {
            const auto found = limited.find(record.i16(offset));
            const LimitedFunction own =
                found != limited.end() ? found->second : LimitedFunction{record.i16(offset)};
            if ((own.levels >> levels[ship->id] & 1) != 0) {
                ship->design.abilities.merge(abilities_of_function(own.function));
            }
        }
    });
    if (functions.at(0).need_ship_reports() && util.control() == nullptr) {
        game.warnings.push_back(fmt::format("in this game single ships can have abilities of their own, "
                                            "which are not known without util{}.dat",
                                            game.player));
    }
}

} // namespace warpline
