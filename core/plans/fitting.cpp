#include "plans/fitting.hpp"

#include "base/error.hpp"
#include "plans/conflicts.hpp"
#include "plans/convoys.hpp"
#include "plans/loading.hpp"
#include "plans/progress.hpp"
#include "plans/runs.hpp"
#include "trips/trip.hpp"

#include <set>
#include <utility>

namespace warpline {
namespace {

/// Why the edit has no place in this game.
std::optional<Refit::Kind> misfit_of(int id, const ShipEdit& edit, const Game& game) {
    if (!edit.what_if && find_id(game.ships, id) == nullptr) {
        return Refit::Kind::ShipGone;
    }
    if (edit.hull && find_id(game.ship_list.hulls, *edit.hull) == nullptr) {
        return Refit::Kind::NoHull;
    }
    if (edit.engine && find_id(game.ship_list.engines, *edit.engine) == nullptr) {
        return Refit::Kind::NoEngine;
    }
    return std::nullopt;
}

/// Such a name asked for no change where the ship's mission has that effect already.
void name_the_mission(ShipEdit& edit, const Ship& ship) {
    const bool has_the_effect = edit.mission && edit.mission->name == mission_key(ship.orders.mission);
    if (std::exchange(edit.names_only_an_effect, false) && has_the_effect) {
        edit.mission->name = mission_of(ship.orders).name;
        edit.mission->parameters = mission_of(ship.orders).parameters;
    }
}

class Fitter {
public:
    Fitter(Plan& plan, const Game& game) : plan_(plan), game_(game), turns_(game.turn - plan.game.turn) {}

    std::vector<Refit> fit() {
        for (std::string& key : std::exchange(plan_.ignored_keys, {})) {
            notes_.push_back({.kind = Refit::Kind::IgnoredKey, .text = std::move(key)});
        }
        if (turns_ > 0 && !plan_.ships.empty()) {
            notes_.push_back({Refit::Kind::NewTurn, plan_.game.turn, game_.turn});
        }
        leave_out_misfits();
        if (turns_ > 0) {
            plan_.set_aside.clear();
            go_on_with_courses();
        } else {
            look_again_at_what_is_set_aside();
        }
        set_aside_conflicts();
        note_what_steps_take();
        for (auto& [id, edit] : plan_.ships) {
            if (!edit.what_if) {
                keep_the_players_amounts(id, edit);
            }
        }
        spare_the_players_loads();
        make_do_with_what_is_there();
        chart_courses();
        for (const auto& [id, turns] : lateness_) {
            if (turns > 0 && plan_.ships.contains(id)) {
                notes_.push_back({Refit::Kind::Late, id, turns});
            }
        }
        // They come last, since they make do with what the other courses leave.
        if (!runs_.empty()) {
            go_on_with_runs(plan_, game_, runs_, turns_, notes_);
        }
        fit_convoys(plan_, game_);
        base_on(plan_, game_);
        return std::move(notes_);
    }

private:
    const Ship& ship(int id) const { return *find_id(game_.ships, id); }

    void leave_out_misfits() {
        for (const auto& [id, edit] : std::map(plan_.ships)) {
            if (const auto misfit = misfit_of(id, edit, game_)) {
                notes_.push_back({*misfit, id});
                plan_.ships.erase(id);
            } else if (!edit.what_if) {
                name_the_mission(plan_.ships.at(id), ship(id));
            } else if (find_id(game_.ships, id) != nullptr || find_id(game_.contacts, id) != nullptr) {
                const int unused = unused_ship_id(game_, plan_);
                notes_.push_back({Refit::Kind::Renumbered, id, unused});
                renumber_what_if(plan_, id, unused);
            }
        }
        std::erase_if(plan_.set_aside, [&](const auto& entry) {
            return entry.second.edit.what_if || misfit_of(entry.first, entry.second.edit, game_);
        });
    }

    /// A venture waits for its last ship.
    std::map<int, int> lateness_of_ventures() const {
        std::map<int, int> lateness;
        for (const auto& [id, edit] : plan_.ships) {
            if (!edit.what_if && edit.course && edit.course->venture != 0) {
                int& turns = lateness[edit.course->venture];
                turns = std::max(turns, progress_of(edit, ship(id), game_, turns_).turns_late);
            }
        }
        return lateness;
    }

