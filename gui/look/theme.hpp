#pragma once

#include "turn/record.hpp"

#include <QColor>
#include <QIcon>

namespace warpline::gui {

/// Colours that must be told apart differ in lightness or along blue and yellow, which colour blindness
/// spares. On the chart each also has a shape of its own.
namespace colour {
inline constexpr QColor space{0x0b, 0x10, 0x18};
inline constexpr QColor grid{0x15, 0x1d, 0x2a};
inline constexpr QColor panel{0x19, 0x20, 0x2b};
inline constexpr QColor field{0x10, 0x16, 0x1f};
inline constexpr QColor button{0x28, 0x32, 0x42};
inline constexpr QColor edge{0x36, 0x42, 0x55};
inline constexpr QColor selection{0x27, 0x4c, 0x77};
inline constexpr QColor text{0xdc, 0xe3, 0xec};
inline constexpr QColor muted{0x93, 0xa0, 0xb2};

inline constexpr QColor own_ship{0x4f, 0xd6, 0x8a};
inline constexpr QColor own_planet{0x9f, 0xd8, 0xff};
inline constexpr QColor enemy{0xf2, 0x55, 0x5a};
inline constexpr QColor unknown{0x86, 0x8e, 0x9b};
inline constexpr QColor hazard{0xc4, 0xa2, 0x68};
inline constexpr QColor web{0xa8, 0x8c, 0xf0};
inline constexpr QColor threat{0xdd, 0x8a, 0xb8};

inline constexpr QColor arrives{0x56, 0xa9, 0xf5};
inline constexpr QColor empty{0xf0, 0xe4, 0x42};
inline constexpr QColor stops{0xf0, 0x70, 0x32};
inline constexpr QColor travelling{0xc8, 0xce, 0xd8};
} // namespace colour

QColor colour_of(Outcome outcome);
QColor faded(QColor solid, int alpha);

void apply_theme();
QIcon program_icon();

} // namespace warpline::gui
