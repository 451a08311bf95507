#pragma once

#include <QToolButton>
#include <QWidget>

namespace warpline::gui {

/// A heading that shows or hides what is under it.
class Fold : public QWidget {
public:
    Fold(const QString& name, const QString& title, QWidget* content);

    void set_open(bool open) { heading_->setChecked(open); }

private:
    QToolButton* heading_ = new QToolButton;
};

} // namespace warpline::gui
