#include "routing/leaps/leap_ways.hpp"

namespace warpline::routing {

LeapWays::LeapWays(const Problem& problem, Anchor anchor) : problem_(problem), anchor_(anchor) {
    const Position at = anchor == Anchor::Start ? problem.start() : problem.destination();
    wells_.push_back({at, pull_at(at)});
    for (const Planet& planet : problem.world().game().planets) {
        wells_.push_back({planet.position, pull_at(planet.position)});
    }
}

double LeapWays::pull_at(Position place) const {
    const World& world = problem_.world();
    return world.space().planet_at(place) != nullptr
               ? std::max(world.rules().well.radius(), world.rules().jump.well.radius())
               : 0;
}

double LeapWays::flown_between(const Landmark& nearer, const Landmark& farther, double distance,
                               int jumps) const {
    const Landmark& arrival = anchor_ == Anchor::Start ? farther : nearer;
    return std::max(0.0, problem_.leaps().ring.gap(distance, jumps) - arrival.pull);
}

double LeapWays::by_way_of_wells(const Landmark& place, int jumps, int least_in_last_leg) const {
    double least = std::numeric_limits<double>::max();
    for (std::size_t i = 0; i < wells_.size() && least > 0; ++i) {
        const double distance = problem_.distance(wells_[i].at, place.at);
        for (int own = least_in_last_leg; own <= jumps; ++own) {
            least = std::min(least, layers_[jumps - own][i] + flown_between(wells_[i], place, distance, own));
        }
    }
    return least;
}

/// The layers before give each well a figure by a last leg with jumps. Dijkstra's algorithm adds those
/// without.
void LeapWays::add_layer() {
    const int jumps = static_cast<int>(layers_.size());
    const auto figure = anchor_ == Anchor::Start ? &Landmark::from_start : &Landmark::rest;
    for (Landmark& well : std::span(wells_).subspan(1)) {
        well.*figure = jumps > 0 ? by_way_of_wells(well, jumps, 1) : std::numeric_limits<double>::infinity();
    }
    if (anchor_ == Anchor::Start) {
        shorten_ways_from_start(problem_.space(), wells_);
    } else {
        shorten_rests(problem_.space(), wells_);
    }
    std::ranges::transform(wells_, std::back_inserter(layers_.emplace_back()), figure);
}

double LeapWays::flown(Position place, int jumps) {
    // The work grows with the square of the jumps. Beyond these, every planet is taken to lie on the way.
    constexpr int most_layered = 6;
    jumps = problem_.leaps().jumps() ? jumps : 0;
    if (jumps > most_layered) {
        const double all_pulls = static_cast<double>(wells_.size()) * wells_.back().pull;
        return std::max(0.0, problem_.leaps().ring.gap(problem_.distance(wells_.front().at, place), jumps) -
                                 all_pulls);
    }
    const auto [known, is_new] = known_.try_emplace({place, jumps});
    if (is_new) {
        while (std::ssize(layers_) <= jumps) {
            add_layer();
        }
        known->second = by_way_of_wells({place, pull_at(place)}, jumps, 0);
    }
    return known->second;
}

} // namespace warpline::routing
