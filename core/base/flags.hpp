#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <vector>

namespace warpline {

/// A set of the values of an enumeration. A value beyond `Capacity` throws, where a shift would wrap round.
template <typename Enum, std::size_t Capacity = 64>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            add(value);
        }
    }

    constexpr bool has(Enum value) const { return (words_[word(value)] & bit(value)) != 0; }
    constexpr bool has_any(Flags other) const { return without(other) != *this; }
    constexpr bool empty() const { return *this == Flags(); }

    constexpr void add(Enum value) { words_[word(value)] |= bit(value); }
    constexpr void add_if(bool condition, Enum value) { words_[word(value)] |= condition ? bit(value) : 0; }
    constexpr void remove(Enum value) { words_[word(value)] &= ~bit(value); }
    constexpr void merge(Flags other) {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            words_[i] |= other.words_[i];
        }
    }

    constexpr Flags without(Flags other) const {
        for (std::size_t i = 0; i < words_.size(); ++i) {
            other.words_[i] = words_[i] & ~other.words_[i];
        }
        return other;
    }

    constexpr bool operator==(const Flags& other) const {
        std::uint64_t difference = 0;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            difference |= words_[i] ^ other.words_[i];
        }
        return difference == 0;
    }

    std::vector<Enum> list() const {
        std::vector<Enum> values;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
                values.push_back(static_cast<Enum>(64 * i + std::countr_zero(rest)));
            }
        }
        return values;
    }

private:
    static constexpr std::size_t word(Enum value) {
        if (static_cast<std::size_t>(value) >= Capacity) {
            throw std::out_of_range("an enumeration has outgrown its set of flags");
        }
        return static_cast<std::size_t>(value) / 64;
    }
    static constexpr std::uint64_t bit(Enum value) {
        return std::uint64_t{1} << static_cast<std::size_t>(value) % 64;
    }

    std::array<std::uint64_t, (Capacity + 63) / 64> words_{};
};

} // namespace warpline
