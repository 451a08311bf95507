#pragma once

#include "formats/classic/turn_records.hpp"

#include <span>

// The commands of a turn file that give a field of a ship, planet or starbase a new value.
namespace warpline {

struct TurnCommand {
    int code = 0;
    int id = 0; ///< of the unit; other commands use this word as they like
    std::string data;

    bool operator==(const TurnCommand&) const = default;
};

/// The codes that Warpline writes or looks into.
namespace command_code {
inline constexpr int friendly_code = 1;
inline constexpr int warp = 2;
inline constexpr int waypoint = 3;
inline constexpr int mission = 4;
inline constexpr int enemy = 5;
inline constexpr int tow_target = 6;
inline constexpr int unload = 8;
inline constexpr int transfer = 9;
inline constexpr int intercept_target = 10;
inline constexpr int build_base = 34;
inline constexpr int message = 60;
inline constexpr int password = 61;
inline constexpr int send_back = 62;
} // namespace command_code

/// In the order of a turn file.
enum class UnitKind { Ship, Planet, Base };

/// Where in a unit's record a command's data belongs.
struct UnitField {
    int code = 0;
    int size = 0;
    int offset = 0;

    UnitKind kind() const {
        return code < 20 ? UnitKind::Ship : code < 40 ? UnitKind::Planet : UnitKind::Base;
    }
};

/// Null for any other command.
const UnitField* unit_field(int code);

int unit_id(UnitKind kind, const ByteReader& record);

/// Null if there is none.
const ByteReader* find_unit(const Units& units, UnitKind kind, int id);

struct CommandedUnits {
    Units units;
    std::vector<std::string> strangers; ///< "ship 12", for each commanded unit that is not the player's
};

/// The later of two commands for one field wins. `source` names the commands' file.
CommandedUnits with_commands(const Units& units, int player, std::span<const TurnCommand> commands,
                             std::string_view source);

/// Whether both have the same units, and agree in every field that a command can change.
bool same_orders(const Units& first, const Units& second);

/// A number as the files have it.
std::string little_endian(std::int64_t value, int size);

} // namespace warpline
