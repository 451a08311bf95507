#include "turn/field_rules.hpp"

namespace warpline {
namespace {

void carry_out(const World& world, Fields& fields, const Laying& laying) {
    auto field = std::ranges::find_if(fields, [&](const Field& each) { return each.is(laying.field); });
    if (field == fields.end()) {
        field = fields.insert(field, laying.field);
        field->hostile = world.game().is_hostile({.owner = field->owner, .web = field->web});
    }
    set_units(world, *field, field->units + laying.units);
    if (field->units == 0) {
        fields.erase(field);
    }
}

} // namespace

FieldTurn play_fields(const World& world, Fields fields, const FieldWork& work, int turn) {
    const MineRules& rules = world.rules().mines;
    const bool settles_each_laying = world.settings().countermining.at_each_laying;
    FieldTurn played;
    if (rules.decay_comes_first) {
        decay(world, fields);
    }
    for (const Laying& laying : work.layings) {
        if (laying.units > 0) {
            carry_out(world, fields, laying);
            if (settles_each_laying) {
                countermine(world, fields, played.countermined, &laying.field);
            }
        }
    }
    if (rules.decay_comes_first && !settles_each_laying) {
        countermine(world, fields, played.countermined);
    }
    played.sweeps = sweep(world, fields, work.sweepers, turn);
    for (const Laying& laying : work.layings) {
        if (laying.units < 0) {
            carry_out(world, fields, laying);
        }
    }
    played.at_the_drain = fields;
    if (!rules.decay_comes_first) {
        decay(world, fields);
        countermine(world, fields, played.countermined);
    }
    if (rules.decay_comes_before_drain) {
        played.at_the_drain = fields;
    }
    played.at_the_move = std::move(fields);
    return played;
}

} // namespace warpline
