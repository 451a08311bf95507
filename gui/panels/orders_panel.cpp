#include "panels/orders_panel.hpp"

#include "base/error.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/orders_writing.hpp"
#include "panels/printing.hpp"
#include "storage/order_writing.hpp"
#include "text/plan_words.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QScrollBar>
#include <QTextEdit>
#include <QVBoxLayout>

#include <QPushButton>
#include <utility>

namespace warpline::gui {

OrdersPanel::OrdersPanel(Document& document) : document_(document) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(push_button("copy checklist", "Copy", "Copy the list as text",
                                   [this] { QGuiApplication::clipboard()->setText(as_text()); }));
#ifdef WARPLINE_PRINTING
    buttons->addWidget(
        push_button("print checklist", "Print…", "Print the list", [this] { print_text(*this, as_text()); }));
#endif
    auto* writing = new QHBoxLayout;
    write_ = push_button("write orders", "Write…",
                         "Show the changes, and then save them into the turn file or the unpacked files",
                         [this] { write_orders(*this, document_); });
    undo_writing_ =
        push_button("undo writing", "Undo writing", "Put back the game's files from before the last writing",
                    [this] { undo_writing(*this, document_); });
    writing->addWidget(write_);
    writing->addWidget(undo_writing_);
    tint(*no_writing_, colour::muted);
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(title_);
    column->addWidget(list_, 3);
    column->addWidget(snags_, 1);
    column->addLayout(buttons);
    column->addLayout(writing);
    column->addWidget(no_writing_);
    snags_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setObjectName("orders");
    list_->setAccessibleName("orders");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setResizeMode(QListView::Adjust);
    list_->setWordWrap(true);
    connect(list_, &QListWidget::itemChanged, this, &OrdersPanel::note_tick);
    connect(list_, &QListWidget::itemActivated, this, &OrdersPanel::choose);
    connect(&document, &Document::changed, this, &Panel::invalidate);
}

void OrdersPanel::refresh() {
    if (std::exchange(ticked_in_, document_.plan().game) != document_.plan().game) {
        ticked_.clear();
        lines_.clear();
        list_->clear();
    }
    show_whether_it_can_write();
    const Checklist list = checklist_of(document_.original(), document_.plan(), document_.world());
    title_->setText(qt(checklist_title(list, document_.game())));
    snags_->clear();
    for (const TurnFault& fault : document_.original().faults) {
        add_paragraph(*snags_, qt(fault_sentence(fault)), colour::danger);
    }
    for (const QString& text : qt(snag_texts(list.obstacles))) {
        add_paragraph(*snags_, "No order can do this: " + text + '.', colour::stops);
    }
    for (const QString& text : qt(snag_texts(list.cautions))) {
        add_paragraph(*snags_, capitalised(text) + '.', colour::empty);
    }
    for (const auto& [id, text] :
         conflict_texts(document_.world(), conflicts_of(document_.plan(), document_.original()))) {
        add_paragraph(*snags_, say("Ship {}: {}.", id, text), colour::empty);
    }
    snags_->setHidden(snags_->document()->isEmpty());
    if (std::vector<ChecklistLine> lines = checklist_lines(list, document_.world()); lines != lines_) {
        lines_ = std::move(lines);
        show_lines();
    }
}

void OrdersPanel::show_whether_it_can_write() {
    QString refusal;
    try {
        writable_source(document_.original(), document_.plan());
    } catch (const InputError& error) {
        refusal = capitalised(qt(error.what())) + '.';
    }
    write_->setEnabled(refusal.isEmpty());
    undo_writing_->setEnabled(refusal.isEmpty());
    no_writing_->setText(refusal);
    no_writing_->setHidden(refusal.isEmpty());
}

void OrdersPanel::show_lines() {
    const QSignalBlocker quiet(list_);
    const int scrolled = list_->verticalScrollBar()->value();
    list_->clear();
    for (const ChecklistLine& line : lines_) {
        auto* row = new QListWidgetItem(qt(line.text), list_);
        QFont font = list_->font();
        font.setBold(line.kind == ChecklistLine::Kind::Place);
        row->setFont(font);
        if (line.kind == ChecklistLine::Kind::Step) {
            row->setCheckState(ticked_.contains({line.ship, line.text}) ? Qt::Checked : Qt::Unchecked);
        } else if (line.kind == ChecklistLine::Kind::Warning) {
            row->setForeground(colour::danger);
        } else if (line.kind != ChecklistLine::Kind::Place) {
            row->setForeground(line.kind == ChecklistLine::Kind::Ship ? colour::own_ship : colour::muted);
        }
    }
    list_->doItemsLayout();
    list_->verticalScrollBar()->setValue(scrolled);
}

void OrdersPanel::note_tick(QListWidgetItem* row) {
    const ChecklistLine& line = lines_.at(list_->row(row));
    if (row->checkState() == Qt::Checked) {
        ticked_.emplace(line.ship, line.text);
    } else {
        ticked_.erase({line.ship, line.text});
    }
}

void OrdersPanel::choose(QListWidgetItem* row) {
    document_.go_to(lines_.at(list_->row(row)).ship);
}

QString OrdersPanel::as_text() const {
    std::set<std::size_t> done;
    for (std::size_t i = 0; i < lines_.size(); ++i) {
        if (ticked_.contains({lines_[i].ship, lines_[i].text})) {
            done.insert(i);
        }
    }
    const QString snags = snags_->toPlainText();
    return title_->text() + '\n' + QString::fromStdString(checklist_text(lines_, done)) +
           (snags.isEmpty() ? snags : '\n' + snags + '\n');
}

} // namespace warpline::gui
