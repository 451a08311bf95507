#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace warpline {

/// Answers a question in JSON about a Planets.nu turn and the plan for it, which may be empty. It keeps
/// nothing between questions, so a front end cancels one by ending the worker that runs it.
///
/// `tell` gets each part of the reply as an object with one key, as soon as that part is known. Bad input
/// gives `error`. Besides the commands of answer_json, which give `answer`, there are these:
///
///     inbox [fixes]       `inbox` and `perils`, and then `fixes` for each card and `safe`
///     ship SHIP           `trip`, and then `route`
///     find-work           `haul`
///     leave CARD, recall, take-up SHIP, keep-mine SHIP, forget SHIP, load-plan NAME FILE
///                         `plan`, with that change
///
/// `refusal` comes first if the plan cannot be used. gui/browser/src/replies.ts has the shape of each part.
void answer_live(std::string turn, std::string_view plan, std::string_view question,
                 const std::function<void(std::string_view)>& tell);

} // namespace warpline
