#include "solvers/waypoints.hpp"

#include "base/limits.hpp"

namespace warpline {
namespace {

/// Bisects headings by mediants, which visits every fraction once, and the simplest first.
class HeadingSearch {
public:
    HeadingSearch(const World& world, int radius, const std::function<Offset(Offset)>& step_toward)
        : world_(world), radius_(radius), step_toward_(step_toward) {}

    std::vector<Offset> run() {
        constexpr std::array<Offset, 8> compass{
            {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
        for (std::size_t i = 0; i < compass.size(); ++i) {
            const Probe first = probe(compass[i]);
            if (is_allowed(first.waypoint)) {
                found_.push_back(first.waypoint);
            }
            split(first, probe(compass[(i + 1) % compass.size()]));
        }
        return std::move(found_);
    }

private:
    struct Probe {
        Offset heading;
        Offset waypoint;
        Offset step;
    };

    Probe probe(Offset heading) const {
        const int stretch = static_cast<int>(radius_ / length(heading)) + 1;
        const Offset waypoint{heading.dx * stretch, heading.dy * stretch};
        return {heading, waypoint, step_toward_(waypoint)};
    }

    bool is_allowed(Offset waypoint) const {
        return std::max(std::abs(waypoint.dx), std::abs(waypoint.dy)) <= limits::proposed_waypoint &&
               world_.space().way({}, Position{} + waypoint) == waypoint;
    }

    /// The long side never grows toward the diagonal, and while it stays the short side only grows.
    static bool nothing_between(Offset a, Offset b) {
        const auto longer = [](Offset step) { return std::max(std::abs(step.dx), std::abs(step.dy)); };
        return longer(a) == longer(b) && std::abs(a.dx - b.dx) + std::abs(a.dy - b.dy) <= 1;
    }

    void split(const Probe& left, const Probe& right) {
        if (nothing_between(left.step, right.step)) {
            return;
        }
        const Offset heading{left.heading.dx + right.heading.dx, left.heading.dy + right.heading.dy};
        if (!is_allowed(heading)) {
            return;
        }
        const Probe middle = probe(heading);
        if (middle.step != left.step && middle.step != right.step && is_allowed(middle.waypoint)) {
            found_.push_back(middle.waypoint);
        }
        split(left, middle);
        split(middle, right);
    }

    const World& world_;
    int radius_;
    const std::function<Offset(Offset)>& step_toward_;
    std::vector<Offset> found_;
};

} // namespace

std::vector<Offset> far_waypoints(const World& world, int radius,
                                  const std::function<Offset(Offset)>& step_toward) {
    return HeadingSearch(world, radius, step_toward).run();
}

} // namespace warpline
