#include "chart/enemy_menu.hpp"

#include "model/text.hpp"
#include "text/threat_words.hpp"

#include <QMenu>

namespace warpline::gui {

void offer_interceptions(QMenu& menu, Document& document, int contact_id) {
    const World& world = document.world();
    const Contact* contact = find_id(world.game().contacts, contact_id);
    if (contact == nullptr) {
        return;
    }
    const auto remark = [&](const QString& words) {
        menu.addAction(plain_menu_text(words))->setEnabled(false);
    };
    remark(qt(heading_sentence(world, heading_of(world, *contact))));
    document.trace_heading(contact_id);
    QObject::connect(&menu, &QMenu::aboutToHide, &document, [&document] { document.trace_heading(0); });

    constexpr std::size_t most_in_the_menu = 6;
    const std::vector<Interception> found = interceptions_of(world, *contact);
    if (found.empty()) {
        remark("None of your ships can be there next turn.");
    }
    QMenu* list = &menu;
    for (const Interception& each : found) {
        if (&each - found.data() == most_in_the_menu) {
            list = menu.addMenu(say("Intercept with one of {} more", found.size() - most_in_the_menu));
        }
        QObject::connect(
            list->addAction(plain_menu_text("Intercept with " + qt(interception_text(world, each)))),
            &QAction::triggered, &document, [&document, change = each.change] {
                document.show_ship(change.ship);
                document.apply({change});
            });
    }
}

} // namespace warpline::gui
