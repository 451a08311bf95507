#include "look/widgets.hpp"

#include "look/theme.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QTextEdit>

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

QGridLayout* field_grid() {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(3, 1);
    return grid;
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
    // A dock behind another's tab counts as shown. It is only when it comes forward that it is painted.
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
