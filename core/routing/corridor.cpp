#include "routing/corridor.hpp"

#include "base/parallel.hpp"
#include "routing/budget.hpp"
#include "routing/edge_sweep.hpp"

#include <numeric>

namespace warpline::routing {

class Corridor::Builder {
public:
    Builder(Corridor& corridor, const Navigator& navigator, int widest)
        : corridor_(corridor), problem_(*corridor.problem_), navigator_(navigator),
          attempt_(navigator.attempt()), steps_(*corridor.steps_),
          goal_(corridor.in_frame(problem_.destination())), widest_(widest) {
        wells_.push_back({});
        for (const Landmark& landmark : navigator.landmarks()) {
            add_well(landmark);
        }
        sweeps_.reserve(most_workers);
        while (sweeps_.size() < most_workers) {
            sweeps_.emplace_back(steps_, wells_, widest);
        }
        EdgeSweep& sweep = sweeps_.front();
        sweep.begin(-widest, widest, std::numeric_limits<float>::max());
        sweep.add_cells(wells_[1].entrances);
        destination_ = sweep.finish();
    }

    bool run(std::int64_t limit) {
        for (int turn = attempt_.turns - 1; turn > 0; --turn) {
            const std::vector<Level> levels = levels_of(turn);
            // Small enough a batch that the limit is kept, and large enough to be worth a thread.
            constexpr std::size_t batch = 256;
            for (std::size_t first = 0; first < levels.size(); first += batch) {
                add_edges(turn, std::span(levels).subspan(first, std::min(batch, levels.size() - first)));
                if (problem_.effort().must_stop(limit)) {
                    return false;
                }
            }
        }
        return true;
    }

private:
    /// An amount of fuel with which the bounds on length let the ship begin a turn.
    struct Level {
        Kilotons fuel;
        float covered = 0;
        double flyable = 0;
        const std::vector<RowSteps::Choice>* options = nullptr;
        std::optional<RowSteps::Choice> if_short;
    };

    void add_well(const Landmark& landmark) {
        WellCells& well = wells_.emplace_back(
            WellCells{corridor_.in_frame(landmark.at), static_cast<float>(landmark.from_start)});
        for (const Position cell : problem_.entrances(landmark.at)) {
            const Cell aside = steps_.turned(problem_.space().way(landmark.at, cell));
            well.entrances.push_back({well.at.along + aside.along, well.at.row + aside.row});
        }
        saved_behind_ = std::max(saved_behind_, std::hypot(well.at.along, well.at.row) - landmark.from_start);
        saved_ahead_ =
            std::max(saved_ahead_, std::hypot(goal_.along - well.at.along, goal_.row - well.at.row) -
                                       landmark.rest + landmark.pull);
    }

    std::vector<Level> levels_of(int turn) {
        constexpr float rounding_error = 0.01F;
        const bool is_last = turn + 1 == attempt_.turns;
        const std::vector<double>& covered = problem_.covered(attempt_, turn);
        corridor_.places_[turn].resize(covered.size());
        corridor_.stops_[turn].resize(covered.size());
        std::vector<Level> levels;
        for (Kilotons fuel{1}; fuel.value < std::ssize(covered); fuel += 1_kt) {
            const double flyable = navigator_.flyable(turn, fuel);
            if (covered[fuel.value] + flyable >= problem_.wells().shortest()) {
                Level& level = levels.emplace_back(
                    Level{fuel, static_cast<float>(covered[fuel.value]) + rounding_error, flyable,
                          &steps_.options(problem_.origin().turn + turn, fuel, is_last)});
                if (const double reach = problem_.prices(turn, fuel).reach_if_short;
                    is_last && attempt_.finish.empty && reach >= 0) {
                    level.if_short = steps_.if_short(reach);
                }
            }
        }
        problem_.effort().spend(std::ssize(covered) + budget::edge * std::ssize(levels));
        return levels;
    }

    void add_edges(int turn, std::span<const Level> levels) {
        constexpr std::size_t at_a_time = 8;
        const std::size_t parts =
            last_work_ < budget::worth_a_thread ? 1 : (levels.size() + at_a_time - 1) / at_a_time;
        std::vector<std::int64_t> work(parts);
        in_parallel(parts, [&](std::size_t part, unsigned worker) {
            for (const Level& level :
                 levels.subspan(levels.size() * part / parts,
                                levels.size() * (part + 1) / parts - levels.size() * part / parts)) {
                add_edge(turn, level, sweeps_[worker]);
            }
            work[part] = sweeps_[worker].take_work();
        });
        last_work_ = std::accumulate(work.begin(), work.end(), std::int64_t{0});
        problem_.effort().spend(last_work_);
    }

    void add_edge(int turn, const Level& level, EdgeSweep& sweep) const {
        const auto [first_row, last_row] = rows_of(level);
        sweep.begin(first_row, last_row, level.covered);
        if (turn + 1 < attempt_.turns) {
            for (const RowSteps::Choice& option : *level.options) {
                if (const Edge* goal = find(corridor_.stops_, turn + 1, option.left)) {
                    sweep.step_back(*goal, option);
                }
            }
        } else {
            const auto enough = [&](const RowSteps::Choice& option) {
                return option.left >= attempt_.finish.reserve;
            };
            const auto longest = std::find_if(level.options->rbegin(), level.options->rend(), enough);
            if (longest != level.options->rend()) {
                sweep.step_back(destination_, *longest);
            }
            if (level.if_short) {
                sweep.step_back(destination_, *level.if_short);
            }
        }
        const Edge& places = corridor_.places_[turn][level.fuel.value] = sweep.finish();
        corridor_.stops_[turn][level.fuel.value] = with_wells(places, level, sweep);
    }

