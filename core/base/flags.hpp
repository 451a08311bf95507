#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace warpline {

/// A set of the values of an enumeration with at most 64 of them.
template <typename Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> values) {
        for (const Enum value : values) {
            add(value);
        }
    }

    constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
    constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr void add(Enum value) { bits_ |= bit(value); }
    constexpr void add_if(bool condition, Enum value) { bits_ |= condition ? bit(value) : 0; }
    constexpr void merge(Flags other) { bits_ |= other.bits_; }
    constexpr void remove(Enum value) { bits_ &= ~bit(value); }
    bool operator==(const Flags&) const = default;

    std::vector<Enum> list() const {
        std::vector<Enum> values;
        for (std::uint64_t rest = bits_; rest != 0; rest &= rest - 1) {
            values.push_back(static_cast<Enum>(std::countr_zero(rest)));
        }
        return values;
    }

private:
    static constexpr std::uint64_t bit(Enum value) { return std::uint64_t{1} << static_cast<int>(value); }

    std::uint64_t bits_ = 0;
};

} // namespace warpline
