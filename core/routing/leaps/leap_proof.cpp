#include "routing/budget.hpp"
#include "routing/leaps/leap_search.hpp"

namespace warpline::routing {
namespace {

class JumpExhaustion {
public:
    JumpExhaustion(LeapModel& model, LeapBound& bound, const Attempt& attempt, std::int64_t limit)
        : model_(model), problem_(model.problem()), bound_(bound), attempt_(attempt), limit_(limit),
          pull_(problem_.world().longest_pull()) {}

    LeapResult run() {
        bound_.range().finish_with(attempt_.finish);
        search(model_.setting_out(attempt_.load));
        return {is_found_ ? std::optional(strides_) : std::nullopt, is_found_ || !is_over()};
    }

private:
    /// The distances from the destination at which a ship can begin a turn, and still arrive.
    struct Bands {
        std::vector<std::pair<double, double>> by_jumps;
        double outer = -1;

        bool hold(double distance) const {
            return std::ranges::any_of(by_jumps, [&](const auto& band) {
                return band.first <= distance && distance <= band.second;
            });
        }
    };

    bool is_over() { return is_found_ || problem_.effort().must_stop(limit_); }

    Bands bands(int turn, Kilotons fuel, bool has_leapt, double margin) {
        const int turns_left = attempt_.turns - turn;
        Bands bands;
        for (int jumps = has_leapt ? 0 : 1; jumps <= turns_left; ++jumps) {
            if (const double flyable = bound_.range().farthest(turn, turns_left, jumps, fuel); flyable >= 0) {
                const double leeway = flyable + bound_.pulls(turns_left) + margin + 1e-6;
                bands.by_jumps.emplace_back(jumps == 1 ? model_.ring().inner - leeway : 0,
                                            jumps * model_.ring().outer + leeway);
                bands.outer = std::max(bands.outer, bands.by_jumps.back().second);
            }
        }
        return bands;
    }

    void try_stride(const Underway& from, const Stride& stride) {
        const bool is_last = from.turn + 1 == attempt_.turns;
        const std::optional<Underway> next =
            is_over() ? std::nullopt
                      : model_.after(from, stride,
                                     is_last ? LeapModel::Ending::AsRequested : LeapModel::Ending::NotYet);
        if (!next) {
            return;
        }
        strides_.push_back(stride);
        if (is_last) {
            is_found_ = next->fuel >= attempt_.finish.reserve;
        } else if (bands(next->turn, next->fuel, next->has_leapt, 0)
                       .hold(model_.distance(next->at, problem_.destination()))) {
            search(*next);
        }
        if (!is_found_) {
            strides_.pop_back();
        }
    }

    void try_hop(const Underway& from, const Hop& hop) {
        try_stride(from, {{problem_.moves().rings()[hop.ring].warp, from.at + hop.waypoint}});
    }

    /// Those that end in a band.
    void try_jumps(const Underway& from, const Bands& ahead) {
        const Offset way = problem_.space().way(from.at, problem_.destination());
        const int outer = static_cast<int>(model_.ring().outer);
        const int radius = static_cast<int>(ahead.outer);
        const auto half_width = [](double size, int dy) {
            return std::sqrt(std::max(0.0, size * size - 1.0 * dy * dy));
        };
        for (int dy = std::max(-outer, way.dy - radius); dy <= std::min(outer, way.dy + radius) && !is_over();
             ++dy) {
            const int widest = static_cast<int>(half_width(model_.ring().outer, dy)) + 1;
            const int hole = static_cast<int>(half_width(model_.ring().inner, dy)) - 1;
            const int near = static_cast<int>(half_width(ahead.outer, way.dy - dy)) + 1;
            for (int dx = std::max(-widest, way.dx - near); dx <= std::min(widest, way.dx + near); ++dx) {
                dx = std::abs(dx) < hole ? hole : dx;
                if (model_.is_on_ring({dx, dy}) && ahead.hold(length({way.dx - dx, way.dy - dy}))) {
                    try_stride(from, {{problem_.model().top_warp(), from.at + Offset{dx, dy}}, true});
                }
            }
            problem_.effort().spend(budget::visited_node);
        }
    }

    void arrive(const Underway& from) {
        const double pull = bound_.pulls(1) + 1e-6;
        if (model_.ring().gap(model_.distance(from.at, problem_.destination()), 1) <= pull) {
            try_jumps(from, {{{0, pull}}, pull});
        }
        if (!from.has_leapt) {
            return;
        }
        for (const Position cell : problem_.entrances(problem_.destination())) {
            for (const Hop* hop : problem_.moves().making(problem_.space().way(from.at, cell))) {
                try_hop(from, *hop);
            }
        }
    }

    void search(const Underway& from) {
        const auto [known, is_new] =
            least_risk_.try_emplace({from.turn, from.at, from.fuel, from.has_leapt}, from.risk);
        problem_.effort().spend(budget::edge);
        if (!is_new && known->second <= from.risk) {
            return;
        }
        known->second = from.risk;
        if (from.turn + 1 == attempt_.turns) {
            arrive(from);
            return;
        }
        if (const Kilotons left = model_.left_by_leap(from.turn, from.fuel); left > 0_kt) {
            try_jumps(from, bands(from.turn + 1, left, true, pull_));
        }
        const Offset way = problem_.space().way(from.at, problem_.destination());
        const std::vector<Ring>& rings = problem_.moves().rings();
        for (std::size_t i = 0; i < rings.size() && !is_over(); ++i) {
            const Bands ahead = bands(from.turn + 1, problem_.prices(from.turn, from.fuel).by_ring[i].left,
                                      from.has_leapt, pull_);
            double limit = ahead.outer * ahead.outer;
            const auto visit = [&](const Hop& hop, double q) {
                if (ahead.hold(std::sqrt(q))) {
                    try_hop(from, hop);
                }
            };
            const int visited = ahead.outer < 0 ? 0 : rings[i].each_near(way, angle_of(way), limit, visit);
            problem_.effort().spend(budget::step + visited / budget::hops_per_node);
        }
    }

    LeapModel& model_;
    Problem& problem_;
    LeapBound& bound_;
    Attempt attempt_;
    std::int64_t limit_;
    double pull_;
    std::vector<Stride> strides_;
    bool is_found_ = false;
    std::map<std::tuple<int, Position, Kilotons, bool>, double> least_risk_; ///< with which a ship was there
};

} // namespace

LeapResult exhaust_jumps(LeapModel& model, LeapBound& bound, const Attempt& attempt, std::int64_t limit) {
    const Problem& problem = model.problem();
    const auto& wrap = problem.space().wrap();
    const double farthest = attempt.turns * (model.ring().outer + problem.world().longest_pull());
    const bool may_go_the_other_way =
        wrap && (model.ring().inner == 0 ||
                 std::min(wrap->width(), wrap->height()) <= farthest + length(problem.way()));
    // A move that runs short of fuel is no hop, and nor is that of a ramscoop ship that sets out empty.
    const bool has_other_moves = (attempt.finish.empty && attempt.turns > 1) || problem.model().scoops();
    return may_go_the_other_way || has_other_moves ? LeapResult{}
                                                   : JumpExhaustion(model, bound, attempt, limit).run();
}

} // namespace warpline::routing
