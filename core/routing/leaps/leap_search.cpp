#include "routing/leaps/leap_search.hpp"

#include "routing/budget.hpp"
#include "routing/leaps/leap_moves.hpp"
#include "turn/phases.hpp"

namespace warpline::routing {
namespace {

struct BeamNode {
    Underway ship;
    Stride stride; ///< that led here
    int parent = 0;
    int aim = 0;
    bool is_free = false; ///< it has got to its aim, and chooses the next
    double merit = 0;
};

/// The nodes at the start of one turn. Those in a group compete, for each amount of fuel.
class Beam {
public:
    using Group = std::array<int, 5>;

    void offer(const Group& group, const BeamNode& one) {
        const auto [known, is_new] = groups_[group].try_emplace(one.ship.fuel, one);
        if (!is_new &&
            std::pair(one.merit, -one.ship.risk) > std::pair(known->second.merit, -known->second.ship.risk)) {
            known->second = one;
        }
    }

    /// Of each group the best in each of `width` ranges of fuel.
    std::vector<BeamNode> thinned(std::size_t width) const {
        constexpr std::size_t most = 600;
        std::vector<BeamNode> kept;
        for (const auto& [group, by_fuel] : groups_) {
            const std::size_t first = kept.size();
            std::size_t rank = 0;
            for (const auto& [fuel, one] : by_fuel) {
                const std::size_t ranges = std::min(by_fuel.size(), one.is_free ? 3 : width);
                if (const std::size_t slot = first + rank++ * ranges / by_fuel.size(); slot == kept.size()) {
                    kept.push_back(one);
                } else if (one.merit >= kept[slot].merit) {
                    kept[slot] = one;
                }
            }
        }
        std::ranges::stable_sort(kept, std::greater{},
                                 [](const BeamNode& one) { return std::pair(one.is_free, one.merit); });
        kept.resize(std::min(most, kept.size()));
        return kept;
    }

private:
    std::map<Group, std::map<Kilotons, BeamNode>> groups_;
};

/// How much of each choice the beam keeps. One that fans out has many more headings, and so less of the rest.
/// Tuned on the jumps and chunnels of the benchmarks.
struct BeamWidth {
    std::size_t ranges_of_fuel;
    std::size_t rings;
    std::size_t ways_into_a_gate;
};
constexpr BeamWidth straight_beam{20, 20, 2};
constexpr BeamWidth fanning_beam{2, 6, 9};

class GuidedLeaps {
public:
    GuidedLeaps(LeapModel& model, LeapBound& bound, LeapGuide& guide, const Attempt& attempt, Breadth breadth)
        : model_(model), problem_(model.problem()), range_(bound.range()), guide_(guide), attempt_(attempt),
          fans_out_(breadth == Breadth::FansOut), width_(fans_out_ ? fanning_beam : straight_beam) {}

    LeapResult run(std::int64_t limit) {
        range_.finish_with(attempt_.finish);
        turns_.push_back({{.ship = model_.setting_out(attempt_.load), .is_free = true}});
        while (std::ssize(turns_) <= attempt_.turns && !turns_.back().empty()) {
            next_ = {};
            for (from_ = 0; from_ < std::ssize(turns_.back()); ++from_) {
                if (problem_.effort().must_stop(limit)) {
                    return {};
                }
                for (const int aim :
                     from().is_free ? guide_.choices(from().ship.at) : std::vector{from().aim}) {
                    head_for(aim);
                }
            }
            turns_.push_back(next_.thinned(width_.ranges_of_fuel));
        }
        return {arrival_ ? std::optional(strides_to(*arrival_)) : std::nullopt, true};
    }

private:
    const BeamNode& from() const { return turns_.back()[from_]; }
    bool is_last_turn() const { return std::ssize(turns_) == attempt_.turns; }

    std::vector<Stride> strides_to(BeamNode one) const {
        std::vector<Stride> strides(attempt_.turns);
        for (int turn = attempt_.turns - 1; turn >= 0; --turn) {
            strides[turn] = one.stride;
            one = turns_[turn][one.parent];
        }
        return strides;
    }

    void head_for(int index) {
        const Aim& aim = guide_.aim(index);
        const Underway ship = from().ship;
        if (aim.gate != nullptr &&
            (guide_.shuns(aim.gate) || (ship.has_chunnelled && aim.gate->is_chunnel()))) {
            return;
        }
        if (aim.gate != nullptr && aim.gate->kind == Gate::Kind::Opens) {
            try_stride({{Warp{0}, ship.at}, false, aim.gate}, index);
            return;
        }
        const double distance = model_.distance(ship.at, aim.at);
        problem_.effort().spend(budget::visited_node);
        if (from().is_free && guide_.slack(ship, aim, distance, attempt_) < LeapGuide::hopeless) {
            return;
        }
        land_on(index, ship);
        if (is_last_turn() || problem_.terms().orbit) {
            return;
        }
        if (model_.leaps().jumps && model_.left_by_leap(ship.turn, ship.fuel) > 0_kt) {
            for (const Stride& stride : jumps_toward(model_, ship.at, aim.at, fans_out_)) {
                try_stride(stride, index);
            }
        }
        fly_toward(index, ship, distance);
    }

