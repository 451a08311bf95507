#pragma once

#include "routing/leg.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace warpline::freight {

/// One way to fly a leg, whatever the fuel.
struct LegFlight {
    std::vector<Steering> steering;
    std::vector<Position> ends; ///< of each turn
    Kilotons burn;              ///< with about the fuel that the ship has now, for comparing
    double risk = 0;

    int turns() const { return static_cast<int>(steering.size()); }
};

struct LegTerms {
    double max_risk = 0;
    bool takes_the_least_risk = false; ///< where no way keeps to that
    bool hurries = false;              ///< exact cells may gain a turn
    std::function<bool(Position)> bars_an_end;
};

/// The way from one stop to the next, with one cargo and from one turn on. Its moves come from the route
/// search.
class RunLeg {
public:
    RunLeg(routing::ShipModel& model, routing::Origin origin, Position to, LegTerms terms,
           const SearchControl& control);

    routing::ShipModel& model() const { return model_; }

    /// None unless these orders get there and keep the terms, given enough fuel.
    std::optional<LegFlight> flown(const std::vector<Steering>& steering);

    /// Each warp aimed at the stop and, where that will not do, what a brief search finds. The fastest first.
    const std::vector<LegFlight>& flights();

    /// A way of these turns that takes on fuel at own planets, sets out with no more than `load` and brings
    /// `left`.
    std::optional<LegFlight> with_stops_for_fuel(int turns, Kilotons load, Kilotons left,
                                                 const FuelAccount& account);

private:
    int straight_turns() const;
    routing::Origin origin_for(int most_turns) const;
    Terms terms_with(double max_risk) const;
    std::optional<LegFlight> followed(const std::vector<Steering>& steering);
    std::vector<LegFlight> searched(double max_risk, int most_turns);

    routing::ShipModel& model_;
    routing::Origin origin_;
    Position to_;
    LegTerms terms_;
    const SearchControl& control_;
    routing::Effort effort_{control_};
    routing::Problem problem_;
    std::optional<std::vector<LegFlight>> flights_;
};

} // namespace warpline::freight
