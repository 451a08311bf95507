#include "plots/plots.hpp"

#include "base/text.hpp"
#include "plots/svg.hpp"
#include "text/words.hpp"

#include <fmt/core.h>

namespace warpline::cli {
namespace {

Point point_of(Position at) {
    return {static_cast<double>(at.x), static_cast<double>(at.y)};
}

Axes map_around(const std::vector<Point>& points) {
    Axes axes{points.front(), points.front(), "x (ly)", "y (ly)"};
    for (const Point point : points) {
        axes.low = {std::min(axes.low.x, point.x), std::min(axes.low.y, point.y)};
        axes.high = {std::max(axes.high.x, point.x), std::max(axes.high.y, point.y)};
    }
    const double margin = 3 + std::max(axes.high.x - axes.low.x, axes.high.y - axes.low.y) / 10;
    axes.low = {axes.low.x - margin, axes.low.y - margin};
    axes.high = {axes.high.x + margin, axes.high.y + margin};
    return axes;
}

void draw_map(SvgChart& chart, const World& world) {
    for (const Field& field : world.fields().now()) {
        for (const Position centre : images(field.centre, world.space().wrap())) {
            if (field.hostile && chart.shows(point_of(centre), field.radius)) {
                chart.disc(point_of(centre), field.radius, colour::red);
            }
        }
    }
    for (const Planet& planet : world.game().planets) {
        for (const Position at : images(planet.position, world.space().wrap())) {
            if (chart.shows(point_of(at))) {
                chart.dot(point_of(at), 3, "#ffffff");
                chart.label(point_of(at), planet.name);
            }
        }
    }
}

/// The route's turn ends, carried on across a seam instead of folded back.
std::vector<Point> unfolded_path(const World& world, const Option& route) {
    Position at = route.trip().turns.front().start;
    std::vector<Point> path{point_of(at)};
    for (const TurnRecord& turn : route.trip().turns) {
        at = at + world.space().way(turn.start, turn.end);
        path.push_back(point_of(at));
    }
    return path;
}

} // namespace

std::string plot_anomalies(const std::vector<Offset>& anomalies, int size) {
    SvgChart chart(
        fmt::format("{} offsets below {} ly whose distance comes out one too low", anomalies.size(), size),
        {{0, 0}, point_of({size, size}), "dx (ly)", "dy (ly)"});
    for (const Offset anomaly : anomalies) {
        chart.dot(point_of(Position{} + anomaly), 1.5, colour::orange);
    }
    return chart.finish();
}

std::string plot_distance_curve(const std::vector<CurvePoint>& curve, std::string_view title) {
    std::vector<Point> moved;
    std::vector<Point> fuel;
    Point most{curve.back().waypoint_distance, 1};
    for (const CurvePoint& point : curve) {
        moved.push_back({point.waypoint_distance, point.moved});
        fuel.push_back({point.waypoint_distance, static_cast<double>(point.fuel_left.value)});
        most.y = std::max({most.y, moved.back().y * 1.1, fuel.back().y * 1.1});
    }
    SvgChart chart(title, {{0, 0}, most, "distance to the waypoint (ly)", "ly moved, kt left", false});
    chart.line(moved, colour::blue);
    chart.line(fuel, colour::orange);
    chart.legend("distance moved (ly)", colour::blue);
    chart.legend("fuel left (kt)", colour::orange);
    return chart.finish();
}

std::string plot_reach(const World& world, const Reach& reach, std::string_view title) {
    constexpr std::array colours{colour::green, colour::orange, colour::red, colour::blue};
    std::vector<Point> points{point_of(reach.origin())};
    std::vector<std::tuple<int, int, Outcome>> rows;
    for (const ReachCell& cell : reach.cells()) {
        const Position at = reach.origin() + world.space().way(reach.origin(), cell.at);
        points.push_back(point_of(at));
        rows.emplace_back(at.y, at.x, cell.outcome);
    }
    std::sort(rows.begin(), rows.end());
    SvgChart chart(title, map_around(points));
    for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
        const auto [y, x, outcome] = rows[first];
        while (end < rows.size() && rows[end] == std::tuple(y, x + static_cast<int>(end - first), outcome)) {
            ++end;
        }
        chart.cells(point_of({x, y}), static_cast<int>(end - first),
                    colours.at(static_cast<std::size_t>(outcome)));
    }
    for (std::size_t i = 0; i < colours.size(); ++i) {
        chart.legend(outcome_words(static_cast<Outcome>(i)), colours[i]);
    }
    draw_map(chart, world);
    chart.dot(points.front(), 4, colour::yellow);
    return chart.finish();
}

std::string plot_routes(const World& world, const std::vector<Option>& routes, std::string_view title) {
    constexpr std::array colours{colour::orange, colour::blue, colour::green, colour::purple, colour::yellow};
    std::vector<Point> all;
    for (const Option& route : routes) {
        const std::vector<Point> path = unfolded_path(world, route);
        all.insert(all.end(), path.begin(), path.end());
    }
    SvgChart chart(title, map_around(all));
    draw_map(chart, world);
    // Beyond the number of colours, the routes shown are spread evenly from the fastest to the cheapest.
    const std::size_t shown = std::min(colours.size(), routes.size());
    for (std::size_t i = 0; i < shown; ++i) {
        const Option& route = routes[shown == 1 ? 0 : i * (routes.size() - 1) / (shown - 1)];
        const std::vector<Point> path = unfolded_path(world, route);
        chart.line(path, colours[i]);
        for (const Point end : path) {
            chart.dot(end, 4, colours[i]);
        }
        chart.legend(fmt::format("{}, {} kt", counted(route.turns(), "turn"), route.cost.value), colours[i]);
    }
    return chart.finish();
}

} // namespace warpline::cli
