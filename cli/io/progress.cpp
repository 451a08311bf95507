#include "io/progress.hpp"

#include <ostream>

namespace warpline::cli {
namespace {

constexpr int bar_width = 30;

} // namespace

ProgressBar::~ProgressBar() {
    if (shown_percent_ >= 0) {
        console_.err << '\r' << std::string(bar_width + 20, ' ') << '\r' << std::flush;
    }
}

void ProgressBar::show(double share_done) {
    const int percent = static_cast<int>(100 * share_done);
    if (console_.interactive && percent != shown_percent_ &&
        std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(500)) {
        shown_percent_ = percent;
        console_.err << fmt::format("\rsearching [{:<{}}] {}%", std::string(percent * bar_width / 100, '#'),
                                    bar_width, percent)
                     << std::flush;
    }
}

} // namespace warpline::cli
