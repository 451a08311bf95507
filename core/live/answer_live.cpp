#include "live/answer_live.hpp"

#include "answers/answer_json.hpp"
#include "answers/given_values.hpp"
#include "answers/haul.hpp"
#include "formats/plans/plan_file.hpp"
#include "live/live_inbox.hpp"
#include "live/live_map.hpp"
#include "plans/adopting.hpp"
#include "plans/conflicts.hpp"
#include "text/advice_words.hpp"
#include "text/freight_words.hpp"
#include "text/words.hpp"
#include "trips/goal.hpp"

#include <nlohmann/json.hpp>

namespace warpline {
namespace {

Json work_json(const LiveView& view) {
    const LiveTurn& turn = view.turn;
    const HaulReply reply = answer(view.world, HaulQuestion{}, turn.plan, turn.game);
    const World& world = reply.basis.world();
    const Haul& haul = reply.haul;
    Offer offer{"Take these runs", turn.plan};
    std::vector<std::string> lines;
    for (const Option& run : haul.runs) {
        lines.push_back(
            fmt::format("{} brings {}, by way of {}.", as_a_start(named_ship(turn.game, run.subject)),
                        goods_text(haul.brought.at(run.subject)), calls_text(world, *run.ship().run())));
        std::ranges::move(warning_lines(world, run), std::back_inserter(offer.notes));
    }
    std::ranges::move(idle_lines(haul), std::back_inserter(lines));
    reply.adopt_into(offer.plan, turn.game);
    return {{"summary", haul_sentence(haul)},
            {"lines", lines},
            {"offer", haul.runs.empty() ? Json() : offer_json(view, offer)}};
}

int ship_in(const JsonValue& given, const Game& game) {
    return own_ship_named(game, given_id_or_name(given["ship"]), "ship"_field).id;
}

/// Nothing if the command is no change to the plan.
std::optional<Plan> changed_plan(const LiveTurn& turn, std::string_view command, const JsonValue& given) {
    if (command == "leave") {
        return with_card_left(turn, given["card"].number(0, limits::id));
    }
    if (command == "load-plan") {
        return with_plan_file(turn, given["file"].text(), given["name"].text());
    }
    Plan plan = turn.plan;
    if (command == "recall") {
        plan.left_alone.clear();
    } else if (command == "take-up") {
        take_up(plan, turn.game, ship_in(given, turn.game));
    } else if (command == "keep-mine") {
        give_up(plan, ship_in(given, turn.game));
    } else if (command == "forget") {
        drop_ship(plan, turn.game, ship_in(given, turn.game));
    } else {
        return std::nullopt;
    }
    return plan;
}

void tell_reply(const LiveTurn& turn, const nlohmann::json& question, const Tell& tell) {
    const JsonValue given(question, "a question", JsonDialect::Question);
    const std::string command = given["command"].text();
    if (turn.refusal) {
        tell({{"refusal", *turn.refusal}});
    }
    if (command == "inbox") {
        tell_inbox(LiveView(turn), given.flag_at("fixes"), tell);
    } else if (command == "ship") {
        tell_ship(LiveView(turn), ship_in(given, turn.game), tell);
    } else if (command == "find-work") {
        tell({{"haul", work_json(LiveView(turn))}});
    } else if (const std::optional<Plan> plan = changed_plan(turn, command, given)) {
        tell({{"plan", write_plan(*plan)}});
    } else {
        tell({{"answer",
               answer_json(World(with_plan(turn.game, turn.plan)), question, turn.plan, turn.game)}});
    }
}

} // namespace

void answer_live(std::string turn, std::string_view plan, std::string_view question,
                 const std::function<void(std::string_view)>& tell) {
    const Tell tell_as_text = [&](const Json& part) {
        tell(part.dump(-1, ' ', false, Json::error_handler_t::replace));
    };
    try {
        const nlohmann::json parsed = nlohmann::json::parse(question, nullptr, false);
        tell_reply(open_live_turn(std::move(turn), plan), parsed, tell_as_text);
    } catch (const InputError& error) {
        tell_as_text({{"error", error.what()}});
    }
}

} // namespace warpline
