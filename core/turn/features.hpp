#pragma once

#include "game/game.hpp"
#include "turn/phase.hpp"

#include <span>

namespace warpline {

/// Which ships a feature could touch in a way that no phase plays.
enum class Touches {
    None,
    Bearer,    ///< the ship that has it; for a setting or an advantage every ship, and for a map object those
               ///< that meet it
    Alongside, ///< every ship at the place of one that has it, own or foreign
    All,       ///< as long as any ship in sight has it
};

/// Narrows that down, for a ship in the turn just played.
using Condition = bool (*)(const Turn&, const ShipTurn&);

struct FeatureRow {
    Feature::Kind kind = Feature::Kind::Setting;
    std::string_view names; ///< in lower case, with commas between them; a code by its first letters
    Touches touches = Touches::Bearer;
    Condition only_if = nullptr;
};

/// What is known of everything that a reader can see.
std::span<const FeatureRow> feature_table();

/// The part of it that goes through the records of the files, field by field.
std::span<const FeatureRow> record_features();

/// For a feature that is not in the table, a row that touches its bearer whatever that does.
FeatureRow row_for(Feature::Kind kind, std::string_view name);

} // namespace warpline
