#pragma once

#include "fleet/field_reports.hpp"
#include "fleet/inbox.hpp"
#include "freight/planet_outlook.hpp"
#include "model/document.hpp"
#include "plans/conflicts.hpp"
#include "trips/fleet_future.hpp"

namespace warpline::gui {

inline constexpr int most_turns_ahead = 10;

/// What the whole fleet will do under one plan.
struct FleetView {
    std::shared_ptr<const World> world; ///< all else points into it
    Plan plan;
    Lookout lookout{*world};
    Inbox inbox = inbox_of(lookout, plan.left_alone); ///< without fixes
    std::map<int, std::string> conflicts;             ///< in words, by ship
    FleetFuture ahead;
    std::vector<FieldReport> fields;
    std::vector<PlanetOutlook> planets;

    /// Those with a card, and those with a conflict.
    std::ptrdiff_t ships_to_attend() const { return std::ssize(warpline::ships_to_attend(inbox, plan)); }
};

/// Keeps that up to date, for all who show it.
class FleetWatch : public QObject {
    Q_OBJECT

public:
    FleetWatch(QObject* owner, Document& document);

    /// Null until a game's first one is ready. After an edit the old one stays until the new one is.
    const std::shared_ptr<const FleetView>& view() const { return view_; }
    /// The view's inbox, with the fixes that have come so far.
    const std::shared_ptr<const Inbox>& inbox() const { return inbox_; }
    bool has_all_fixes() const { return has_all_fixes_; }

Q_SIGNALS:
    void replaced();
    void fixes_added();

private:
    void bring_up_to_date();

    Document& document_;
    std::shared_ptr<const World> basis_; ///< of the work that was started last
    std::shared_ptr<const FleetView> view_;
    std::shared_ptr<const Inbox> inbox_;
    bool has_all_fixes_ = false;
    Worker worker_;
};

} // namespace warpline::gui
