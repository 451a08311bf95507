#include "text/mistake_words.hpp"

#include "text/doubt_words.hpp"

#include <fmt/core.h>

namespace warpline {
namespace {

struct MistakeName {
    std::string_view key;
    std::string_view words;
};

const MistakeName& name_of(Mistake mistake) {
    static constexpr std::array<MistakeName, 9> names{{
        {"overflow", "the fuel product overflowed 32 bits"},
        {"no-shortage-rule", "the ship was moved in full although its fuel runs short"},
        {"exact-root", "the exact square root was used instead of HOST's"},
        {"tow-dropped", "the towed mass was left out"},
        {"tow-rounding", "the towed mass was rounded wrongly"},
        {"shortage-twice", "the shortage rule was applied twice"},
        {"other-host", ""},
        {"disputed-rule", ""},
        {"unexplained", "no known mistake gives this answer"},
    }};
    static_assert(static_cast<std::size_t>(Mistake::Unexplained) + 1 == names.size());
    return names.at(static_cast<std::size_t>(mistake));
}

} // namespace

std::string_view mistake_key(Mistake mistake) {
    return name_of(mistake).key;
}

std::string explanation(const Diagnosis& diagnosis) {
    std::string words(name_of(diagnosis.mistake).words);
    if (diagnosis.mistake == Mistake::OtherHost) {
        words = fmt::format("this is the formula of {}", host_title(diagnosis.host));
    } else if (diagnosis.mistake == Mistake::DisputedRule) {
        words = reason(diagnosis.dispute);
    }
    return words + (diagnosis.also_no_shortage_rule ? ", and there was no shortage rule" : "");
}

} // namespace warpline
