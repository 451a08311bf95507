#pragma once

#include "formats/classic/config_text.hpp"
#include "game/ship_list.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace warpline {

/// Bit k stands for experience level k.
using LevelMask = std::uint16_t;
inline constexpr LevelMask all_levels = 0xFFFF;
inline constexpr int highest_level = 15;

/// What PHost's hull function with this number means for movement.
Abilities abilities_of_function(int function);

/// Whom an assignment must name to reach the player, and how the host treats functions.
struct FunctionRules {
    int player = 0;
    int race = 0;
    bool one_engine_towing = false;
    bool anti_cloak_immunity = false;
    /// Before 3.4k and 4.0i, an assignment withdraws from those it omits, and a plain refinery outranks an
    /// advanced one.
    bool early_phost = false;
};

/// The functions of each hull for one player. They start as HOST's, which go by hull number.
class HullFunctions {
public:
    static constexpr int count = 41;

    /// `hulls` must outlive the object.
    HullFunctions(const std::vector<Hull>& hulls, const FunctionRules& rules);

    /// Runs the commands of a hullfunc section.
    void apply(const std::vector<ConfigAssignment>& commands, Warnings& warnings);

    Abilities abilities(int hull_id, int level) const;

    /// Whether some abilities depend on reports about single ships, which only utilN.dat has.
    bool need_ship_reports() const { return need_ship_reports_; }

private:
    struct Selection;
    /// A function with its range of levels. Each such pair is granted and withdrawn on its own.
    using Grant = std::pair<int, LevelMask>;

    void reset(bool defaults);
    /// Gives the hulls a function that has no rule.
    void doubt(const Selection& selection, bool all_hulls);
    void allow_for_any(const ConfigAssignment& line, Selection& selection);
    void run(const ConfigAssignment& command, Selection& selection);
    void assign(const Selection& selection, std::optional<bool> granted);

    const std::vector<Hull>& hulls_;
    FunctionRules rules_;
    std::vector<std::set<Grant>> grants_; ///< parallel to hulls_
    bool need_ship_reports_ = false;
};

} // namespace warpline
