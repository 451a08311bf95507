#include "panels/inbox_card.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/fleet_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <algorithm>

namespace warpline::gui {
namespace {

void add_warning(Card& card, Document& document, const World& world, const Ship& ship, const Warning& warning,
                 const CardLinks& links) {
    card.add_line("warning",
                  capitalised(qt(warning_text(world, warning))) +
                      (warning.is_estimate ? " (estimate)." : "."),
                  colour_of(warning));
    for (const Fix& fix : warning.fixes) {
        card.add_button(
            "fix",
            capitalised(qt(fix_text(world, ship, fix))) +
                (is_safe(fix, warning.concern, ship.id) ? " (safe)" : ""),
            [&document, &fix] { document.adopt("fix", fix.proposal, document.plan()); },
            [consider = links.consider, &fix](bool pointed_at) { consider(pointed_at ? &fix : nullptr); });
    }
    if (const std::string wanted = wanted_text(ship, warning); !wanted.empty()) {
        card.add_line("wanted", qt(wanted), colour::muted);
    }
}

} // namespace

Card* warning_card(Document& document, const FleetView& view, const ShipForecast& forecast,
                   const CardLinks& links) {
    const Ship& ship = *forecast.ship;
    auto* card =
        new Card(document, ship.id, ship_title(ship.id, ship.name), colour_of(forecast.warnings.front()));
    card->setObjectName(say("card {}", ship.id));
    for (const Warning& warning : forecast.warnings) {
        add_warning(*card, document, *view.world, ship, warning, links);
    }
    if (ship.destination() != ship.position) {
        card->add_link("find route", "Route…", "Search for another way there", [card, links] {
            card->go_to_ship();
            links.search_routes();
        });
    }
    if (std::ranges::find(forecast.warnings, Concern::StopsShort, &Warning::concern) !=
        forecast.warnings.end()) {
        card->add_link("find rescue", "Rescue…", "Search for a ship that brings fuel, or tows this one",
                       [card, links] {
                           card->go_to_ship();
                           links.search_rescues();
                       });
    }
    card->add_last_link("leave it", "Leave it", "Hide this until the ship's orders change",
                        [&document, &forecast] { document.leave_alone(forecast); });
    return card;
}

Card* conflict_card(Document& document, const FleetView& view, const std::vector<int>& ships,
                    const CardLinks& links) {
    const int id = ships.front();
    auto* card =
        new Card(document, id, ship_title(id, find_id(view.world->game().ships, id)->name), colour::hazard);
    card->setObjectName(say("conflict {}", id));
    for (const int each : ships) {
        const QString words = qt(view.conflicts.at(each)) + '.';
        card->add_line("conflict", each == id ? capitalised(words) : say("Ship {}: ", each) + words,
                       colour::hazard);
    }
    const SetAside& aside = view.plan.set_aside.at(id);
    const bool is_off_course = aside.expected_at && !aside.edit.waypoints.empty();
    card->add_button("take up",
                     is_off_course
                         ? say("Head for {} from here", place_name(*view.world, aside.edit.waypoints.back()))
                         : "Take up the plan's orders",
                     [&document, id] { document.take_up(id); });
    if (is_off_course) {
        card->add_link("find route", "Route…", "Search for a way there from here", [&document, id, links] {
            document.go_to(id);
            document.take_up(id);
            links.search_routes();
        });
    }
    card->add_last_link("keep mine", "Keep mine", "Forget the plan's orders",
                        [&document, id] { document.give_up(id); });
    return card;
}

Card* fault_card(Document& document, const TurnFault& fault) {
    auto* card = new Card(document, fault.ship, "The turn is not legal", colour::danger);
    card->setObjectName("fault card");
    card->add_line("fault", qt(fault_sentence(fault)), colour::danger);
    card->add_line("advice", "Put that right in your client, and reload.", colour::muted);
    return card;
}

} // namespace warpline::gui
