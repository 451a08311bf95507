#pragma once

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace warpline::gui {

// Widgets whose words may be longer than their room.

/// A button whose words wrap, and which says when it is pointed at or has the focus.
class WrappingButton : public QPushButton {
public:
    WrappingButton(const QString& words, std::function<void(bool)> considered);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(bool)> considered_;
};

/// One line of plain text, which ends in an ellipsis where it does not fit.
class ElidingLabel : public QLabel {
public:
    explicit ElidingLabel(const QString& name);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// Makes each row of the table as high as the words in that column need.
void wrap_column(QTreeWidget& table, int column);

} // namespace warpline::gui
