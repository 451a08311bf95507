#pragma once

#include "answers/freight_basis.hpp"
#include "answers/naming.hpp"
#include "answers/search_terms.hpp"
#include "freight/haul.hpp"

namespace warpline {

/// Runs for freighters that bring the most of what the planets want.
struct HaulQuestion {
    std::vector<IdOrName> ships;    ///< by default all idle freighters
    std::vector<std::string> wants; ///< this and the next: "Tallow:clans=400", on top of the plan's
    std::vector<std::string> keeps;
    bool unsafe = false;
    SearchTerms terms; ///< `max_turns` are those within which the goods are to arrive
};

struct HaulReply {
    FreightBasis basis;
    StockLevels levels;
    Haul haul;

    /// With the wants and the keeps, and without the runs of the ships that are `left_out`.
    void adopt_into(Plan& plan, const Game& unplanned, const std::set<int>& left_out = {}) const;
};

void read_fields(const JsonValue& given, HaulQuestion& question);
/// `world` is the game `unplanned` with the changes of `plan`.
HaulReply answer(const World& world, const HaulQuestion& question, const Plan& plan, const Game& unplanned,
                 const SearchControl& control = {});
void to_json(Json& json, const HaulReply& reply);

} // namespace warpline