    void go_on_with_courses() {
        using enum CourseProgress::Kind;
        std::map<int, int> lateness = lateness_of_ventures();
        for (const auto& [id, edit] : std::map(plan_.ships)) {
            if (edit.what_if) {
                continue;
            }
            if (edit.course && edit.course->run) {
                runs_[id] = *edit.course;
                plan_.ships.erase(id);
                continue;
            }
            const int late = edit.course ? lateness[edit.course->venture] : 0;
            CourseProgress progress = progress_of(edit, ship(id), game_, turns_, late);
            if (progress.kind == LikelyFlown || progress.kind == NotEntered) {
                notes_.push_back(
                    {progress.kind == LikelyFlown ? Refit::Kind::LikelyFlown : Refit::Kind::NotEntered, id});
            }
            if (progress.rest.changes_nothing()) {
                plan_.ships.erase(id);
                continue;
            }
            if (progress.kind != OnCourse) {
                (progress.kind == Drifted ? drifted_ : off_course_)[id] = progress.expected_at;
            }
            lateness_[id] = progress.turns_late;
            plan_.ships[id] = std::move(progress.rest);
        }
    }

    /// A conflict ends when the player enters the plan's order after all.
    void look_again_at_what_is_set_aside() {
        for (auto& [id, aside] : plan_.set_aside) {
            for (std::string& field : overwritten_fields(aside.edit, ship(id), game_)) {
                if (std::ranges::find(aside.fields, field) == aside.fields.end()) {
                    aside.fields.push_back(std::move(field));
                }
            }
        }
        std::set<int> settled;
        for (const auto& [id, aside] : plan_.set_aside) {
            if (aside.depends_on == 0 || plan_.set_aside.contains(aside.depends_on)) {
                settled.insert(id);
            }
        }
        for (const Conflict& conflict : conflicts_of(plan_, game_)) {
            if (conflict.field != "partner") {
                settled.erase(conflict.ship);
            }
        }
        for (const int id : settled) {
            const auto is_free = [&](int each) { return settled.contains(each); };
            if (std::ranges::all_of(set_aside_with(plan_, id), is_free)) {
                for (const int each : set_aside_with(plan_, id)) {
                    bring_back(plan_, each);
                }
            }
        }
    }

    void note_what_steps_take() {
        for (const auto& [id, edit] : plan_.ships) {
            for (const Handover& handover :
                 edit.course ? edit.course->steps.front().handovers : std::vector<Handover>()) {
                served_[handover.other_ship][handover.commodity] += handover.amount;
            }
        }
    }

    /// As a load to have, so that the ship does not serve another with it either.
    void keep_the_players_amounts(int id, ShipEdit& edit) {
        bool keeps_one = false;
        for (const Commodity commodity : commodities) {
            const Kilotons aboard = carried(ship(id), commodity);
            if (edit.replaces && edit.load(commodity).value_or(aboard) != aboard &&
                edit.replaces->load(commodity) != aboard) {
                edit.set_load(commodity, aboard);
                keeps_one = true;
                if (edit.drop && commodity != Commodity::Money) {
                    dropped(*edit.drop, commodity) = goods_in(ship(id).drop)[commodity];
                }
            }
        }
        if (turns_ > 0 || (edit.course && !edit.course->steps.front().handovers.empty())) {
            flexible_places_.insert(ship(id).position);
        }
        if (load_first_step(edit, ship(id), served_[id]) || keeps_one) {
            notes_.push_back({Refit::Kind::AmountKept, id});
            flexible_places_.insert(ship(id).position);
        }
    }

    SetAside off_its_course(int id, Position expected_at) const {
        SetAside aside{heading_straight_on(plan_.ships.at(id)), {}, expected_at};
        aside.fields = overwritten_fields(aside.edit, ship(id), game_);
        return aside;
    }

    void set_aside_conflicts() {
        std::map<int, SetAside> in_conflict;
        for (const auto& [id, edit] : plan_.ships) {
            if (edit.what_if) {
                continue;
            }
            // The host has run the turn again, with another outcome.
            if (turns_ == 0 && edit.course && edit.replaces && edit.replaces->position != ship(id).position) {
                off_course_[id] = edit.replaces->position;
            }
            if (off_course_.contains(id)) {
                in_conflict[id] = off_its_course(id, off_course_.at(id));
            } else if (std::vector<std::string> fields = overwritten_fields(edit, ship(id), game_);
                       !fields.empty()) {
                in_conflict[id] = {edit, std::move(fields)};
            }
        }
        set_aside(plan_, game_, std::move(in_conflict));
    }

    /// Of the ships that would serve another.
    void spare_the_players_loads() {
        for (const Handover& handover : loading_of(game_, plan_).handovers) {
            const auto server = plan_.ships.find(handover.other_ship);
            if (server != plan_.ships.end() && has_loaded_otherwise(server->second, handover)) {
                server->second.set_load(handover.commodity, carried(ship(server->first), handover.commodity));
                notes_.push_back({Refit::Kind::AmountKept, server->first});
                flexible_places_.insert(ship(server->first).position);
            }
        }
    }

