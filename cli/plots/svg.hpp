#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpline::cli {

/// The Okabe-Ito colours, which stay apart for colour-blind readers.
namespace colour {
inline constexpr std::string_view blue = "#56b4e9";
inline constexpr std::string_view green = "#009e73";
inline constexpr std::string_view orange = "#e69f00";
inline constexpr std::string_view red = "#d55e00";
inline constexpr std::string_view yellow = "#f0e442";
inline constexpr std::string_view purple = "#cc79a7";
} // namespace colour

struct Point {
    double x = 0;
    double y = 0;
};

struct Axes {
    Point low;
    Point high;
    std::string x_title;
    std::string y_title;
    bool same_scale = true;
};

/// A chart with a title, axes and a legend. Coordinates are the data's, with Y growing upward.
class SvgChart {
public:
    SvgChart(std::string_view title, Axes axes);

    void line(const std::vector<Point>& points, std::string_view stroke);
    void dot(Point at, double pixels, std::string_view fill);
    void disc(Point centre, double radius, std::string_view fill);
    /// The cells from `first` eastward, as one strip.
    void cells(Point first, int count, std::string_view fill);
    void label(Point at, std::string_view text);
    void legend(std::string_view text, std::string_view fill);

    bool shows(Point at, double margin = 0) const;
    std::string finish() const;

private:
    Point pixel(Point at) const;
    void draw_axes();

    Axes axes_;
    Point scale_;
    Point size_;
    std::string title_;
    std::string frame_;
    std::string data_;
    double legend_x_;
};

} // namespace warpline::cli
