#pragma once

#include "model/document.hpp"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

#include <map>

namespace warpline::gui {

/// Offers to reload when the game's files have changed on the disk.
class ChangeBar : public QWidget {
public:
    ChangeBar(QWidget* owner, const Document& document, std::function<void()> reload);

private:
    /// Size and time, by path.
    using Stamps = std::map<QString, std::pair<qint64, QDateTime>>;

    /// Also watches the files anew, since a watch ends when its file is replaced.
    Stamps look();
    void take_as_seen();
    void check();

    const Document& document_;
    Stamps seen_;
    QFileSystemWatcher watcher_;
    QTimer calm_;
};

} // namespace warpline::gui
