#include "turn/phases.hpp"

namespace warpline {
namespace {

/// k = ceil((d - c) / b), and 0 outside the bands.
int band_at(const BlackHole& hole, double distance) {
    if (distance > hole.outer_radius().value || hole.band.value == 0) {
        return 0;
    }
    return std::max(1, static_cast<int>(std::ceil((distance - hole.core.value) / hole.band.value)));
}

const Footprint* black_hole_footprint(const Turn& /*turn*/, const ShipTurn& /*each*/) {
    static constexpr Footprint saves{{Input::Place, Input::ExactPlace}, {Effect::GainsFuel}};
    return &saves;
}

std::vector<Circle> black_hole_sites(const Turn& turn, const Ship& /*ship*/) {
    std::vector<Circle> sites;
    for (const BlackHole& hole : turn.world().game().sky.black_holes) {
        sites.push_back({hole.centre, hole.outer_radius()});
    }
    return sites;
}

/// Band k saves (10 - k)%. It is taken where the ship starts.
void save_in_bands(Turn& turn, ShipTurn& each) {
    for (const BlackHole& hole : turn.world().game().sky.black_holes) {
        if (const int k = band_at(hole, length(turn.world().space().way(hole.centre, each.ship.position)));
            k > 0) {
            give_discount(turn, each, 100 - (10 - k));
        }
    }
}

} // namespace

void watch_black_holes(Turn& turn, ShipTurn& each) {
    for (const BlackHole& hole : turn.world().game().sky.black_holes) {
        const int k =
            band_at(hole, closest_approach(turn.world().space(), landing_of(each).path(), hole.centre));
        if (k == 0 || each.had(Event::Destroyed)) {
            continue;
        }
        each.record.doubts.add(Doubt::BlackHole);
        if (each.record.flight.warp.value > k && each.record.move.step != Offset{}) {
            each.record.dangers.push_back(
                {.kind = Danger::Kind::BlackHole, .source = hole.id, .strength = k});
        }
    }
}

const Phase phases::black_hole_economy{"black hole", save_in_bands, black_hole_footprint, black_hole_sites};

} // namespace warpline
