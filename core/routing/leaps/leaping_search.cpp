// A node either heads for one of the guide's aims, or has got to its aim and may choose the next. Its merit
// is the guide's slack: the light years that it has to spare.

#include "routing/budget.hpp"
#include "routing/layered_search.hpp"
#include "routing/leaps/leap_guide.hpp"
#include "routing/strategies.hpp"
#include "turn/phases.hpp"

#include <numbers>

namespace warpline::routing {
namespace {

/// How many of each choice are tried. A search that fans out has many more headings, and so less of the rest.
/// Tuned on the jumps and chunnels of the benchmarks.
struct Choices {
    std::size_t rings;
    std::size_t ways_into_a_gate;
};
constexpr Choices straight_choices{20, 2};
constexpr Choices fanning_choices{6, 9};
constexpr std::size_t most_nodes_of_a_turn = 600;

Offset at_angle(double size, double angle) {
    return {static_cast<int>(std::lround(size * std::cos(angle))),
            static_cast<int>(std::lround(size * std::sin(angle)))};
}

/// The cell on the ring that is nearest to a goal which lies off it.
std::optional<Offset> nearest_on_ring(const Problem& problem, Offset goal) {
    constexpr int window = 5;
    const JumpRing& ring = problem.leaps().ring;
    const Offset guess = at_angle(std::clamp(length(goal), ring.inner, ring.outer), angle_of(goal));
    const auto rest = [&](Offset cell) { return squared_length({goal.dx - cell.dx, goal.dy - cell.dy}); };
    std::optional<Offset> best;
    for (int dy = -window; dy <= window; ++dy) {
        for (int dx = -window; dx <= window; ++dx) {
            if (const Offset cell{guess.dx + dx, guess.dy + dy};
                is_on_the_ring(problem.world(), cell) && (!best || rest(cell) < rest(*best))) {
                best = cell;
            }
        }
    }
    return best;
}

/// Jumps that get nearer, or leave one more jump to make. With `fans_out` also some in every direction.
std::vector<Offset> jumps_toward(const Problem& problem, Offset goal, bool fans_out) {
    const double outer = problem.leaps().ring.outer;
    const double distance = length(goal);
    const double heading = angle_of(goal);
    // The middle of the ring comes first, since its edges are less well attested.
    const double middle = outer - 10;
    const double aside = distance < 2 * middle ? std::acos(distance / (2 * middle)) : 0;
    std::vector jumps{at_angle(middle, heading + aside), at_angle(middle, heading - aside),
                      nearest_on_ring(problem, goal).value_or(Offset{})};
    constexpr int headings = 36;
    for (int i = 1; fans_out && i < headings; ++i) {
        for (const double size : {middle - 9, middle + 9}) {
            jumps.push_back(at_angle(size, heading + 2 * std::numbers::pi * i / headings));
        }
    }
    std::erase_if(jumps, [&](Offset waypoint) { return !is_on_the_ring(problem.world(), waypoint); });
    return jumps;
}

class LeapingSearch final : public LayeredSearch {
public:
    LeapingSearch(Problem& problem, const Attempt& attempt, Dumping dumping, Breadth breadth, double grain)
        : LayeredSearch(problem, attempt, dumping), range_(problem.leap_bound().range()),
          guide_(problem.leap_guide(attempt.by)), fans_out_(breadth == Breadth::FansOut),
          choices_(fans_out_ ? fanning_choices : straight_choices), grain_(grain) {}

private:
    /// In place of a node's landmark.
    static constexpr int at_its_aim = -1;

    void expand(const Node& from) override {
        const bool chooses = from.turn == 0 || from.landmark == at_its_aim;
        for (const int index : chooses ? guide_.choices(from.at) : std::vector{from.landmark}) {
            const Aim& aim = guide_.aim(index);
            problem_.effort().spend(budget::visited_node);
            if (aim.gate != nullptr &&
                (guide_.shuns(aim.gate) || (from.has_chunnelled && aim.gate->is_chunnel()))) {
                continue;
            }
            if (aim.gate != nullptr && aim.gate->kind == Gate::Kind::Opens) {
                try_stride(from, {.steering = {Warp{0}, from.at}, .gate = aim.gate}, index);
            } else if (!chooses || slack(from, aim) >= LeapGuide::hopeless) {
                head_for(from, index);
            }
        }
    }

