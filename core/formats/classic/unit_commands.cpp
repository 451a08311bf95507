#include "formats/classic/unit_commands.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace warpline {
namespace {

constexpr auto unit_fields = std::to_array<UnitField>({
    {1, 3, 4},     // friendly code
    {2, 2, 7},     // warp
    {3, 4, 9},     // waypoint
    {4, 2, 33},    // mission
    {5, 2, 35},    // primary enemy
    {6, 2, 37},    // tow argument
    {7, 20, 45},   // name
    {8, 14, 75},   // pending unload
    {9, 14, 89},   // pending transfer
    {10, 2, 103},  // intercept argument
    {11, 2, 65},   // fuel
    {12, 2, 67},   // tritanium
    {13, 2, 69},   // duranium
    {14, 2, 71},   // molybdenum
    {15, 2, 73},   // supplies
    {16, 2, 43},   // clans
    {17, 2, 29},   // ammunition
    {18, 2, 105},  // money
    {21, 3, 4},    // a planet's friendly code
    {22, 2, 7},    // mines
    {23, 2, 9},    // factories
    {24, 2, 11},   // defence
    {25, 4, 13},   // fuel
    {26, 4, 17},   // tritanium
    {27, 4, 21},   // duranium
    {28, 4, 25},   // molybdenum
    {29, 4, 29},   // clans
    {30, 4, 33},   // supplies
    {31, 4, 37},   // money
    {32, 2, 65},   // colonist tax
    {33, 2, 67},   // native tax
    {34, 0, 83},   // build a base
    {40, 2, 4},    // a base's defence
    {41, 2, 8},    // engine tech
    {42, 2, 10},   // hull tech
    {43, 2, 12},   // beam tech
    {44, 18, 16},  // engines
    {45, 40, 34},  // hulls
    {46, 20, 74},  // beams
    {47, 20, 94},  // launchers
    {48, 20, 114}, // torpedoes
    {49, 2, 134},  // fighters
    {50, 2, 136},  // the ship in the yard
    {51, 2, 138},  // yard order
    {52, 2, 140},  // mission
    {53, 14, 142}, // build order
    {54, 2, 14},   // torpedo tech
});

struct UnitLayout {
    Records Units::*records;
    const char* noun;
    const char* what;
    int id_offset;
    int owner_offset;
};

constexpr std::array<UnitLayout, 3> unit_layouts{{{&Units::ships, "ship", "a ship", 0, 2},
                                                  {&Units::planets, "planet", "a planet", 2, 0},
                                                  {&Units::bases, "starbase", "a starbase", 0, 2}}};

const UnitLayout& layout_of(UnitKind kind) {
    return unit_layouts.at(static_cast<std::size_t>(kind));
}

/// What a turn file would say of the field.
std::string_view ordered_value(const ByteReader& record, const UnitField& field) {
    const bool pending = field.code == command_code::unload || field.code == command_code::transfer;
    if (pending && record.part(field.offset, 12, "the amounts").sum() == 0) {
        return {}; // a receiver without amounts is never sent
    }
    return record.raw(field.offset, field.code == command_code::build_base ? 2 : field.size);
}

} // namespace

const UnitField* unit_field(int code) {
    const auto found = std::find_if(unit_fields.begin(), unit_fields.end(),
                                    [code](const UnitField& field) { return field.code == code; });
    return found != unit_fields.end() ? &*found : nullptr;
}

int unit_id(UnitKind kind, const ByteReader& record) {
    return record.i16(layout_of(kind).id_offset);
}

const ByteReader* find_unit(const Units& units, UnitKind kind, int id) {
    // Of two records with one id, the readers take the last.
    const Records& records = units.*layout_of(kind).records;
    const auto found = std::find_if(records.rbegin(), records.rend(),
                                    [&](const ByteReader& record) { return unit_id(kind, record) == id; });
    return found != records.rend() ? &*found : nullptr;
}

CommandedUnits with_commands(const Units& units, int player, std::span<const TurnCommand> commands,
                             std::string_view source) {
    CommandedUnits after{units};
    for (const UnitKind kind : {UnitKind::Ship, UnitKind::Planet, UnitKind::Base}) {
        const UnitLayout& layout = layout_of(kind);
        std::map<int, std::vector<const TurnCommand*>> waiting;
        for (const TurnCommand& command : commands) {
            if (const UnitField* field = unit_field(command.code);
                field != nullptr && field->kind() == kind) {
                waiting[command.id].push_back(&command);
            }
        }
        Records& records = after.units.*layout.records;
        for (std::size_t i = records.size(); i-- > 0;) { // as find_unit chooses
            ByteReader& record = records[i];
            const auto found = waiting.find(unit_id(kind, record));
            if (found == waiting.end() ||
                (kind != UnitKind::Ship && record.i16(layout.owner_offset) != player)) {
                continue;
            }
            std::string bytes(record.bytes());
            for (const TurnCommand* command : found->second) {
                const std::string value =
                    command->code == command_code::build_base ? little_endian(1, 2) : command->data;
                bytes.replace(unit_field(command->code)->offset, value.size(), value);
            }
            const std::string name = fmt::format("{}, {} {}", source, layout.noun, found->first);
            record = ByteReader({name, std::move(bytes)}).from(0, layout.what);
            waiting.erase(found);
        }
        for (const auto& entry : waiting) {
            after.strangers.push_back(fmt::format("{} {}", layout.noun, entry.first));
        }
    }
    return after;
}

bool same_orders(const Units& first, const Units& second) {
    const auto values = [](const Units& units) {
        std::map<std::pair<int, int>, std::string_view> by_code_and_id;
        for (const UnitField& field : unit_fields) {
            for (const ByteReader& record : units.*layout_of(field.kind()).records) {
                by_code_and_id[{field.code, unit_id(field.kind(), record)}] = ordered_value(record, field);
            }
        }
        return by_code_and_id;
    };
    return values(first) == values(second);
}

std::string little_endian(std::int64_t value, int size) {
    std::string bytes;
    for (int i = 0; i < size; ++i) {
        bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

} // namespace warpline
