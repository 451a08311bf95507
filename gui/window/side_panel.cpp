#include "window/side_panel.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"

#include <QBoxLayout>
#include <QPainter>

namespace warpline::gui {
namespace {

class Tab : public QToolButton {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), isChecked()                  ? colour::selection
                                 : underMouse() || hasFocus() ? colour::edge
                                                              : colour::button);
        painter.setPen(colour::text);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

SidePanel::SidePanel(QWidget* ship_chooser) : ship_chooser_(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(2);
    for (const Scope scope : {Scope::Fleet, Scope::Ship}) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 0, 8, 0);
        column->addLayout(row);
        rows_[scope] = row;
    }
    QVBoxLayout* margins = panel_layout(*ship_chooser_);
    margins->setContentsMargins(8, 6, 8, 0);
    margins->addWidget(ship_chooser);
    column->addWidget(ship_chooser_);
    column->addWidget(stack_, 1);
}

void SidePanel::add_page(const QString& name, QWidget* content, std::optional<Scope> scope) {
    Page& page = pages_[name] = {scrolling(content), nullptr, scope};
    page.content->setObjectName(name + " page");
    stack_->addWidget(page.content);
    if (scope) {
        page.tab = new Tab;
        page.tab->setObjectName(name + " tab");
        page.tab->setText(capitalised(name));
        page.tab->setCheckable(true);
        page.tab->setFocusPolicy(Qt::TabFocus);
        page.tab->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(page.tab, &QToolButton::clicked, this, [this, name] { show_page(name); });
        rows_[*scope]->addWidget(page.tab);
    }
}

void SidePanel::show_page(const QString& name) {
    for (const auto& [other, page] : pages_) {
        if (page.tab != nullptr) {
            page.tab->setChecked(other == name);
        }
    }
    ship_chooser_->setVisible(pages_.at(name).scope == Scope::Ship);
    stack_->setCurrentWidget(&page(name));
}

void SidePanel::show_count(const QString& name, int count) {
    pages_.at(name).tab->setText(capitalised(name) + (count > 0 ? say(" {}", count) : ""));
}

} // namespace warpline::gui
