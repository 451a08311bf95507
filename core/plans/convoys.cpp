#include "plans/convoys.hpp"

#include "base/names.hpp"

#include <algorithm>
#include <utility>

namespace warpline {

void form_convoy(Plan& plan, Convoy convoy) {
    for (const Convoy& earlier : plan.convoys) {
        if (convoy.name.empty() && std::ranges::includes(earlier.ships, convoy.ships)) {
            convoy.name = earlier.name;
        }
    }
    std::erase_if(plan.convoys, [&](const Convoy& other) {
        return !convoy.name.empty() && name_key(other.name) == name_key(convoy.name);
    });
    for (const int id : convoy.ships) {
        leave_convoy(plan, id);
    }
    if (convoy.ships.size() > 1) {
        plan.convoys.push_back(std::move(convoy));
    }
}

void leave_convoy(Plan& plan, int ship_id) {
    for (Convoy& convoy : plan.convoys) {
        std::erase(convoy.ships, ship_id);
    }
    std::erase_if(plan.convoys, [](const Convoy& convoy) { return convoy.ships.size() < 2; });
}

void fit_convoys(Plan& plan, const Game& game) {
    for (const Convoy& convoy : std::vector(plan.convoys)) {
        const bool is_under_way = std::ranges::any_of(convoy.ships, [&](int id) {
            return planned_course(plan, id) != nullptr || plan.set_aside.contains(id);
        });
        for (const int id : convoy.ships) {
            if (find_id(game.ships, id) == nullptr || (convoy.name.empty() && !is_under_way)) {
                leave_convoy(plan, id);
            }
        }
    }
}

std::vector<Convoy> convoys_in(const Game& game, const Plan& plan) {
    std::vector<Convoy> convoys;
    for (const Convoy& convoy : plan.convoys) {
        std::map<Position, std::vector<int>> by_place;
        for (const int id : convoy.ships) {
            if (const Ship* ship = find_id(game.ships, id)) {
                by_place[ship->position].push_back(id);
            }
        }
        const auto most =
            std::ranges::max_element(by_place, {}, [](const auto& there) { return there.second.size(); });
        if (most != by_place.end() && most->second.size() > 1) {
            convoys.push_back({convoy.name, most->second});
        }
    }
    for (const Convoy& fleet : game.convoys) {
        if (const auto planned = std::ranges::find(convoys, fleet.ships, &Convoy::ships);
            planned == convoys.end()) {
            convoys.push_back(fleet);
        } else if (planned->name.empty()) {
            planned->name = fleet.name;
        }
    }
    return convoys;
}

} // namespace warpline
