#include "panels/stop_row.hpp"

#include "look/widgets.hpp"
#include "model/text.hpp"
#include "text/freight_words.hpp"
#include "text/words.hpp"

#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>

#include <utility>

namespace warpline::gui {

StopRow::StopRow(int number, std::function<void()> changed)
    : changed_(std::move(changed)), place_(text_label(say("stop {}", number))), orders_(new QLineEdit) {
    orders_->setObjectName(say("cargo {}", number));
    orders_->setPlaceholderText("only calls");
    orders_->setToolTip("Plus loads and minus unloads, as in clans=-400, duranium=+all");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->addWidget(place_, 0, 0, 1, 2);
    grid->addWidget(orders_, 1, 0);
    grid->addWidget(push_button(say("goods {}", number), "Goods…", "Choose what to load or unload here",
                                [this] { offer_orders(); }),
                    1, 1);
    connect(orders_, &QLineEdit::textEdited, this, changed_);
}

void StopRow::show_stop(const QString& lead, const World& world, Position at, const QString& orders) {
    at_ = at;
    place_->setText(lead + qt(stock_text(world, at)));
    orders_->setAccessibleName(say("Cargo at {}", place_name(world, at)));
    if (orders_->text() != orders) {
        orders_->setText(orders);
        orders_->setCursorPosition(0);
    }
}

QString StopRow::orders() const {
    return orders_->text();
}

void StopRow::offer_orders() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<std::optional<Commodity>> goods{std::nullopt};
    goods.insert(goods.end(), commodities.begin(), commodities.end());
    for (const bool loads : {true, false}) {
        for (const std::optional<Commodity> good : goods) {
            const QString text =
                say("{} {}", loads ? "Load" : "Unload", good ? commodity_key(*good) : "minerals");
            connect(menu->addAction(text), &QAction::triggered, this, [this, good, loads] {
                add_order({good, loads});
            });
        }
        menu->addSeparator();
    }
    menu->popup(orders_->mapToGlobal(orders_->rect().bottomLeft()));
}

/// Its "all" is selected, so that typing puts an amount in its place.
void StopRow::add_order(const CargoOrder& order) {
    const QString before = orders().trimmed();
    orders_->setText((before.isEmpty() ? before : before + ", ") + qt(cargo_orders_text({order})));
    orders_->setFocus();
    orders_->cursorWordBackward(true);
    changed_();
}

} // namespace warpline::gui
