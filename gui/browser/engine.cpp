#include "live/answer_live.hpp"
#include "module.hpp"

void answer(const char* turn, const char* plan, const char* question) {
    warpline::answer_live(turn, plan, question,
                          [](std::string_view part) { tell(part.data(), part.size()); });
}
