#include "model/document.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "model/text.hpp"
#include "plans/adopting.hpp"
#include "plans/conflicts.hpp"
#include "plans/taking_fixes.hpp"
#include "trips/what_if.hpp"

namespace warpline::gui {

class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& what, Plan after, Gesture gesture)
        : QUndoCommand(what), document_(document), before_(document.plan_), after_(std::move(after)),
          gesture_(gesture) {}

    void undo() override { document_.show(before_); }
    void redo() override { document_.show(after_); }
    int id() const override { return gesture_ == Gesture::None ? -1 : static_cast<int>(gesture_); }

    bool mergeWith(const QUndoCommand* next) override {
        const Plan& latest = static_cast<const Step*>(next)->after_;
        if (latest.selected != after_.selected) {
            return false;
        }
        after_ = latest;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Document& document_;
    Plan before_;
    Plan after_;
    Gesture gesture_;
};

Document::Document(Opened first) {
    open(std::move(first));
}

void Document::open(Opened fresh) {
    original_ = std::move(fresh.game);
    file_ = fresh.file;
    notes_ = fresh.notes;
    watched_ = 0;
    mark({});
    has_no_selection_ = fresh.plan.selected == 0;
    // The same turn, read again, leaves the choice as it is. A plan without a game has only made-up ships.
    const bool is_as_before = fresh.plan.game == plan_.game && fresh.plan.selected == plan_.selected;
    awaits_a_choice_ = fresh.plan.game.kind != GameSource::Kind::None && (awaits_a_choice_ || !is_as_before);
    show(std::move(fresh.plan));
    history_.clear();
    if (fresh.differs_from_file) {
        history_.resetClean();
    }
    Q_EMIT opened();
}

void Document::save(const QString& path) {
    PlanFile file = path == file_.path ? file_ : PlanFile{path};
    if (std::optional<Opened> joined = write_plan_file(plan_, file)) {
        open(std::move(*joined));
    }
    file_ = std::move(file);
    history_.setClean();
    Q_EMIT saved();
}

void Document::show(Plan plan) {
    plan_ = std::move(plan);
    group_candidates_.clear();
    world_ = std::make_shared<const World>(with_plan(original_, plan_));
    predict();
}

void Document::predict() {
    const std::vector<Ship>& ships = game().ships;
    if (find_id(ships, plan_.selected) == nullptr) {
        plan_.selected = ships.empty() ? 0 : ships.front().id;
    }
    pointing_.cancel();
    pointed_legs_.clear();
    preview_.clear();
    planned_.reset();
    pointed_.reset();
    candidate_.reset();
    if (const Ship* ship = find_id(ships, plan_.selected)) {
        planned_ = voyage_of(world(), *ship);
    }
    Q_EMIT changed();
}

void Document::select(int id) {
    if ((id != plan_.selected || awaits_a_choice_) && find_id(game().ships, id) != nullptr) {
        plan_.selected = id;
        awaits_a_choice_ = has_no_selection_ = false;
        predict();
    }
}

void Document::go_to(int id) {
    if (const Ship* ship = find_id(game().ships, id)) {
        const Position place = ship->position;
        select(id);
        Q_EMIT attention_drawn(place);
    }
}

void Document::show_ship(int id) {
    if (const Ship* ship = find_id(game().ships, id)) {
        const Position place = ship->position;
        has_no_selection_ = false;
        if (std::exchange(plan_.selected, id) != id) {
            awaits_a_choice_ = true;
            predict();
        }
        Q_EMIT attention_drawn(place);
    }
}

void Document::show_first(int id) {
    if (has_no_selection_) {
        show_ship(id);
    }
}

void Document::watch(int contact_id) {
    watched_ = contact_id;
    Q_EMIT watched_changed();
}

void Document::trace_heading(int contact_id) {
    traced_ = contact_id;
    Q_EMIT pointed_changed();
}

std::optional<MassRange> Document::victims() const {
    const std::optional<Kilotons> mass = planned_ ? mass_to_tow(world(), planned_->ship) : std::nullopt;
    return plan_.victims || !mass ? plan_.victims : MassRange{*mass, *mass};
}

void Document::mark(std::vector<int> ids) {
    std::sort(ids.begin(), ids.end());
    if (std::exchange(marked_, ids) != ids) {
        Q_EMIT marked_changed();
    }
}

std::vector<int> Document::chosen_ships() const {
    std::vector<int> ids = marked_.size() > 1 || awaits_a_choice_ ? marked_ : std::vector{plan_.selected};
    std::erase_if(ids, [this](int id) { return find_id(game().ships, id) == nullptr; });
    return ids;
}

void Document::toggle_marks(const std::vector<int>& ids) {
    std::vector<int> chosen = chosen_ships();
    const auto is_named = [&](int id) { return std::ranges::find(ids, id) != ids.end(); };
    if (std::erase_if(chosen, is_named) < ids.size()) {
        chosen.insert(chosen.end(), ids.begin(), ids.end());
    }
    if (chosen.size() == 1) {
        select(chosen.front());
    }
    mark(std::move(chosen));
}

