#include "panels/inbox_card.hpp"

#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/fix_words.hpp"
#include "text/fleet_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <QLayout>
#include <algorithm>

namespace warpline::gui {
namespace {

QString title_of(const Game& game, const Card& card) {
    std::vector<int> ids;
    std::ranges::transform(card.warnings, std::back_inserter(ids), &Warning::ship);
    return ids.size() > 1 ? capitalised(qt(ship_ids_text(ids)))
                          : ship_title(ids.front(), find_id(game.ships, ids.front())->name);
}

void add_ways_out(CardFrame& frame, Document& document, const World& world,
                  const std::shared_ptr<const Inbox>& inbox, const Card& card, const CardLinks& links) {
    if (!inbox->is_searched(card)) {
        frame.add_line("looking", "Looking for a way out…", colour::muted);
    }
    // The fixes point into the inbox, so each button keeps it.
    for (const CardFix& fix : inbox->fixes_of(card)) {
        frame.add_button(
            "fix", capitalised(qt(fix_text(world, card, fix))) + (is_safe(fix) ? " (safe)" : ""),
            [&frame, &document, inbox, fix] { take_if_agreed(*frame.window(), document, *inbox, fix); },
            [consider = links.consider, inbox, fix](bool pointed_at) {
                consider(pointed_at ? fix : CardFix());
            });
    }
    if (const std::string impasse = impasse_text(world, *inbox, card); !impasse.empty()) {
        frame.add_line("why not", qt(impasse), colour::muted);
    }
}

} // namespace

void take_if_agreed(QWidget& parent, Document& document, const Inbox& inbox, const CardFix& fix) {
    const std::shared_ptr<const World> world = document.shared_world();
    const QStringList risks = qt(grave_risk_lines(*world, inbox, fix));
    const bool agrees = risks.isEmpty() || tell(parent, QMessageBox::Warning,
                                                risks.join('\n') + "\n\nTake this fix all the same?",
                                                QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
    if (agrees && world == document.shared_world()) {
        document.take(fix);
    }
}

CardFrame* warning_card(Document& document, const World& world, const std::shared_ptr<const Inbox>& inbox,
                        const Card& card, const CardLinks& links) {
    const Warning& worst = card.worst();
    const Ship& ship = *find_id(world.game().ships, worst.ship);
    auto* frame = new CardFrame(document, ship.id, title_of(world.game(), card), colour_of(worst));
    frame->setObjectName(say("card {}", ship.id));

    for (const auto& [ships, text] : card_lines(world, card)) {
        const std::string who = ships.size() == card.warnings.size()
                                    ? (ships.size() > 1 ? "each " : "")
                                    : (ships.size() > 1 ? "each of the " : "") + ship_ids_text(ships) + " ";
        frame->add_line("warning", capitalised(say("{}{}.", who, text)), colour_of(worst));
    }
    add_ways_out(*frame, document, world, inbox, card, links);
    if (ship.run() != nullptr) {
        frame->add_link("change run", "Run…", "Change its stops, or what it loads", [frame, links] {
            frame->go_to_ship();
            links.show_panel("run");
        });
    } else if (ship.destination() != ship.position) {
        frame->add_link("find route", "Route…", "Search with another deadline, or on other terms",
                        [frame, links] {
                            frame->go_to_ship();
                            links.search_routes();
                        });
    }
    if (worst.stake == Stake::Stranded) {
        frame->add_link("find rescue", "Rescue…",
                        "Search among all ships for one that brings fuel, or tows this one", [frame, links] {
                            frame->go_to_ship();
                            links.search_rescues();
                        });
    }
    frame->add_last_link("leave it", "Leave it", "Hide this until the ship's orders change",
                         [&document, inbox, &card] { document.leave_alone(card); });
    return frame;
}

CardFrame* notes_card(Document& document, const FleetView& view, const CardLinks& links) {
    constexpr std::size_t most_ships = 6;
    auto* frame = new CardFrame(document, 0, "Notes", colour::edge);
    frame->setObjectName("notes card");
    for (const Note& note : view.inbox.notes) {
        frame->add_line("note", qt(note_text(*view.world, view.inbox, note, most_ships)), colour::muted);
    }
    if (std::ranges::count(view.inbox.notes, Note::Kind::IdleFreighters, &Note::kind) > 0) {
        frame->add_last_link("find work", "Haul…", "Find work for the idle freighters (Ctrl+H)",
                             [links] { links.show_panel("haul"); });
    } else {
        frame->layout()->setContentsMargins(11, 6, 6, 6);
    }
    return frame;
}

CardFrame* conflict_card(Document& document, const FleetView& view, const std::vector<int>& ships,
                         const CardLinks& links) {
    const int id = ships.front();
    auto* card = new CardFrame(document, id, ship_title(id, find_id(view.world->game().ships, id)->name),
                               colour::hazard);
    card->setObjectName(say("conflict {}", id));
    for (const int each : ships) {
        const QString words = qt(view.conflicts.at(each)) + '.';
        card->add_line("conflict", each == id ? capitalised(words) : say("Ship {}: ", each) + words,
                       colour::hazard);
    }
    const SetAside& aside = view.plan.set_aside.at(id);
    card->add_button("take up", qt(take_up_text(*view.world, aside)),
                     [&document, id] { document.take_up(id); });
    if (is_off_course(aside)) {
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

CardFrame* fault_card(Document& document, const TurnFault& fault) {
    auto* card = new CardFrame(document, fault.ship, "The turn is not legal", colour::danger);
    card->setObjectName("fault card");
    card->add_line("fault", qt(fault_sentence(fault)), colour::danger);
    card->add_line("advice", "Put that right in your client, and reload.", colour::muted);
    return card;
}

} // namespace warpline::gui
