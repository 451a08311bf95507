#pragma once

#include "game/places.hpp"
#include "plans/plan.hpp"

#include <QString>
#include <QStringList>

#include <fmt/core.h>

namespace warpline::gui {

/// One line of UTF-8, without control characters.
QString qt(std::string_view text);
QStringList qt(const std::vector<std::string>& lines);

template <typename... Args>
QString say(fmt::format_string<Args...> format, Args&&... args) {
    return qt(fmt::format(format, std::forward<Args>(args)...));
}

std::filesystem::path to_path(const QString& path);
QString from_path(const std::filesystem::path& path);

/// Tooltips guess whether they hold HTML, and menus read '&'. These keep a name from a file as it is.
QString plain_tip(const QString& text);
QString plain_menu_text(QString text);

QString capitalised(QString text);

/// "12 Patient Ox"
QString ship_title(int id, std::string_view name);

/// "54.1 ly, heading 123°"
QString way_text(Offset way);

/// "Estimate: " and the reason, for each doubt.
QStringList estimate_lines(const Doubts& doubts);

/// What to enter in the game.
QString orders_text(const World& world, const Ship& ship);

/// Places with semicolons between them.
std::vector<Position> parse_course(const Game& game, std::string_view text, std::string_view field);
/// A planet goes by its name, if that reads back as the same place.
QString course_text(const World& world, const std::vector<Position>& legs);

} // namespace warpline::gui
