#include "routing/leaps/leap_checking.hpp"

namespace warpline::routing {
namespace {

/// The ship at the start of each turn, and after the last. Fewer if a stride fails.
std::vector<Underway> stages_of(LeapModel& model, std::span<const Stride> strides, Kilotons load) {
    std::vector<Underway> stages{model.setting_out(load)};
    for (const Stride& stride : strides) {
        const bool is_last = &stride == &strides.back();
        const auto next = model.after(stages.back(), stride,
                                      is_last ? LeapModel::Ending::AsRequested : LeapModel::Ending::NotYet);
        if (!next) {
            break;
        }
        stages.push_back(*next);
    }
    return stages;
}

std::optional<Kilotons> cost_of(LeapModel& model, std::span<const Stride> strides, Kilotons load) {
    const Underway end = stages_of(model, strides, load).back();
    if (end.turn < std::ssize(strides)) {
        return std::nullopt;
    }
    return model.problem().terms().fixed_fuel ? load - end.fuel : load;
}

} // namespace

std::optional<Schedule> priced(LeapModel& model, std::vector<Stride> strides, Kilotons load, Kilotons least) {
    for (Kilotons tried = model.problem().terms().fixed_fuel ? load : least; tried <= load; tried += 1_kt) {
        if (const std::optional<Kilotons> cost = cost_of(model, strides, tried)) {
            return Schedule{std::move(strides), tried, *cost};
        }
    }
    return std::nullopt;
}

void aim_plainly(LeapModel& model, Schedule& schedule) {
    const int turns = static_cast<int>(schedule.strides.size());
    const auto adopt = [&](const std::vector<Stride>& strides) {
        const std::optional<Kilotons> cost = cost_of(model, strides, schedule.load);
        const bool is_as_good = cost && *cost <= schedule.cost;
        if (is_as_good) {
            schedule = {strides, schedule.load, *cost};
        }
        return is_as_good;
    };
    for (int last = turns - 1; last >= 0; --last) {
        const std::vector<Underway> stages = stages_of(model, schedule.strides, schedule.load);
        std::vector<Stride> plainer = schedule.strides;
        const Gate* gate = plainer[last].gate;
        Position end = stages[last + 1].at;
        if (gate != nullptr) {
            end = gate->kind == Gate::Kind::Opens ? stages[last].at : gate->entrance;
        }
        plainer[last].steering = {
            end == stages[last].at && gate != nullptr ? Warp{0} : plainer[last].steering.warp, end};
        adopt(plainer);
        // A jump works at any warp, and one that fails is flown at it.
        if (const Warp usual = model.problem().model().ship().orders.warp;
            plainer[last].jumps && usual.value > 0) {
            plainer = schedule.strides;
            plainer[last].steering.warp = std::min(plainer[last].steering.warp, usual);
            adopt(plainer);
        }
        while (last > 0 && !plainer[last].jumps && !plainer[last - 1].jumps &&
               plainer[last - 1].gate == nullptr) {
            plainer = schedule.strides;
            plainer[last - 1].steering.waypoint = plainer[last].steering.waypoint;
            if (!adopt(plainer)) {
                break;
            }
            --last;
        }
    }
}

} // namespace warpline::routing
