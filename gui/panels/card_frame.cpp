#include "panels/card_frame.hpp"

#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "look/wrapping.hpp"

#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace warpline::gui {

CardFrame::CardFrame(Document& document, int ship_id, const QString& title, const QColor& stripe)
    : document_(document), ship_id_(ship_id), stripe_(stripe) {
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins(11, 6, 6, 2);
    column->setSpacing(3);
    auto* heading = new ElidingLabel("card title");
    heading->setText(title);
    embolden(*heading);
    column->addWidget(heading);
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void CardFrame::add_line(const QString& name, const QString& words, const QColor& ink) {
    QLabel* line = text_label(name);
    line->setText(words);
    tint(*line, ink);
    layout()->addWidget(line);
}

void CardFrame::add_button(const QString& name, const QString& words, std::function<void()> run,
                           std::function<void(bool)> consider) {
    auto* button = new WrappingButton(words, std::move(consider));
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the chart
    connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
        document_.show_ship(ship_id_);
        run();
    });
    layout()->addWidget(button);
}

QHBoxLayout& CardFrame::links() {
    if (links_ == nullptr) {
        links_ = new QHBoxLayout;
        links_->setSpacing(0);
        static_cast<QBoxLayout*>(layout())->addLayout(links_);
    }
    return *links_;
}

void CardFrame::add_link(const QString& name, const QString& words, const QString& tip,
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
    links().addWidget(button);
}

void CardFrame::add_last_link(const QString& name, const QString& words, const QString& tip,
                              const std::function<void()>& run) {
    links().addStretch();
    add_link(name, words, tip, run);
}

void CardFrame::go_to_ship() {
    document_.go_to(ship_id_);
}

void CardFrame::mousePressEvent(QMouseEvent* /*event*/) {
    go_to_ship();
}

void CardFrame::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(document_.plan().selected == ship_id_ ? colour::arrives : colour::edge);
    painter.setBrush(colour::field);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.fillRect(0, 0, 4, height(), stripe_);
}

} // namespace warpline::gui
