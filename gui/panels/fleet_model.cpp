#include "panels/fleet_model.hpp"
#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/fleet_words.hpp"
#include "text/freight_words.hpp"
#include "text/order_words.hpp"
#include "text/words.hpp"

#include <algorithm>
#include <array>

namespace warpline::gui {
namespace {

struct Heading {
    const char* title;
    const char* tip;
    bool is_number = false;
};

constexpr std::array<Heading, FleetModel::Count> fleet_headings{{
    {"", "A dot marks the ships that you have changed"},
    {"Id", "", true},
    {"Ship", ""},
    {"Next turn", "Sorts by urgency. A tilde marks an estimate."},
    {"At", ""},
    {"To", "The last waypoint"},
    {"Turns", "To the last waypoint", true},
    {"Fuel", "Aboard, in kt", true},
    {"Left", "Fuel left after next turn, in kt", true},
    {"Hull", ""},
    {"Cargo", "With the plan's loads"},
    {"Mission", ""},
}};

int id_of(const ShipForecast* forecast) {
    return forecast->ship->id;
}

QColor fate_colour(const ShipForecast& forecast) {
    return !forecast.warnings.empty() ? colour_of(forecast.warnings.front())
           : is_idle(forecast)        ? colour::muted
                                      : colour_of(forecast.next.outcome);
}

} // namespace

void FleetModel::show(std::shared_ptr<const FleetView> view) {
    std::vector<const ShipForecast*> rows =
        view ? view->inbox.by_urgency() : std::vector<const ShipForecast*>();
    urgency_.clear();
    for (const ShipForecast* each : rows) {
        urgency_.emplace(each->ship->id, urgency_.size());
    }
    std::ranges::sort(rows, {}, id_of);

    // Without a reset the table keeps its selection and its place.
    const bool same_ships = !rows.empty() && std::ranges::equal(rows, rows_, {}, id_of, id_of);
    if (!same_ships) {
        beginResetModel();
    }
    rows_ = std::move(rows);
    view_ = std::move(view);
    if (same_ships) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, Count - 1));
    } else {
        endResetModel();
    }
}

bool FleetModel::is_moving(int row) const {
    return !forecast(row).next.stays() || destination(forecast(row));
}

std::optional<Position> FleetModel::destination(const ShipForecast& forecast) const {
    const Ship& ship = *forecast.ship;
    if (const auto edit = view_->plan.ships.find(ship.id); edit != view_->plan.ships.end()) {
        if (const std::optional<Course>& course = edit->second.course) {
            return course->destination;
        }
    }
    // A waypoint in a warp well stands for its planet.
    if (forecast.turns_to_go == 1 && forecast.next.events.has(Event::Pulled) &&
        ship.orders.last_waypoint() != ship.position && !forecast.next.stays()) {
        return forecast.next.end;
    }
    const Position aim = ship.orders.intercepts() ? forecast.next.aim : ship.orders.last_waypoint();
    return aim == ship.position || is_idle(forecast) ? std::nullopt : std::optional(aim);
}

QString FleetModel::short_place(Position at) const {
    const Planet* planet = view_->world->space().planet_at(at);
    return qt(planet != nullptr && !planet->name.empty() ? planet->name : point_text(at));
}

QVariant FleetModel::value(int row, Column column) const {
    const ShipForecast& each = forecast(row);
    const Ship& ship = *each.ship;
    const std::optional<Position> goal = destination(each);
    switch (column) {
    case Changed:
        return view_->plan.ships.contains(ship.id) ? "●" : "";
    case Id:
        return ship.id;
    case Name:
        return qt(ship.name);
    case NextTurn:
        return say("{}{}", each.warnings.empty() ? fate_words(each) : warning_name(each.warnings.front()),
                   each.next.doubts.empty() ? "" : " ~");
    case Place:
        return short_place(ship.position);
    case Destination:
        return goal ? short_place(*goal) : QString();
    case Turns:
        return goal && each.turns_to_go ? QVariant(*each.turns_to_go) : QVariant();
    case Fuel:
        return view_->world->has_fuel() ? QVariant(ship.fuel.value) : QVariant();
    case Left:
        return view_->world->has_fuel() ? QVariant(each.next.fuel_left.value) : QVariant();
    case CargoAboard: {
        Goods cargo = goods_in(ship);
        cargo[Commodity::Fuel] = {};
        return qt(short_goods_text(cargo));
    }
    case MissionName:
        return qt(mission_title(ship.orders));
    default:
        return hull_name(view_->world->game(), ship.design.hull_id);
    }
}

QString FleetModel::tip(const ShipForecast& forecast) const {
    const World& world = *view_->world;
    QStringList lines{say("Ends next turn at {}.", place_name(world, forecast.next.end))};
    for (const auto* list : {&forecast.warnings, &forecast.notes}) {
        for (const Warning& warning : *list) {
            lines << capitalised(qt(warning_text(world, warning))) + '.';
        }
    }
    return plain_tip((lines + estimate_lines(forecast.next.doubts)).join('\n'));
}

QVariant FleetModel::data(const QModelIndex& cell, int role) const {
    const ShipForecast& each = forecast(cell.row());
    const auto column = static_cast<Column>(cell.column());
    switch (role) {
    case sort_role:
        if (column == NextTurn) {
            return static_cast<qulonglong>(urgency_.at(each.ship->id) + (is_idle(each) ? rows_.size() : 0));
        }
        return column == CargoAboard ? each.ship->cargo.total().value : value(cell.row(), column);
    case Qt::DisplayRole:
        return value(cell.row(), column);
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return column == NextTurn ? fate_colour(each) : column == Changed ? colour::own_ship : QVariant();
    case Qt::ToolTipRole:
        return column == NextTurn ? tip(each) : QVariant();
    default:
        return {};
    }
}

QVariant FleetModel::headerData(int column, Qt::Orientation /*orientation*/, int role) const {
    const Heading& heading = fleet_headings.at(column);
    if (role == Qt::TextAlignmentRole) {
        return static_cast<int>(Qt::AlignVCenter | (heading.is_number ? Qt::AlignRight : Qt::AlignLeft));
    }
    return role == Qt::DisplayRole ? heading.title : role == Qt::ToolTipRole ? heading.tip : QVariant();
}

} // namespace warpline::gui
