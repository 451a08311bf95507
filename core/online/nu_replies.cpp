#include "online/nu_replies.hpp"

#include "base/text.hpp"
#include "disk/gzip.hpp"
#include "formats/nu/json_object.hpp"
#include "formats/nu/nu_game.hpp"
#include "online/nu_keys.hpp"

namespace warpline {

NuReply::NuReply(const HttpStatus& status, File body, std::vector<std::string> secrets)
    : body_(gunzipped(std::move(body), limits::json_bytes)), secrets_(std::move(secrets)) {
    const std::string& server = body_.name;
    if (status.code / 100 == 3) {
        reject("{}: the server redirects to {}, and Warpline follows no redirect", server,
               status.redirect_host.empty() ? "another address" : without_secrets(status.redirect_host));
    }
    if (body_.bytes.starts_with(utf8_byte_order_mark)) {
        body_.bytes.erase(0, utf8_byte_order_mark.size());
    }
    std::optional<std::string> failure;
    try {
        failure = stated_failure();
    } catch (const InputError&) {
        if (status.code == 200) {
            throw;
        }
    }
    if (failure) {
        throw ServerRefusal(fmt::format("{} says: {}", server, failure_words(*failure)));
    }
    if (status.code != 200) {
        reject("{}: the server answered with HTTP status {}", server, status.code);
    }
    const std::string_view text = trimmed(body_.bytes);
    if (!looks_like_json(text)) {
        reject("{}: the server sent {} in place of JSON: try again later", server,
               text.empty()            ? "an empty reply"
               : text.starts_with('<') ? "a web page (HTML)"
                                       : "something else");
    }
}

std::optional<std::string> NuReply::stated_failure() const {
    constexpr std::string_view mark = "Error:";
    if (const std::string_view text = trimmed(body_.bytes); text.starts_with(mark)) {
        return std::string(trimmed(text.substr(mark.size(), limits::line_bytes)));
    }
    if (!looks_like_json(body_.bytes)) {
        return std::nullopt;
    }
    const JsonTree tree = parse_json_tree(body_);
    const JsonObject root(tree, body_.name);
    const bool failed = root.has("success") ? !root.flag("success") : root.has("error");
    return failed ? std::optional(root.text("error")) : std::nullopt;
}

std::string NuReply::without_secrets(std::string text) const {
    constexpr std::size_t longest = 300;
    constexpr std::string_view mask = "***";
    text = printable(text);
    for (const std::string& secret : secrets_) {
        for (const std::string& form : {lower_case(printable(secret)), lower_case(url_encoded(secret))}) {
            std::string lower = lower_case(text);
            for (std::size_t at = 0; !form.empty() && (at = lower.find(form, at)) != std::string::npos;
                 at += mask.size()) {
                text.replace(at, form.size(), mask);
                lower.replace(at, form.size(), mask);
            }
        }
    }
    return text.size() > longest ? printable(text.substr(0, longest)) + "..." : text;
}

/// There are too many ways to escape a character to find a secret in each, so words that may hold one go
/// whole.
std::string NuReply::failure_words(const std::string& failure) const {
    constexpr std::size_t shortest_telling = 4;
    const std::string words = without_secrets(failure);
    const auto may_be_escaped = [&](const std::string& secret) {
        const bool is_plain =
            lower_case(secret).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == secret.npos;
        return (!is_plain && words.find_first_of("\\%&") != words.npos) ||
               (folded(secret).size() >= shortest_telling &&
                folded(words).find(folded(secret)) != words.npos);
    };
    if (std::ranges::any_of(secrets_, may_be_escaped)) {
        return "the call failed (its words are left out, since they may repeat a secret)";
    }
    return words.empty() ? "the call failed" : words;
}

std::string NuReply::key() const {
    const JsonTree tree = parse_json_tree(body_);
    std::string key = JsonObject(tree, body_.name).text("apikey");
    if (!looks_like_nu_key(key)) {
        reject("{}: the reply holds no API key", body_.name);
    }
    return key;
}

std::vector<NuGameEntry> NuReply::games() const {
    const JsonTree tree = parse_json_tree(body_);
    const JsonObject root(tree, body_.name);
    if (!root.has("games")) {
        reject("{}: the reply holds no list of games", body_.name);
    }
    std::vector<NuGameEntry> games;
    for (const JsonObject& entry : root.list("games")) {
        const JsonObject game = entry.object("game");
        games.push_back({.id = game.number("id", {1, limits::nu_game_id}),
                         .name = without_secrets(game.text("name")),
                         .turn = game.number_or("turn", 0),
                         .player = entry.object("player").number_or("id", 0)});
    }
    return games;
}

} // namespace warpline