    std::optional<Node> finish(const Node& from) override {
        expand(from);
        return std::exchange(arrival_, std::nullopt);
    }

    double slack(const Node& node, const Aim& aim) {
        return guide_.slack(node, aim, problem_.distance(node.at, aim.at), navigator_.attempt());
    }

    void head_for(const Node& from, int index) {
        land_on(from, index);
        if (navigator_.is_last_turn(from) || problem_.terms().orbit) {
            return;
        }
        if (problem_.leaps().jumps() && range_.left_by_leap(from.turn, from.fuel) > 0_kt) {
            for (const Offset waypoint :
                 jumps_toward(problem_, space_.way(from.at, guide_.aim(index).at), fans_out_)) {
                try_stride(from, navigator_.jump_by(from, waypoint), index);
            }
        }
        fly_toward(from, index);
    }

    /// A jump and some flights that should end at the aim, or in its well.
    std::vector<Stride> strides_onto(const Node& from, const Aim& aim) {
        const World& world = problem_.world();
        const double distance = problem_.distance(from.at, aim.at);
        const bool may_fly = distance <= problem_.moves().longest() + world.longest_pull();
        const bool may_jump =
            problem_.leaps().jumps() && problem_.leaps().ring.gap(distance, 1) <= world.longest_pull();
        std::vector<Stride> strides;
        if (!may_fly && !may_jump) {
            return strides;
        }
        const bool uses_well = aim.gate == nullptr || aim.gate->is_chunnel();
        std::vector<Position> cells = uses_well ? problem_.entrances(aim.at) : std::vector{aim.at};
        // Not every cell of a well catches a ship that jumps.
        const auto caught = std::ranges::find_if(cells, [&](Position cell) {
            return may_jump && is_on_the_ring(world, space_.way(from.at, cell)) &&
                   pulled_to(world, cell, {.jumped = true}) == aim.at;
        });
        if (caught != cells.end()) {
            strides.push_back(navigator_.jump_by(from, space_.way(from.at, *caught)));
        }
        if (may_fly && !cells.empty()) {
            // The aim itself, which is the plainest order, and the cells that save the most.
            constexpr std::ptrdiff_t most_cells = 4;
            const auto end = cells.begin() + std::min(most_cells, std::ssize(cells));
            std::ranges::partial_sort(cells.begin() + 1, end, cells.end(), {}, [&](Position cell) {
                return std::pair(squared_length(space_.way(from.at, cell)), cell);
            });
            for (const Position cell : std::span(cells.begin(), end)) {
                for (const Hop* hop : problem_.moves().making(space_.way(from.at, cell))) {
                    strides.push_back(navigator_.flight_by(from, *hop));
                }
            }
        }
        return strides;
    }

    /// A gate takes a whole turn to play, so only the cheapest way into it that works is taken.
    void land_on(const Node& from, int index) {
        const Aim& aim = guide_.aim(index);
        std::vector<Stride> strides = strides_onto(from, aim);
        if (aim.gate != nullptr) {
            std::ranges::stable_sort(strides, {}, [&](const Stride& stride) {
                const auto& [warp, waypoint] = stride.steering;
                const Departure& departure =
                    problem_.model()
                        .stepper()
                        .ready(from.state, from.at, from.fuel, warp, problem_.origin().turn + from.turn)
                        .departure;
                const Passage passage =
                    travel(problem_.world(), departure, warp, space_.way(from.at, waypoint));
                const bool misses =
                    pulled_to(problem_.world(), space_.fold(from.at + passage.move.step), passage) != aim.at;
                return std::tuple(stride.jumps, misses, passage.move.needed);
            });
            strides.resize(std::min(strides.size(), choices_.ways_into_a_gate));
        }
        for (Stride& stride : strides) {
            stride.gate = aim.gate;
            if (try_stride(from, stride, index) && aim.gate != nullptr && !fans_out_) {
                return;
            }
        }
    }

