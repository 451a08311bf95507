#include "model/text.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "disk/disk.hpp"
#include "text/order_words.hpp"
#include "text/plan_words.hpp"
#include "text/words.hpp"

#include <QDir>
#include <QtMath>

namespace warpline::gui {

QString qt(std::string_view text) {
    return QString::fromStdString(printable(text));
}

QStringList qt(const std::vector<std::string>& lines) {
    QStringList converted;
    for (const std::string& line : lines) {
        converted << qt(line);
    }
    return converted;
}

std::filesystem::path to_path(const QString& path) {
    return QDir::toNativeSeparators(path).toStdU16String();
}

QString from_path(const std::filesystem::path& path) {
    return QString::fromStdString(utf8_of(path));
}

QString plain_tip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plain_menu_text(QString text) {
    return text.replace('&', "&&");
}

QString capitalised(QString text) {
    return text.replace(0, 1, text.left(1).toUpper());
}

QString ship_title(int id, std::string_view name) {
    return say("{} {}", id, name).trimmed();
}

QString way_text(Offset way) {
    if (way == Offset{}) {
        return "0 ly";
    }
    const int heading = qRound(qRadiansToDegrees(std::atan2(way.dx, way.dy)) + 360) % 360;
    return say("{:.1f} ly, heading {}°", length(way), heading);
}

QStringList estimate_lines(const Doubts& doubts) {
    QStringList lines;
    for (const std::string& why : reasons(doubts)) {
        lines << say("Estimate: {}", why);
    }
    return lines;
}

QString orders_text(const World& world, const Ship& ship) {
    const Orders& orders = ship.orders;
    QStringList lines{"Ship " + ship_title(ship.id, ship.name)};
    if (world.has_fuel()) {
        lines << say("Fuel: {} kt", ship.fuel.value);
    }
    if (const std::string mission = mission_title(orders); !mission.empty()) {
        lines << say("Mission: {}{}", mission,
                     orders.target != 0 ? fmt::format(" ship {}", orders.target) : "");
    }
    if (orders.tow_mass > 0_kt) {
        lines << say("In tow: {} kt", orders.tow_mass.value);
    }
    if (!orders.friendly_code.empty()) {
        lines << say("Friendly code: {}", orders.friendly_code);
    }
    if (ship.course) {
        lines << qt(course_lines(world, *ship.course));
    } else {
        lines << say("Warp {} to {}", orders.warp.value, place_name(world, orders.waypoint));
        for (const Position later : orders.later_waypoints) {
            lines << say("Then to {}", place_name(world, later));
        }
    }
    return lines.join('\n') + '\n';
}

std::vector<Position> parse_course(const Game& game, std::string_view text, std::string_view field) {
    std::vector<Position> legs;
    for (const std::string_view place : split(text, ';')) {
        if (!trimmed(place).empty()) {
            legs.push_back(parse_place(game, place, field));
        }
    }
    return legs;
}

QString course_text(const World& world, const std::vector<Position>& legs) {
    const auto reads_back = [&](const Planet& planet) {
        try {
            return parse_course(world.game(), qt(planet.name).toStdString(), "") ==
                   std::vector{planet.position};
        } catch (const InputError&) {
            return false; // another planet has that name too
        }
    };
    // Looking a name up takes a while.
    constexpr qsizetype most_named = 12;
    QStringList places;
    for (const Position leg : legs) {
        const Planet* planet = places.size() < most_named ? world.space().planet_at(leg) : nullptr;
        places << (planet != nullptr && reads_back(*planet) ? qt(planet->name) : say("{},{}", leg.x, leg.y));
    }
    return places.join("; ");
}

} // namespace warpline::gui
