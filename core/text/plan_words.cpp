#include "text/plan_words.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

std::string refit_note(const Refit& refit) {
    const auto left_out = [&](std::string_view why) {
        return fmt::format("Ship {} is left out of the plan: {}.", refit.from, why);
    };
    switch (refit.kind) {
    case Refit::Kind::NewTurn:
        return fmt::format("The plan was made in turn {} and the game is at turn {}. Its orders are kept; "
                           "fuel, cargo and damage are now the game's.",
                           refit.from, refit.to);
    case Refit::Kind::ShipGone:
        return left_out("it is no longer one of your ships");
    case Refit::Kind::NoHull:
        return left_out("the ship list has no such hull");
    case Refit::Kind::NoEngine:
        return left_out("the ship list has no such engine");
    case Refit::Kind::Renumbered:
        break;
    }
    return fmt::format("What-if ship {} is now {}: the game has that id.", refit.from, refit.to);
}

} // namespace

std::vector<std::string> refit_notes(const std::vector<Refit>& refits) {
    std::vector<std::string> notes(refits.size());
    std::transform(refits.begin(), refits.end(), notes.begin(), refit_note);
    return notes;
}

} // namespace warpline
