#include "window/start_page.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"

namespace warpline::gui {
StartPage::StartPage(Filing& filing, const QList<QAction*>& sources) {
    setObjectName("start");
    auto* middle = new QWidget;
    middle->setFixedWidth(34 * fontMetrics().height());
    QVBoxLayout* column = panel_layout(*middle);
    const auto add_line = [&](const QString& words, const QColor& ink) {
        QLabel* line = text_label();
        line->setText(words);
        tint(*line, ink);
        column->addWidget(line);
        return line;
    };

    QLabel* title = add_line("Warpline", colour::text);
    QFont large = title->font();
    large.setPointSizeF(2.2 * large.pointSizeF());
    title->setFont(large);
    add_line("Open your turn to see what the host will do with your orders. You can also drop a result file, "
             "a folder, a ZIP or a plan on this window.",
             colour::muted);
    column->addSpacing(8);

    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (QAction* source : sources) {
        QPushButton* button = action_button(*source);
        button->setMinimumHeight(3 * fontMetrics().height());
        row->addWidget(button);
    }

    const std::vector<Filing::Recent> recent = filing.recent();
    if (!recent.empty()) {
        column->addSpacing(fontMetrics().height());
        add_line("Recent", colour::muted);
    }
    for (const Filing::Recent& each : recent) {
        const int room = middle->width() - 3 * fontMetrics().height();
        auto* button =
            new WrappingButton(fontMetrics().elidedText(each.title, Qt::ElideMiddle, room), [](bool) {});
        button->setToolTip(plain_tip(each.title));
        button->setObjectName("recent game");
        connect(button, &QPushButton::clicked, this, each.open);
        column->addWidget(button);
    }

    auto* page = new QVBoxLayout(this);
    page->addStretch(2);
    page->addWidget(middle, 0, Qt::AlignHCenter);
    page->addStretch(3);
}

} // namespace warpline::gui
