#include "window/download_bar.hpp"

#include "look/widgets.hpp"
#include "model/text.hpp"

#include <QHBoxLayout>
#include <QProgressBar>

namespace warpline::gui {

DownloadBar::DownloadBar(QWidget* owner, const std::function<void(const QString&)>& stopped)
    : QWidget(owner), text_(text_label("download")), bar_(new QProgressBar),
      worker_(this, [this, stopped](const QString& why) {
          hide();
          stopped(why);
      }) {
    QPushButton* stop = push_button("cancel download", "Cancel", "Stop the download", [this, stopped] {
        cancel();
        stopped({});
    });
    stop->setAutoDefault(false);
    text_->setWordWrap(false);
    bar_->setTextVisible(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(text_);
    row->addWidget(bar_, 1);
    row->addWidget(stop);
    hide();
}

void DownloadBar::start(const QString& doing, const Server& server, Job job) {
    doing_ = doing;
    show_progress(0, 0);
    show();
    worker_.cancel();
    worker_.run([this, server, job = std::move(job)](const Worker::Cancelled& cancelled) {
        constexpr std::int64_t step = 20'000;
        std::int64_t shown = 0;
        const auto watch = [&](std::int64_t received, std::int64_t total) {
            if (std::abs(received - shown) >= step) {
                shown = received;
                worker_.post([this, received, total] { show_progress(received, total); }, cancelled);
            }
            return !cancelled();
        };
        return [this, reply = job(NuClient(server, watch))] {
            hide();
            reply();
        };
    });
}

void DownloadBar::cancel() {
    worker_.cancel();
    hide();
}

void DownloadBar::show_progress(std::int64_t received, std::int64_t total) {
    text_->setText(doing_ + (received > 0 ? say(" {} kB", received / 1000) : QString()));
    bar_->setRange(0, total > 0 ? 100 : 0); // without a range it just shows that something goes on
    bar_->setValue(total > 0 ? static_cast<int>(100 * received / total) : 0);
}

} // namespace warpline::gui
