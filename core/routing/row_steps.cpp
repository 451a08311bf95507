#include "routing/row_steps.hpp"

#include "solvers/waypoints.hpp"

namespace warpline::routing {
namespace {

constexpr Coordinate no_step = -10'000;

/// Returns whether the profile has grown.
bool widen(RowSteps::Profile& profile, const RowSteps::Profile& by) {
    Coordinate* __restrict steps = profile.data();
    const Coordinate* __restrict others = by.data();
    Coordinate grown = 0;
    for (std::size_t first = 0; first < profile.size(); first += RowSteps::rows_at_once) {
        for (std::size_t lane = 0; lane < RowSteps::rows_at_once; ++lane) {
            const std::size_t i = first + lane;
            grown = std::max(grown, static_cast<Coordinate>(others[i] - steps[i]));
            steps[i] = std::max(steps[i], others[i]);
        }
    }
    return grown > 0;
}

} // namespace

Offset RowSteps::axis_of(Offset heading) {
    const auto sense = [](int side) { return side < 0 ? -1 : 1; };
    return std::abs(heading.dy) > std::abs(heading.dx) ? Offset{0, sense(heading.dy)}
                                                       : Offset{sense(heading.dx), 0};
}

RowSteps::RowSteps(ShipModel& model, Offset axis)
    : model_(model), upright_(axis.dy != 0), sense_(axis.dx + axis.dy), radius_(model.moves().radius()) {
    for (const Ring& ring : model.moves().rings()) {
        Profile& profile = by_ring_.emplace_back(no_steps());
        for (const Hop& hop : ring.hops) {
            add_step(profile, hop.step);
        }
        by_price_.push_back({by_price_.size()});
    }
}

RowSteps::Profile RowSteps::no_steps() const {
    Profile profile((2 * radius_ / rows_at_once + 3) * rows_at_once, no_step);
    return profile;
}

void RowSteps::add_step(Profile& profile, Offset step) const {
    const Cell cell = turned(step);
    Coordinate& longest = profile[index_of(cell.row)];
    longest = std::max(longest, static_cast<Coordinate>(cell.along));
}

const std::vector<RowSteps::Choice>& RowSteps::options(int turn, Kilotons fuel, bool arriving) {
    const auto [known, is_new] = options_.try_emplace({model_.stage(turn), fuel, arriving});
    std::vector<Choice>& found = known->second;
    if (!is_new) {
        return found;
    }
    const std::span<const FuelTable::Entry> prices = model_.prices().row(turn, fuel).by_ring;
    const auto left_by = [&](const Rank& rank) {
        return arriving ? prices[rank.ring].arriving : prices[rank.ring].left;
    };
    // The order of the rings hardly changes with the fuel, and as far as it stays so do the unions.
    for (auto rank = by_price_.begin(); rank != by_price_.end(); ++rank) {
        auto place = rank;
        for (; place != by_price_.begin() && left_by(place[-1]) < left_by(*place); --place) {
            std::iter_swap(place - 1, place);
        }
        if (place != rank) {
            ranks_united_ = std::min(ranks_united_, static_cast<std::size_t>(place - by_price_.begin()));
        }
    }
    for (std::size_t i = 0; i < by_price_.size() && left_by(by_price_[i]) >= 0_kt; ++i) {
        if (i == ranks_united_) {
            unite_next_rank();
        }
        const Rank& rank = by_price_[i];
        const bool is_last_of_its_price =
            i + 1 == by_price_.size() || left_by(by_price_[i + 1]) != left_by(rank);
        if (is_last_of_its_price &&
            (found.empty() || rank.so_far != found.back().profile || rank.longest > found.back().longest)) {
            found.push_back({left_by(rank), rank.so_far, rank.longest});
        }
    }
    return found;
}

void RowSteps::unite_next_rank() {
    Rank& rank = by_price_[ranks_united_];
    const Rank* before = ranks_united_++ == 0 ? nullptr : &rank - 1;
    Profile so_far = before != nullptr ? *before->so_far : no_steps();
    const bool has_grown = widen(so_far, by_ring_[rank.ring]);
    rank.so_far = has_grown || before == nullptr ? &*unions_.insert(std::move(so_far)).first : before->so_far;
    rank.longest = std::max(before != nullptr ? before->longest : 0,
                            static_cast<float>(model_.moves().rings()[rank.ring].longest));
}

std::size_t RowSteps::ProfileHash::operator()(const Profile& profile) const {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(profile.data()), profile.size() * sizeof(Coordinate)});
}

RowSteps::Choice RowSteps::if_short(double reach) {
    const int whole = std::min(radius_ - 2, static_cast<int>(std::ceil(reach - 1e-9)));
    while (std::ssize(by_short_reach_) <= whole) {
        const LightYears next{static_cast<int>(by_short_reach_.size())};
        Profile profile = by_short_reach_.empty() ? no_steps() : by_short_reach_.back();
        far_waypoints(model_.world(), next.value + 2, [&](Offset waypoint) {
            const Offset step = model_.world().rules().movement.step(waypoint, next);
            add_step(profile, step);
            return step;
        });
        by_short_reach_.push_back(std::move(profile));
    }
    return {0_kt, &by_short_reach_[whole], static_cast<float>(whole + 2)};
}

} // namespace warpline::routing
