#include "panels/option_table.hpp"

#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "look/wrapping.hpp"
#include "model/text.hpp"
#include "text/advice_words.hpp"
#include "text/freight_words.hpp"
#include "text/route_words.hpp"

#include <QTreeWidget>

namespace warpline::gui {

OptionTable::OptionTable(QObject* owner, const QString& name, Columns columns,
                         const std::function<void()>& chosen_changed)
    : QObject(owner), columns_(columns) {
    QStringList headings{"Turns", "Burns", "Risk", "What it buys"};
    if (columns == Columns::WithLoad) {
        headings.insert(1, "Load");
    }
    const auto last = static_cast<int>(headings.size()) - 1;
    table_ = table_widget(name, headings, last);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->headerItem()->setToolTip(last - 1, "The chance of a mine hit");
    wrap_column(*table_, last);
    connect(table_, &QTreeWidget::currentItemChanged, this, chosen_changed);
}

void OptionTable::show(const World& world, const Answer& answer) {
    const QTreeWidgetItem* before = table_->currentItem();
    const auto figures_in = [&](const QTreeWidgetItem& row) {
        return row.text(0) + ' ' + row.text(1) + ' ' + row.text(2);
    };
    const QString was_chosen =
        before != nullptr && before != table_->topLevelItem(0) ? figures_in(*before) : "";
    clear();
    show_fuel_columns(*table_, world.has_fuel());
    QTreeWidgetItem* chosen = nullptr;
    const Option* advised = advised_in(answer);
    for (const Option& option : answer.options) {
        const OptionRow words = option_row(world, answer, option);
        QStringList cells{QString::number(option.turns()), qt(words.burns), qt(words.mine_risk),
                          qt(words.remark())};
        if (columns_ == Columns::WithLoad) {
            cells.insert(1, qt(load_text(option)));
        }
        auto* row = new QTreeWidgetItem(cells);
        row->setData(0, Qt::UserRole, static_cast<int>(&option - answer.options.data()));
        const auto last = static_cast<int>(cells.size()) - 1;
        // At the top, as a long remark can make the row taller than the table.
        for (int column = 0; column <= last; ++column) {
            row->setTextAlignment(column, Qt::AlignTop | (column < last ? Qt::AlignRight : Qt::AlignLeft));
        }
        row->setForeground(last - 1, option.is_too_risky      ? colour::danger
                                     : option.mine_risk() > 0 ? colour::empty
                                                              : colour::text);
        row->setForeground(last, option.unmet         ? colour::stops
                                 : &option == advised ? colour::arrives
                                                      : colour::text);
        const bool is_advised = advised != nullptr && advised->proposal.ships == option.proposal.ships;
        table_->insertTopLevelItem(is_advised ? 0 : table_->topLevelItemCount(), row);
        chosen = figures_in(*row) == was_chosen ? row : chosen;
    }
    table_->setCurrentItem(chosen != nullptr ? chosen : table_->topLevelItem(0));
}

void OptionTable::clear() {
    const QSignalBlocker quiet(table_);
    table_->clear();
}

void OptionTable::choose(int index) {
    for (int row = 0; row < table_->topLevelItemCount(); ++row) {
        if (table_->topLevelItem(row)->data(0, Qt::UserRole) == index) {
            table_->setCurrentItem(table_->topLevelItem(row));
        }
    }
}

int OptionTable::chosen() const {
    return table_->currentItem() != nullptr ? table_->currentItem()->data(0, Qt::UserRole).toInt() : -1;
}

void add_warnings(QTextEdit& pane, const World& world, const Option& option) {
    for (const QString& line : qt(warning_lines(world, option))) {
        add_paragraph(pane, line, line.startsWith("Danger") ? colour::danger : colour::empty);
    }
}

void add_calls(QTextEdit& pane, const World& world, const Option& run) {
    for (const QString& line : qt(call_lines(world, run))) {
        add_paragraph(pane, line, colour::text);
    }
    add_warnings(pane, world, run);
    for (const QString& line : estimate_lines(run.doubts)) {
        add_paragraph(pane, line, colour::muted);
    }
}

bool agrees_to_adopt(QWidget& parent, const World& world, const Option& option) {
    if (!option.is_too_risky && option.unmet != Term::OtherShips) {
        return true;
    }
    constexpr qsizetype most_lines = 12;
    QStringList lines = qt(warning_lines(world, option));
    if (const qsizetype more = lines.size() - most_lines; more > 1) {
        lines = lines.first(most_lines) << say("The panel lists {} more.", more);
    }
    return tell(parent, QMessageBox::Warning, lines.join('\n') + "\n\nAdopt these orders all the same?",
                QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

} // namespace warpline::gui
