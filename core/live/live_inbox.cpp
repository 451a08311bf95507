#include "live/live_inbox.hpp"

#include "base/error.hpp"
#include "base/paths.hpp"
#include "fleet/fleet_fixes.hpp"
#include "formats/plans/plan_file.hpp"
#include "plans/conflicts.hpp"
#include "plans/taking_fixes.hpp"
#include "text/checklist_words.hpp"
#include "text/effect_words.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

/// Those that are left alone come last.
std::span<const Card> open_cards(const Inbox& inbox) {
    return {inbox.cards.begin(), std::ranges::find_if(inbox.cards, &Card::is_left_alone)};
}

std::string ship_sentence(const Game& game, int id, const std::string& rest) {
    return fmt::format("{} {}.", as_a_start(named_ship(game, id)), rest);
}

Json cards_json(const World& world, const Inbox& inbox) {
    Json cards = Json::array();
    for (const Card& card : open_cards(inbox)) {
        cards.push_back({{"ship", card.worst().ship},
                         {"lines", card_sentences(world, card)},
                         {"grave", is_grave(card.worst())}});
    }
    return cards;
}

Json conflicts_json(const LiveView& view) {
    const Plan& plan = view.turn.plan;
    const std::map<int, std::string> texts = conflict_texts(view.world, conflicts_of(plan, view.turn.game));
    Json conflicts = Json::array();
    for (const std::vector<int>& ships : groups_set_aside(plan)) {
        Json lines = Json::array();
        for (const int id : ships) {
            if (texts.contains(id)) {
                lines.push_back(
                    fmt::format("{}: {}.", as_a_start(named_ship(view.turn.game, id)), texts.at(id)));
            }
        }
        conflicts.push_back({{"ship", ships.front()},
                             {"lines", std::move(lines)},
                             {"take_up", take_up_text(view.world, plan.set_aside.at(ships.front()))}});
    }
    return conflicts;
}

/// The ships for which the plan has orders in later turns, or orders that are not entered.
Json planned_json(const LiveView& view) {
    Json planned = Json::array();
    for (const auto& [id, edit] : view.turn.plan.ships) {
        const std::string ship = as_a_start(named_ship(view.turn.game, id));
        if (edit.course) {
            planned.push_back(
                {{"ship", id}, {"text", ship + ": " + course_remark(view.world, *edit.course)}});
        } else if (view.is_waiting(id) || edit.waypoints.size() > 1) {
            planned.push_back({{"ship", id}, {"text", ship}});
        }
    }
    return planned;
}

Json inbox_json(const LiveView& view, const Inbox& inbox) {
    const LiveTurn& turn = view.turn;
    std::vector<std::string> notes = refit_notes(turn.refits);
    std::ranges::copy(turn.game.warnings, std::back_inserter(notes));
    for (const Note& note : inbox.notes) {
        notes.push_back(note_text(view.world, inbox, note));
    }
    return {{"file", utf8_of(turn.plan.game.path)},
            {"attention", ships_to_attend(inbox, turn.plan).size()},
            {"orders", entering_json(view, view.waiting)},
            {"conflicts", conflicts_json(view)},
            {"cards", cards_json(view.world, inbox)},
            {"left", inbox.cards.size() - open_cards(inbox).size()},
            {"notes", notes},
            {"planned", planned_json(view)},
            {"drops_a_ship", std::ranges::count(turn.refits, Refit::Kind::ShipGone, &Refit::kind) > 0},
            {"plan", write_plan(turn.plan)}};
}

/// Most late turns have a ship that an enemy may get at, or that has long been stranded. Asking about those
/// would teach the player not to read the question.
bool comes_of_ending_the_turn(const Warning& warning, const ShipForecast& forecast) {
    const bool stays_as_it_is =
        forecast.end == forecast.ship->position && forecast.fuel_at_the_end >= forecast.ship->fuel;
    return is_grave(warning) && warning.concern != Concern::Threatened &&
           (warning.stake == Stake::Ship || (warning.stake == Stake::Stranded && !stays_as_it_is));
}

