#include "window/change_bar.hpp"

#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"
#include "storage/game_files.hpp"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHBoxLayout>

namespace warpline::gui {

ChangeBar::ChangeBar(QWidget* owner, const Document& document, std::function<void()> reload)
    : QWidget(owner), document_(document) {
    setObjectName("files changed");
    QLabel* text = text_label();
    text->setText("The game's files have changed on the disk.");
    text->setMinimumWidth(100);
    tint(*text, colour::hazard);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 6, 4);
    row->addWidget(text, 1);
    row->addWidget(push_button("reload files", "Reload", "Read them again, and keep the plan's changes",
                               std::move(reload)));
    row->addWidget(
        push_button("ignore change", "Not now", "F5 reloads at any time", [this] { take_as_seen(); }));

    // A client writes several files in a row.
    calm_.setInterval(250);
    calm_.setSingleShot(true);
    const auto check_soon = [this] { calm_.start(); };
    connect(&calm_, &QTimer::timeout, this, &ChangeBar::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, check_soon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, check_soon);
    // Network drives report no changes.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, check_soon);
    connect(&document, &Document::opened, this, &ChangeBar::take_as_seen);
    take_as_seen();
}

ChangeBar::Stamps ChangeBar::look() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    const GameSource& source = document_.plan().game;
    if (source.kind != GameSource::Kind::Files) {
        return {};
    }
    const QFileInfo game(from_path(source.path));
    watcher_.addPath(game.isDir() ? game.filePath() : game.path());
    Stamps stamps;
    for (const std::filesystem::path& path : files_behind(source.path, load_options_of(source))) {
        if (const QFileInfo file(from_path(path)); file.exists()) {
            watcher_.addPath(file.filePath());
            stamps[file.filePath()] = {file.size(), file.lastModified()};
        }
    }
    return stamps;
}

void ChangeBar::take_as_seen() {
    seen_ = look();
    hide();
}

void ChangeBar::check() {
    setVisible(look() != seen_);
}

} // namespace warpline::gui
