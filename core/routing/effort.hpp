#pragma once

#include "routing/terms.hpp"

#include <limits>

namespace warpline::routing {

/// Counts the moves that a search tries, and tells it when to stop.
class Effort {
public:
    explicit Effort(const SearchControl& control) : control_(control), budget_(control.node_budget) {}

    /// For a search with a budget of its own, which ends when this one is out of time or cancelled.
    Effort beside(std::int64_t budget) const {
        Effort other(control_);
        other.budget_ = budget;
        other.start_ = start_;
        other.shows_progress_ = false;
        return other;
    }

    std::int64_t budget() const { return budget_; }
    /// For what is promised however small the budget.
    std::int64_t assured() const {
        return is_brief() ? budget_ : std::max(budget_, SearchControl{}.node_budget);
    }
    bool is_brief() const { return control_.is_brief; }
    std::int64_t spent() const { return spent_; }
    bool interrupted() const { return interrupted_; }

    void spend(std::int64_t nodes) { spent_ += nodes; }

    /// Whether a search that may go on until `limit` nodes are spent has to stop now.
    bool must_stop(std::int64_t limit) {
        if (spent_ >= next_poll_) {
            poll();
        }
        return interrupted_ || spent_ >= limit;
    }

    bool must_stop() { return must_stop(std::numeric_limits<std::int64_t>::max()); }

    /// The work that begins now, and takes about `nodes`, moves the progress from one share to the other.
    void begin_stretch(double from, double to, std::int64_t nodes) {
        stretch_ = {from, to, spent_, std::max<std::int64_t>(1, nodes)};
    }

private:
    struct Stretch {
        double from = 0;
        double to = 0;
        std::int64_t first_node = 0;
        std::int64_t nodes = 1;
    };

    /// About a millisecond.
    static constexpr std::int64_t nodes_between_polls = 20'000;

    void poll() {
        next_poll_ = spent_ + nodes_between_polls;
        const bool late =
            control_.time_limit && std::chrono::steady_clock::now() - start_ >= *control_.time_limit;
        interrupted_ = interrupted_ || late || (control_.cancelled && control_.cancelled());
        if (control_.progress && shows_progress_) {
            const double done = std::min(1.0, static_cast<double>(spent_ - stretch_.first_node) /
                                                  static_cast<double>(stretch_.nodes));
            shown_ = std::max(shown_, stretch_.from + done * (stretch_.to - stretch_.from));
            control_.progress(shown_);
        }
    }

    const SearchControl& control_;
    std::int64_t budget_;
    bool shows_progress_ = true;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::int64_t spent_ = 0;
    std::int64_t next_poll_ = 0;
    bool interrupted_ = false;
    Stretch stretch_;
    double shown_ = 0;
};

} // namespace warpline::routing
