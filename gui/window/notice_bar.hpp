#pragma once

#include "look/widgets.hpp"
#include "model/document.hpp"

namespace warpline::gui {

/// Shows the notes on a game that was opened, or why something was refused, until it is dismissed.
class NoticeBar : public QWidget {
public:
    /// `choose_files` is offered where the game lacks its map or ship list.
    NoticeBar(QWidget* owner, const Document& document, std::function<void()> choose_files);

    void show_notes(const QStringList& notes);

private:
    const Document& document_;
    QStringList notes_;
    QLabel* text_ = text_label("notice");
    QPushButton* files_;
    QPushButton* next_;
    bool is_refusal_ = false;
};

} // namespace warpline::gui
