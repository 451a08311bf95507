#include "turn/world.hpp"

#include "turn/phases.hpp"

namespace warpline {
namespace {

template <typename Key>
void append_ids(std::vector<int>& ids, const std::multimap<Key, int>& index, const Key& key) {
    for (auto [entry, end] = index.equal_range(key); entry != end; ++entry) {
        ids.push_back(entry->second);
    }
}

} // namespace

World::World(Game game)
    : game_(std::move(game)), rules_(host_rules(game_)),
      space_(game_.planets, rules_.wrap, std::max(rules_.well.range, rules_.jump.well.range)) {
    for (const Contact& contact : game_.contacts) {
        contact_positions_.insert(contact.position);
    }
    for (const Ship& ship : game_.ships) {
        if (ship.orders.mission == Mission::Tow) {
            towers_by_target_.emplace(ship.orders.target, ship.id);
        }
        if (ship.transfer.to_ship != 0) {
            suppliers_by_target_.emplace(ship.transfer.to_ship, ship.id);
        }
        if (is_gathering(ship.orders.mission)) {
            gatherers_by_place_.emplace(ship.position, ship.id);
        }
        if (find_id(game_.ships, chunnel_mate_id(ship)) != nullptr) {
            chunnel_openers_.push_back(ship.id);
        }
    }
}

std::vector<int> World::suppliers_of(int ship_id) const {
    std::vector<int> ids;
    append_ids(ids, suppliers_by_target_, ship_id);
    return ids;
}

std::vector<Ship> World::party_of(const Ship& ship) const {
    std::vector<Ship> party{ship};
    if (game_.ships.empty()) {
        return party;
    }
    std::set<int> seen{ship.id};
    // Any ship may end its move where a chunnel opens.
    std::vector<int> wanted = chunnel_openers_;
    for (std::size_t next = 0; next < party.size(); ++next) {
        const Ship& member = party[next];
        wanted.insert(wanted.end(), {member.orders.target, chunnel_mate_id(member)});
        append_ids(wanted, towers_by_target_, member.id);
        if (is_gathering(member.orders.mission)) {
            append_ids(wanted, gatherers_by_place_, member.position);
        }
        for (const int id : wanted) {
            const Ship* other = find_id(game_.ships, id);
            if (other != nullptr && seen.insert(id).second) {
                party.push_back(*other);
            }
        }
        wanted.clear();
    }
    std::sort(party.begin(), party.end(), [](const Ship& a, const Ship& b) { return a.id < b.id; });
    return party;
}

std::vector<Ship> World::party_with_own_tow(const Ship& ship) const {
    const Ship* towed =
        ship.orders.mission == Mission::Tow ? find_id(game_.ships, ship.orders.target) : nullptr;
    if (towed == nullptr || towed->id == ship.id) {
        return {ship};
    }
    return towed->id < ship.id ? std::vector{*towed, ship} : std::vector{ship, *towed};
}

Game with_host(Game game, Host host, std::string reason) {
    const auto is_phost = [](Host kind) { return kind == Host::PHost || kind == Host::PHostAccurate; };
    if (host != game.host.kind && !(is_phost(host) && is_phost(game.host.kind))) {
        game.host.version.reset();
    }
    game.host.kind = host;
    game.host.reason = std::move(reason);
    return game;
}

} // namespace warpline
