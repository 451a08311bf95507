#include "online/nu_client.hpp"

#include "base/text.hpp"
#include "disk/disk.hpp"
#include "disk/draft_file.hpp"
#include "disk/zip.hpp"
#include "online/nu_keys.hpp"

#include <algorithm>

namespace warpline {
namespace {

std::vector<std::string> secrets_in(const Form& form) {
    std::vector<std::string> secrets;
    for (const auto& [name, value] : form) {
        if (name == "password" || name == "apikey") {
            secrets.push_back(value);
        }
    }
    return secrets;
}

void check_reply_size(const Server& server, std::size_t size, std::size_t most) {
    if (size > most) {
        reject("{}: the reply is larger than the limit of {} bytes", server.host(), most);
    }
}

void check_nothing_is_lost(const std::filesystem::path& old_file, const ZipReader& fresh) {
    if (!is_zip_file(old_file)) {
        return;
    }
    const ZipReader old(old_file, shown(old_file));
    const auto& names = fresh.members();
    for (std::size_t i = 0; i < old.members().size(); ++i) {
        const auto twin = std::ranges::find(names, old.members()[i]);
        if (twin == names.end() || fresh.read(twin - names.begin(), limits::json_bytes).bytes !=
                                       old.read(i, limits::json_bytes).bytes) {
            reject("{}: will not write over a ZIP archive whose {} the download lacks: choose another name",
                   shown(old_file), quoted_value(old.members()[i]));
        }
    }
}

} // namespace

Form NuClient::with_key(Form form) const {
    if (std::optional<std::string> key = nu_key_for(server_)) {
        form.emplace_back("apikey", std::move(*key));
    }
    return form;
}

NuReply NuClient::call(const std::string& path, const Form& form, std::size_t most) const {
    File body{server_.host(), {}};
    const HttpStatus status = post_form(
        server_, {path, form, seconds_.value_or(limits::reply_seconds), watch_}, [&](std::string_view part) {
            check_reply_size(server_, body.bytes.size() + part.size(), most);
            body.bytes += part;
        });
    return {status, std::move(body), secrets_in(form)};
}

std::filesystem::path NuClient::log_in(const std::string& user, const std::string& password) const {
    if (user.empty() || password.empty()) {
        reject("logging in needs a user name and a password");
    }
    const Form form{{"username", user}, {"password", password}};
    return store_nu_key(server_, call("/account/login?version=2", form, limits::reply_bytes).key());
}

std::vector<NuGameEntry> NuClient::games() const {
    const Form form = with_key({});
    if (form.empty()) {
        reject("not logged in to {}: run warpline nu login", server_.host());
    }
    return call("/account/mygames?version=2", form, limits::reply_bytes).games();
}

DownloadedTurn NuClient::turn(const TurnRequest& request) const {
    // Never with `forsave`, which would stop the player's own window from saving.
    Form form = with_key({{"gameid", std::to_string(request.game)}});
    if (request.player) {
        form.emplace_back("playerid", std::to_string(*request.player));
    }
    if (request.turn) {
        form.emplace_back("turn", std::to_string(*request.turn));
    }
    const NuReply reply = call("/game/loadturn", form, limits::json_bytes);
    std::string json = nu_turn_without_private_data(reply.body());
    NuTurnId id = identify_nu_turn(reply.body());
    id.game = id.game != 0 ? id.game : request.game;
    return {id, std::move(json)};
}

std::size_t NuClient::save_archive(int game, const std::filesystem::path& file) const {
    const HttpRequest request{"/game/loadall", with_key({{"gameid", std::to_string(game)}}),
                              seconds_.value_or(limits::archive_seconds), watch_};
    DraftFile draft(file);
    std::string start; // all of a reply that is no ZIP
    std::size_t size = 0;
    const HttpStatus status = post_form(server_, request, [&](std::string_view part) {
        start += is_zip(start) ? "" : part;
        size += part.size();
        check_reply_size(server_, size, is_zip(start) ? limits::archive_bytes : limits::reply_bytes);
        draft.append(part);
    });
    if (status.code != 200 || !is_zip(start)) {
        const NuReply json(status, {server_.host(), start}, secrets_in(request.form));
        reject("{}: the server sent JSON in place of a ZIP archive", json.body().name);
    }
    draft.finish();
    { // Windows renames no file that is open
        const ZipReader fresh(draft.path(), server_.host());
        fresh.check_names();
        check_nothing_is_lost(file, fresh);
    }
    draft.replace_target();
    return size;
}

} // namespace warpline
