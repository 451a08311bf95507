#pragma once

#include "trips/answer.hpp"

#include <QObject>

#include <functional>

class QTextEdit;
class QTreeWidget;

// What the panels for routes, runs and meetings show alike.

namespace warpline::gui {

/// The options of an answer, the advised one first, each with what it buys and whom it concerns.
class OptionTable : public QObject {
public:
    enum class Columns { WithLoad, WithoutLoad };

    OptionTable(QObject* owner, const QString& name, Columns columns,
                const std::function<void()>& chosen_changed);

    QTreeWidget* widget() const { return table_; }

    /// A row that the player has chosen stays so, if the answer still has it.
    void show(const World& world, const Answer& answer);
    void clear();
    void choose(int index);
    /// Among the answer's options, or -1.
    int chosen() const;

private:
    QTreeWidget* table_;
    Columns columns_;
};

/// The option's dangers, and the other ships that it affects.
void add_warnings(QTextEdit& pane, const World& world, const Option& option);

/// What a run does at each of its stops, and then the same.
void add_calls(QTextEdit& pane, const World& world, const Option& run);

/// False if the option has a high risk or upsets other ships, and the player, who is asked, does not want
/// that.
bool agrees_to_adopt(QWidget& parent, const World& world, const Option& option);

} // namespace warpline::gui
