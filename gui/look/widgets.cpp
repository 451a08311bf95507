#include "look/widgets.hpp"

#include "look/theme.hpp"

#include <QAbstractTextDocumentLayout>
#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTextEdit>
#include <QtMath>

namespace warpline::gui {

QLabel* text_label(const QString& name) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void tint(QWidget& widget, const QColor& ink) {
    QPalette palette = widget.palette();
    palette.setColor(QPalette::WindowText, ink);
    widget.setPalette(palette);
}

void embolden(QWidget& widget) {
    QFont font = widget.font();
    font.setBold(true);
    widget.setFont(font);
}

QSpinBox* number_box(const QString& name, int low, int high, const QString& suffix, const QString& tip) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(low, high);
    box->setSuffix(suffix);
    box->setToolTip(tip);
    box->setKeyboardTracking(false);
    box->setAlignment(Qt::AlignRight);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    box->setMinimumWidth(box->fontMetrics().horizontalAdvance("0000 kt") + 28);
    return box;
}

void set_quietly(QSpinBox& box, int value) {
    if (box.value() != value) {
        const QSignalBlocker quiet(box);
        box.setValue(value);
    }
}

QComboBox* choice_box(const QString& name, const QString& tip) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setToolTip(tip);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(4);
    return box;
}

QPushButton* push_button(const QString& name, const QString& text, const QString& tip,
                         std::function<void()> pressed) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(tip);
    QObject::connect(button, &QPushButton::clicked, button, std::move(pressed));
    return button;
}

QPushButton* action_button(QAction& action) {
    QPushButton* button = push_button(action.objectName() + " button", action.iconText(), action.toolTip(),
                                      [&action] { action.trigger(); });
    button->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

QTreeWidget* table_widget(const QString& name, const QStringList& headings, int stretching) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setAllColumnsShowFocus(true);
    QHeaderView& header = *table->header();
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setMinimumSectionSize(30);
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(stretching, QHeaderView::Stretch);
    return table;
}

void fit_to_rows(QTreeWidget& table, int most_rows) {
    const int rows = std::min(most_rows, table.topLevelItemCount());
    table.setFixedHeight(table.header()->sizeHint().height() + rows * table.sizeHintForRow(0) +
                         2 * table.frameWidth());
}

void align_right(QTreeWidgetItem& row, std::initializer_list<int> columns) {
    for (const int column : columns) {
        row.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

QTextEdit* text_pane(const QString& name) {
    auto* pane = new QTextEdit;
    pane->setObjectName(name);
    pane->setAccessibleName(name);
    pane->setReadOnly(true);
    pane->setUndoRedoEnabled(false);
    pane->setTabChangesFocus(true);
    return pane;
}

QTextEdit* fitted_pane(const QString& name) {
    QTextEdit* pane = text_pane(name);
    pane->setFrameShape(QFrame::NoFrame);
    pane->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    pane->viewport()->setAutoFillBackground(false);
    pane->document()->setDocumentMargin(1);
    QObject::connect(pane->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged,
                     pane, [pane](QSizeF size) { pane->setFixedHeight(qCeil(size.height())); });
    return pane;
}

void add_paragraph(QTextEdit& pane, const QString& text, const QColor& ink) {
    QTextCursor end(pane.document());
    end.movePosition(QTextCursor::End);
    if (!end.atStart()) {
        end.insertBlock();
    }
    QTextBlockFormat spacing;
    spacing.setBottomMargin(4);
    end.setBlockFormat(spacing);
    QTextCharFormat letters;
    letters.setForeground(ink);
    QTextCursor view = pane.textCursor();
    end.insertText(text, letters);
    view.movePosition(QTextCursor::Start);
    pane.setTextCursor(view);
}

QVBoxLayout* panel_layout(QWidget& panel) {
    auto* layout = new QVBoxLayout(&panel);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(6);
    return layout;
}

QWidget* scrolling(QWidget* content) {
    auto* scroller = new QScrollArea;
    scroller->setWidget(content);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QGridLayout* field_grid() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    return grid;
}

void show_field(QWidget& field, bool is_shown) {
    field.setVisible(is_shown);
    for (QLabel* label : field.parentWidget()->findChildren<QLabel*>()) {
        if (label->buddy() == &field) {
            label->setVisible(is_shown);
        }
    }
}

void show_fuel_columns(QTreeWidget& table, bool are_shown) {
    for (int column = 0; column < table.columnCount(); ++column) {
        if (QStringList{"Fuel", "Load", "Burns", "Left"}.contains(table.headerItem()->text(column))) {
            table.setColumnHidden(column, !are_shown);
        }
    }
}

void add_field(QGridLayout& grid, int row, int half, const QString& label, QWidget* field, bool wide) {
    auto* caption = new QLabel(label);
    tint(*caption, colour::muted);
    caption->setBuddy(field);
    field->setAccessibleName(label);
    grid.addWidget(caption, row, 2 * half);
    grid.addWidget(field, row, 2 * half + 1, 1, wide ? 3 : 1);
}

void Panel::invalidate() {
    stale_ = true;
    refresh_if_stale();
}

void Panel::showEvent(QShowEvent* /*event*/) {
    refresh_if_stale();
}

void Panel::paintEvent(QPaintEvent* /*event*/) {
    // A panel that is scrolled out of sight counts as shown. It is only when it comes into view that it is
    // painted.
    if (stale_) {
        QMetaObject::invokeMethod(
            this, [this] { refresh_if_stale(); }, Qt::QueuedConnection);
    }
}

void Panel::refresh_if_stale() {
    if (stale_ && !visibleRegion().isEmpty()) {
        stale_ = false;
        refresh();
    }
}

} // namespace warpline::gui