/// A slow ship's trip can take longer than a frame, so it is worked out aside.
void Document::point_at(const std::vector<Position>& legs) {
    if (!planned_ || std::exchange(pointed_legs_, legs) == legs) {
        return;
    }
    if (legs.empty()) {
        pointing_.cancel();
        pointed_.reset();
        Q_EMIT pointed_changed();
        return;
    }
    Ship ship = planned_->ship;
    set_waypoints(ship, legs);
    pointing_.run([this, world = world_, ship](const auto&) {
        return [this, voyage = std::make_shared<Voyage>(voyage_of(*world, ship))] {
            pointed_ = std::move(*voyage);
            Q_EMIT pointed_changed();
        };
    });
}

void Document::set_preview(std::vector<Voyage> voyages) {
    if (!voyages.empty() || !preview_.empty()) {
        preview_ = std::move(voyages);
        Q_EMIT pointed_changed();
    }
}

void Document::set_candidate(std::optional<Voyage> route) {
    candidate_ = std::move(route);
    Q_EMIT candidate_changed();
}

void Document::set_group_candidates(std::vector<Voyage> voyages) {
    if (!voyages.empty() || !group_candidates_.empty()) {
        group_candidates_ = std::move(voyages);
        Q_EMIT candidate_changed();
    }
}

void Document::end_picking(std::optional<Position> place) {
    if (std::exchange(is_picking_, false)) {
        Q_EMIT picked(place);
    }
}

void Document::commit(const QString& what, Plan next, Gesture gesture) {
    if (next != plan_) {
        history_.push(new Step(*this, what, std::move(next), gesture));
    }
}

void Document::edit_ship(const QString& what, const std::function<void(Ship&)>& change, Gesture gesture) {
    if (!planned_) {
        return;
    }
    awaits_a_choice_ = has_no_selection_ = false;
    const Ship& before = planned_->ship;
    Ship after = before;
    change(after);
    Plan next = plan_;
    adopt_ship(next, original_, before, after);
    if (after.orders.target != before.orders.target || after.orders.tow_mass != before.orders.tow_mass) {
        next.victims.reset();
    }
    commit(what, std::move(next), gesture);
}

void Document::set_legs(const std::vector<Position>& legs, Gesture gesture) {
    if (!planned_) {
        return;
    }
    if (std::ssize(legs) > limits::legs) {
        Q_EMIT refused(say("A course has at most {} legs.", limits::legs));
        return;
    }
    awaits_a_choice_ = has_no_selection_ = false;
    Ship ship = planned_->ship;
    set_waypoints(ship, legs.empty() ? std::vector{ship.position} : legs);
    Plan next = plan_;
    adopt_without_course(next, original_, ship);
    commit("change of course", std::move(next), gesture);
}

void Document::set_warp(Warp warp, Gesture gesture) {
    edit_ship(
        "change of warp", [warp](Ship& ship) { ship.orders.warp = warp; }, gesture);
}

void Document::move_what_if(Position to) {
    edit_ship("move of the ship", [to](Ship& ship) {
        if (ship.orders.waypoint == ship.position) {
            ship.orders.waypoint = to;
        }
        ship.position = to;
    });
}

void Document::revert_ship() {
    Plan next = plan_;
    drop_ship(next, original_, plan_.selected);
    commit(is_what_if(plan_.selected) ? "removal of the ship" : "reset of the ship", std::move(next));
}

void Document::apply(const OrderChanges& changes, Gesture gesture) {
    Proposal proposal;
    add_changed_ships(proposal, game(), changes);
    Plan next = plan_;
    warpline::adopt(next, original_, proposal);
    commit("change of orders", std::move(next), gesture);
}

void Document::adopt(const QString& what, const Proposal& proposal, Plan onto) {
    warpline::adopt(onto, original_, proposal);
    commit(what, std::move(onto));
}

void Document::take(const CardFix& fix) {
    Plan next = plan_;
    take_fix(next, original_, fix);
    commit("fix", std::move(next));
}

void Document::leave_alone(const Card& card) {
    Plan next = plan_;
    for (const Warning& warning : card.warnings) {
        warpline::leave_alone(next.left_alone, game(), warning.ship, warning.concern);
    }
    commit("leaving of the warning", std::move(next));
}

void Document::recall_what_was_left() {
    Plan next = plan_;
    next.left_alone.clear();
    commit("recall of the warnings", std::move(next));
}

void Document::take_up(int id) {
    Plan next = plan_;
    warpline::take_up(next, original_, id);
    commit("taking up of the plan's orders", std::move(next));
}

void Document::give_up(int id) {
    Plan next = plan_;
    warpline::give_up(next, id);
    commit("dropping of the plan's orders", std::move(next));
}

void Document::revert_marked() {
    Plan next = plan_;
    for (const int id : marked_) {
        drop_ship(next, original_, id);
    }
    commit("reset of the ships", std::move(next));
}

void Document::add_what_if(Position at) {
    try {
        Plan next = plan_;
        const Ship ship = starter_ship(original_, plan_, world().space().fold(at));
        record_ship(next, original_, ship);
        next.selected = ship.id;
        awaits_a_choice_ = has_no_selection_ = false;
        commit("new what-if ship", std::move(next));
    } catch (const InputError& error) {
        Q_EMIT refused(capitalised(qt(error.what())));
    }
}

void Document::set_host(Host host) {
    Plan next = plan_;
    next.host = host == original_.host.kind ? std::nullopt : std::optional(host);
    commit("change of host", std::move(next));
}

void Document::set_victims(std::optional<MassRange> victims, Gesture gesture) {
    Plan next = plan_;
    next.victims = victims;
    commit("change of the victim's mass", std::move(next), gesture);
}

} // namespace warpline::gui
