#pragma once

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

#include <functional>

class QComboBox;
class QGridLayout;
class QTextEdit;
class QVBoxLayout;

// The planner's standard parts. `name` is the object name, by which tests find them.
namespace warpline::gui {

/// Wraps, and never reads its text as HTML.
QLabel* text_label(const QString& name = {});
void tint(QWidget& widget, const QColor& ink);
void embolden(QWidget& widget);

/// Reports a typed number when it is complete.
QSpinBox* number_box(const QString& name, int low, int high, const QString& suffix, const QString& tip);
void set_quietly(QSpinBox& box, int value);

/// No wider for long entries.
QComboBox* choice_box(const QString& name, const QString& tip);

QPushButton* push_button(const QString& name, const QString& text, const QString& tip,
                         std::function<void()> pressed);

/// Does what the action does, while that is enabled.
QPushButton* action_button(QAction& action);

/// A flat table whose column `stretching` takes the room that the others leave.
QTreeWidget* table_widget(const QString& name, const QStringList& headings, int stretching);
/// Makes the table as high as its rows, up to so many.
void fit_to_rows(QTreeWidget& table, int most_rows);
void align_right(QTreeWidgetItem& row, std::initializer_list<int> columns);

/// Read-only paragraphs that scroll.
QTextEdit* text_pane(const QString& name);
/// The same, without a frame, and just as high as its text.
QTextEdit* fitted_pane(const QString& name);
void add_paragraph(QTextEdit& pane, const QString& text, const QColor& ink);

QVBoxLayout* panel_layout(QWidget& panel);
/// Without a frame, and as wide as its room.
QWidget* scrolling(QWidget* content);

/// A grid with two labelled fields to a row.
QGridLayout* field_grid();
void add_field(QGridLayout& grid, int row, int half, const QString& label, QWidget* field, bool wide = false);

/// With its label.
void show_field(QWidget& field, bool is_shown);

/// Those that are headed Fuel, Load, Burns or Left.
void show_fuel_columns(QTreeWidget& table, bool are_shown);

/// Draws its content only while it can be seen, since some panels cost a search.
class Panel : public QWidget {
public:
    void invalidate();

protected:
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh_if_stale();

    bool stale_ = true;
};

} // namespace warpline::gui
