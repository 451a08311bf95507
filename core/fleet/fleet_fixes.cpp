#include "fleet/fleet_fixes.hpp"

#include <algorithm>
#include <deque>

#include "base/parallel.hpp"
#include "fleet/order_fixes.hpp"
#include "fleet/rescue_fixes.hpp"
#include "fleet/route_fixes.hpp"
#include "fleet/ways_out.hpp"
#include "fleet/whole_plan.hpp"

namespace warpline {

namespace {

struct Source {
    Position at;
    int giver = 0; ///< 0 for the planet
    int turn = 0;  ///< from 0

    auto operator<=>(const Source&) const = default;
};

using Claims = std::map<Source, Kilotons>;

/// What a ship puts down is there only if the player takes that fix.
Claims claims_of(const Fix& fix) {
    Claims claims;
    const auto claim = [&](Position at, const std::vector<Handover>& handovers, int turn) {
        for (const Handover& handover : handovers) {
            // In a later turn only ships of the same venture give.
            if (handover.amount > 0_kt && (turn == 0 || handover.other_ship == 0)) {
                claims[{at, handover.other_ship, turn}] += handover.amount;
            }
        }
    };
    for (const auto& [id, ship] : fix.proposal.ships) {
        claim(ship.position, ship.orders.handovers, 0);
        for (int turn = 1; fix.plan && ship.course && turn < std::ssize(ship.course->steps); ++turn) {
            const Step& step = ship.course->steps[turn];
            claim(step.start.value_or(ship.position), step.handovers, turn);
        }
    }
    return claims;
}

/// A player takes one of a ship's fixes, so the dearest is set aside for it.
Claims claims_of(const std::vector<WaysOut>& all) {
    Claims dearest;
    for (const WaysOut& ways : all) {
        for (const Fix& fix : ways.fixes) {
            for (const auto& [source, amount] : claims_of(fix)) {
                dearest[source] = std::max(dearest[source], amount);
            }
        }
    }
    return dearest;
}

void book(FuelAccount& account, const Claims& claims) {
    for (const auto& [source, amount] : claims) {
        account.book(source.at, {{.amount = amount, .other_ship = source.giver}}, source.turn);
    }
}

/// The ships are searched side by side as long as they are at different places.
class FleetFixer {
public:
    FleetFixer(Inbox& inbox, const Lookout& lookout, const FixRequest& request)
        : inbox_(inbox), lookout_(lookout), world_(lookout.world()),
          request_(request), control_{.cancelled = request.cancelled}, account_(world_), whole_plan_(world_) {
        for (const ShipForecast* forecast : inbox.by_urgency()) {
            if (!forecast->warnings.empty()) {
                account_.withhold(forecast->ship->id);
                if (!request.ships || request.ships->contains(forecast->ship->id)) {
                    waiting_.push_back(&cases_.emplace_back(forecast));
                }
            }
        }
    }

    void run() {
        set_aside_what_each_needs();
        // The first cards get their fixes soon, and the rest in ever larger lots.
        for (std::size_t lot = 4; !waiting_.empty() && !is_cancelled(); lot *= 2) {
            std::vector<Case*> done;
            while (!waiting_.empty() && done.size() < lot && !is_cancelled()) {
                std::ranges::copy(search(next_at_different_places(lot - done.size())),
                                  std::back_inserter(done));
            }
            publish(done);
        }
        if (!is_cancelled()) {
            send_helpers();
        }
    }

private:
    struct Case {
        explicit Case(const ShipForecast* its_forecast) : forecast(its_forecast) {}

        const ShipForecast* forecast;
        std::optional<Patient> patient;
        std::vector<Handover> set_aside;
        std::vector<WaysOut> ways_out;
    };

    bool is_cancelled() const { return request_.cancelled && request_.cancelled(); }

    /// So that one ship's way on does not take what the next needs to arrive at all.
    void set_aside_what_each_needs() {
        std::map<Position, std::vector<Case*>> thirsty;
        for (Case* each : waiting_) {
            if (std::ranges::any_of(each->forecast->warnings, [](const Warning& warning) {
                    return lack_of_fuel.has(warning.concern);
                })) {
                thirsty[each->forecast->ship->position].push_back(each);
            }
        }
        for (const auto& [place, cases] : thirsty) {
            for (Case* each : cases.size() > 1 ? std::span(cases) : std::span<Case* const>()) {
                const Ship& ship = *each->forecast->ship;
                if (FuelAccount::Draft draft =
                        account_.draft(ship, fuel_lacking(world_, ship).value_or(0_kt));
                    draft.open == 0_kt) {
                    account_.book(place, each->set_aside = std::move(draft.handovers));
                }
            }
        }
    }

    /// A fix may load the ship that an order depends on, too.
    std::set<Position> places_of(const Case& each) const {
        std::set places{each.forecast->ship->position};
        for (const Warning& warning : each.forecast->warnings) {
            if (const Ship* other = warning.failure && warning.failure->lies_with_other
                                        ? find_id(world_.game().ships, warning.failure->other_ship)
                                        : nullptr) {
                places.insert(other->position);
            }
        }
        return places;
    }

    std::vector<Case*> next_at_different_places(std::size_t most) {
        std::vector<Case*> chosen;
        std::set<Position> taken;
        std::erase_if(waiting_, [&](Case* each) {
            if (chosen.size() == most) {
                return false;
            }
            std::set<Position> places = places_of(*each);
            taken.merge(places); // it keeps those that were taken already
            if (places.empty()) {
                chosen.push_back(each);
            }
            return places.empty();
        });
        return chosen;
    }

