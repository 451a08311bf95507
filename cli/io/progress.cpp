#include "io/progress.hpp"

#include <ostream>

namespace warpline::cli {
namespace {

constexpr int bar_width = 30;

} // namespace

ProgressBar::~ProgressBar() {
    if (!shown_.empty()) {
        console_.err << '\r' << std::string(doing_.size() + bar_width + 10, ' ') << '\r' << std::flush;
    }
}

void ProgressBar::show(double share_done) {
    if (console_.interactive) {
        const int percent = static_cast<int>(100 * share_done);
        draw(fmt::format("[{:<{}}] {}%", std::string(percent * bar_width / 100, '#'), bar_width, percent));
    }
}

void ProgressBar::show_bytes(std::int64_t done, std::int64_t total) {
    if (total > 0 && done <= total) {
        show(static_cast<double>(done) / static_cast<double>(total));
    } else if (console_.interactive) {
        draw(fmt::format("{:.1f} MB", static_cast<double>(done) / 1e6));
    }
}

void ProgressBar::draw(const std::string& state) {
    if (state != shown_ && std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(500)) {
        shown_ = state;
        console_.err << '\r' << doing_ << ' ' << state << std::flush;
    }
}

} // namespace warpline::cli
