#pragma once

#include "fleet/field_reports.hpp"
#include "model/document.hpp"
#include "trips/fleet_future.hpp"

namespace warpline::gui {

inline constexpr int most_turns_ahead = 10;

/// What the whole fleet will do under one plan.
struct FleetView {
    std::shared_ptr<const World> world; ///< the forecasts point into it
    Plan plan;
    std::vector<ShipForecast> forecasts;
    std::map<int, std::string> conflicts;   ///< in words, by ship
    std::vector<const ShipForecast*> inbox; ///< those that need attention, the worst first
    FleetFuture ahead;
    std::vector<FieldReport> fields;

    /// Those in the inbox, and those with a conflict.
    std::ptrdiff_t ships_to_attend() const {
        return std::ssize(conflicts) + std::ranges::count_if(inbox, [&](const ShipForecast* each) {
                   return !conflicts.contains(each->ship->id);
               });
    }
};

/// Keeps that up to date, for all who show it.
class FleetWatch : public QObject {
    Q_OBJECT

public:
    FleetWatch(QObject* owner, Document& document);

    /// Null until a game's first one is ready. After an edit the old one stays until the new one is.
    const std::shared_ptr<const FleetView>& view() const { return view_; }

Q_SIGNALS:
    void replaced();

private:
    void bring_up_to_date();

    Document& document_;
    std::shared_ptr<const World> basis_; ///< of the work that was started last
    std::shared_ptr<const FleetView> view_;
    Worker worker_;
};

} // namespace warpline::gui
