// A player wants to keep the ships, to get there soon, to enter few orders and to save fuel, in that order.
// Each of these narrows the choice that the one before it has left.

#include "advice/recommending.hpp"

#include "advice/risk.hpp"
#include "turn/phases.hpp"

namespace warpline {
namespace {

using Choice = std::vector<const Option*>;

bool harms_others(const Option& option) {
    return std::ranges::any_of(option.affects, &SideEffect::is_harmed);
}

/// Of all its ships, so that one ship's need does not excuse another's risk.
double sum_of_risks(const Option& option) {
    double sum = 0;
    for (const auto& [id, trip] : option.trips) {
        sum += trip.mine_risk();
    }
    return sum;
}

/// The ships that arrive with less than the least, and those that arrive without their way on.
std::pair<int, int> stranding(const Option& option) {
    std::pair<int, int> counts;
    for (const auto& [id, way_on] : option.ways_on) {
        const Kilotons lack = option.short_of_way_on(id);
        // A robber needs the room in its tank more than the fuel.
        if (lack > 0_kt && !is_ordered_to_rob(option.proposal.ships.at(id))) {
            counts.first += way_on.fuel - lack < WayOn::least ? 1 : 0;
            ++counts.second;
        }
    }
    return counts;
}

/// A ship that gains fuel on its way must both burn less and end with more.
Kilotons saving(const Option& dearer, const Option& cheaper) {
    const auto gone = [](const Option& option) {
        Kilotons sum;
        for (const auto& [id, trip] : option.trips) {
            sum += trip.load() + trip.taken_on() - trip.last().fuel_left + trip.last().fuel_from_base;
        }
        return sum;
    };
    return std::min(dearer.burn() - cheaper.burn(), gone(dearer) - gone(cheaper));
}

int fewest_turns(const Choice& choice) {
    return std::ranges::min(choice, {}, &Option::turns)->turns();
}

template <typename Measure>
auto least_until(int last_turn, Choice choice, const Measure& measure) {
    std::erase_if(choice, [&](const Option* option) { return option->turns() > last_turn; });
    return measure(*std::ranges::min(choice, {}, [&](const Option* option) { return measure(*option); }));
}

Choice keeping_the_way_on(Choice choice) {
    const auto least = least_until(fewest_turns(choice) + turns_given_for_safety, choice, stranding);
    std::erase_if(choice, [&](const Option* option) { return stranding(*option) > least; });
    return choice;
}

Choice keeping_out_of_mines(Choice choice) {
    const int last_turn = fewest_turns(keeping_the_way_on(choice)) + turns_given_for_safety;
    const Terms allowed{.max_risk = risk_as_good_as(least_until(last_turn, choice, sum_of_risks))};
    std::erase_if(choice, [&](const Option* option) { return allowed.is_too_risky(sum_of_risks(*option)); });
    return choice;
}

template <typename Gambles>
Choice without_a_gamble(Choice choice, const Gambles& gambles) {
    const auto is_a_gamble = [&](const Option& option) {
        return static_cast<bool>(std::invoke(gambles, option));
    };
    if (!least_until(fewest_turns(choice) + turns_given_to_be_sure, choice, is_a_gamble)) {
        std::erase_if(choice, [&](const Option* option) { return is_a_gamble(*option); });
    }
    return choice;
}

Choice towing_only_to_gain_a_turn(Choice choice) {
    int without_a_tow = std::numeric_limits<int>::max();
    for (const Option* option : choice) {
        without_a_tow = option->has_a_new_tow ? without_a_tow : std::min(without_a_tow, option->turns());
    }
    std::erase_if(choice, [&](const Option* option) {
        return option->has_a_new_tow && option->turns() >= without_a_tow;
    });
    return choice;
}

/// Of options that take as long.
const Option* plainest_of(Choice choice) {
    const Option& cheapest = *std::ranges::min(choice, {}, &Option::burn);
    const Kilotons allowance = most_for_plain_orders(cheapest.burn()) - cheapest.burn();
    std::erase_if(choice, [&](const Option* option) { return saving(*option, cheapest) > allowance; });
    return std::ranges::min(choice, {},
                            [](const Option* option) { return std::pair(option->bother, option->cost); });
}

bool is_worth_the_wait(const Option& faster, const Option& slower) {

    return saving(faster, slower) >= saving_worth(slower.turns() - faster.turns(), faster.burn());
}

const Option* soonest_of(const Choice& choice, const Wishes& wishes) {
    std::map<int, Choice> by_turns;
    for (const Option* option : choice) {
        by_turns[option->turns()].push_back(option);
    }
    const Option* best = nullptr;
    for (const auto& [turns, as_long] : by_turns) {
        const Option* next = wishes.least_fuel ? as_long.front() : plainest_of(as_long);
        if (best != nullptr && !is_worth_the_wait(*best, *next)) {
            break;
        }
        best = next;
    }
    return best;
}

const Option* best_among(Choice choice, const Wishes& wishes) {
    if (choice.empty()) {
        return nullptr;
    }
    choice = keeping_the_way_on(wishes.terms.max_risk ? std::move(choice)
                                                      : keeping_out_of_mines(std::move(choice)));
    if (!wishes.terms.max_risk) {
        choice = without_a_gamble(std::move(choice), &Option::counts_on_clearing);
    }
    if (!wishes.least_fuel) {
        choice = without_a_gamble(std::move(choice), &Option::may_fail);
    }
    return soonest_of(wishes.least_fuel ? choice : towing_only_to_gain_a_turn(choice), wishes);
}

bool is_too_risky(const Option& option, const Wishes& wishes) {
    return Terms{.max_risk = wishes.terms.max_risk.value_or(grave_chance)}.is_too_risky(option.mine_risk());
}

std::optional<Term> term_unmet_by(const Option& option, const Wishes& wishes) {
    if (option.missing > 0_kt) {
        return Term::Fuel;
    }
    if (harms_others(option)) {
        return Term::OtherShips;
    }
    return is_too_risky(option, wishes) ? std::optional(Term::Mines) : std::nullopt;
}

/// In all but the fuel and the orders.
bool is_no_worse(const Option& a, const Option& b) {
    return a.turns() <= b.turns() && (a.missing == 0_kt || b.missing > 0_kt) &&
           (!harms_others(a) || harms_others(b)) &&
           sum_of_risks(a) <= risk_as_good_as(sum_of_risks(b)) + 1e-12 && stranding(a) <= stranding(b) &&
           (!a.has_a_busy_helper || b.has_a_busy_helper) && (!a.has_a_new_tow || b.has_a_new_tow) &&
           (!a.may_fail || b.may_fail) &&
           (!a.counts_on_clearing() || b.counts_on_clearing() || b.mine_risk() > 0);
}

/// What the full search has proven holds for an option that only a brief one has found, if that is as good.
void add_to_list(Option option, std::vector<Option>& listed) {
    const auto rival = std::ranges::find_if(listed, [&](const Option& other) {
        return other.turns() == option.turns() && other.helper == option.helper && other.by == option.by &&
               other.course().destination == option.course().destination && is_no_worse(option, other);
    });
    if (rival != listed.end() && rival->lower_bound <= option.cost) {
        option.lower_bound = rival->lower_bound;
        option.unproven = rival->unproven;
        option.unproven.plainness = option.cost > rival->cost && option.bother < rival->bother;
        option.constant_warp = rival->constant_warp;
    }
    if (rival != listed.end() && option.cost <= rival->cost) {
        *rival = std::move(option);
    } else {
        listed.push_back(std::move(option));
    }
}

/// Besides the `best`, those that are faster or safer than all that is listed, the first that is plainer,
/// and the plain ones that save fuel worth having.
void list_what_is_new(std::vector<Option>& listed, std::span<const Option> others, const Option* best) {
    Choice choice;
    for (const Option& other : others) {
        choice.push_back(&other);
    }
    std::ranges::stable_sort(choice, {}, [&](const Option* option) {
        return std::tuple(option != best, option->turns(), option->missing, sum_of_risks(*option),
                          stranding(*option), option->bother, option->cost);
    });
    bool lacks_a_plainer = best != nullptr;
    for (const Option* option : choice) {
        const bool saves_in_plain = best != nullptr && option->unproven.plainness &&
                                    option->turns() > best->turns() &&
                                    best->burn() > most_for_plain_orders(option->burn());
        const bool is_plainer = lacks_a_plainer && !option->unmet &&
                                option->bother.turns < best->bother.turns &&
                                sum_of_risks(*option) <= risk_as_good_as(sum_of_risks(*best));
        lacks_a_plainer = lacks_a_plainer && !is_plainer;
        const auto offers_as_much = [&](const Option& other) {
            return is_no_worse(other, *option) &&
                   (!(is_plainer || saves_in_plain) ||
                    (other.turns() == option->turns() && other.bother.turns <= option->bother.turns));
        };
        if (option == best || std::ranges::none_of(listed, offers_as_much)) {
            add_to_list(*option, listed);
        }
    }
}

/// Nobody wants to save fuel on a route that upsets other ships.
void drop_slow_harmful_ones(std::vector<Option>& options, const Option* best) {
    std::optional<int> fastest;
    std::erase_if(options, [&](const Option& option) {
        if (option.unmet != Term::OtherShips) {
            return false;
        }
        fastest = fastest.value_or(option.turns());
        return option.turns() > *fastest || (best != nullptr && option.turns() > best->turns());
    });
}

} // namespace

const Option* best_of(std::span<const Option> options, const Wishes& wishes) {
    Choice choice;
    for (const Option& option : options) {
        if (option.missing == 0_kt && !harms_others(option)) {
            choice.push_back(&option);
        }
    }
    Choice by_idle_helpers = choice;
    std::erase_if(by_idle_helpers, [](const Option* option) { return option->has_a_busy_helper; });
    const Option* best = best_among(std::move(by_idle_helpers), wishes);
    return best != nullptr && !is_too_risky(*best, wishes) ? best : best_among(std::move(choice), wishes);
}

void recommend(Answer& answer, std::vector<Option> others, const World& world, const Wishes& wishes,
               const std::set<int>& asked) {
    std::vector<Option>& options = answer.options;
    const auto twins =
        std::ranges::stable_partition(options, [](const Option& each) { return !each.unproven.plainness; });
    const auto count = static_cast<std::size_t>(twins.begin() - options.begin());
    std::ranges::move(others, std::back_inserter(options));
    note_side_effects(world, answer, asked);
    for (Option& option : options) {
        option.is_too_risky = is_too_risky(option, wishes);
        option.unmet = term_unmet_by(option, wishes);
    }
    const std::vector<Option> all = options;
    const Option* best = best_of(all, wishes);
    const int fastest_searched = count > 0 ? all.front().turns() : 0;
    options.resize(count);
    list_what_is_new(options, std::span(all).subspan(count), best);
    const auto is_best = [&](const Option& option) {
        return best != nullptr && option.proposal.ships == best->proposal.ships;
    };
    std::ranges::stable_sort(options, {}, [&](const Option& each) {
        return std::tuple(each.turns(), each.missing > 0_kt, !is_best(each));
    });
    if (!wishes.least_fuel) {
        drop_slow_harmful_ones(options, best);
    }
    if (options.empty()) {
        return;
    }
    answer.verdict = Verdict::Found;
    answer.obstacle.reset();
    answer.max_turns = std::max(answer.max_turns, options.back().turns());
    answer.faster_is_ruled_out = answer.faster_is_ruled_out && options.front().turns() == fastest_searched;
    if (best == nullptr) {
        answer.nearest = *std::ranges::min_element(options, {}, &Option::missing);
    } else if (best->unmet) {
        answer.nearest = *best;
    } else {
        answer.recommended = std::ranges::find_if(options, is_best) - options.begin();
    }
}

} // namespace warpline
