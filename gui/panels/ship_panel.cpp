#include "panels/ship_panel.hpp"

#include "model/text.hpp"
#include "panels/ship_form.hpp"
#include "panels/warp_list.hpp"

#include <QAction>
#include <QComboBox>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

void list_ships(QComboBox& box, const Document& document) {
    int row = 0;
    for (const Ship& ship : document.game().ships) {
        const bool edited = document.plan().ships.contains(ship.id) && !document.is_what_if(ship.id);
        if (row == box.count()) {
            box.addItem({});
        }
        box.setItemText(row, ship_title(ship.id, ship.name) + (edited ? " (changed)" : ""));
        box.setItemData(row++, ship.id);
    }
    box.model()->removeRows(row, box.count() - row);
    box.setCurrentIndex(box.findData(document.plan().selected));
}

} // namespace

QWidget* ship_chooser(Document& document) {
    QComboBox* box = choice_box("ship", "On the chart, Page Up and Page Down go through the fleet");
    box->setAccessibleName("Ship");
    embolden(*box);
    QObject::connect(&document, &Document::changed, box, [box, &document] { list_ships(*box, document); });
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &document] { document.go_to(box->currentData().toInt()); });
    list_ships(*box, document);
    return box;
}

QWidget* ship_panel(Document& document, const QList<QAction*>& actions) {
    auto* panel = new QWidget;
    QVBoxLayout* column = panel_layout(*panel);

    column->addWidget(new ShipForm(document));

    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    for (QAction* action : actions) {
        buttons->addWidget(action_button(*action));
    }
    // Last, so that nothing jumps when it comes and goes with the pointer.
    column->addWidget(new WarpList(document));
    column->addStretch();
    return panel;
}

QWidget* host_chooser(Document& document) {
    QComboBox* box = choice_box("host", {});
    box->setAccessibleName("Host");
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Host host : all_hosts) {
        box->addItem(qt(host_title(host)), static_cast<int>(host));
    }
    const auto refresh = [box, &document] {
        const DetectedHost& host = document.game().host;
        box->setCurrentIndex(box->findData(static_cast<int>(host.kind)));
        box->setToolTip(plain_tip(say("Whose rules apply: {}", host.reason)));
    };
    QObject::connect(&document, &Document::changed, box, refresh);
    QObject::connect(box, &QComboBox::activated, box,
                     [box, &document] { document.set_host(static_cast<Host>(box->currentData().toInt())); });
    refresh();
    return box;
}

} // namespace warpline::gui
