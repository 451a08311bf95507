#include "panels/mission_form.hpp"

#include "model/text.hpp"
#include "text/order_words.hpp"

#include <QComboBox>

namespace warpline::gui {
namespace {

/// A what-if ship is there to try things out, and has no weapons that could be counted.
std::vector<const MissionType*> missions_to_offer(const Ship& ship, const Document& document) {
    if (!document.is_what_if(ship.id)) {
        return missions_for(ship, document.original());
    }
    std::vector<const MissionType*> types;
    for (const std::string& key : mission_keys()) {
        const MissionType* type = find_mission(key, ship, document.original());
        if (type->family <= MissionType::Family::Special || document.original().missions.number_of(*type)) {
            types.push_back(type);
        }
    }
    return types;
}

} // namespace

MissionForm::MissionForm(QObject* owner, Document& document, const Placer& place)
    : QObject(owner), document_(document) {
    constexpr int largest_parameter = 10'000;
    place("Mission", mission_, true);
    target_caption_ = place("Target", target_, true);
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        QSpinBox* box =
            number_box(say("parameter {}", i + 1), 0, largest_parameter, "", "A parameter of the mission");
        parameters_.at(i) = box;
        parameter_captions_.at(i) = static_cast<QLabel*>(place("Number", box, false));
        connect(box, &QSpinBox::valueChanged, this, [this, i](int value) {
            MissionOrder order = mission_of(document_.planned()->ship.orders);
            order.parameters.at(i) = value;
            give(order, "parameter");
        });
    }
    place("Enemy", enemy_, true);
    connect(mission_, &QComboBox::activated, this, [this] {
        const MissionOrder chosen{mission_->currentData().toString().toStdString()};
        const Ship* given = find_id(document_.original().ships, document_.plan().selected);
        const bool is_as_given = given != nullptr && mission_of(given->orders).name == chosen.name;
        if (chosen.name != mission_of(document_.planned()->ship.orders).name) {
            give(is_as_given ? mission_of(given->orders) : chosen, "mission");
        }
    });
    connect(target_, &QComboBox::activated, this,
            [this] { give({.target = target_->currentData().toInt()}, "target"); });
    connect(enemy_, &QComboBox::activated, this, [this] {
        document_.edit_ship("change of enemy",
                            [id = enemy_->currentData().toInt()](Ship& ship) { ship.orders.enemy = id; });
    });
}

void MissionForm::give(const MissionOrder& order, const QString& what) {
    document_.edit_ship("change of " + what, [&](Ship& ship) {
        give_mission(ship, document_.original(), order);
        if (ship.orders.mission == Mission::Tow) {
            ship.orders.tow_mass = 0_kt;
        }
    });
}

void MissionForm::show(const Ship& ship) {
    show_missions(ship);
    show_targets(ship);
    show_parameters(ship);
    show_enemies(ship);
}

void MissionForm::show_missions(const Ship& ship) {
    mission_->clear();
    for (const MissionType* type : missions_to_offer(ship, document_)) {
        mission_->addItem(qt(type->title), qt(mission_key(*type)));
    }
    const Ship* given = find_id(document_.original().ships, ship.id);
    for (const Ship* each : {given, &ship}) {
        if (each != nullptr && mission_->findData(qt(mission_of(each->orders).name)) < 0) {
            const std::string title = mission_title(each->orders);
            mission_->insertItem(0, title.empty() ? "None" : qt(title), qt(mission_of(each->orders).name));
        }
    }
    mission_->setCurrentIndex(mission_->findData(qt(mission_of(ship.orders).name)));
}

void MissionForm::show_targets(const Ship& ship) {
    const Orders& orders = ship.orders;
    target_->clear();
    target_->setVisible(acts_on_a_ship(orders.mission));
    target_caption_->setVisible(acts_on_a_ship(orders.mission));
    if (!acts_on_a_ship(orders.mission)) {
        target_->setPlaceholderText({});
        return;
    }
    const auto offer = [&](const auto& other, Kilotons mass) {
        const bool at_hand =
            orders.intercepts() || orders.mission == Mission::SendFighters || other.position == ship.position;
        if (other.id != ship.id && (at_hand || other.id == orders.target)) {
            target_->addItem(ship_title(other.id, other.name) + say(" ({} kt)", mass.value), other.id);
        }
    };
    target_->setPlaceholderText(orders.target != 0 ? say("{} (not in sight)", orders.target)
                                                   : "Choose a ship");
    for (const Contact& contact : document_.game().contacts) {
        offer(contact, contact.mass);
    }
    for (const Ship& own : document_.game().ships) {
        offer(own, own.mass());
    }
    target_->setCurrentIndex(target_->findData(orders.target));
}

void MissionForm::show_parameters(const Ship& ship) {
    const MissionOrder order = mission_of(ship.orders);
    const MissionType* type = find_mission(order.name, ship, document_.original());
    const std::vector<std::string_view> names =
        type != nullptr ? parameter_names(*type) : std::vector<std::string_view>();
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
        const bool is_typed = i < names.size() && type->parameters.at(i) != MissionType::Parameter::Ship;
        parameters_.at(i)->setVisible(is_typed);
        parameter_captions_.at(i)->setVisible(is_typed);
        parameter_captions_.at(i)->setText(is_typed ? capitalised(qt(names[i])) : "");
        set_quietly(*parameters_.at(i), order.parameters.at(i));
    }
}

void MissionForm::show_enemies(const Ship& ship) {
    const Game& game = document_.original();
    enemy_->clear();
    enemy_->addItem("None", 0);
    for (const auto& [id, name] : game.player_names) {
        if (id != game.player) {
            enemy_->addItem(ship_title(id, name), id);
        }
    }
    if (enemy_->findData(ship.orders.enemy) < 0) {
        enemy_->addItem(say("Player {}", ship.orders.enemy), ship.orders.enemy);
    }
    enemy_->setCurrentIndex(enemy_->findData(ship.orders.enemy));
}

} // namespace warpline::gui
