#include "window/recovery.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "formats/plans/plan_file.hpp"
#include "look/prompts.hpp"
#include "model/text.hpp"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QUuid>

namespace warpline::gui {
namespace {

QString lock_name_for(const QString& copy) {
    return copy + ".lock";
}

QMessageBox::StandardButton ask_to_recover(QWidget& parent, const QJsonObject& copy, const QDateTime& time) {
    return tell(parent, QMessageBox::Question,
                say("Warpline ended at {} with changes to {} that were not saved. Open them?",
                    QLocale().toString(time, QLocale::ShortFormat).toStdString(),
                    copy["title"].toString().toStdString()),
                QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
}

} // namespace

Recovery::Recovery(Document& document, const QSettings& settings)
    : document_(document), folder_(QFileInfo(settings.fileName()).dir().filePath("unsaved")),
      copy_(folder_.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(lock_name_for(copy_)) {
    // A drag makes many changes in a row.
    calm_.setInterval(200);
    calm_.setSingleShot(true);
    const auto update_soon = [this] { calm_.start(); };
    connect(&calm_, &QTimer::timeout, this, &Recovery::bring_up_to_date);
    connect(&document, &Document::changed, this, update_soon);
    connect(&document, &Document::saved, this, &Recovery::forget);
}

void Recovery::forget() {
    calm_.stop();
    QFile::remove(copy_);
    lock_.unlock();
}

void Recovery::bring_up_to_date() {
    if (!document_.is_modified()) {
        forget();
        return;
    }
    const Game& game = document_.original();
    const QString title =
        document_.file().isEmpty()
            ? say("the plan for {}turn {}", game.name.empty() ? "" : game.name + ", ", game.turn)
            : QDir::toNativeSeparators(document_.file());
    const QJsonObject copy{{"title", title},
                           {"plan", QString::fromStdString(write_plan(document_.plan()))},
                           {"file", document_.file()},
                           {"file_had", QString::fromStdString(document_.plan_file().bytes)}};
    try {
        if (folder_.mkpath(".") && !lock_.isLocked()) {
            lock_.tryLock();
        }
        replace_private_file(to_path(copy_), QJsonDocument(copy).toJson().toStdString());
    } catch (const InputError& error) {
        if (!std::exchange(has_failed_, true)) {
            Q_EMIT document_.refused(say("Unsaved changes would not outlast a crash: {}", error.what()));
        }
    }
}

void Recovery::offer(QWidget& parent, const Opener& open) {
    for (const QFileInfo& file : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lock_name_for(file.filePath()));
        lock.setStaleLockTime(0); // only the end of its process frees it
        if (!lock.tryLock()) {
            continue;
        }
        bool is_opened = false;
        attempt(parent, "The unsaved changes cannot be opened.", [&] {
            const QJsonObject copy =
                QJsonDocument::fromJson(QByteArray::fromStdString(read_file(to_path(file.filePath()))))
                    .object();
            const QMessageBox::StandardButton answer = ask_to_recover(parent, copy, file.lastModified());
            is_opened =
                answer == QMessageBox::Open &&
                open(read_plan(copy["plan"].toString().toStdString(), shown(to_path(file.filePath()))),
                     {copy["file"].toString(), copy["file_had"].toString().toStdString()});
            if (is_opened) {
                bring_up_to_date();
            }
            if ((is_opened && !has_failed_) || answer == QMessageBox::Discard) {
                QFile::remove(file.filePath());
            }
        });
        if (is_opened) {
            return;
        }
    }
}

} // namespace warpline::gui
