#pragma once

#include "fleet/forecast.hpp"
#include "trips/alarm.hpp"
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
inline constexpr QColor ally{0xb4, 0xa6, 0xff};
inline constexpr QColor unknown{0x86, 0x8e, 0x9b};
inline constexpr QColor hazard{0xc4, 0xa2, 0x68};
inline constexpr QColor web{0xd0, 0x70, 0xf0};
inline constexpr QColor threat{0xdd, 0x8a, 0xb8};

inline constexpr QColor star{0xff, 0xd2, 0x7a};
inline constexpr QColor neutron_star{0xbf, 0xe6, 0xff};
inline constexpr QColor nebula{0x3f, 0xb0, 0xa0};
inline constexpr QColor debris{0xb8, 0x9a, 0x7c};
inline constexpr QColor wormhole{0x5c, 0xe8, 0xe0};

inline constexpr QColor danger{0xff, 0x4f, 0x78};
inline constexpr QColor arrives{0x56, 0xa9, 0xf5};
inline constexpr QColor empty{0xf0, 0xe4, 0x42};
inline constexpr QColor stops{0xf0, 0x70, 0x32};
inline constexpr QColor travelling{0xc8, 0xce, 0xd8};
} // namespace colour

QColor colour_of(Outcome outcome);
/// Of whichever is worse.
QColor colour_of(Outcome outcome, const std::optional<Alarm>& alarm);
QColor colour_of(const Warning& warning);
QColor faded(QColor solid, int alpha);

void apply_theme();
QIcon program_icon();

} // namespace warpline::gui
