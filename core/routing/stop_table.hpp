#pragma once

#include "routing/stop_map.hpp"
#include "trips/account.hpp"
#include <memory>

namespace warpline::routing {

/// A leg of a route with stops, between two places of a StopMap.
struct Link {
    int from = 0;
    int to = 0;
    int turn = 0; ///< in which it begins
    int turns = 0;

    auto operator<=>(const Link&) const = default;
};

struct Chain {
    std::vector<Link> links;
    std::vector<Kilotons>
        brought;   ///< to the end of each link; 1 kt stands for what the terms want of the last
    Kilotons fuel; ///< all that is burned, and what is left at the end
};

/// For each stop and each number of turns still to go, the least fuel that gets a ship from there to the
/// destination.
///
/// The table never searches a leg. It starts from the legs' bounds, and learns as its user solves the legs of
/// the best chains.
class StopTable {
public:
    enum class Use {
        Proof, ///< no flight does better than its figures
        Guide, ///< its figures are the likeliest, and take in leaps and the legs that were not found
    };

    StopTable(Problem& problem, StopMap& map, const FuelAccount& account, Use use);

    /// What a chain has to keep to.
    struct Limits {
        Kilotons load;
        double way = std::numeric_limits<double>::infinity(); ///< chains that are longer may be left out
        std::int64_t effort = 0;
    };

    /// The cheapest chain with at least one stop. None if there is none, or if the effort has reached its
    /// limit.
    std::optional<Chain> best(int turns, Limits limits);

    /// What the ship can take on at a stop as that turn begins. For a guide that is nothing while a storm is
    /// there.
    Kilotons stock(int place, int turn) const;

    /// The leg needs this load to arrive with `left`, or has no schedule at all. Returns whether that is
    /// news.
    bool learn(const Link& link, Kilotons left, std::optional<Kilotons> load);

    /// With the fuel that the ship has at the start, the leg burns this much. Returns whether that is news.
    bool learn_burn(const Link& link, Kilotons burn);

    /// A flight between these places is this long, in whatever turns.
    void learn_way(int from, int to, double way);

    /// The guesses for leaps know nothing of what is in the way. After a few failures they are dropped for
    /// these places.
    void learn_of_a_failed_leap(int from, int to);

private:
    /// A way from a stop to the destination. Several are kept, since one that burns more may need less
    /// brought along.
    struct Label {
        Kilotons fuel;
        Kilotons to_bring; ///< to the stop
        bool has_chunnel = false;
        int next = StopMap::destination;
        int turns = 0;               ///< to get there
        const Label* rest = nullptr; ///< from there

        bool beats(const Label& other) const {
            return fuel <= other.fuel && to_bring <= other.to_bring && (!has_chunnel || other.has_chunnel);
        }
        bool leads_to(int place) const { return next == place || (rest != nullptr && rest->leads_to(place)); }
    };

    /// There are millions of these.
    struct Price {
        std::optional<Kilotons> load;       ///< to arrive with the least that is allowed
        std::optional<Kilotons> laden_burn; ///< with the fuel that the ship cannot help having
        Kilotons fails_from{limits::mass};  ///< this much cannot be brought along
        bool has_chunnel = false;
        bool is_known = false;
        std::unique_ptr<std::map<Kilotons, Kilotons>> loads; ///< for a proof, by what is brought along

        void note_load(Kilotons brought, Kilotons needed);
    };

    int epoch(int turn) const { return std::min(turn, last_change_); }
    double way_of(const Link& link);
    Kilotons least_aboard(int place) const;
    Price& price_of(const Link& link);
    Kilotons load_to_bring(const Price& price, Kilotons brought) const;
    void look_up_carrying(const Link& link, Kilotons brought);
    std::optional<Label> label_by(const Link& link, const Label* rest, Kilotons most_load, Kilotons in_stock);
    std::vector<Label> ways_on(int from, int turn, int turns_left, Kilotons most_load);
    const std::vector<Label>& labels(int stop, int turn, int turns_left);
    void keep(std::vector<Label>& kept, const Label& label) const;
    void forget_prices(int from, int to);
    void forget_labels() { labels_.assign(labels_.size(), {}); }

    Problem& problem_;
    StopMap& map_;
    const FuelAccount& account_;
    Use use_;
    bool gains_fuel_; ///< so that a leg's load says nothing of its burn
    int last_change_; ///< of the ship, the stocks and the perils: all later turns are alike
    Limits limits_{.way = 0};
    std::map<std::pair<int, int>, double> learnt_ways_;
    std::map<std::pair<int, int>, int> failed_leaps_;
    std::vector<std::vector<Price>> prices_; ///< by epoch and two places, and then by turns
    std::vector<std::deque<std::optional<std::vector<Label>>>>
        labels_; ///< by epoch and stop, and then by turns left
};

} // namespace warpline::routing
