#include "formats/classic/classic_sections.hpp"

namespace warpline {
namespace {

constexpr Range ship_owner{1, 12};

Contact contact_in_target(const ByteReader& record, const Charset& charset) {
    Contact contact{.id = record.i16(0, {1, 999}, "id"),
                    .owner = record.i16(2, ship_owner, "owner"),
                    .name = charset.decode(record.text(14, 20)),
                    .position = record.position(6)};
    if (record.i16(10) > 0) {
        contact.hull_id = record.i16(10);
    }
    set_course(contact, record.i16(4), record.i16(12));
    return contact;
}

} // namespace

void read_classic_contacts(const ClassicFiles& files, Game& game) {
    const TurnRecords& turn = files.turn;
    std::map<int, Contact> contacts;
    const auto add_target = [&](const ByteReader& record) {
        const Contact contact = contact_in_target(record, files.charset);
        contacts[contact.id] = contact;
    };
    each_record(turn.targets, game.warnings, add_target);
    if (turn.winplan) {
        each_record(turn.winplan->targets, game.warnings, add_target);
    }
    each_record(files.util.records(UtilType::Target), game.warnings, add_target);

    int id = 0;
    each_record(turn.positions, game.warnings, [&](const ByteReader& record) {
        ++id;
        if (record.i16(4) != 0) {
            const Contact seen{
                .id = id, .owner = record.i16(4, ship_owner, "owner"), .position = record.position(0)};
            contacts.try_emplace(id, seen).first->second.mass = {record.u16(6)};
        }
    });
    for (auto& [number, contact] : contacts) {
        if (contact.owner != game.player && find_id(game.ships, number) == nullptr) {
            game.contacts.push_back(std::move(contact));
        }
    }
}

} // namespace warpline
