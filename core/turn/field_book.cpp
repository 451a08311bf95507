#include "turn/field_book.hpp"

#include "turn/field_rules.hpp"
#include "turn/turn.hpp"

namespace warpline {
namespace {

/// `own`, with the entries of `forecast` for the ships that are not played.
template <typename Work>
void add_absent_ships(std::vector<Work>& own, const std::vector<Work>& forecast, const Turn& played) {
    std::ranges::copy_if(forecast, std::back_inserter(own),
                         [&](const Work& work) { return played.find(work.ship) == nullptr; });
    std::ranges::stable_sort(own, {}, &Work::ship);
}

} // namespace

FieldWork& FieldBook::work_in(int turn) {
    const auto count = static_cast<std::size_t>(std::min(turn, turns_of_field_forecast + 1));
    if (turn > turns_of_field_forecast) {
        work_.resize(count - 1); // the last entry is only a place to write to
    }
    work_.resize(count);
    known_.resize(std::min(known_.size(), count - 1));
    return work_.back();
}

FieldWork FieldBook::of_the_fleet(const Turn& ships, int turn) const {
    FieldWork work = turn <= std::ssize(work_) ? work_[turn - 1] : FieldWork{};
    if (const std::vector<FieldWork>& forecast = ships.world().fields().work; turn <= std::ssize(forecast)) {
        add_absent_ships(work.layings, forecast[turn - 1].layings, ships);
        add_absent_ships(work.sweepers, forecast[turn - 1].sweepers, ships);
    }
    return work;
}

const FieldTurn& FieldBook::in(const Turn& ships, int turn) const {
    const FieldForecast& forecast = ships.world().fields();
    if (fixed_ != nullptr || turn == 0) {
        return (fixed_ != nullptr ? *fixed_ : forecast).in(turn);
    }
    const auto wanted = static_cast<std::size_t>(std::min(turn, turns_of_field_forecast));
    for (std::size_t past = known_.size(); past < wanted; ++past) {
        const auto& before = past == 0 ? forecast.turns.front() : known_.back();
        const int next = static_cast<int>(past) + 1;
        const FieldWork work = of_the_fleet(ships, next);
        const bool is_as_forecast =
            past < forecast.work.size() && before == forecast.turns[past] && work == forecast.work[past];
        known_.push_back(is_as_forecast ? forecast.turns[past + 1]
                                        : std::make_shared<FieldTurn>(
                                              play_fields(ships.world(), before->at_the_move, work, next)));
    }
    return *known_[wanted - 1];
}

FieldForecast FieldBook::forecast(const Turn& ships) const {
    in(ships, turns_of_field_forecast);
    FieldForecast all{.turns = {ships.world().fields().turns.front()}};
    all.turns.insert(all.turns.end(), known_.begin(), known_.end());
    for (int turn = 1; turn <= turns_of_field_forecast; ++turn) {
        all.work.push_back(of_the_fleet(ships, turn));
    }
    return all;
}

} // namespace warpline
