#pragma once

#include "chart/overlay.hpp"
#include "model/document.hpp"
#include "model/worker.hpp"

namespace warpline::gui {

/// Keeps the selected ship's and the watched ship's overlays up to date.
class Overlays : public QObject {
public:
    struct Choice {
        bool reach = false;
        bool drop_points = false; ///< in place of the reach
        bool own_warp_only = false;
    };

    Overlays(QObject* owner, Document& document, std::function<void()> replaced);

    void choose(Choice choice);
    const Overlay* own() const { return own_.get(); }
    /// The lowest first.
    std::vector<std::shared_ptr<const Overlay>> all() const;

private:
    void refresh_own();
    void refresh_threat();
    Worker::Reply reply_with(std::shared_ptr<const Overlay>& place, Overlay overlay);

    Document& document_;
    std::function<void()> replaced_;
    Choice choice_;
    int owner_of_own_ = 0;
    std::optional<Plan> own_basis_;
    Host threat_host_ = Host::THost;
    std::shared_ptr<const Overlay> own_;
    std::shared_ptr<const Overlay> threat_;
    Worker own_worker_;
    Worker threat_worker_;
};

} // namespace warpline::gui
