#include "look/fold.hpp"

#include "look/widgets.hpp"

#include <QVBoxLayout>

namespace warpline::gui {

Fold::Fold(const QString& name, const QString& title, QWidget* content) {
    heading_->setObjectName(name);
    heading_->setText(title);
    heading_->setCheckable(true);
    heading_->setAutoRaise(true);
    heading_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading_->setIconSize({10, 10});
    const auto follow = [this, content](bool open) {
        heading_->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        content->setVisible(open);
    };
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(heading_);
    column->addWidget(content);
    connect(heading_, &QToolButton::toggled, this, follow);
    follow(false);
}

} // namespace warpline::gui
