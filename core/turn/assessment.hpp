#pragma once

#include "turn/turn.hpp"

#include <list>

namespace warpline {

/// Completes the records of a played turn with the dangers that no phase has noted, and the mine risk.
void watch(Turn& turn);

/// Plays turns with their doubts. Solvers skip this until they have an answer.
///
/// Where a turn comes to an open point, it is played again by the other side of that point, and so are the
/// turns after it. A ship gets the doubt once it ends a turn otherwise there.
class Assessor {
public:
    /// With a `subject`, a side is followed only until it has made a difference to that ship.
    explicit Assessor(Turn& turn, std::optional<int> subject = {}) : turn_(turn), subject_(subject) {}

    void play();

private:
    /// Returns whether the rival may have more to show.
    bool compare(const Turn& rival);

    Turn& turn_;
    std::optional<int> subject_;
    std::list<Turn> rivals_;
};

} // namespace warpline
