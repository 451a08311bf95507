#pragma once

#include "model/worker.hpp"
#include "online/nu_client.hpp"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace warpline::gui {

/// Runs calls to a server off the UI thread. It is shown while one runs, with its progress and a way to
/// cancel.
class DownloadBar : public QWidget {
public:
    /// Must own all that it reads.
    using Job = std::function<Worker::Reply(const NuClient&)>;

    /// `stopped` gets the message of a job that fails, or an empty one if the player cancels.
    DownloadBar(QWidget* owner, const std::function<void(const QString&)>& stopped);

    /// In place of any job that is running.
    void start(const QString& doing, const Server& server, Job job);
    void cancel();

private:
    void show_progress(std::int64_t received, std::int64_t total);

    QString doing_;
    QLabel* text_;
    QProgressBar* bar_;
    Worker worker_;
};

} // namespace warpline::gui
