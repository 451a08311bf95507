#include "window/time_slider.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"

#include <QBoxLayout>

namespace warpline::gui {
TimeSlider::TimeSlider(Document& document, Chart& chart)
    : chart_(chart), play_(push_button("play", {}, "Play the fleet's next turns (P)", [this] { play(); })) {
    slider_->setObjectName("turns ahead");
    slider_->setAccessibleName("Turns ahead");
    slider_->setToolTip(
        "Where your ships will be if they keep their orders. Other ships are shown where they are now.");
    slider_->setRange(0, most_turns_ahead);
    slider_->setPageStep(1);
    slider_->setFixedWidth(8 * fontMetrics().height());
    play_->setFocusPolicy(Qt::TabFocus);
    play_->setFixedWidth(fontMetrics().horizontalAdvance("Stop") + 20);
    caption_->setWordWrap(false);
    caption_->setFixedWidth(fontMetrics().horizontalAdvance("In 10 turns "));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(play_);
    row->addWidget(slider_);
    row->addWidget(caption_);

    clock_.setInterval(600);
    connect(&clock_, &QTimer::timeout, this, &TimeSlider::step);
    connect(slider_, &QSlider::valueChanged, this, &TimeSlider::show_turn);
    connect(slider_, &QSlider::actionTriggered, this, [this] {
        clock_.stop();
        show_turn();
    });
    connect(&document, &Document::opened, this, [this] {
        clock_.stop();
        slider_->setValue(0);
        show_turn();
    });
    show_turn();
}

void TimeSlider::play() {
    if (clock_.isActive()) {
        clock_.stop();
    } else {
        clock_.start();
        slider_->setValue(slider_->value() % most_turns_ahead + 1);
    }
    show_turn();
}

void TimeSlider::step() {
    if (slider_->value() == most_turns_ahead) {
        clock_.stop();
    }
    slider_->setValue((slider_->value() + 1) % (most_turns_ahead + 1));
}

void TimeSlider::show_turn() {
    const int ahead = slider_->value();
    play_->setText(clock_.isActive() ? "Stop" : "Play");
    caption_->setText(ahead == 0 ? "Now" : ahead == 1 ? "Next turn" : say("In {} turns", ahead));
    tint(*caption_, ahead == 0 ? colour::muted : colour::empty);
    chart_.look_ahead(ahead);
}

} // namespace warpline::gui
