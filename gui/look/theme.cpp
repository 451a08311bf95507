#include "look/theme.hpp"

#include "look/symbols.hpp"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace warpline::gui {
namespace {

/// Fusion's outlines and highlights are meant for a light window.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit || element == PE_PanelMenu) {
            painter->save();
            painter->setPen(option->state.testFlag(State_HasFocus) ? colour::arrives : colour::edge);
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element != CE_ToolBar) {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }
};

} // namespace

QColor colour_of(Outcome outcome) {
    static constexpr std::array colours{colour::arrives, colour::empty, colour::stops, colour::travelling};
    return colours.at(static_cast<std::size_t>(outcome));
}

QColor colour_of(Outcome outcome, const std::optional<Alarm>& alarm) {
    if (!alarm || (outcome == Outcome::StopsShort && alarm->level != Alarm::Level::Fatal)) {
        return colour_of(outcome);
    }
    return alarm->level == Alarm::Level::Slight ? colour::hazard : colour::danger;
}

QColor colour_of(const Warning& warning) {
    if (warning.stake == Stake::Fuel) {
        return colour::empty;
    }
    if (warning.chance < grave_chance) {
        return colour::hazard;
    }
    return warning.stake <= Stake::Damage || warning.failure ? colour::danger : colour::stops;
}

QColor faded(QColor solid, int alpha) {
    solid.setAlpha(alpha);
    return solid;
}

void apply_theme() {
    // For a system that lacks the fonts which it names, as Wine may. Qt would take one with serifs.
    QFont::insertSubstitutions(QApplication::font().family(), {"Arial", "DejaVu Sans", "Liberation Sans"});
    QFont::insertSubstitutions("Courier New", {"DejaVu Sans Mono", "Liberation Mono"});
    QApplication::setStyle(new DarkFusion);
    QPalette palette(colour::button, colour::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colour::text);
        palette.setColor(QPalette::Disabled, role, colour::muted.darker(130));
    }
    palette.setColor(QPalette::Base, colour::field);
    palette.setColor(QPalette::Disabled, QPalette::Base, colour::panel);
    palette.setColor(QPalette::AlternateBase, colour::grid);
    palette.setColor(QPalette::ToolTipBase, colour::button);
    palette.setColor(QPalette::Highlight, colour::selection);
    palette.setColor(QPalette::PlaceholderText, colour::muted);
    palette.setColor(QPalette::Link, colour::arrives);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QIcon program_icon() {
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour::space);
    painter.drawRoundedRect(0, 0, 32, 32, 6, 6);
    const QPolygonF path{{6.5, 25}, {13, 14}, {23.5, 9}};
    painter.setPen(QPen(colour::arrives, 2));
    painter.drawPolyline(path);
    draw_symbol(painter, path[0], Symbol::OwnShip, colour::own_ship);
    draw_symbol(painter, path[1], Symbol::TurnEnd, colour::text);
    draw_symbol(painter, path[2], Symbol::ArrivesEmpty, colour::empty);
    return picture;
}

} // namespace warpline::gui