    /// Returns those whose fixes hold. One that counts on fuel which a more urgent ship stops for is searched
    /// again.
    std::vector<Case*> search(const std::vector<Case*>& cases) {
        for (Case* each : cases) {
            account_.release(each->forecast->ship->position, std::exchange(each->set_aside, {}));
        }
        in_parallel(cases.size(), [&](std::size_t i, unsigned /*worker*/) {
            Case& each = *cases[i];
            each.ways_out = find_ways_out(each.patient.emplace(lookout_, inbox_.forecasts, *each.forecast),
                                          account_, control_);
        });
        std::vector<Case*> done;
        std::vector<Case*> again;
        std::set<Position> drawn_on;
        for (Case* each : cases) {
            const Claims claims = claims_of(each->ways_out);
            const bool is_overdrawn = std::ranges::any_of(claims, [&](const auto& claim) {
                const Source& source = claim.first;
                return source.giver == 0 && drawn_on.contains(source.at) &&
                       claim.second > account_.on_planet(source.at, source.turn);
            });
            (is_overdrawn ? again : done).push_back(each);
            if (!is_overdrawn) {
                book(account_, claims);
                std::ranges::transform(claims, std::inserter(drawn_on, drawn_on.end()),
                                       [](const auto& claim) { return claim.first.at; });
            }
        }
        waiting_.insert(waiting_.begin(), again.begin(), again.end());
        return done;
    }

    void publish(const std::vector<Case*>& cases) {
        if (is_cancelled()) {
            return;
        }
        std::vector<WholePlan::Entry> entries;
        for (Case* each : cases) {
            for (WaysOut& ways : each->ways_out) {
                for (Fix& fix : ways.fixes) {
                    entries.push_back({&*each->patient, &fix});
                }
            }
        }
        whole_plan_.check(entries);
        for (Case* each : cases) {
            for (WaysOut& ways : each->ways_out) {
                put_best_first(ways.fixes);
                drop_the_needless(ways.fixes);
            }
            inbox_.ways_out[each->forecast->ship->id] = std::move(each->ways_out);
        }
        if (request_.on_progress) {
            request_.on_progress(inbox_);
        }
    }

    /// This comes last, since a helper is a ship that no other fix counts on.
    void send_helpers() {
        std::vector<const Ship*> idle = idle_ships(world_, inbox_);
        for (Case& each : cases_) {
            std::vector<WaysOut>& all = inbox_.ways_out.at(each.forecast->ship->id);
            for (std::size_t i = 0; i < all.size() && !is_cancelled(); ++i) {
                if (needs_a_rescue(*each.patient, each.forecast->warnings[i], all[i])) {
                    send_a_helper(*each.patient, each.forecast->warnings[i], all[i], idle);
                }
            }
        }
    }

    void send_a_helper(Patient& patient, const Warning& warning, WaysOut& found,
                       std::vector<const Ship*>& idle) {
        std::optional<Fix> fix = rescue_for(patient, warning, idle, account_, RescueCourses::Straight);
        if (!fix && thorough_rescues_left_-- > 0) {
            fix = rescue_for(patient, warning, idle, account_, RescueCourses::Any);
            // By exact waypoints a ship may yet crawl home.
            fix = fix || patient.is_sent() ? fix : RouteFixes(patient, account_, control_).turn_back(warning);
        }
        if (fix) {
            const WholePlan::Entry entry{&patient, &*fix};
            whole_plan_.check({&entry, 1});
            book(account_, claims_of(*fix));
            found.fixes.insert(found.fixes.begin(), std::move(*fix));
            put_best_first(found.fixes);
        }
    }

    Inbox& inbox_;
    const Lookout& lookout_;
    const World& world_;
    const FixRequest& request_;
    SearchControl control_;
    FuelAccount account_;
    WholePlan whole_plan_;
    std::deque<Case> cases_; ///< the most urgent first
    std::vector<Case*> waiting_;
    int thorough_rescues_left_ = 6; ///< each can take a tenth of a second
};

} // namespace

void find_fixes(Inbox& inbox, const Lookout& lookout, const FixRequest& request) {
    if (!inbox.cards.empty()) {
        FleetFixer(inbox, lookout, request).run();
    }
}

Inbox full_inbox(const World& world, const LeftAlone& left) {
    const Lookout lookout(world);
    Inbox inbox = inbox_of(lookout, left);
    find_fixes(inbox, lookout);
    return inbox;
}

std::optional<Fix> run_for_safety(const Lookout& lookout, const Inbox& inbox, int ship) {
    ShipForecast forecast = inbox.forecast_of(ship);
    Warning threat{.ship = ship, .concern = Concern::Threatened};
    weigh(threat, lookout.world(), *forecast.ship);
    if (forecast.warning_of(Concern::Threatened) == nullptr) {
        forecast.warnings.push_back(threat);
    }
    Patient patient(lookout, inbox.forecasts, forecast);
    const FuelAccount account(lookout.world());
    const SearchControl control;
    std::optional<Fix> fix = patient.may_be_steered()
                                 ? RouteFixes(patient, account, control).run_from_enemies(threat)
                                 : std::nullopt;
    if (fix) {
        const WholePlan::Entry entry{&patient, &*fix};
        WholePlan(lookout.world()).check({&entry, 1});
    }
    return fix;
}

} // namespace warpline
