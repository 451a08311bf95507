#include "groups/matching.hpp"
#include "groups/flow.hpp"

#include <algorithm>

namespace warpline::groups {
namespace {

double gain_of(const std::vector<Offer>& offers) {
    double sum = 0;
    for (const Offer& offer : offers) {
        sum += offer.gain;
    }
    return sum;
}

/// The best choice if a ship could lead one and follow another.
std::vector<Offer> best_assignment(int count, const std::vector<Offer>& offers) {
    double largest = 0;
    for (const Offer& offer : offers) {
        largest = std::max(largest, offer.gain);
    }
    MinCostFlow flow;
    for (int node = 0; node < 2 * count; ++node) {
        flow.add_node(node < count ? 1 : 0);
    }
    const int done = flow.add_node();
    for (const Offer& offer : offers) {
        flow.add_arc(offer.lead, count + offer.follower, 1, largest - offer.gain);
    }
    for (int node = 0; node < 2 * count; ++node) {
        flow.add_arc(node, done, 1, node < count ? largest : 0);
    }
    const std::vector<int> flows = flow.solve(done);
    std::vector<Offer> chosen;
    for (std::size_t i = 0; i < offers.size(); ++i) {
        if (flows[i] > 0) {
            chosen.push_back(offers[i]);
        }
    }
    return chosen;
}

/// Where the assignment has a ship in both roles, it tries each without the other.
class MatchingSearch {
public:
    explicit MatchingSearch(int count) : count_(count) {}

    Matching run(const std::vector<Offer>& offers) {
        branch(offers);
        best_.most_gain = std::max(best_.most_gain, gain_of(best_.taken));
        return best_;
    }

private:
    void branch(const std::vector<Offer>& offers) {
        std::vector<Offer> chosen = best_assignment(count_, offers);
        const double at_most = gain_of(chosen);
        std::stable_sort(chosen.begin(), chosen.end(),
                         [](const Offer& a, const Offer& b) { return a.gain > b.gain; });
        std::vector<bool> is_taken(count_);
        std::vector<Offer> kept;
        int in_both_roles = -1;
        for (const Offer& offer : chosen) {
            if (!is_taken[offer.lead] && !is_taken[offer.follower]) {
                is_taken[offer.lead] = is_taken[offer.follower] = true;
                kept.push_back(offer);
            } else if (in_both_roles < 0) {
                in_both_roles = is_taken[offer.lead] ? offer.lead : offer.follower;
            }
        }
        if (gain_of(kept) > gain_of(best_.taken)) {
            best_.taken = kept;
        }
        if (at_most <= gain_of(best_.taken)) {
            return;
        }
        if (--branches_left_ < 0) {
            best_.most_gain = std::max(best_.most_gain, at_most);
            return;
        }
        for (const auto role : {&Offer::follower, &Offer::lead}) {
            std::vector<Offer> fewer = offers;
            std::erase_if(fewer, [&](const Offer& offer) { return offer.*role == in_both_roles; });
            branch(fewer);
        }
    }

    int count_;
    int branches_left_ = 30;
    Matching best_;
};

} // namespace

Matching best_matching(int count, std::vector<Offer> offers) {
    std::erase_if(offers, [](const Offer& offer) { return offer.gain <= 0; });
    return offers.empty() ? Matching{} : MatchingSearch(count).run(offers);
}

} // namespace warpline::groups
