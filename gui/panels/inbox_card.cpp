#include "panels/inbox_card.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "text/fleet_words.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>
#include <algorithm>

namespace warpline::gui {
InboxCard::InboxCard(Document& document, const World& world, const ShipForecast& forecast, Links links)
    : document_(document), forecast_(forecast), links_(std::move(links)) {
    setObjectName(say("card {}", forecast.ship->id));
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins(11, 6, 6, 2);
    column->setSpacing(3);
    auto* title = new ElidingLabel("card title");
    title->setText(ship_title(forecast.ship->id, forecast.ship->name));
    embolden(*title);
    column->addWidget(title);
    for (const Warning& warning : forecast.warnings) {
        add_warning(world, warning);
    }
    add_ways_out();
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void InboxCard::add_warning(const World& world, const Warning& warning) {
    const auto add_line = [this](const QString& name, const QString& words, const QColor& ink) {
        QLabel* line = text_label(name);
        line->setText(words);
        tint(*line, ink);
        layout()->addWidget(line);
    };
    const Ship& ship = *forecast_.ship;
    add_line("warning",
             capitalised(qt(warning_text(world, warning))) + (warning.is_estimate ? " (estimate)." : "."),
             colour_of(warning));
    for (const Fix& fix : warning.fixes) {
        const QString words = capitalised(qt(fix_text(world, ship, fix))) +
                              (is_safe(fix, warning.concern, ship.id) ? " (safe)" : "");
        auto* button = new WrappingButton(
            words, [this, &fix](bool pointed_at) { links_.consider(pointed_at ? &fix : nullptr); });
        button->setObjectName("fix");
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the chart
        connect(button, &QPushButton::clicked, this, [this, &fix] {
            go_to_ship();
            document_.adopt(fix);
        });
        layout()->addWidget(button);
    }
    if (const std::string wanted = wanted_text(ship, warning); !wanted.empty()) {
        add_line("wanted", qt(wanted), colour::muted);
    }
}

void InboxCard::add_ways_out() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& name, const QString& words, const QString& tip,
                         const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(words);
        button->setToolTip(tip);
        button->setAutoRaise(true);
        QPalette letters = button->palette();
        letters.setColor(QPalette::ButtonText, colour::arrives);
        button->setPalette(letters);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    const Ship& ship = *forecast_.ship;
    if (ship.orders.last_waypoint() != ship.position) {
        add("find route", "Route…", "Search for another way there", [this] {
            go_to_ship();
            links_.search_routes();
        });
    }
    if (std::ranges::any_of(forecast_.warnings,
                            [](const Warning& each) { return each.concern == Concern::StopsShort; })) {
        add("find rescue", "Rescue…", "Search for a ship that brings fuel, or tows this one", [this] {
            go_to_ship();
            links_.search_rescues();
        });
    }
    row->addStretch();
    add("leave it", "Leave it", "Hide this until the ship's orders change",
        [this] { document_.leave_alone(forecast_); });
    static_cast<QBoxLayout*>(layout())->addLayout(row);
}

void InboxCard::go_to_ship() {
    document_.go_to(forecast_.ship->id);
}

void InboxCard::mousePressEvent(QMouseEvent* /*event*/) {
    go_to_ship();
}

void InboxCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(document_.plan().selected == forecast_.ship->id ? colour::arrives : colour::edge);
    painter.setBrush(colour::field);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.fillRect(0, 0, 4, height(), colour_of(forecast_.warnings.front()));
}

} // namespace warpline::gui
