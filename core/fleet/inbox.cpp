#include "fleet/inbox.hpp"

#include <algorithm>
#include <tuple>

namespace warpline {

namespace {

/// Ships share a card if this is the same for them.
auto cause_of(const Warning& warning, const Ship& ship) {
    // What acts on a ship before it moves does not depend on where it is going.
    const bool is_of_the_place = is_before_the_move(warning) || (warning.failure && warning.turn == 1);
    const Position place = is_of_the_place                          ? ship.position
                           : warning.concern == Concern::Threatened ? warning.record.end
                                                                    : warning.goal;
    const Danger danger = warning.danger.value_or(Danger{});
    const Failure failure = warning.failure.value_or(Failure{});
    return std::tuple(ship.position, warning.concern, place, danger.kind, danger.source, failure.cause,
                      failure.other_ship);
}

bool is_the_same_way(const Fix& a, const Fix& b) {
    return a.way == b.way && (a.way != Fix::Way::Run || a.trip.last().end == b.trip.last().end);
}

} // namespace

const ShipForecast& Inbox::forecast_of(int ship) const {
    return forecast_in(forecasts, ship);
}

std::vector<const ShipForecast*> Inbox::by_urgency() const {
    std::vector<const ShipForecast*> ordered;
    std::set<int> listed;
    for (const Card& card : cards) {
        for (const Warning& warning : card.warnings) {
            if (listed.insert(warning.ship).second) {
                ordered.push_back(&forecast_of(warning.ship));
            }
        }
    }
    for (const ShipForecast& each : forecasts) {
        if (each.warnings.empty()) {
            ordered.push_back(&each);
        }
    }
    return ordered;
}

std::set<int> Inbox::ships_to_attend() const {
    std::set<int> ships;
    for (const Card& card : cards) {
        if (!card.is_left_alone) {
            std::ranges::transform(card.warnings, std::inserter(ships, ships.end()), &Warning::ship);
        }
    }
    return ships;
}

const WaysOut* Inbox::ways_out_of(const Warning& warning) const {
    const auto found = ways_out.find(warning.ship);
    const ShipForecast& forecast = forecast_of(warning.ship);
    return found != ways_out.end()
               ? &found->second[forecast.warning_of(warning.concern) - forecast.warnings.data()]
               : nullptr;
}

bool Inbox::is_searched(const Card& card) const {
    return std::ranges::all_of(card.warnings,
                               [&](const Warning& warning) { return ways_out.contains(warning.ship); });
}

std::vector<CardFix> Inbox::fixes_of(const Card& card) const {
    std::vector<CardFix> all;
    for (const Warning& warning : is_searched(card) ? std::span(card.warnings) : std::span<const Warning>()) {
        for (const Fix& fix : ways_out_of(warning)->fixes) {
            const auto shared = std::ranges::find_if(all, [&](const CardFix& other) {
                return other.back()->ship != fix.ship && is_the_same_way(*other.front(), fix);
            });
            (shared != all.end() ? *shared : all.emplace_back()).push_back(&fix);
        }
    }
    return all;
}

std::vector<const Fix*> Inbox::fixes_of(int ship) const {
    std::vector<const Fix*> fixes;
    if (const auto found = ways_out.find(ship); found != ways_out.end()) {
        for (const WaysOut& ways : found->second) {
            std::ranges::transform(ways.fixes, std::back_inserter(fixes),
                                   [](const Fix& fix) { return &fix; });
        }
    }
    return fixes;
}

Inbox inbox_of(const Lookout& lookout, const LeftAlone& left) {
    Inbox inbox{forecast_fleet(lookout)};
    std::map<std::pair<bool, decltype(cause_of({}, {}))>, Card> by_cause;
    for (const ShipForecast& forecast : inbox.forecasts) {
        for (const Warning& warning : forecast.warnings) {
            const bool is_left = is_left_alone(left, lookout.world().game(), warning);
            Card& card = by_cause[{is_left, cause_of(warning, *forecast.ship)}];
            card.is_left_alone = is_left;
            card.warnings.push_back(warning);
        }
    }
    for (auto& [cause, card] : by_cause) {
        std::ranges::stable_sort(card.warnings, std::greater{}, &Warning::weight);
        inbox.cards.push_back(std::move(card));
    }
    std::ranges::sort(inbox.cards, {}, [](const Card& card) {
        const Warning& worst = card.worst();
        return std::tuple(card.is_left_alone, -worst.weight(), worst.turn, -std::ssize(card.warnings),
                          worst.ship, worst.concern);
    });
    inbox.notes = notes_on(lookout.world(), inbox.forecasts);
    return inbox;
}

Proposal proposal_of(const CardFix& fix) {
    Proposal all;
    for (const Fix* part : fix) {
        all.ships.insert(part->proposal.ships.begin(), part->proposal.ships.end());
        all.called_on.insert(part->proposal.called_on.begin(), part->proposal.called_on.end());
    }
    return all;
}

bool is_safe(const CardFix& fix) {
    return std::ranges::all_of(fix, &Fix::is_safe);
}

} // namespace warpline
