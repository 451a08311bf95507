#include "answers/freight_basis.hpp"

#include "game/places.hpp"
#include "plans/adopting.hpp"

#include <algorithm>
#include <utility>

namespace warpline {

FreightBasis::FreightBasis(const World& world, const Plan& plan, const Game& unplanned,
                           const std::vector<int>& ships, LastUnloading last)
    : world_(&world), last_(last) {
    Plan without = plan;
    call_off_runs(without, unplanned, ships, last);
    if (without != plan) {
        Game game = with_plan(unplanned, without);
        // The question may have chosen these.
        game.host = world.game().host;
        game.race = world.game().race;
        without_runs_ = std::make_shared<const World>(std::move(game));
        world_ = without_runs_.get();
    }
}

void FreightBasis::adopt_runs(Plan& plan, const Game& unplanned, const Proposal& proposal) const {
    std::vector<int> ships;
    std::ranges::transform(proposal.ships, std::back_inserter(ships),
                           [](const auto& entry) { return entry.first; });
    if (!ships.empty()) {
        call_off_runs(plan, unplanned, ships, last_);
        adopt(plan, unplanned, proposal);
    }
}

std::pair<Position, std::string_view> place_and_goods(const Game& game, std::string_view text,
                                                      std::string_view field) {
    // A planet's name may have a colon too.
    const bool is_a_name = std::ranges::count(game.planets, text, &Planet::name) > 0;
    const std::size_t colon = is_a_name ? std::string_view::npos : text.rfind(':', text.find('='));
    return {parse_place(game, text.substr(0, colon), field),
            colon != std::string_view::npos ? text.substr(colon + 1) : ""};
}

} // namespace warpline
