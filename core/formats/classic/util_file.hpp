#pragma once

#include "formats/classic/turn_records.hpp"

#include <map>
#include <optional>

namespace warpline {

enum class UtilType {
    Minefield = 0,
    Target = 10,
    Control = 13,
    Wormhole = 14,
    IonStorm = 17,
    Alliances = 22,
    Configuration = 27,
    AttachedFile = 34,
    RemoteControl = 37,
    HighMinefield = 46,
    AbsentPlanets = 47,
    ShipScores = 49,
    ShipAbilities = 52,
    AbilityDefinition = 57,
    FilePart = 59,
};

/// The reports that PHost sends in utilN.dat. There are none if the file is missing or of another turn.
class UtilFile {
public:
    UtilFile() = default;
    UtilFile(const ByteReader& file, const TurnStamp& stamp, Warnings& warnings);

    const Records& records(UtilType type) const;
    const std::map<UtilType, Records>& all() const { return records_; }

    /// The first record, which names the host and the game. Null if there are no reports.
    const ByteReader* control() const;

    /// The pconfig.src that the host sent along.
    std::optional<File> configuration(Warnings& warnings) const;

private:
    std::map<UtilType, Records> records_;
};

} // namespace warpline