std::vector<std::string> losses_in(const World& world, const Inbox& inbox) {
    std::vector<std::string> losses;
    for (const Card& card : open_cards(inbox)) {
        for (const Warning& warning : card.warnings) {
            if (comes_of_ending_the_turn(warning, inbox.forecast_of(warning.ship))) {
                losses.push_back(ship_sentence(world.game(), warning.ship, warning_text(world, warning)));
            }
        }
    }
    return losses;
}

/// What would come of ending the turn now. The host sees only what has been entered, so a fix that is still
/// waiting does not count.
std::vector<std::string> perils_of(const LiveView& view, const Inbox& inbox) {
    std::vector<std::string> perils;
    std::vector<int> waiting;
    std::vector<int> without_orders;
    for (const Ship& ship : view.turn.game.ships) {
        const auto aside = view.turn.plan.set_aside.find(ship.id);
        if (view.is_waiting(ship.id)) {
            waiting.push_back(ship.id);
        } else if (aside != view.turn.plan.set_aside.end() &&
                   (aside->second.expected_at || aside->second.fields.empty())) {
            without_orders.push_back(
                ship.id); // which is news, unlike an order that the player has just given
        }
    }
    if (waiting.empty()) {
        perils = losses_in(view.world, inbox);
    } else {
        const World as_entered(view.turn.game);
        perils = losses_in(as_entered, inbox_of(Lookout(as_entered), view.turn.plan.left_alone));
        perils.insert(perils.begin(),
                      fmt::format("The orders for {} are not entered yet.", ship_ids_text(waiting)));
    }
    if (!without_orders.empty()) {
        perils.push_back(fmt::format("The plan cannot go on for {}.", ship_ids_text(without_orders)));
    }
    return perils;
}

Json fixes_json(const LiveView& view, const Inbox& inbox, std::size_t index) {
    const World& world = view.world;
    const Card& card = inbox.cards[index];
    Json offers = Json::array();
    for (const CardFix& fix : inbox.fixes_of(card)) {
        Offer offer{.text = fix_text(world, card, fix) + (is_safe(fix) ? " (safe)" : ""),
                    .plan = view.turn.plan,
                    .risks = grave_risk_lines(world, inbox, fix)};
        take_fix(offer.plan, view.turn.game, fix);
        for (const Fix* part : fix) {
            std::ranges::move(effect_lines(world, part->affects), std::back_inserter(offer.notes));
        }
        offers.push_back(offer_json(view, offer));
    }
    return {{"card", index}, {"offers", std::move(offers)}, {"why_not", impasse_text(world, inbox, card)}};
}

void tell_fixes(const LiveView& view, const Lookout& lookout, Inbox inbox, const Tell& tell) {
    // From the top down, so that no button moves once it is shown.
    std::size_t next = 0;
    const auto tell_the_new = [&](const Inbox& so_far) {
        for (; next < open_cards(so_far).size() && so_far.is_searched(so_far.cards[next]); ++next) {
            tell({{"fixes", fixes_json(view, so_far, next)}});
        }
    };
    find_fixes(inbox, lookout, {.on_progress = tell_the_new});
    tell_the_new(inbox);
    Plan fixed = view.turn.plan;
    const int count = take_safe_fixes(fixed, view.turn.game, inbox);
    tell({{"safe", {{"count", count}, {"plan", write_plan(fixed)}}}});
}

} // namespace

void tell_inbox(const LiveView& view, bool finds_fixes, const Tell& tell) {
    const Lookout lookout(view.world);
    Inbox inbox = inbox_of(lookout, view.turn.plan.left_alone);
    tell({{"inbox", inbox_json(view, inbox)}});
    tell({{"perils", perils_of(view, inbox)}});
    if (finds_fixes) {
        tell_fixes(view, lookout, std::move(inbox), tell);
    }
}

Plan with_card_left(const LiveTurn& turn, int card) {
    const World world(with_plan(turn.game, turn.plan));
    const Inbox inbox = inbox_of(Lookout(world), turn.plan.left_alone);
    if (card >= std::ssize(inbox.cards)) {
        reject("{}: the inbox has no such card", "card"_field);
    }
    Plan plan = turn.plan;
    for (const Warning& warning : inbox.cards[card].warnings) {
        leave_alone(plan.left_alone, world.game(), warning.ship, warning.concern);
    }
    return plan;
}

} // namespace warpline