    Edge with_wells(const Edge& places, const Level& level, EdgeSweep& sweep) const {
        const auto is_inside = [&](const WellCells& well) {
            return well.entrances.size() > 1 && well.from_start <= level.covered && places.lead(well.at) >= 0;
        };
        if (std::none_of(wells_.begin(), wells_.end(), is_inside)) {
            return places;
        }
        const int pull = static_cast<int>(problem_.world().longest_pull()) + 1;
        sweep.begin(places.first_row - pull, places.first_row + static_cast<int>(places.along.size()) + pull,
                    level.covered);
        sweep.add_edge(places);
        for (const WellCells& well : wells_) {
            if (is_inside(well)) {
                sweep.add_cells(well.entrances);
            }
        }
        return sweep.finish();
    }

    /// The rows in which a circle around the start and one around the destination overlap.
    std::pair<int, int> rows_of(const Level& level) const {
        const double behind = level.covered + saved_behind_ + 1;
        const double ahead = level.flyable + saved_ahead_ + 1;
        const auto overlap_in = [&](int row) {
            const double from_start = behind * behind - 1.0 * row * row;
            const double from_goal = ahead * ahead - 1.0 * (row - goal_.row) * (row - goal_.row);
            return from_start >= 0 && from_goal >= 0 &&
                   std::sqrt(from_start) + std::sqrt(from_goal) >= goal_.along;
        };
        const auto last_row_toward = [&](int outside) {
            for (int inside = static_cast<int>(std::lround(goal_.row * behind / (behind + ahead)));
                 std::abs(outside - inside) > 1;) {
                const int middle = (inside + outside) / 2;
                (overlap_in(middle) ? inside : outside) = middle;
            }
            return outside;
        };
        return {last_row_toward(-widest_), last_row_toward(widest_)};
    }

    Corridor& corridor_;
    Problem& problem_;
    const Navigator& navigator_;
    Attempt attempt_;
    RowSteps& steps_;
    Cell goal_;
    int widest_;
    std::vector<WellCells> wells_; ///< the start comes first, then the destination
    double saved_behind_ = 0;      ///< the most that wells take off the way from the start to any place
    double saved_ahead_ = 0;       ///< and from there to the destination
    std::vector<EdgeSweep> sweeps_;
    Edge destination_;
    std::int64_t last_work_ = 0;
};

Corridor::Corridor(Problem& problem, const Attempt& attempt)
    : problem_(&problem), steps_(&problem.model().row_steps(problem.way())), attempt_(attempt),
      places_(attempt.turns), stops_(attempt.turns) {}

std::optional<Corridor> Corridor::of(Problem& problem, const Navigator& navigator, std::int64_t limit) {
    const Attempt& attempt = navigator.attempt();
    const double pull = problem.world().longest_pull();
    const double longest =
        std::max(0.0, navigator.flyable(0, attempt.load)) +
        std::min<double>(attempt.turns, static_cast<double>(navigator.landmarks().size())) * pull + 2;
    const double way = length(problem.way());
    const auto& wrap = problem.space().wrap();
    // A route must have one destination to go to, and not its copies beyond the seams as well.
    if (longest + way >
        (wrap ? std::min({wrap->width(), wrap->height(), longest_corridor}) : longest_corridor)) {
        return std::nullopt;
    }
    Corridor corridor(problem, attempt);
    if (!Builder(corridor, navigator, static_cast<int>(std::max(way, (longest + way) / 2) + 2 * pull) + 1)
             .run(limit)) {
        return std::nullopt;
    }
    return corridor;
}

Cell Corridor::in_frame(Position at) const {
    const Offset half_way{problem_->way().dx / 2, problem_->way().dy / 2};
    const Offset from_middle = problem_->space().way(problem_->start() + half_way, at);
    return steps_->turned({half_way.dx + from_middle.dx, half_way.dy + from_middle.dy});
}

std::span<const Hop> Corridor::hops_of(std::size_t ring) const {
    const std::span<const Hop> hops = problem_->moves().rings()[ring].hops;
    problem_->effort().spend(std::ssize(hops) / budget::hops_per_node);
    return hops;
}

bool Corridor::gets_to(const Edge& edge, Cell from, std::size_t ring) const {
    const int first = std::max(edge.first_row, from.row - steps_->radius());
    const int last =
        std::min(edge.first_row + static_cast<int>(edge.along.size()) - 1, from.row + steps_->radius());
    problem_->effort().spend(1);
    for (int row = first; row <= last; ++row) {
        if (edge.lead({from.along + steps_->of_ring(ring)[steps_->index_of(row - from.row)], row}) >= 0) {
            return true;
        }
    }
    return false;
}

} // namespace warpline::routing
