#pragma once

#include "routing/navigator.hpp"

namespace warpline::routing {

/// The nodes of one turn. Of those with the same key, only the one with the most merit is kept.
class Layer {
public:
    struct Key {
        Position place;
        std::uint64_t tag = 0;
        bool operator==(const Key&) const = default;
    };

    const std::vector<Node>& nodes() const { return nodes_; }

    const Node* find(const Key& key) const {
        const int index = slots_[slot_of(key)];
        return index < 0 ? nullptr : &nodes_[index];
    }

    void offer(const Key& key, const Node& node) {
        int& index = slots_[slot_of(key)];
        if (index >= 0) {
            Node& known = nodes_[index];
            if (std::pair(node.merit, -node.changes) > std::pair(known.merit, -known.changes)) {
                known = node;
            }
            return;
        }
        index = static_cast<int>(nodes_.size());
        nodes_.push_back(node);
        keys_.push_back(key);
        if (2 * nodes_.size() > slots_.size()) {
            grow();
        }
    }

    /// Keeps the `most` nodes with the most merit, and frees the table. Nothing is offered or found after
    /// this.
    void close(std::size_t most) {
        if (nodes_.size() > most) {
            std::ranges::stable_sort(nodes_, std::greater{}, &Node::merit);
            nodes_.resize(most);
        }
        keys_ = std::vector<Key>();
        slots_ = std::vector<int>();
    }

private:
    /// This is the search's innermost loop. With the standard map or tsl::robin_map a route takes 5 to 10%
    /// longer.
    std::size_t slot_of(const Key& key) const {
        const std::uint64_t place = std::uint64_t{static_cast<std::uint32_t>(key.place.x)} << 32 |
                                    static_cast<std::uint32_t>(key.place.y);
        constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
        const std::uint64_t mixed = (place + key.tag * golden) * golden;
        std::size_t slot = ((mixed ^ mixed >> 29) * golden >> 32) & (slots_.size() - 1);
        while (slots_[slot] >= 0 && keys_[slots_[slot]] != key) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slot;
    }

    void grow() {
        slots_.assign(4 * slots_.size(), -1);
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            slots_[slot_of(keys_[i])] = static_cast<int>(i);
        }
    }

    std::vector<Node> nodes_;
    std::vector<Key> keys_;
    std::vector<int> slots_ = std::vector<int>(256, -1);
};

} // namespace warpline::routing
