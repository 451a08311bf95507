#include "routing/navigator.hpp"

#include "routing/budget.hpp"
#include "routing/leaps/leap_bound.hpp"
#include "turn/minefields.hpp"

namespace warpline::routing {
namespace {

/// Mass counts in tens, so dumping more than that never pays.
constexpr int most_worth_dumping = 10;

} // namespace

Navigator::Navigator(Problem& problem, const Attempt& attempt, Dumping dumping)
    : problem_(problem), attempt_(attempt), dumping_(dumping) {
    const bool leaps = attempt.by != By::Flight;
    if (leaps) {
        problem.leap_bound().range().finish_with(attempt.finish);
    } else {
        look_up_flight_bounds();
    }
    const Space& space = problem.space();
    const double longest = attempt.turns * (problem.moves().longest() + problem.world().longest_pull());
    const auto is_in_reach = [&](const MinedArea& field) {
        const double by_way_of = length(space.way(problem.start(), field.centre)) +
                                 length(space.way(field.centre, problem.destination()));
        return leaps || by_way_of - 2 * field.radius <= longest;
    };
    if (problem.terms().max_risk) {
        const MinesAhead& mines = problem.mines();
        const int first = problem.origin().turn;
        for (int stage = mines.stage(first); stage <= mines.stage(first + attempt.turns - 1); ++stage) {
            std::ranges::copy_if(mines.in(stage), std::back_inserter(fields_.emplace_back()), is_in_reach);
        }
    }
    if (std::ranges::all_of(fields_, &MinedAreas::empty)) {
        fields_.clear();
    }
}

void Navigator::look_up_flight_bounds() {
    landmarks_ = problem_.wells().within(problem_.flyable(attempt_, 0, attempt_.load));
    Kilotons fullest = attempt_.load;
    for (int turn = 0; turn < attempt_.turns; ++turn) {
        flyable_.push_back(&problem_.flyable_by_fuel(attempt_, turn, fullest));
        most_fuel_.push_back(problem_.most_fuel_to_get_rid_of(attempt_, turn));
        for (const FuelTable::Entry& entry : problem_.prices(turn, fullest).by_ring) {
            fullest = std::max(fullest, entry.left);
        }
    }
}

std::span<const FuelTable::Entry> Navigator::prices(const Node& from) {
    if (priced_ != std::pair(from.turn, from.fuel)) {
        priced_ = {from.turn, from.fuel};
        prices_ = &problem_.prices(from.turn, from.fuel);
    }
    return prices_->by_ring;
}

const MinedAreas& Navigator::fields_in(int turn) const {
    return fields_[std::min<std::size_t>(turn, fields_.size() - 1)];
}

/// Many moves are tried from one place, and few fields lie near it.
const MinedAreas& Navigator::fields_near(const Node& from) {
    const MinedAreas& fields = fields_in(from.turn);
    if (const std::pair asked(from.at, &fields); std::exchange(looked_from_, asked) != asked) {
        near_fields_ = areas_within(problem_.space(), fields, from.at, problem_.moves().longest());
        problem_.effort().spend(std::ssize(fields) / budget::fields_per_node);
    }
    return near_fields_;
}

double Navigator::risk_of(const Node& from, Offset step, Warp warp) const {
    if (fields_.empty()) {
        return 0;
    }
    problem_.effort().spend(std::ssize(fields_in(from.turn)) / budget::fields_per_node);
    return mine_risk(problem_.world(), fields_in(from.turn), {from.at, step}, warp,
                     problem_.model().may_cloak());
}

std::optional<Node> Navigator::after(const Node& from, const Stride& stride, Kilotons kept) {
    std::optional<Stepper::Step> step =
        problem_.model().step({from.at, kept, from.state, problem_.origin().turn + from.turn}, stride);
    const int ships_played = step ? step->ships_played : (stride.gate != nullptr ? 1 : 0);
    problem_.effort().spend(
        ships_played == 0 ? budget::step : budget::whole_turn + ships_played * budget::ship_in_a_whole_turn);
    if (!step) {
        return std::nullopt;
    }
    Landing& landing = step->landing;
    const bool is_last = is_last_turn(from);
    if (is_last && attempt_.finish.empty && dumping_ == Dumping::Allowed) {
        landing.fuel = 0_kt;
    }
    const bool has_leapt =
        from.has_leapt || (attempt_.by == By::Gates ? stride.gate != nullptr : stride.jumps);
    if (is_last && (landing.at != problem_.destination() || landing.fuel < attempt_.finish.reserve ||
                    has_leapt != (attempt_.by != By::Flight))) {
        return std::nullopt;
    }
    if (!problem_.allows(landing, from.turn, is_last)) {
        was_hindered_ = was_hindered_ || landing.fuel > 0_kt;
        return std::nullopt;
    }
    double risk = from.risk;
    if (!fields_.empty()) {
        // A storm or a neutron star can take a ship beyond its longest hop.
        const bool is_a_hop =
            landing.from == from.at && length(landing.passage.move.step) <= problem_.moves().longest();
        const MinedAreas& fields =
            is_a_hop || landing.passage.jumped ? fields_near(from) : fields_in(from.turn);
        problem_.effort().spend(std::ssize(fields) / budget::near_fields_per_node);
        risk = either(risk, mine_risk(problem_.world(), fields, landing));
    }
    if (is_too_risky(risk)) {
        was_hindered_ = true;
        return std::nullopt;
    }
    return Node{
        .at = landing.at,
        .fuel = landing.fuel,
        .state = step->next,
        .turn = from.turn + 1,
        .stride = stride,
        .changes = from.turn == 0 ? 0 : from.changes + changes_between(from.stride.steering, stride.steering),
        .landmark = from.landmark,
        .has_leapt = has_leapt,
        .has_chunnelled = from.has_chunnelled || (stride.gate != nullptr && stride.gate->is_chunnel()),
        .risk = risk};
}

std::optional<Node> Navigator::after(const Node& from, const Stride& stride) {
    std::optional<Node> best = after(from, stride, from.fuel);
    // If a ten of mass costs no more than a kiloton, dumping one cannot save two. It can still let a ship
    // that runs short arrive.
    const bool runs_short = is_last_turn(from) && attempt_.finish.empty;
    if (dumping_ == Dumping::Barred || stride.jumps ||
        (runs_short ? best.has_value()
                    : problem_.model().ship().design.factors.at(stride.steering.warp) <= 10'000)) {
        return best;
    }
    for (int dumped = 1; dumped <= std::min(most_worth_dumping, from.fuel.value); ++dumped) {
        const std::optional<Node> node = after(from, stride, from.fuel - Kilotons{dumped});
        if (node && (!best || node->fuel > best->fuel)) {
            best = node;
        }
    }
    return best;
}

std::optional<Node> Navigator::after(const Node& from, const Hop& hop) {
    const Stride flight = flight_by(from, hop);
    // The table knows what is best kept, for a ship whose hops of one ring all have one price.
    if (dumping_ == Dumping::Allowed && !is_last_turn(from) &&
        from.state == problem_.usual_state(from.turn) && !problem_.world().rules().movement.is_accurate() &&
        !problem_.model().scoops() && !problem_.model().stepper().is_unusual(from.state, from.at)) {
        const FuelTable::Entry price = prices(from)[hop.ring];
        return price.left < 0_kt ? std::nullopt : after(from, flight, price.kept);
    }
    return after(from, flight);
}

const Hop& Navigator::nearest_hop(const Ring& ring, Offset target, float angle) const {
    const Hop* nearest = &ring.hops.front();
    double limit = std::numeric_limits<double>::infinity();
    const int visited = ring.each_near(target, angle, limit, [&](const Hop& hop, double q) {
        nearest = &hop;
        limit = q;
    });
    problem_.effort().spend(budget::look_along_a_ring + visited / budget::looked_hops_per_node);
    return *nearest;
}

/// Row by row, through the cells that lie both on the ring and within the outermost band.
void Navigator::each_jump(const Node& from, const Bands& bands,
                          const std::function<void(Offset, double)>& visit) const {
    const JumpRing& ring = problem_.leaps().ring;
    const Offset way = problem_.space().way(from.at, problem_.destination());
    const auto half_width = [](double radius, int dy) {
        return static_cast<int>(std::sqrt(std::max(0.0, radius * radius - 1.0 * dy * dy)));
    };
    const int first_row = std::max(-half_width(ring.outer, 0), way.dy - half_width(bands.outer, 0));
    const int last_row = std::min(half_width(ring.outer, 0), way.dy + half_width(bands.outer, 0));
    for (int dy = first_row; dy <= last_row; ++dy) {
        const int widest = half_width(ring.outer, dy) + 1;
        const int hole = half_width(ring.inner, dy) - 1;
        const int near = half_width(bands.outer, way.dy - dy) + 1;
        for (int dx = std::max(-widest, way.dx - near); dx <= std::min(widest, way.dx + near); ++dx) {
            dx = std::abs(dx) < hole ? hole : dx;
            const double lead = bands.lead(length({way.dx - dx, way.dy - dy}));
            if (lead >= 0 && is_on_the_ring(problem_.world(), {dx, dy})) {
                visit({dx, dy}, lead);
            }
        }
        problem_.effort().spend(budget::visited_node);
    }
}

std::optional<Node> Navigator::arrival(const Node& from) {
    std::optional<Node> best;
    const auto consider = [&](const std::optional<Node>& node) {
        if (node &&
            (!best || std::pair(node->fuel, -node->changes) > std::pair(best->fuel, -best->changes))) {
            best = node;
        }
    };
    if (attempt_.by != By::Flight) {
        const double pull = problem_.leap_bound().pulls(1) + 1e-6;
        if (problem_.leaps().ring.gap(problem_.distance(from.at, problem_.destination()), 1) <= pull) {
            each_jump(from, {{{-pull, pull}}, pull}, [&](Offset waypoint, double /*lead*/) {
                consider(after(from, jump_by(from, waypoint)));
            });
        }
        if (!from.has_leapt) {
            return best;
        }
    }
    each_landing(from, problem_.destination(), [&](const Node& node) { consider(node); });
    return best || !attempt_.finish.empty ? best : arrival_by_aiming_farther(from);
}

/// A ship can also be made to run dry just there by sending it farther.
std::optional<Node> Navigator::arrival_by_aiming_farther(const Node& from) {
    const int most_dumped = dumping_ == Dumping::Allowed ? std::min(most_worth_dumping, from.fuel.value) : 0;
    const double way = length(problem_.space().way(from.at, problem_.destination()));
    for (int dumped = 0; dumped <= most_dumped; ++dumped) {
        const TurnStart here{from.at, from.fuel - Kilotons{dumped}, from.state,
                             problem_.origin().turn + from.turn};
        for (Warp warp = problem_.model().top_warp(); warp.value > 0; --warp.value) {
            if (!problem_.model().may_stop_short_at(here, warp, way)) {
                continue;
            }
            const ShortMoves& moves = problem_.model().short_moves(here, warp, problem_.effort());
            for (const Position cell :
                 moves.empty() ? std::span<const Position>() : problem_.entrances(problem_.destination())) {
                const auto found = moves.find(problem_.space().way(from.at, cell));
                if (const auto node = found == moves.end()
                                          ? std::nullopt
                                          : after(from, {{warp, from.at + found->second}}, here.fuel)) {
                    return node;
                }
            }
        }
    }
    return std::nullopt;
}

bool Navigator::is_within_bounds(const Node& node) const {
    if (attempt_.by != By::Flight) {
        const Bands bands = problem_.leap_bound().bands(attempt_, node.turn, node.fuel, node.has_leapt, 0);
        return bands.lead(problem_.distance(node.at, problem_.destination())) >= 0;
    }
    if (attempt_.finish.empty && dumping_ == Dumping::Barred && node.fuel > most_fuel_[node.turn]) {
        return false;
    }
    const double most = flyable(node.turn, node.fuel);
    return std::any_of(landmarks_.begin(), landmarks_.end(), [&](const Landmark& landmark) {
        return landmark.rest <= most && to_go(problem_.space(), node.at, landmark) <= most;
    });
}

} // namespace warpline::routing
