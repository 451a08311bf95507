#include "panels/ship_form.hpp"

#include "base/error.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "panels/mission_form.hpp"
#include "text/words.hpp"
#include "trips/account.hpp"
#include "trips/what_if.hpp"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

void choose_hull(Ship& ship, const Game& game, int id) {
    ship.design.set_hull(*find_id(game.ship_list.hulls, id));
}

void choose_engine(Ship& ship, const Game& game, int id) {
    ship.design.set_engine(*find_id(game.ship_list.engines, id));
}

template <typename Part>
void list_parts(QComboBox& box, const std::vector<Part>& parts) {
    box.clear();
    for (const Part& part : parts) {
        box.addItem(qt(part.name), part.id);
    }
}

void show_choice(QComboBox& box, int id) {
    box.setCurrentIndex(box.findData(id));
}

void show_text(QLineEdit& field, const QString& text) {
    field.setText(text);
    field.setCursorPosition(0);
}

} // namespace

ShipForm::ShipForm(Document& document)
    : document_(document), stepping_(document.new_gesture()),
      worker_(this, [this](const QString& why) { Q_EMIT document_.refused(why); }) {
    hull_ = add_choice("hull", "Type the start of a name to find it", choose_hull);
    engine_ = add_choice("engine", "The engine decides what each warp costs", choose_engine);
    for (QComboBox* box : {hull_, engine_}) {
        box->setPlaceholderText("Unknown");
    }
    code_ = add_text("code", "Friendly code: HYP jumps", [this](const std::string& text) {
        document_.edit_ship("change of code", [&](Ship& ship) { ship.orders.friendly_code = text; });
    });
    code_->setMaxLength(3);
    position_ = add_text("position", "Where a what-if ship starts: a point or a planet's name",
                         [this](const std::string& text) {
                             document_.move_what_if(parse_place(document_.game(), text, "Position"));
                         });
    course_ = add_text("course", "Points or planets' names, with semicolons between the legs",
                       [this](const std::string& text) {
                           document_.set_legs(parse_course(document_.game(), text, "Course"));
                       });
    course_->setPlaceholderText("x,y or a planet");
    lay_out();
    connect(&document, &Document::changed, this, &ShipForm::refresh);
    connect(&document, &Document::opened, this, &ShipForm::fill_lists);
    fill_lists();
}

void ShipForm::lay_out() {
    QGridLayout* grid = nullptr;
    int place = 0;
    const auto begin_group = [&] {
        auto* group = new QWidget;
        group->setLayout(grid = field_grid());
        grid->setContentsMargins({});
        place = 0;
        return group;
    };
    const auto add = [&](const QString& label, QWidget* field, bool wide = false) {
        add_field(*grid, place / 2, place % 2, label, field, wide);
        place += wide ? 2 : 1;
    };
    QVBoxLayout* column = panel_layout(*this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(build_);
    tint(*build_, colour::muted);

    column->addWidget(begin_group());
    add("Course", course_, true);
    add("Warp", add_number("warp", "", "On the chart, the keys 0 to 9 set it"));
    add("Code", code_);
    missions_ = new MissionForm(this, document_, [&](const QString& label, QWidget* field, bool wide) {
        add(label, field, wide);
        return grid->itemAtPosition((place - 1) / 2, wide || place % 2 == 1 ? 0 : 2)->widget();
    });
    add("Fuel", add_number("fuel", " kt", "Neutronium aboard"));
    grid->addWidget(at_hand_, place / 2, 2, 1, 2);
    tint(*at_hand_, colour::muted);
    column->addWidget(mass_);

    column->addWidget(new Fold("cargo", "Cargo", begin_group()));
    add("Supplies", add_number("supplies", " kt", "Supplies repair damage before the ship moves"));
    add("Clans", add_number("clans", " kt", "Colonists"));
    add("Tritanium", add_number("tritanium", " kt", "Tritanium in the hold"));
    add("Duranium", add_number("duranium", " kt", "Duranium in the hold"));
    add("Moly", add_number("molybdenum", " kt", "Molybdenum in the hold"));

    what_if_ = new Fold("what if", "What if it had other parts, damage or a tow", begin_group());
    add("Hull", hull_, true);
    add("Engine", engine_, true);
    add("Ammo", add_number("ammunition", " kt", "Torpedoes or fighters"));
    add("Weapons", add_number("fittings", " kt", "The mass of beams and launchers"));
    add("Damage", add_number("damage", "%", "Damage limits the warp"));
    add("In tow", add_number("tow_mass", " kt", "A mass to tow in place of a real ship"));
    add("Position", position_, true);
    column->addWidget(what_if_);
}

QSpinBox* ShipForm::add_number(std::string_view key, const QString& suffix, const QString& tip) {
    const ShipNumber* number = find_ship_number(key);
    QSpinBox* box = number_box(qt(key), number->low, number->high, suffix, tip);
    connect(box, &QSpinBox::valueChanged, this, [this, number](int value) {
        const auto change = [&](Ship& ship) {
            number->of(ship) = value;
            if (number->key == "tow_mass") {
                ship = towing(ship, {value});
            }
        };
        document_.edit_ship(say("change of {}", number->key).replace('_', ' '), change, stepping_);
    });
    connect(box, &QSpinBox::editingFinished, this, [this] { stepping_ = document_.new_gesture(); });
    numbers_.emplace_back(number, box);
    return box;
}

QComboBox* ShipForm::add_choice(const QString& name, const QString& tip,
                                void (*choose)(Ship&, const Game&, int)) {
    QComboBox* box = choice_box(name, tip);
    connect(box, &QComboBox::activated, this, [this, box, name, choose] {
        const int id = box->currentData().toInt();
        document_.edit_ship("change of " + name, [&](Ship& ship) { choose(ship, document_.original(), id); });
    });
    return box;
}

QLineEdit* ShipForm::add_text(const QString& name, const QString& tip,
                              std::function<void(const std::string&)> enter) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setToolTip(tip);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &QLineEdit::editingFinished, this, [this, field, enter = std::move(enter)] {
        try {
            if (field->isModified()) {
                enter(field->text().toStdString());
            }
        } catch (const InputError& error) {
            Q_EMIT document_.refused(qt(error.what()));
        }
    });
    return field;
}