    /// A gate takes a whole turn to play, so only the cheapest way into it that works is taken.
    void land_on(int index, const Underway& ship) {
        const Aim& aim = guide_.aim(index);
        std::vector<Stride> strides =
            strides_onto(model_, ship, aim.at, aim.gate == nullptr || aim.gate->is_chunnel());
        if (aim.gate != nullptr) {
            std::ranges::stable_sort(strides, {}, [&](const Stride& stride) {
                const auto& [warp, waypoint] = stride.steering;
                const Departure& departure =
                    problem_.model().stepper().ready(ship.state, ship.at, ship.fuel, warp).departure;
                const Passage passage =
                    travel(problem_.world(), departure, warp, problem_.space().way(ship.at, waypoint));
                const bool misses =
                    pulled_to(problem_.world(), problem_.space().fold(ship.at + passage.move.step),
                              passage) != aim.at;
                return std::tuple(stride.jumps, misses, passage.move.needed);
            });
            strides.resize(std::min<std::size_t>(strides.size(), width_.ways_into_a_gate));
        }
        for (Stride& stride : strides) {
            stride.gate = aim.gate;
            if (try_stride(stride, index) && aim.gate != nullptr && !fans_out_) {
                return;
            }
        }
    }

    void fly_toward(int index, const Underway& ship, double distance) {
        const Aim& aim = guide_.aim(index);
        std::vector<const Ring*> rings;
        for (const DistanceBound::Trade& trade : range_.without_leaps().trades(ship.turn, ship.fuel, false)) {
            const Ring& ring = problem_.moves().rings()[trade.ring];
            const Underway hoped{.fuel = {trade.left}, .turn = ship.turn + 1, .has_leapt = ship.has_leapt};
            if (fans_out_ ||
                (ring.shortest < distance && guide_.slack(hoped, aim, std::max(0.0, distance - ring.longest),
                                                          attempt_) >= LeapGuide::hopeless)) {
                rings.push_back(&ring);
            }
        }
        const std::size_t count = std::min<std::size_t>(rings.size(), width_.rings);
        for (std::size_t i = 0; i < count; ++i) {
            const Ring& ring = *rings[i * (rings.size() - 1) / std::max<std::size_t>(1, count - 1)];
            for (const double degrees : {0, 20, -20, 45, -45, 80, -80, 180}) {
                if (degrees == 0 || fans_out_) {
                    try_stride(flight_toward(model_, ring, ship.at, aim.at, degrees), index);
                }
            }
        }
        if (fans_out_) {
            try_stride({{problem_.model().top_warp(), ship.at}}, index);
        }
    }

    /// Whether the request allows it.
    bool try_stride(const Stride& stride, int index) {
        using Ending = LeapModel::Ending;
        const Aim& aim = guide_.aim(index);
        const Ending last = problem_.wastes_fuel() ? Ending::AsRequested : Ending::WithFuelToSpare;
        const std::optional<Underway> ship =
            model_.after(from().ship, stride, is_last_turn() ? last : Ending::NotYet);
        if (!ship) {
            return false;
        }
        const bool is_there = aim.gate != nullptr ? stride.gate != nullptr : ship->at == aim.at;
        BeamNode one{*ship, stride, from_, index, is_there};
        const double kept = ship->fuel.value;
        if (is_last_turn()) {
            one.merit = kept;
            if (ship->has_leapt && ship->fuel >= attempt_.finish.reserve &&
                (!arrival_ || kept > arrival_->merit)) {
                arrival_ = one;
            }
            return true;
        }
        one.merit = is_there ? guide_.slack_beyond(*ship, aim, attempt_)
                             : guide_.slack(*ship, aim, model_.distance(ship->at, aim.at), attempt_);
        if (one.merit < LeapGuide::hopeless) {
            return true;
        }
        next_.offer(group_of(one), one);
        return true;
    }

    /// Ships that go round something must not be crowded out by those that head straight for it.
    Beam::Group group_of(const BeamNode& one) const {
        constexpr int square_bits = 5;
        const double most_risk = problem_.terms().max_risk.value_or(0);
        const int risk = most_risk > 0 ? static_cast<int>(3 * one.ship.risk / most_risk) : 0;
        const int stage =
            (one.is_free ? 1 : 0) + (one.ship.has_leapt ? 2 : 0) + (one.ship.has_chunnelled ? 4 : 0);
        return {one.aim, stage, risk, fans_out_ ? one.ship.at.x >> square_bits : 0,
                fans_out_ ? one.ship.at.y >> square_bits : 0};
    }

    LeapModel& model_;
    Problem& problem_;
    LeapRange& range_;
    LeapGuide& guide_;
    Attempt attempt_;
    bool fans_out_;
    BeamWidth width_;
    std::vector<std::vector<BeamNode>> turns_;
    int from_ = 0; ///< the node of the last of them that is being moved
    Beam next_;
    std::optional<BeamNode> arrival_;
};

} // namespace

LeapResult find_leaps(LeapModel& model, LeapBound& bound, LeapGuide& guide, const Attempt& attempt,
                      Breadth breadth, std::int64_t limit) {
    return GuidedLeaps(model, bound, guide, attempt, breadth).run(limit);
}

} // namespace warpline::routing
