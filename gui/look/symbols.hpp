#pragma once

#include "turn/record.hpp"

#include <QColor>
#include <QPointF>
#include <QString>

class QPainter;

namespace warpline::gui {

enum class Symbol {
    Planet,
    Starbase,
    OwnShip,
    ForeignShip,
    Area,
    Cell,
    Waypoint,
    TurnEnd,
    Arrives,
    ArrivesEmpty,
    StopsShort,
    Alarm,
    OtherEnd,
    Star,
    BlackHole,
    Wormhole,
    Debris,
    Storm,
};

Symbol symbol_of(Outcome outcome);

/// About ten pixels across.
void draw_symbol(QPainter& painter, QPointF at, Symbol symbol, const QColor& ink);

struct KeyEntry {
    Symbol symbol;
    QColor ink;
    QString words;
};

/// A cell of the outcome's colour, and its name.
KeyEntry outcome_cell(Outcome outcome);

/// Draws the entry from the middle of its left edge, and returns its width.
double draw_key_entry(QPainter& painter, QPointF left, const KeyEntry& entry);
double key_entry_width(const QPainter& painter, const KeyEntry& entry);

/// The least of 1, 2 or 5 times a power of ten that is no less than `least`, or than 1.
double round_step(double least);

} // namespace warpline::gui
