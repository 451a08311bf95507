#include "panels/group_panel.hpp"

#include "advice/group_advice.hpp"
#include "base/error.hpp"
#include "look/fold.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/ship_picker.hpp"
#include "text/advice_words.hpp"
#include "text/group_words.hpp"
#include "text/words.hpp"

#include <QHBoxLayout>
#include <QTextEdit>

namespace warpline::gui {
namespace {

constexpr const char* group_hint =
    "Choose ships with Ctrl or Shift, here, in the fleet table or on the chart, and a target: Meet "
    "brings them there in the same turn, and Convoy has ships of one place fly there as one. Rescue finds "
    "help for one ship, by default to any own planet.";

} // namespace

GroupPanel::GroupPanel(Document& document)
    : document_(document), form_(new TermsForm(TermsForm::For::Group,
                                               [this] {
                                                   if (task_) {
                                                       search(*task_);
                                                   }
                                               })),
      pick_(push_button("pick target", "On the chart", "Click the target on the chart",
                        [this] {
                            document_.begin_picking();
                            reset("Click the target on the chart, or press Esc.");
                        })),
      meet_(push_button("meet", "Meet", "Bring the chosen ships to the target in the same turn",
                        [this] { search(Task::Meet); })),
      convoy_(push_button("convoy", "Convoy",
                          "Keep the chosen ships together all the way, sharing their fuel",
                          [this] { search(Task::Convoy); })),
      rescue_(push_button("rescue", "Rescue", "Find an own ship that brings the chosen one fuel, or tows it",
                          [this] { search(Task::Rescue); })),
      cancel_(push_button("cancel group", "Cancel", "Stop the search, and keep what it has found",
                          [this] { worker_.cut_short(); })),
      adopt_(push_button("adopt group", "Adopt this plan",
                         "Give each ship its load and its orders for each turn", [this] { adopt(); })),
      table_(
          new OptionTable(this, "group plans", OptionTable::Columns::WithoutLoad, [this] { show_chosen(); })),
      worker_(this, [this](const QString& why) { reset(why); }) {
    lay_out();
    for (const auto signal : {&Document::changed, &Document::marked_changed, &Document::opened}) {
        connect(&document, signal, this, &GroupPanel::start_over);
    }
    connect(target_, &QLineEdit::textEdited, this, [this] { reset(group_hint); });
    connect(target_, &QLineEdit::returnPressed, this, [this] { search(Task::Meet); });
    connect(&document, &Document::picked, this, &GroupPanel::take_target);
    connect(&document, &Document::opened, this, [this] { target_->clear(); });
    start_over();
}

void GroupPanel::lay_out() {
    target_->setObjectName("group target");
    target_->setPlaceholderText("planet, point or ship:84");
    QVBoxLayout* column = panel_layout(*this);
    auto* picker = new ShipPicker(document_);
    column->addWidget(picker, 6);
    auto* aim = new QHBoxLayout;
    column->addLayout(aim);
    aim->addWidget(target_, 1);
    aim->addWidget(pick_);
    column->addWidget(new Fold("group terms", "Terms: deadline, reserve, risk", form_));
    const auto fit_to_the_game = [this] { form_->show_terms_of_fuel(document_.world().has_fuel()); };
    connect(&document_, &Document::opened, this, fit_to_the_game);
    fit_to_the_game();
    auto* controls = new QHBoxLayout;
    column->addLayout(controls);
    for (QPushButton* button : {meet_, convoy_, rescue_, cancel_}) {
        controls->addWidget(button);
    }
    column->addWidget(table_->widget(), 3);
    column->addWidget(orders_, 4);
    convoy_name_->setObjectName("convoy name");
    convoy_name_->setPlaceholderText("A name keeps the convoy together after it arrives");

    column->addWidget(convoy_name_);
    column->addWidget(adopt_);
    orders_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void GroupPanel::start_over() {
    const bool is_new_world = std::exchange(world_, document_.shared_world()) != document_.shared_world();
    if (std::exchange(ships_, document_.chosen_ships()) != document_.chosen_ships() || is_new_world) {
        reset(group_hint);
    }
}

void GroupPanel::rescue(int ship_id) {
    document_.select(ship_id);
    document_.mark({ship_id});
    target_->clear();
    search(Task::Rescue);
}

void GroupPanel::route_the_convoy() {
    const Voyage& planned = *document_.planned();
    target_->setText(course_text(document_.world(),
                                 planned.legs.empty() ? std::vector{planned.destination()} : planned.legs));
    document_.mark(document_.game().convoy_of(planned.ship.id)->ships);
    search(Task::Convoy);
}

void GroupPanel::reset(const QString& message) {
    worker_.cancel();
    task_.reset();
    if (!std::exchange(reply_, {}).found.options.empty()) {
        document_.set_group_candidates({});
    }
    table_->clear();
    orders_->clear();
    add_paragraph(*orders_, message, colour::text);
    meet_->setEnabled(!ships_.empty());
    rescue_->setEnabled(ships_.size() == 1);
    cancel_->setEnabled(false);
    adopt_->setEnabled(false);
    convoy_->setEnabled(ships_.size() > 1);
    convoy_name_->hide();
}

/// In open space, a click on an own ship that is not among the chosen means that ship.
void GroupPanel::take_target(std::optional<Position> place) {
    reset(group_hint);
    if (!place) {
        return;
    }
    const std::vector<Ship>& ships = world_->game().ships;
    const auto sought = std::find_if(ships.begin(), ships.end(), [&](const Ship& ship) {
        return ship.position == place && std::find(ships_.begin(), ships_.end(), ship.id) == ships_.end();
    });
    target_->setText(sought != ships.end() && world_->space().planet_at(*place) == nullptr
                         ? say("ship:{}", sought->id)
                         : course_text(document_.world(), {*place}));
    if (ships_.size() > 1) {
        search(Task::Meet);
    }
}

void GroupPanel::search(Task task) {
    const std::string target = target_->text().trimmed().toStdString();
    if (ships_.empty() || (task != Task::Rescue && target.empty())) {
        reset(group_hint);
        return;
    }
    reset("Searching…");
    task_ = task;
    const Convoy* known = document_.game().convoy_of(ships_.front());
    convoy_name_->setText(known != nullptr && known->ships == ships_ ? qt(known->name) : "");
    convoy_name_->setVisible(task == Task::Convoy);
    cancel_->setEnabled(true);
    worker_.run([this, task, target, world = world_, ships = ships_,
                 terms = form_->wishes()](const Worker::Cancelled& cancelled) {
        const std::optional<Goal> goal = target.empty() || task == Task::Convoy
                                             ? std::nullopt
                                             : std::optional(parse_goal(*world, target, "Target"));
        Wishes wishes = terms;
        if (task == Task::Convoy) {
            std::vector<Position>& stops = wishes.terms.stops = parse_course(world->game(), target, "Target");
            if (stops.empty()) {
                reject("Target: name a planet or a point");
            }
            wishes.terms.destination = stops.back();
            stops.pop_back();
        }
        const auto showing = [&](const Answer& answer, bool is_last) -> Worker::Reply {
            GroupReply reply{world.get(), wishes, goal, task == Task::Rescue ? ships.front() : 0, answer};
            reply.found.interrupted = cancelled();
            reply.is_a_convoy = task == Task::Convoy;
            return [this, reply = std::move(reply), is_last] { show_reply(reply, is_last); };
        };
        const auto first = [&](const Answer& answer) {
            if (!answer.options.empty()) {
                worker_.post(showing(answer, false), cancelled);
            }
        };
        const SearchControl control{.cancelled = cancelled};
        return showing(
            task == Task::Meet     ? advise_meeting(*world, ships, goal.value(), wishes, control, first)
            : task == Task::Convoy ? advise_convoy(*world, ships, wishes, control)
                                   : advise_rescue(*world, ships.front(), goal, wishes, control, first),
            true);
    });
}

void GroupPanel::show_reply(GroupReply reply, bool is_last) {
    const bool is_first = reply_.found.options.empty();
    reply_ = std::move(reply);
    cancel_->setEnabled(!is_last);
    if (reply_.found.options.empty()) {
        orders_->clear();
        add_paragraph(*orders_,
                      reply_.found.interrupted ? "The search was cancelled before it found a plan."
                                               : qt(reply_.summary()),
                      colour::text);
        return;
    }
    table_->show(*world_, reply_.found);
    if (is_first) {
        Q_EMIT document_.view_wanted(places_in(world_->space(), reply_.found.options[table_->chosen()]));
    }
}

void GroupPanel::show_chosen() {
    if (reply_.found.options.empty() || table_->chosen() < 0) {
        return;
    }
    const Option& plan = reply_.found.options[table_->chosen()];
    const bool is_the_first_row = table_->widget()->currentItem() == table_->widget()->topLevelItem(0);
    orders_->clear();
    add_paragraph(*orders_, qt(is_the_first_row ? reply_.summary() : plan_text(*world_, reply_.wishes, plan)),
                  colour::text);
    add_warnings(*orders_, *world_, plan);
    for (const std::string& note : group_notes(*world_, plan)) {
        add_paragraph(*orders_, qt(note), colour::empty);
    }
    for (const auto& [ship, trip] : plan.trips) {
        add_paragraph(*orders_,
                      qt(part_lines(*world_, plan, ship)).join(QString(QChar::LineSeparator) + "  "),
                      colour::text);
    }
    const QString proof = cancel_->isEnabled() ? "The proofs are still being worked out."
                          : reply_.found.interrupted
                              ? "The search was cancelled. These are the plans that it had found."
                              : qt(if_fuel(*world_, proof_sentence(plan)));
    for (const QString& line : estimate_lines(plan.doubts) + QStringList{proof}) {
        add_paragraph(*orders_, line, colour::muted);
    }
    adopt_->setEnabled(plan.missing == 0_kt);
    document_.set_group_candidates(voyages_of(plan));
}

void GroupPanel::adopt() {
    Option plan = reply_.found.options[table_->chosen()];
    if (plan.proposal.convoy) {
        plan.proposal.convoy->name = convoy_name_->text().trimmed().toStdString();
    }
    if (agrees_to_adopt(*this, *world_, plan)) {
        document_.adopt("adoption of the orders", plan.proposal, document_.plan());
        document_.select(plan.subject);
        reset("The plan is adopted. The Orders panel lists what to enter this turn.");
    }
}

} // namespace warpline::gui
