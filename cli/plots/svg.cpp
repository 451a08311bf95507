#include "plots/svg.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace warpline::cli {
namespace {

constexpr double left_margin = 70;
constexpr double top_margin = 70;
constexpr double bottom_margin = 55;
constexpr double plot_width = 800;

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : printable(text)) {
        safe += c == '&' || c == '<' || c == '>' || c == '"' ? fmt::format("&#{};", static_cast<int>(c))
                                                             : std::string(1, c);
    }
    return safe;
}

std::string text_at(Point at, std::string_view text, std::string_view attributes = {}) {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", at.x, at.y, attributes, escaped(text));
}

/// Round values, about eight to the axis.
std::vector<double> ticks(double low, double high) {
    const double rough = std::max(1.0, (high - low) / 8);
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double step = decade * (rough <= decade       ? 1
                                  : rough <= 2 * decade ? 2
                                  : rough <= 5 * decade ? 5
                                                        : 10);
    std::vector<double> values;
    for (int i = static_cast<int>(std::ceil(low / step)); i * step <= high; ++i) {
        values.push_back(i * step);
    }
    return values;
}

} // namespace

SvgChart::SvgChart(std::string_view title, Axes axes)
    : axes_(std::move(axes)), title_(title), legend_x_(left_margin) {
    const Point span{std::max(1.0, axes_.high.x - axes_.low.x), std::max(1.0, axes_.high.y - axes_.low.y)};
    const double uniform = plot_width / std::max(span.x, span.y);
    scale_ = axes_.same_scale ? Point{uniform, uniform} : Point{plot_width / span.x, plot_width / 2 / span.y};
    size_ = {span.x * scale_.x, span.y * scale_.y};
    draw_axes();
}

Point SvgChart::pixel(Point at) const {
    return {left_margin + (at.x - axes_.low.x) * scale_.x,
            top_margin + size_.y - (at.y - axes_.low.y) * scale_.y};
}

bool SvgChart::shows(Point at, double margin) const {
    return at.x >= axes_.low.x - margin && at.x <= axes_.high.x + margin && at.y >= axes_.low.y - margin &&
           at.y <= axes_.high.y + margin;
}

void SvgChart::draw_axes() {
    const double bottom = top_margin + size_.y;
    for (const double x : ticks(axes_.low.x, axes_.high.x)) {
        const double at = pixel({x, 0}).x;
        frame_ += fmt::format("<path d='M{:.1f} {}v{:.1f}' stroke='#263040'/>\n", at, top_margin, size_.y);
        frame_ += text_at({at, bottom + 18}, fmt::format("{:.0f}", x), "text-anchor='middle'");
    }
    for (const double y : ticks(axes_.low.y, axes_.high.y)) {
        const double at = pixel({0, y}).y;
        frame_ += fmt::format("<path d='M{} {:.1f}h{:.1f}' stroke='#263040'/>\n", left_margin, at, size_.x);
        frame_ += text_at({left_margin - 8, at + 4}, fmt::format("{:.0f}", y), "text-anchor='end'");
    }
    frame_ += text_at({left_margin + size_.x / 2, bottom + 42}, axes_.x_title, "text-anchor='middle'");
    frame_ += text_at({-top_margin - size_.y / 2, 20}, axes_.y_title,
                      "text-anchor='middle' transform='rotate(-90)'");
}

void SvgChart::line(const std::vector<Point>& points, std::string_view stroke) {
    data_ += fmt::format("<polyline fill='none' stroke='{}' stroke-width='2' points='", stroke);
    for (const Point point : points) {
        data_ += fmt::format("{:.1f},{:.1f} ", pixel(point).x, pixel(point).y);
    }
    data_ += "'/>\n";
}

void SvgChart::dot(Point at, double pixels, std::string_view fill) {
    data_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{}' fill='{}'/>\n", pixel(at).x, pixel(at).y,
                         pixels, fill);
}

void SvgChart::disc(Point centre, double radius, std::string_view fill) {
    data_ += fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='{:.1f}' fill='{}' opacity='0.25'/>\n",
                         pixel(centre).x, pixel(centre).y, radius * scale_.x, fill);
}

void SvgChart::cells(Point first, int count, std::string_view fill) {
    const Point corner = pixel({first.x - 0.5, first.y + 0.5});
    data_ += fmt::format("<rect x='{:.2f}' y='{:.2f}' width='{:.2f}' height='{:.2f}' fill='{}' "
                         "shape-rendering='crispEdges'/>\n",
                         corner.x, corner.y, count * scale_.x, scale_.y, fill);
}

void SvgChart::label(Point at, std::string_view text) {
    data_ += text_at({pixel(at).x + 7, pixel(at).y - 6}, text,
                     "font-size='11' stroke='#10151d' stroke-width='2' paint-order='stroke'");
}

void SvgChart::legend(std::string_view text, std::string_view fill) {
    frame_ += fmt::format("<rect x='{:.0f}' y='44' width='12' height='12' fill='{}'/>\n", legend_x_, fill);
    frame_ += text_at({legend_x_ + 17, 55}, text);
    legend_x_ += 36 + 7 * static_cast<double>(text.size());
}

std::string SvgChart::finish() const {
    const double width = left_margin + plot_width + 30;
    const double height = std::ceil(top_margin + size_.y + bottom_margin);
    return fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
        "font-family='sans-serif' font-size='13' fill='#e6e9ef'>\n<title>{2}</title>\n"
        "<rect width='100%' height='100%' fill='#10151d'/>\n{3}{4}"
        "<clipPath id='plot'><rect x='{5}' y='{6}' width='{7:.0f}' height='{8:.0f}'/></clipPath>\n"
        "<g clip-path='url(#plot)'>\n{9}</g>\n</svg>\n",
        width, height, escaped(title_), text_at({left_margin, 28}, title_, "font-size='17'"), frame_,
        left_margin - 4, top_margin - 4, size_.x + 8, size_.y + 8, data_);
}

} // namespace warpline::cli
