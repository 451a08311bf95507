#include "base/bisection.hpp"
#include "turn/field_rules.hpp"
#include "turn/paths.hpp"

#include <utility>

// This is PHost's rule. The other hosts may destroy the smaller field whole, so it is the side that clears
// less.

namespace warpline {
namespace {

using Overlap = std::pair<Field*, Field*>;

bool overlap_at(const World& world, const Field& a, int units_of_a, const Field& b, int units_of_b) {
    const MineRules& rules = world.rules().mines;
    return units_of_a > 0 && units_of_b > 0 &&
           length(world.space().way(a.centre, b.centre)) <
               field_radius(rules, units_of_a) + field_radius(rules, units_of_b);
}

/// Each overlap takes units from both of its fields at one pace, until the first of them ends.
void settle(const World& world, std::vector<Overlap> overlaps, std::map<int, int>& lost) {
    while (!overlaps.empty()) {
        std::map<Field*, int> paces;
        int longest = overlaps.front().first->units;
        for (const auto& [a, b] : overlaps) {
            ++paces[a];
            ++paces[b];
            longest = std::min({longest, a->units, b->units});
        }
        const auto left = [&](Field* field, int time) {
            return static_cast<int>(
                std::max<std::int64_t>(0, field->units - std::int64_t{time} * paces.at(field)));
        };
        const auto has_ended = [&](const Overlap& each, int time) {
            return !overlap_at(world, *each.first, left(each.first, time), *each.second,
                               left(each.second, time));
        };
        const int time = least_that_works(0, longest, [&](int tried) {
            return std::ranges::any_of(overlaps, [&](const Overlap& each) { return has_ended(each, tried); });
        });
        for (const auto& [field, pace] : paces) {
            lost[field->id] += field->units - left(field, time);
            set_units(world, *field, left(field, time));
        }
        std::erase_if(overlaps, [&](const Overlap& each) { return has_ended(each, 0); });
    }
}

} // namespace

/// Two foreign fields that overlap have survived each other so far, so their owners are taken to be allies.
bool countermines(const World& world, const Field& a, const Field& b) {
    const Game& game = world.game();
    const CounterminingSettings& settings = game.settings.countermining;
    const bool is_own = a.owner == game.player;
    return is_own != (b.owner == game.player) && settings.of_one_kind &&
           (a.web == b.web || settings.mines_and_webs) && overlap_at(world, a, a.units, b, b.units) &&
           !game.neighbour(is_own ? b.owner : a.owner).is_an_ally;
}

void countermine(const World& world, Fields& fields, std::map<int, int>& lost, const Field* just_laid) {
    const int player = world.game().player;
    std::vector<Field*> own;
    std::vector<Field*> foreign;
    for (Field& field : fields) {
        (field.owner == player ? own : foreign).push_back(&field);
    }
    std::vector<Overlap> overlaps;
    for (Field& field : fields) {
        if (just_laid != nullptr ? !field.is(*just_laid) : field.owner != player) {
            continue;
        }
        for (Field* other : field.owner == player ? foreign : own) {
            if (is_within(world.space(), field.centre, field.radius + other->radius, other->centre) &&
                countermines(world, field, *other)) {
                overlaps.emplace_back(&field, other);
                if (just_laid != nullptr) {
                    settle(world, std::exchange(overlaps, {}), lost);
                }
            }
        }
    }
    settle(world, std::move(overlaps), lost);
    std::erase_if(fields, [](const Field& field) { return field.units == 0; });
}

} // namespace warpline
