#pragma once

#include "fleet/fleet_fixes.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"

namespace warpline::testing {

/// A warning as the player reads it.
struct Told {
    Concern concern;
    std::string text;
    std::vector<std::string> fixes;
    std::string why_not;
};

inline std::vector<Told> told_of(const World& world, int ship) {
    const Inbox inbox = full_inbox(world);
    std::vector<Told> all;
    for (const Warning& warning : inbox.forecast_of(ship).warnings) {
        Told& told = all.emplace_back(
            Told{warning.concern, warning_text(world, warning), {}, impasse_text(world, inbox, {{warning}})});
        for (const Fix& fix : inbox.ways_out_of(warning)->fixes) {
            told.fixes.push_back(fix_text(world, fix));
        }
    }
    return all;
}

} // namespace warpline::testing
