#include "turn/minefields.hpp"

namespace warpline {

double hit_chance_per_light_year(const World& world, const Minefield& field, Warp warp, bool cloaked) {
    const Settings& settings = world.settings();
    const MineOdds& odds = field.web ? settings.web_odds
                           : cloaked ? settings.cloaked_mine_odds
                                     : settings.mine_odds;
    double percent = odds.percent_per_ly;
    if (world.rules().mine_odds_by_warp) {
        percent = warp <= odds.safe_warp ? 0 : percent - (9 - warp.value) * odds.warp_bonus_x100 / 100.0;
    }
    return std::clamp(percent / 100, 0.0, 1.0);
}

std::vector<Minefield> fields_within(const Space& space, std::span<const Minefield> fields, Position from,
                                     double move) {
    std::vector<Minefield> near;
    std::ranges::copy_if(fields, std::back_inserter(near), [&](const Minefield& field) {
        const double reach = move + field.radius.value;
        return static_cast<double>(squared_length(space.way(from, field.centre))) <= reach * reach;
    });
    return near;
}

bool is_inside(const Space& space, const Minefield& field, Position at) {
    return squared_length(space.way(field.centre, at)) <= squared_length({field.radius.value, 0});
}

double mine_risk(const World& world, std::span<const Minefield> fields, Path path, Warp warp, bool cloaked) {
    double unhurt = 1;
    for (const Minefield& field : fields) {
        const double inside = stretch_inside(world.space(), path, {field.centre, field.radius}).length();
        if (inside > 0) {
            unhurt *= std::pow(1 - hit_chance_per_light_year(world, field, warp, cloaked), inside);
        }
    }
    return 1 - unhurt;
}

} // namespace warpline
