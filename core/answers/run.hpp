#pragma once

#include "answers/freight_basis.hpp"
#include "answers/naming.hpp"
#include "answers/search_terms.hpp"
#include "base/error.hpp"
#include "freight/run_advice.hpp"

namespace warpline {

/// One ship's round, with what it loads and unloads.
struct RunQuestion {
    IdOrName ship;
    std::vector<PointOrName> stops; ///< "Tallow" or "Tallow:clans=-400,duranium=+all"
    bool repeat = false;
    bool any_order = false;
    SearchTerms terms;
};

struct RunReply {
    FreightBasis basis;
    Wishes wishes;
    RunAdvice advice;
    std::optional<std::size_t> taken; ///< the run that the question names, or else the recommended one

    std::string summary(FieldSpelling spelling = nullptr) const;
};

void read_fields(const JsonValue& given, RunQuestion& question);
/// `world` is the game `unplanned` with the changes of `plan`.
RunReply answer(const World& world, const RunQuestion& question, const Plan& plan, const Game& unplanned,
                const SearchControl& control = {});
RunReply answer(const World& world, int ship, const RunWish& wish, const Plan& plan, const Game& unplanned,
                const SearchControl& control = {});

/// What a run has in every reply.
Json run_json(const World& world, const Option& run);
/// An object with each good.
Json goods_json(const Goods& goods);
void to_json(Json& json, const RunReply& reply);

} // namespace warpline
