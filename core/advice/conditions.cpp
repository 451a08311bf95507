#include "advice/conditions.hpp"

namespace warpline {

std::vector<std::pair<Term, Terms>> without_each_condition(const Terms& asked) {
    const auto with = [&](auto member, auto value) {
        Terms terms = asked;
        terms.*member = value;
        return terms;
    };
    std::vector<std::pair<Term, Terms>> tries;
    const auto try_if = [&](bool applies, Term term, Terms terms) {
        if (applies) {
            tries.emplace_back(term, std::move(terms));
        }
    };
    try_if(asked.max_risk.value_or(1) < 1, Term::Mines, with(&Terms::max_risk, std::nullopt));
    try_if(asked.reserve > 1_kt, Term::Reserve, with(&Terms::reserve, 1_kt));
    try_if(asked.safe, Term::Enemies, with(&Terms::safe, false));
    try_if(asked.orbit, Term::Orbit, with(&Terms::orbit, false));
    try_if(asked.top_warp.value < limits::warp, Term::TopWarp, with(&Terms::top_warp, Warp{limits::warp}));
    try_if(asked.max_turns.has_value(), Term::Deadline, with(&Terms::max_turns, std::nullopt));
    return tries;
}

} // namespace warpline
