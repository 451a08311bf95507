#pragma once

#include "advice/wishes.hpp"
#include "routing/route.hpp"

namespace warpline {

/// Finds out under which terms a ship gets there, by brief searches that give up one default after another.
class RouteScout {
public:
    RouteScout(const World& world, const Ship& ship, const Wishes& wishes, const SearchControl& control,
               RouteFinder::Gates gates = RouteFinder::Gates::All, const FuelAccount* shared = nullptr);

    /// As they hold for this ship.
    const Wishes& wishes() const { return wishes_; }

    enum class Look { Brief, Hard };

    /// Settles the terms in force, and collects what it has come upon.
    void look_around(Look how = Look::Brief);

    /// Appraised.
    const std::vector<Option>& finds() const { return finds_; }

    /// The cheapest route for each number of turns under the terms in force, with the proofs.
    Answer search_in_full();

    /// What the answer may add for a player: a leap that was not allowed, or running short on purpose.
    void add_hints(Answer& answer);

    /// The least mine risk with which the ship is there in so many turns, given that `known` is possible.
    double least_risk_within(std::optional<int> turns, double known);

    /// Any route under the wishes, with no limit of risk but `risk`.
    std::optional<Option> any_route(std::optional<double> risk, std::optional<int> max_turns,
                                    bool shuns_cleared_mines = false);

private:
    /// Terms under which there is a route.
    struct Outlook {
        Terms terms;
        int turns = 0;
        double least_risk = 0;
        double most_risk = 0;
        bool is_clear_regardless = false; ///< of sweeping and decay
    };

    bool is_the_games() const { return finder_.fuel().has_value(); }
    SearchControl control(bool is_brief) const;
    Answer search(Terms terms, const SearchControl& control);
    void appraise_all(std::vector<Option>& routes) const;
    void fill_up_at_the_last_stop(Option& route) const;
    std::optional<Outlook> look(Terms terms);
    std::optional<Outlook> look_under(std::optional<double> risk, std::optional<int> max_turns,
                                      bool shuns_cleared_mines = false);
    std::optional<Outlook> look_with_all_fuel(const Terms& terms, int fastest);
    std::optional<Outlook> look_out_for_mines();
    Outlook clear_regardless_if_possible(Outlook clear);
    void look_for_a_sure_route();
    void look_for_other_loads(const std::optional<Outlook>& found);
    void add_routes_on_the_fuel_there(Terms terms, Answer& answer);

    const World& world_;
    const Ship& ship_;
    const SearchControl& control_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    RouteFinder finder_;
    Wishes wishes_;
    Terms usual_; ///< with the fuel that there is, and any arrival that the wishes allow
    Terms in_force_;
    Kilotons way_on_;
    std::vector<Option> finds_;
    bool looks_hard_ = false;
};

} // namespace warpline
