#include "turn/minefields.hpp"

#include "turn/field_rules.hpp"

namespace warpline {

bool has_the_code_of(const Settings& settings, const Field& field, const Ship& ship) {
    return field.seen != nullptr && !field.seen->friendly_code.empty() &&
           field.seen->friendly_code == ship.orders.friendly_code && (!field.web || settings.webs_have_codes);
}

MinedAreas areas_against(const World& world, std::span<const Field> fields, const Ship& ship) {
    const Settings& settings = world.game().settings_of(ship.design);
    MinedAreas areas;
    for (const Field& field : fields) {
        if (!field.hostile || ship.can(Ability::Pod) || (field.web && ship.can(Ability::WebShield)) ||
            has_the_code_of(settings, field, ship)) {
            continue;
        }
        const auto in_this_field = [&](MineOdds odds) {
            odds.percent_per_ly *= field_density(world.rules().mines, field.units);
            return world.rules().mine_odds_by_warp ? odds : MineOdds{odds.percent_per_ly};
        };
        areas.push_back({field.id, field.centre, field.radius, field.web,
                         in_this_field(field.web ? settings.web_odds : settings.mine_odds),
                         in_this_field(field.web ? settings.web_odds : settings.cloaked_mine_odds)});
    }
    return areas;
}

double hit_chance_per_light_year(const MinedArea& area, Warp warp, bool cloaked) {
    const MineOdds& odds = cloaked ? area.cloaked_odds : area.odds;
    const double percent =
        warp <= odds.safe_warp ? 0 : odds.percent_per_ly - (9 - warp.value) * odds.warp_bonus_x100 / 100.0;
    return std::clamp(percent / 100, 0.0, 1.0);
}

MinedAreas areas_within(const Space& space, std::span<const MinedArea> areas, Position from, double move) {
    MinedAreas near;
    std::ranges::copy_if(areas, std::back_inserter(near), [&](const MinedArea& area) {
        return is_within(space, area.centre, move + area.radius, from);
    });
    return near;
}

double mine_risk(const World& world, std::span<const MinedArea> areas, Path path, Warp warp, bool cloaked) {
    double unhurt = 1;
    for (const MinedArea& area : areas) {
        const double inside = stretch_inside(world.space(), path, area.centre, area.radius).length();
        if (inside > 0) {
            unhurt *= std::pow(1 - hit_chance_per_light_year(area, warp, cloaked), inside);
        }
    }
    return 1 - unhurt;
}

} // namespace warpline
