#include "panels/last_turn_panel.hpp"

#include "look/theme.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "text/audit_words.hpp"
#include "text/scorecard_words.hpp"
#include "text/words.hpp"

#include <QHeaderView>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QTreeWidgetItem* audit_row(const AuditEntry& entry) {
    const QString fate = entry.mismatch ? qt(mismatch_words(*entry.mismatch)) : "as predicted";
    auto* row = new QTreeWidgetItem({QString::number(entry.ship.id), " " + qt(entry.ship.name), fate});
    row->setToolTip(1, plain_tip(qt(entry.ship.name)));
    row->setToolTip(2, plain_tip(capitalised(fate)));
    row->setForeground(2, entry.mismatch ? colour::stops : colour::muted);
    align_right(*row, {0});
    return row;
}

} // namespace

LastTurnPanel::LastTurnPanel(Document& document, std::function<void()> keep_this_turn)
    : document_(document),
      keep_(push_button(
          "keep turn", "Keep this turn",
          "Keep a copy of the game's files as they are now, to compare with the next turn (Ctrl+K)",
          std::move(keep_this_turn))),
      worker_(this, [this](const QString& why) { summary_->setText(why); }) {
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(summary_);
    column->addWidget(table_, 2);
    column->addWidget(details_, 1);
    column->addWidget(keep_, 0, Qt::AlignLeft);
    details_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    table_->header()->setSectionResizeMode(1, QHeaderView::Interactive);
    table_->setColumnWidth(1, 6 * fontMetrics().height());
    wrap_column(*table_, 2);
    connect(table_, &QTreeWidget::currentItemChanged, this, &LastTurnPanel::choose);
    connect(table_, &QTreeWidget::itemClicked, this, &LastTurnPanel::choose);
    connect(&document, &Document::opened, this, &Panel::invalidate);
    connect(&document, &Document::changed, this, [this] {
        if (host_ != document_.plan().host) {
            invalidate();
        }
    });
}

void LastTurnPanel::refresh() {
    const GameSource& source = document_.plan().game;
    const bool has_files = source.kind == GameSource::Kind::Files;
    host_ = document_.plan().host;
    worker_.cancel();
    table_->clear();
    details_->clear();
    keep_->setEnabled(has_files);
    summary_->setText(has_files ? "Comparing…" : "Open a game to see what the host did in its last turn.");
    if (has_files) {
        worker_.run([this, source, host = host_](const auto&) {
            return [this, last = last_turn(source.path, load_options_of(source), host)] { show_audit(last); };
        });
    }
}

void LastTurnPanel::show_audit(const std::optional<LastTurn>& last) {
    if (!last) {
        summary_->setText(
            "The turn before this one was not kept. Keep this turn when you have sent your orders, "
            "and next turn this panel shows what the host did differently.");
        return;
    }
    const Game& before = last->before;
    summary_->setText(say("Turn {} to {}. {}{}", before.turn, before.turn + 1, audit_headline(last->entries),
                          before.bare_result
                              ? " The kept turn holds no orders, so a difference says nothing about the host."
                              : ""));
    entries_ = last->entries;
    std::stable_partition(entries_.begin(), entries_.end(),
                          [](const AuditEntry& entry) { return entry.mismatch; });
    const QSignalBlocker quiet(table_);
    for (const AuditEntry& entry : entries_) {
        table_->addTopLevelItem(audit_row(entry));
    }
    if (!entries_.empty()) {
        table_->setCurrentItem(table_->topLevelItem(0));
        show_details(entries_.front());
    }
}

void LastTurnPanel::show_details(const AuditEntry& entry) {
    const auto state = [this](Position at, Kilotons fuel) {
        return say("{} with {} kt of fuel.", place_name(document_.world(), at), fuel.value);
    };
    details_->clear();
    add_paragraph(*details_,
                  ship_title(entry.ship.id, entry.ship.name) + " was to end at " +
                      state(entry.predicted.end, entry.predicted.fuel_left),
                  colour::text);
    if (entry.actual) {
        add_paragraph(*details_, "The host left it at " + state(entry.actual->position, entry.actual->fuel),
                      colour::text);
    }
    if (entry.mismatch) {
        add_paragraph(*details_, say("Likely cause: {}.", cause_text(entry)), colour::stops);
    }
    if (const std::string note = later_turn_note(entry); !note.empty()) {
        add_paragraph(*details_, capitalised(qt(note)) + '.', colour::muted);
    }
}

void LastTurnPanel::choose(QTreeWidgetItem* row) {
    if (row != nullptr) {
        const AuditEntry& entry = entries_[table_->indexOfTopLevelItem(row)];
        show_details(entry);
        if (entry.actual) {
            document_.select(entry.ship.id);
        }
        Q_EMIT document_.attention_drawn(entry.actual ? entry.actual->position : entry.predicted.end);
    }
}

} // namespace warpline::gui
