#include "trips/answer.hpp"

namespace warpline {
namespace {

/// Returns whether a step has learnt of a new place, where other ships may bear on it.
bool chart(Course& course, const Trip& trip) {
    bool is_news = false;
    for (std::size_t turn = 0; turn < std::min(course.steps.size(), trip.turns.size()); ++turn) {
        Step& step = course.steps[turn];
        is_news = is_news || step.start != trip.turns[turn].start;
        step.start = trip.turns[turn].start;
        step.loads[Commodity::Fuel] = trip.turns[turn].start_fuel;
    }
    return is_news;
}

} // namespace

void Unproven::merge(const Unproven& other) {
    for (const std::string_view phase : other.phases) {
        if (std::ranges::find(phases, phase) == phases.end()) {
            phases.push_back(phase);
        }
    }
    budget = budget || other.budget;
    refuelling = refuelling || other.refuelling;
    misprediction = misprediction || other.misprediction;
    leaps = leaps || other.leaps;
    stops = stops || other.stops;
    plainness = plainness || other.plainness;
}

Kilotons Option::from_ships() const {
    Kilotons sum;
    for (const Handover& handover : ship().orders.handovers) {
        sum += handover.other_ship != 0 ? std::max(handover.amount, 0_kt) : 0_kt;
    }
    return sum;
}

Kilotons Option::burn() const {
    Kilotons sum;
    for (const auto& [id, each] : trips) {
        sum += each.fuel_used();
    }
    return sum;
}

bool Option::counts_on_clearing() const {
    return std::ranges::any_of(trips, [](const auto& each) {
        return each.second.mine_risk() == 0 && each.second.uncleared_risk() > 0;
    });
}

double Option::mine_risk() const {
    double highest = 0;
    for (const auto& [id, each] : trips) {
        highest = std::max(highest, each.mine_risk());
    }
    return highest;
}

Kilotons Option::short_of_way_on(int id) const {
    const Trip& flown = id == subject && with_surplus ? *with_surplus : trips.at(id);
    return ways_on.contains(id) ? std::max(0_kt, ways_on.at(id).fuel - flown.last().fuel_left) : 0_kt;
}

void play_option(const World& world, Option& option, TripDetail detail) {
    std::vector<int> steered;
    for (const auto& [id, ship] : option.proposal.ships) {
        const Ship* before = find_id(world.game().ships, id);
        if (id == option.subject || option.trips.contains(id) ||
            (ship.course && (before == nullptr || before->course != ship.course))) {
            steered.push_back(id);
        }
    }
    const auto play_with = [&](const Party& party) {
        option.trips = predict_trips(world, party, steered, detail);
        bool is_news = false;
        for (const auto& [id, trip] : option.trips) {
            std::optional<Course>& course = option.proposal.ships.at(id).course;
            is_news = (course && chart(*course, trip)) || is_news;
        }
        return is_news;
    };
    if (const Party party(world, option.proposal); play_with(party)) {
        if (const Party charted(world, option.proposal); charted.ships().size() > party.ships().size()) {
            play_with(charted);
        }
    }
    option.doubts = {};
    for (const auto& [id, trip] : option.trips) {
        option.doubts.merge(trip.doubts().without_endings());
    }
}

void note_side_effects(const World& world, Answer& answer, const std::set<int>& asked) {
    std::vector<const Proposal*> proposals;
    std::ranges::transform(answer.options, std::back_inserter(proposals),
                           [](const Option& option) { return &option.proposal; });
    auto option = answer.options.begin();
    for (std::vector<SideEffect>& effects : effects_of(world, proposals, asked)) {
        (option++)->affects = std::move(effects);
    }
}

void add_changed_ships(Proposal& proposal, const Game& game, const OrderChanges& changes) {
    for (const OrderChange& change : changes) {
        if (const Ship* ship = find_id(game.ships, change.ship)) {
            proposal.ships.try_emplace(ship->id, changed(*ship, changes));
        }
    }
}

} // namespace warpline