    /// Of the rings that trade length for fuel, those that leave some slack, and no more than an even choice
    /// of them.
    std::vector<const Ring*> rings_toward(const Node& from, const Aim& aim) {
        const double distance = problem_.distance(from.at, aim.at);
        std::vector<const Ring*> rings;
        for (const FuelTable::Trade& trade : problem_.prices(from.turn, from.fuel).trades) {
            const Ring& ring = problem_.moves().rings()[trade.ring];
            const Node hoped{.fuel = {trade.left}, .turn = from.turn + 1, .has_leapt = from.has_leapt};
            if (fans_out_ ||
                (ring.shortest < distance && guide_.slack(hoped, aim, std::max(0.0, distance - ring.longest),
                                                          navigator_.attempt()) >= LeapGuide::hopeless)) {
                rings.push_back(&ring);
            }
        }
        const std::size_t count = std::min(rings.size(), choices_.rings);
        for (std::size_t i = 1; i < count; ++i) {
            rings[i] = rings[i * (rings.size() - 1) / (count - 1)];
        }
        rings.resize(count);
        return rings;
    }

    void fly_toward(const Node& from, int index) {
        const Offset way = space_.way(from.at, guide_.aim(index).at);
        const auto hop_toward = [&](const Ring& ring, Offset target) {
            try_stride(from,
                       navigator_.flight_by(from, navigator_.nearest_hop(ring, target, angle_of(target))),
                       index);
        };
        constexpr std::array degrees_aside{20, -20, 45, -45, 80, -80, 180};
        for (const Ring* ring : rings_toward(from, guide_.aim(index))) {
            hop_toward(*ring, way);
            for (const int degrees : fans_out_ ? degrees_aside : std::span<const int>()) {
                hop_toward(*ring,
                           at_angle(2 * ring->longest + 1, angle_of(way) + degrees * std::numbers::pi / 180));
            }
        }
        if (fans_out_) {
            try_stride(from, {{problem_.model().top_warp(), from.at}}, index);
        }
    }

    /// Returns whether the request allows it.
    bool try_stride(const Node& from, const Stride& stride, int index) {
        const std::optional<Node> node = navigator_.after(from, stride, from.fuel);
        if (node && !navigator_.is_last_turn(from)) {
            compete(*node, index);
        } else if (node && (!arrival_ || node->fuel > arrival_->fuel)) {
            arrival_ = node;
        }
        return node.has_value();
    }

    /// Nodes compete with those that have about as far to go to the same aim. Where the search fans out they
    /// do so only within a square of the map, so that those that go round something are not crowded out.
    void compete(Node node, int index) {
        const Aim& aim = guide_.aim(index);
        const bool is_there = aim.gate != nullptr ? node.stride.gate != nullptr : node.at == aim.at;
        node.landmark = is_there ? at_its_aim : index;
        node.merit = is_there ? guide_.slack_beyond(node, aim, navigator_.attempt()) : slack(node, aim);
        if (node.merit < LeapGuide::hopeless) {
            return;
        }
        constexpr int square_bits = 5;
        Position place{static_cast<int>(problem_.distance(node.at, aim.at) / grain_), 0};
        if (is_there) {
            place = node.at;
        } else if (fans_out_) {
            place = {node.at.x >> square_bits, node.at.y >> square_bits};
        }
        const std::uint64_t stage = (node.has_leapt ? 1 : 0) + (node.has_chunnelled ? 2 : 0);
        keep({place, static_cast<std::uint64_t>(node.landmark + 1) << 8 | stage << 4 | risk_band(node.risk)},
             node);
    }

    LeapRange& range_;
    LeapGuide& guide_;
    bool fans_out_;
    Choices choices_;
    double grain_;
    std::optional<Node> arrival_; ///< the best from the node that is being expanded
};

} // namespace

SearchResult search_leaping(Problem& problem, const Attempt& attempt, Dumping dumping, std::int64_t limit,
                            Breadth breadth, double grain) {
    return LeapingSearch(problem, attempt, dumping, breadth, grain).run(limit, most_nodes_of_a_turn);
}

} // namespace warpline::routing
