#include "window/nu_fetcher.hpp"

#include "look/prompts.hpp"
#include "model/text.hpp"
#include "window/nu_dialog.hpp"

namespace warpline::gui {

NuFetcher::NuFetcher(QWidget* owner, Document& document, Filing& filing)
    : DownloadBar(owner,
                  [owner](const QString& why) {
                      if (!why.isEmpty()) {
                          tell(*owner, QMessageBox::Warning, "The turn was not fetched.\n\n" + why);
                      }
                  }),
      document_(document), filing_(filing) {
    connect(&document, &Document::opened, this, &DownloadBar::cancel);
}

void NuFetcher::choose_game() {
    cancel();
    if (!server_ || !filing_.may_discard()) {
        return;
    }
    if (const std::optional<FetchedTurn> turn = ask_nu_turn(*window(), *server_)) {
        filing_.open_unasked(from_path(turn->file));
        note(*turn);
    }
}

bool NuFetcher::fetch_again() {
    const GameSource& source = document_.plan().game;
    const std::optional<NuTurnId> shown = server_ && source.kind == GameSource::Kind::Files
                                              ? downloaded_turn_at(*server_, source.path)
                                              : std::nullopt;
    if (!shown) {
        return false;
    }
    const auto asked =
        latest_ && latest_->file == source.path ? std::optional(latest_->request) : std::nullopt;
    start("Fetching the turn…", *server_, [this, asked, id = *shown](const NuClient& client) {
        const TurnRequest request = asked ? *asked : request_to_refresh(client.server(), id);
        return [this, turn = fetch_with_turn_before(client, request, asked ? id.turn : 0)] {
            filing_.reload_from(turn.file);
            note(turn);
        };
    });
    return true;
}

void NuFetcher::note(const FetchedTurn& turn) {
    latest_ = turn;
    if (!turn.warning.empty()) {
        Q_EMIT document_.refused(capitalised(qt(turn.warning)));
    }
}

} // namespace warpline::gui