void ShipForm::fill_lists() {
    list_parts(*hull_, document_.game().ship_list.hulls);
    hull_->model()->sort(0);
    list_parts(*engine_, document_.game().ship_list.engines);
    refresh();
}

void ShipForm::refresh() {
    const Voyage* planned = document_.planned();
    setEnabled(planned != nullptr);
    Ship ship = planned != nullptr ? planned->ship : Ship{};
    for (const auto& [number, box] : numbers_) {
        set_quietly(*box, number->of(ship));
    }
    show_choice(*hull_, ship.design.hull_id);
    show_choice(*engine_, ship.design.engine_id);
    missions_->show(ship);
    show_text(*code_, qt(ship.orders.friendly_code));
    show_text(*position_, course_text(document_.world(), {ship.position}));
    show_text(*course_, planned != nullptr ? course_text(document_.world(), planned->legs) : "");
    const bool is_what_if = planned != nullptr && document_.is_what_if(ship.id);
    position_->setEnabled(is_what_if);
    if (std::exchange(shows_what_if_, is_what_if) != is_what_if) {
        what_if_->set_open(is_what_if);
    }
    build_->setText(hull_->currentText() +
                    (engine_->currentIndex() < 0 ? "" : ", " + engine_->currentText()));
    show_mass(ship);
    show_fuel_at_hand(ship);
}

void ShipForm::show_fuel_at_hand(const Ship& ship) {
    worker_.cancel();
    const Game& game = document_.game();
    show_field(*findChild<QSpinBox*>("fuel"), !game.settings.unlimited_fuel);
    if (document_.is_what_if(ship.id) || game.map_missing || game.settings.unlimited_fuel) {
        at_hand_->clear();
        return;
    }
    worker_.run([this, world = document_.shared_world(), ship](const auto&) {
        return [this, there = FuelAccount(*world, {ship.id}).at_hand(ship)] {
            const Kilotons all = there.on_the_planet + there.in_ships;
            at_hand_->setText(all > 0_kt ? say("{} kt more here", all.value) : "no more here");
            at_hand_->setToolTip(
                say("To be had here: {} kt from the planet, and {} kt that other ships can spare",
                    there.on_the_planet.value, there.in_ships.value));
        };
    });
}

void ShipForm::show_mass(const Ship& ship) {
    const Design& design = ship.design;
    const Kilotons cargo = ship.cargo.total();
    const bool overfull = ship.fuel > design.tank || cargo > design.hold;
    mass_->setText(
        say("{} {} kt{} · hold {}/{}", overfull ? "Overfull:" : "Mass", ship.mass().value,
            if_fuel(document_.world(), fmt::format(" · tank {}/{}", ship.fuel.value, design.tank.value)),
            cargo.value, design.hold.value));
    tint(*mass_, overfull ? colour::stops : colour::muted);
}

} // namespace warpline::gui
