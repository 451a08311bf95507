#include "panels/group_panel.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "text/danger_words.hpp"
#include "text/effect_words.hpp"
#include "text/group_words.hpp"
#include "text/words.hpp"

#include <QGridLayout>
#include <QHBoxLayout>

namespace warpline::gui {
namespace {

constexpr const char* group_hint = "Choose ships with Ctrl or Shift, here or in the fleet table, and a "
                                   "target: Meet brings them there in the same turn. Rescue finds "
                                   "help for one ship, by default to any own planet.";

int id_in_row(const QTreeWidgetItem& row) {
    return row.data(0, Qt::DisplayRole).toInt();
}

} // namespace

GroupPanel::GroupPanel(Document& document)
    : document_(document),
      turns_(number_box("group turns", 0, limits::group_turns, "",
                        "The deadline. Without one, the search goes a few turns past the fastest plan.")),
      reserve_(number_box("group reserve", 0, limits::mass, " kt", "Fuel for each ship to have left")),
      risk_(number_box("group risk", 0, 100, "%", "The greatest chance of a mine hit, for each ship")),
      pick_(push_button("pick target", "On the chart", "Click the target on the chart",
                        [this] {
                            document_.begin_picking();
                            reset("Click the target on the chart, or press Esc.");
                        })),
      meet_(push_button("meet", "Meet", "Bring the chosen ships to the target in the same turn",
                        [this] { search(Task::Meet); })),
      rescue_(push_button("rescue", "Rescue", "Find an own ship that brings the chosen one fuel, or tows it",
                          [this] { search(Task::Rescue); })),
      cancel_(push_button("cancel group", "Cancel", "Stop the search, and keep what it has found",
                          [this] { worker_.cut_short(); })),
      adopt_(push_button("adopt group", "Adopt this plan",
                         "Give each ship its load and its orders for each turn", [this] { adopt(); })),
      worker_(this, [this](const QString& why) { reset(why); }) {
    lay_out();
    connect(table_, &QTreeWidget::currentItemChanged, this, &GroupPanel::show_chosen);
    connect(ships_, &QTreeWidget::itemSelectionChanged, this, &GroupPanel::take_selection);
    connect(&document, &Document::marked_changed, this, [this] {
        reset(group_hint);
        invalidate();
    });
    connect(target_, &QLineEdit::textEdited, this, [this] { reset(group_hint); });
    connect(target_, &QLineEdit::returnPressed, this, [this] { search(Task::Meet); });
    connect(&document, &Document::picked, this, &GroupPanel::take_target);
    connect(&document, &Document::changed, this, &GroupPanel::start_over);
    connect(&document, &Document::opened, this, [this] { target_->clear(); });
    start_over();
}

void GroupPanel::lay_out() {
    ships_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    ships_->setSortingEnabled(true);
    ships_->sortByColumn(0, Qt::AscendingOrder);
    target_->setObjectName("group target");
    target_->setPlaceholderText("planet, point or ship:84");
    turns_->setSpecialValueText("any");
    reserve_->setValue(Terms{}.reserve.value);
    risk_->setValue(100);
    table_->headerItem()->setToolTip(3, "Whether a cheaper plan is ruled out, or else the least that one "
                                        "could burn. A tilde marks an estimate.");
    QVBoxLayout* column = panel_layout(*this);
    column->addWidget(ships_, 4);
    auto* aim = new QHBoxLayout;
    column->addLayout(aim);
    aim->addWidget(target_, 1);
    aim->addWidget(pick_);
    QGridLayout& grid = *field_grid();
    column->addLayout(&grid);
    add_field(grid, 0, 0, "Most turns", turns_);
    add_field(grid, 0, 1, "Reserve", reserve_);
    add_field(grid, 1, 0, "Mine risk", risk_);
    auto* controls = new QHBoxLayout;
    column->addLayout(controls);
    for (QPushButton* button : {meet_, rescue_, cancel_}) {
        controls->addWidget(button);
    }
    column->addWidget(table_, 3);
    column->addWidget(orders_, 5);
    column->addWidget(adopt_);
    for (QWidget* part : std::initializer_list<QWidget*>{ships_, table_, orders_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
}

void GroupPanel::start_over() {
    if (std::exchange(world_, document_.shared_world()) != document_.shared_world()) {
        reset(group_hint);
        invalidate();
    }
}

void GroupPanel::refresh() {
    const QSignalBlocker quiet(ships_);
    if (std::exchange(listed_, world_) != world_) {
        list_ships();
    }
    const std::vector<int> chosen = chosen_ships();
    bool scrolled = false;
    for (int index = 0; index < ships_->topLevelItemCount(); ++index) {
        QTreeWidgetItem* row = ships_->topLevelItem(index);
        if (const bool is_chosen = std::ranges::binary_search(chosen, id_in_row(*row));
            row->isSelected() != is_chosen) {
            row->setSelected(is_chosen);
            if (is_chosen && !std::exchange(scrolled, true)) {
                ships_->scrollToItem(row);
            }
        }
    }
}

void GroupPanel::list_ships() {
    QList<QTreeWidgetItem*> rows;
    for (const Ship& ship : world_->game().ships) {
        auto* row = new QTreeWidgetItem({"", " " + qt(ship.name)});
        row->setData(0, Qt::DisplayRole, ship.id);
        row->setData(2, Qt::DisplayRole, ship.fuel.value);
        row->setToolTip(1, plain_tip(say("{}, at {}", ship.name, place_name(*world_, ship.position))));
        align_right(*row, {0, 2});
        rows << row;
    }
    ships_->clear();
    ships_->addTopLevelItems(rows);
}

void GroupPanel::take_selection() {
    std::vector<int> ids;
    for (const QTreeWidgetItem* row : ships_->selectedItems()) {
        ids.push_back(id_in_row(*row));
    }
    document_.mark(std::move(ids));
}

std::vector<int> GroupPanel::chosen_ships() const {
    std::vector<int> ids = document_.marked();
    std::erase_if(ids, [this](int id) { return find_id(document_.game().ships, id) == nullptr; });
    return ids;
}

void GroupPanel::rescue(int ship_id) {
    document_.mark({ship_id});
    target_->clear();
    search(Task::Rescue);
}

Terms GroupPanel::terms() const {
    return {.max_turns = turns_->value() > 0 ? std::optional(turns_->value()) : std::nullopt,
            .reserve = {reserve_->value()},
            .max_risk = risk_->value() < 100 ? std::optional(risk_->value() / 100.0) : std::nullopt};
}

void GroupPanel::reset(const QString& message) {
    worker_.cancel();
    plans_.clear();
    table_->clear();
    orders_->clear();
    add_paragraph(*orders_, message, colour::text);
    meet_->setEnabled(!chosen_ships().empty());
    rescue_->setEnabled(chosen_ships().size() == 1);
    cancel_->setEnabled(false);
    adopt_->setEnabled(false);
    document_.set_group_candidates({});
}

/// In open space, a click on an own ship that is not among the chosen means that ship.
void GroupPanel::take_target(std::optional<Position> place) {
    reset(group_hint);
    if (!place) {
        return;
    }
    const std::vector<int> chosen = chosen_ships();
    const std::vector<Ship>& ships = world_->game().ships;
    const auto sought = std::find_if(ships.begin(), ships.end(), [&](const Ship& ship) {
        return ship.position == place && std::find(chosen.begin(), chosen.end(), ship.id) == chosen.end();
    });
    target_->setText(sought != ships.end() && world_->space().planet_at(*place) == nullptr
                         ? say("ship:{}", sought->id)
                         : course_text({*place}));
    if (chosen.size() > 1) {
        search(Task::Meet);
    }
}

void GroupPanel::search(Task task) {
    const std::string target = target_->text().trimmed().toStdString();
    if (chosen_ships().empty() || (task == Task::Meet && target.empty())) {
        reset(group_hint);
        return;
    }
    reset("Searching…");
    cancel_->setEnabled(true);
    worker_.run([this, task, target, world = world_, ships = chosen_ships(),
                 wishes = terms()](const Worker::Cancelled& cancelled) {
        const std::optional<Goal> goal =
            target.empty() ? std::nullopt : std::optional(parse_goal(*world, target, "Target"));
        const bool meets = task == Task::Meet && goal;
        Answer answer = meets ? find_meetings(*world, ships, *goal, wishes, {.cancelled = cancelled})
                              : find_rescues(*world, ships.front(), goal, wishes, {.cancelled = cancelled});
        const QString sentence = qt(cancelled() ? fmt::format("The search was cancelled, and had found {}.",
                                                              counted(std::ssize(answer.options), "plan"))
                                    : meets     ? meeting_sentence(*world, *goal, answer)
                                                : rescue_sentence(*world, ships.front(), answer));
        return [this, answer = std::move(answer), sentence] { show_answer(answer, sentence); };
    });
}

void GroupPanel::show_answer(Answer answer, const QString& sentence) {
    reset(sentence);
    sentence_ = sentence;
    plans_ = std::move(answer.options);
    for (const Option& plan : plans_) {
        const GroupRow cells = group_row(plan);
        auto* row = new QTreeWidgetItem(table_, {qt(cells.turns), qt(cells.burns), " " + qt(cells.help),
                                                 say(" {}{}", cells.proof, plan.doubts.empty() ? "" : " ~")});
        row->setToolTip(2, plain_tip(qt(cells.help)));
        align_right(*row, {0, 1});
    }
    table_->setCurrentItem(table_->topLevelItem(0));
}

void GroupPanel::show_chosen() {
    if (plans_.empty() || chosen_plan() < 0) {
        return;
    }
    const Option& plan = plans_[chosen_plan()];
    orders_->clear();
    if (chosen_plan() == 0) {
        add_paragraph(*orders_, sentence_, colour::text);
    }
    for (const std::string& note : group_notes(*world_, plan)) {
        add_paragraph(*orders_, qt(note), colour::empty);
    }
    for (const std::string& line : effect_lines(*world_, plan.affects)) {
        add_paragraph(*orders_, qt(line), colour::empty);
    }
    for (const auto& [ship, trip] : plan.trips) {
        add_paragraph(*orders_,
                      qt(part_lines(*world_, plan, ship)).join(QString(QChar::LineSeparator) + "  "),
                      colour::text);
        for (const std::string& line : danger_lines(*world_, trip.dangers())) {
            add_paragraph(*orders_, qt(line), colour::danger);
        }
    }
    for (const QString& line : estimate_lines(plan.doubts)) {
        add_paragraph(*orders_, line, colour::muted);
    }
    adopt_->setEnabled(true);
    document_.set_group_candidates(voyages_of(plan));
}

void GroupPanel::adopt() {
    const Option plan = plans_[chosen_plan()];
    document_.adopt("adoption of the orders", plan.proposal, document_.plan());
    document_.select(plan.subject);
    reset("The plan is adopted. The Orders panel lists what to enter this turn.");
}

} // namespace warpline::gui
