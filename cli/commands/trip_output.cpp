#include "commands/trip_output.hpp"

#include "base/text.hpp"
#include "io/table.hpp"

namespace warpline::cli {

Json turn_json(const TurnRecord& turn) {
    return with_confidence({{"end", turn.end},
                            {"fuel_left", turn.fuel_left},
                            {"outcome", turn.outcome},
                            {"start", turn.start},
                            {"waypoint", turn.aim},
                            {"warp", turn.flight.warp},
                            {"mass", turn.flight.mass},
                            {"fuel_needed", turn.move.needed},
                            {"fuel_used", turn.fuel_used()},
                            {"mine_risk", turn.mine_risk},
                            {"events", event_words(turn)}},
                           turn.doubts);
}

Json robbery_json(const Robbery& robbery) {
    const auto kept = [&](Kilotons had) { return std::max(0_kt, had - robbery.room); };
    return {{"fuel", robbery.fuel},
            {"cargo", robbery.cargo},
            {"drains", robbery.surely_drains()},
            {"drains_up_to", robbery.room},
            {"victim_fuel_left", MassRange{kept(robbery.fuel_there.low), kept(robbery.fuel_there.high)}}};
}

std::string turn_table(const World& world, const Trip& trip) {
    constexpr int head_and_tail = 20;
    Table table({"turn", "warp", "waypoint", "mass", "burns", "left", "ends at", ""});
    for (int i = 0; i < trip.turn_count(); ++i) {
        const TurnRecord& turn = trip.turns[i];
        if (i < head_and_tail || i >= trip.turn_count() - head_and_tail) {
            table.add({cell(i + 1), cell(turn.flight.warp), point_text(turn.aim), cell(turn.flight.mass),
                       cell(turn.fuel_used()), cell(turn.fuel_left), place_name(world, turn.end),
                       joined(event_words(turn), ", ")});
        } else if (i == head_and_tail) {
            table.add({"", "", "...", "", "", "", "", "--json lists every turn"});
        }
    }
    return table.aligned();
}

} // namespace warpline::cli
