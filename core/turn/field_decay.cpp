#include "distance/isqrt.hpp"
#include "rules/rounding.hpp"
#include "turn/field_rules.hpp"

namespace warpline {
namespace {

constexpr int decay_percent_in_a_nebula = 15;

int decay_percent(const World& world, const Field& field) {
    const auto overlaps = [&](const Region& nebula) {
        return length(world.space().way(field.centre, nebula.centre)) < field.radius + nebula.radius.value;
    };
    if (std::ranges::any_of(world.game().sky.nebulas, overlaps)) {
        return decay_percent_in_a_nebula;
    }
    const FieldSettings& settings = field.web ? world.settings().own_webs : world.settings().own_mines;
    const std::vector<int>& rates = settings.decay_by_owner;
    return rates.empty() ? settings.decay_percent
                         : rates[std::clamp(field.owner, 1, static_cast<int>(rates.size())) - 1];
}

} // namespace

double field_radius(const MineRules& rules, int units) {
    return rules.measure == FieldMeasure::Whole
               ? static_cast<double>(isqrt(std::min(units, units_of_the_widest_field)))
               : std::sqrt(units);
}

double field_density(const MineRules& rules, int units) {
    return rules.measure == FieldMeasure::Whole ? std::max(1.0, 1.0 * units / units_of_the_widest_field) : 1;
}

/// PHost truncates U * (100 - p) / 100. The others round it, and take one unit more.
int units_after_decay(const MineRules& rules, int units, int percent) {
    const std::int64_t scaled =
        std::int64_t{100} * units - std::llround(1.0 * units * percent * field_density(rules, units));
    if (scaled <= 0) {
        return 0;
    }
    const std::int64_t left = rules.decay_comes_first      ? scaled / 100
                              : rules.decay_rounds_half_up ? (scaled + 50) / 100 - 1
                                                           : round_half_even(scaled, 100) - 1;
    return std::max(0, static_cast<int>(left));
}

int units_after_decay(const World& world, const Field& field) {
    return units_after_decay(world.rules().mines, field.units, decay_percent(world, field));
}

void set_units(const World& world, Field& field, int units) {
    field.units = std::clamp(units, 0, limits::radius * limits::radius);
    field.radius = field_radius(world.rules().mines, field.units);
}

void decay(const World& world, Fields& fields) {
    for (Field& field : fields) {
        set_units(world, field, units_after_decay(world, field));
    }
    std::erase_if(fields, [](const Field& field) { return field.units == 0; });
}

Field as_seen(const World& world, const Minefield& field) {
    Field seen{.id = field.id,
               .owner = field.owner,
               .centre = field.centre,
               .web = field.web,
               .hostile = field.hostile,
               .seen = &field};
    set_units(world, seen, field.units.value_or(field.radius.value * field.radius.value));
    return seen;
}

Field as_it_is_now(const World& world, const Minefield& field) {
    Field now = as_seen(world, field);
    for (int turn = 0; turn < field.age && now.units > 0; ++turn) {
        set_units(world, now, units_after_decay(world, now));
    }
    return now;
}

} // namespace warpline
