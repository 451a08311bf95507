#pragma once

// One move in empty space, as `batch` and `validate` ask it for each row of a table.

#include "answers/json_fwd.hpp"
#include "rules/disputes.hpp"
#include "rules/mistakes.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace warpline {

struct MoveReply {
    Flight flight;
    Move move;
    Doubts doubts;
};

MoveReply answer(const MovementRules& rules, const Flight& flight);
void to_json(Json& json, const MoveReply& reply);

/// A client's prediction that is wrong.
struct WrongClaim {
    struct Figure {
        std::string_view key;
        int claimed = 0;
        int expected = 0;
    };

    std::vector<Figure> figures; ///< all that it has claimed
    Diagnosis diagnosis;
    Doubts doubts;
};

/// None if the claim is right.
std::optional<WrongClaim> answer(const MovementRules& rules, const Flight& flight, const Claim& claim);
void to_json(Json& json, const WrongClaim& wrong);

} // namespace warpline
