#pragma once

#include "fleet/forecast.hpp"
#include "fleet/inbox.hpp"
#include "model/opening.hpp"
#include "model/voyage.hpp"
#include "model/worker.hpp"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace warpline::gui {

/// Edits in a row with the same gesture, such as those of one drag, are one step of undo.
enum class Gesture { None };

/// The open game, the player's changes to it, and what comes of them. Every view shows this and nothing else.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Opened first);

    void open(Opened fresh);
    /// What another program has saved there is kept, and shown from then on.
    void save(const QString& path);
    const QString& file() const { return file_.path; }
    const PlanFile& plan_file() const { return file_; }
    const QStringList& notes() const { return notes_; }
    QUndoStack& history() { return history_; }
    bool is_modified() const { return !history_.isClean(); }

    /// With the ship that is selected now.
    const Plan& plan() const { return plan_; }
    /// As the files have it.
    const Game& original() const { return original_; }
    /// With the plan's changes.
    const World& world() const { return *world_; }
    const Game& game() const { return world_->game(); }
    std::shared_ptr<const World> shared_world() const { return world_; }

    /// The selected ship's orders. Null if the game has no ships.
    const Voyage* planned() const { return planned_ ? &*planned_ : nullptr; }
    /// What a click at the pointer would order, or null.
    const Voyage* pointed() const { return pointed_ ? &*pointed_ : nullptr; }
    /// The legs that were last pointed at, for which `pointed` may not be ready yet.
    const std::vector<Position>& pointed_legs() const { return pointed_legs_; }
    /// What the fix under the pointer would lead to, for its ship and then for any helper.
    const std::vector<Voyage>& preview() const { return preview_; }
    /// A route that has been found but not adopted, or null.
    const Voyage* candidate() const { return candidate_ ? &*candidate_ : nullptr; }
    /// The same for a meeting or a rescue: one for each ship.
    const std::vector<Voyage>& group_candidates() const { return group_candidates_; }
    /// The next click on the chart names a place, and orders nothing.
    bool is_picking() const { return is_picking_; }
    /// The foreign ship whose reach is shown, or null.
    const Contact* watched() const { return find_id(game().contacts, watched_); }
    /// The one whose heading is shown, or null.
    const Contact* traced() const { return find_id(game().contacts, traced_); }
    /// The ships that are chosen for a common task.
    const std::vector<int>& marked() const { return marked_; }
    /// Those, or else the selected ship if the player has chosen it.
    std::vector<int> chosen_ships() const;
    /// The selected ship is only on show: the player has not chosen it, so the chart gives it no orders.
    bool awaits_a_choice() const { return awaits_a_choice_; }
    /// What the selected ship has to tow: the plan's range, or else its target.
    std::optional<MassRange> victims() const;
    bool is_what_if(int id) const { return find_id(original_.ships, id) == nullptr; }

    void select(int id);
    /// Selects an own ship, and has the chart centre on it.
    void go_to(int id);
    /// The same for a ship that the player has not chosen.
    void show_ship(int id);
    /// That, if no ship has been selected since the game was opened and its plan named none.
    void show_first(int id);
    void watch(int contact_id);
    void trace_heading(int contact_id);
    void mark(std::vector<int> ids);
    /// Adds the ships to those that are chosen or, if they all are, takes them away.
    void toggle_marks(const std::vector<int>& ids);
    void set_preview(std::vector<Voyage> voyages);
    /// No legs for no preview.
    void point_at(const std::vector<Position>& legs);
    void set_candidate(std::optional<Voyage> route);
    void set_group_candidates(std::vector<Voyage> voyages);
    void begin_picking() { is_picking_ = true; }
    /// Without a place it is called off.
    void end_picking(std::optional<Position> place);

    Gesture new_gesture() { return static_cast<Gesture>(++gestures_); }
    /// This and the next four act on the selected ship. A change of warp or course ends an adopted route.
    void edit_ship(const QString& what, const std::function<void(Ship&)>& change, Gesture gesture = {});
    void set_legs(const std::vector<Position>& legs, Gesture gesture = {});
    void set_warp(Warp warp, Gesture gesture = {});
    void move_what_if(Position to);
    /// Back to the game's state. A what-if ship is removed.
    void revert_ship();
    /// `changes` are those that the orders need besides.
    void apply(const OrderChanges& changes, Gesture gesture = {});

    /// `onto` is the plan that the proposal was made for.
    void adopt(const QString& what, const Proposal& proposal, Plan onto);
    void take(const CardFix& fix);
    void leave_alone(const Card& card);
    void recall_what_was_left();
    /// These two settle a ship's conflict, and those of the ships that were set aside with it.
    void take_up(int id);
    void give_up(int id);
    /// Back to the game's state.
    void revert_marked();
    /// For a plan that was worked out elsewhere.
    void commit(const QString& what, Plan next, Gesture gesture = {});
    void add_what_if(Position at);
    void set_host(Host host);
    void set_victims(std::optional<MassRange> victims, Gesture gesture = {});

Q_SIGNALS:
    /// Another plan or game. Comes after `changed`.
    void opened();
    /// The plan or the selection.
    void changed();
    void pointed_changed();
    void candidate_changed();
    void watched_changed();
    void marked_changed();
    void picked(std::optional<warpline::Position> place);
    void saved();
    /// A view asks the chart to centre on a place.
    void attention_drawn(warpline::Position place);
    /// The same for having all these places in view.
    void view_wanted(const std::vector<warpline::Position>& places);
    /// For the chosen ships.
    void meeting_wanted();
    /// Something that was typed or asked for cannot be done.
    void refused(const QString& why);

private:
    class Step;

    void show(Plan plan);
    void predict();

    Game original_;
    Plan plan_;
    PlanFile file_;
    QStringList notes_;
    std::shared_ptr<const World> world_;
    std::optional<Voyage> planned_;
    std::optional<Voyage> pointed_;
    std::optional<Voyage> candidate_;
    std::vector<Voyage> group_candidates_;
    std::vector<Position> pointed_legs_;
    std::vector<Voyage> preview_;
    std::vector<int> marked_;
    bool awaits_a_choice_ = false;
    bool has_no_selection_ = false; ///< but for the ship that comes first by its id
    bool is_picking_ = false;
    int watched_ = 0;
    int traced_ = 0;
    int gestures_ = 0;
    QUndoStack history_;
    Worker pointing_{this, [this](const QString& why) { Q_EMIT refused(why); }};
};

} // namespace warpline::gui
