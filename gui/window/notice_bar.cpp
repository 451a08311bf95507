#include "window/notice_bar.hpp"

#include "look/theme.hpp"
#include "model/text.hpp"

#include <QHBoxLayout>

namespace warpline::gui {

NoticeBar::NoticeBar(QWidget* owner, const Document& document, std::function<void()> choose_files)
    : QWidget(owner), document_(document),
      files_(push_button("choose files", "Game files…", "Name the folder with the map and ship list",
                         std::move(choose_files))),
      next_(push_button("dismiss", {}, "View > Notes on the game shows them again",
                        [this] { show_notes(notes_.mid(1)); })) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(text_, 1);
    row->addWidget(files_);
    row->addWidget(next_);
    tint(*text_, colour::hazard);
    text_->setMinimumWidth(100);
    connect(&document, &Document::opened, this, [this, &document] { show_notes(document.notes()); });
    connect(&document, &Document::refused, this, [this](const QString& why) {
        show_notes({why});
        is_refusal_ = true;
        files_->hide();
    });
    connect(&document, &Document::changed, this, [this] {
        if (is_refusal_) {
            show_notes({});
        }
    });
    show_notes(document.notes());
}

void NoticeBar::show_notes(const QStringList& notes) {
    notes_ = notes;
    is_refusal_ = false;
    text_->setText(capitalised(notes_.value(0)));
    next_->setText(notes_.size() > 1 ? say("{} more", notes_.size() - 1) : "Dismiss");
    files_->setVisible(document_.game().map_missing || document_.game().wrong_ship_list);
    setVisible(!notes_.isEmpty());
}

} // namespace warpline::gui