    bool has_loaded_otherwise(const ShipEdit& server, const Handover& handover) {
        const Commodity commodity = handover.commodity;
        const Ship& its_ship = ship(handover.other_ship);
        if (server.load(commodity) || !server.replaces) {
            return false;
        }
        if (turns_ == 0 || !server.course || !server.course->steps.front().loads.contains(commodity)) {
            return server.replaces->load(commodity) != carried(its_ship, commodity);
        }
        return !is_loaded_as_the_host_left_it(its_ship) &&
               carried(its_ship, commodity) !=
                   server.course->steps.front().loads.at(commodity) + served_[its_ship.id][commodity];
    }

    /// Where a step's turn has come or the player has loaded otherwise, the place may lack what was counted
    /// on. The courses are then played with what there is.
    void make_do_with_what_is_there() {
        for (const Handover& rest : loading_of(game_, plan_).unsettled) {
            ShipEdit& edit = plan_.ships.at(rest.ship);
            if (flexible_places_.contains(ship(rest.ship).position)) {
                edit.set_load(rest.commodity, edit.load(rest.commodity).value_or(0_kt) - rest.amount);
                notes_.push_back({Refit::Kind::AmountCut, rest.ship});
            }
        }
    }

    /// Notes where each step starts, for the courses that do not know or whose ship has drifted.
    void chart_courses() {
        std::optional<World> world;
        std::map<int, SetAside> astray;
        for (auto& [id, edit] : plan_.ships) {
            if (!edit.course || edit.what_if ||
                (edit.course->steps.front().start && !drifted_.contains(id))) {
                continue;
            }
            const World& planned = world ? *world : world.emplace(with_plan(game_, plan_));
            const Trip trip = trace_trip(planned, *find_id(planned.game().ships, id));
            if (trip.how != Trip::End::Arrived && drifted_.contains(id)) {
                astray[id] = off_its_course(id, drifted_.at(id));
            }
            for (int turn = 0;
                 turn < std::min<int>(trip.turn_count(), static_cast<int>(edit.course->steps.size()));
                 ++turn) {
                edit.course->steps[turn].start = trip.turns[turn].start;
            }
        }
        set_aside(plan_, game_, std::move(astray));
    }

    Plan& plan_;
    const Game& game_;
    int turns_;
    std::vector<Refit> notes_;
    std::map<int, Position> off_course_; ///< this and the next: by ship, where it was expected
    std::map<int, Position> drifted_;
    std::map<int, int> lateness_;
    std::map<int, Course> runs_; ///< of an earlier turn, by ship
    std::map<int, std::map<Commodity, Kilotons>>
        served_; ///< by ship: what this turn's steps of others take from it
    std::set<Position> flexible_places_;
};

} // namespace

void check_game_of(const Plan& plan, const Game& game) {
    const GameSource& source = plan.game;
    if (const std::string sign = source.identity ? sign_of_another_game(*source.identity, game) : "";
        !sign.empty()) {
        reject("the plan is for another game: {}", sign);
    }
    if (source.player.value_or(game.player) != game.player) {
        reject("the plan is for player {}, but this is the turn of player {}", source.player.value_or(0),
               game.player);
    }
    if (source.turn > game.turn) {
        reject("the plan is for turn {}, but the game's files are of turn {}", source.turn, game.turn);
    }
}

std::vector<Refit> fit_plan(Plan& plan, const Game& game) {
    check_game_of(plan, game);
    return Fitter(plan, game).fit();
}

void base_on(Plan& plan, const Game& game) {
    const auto renew = [&](int id, ShipEdit& edit) {
        edit.names_only_an_effect = false;
        if (!edit.what_if) {
            edit.replaces = state_of(*find_id(game.ships, id));
        }
    };
    for (auto& [id, edit] : plan.ships) {
        renew(id, edit);
    }
    for (auto& [id, aside] : plan.set_aside) {
        // The old loads stay, so that a later change of them is still the player's when the conflict ends.
        const std::optional<ShipState> old = aside.edit.replaces;
        renew(id, aside.edit);
        if (old && aside.edit.replaces) {
            aside.edit.replaces->loads = old->loads;
        }
    }
    std::erase_if(plan.ships, [](const auto& entry) { return entry.second.changes_nothing(); });
    plan.game.turn = game.turn;
    if (plan.game.kind == GameSource::Kind::Files) {
        plan.game.player = game.player;
        plan.game.identity = identity_of(game);
    }
}

} // namespace warpline
