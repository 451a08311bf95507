#include "look/wrapping.hpp"

#include "look/theme.hpp"

#include <QEvent>
#include <QFocusEvent>
#include <QHeaderView>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace warpline::gui {

namespace {

constexpr QMargins around_words{8, 4, 8, 4};
constexpr int wrapped_at_left = static_cast<int>(Qt::AlignLeft | Qt::AlignVCenter) | Qt::TextWordWrap;

} // namespace

WrappingButton::WrappingButton(const QString& words, std::function<void(bool)> considered)
    : considered_(std::move(considered)) {
    // As the button's text, an ampersand would become a shortcut.
    setAccessibleName(words);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int WrappingButton::heightForWidth(int width) const {
    const QRect room = QRect(0, 0, width, 0).marginsRemoved(around_words);
    return fontMetrics()
        .boundingRect(room, wrapped_at_left, accessibleName())
        .marginsAdded(around_words)
        .height();
}

QSize WrappingButton::minimumSizeHint() const {
    return QSize(4 * fontMetrics().height(), fontMetrics().height()).grownBy(around_words);
}

bool WrappingButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    const bool is_tabbed_to =
        type == QEvent::FocusIn && (static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason ||
                                    static_cast<QFocusEvent*>(event)->reason() == Qt::BacktabFocusReason);
    if (type == QEvent::Enter || is_tabbed_to || type == QEvent::Leave || type == QEvent::FocusOut) {
        considered_(type == QEvent::Enter || is_tabbed_to);
    }
    // The second click would land on whichever button has taken this one's place.
    return type == QEvent::MouseButtonDblClick || QPushButton::event(event);
}

void WrappingButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButton, option);
    painter.setPen(isEnabled() ? colour::text : colour::muted);
    painter.drawText(rect().marginsRemoved(around_words), wrapped_at_left, accessibleName());
}

ElidingLabel::ElidingLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidingLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRect room = contentsRect();
    painter.drawText(room, static_cast<int>(alignment()),
                     fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

void wrap_column(QTreeWidget& table, int column) {
    class Wrapper : public QStyledItemDelegate {
    public:
        explicit Wrapper(QTreeWidget& its_table) : QStyledItemDelegate(&its_table), table_(its_table) {}

        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
            QStyleOptionViewItem narrow = option;
            narrow.rect = {0, 0, table_.columnWidth(index.column()), 1};
            return QStyledItemDelegate::sizeHint(narrow, index);
        }

    private:
        const QTreeWidget& table_;
    };
    table.setUniformRowHeights(false);
    table.setWordWrap(true);
    table.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table.setItemDelegateForColumn(column, new Wrapper(table));
    QObject::connect(
        table.header(), &QHeaderView::sectionResized, &table,
        [&table, column](int resized) {
            if (resized == column) {
                table.doItemsLayout();
            }
        },
        Qt::QueuedConnection);
}

} // namespace warpline::gui
