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

bool is_inside(const Space& space, const Minefield& field, Position at) {
    return squared_length(space.way(field.centre, at)) <= squared_length({field.radius.value, 0});
}

double length_inside(const Space& space, Path path, Position centre, LightYears radius) {
    // Across a seam, the copy of the circle that counts is the one nearest to the middle of the path.
    const Offset half{path.step.dx / 2, path.step.dy / 2};
    const Offset from_middle = space.way(path.from + half, centre);
    const Offset to_centre{half.dx + from_middle.dx, half.dy + from_middle.dy};
    const int near = radius.value + std::abs(half.dx) + std::abs(half.dy) + 2;
    if (path.step == Offset{} || std::abs(from_middle.dx) > near || std::abs(from_middle.dy) > near) {
        return 0;
    }
    const double flown = length(path.step);
    const double along = (1.0 * to_centre.dx * path.step.dx + 1.0 * to_centre.dy * path.step.dy) / flown;
    const double aside_squared = static_cast<double>(squared_length(to_centre)) - along * along;
    const double half_chord = std::sqrt(std::max(0.0, 1.0 * radius.value * radius.value - aside_squared));
    const double inside = std::min(flown, along + half_chord) - std::max(0.0, along - half_chord);
    return inside > 1e-4 ? inside : 0; // less is the rounding error of a path that only touches
}

double mine_risk(const World& world, std::span<const Minefield> fields, Path path, Warp warp, bool cloaked) {
    double unhurt = 1;
    for (const Minefield& field : fields) {
        const double inside = length_inside(world.space(), path, field.centre, field.radius);
        if (inside > 0) {
            unhurt *= std::pow(1 - hit_chance_per_light_year(world, field, warp, cloaked), inside);
        }
    }
    return 1 - unhurt;
}

} // namespace warpline
