#pragma once

#include "online/nu_downloads.hpp"
#include "window/download_bar.hpp"
#include "window/filing.hpp"

namespace warpline::gui {

/// Brings turns from Planets.nu into the window, where it shows as a bar while it fetches.
class NuFetcher : public DownloadBar {
public:
    NuFetcher(QWidget* owner, Document& document, Filing& filing);

    void use_server(const Server& server) { server_ = server; }
    void choose_game();
    /// Starts to, if the open turn came from the server. The plan's changes are kept.
    bool fetch_again();

private:
    void note(const FetchedTurn& turn);

    Document& document_;
    Filing& filing_;
    std::optional<Server> server_;
    std::optional<FetchedTurn> latest_;
};

} // namespace warpline::gui
