#include "window/filing.hpp"

#include "base/error.hpp"
#include "disk/disk.hpp"
#include "look/prompts.hpp"
#include "model/text.hpp"
#include "storage/output_file.hpp"
#include "window/game_dialog.hpp"

#include <QBuffer>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QSettings>

namespace warpline::gui {
namespace {

constexpr int most_recent_files = 8;

/// A field hands over what was typed when it loses the focus.
void finish_typing(QWidget& window) {
    if (QWidget* field = window.focusWidget()) {
        field->clearFocus();
        field->setFocus();
    }
}

GameSource options_of(const QVariantMap& recent) {
    const int player = recent["player"].toInt();
    return {.player = player > 0 ? std::optional(player) : std::nullopt,
            .spec_dir = to_path(recent["spec_dir"].toString()),
            .charset = recent.value("charset", qt(GameSource{}.charset)).toString().toStdString()};
}

} // namespace

bool Filing::may_discard() {
    finish_typing(window_);
    if (!document_.is_modified()) {
        return true;
    }
    const auto answer = tell(window_, QMessageBox::Question, "The plan has changes that are not saved.",
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

std::optional<Opened> Filing::load(Plan plan, const PlanFile& file) {
    for (bool corrected = false;; corrected = true) {
        try {
            Opened opened = open_again(plan, file);
            opened.differs_from_file |= corrected && !file.path.isEmpty();
            return opened;
        } catch (const std::exception& error) {
            const auto source = ask_game_source(window_, plan.game,
                                                "The game cannot be opened.\n\n" + qt(error.what()) + '\n');
            if (!source) {
                return std::nullopt;
            }
            plan.game = *source;
        }
    }
}

void Filing::open(const QString& path, const GameSource& options, std::optional<Host> host) {
    // The question comes first, because its answer may be to save over the very file that is to be opened.
    if (may_discard()) {
        open_unasked(path, options, host);
    }
}

void Filing::open_unasked(const QString& path, const GameSource& options, std::optional<Host> host) {
    Plan plan;
    PlanFile file;
    if (!attempt(window_, "The plan cannot be opened.", [&] {
            file = plan_file_as_it_is(path);
            plan = plan_for_path(path, options);
        })) {
        return;
    }
    if (host) {
        plan.host = host;
    }
    if (auto opened = load(std::move(plan), file)) {
        document_.open(std::move(*opened));
        remember();
    }
}

void Filing::open_built_in(Plan plan) {
    if (may_discard()) {
        document_.open(open_game_of(std::move(plan)));
    }
}

void Filing::choose_file() {
    const QString filter =
        say("Games and plans (*.rst *.RST *.json *.json.gz *.zip *.ZIP *.{});;All files (*)", plan_suffix);
    if (const QString path = ask_file_to_open(window_, "Open a game or a plan", filter, folder());
        !path.isEmpty()) {
        open(path);
    }
}

void Filing::choose_folder() {
    if (const QString path = QFileDialog::getExistingDirectory(&window_, "Open a game folder", folder());
        !path.isEmpty()) {
        open(path);
    }
}

void Filing::carry_over(Plan plan, const PlanFile& file) {
    if (auto opened = load(std::move(plan), file)) {
        const bool moved = !document_.file().isEmpty() && opened->plan.game != document_.plan().game;
        opened->differs_from_file |= document_.is_modified() || moved;
        document_.open(std::move(*opened));
        remember();
    }
}

void Filing::reload() {
    carry_over(document_.plan(), document_.plan_file());
}

void Filing::reload_from(const std::filesystem::path& path) {
    Plan plan = document_.plan();
    plan.game.path = path;
    carry_over(std::move(plan), document_.plan_file());
}

void Filing::change_game() {
    Plan plan = document_.plan();
    const bool had_files = plan.game.kind == GameSource::Kind::Files;
    const auto source = ask_game_source(window_, plan.game,
                                        had_files ? "The plan's changes are carried over.\n"
                                                  : "What-if ships are carried over.\n");
    if (!source) {
        return;
    }
    plan.game = *source;
    if (!had_files) {
        const bool has_real_changes =
            std::erase_if(plan.ships, [](const auto& entry) { return !entry.second.what_if; }) > 0;
        plan.game.turn = 0;
        if (has_real_changes && !may_discard()) {
            return;
        }
    }
    carry_over(std::move(plan), had_files ? document_.plan_file() : PlanFile{});
}

bool Filing::recover(Plan plan, const PlanFile& file) {
    std::optional<Opened> opened = load(std::move(plan), file);
    if (opened) {
        opened->differs_from_file = true;
        document_.open(std::move(*opened));
    }
    return opened.has_value();
}

void Filing::open_previous_version() {
    attempt(window_, "The previous version cannot be opened.", [this] {
        const std::filesystem::path previous = previous_version_of(to_path(document_.file()));
        if (document_.file().isEmpty() || !QFileInfo::exists(from_path(previous))) {
            reject("this plan has not been saved twice yet");
        }
        Plan plan = plan_at(previous);
        if (may_discard()) {
            recover(std::move(plan), plan_file_as_it_is(document_.file()));
        }
    });
}

bool Filing::save() {
    return document_.file().isEmpty() ? save_as() : save_to(document_.file());
}

bool Filing::save_as() {
    const QString suggestion =
        document_.file().isEmpty()
            ? QDir(folder()).filePath(say("turn{}.{}", document_.game().turn, plan_suffix))
            : document_.file();
    const QString path = ask_file_to_save(window_, "Save the plan", say("Plans (*.{})", plan_suffix),
                                          suggestion, Existing::IsAddedTo);
    return !path.isEmpty() && save_to(path);
}

bool Filing::save_to(const QString& path) {
    finish_typing(window_);
    return attempt(window_, "The plan was not saved.", [&] {
        document_.save(path);
        remember();
    });
}

void Filing::export_picture(QWidget& chart) {
    document_.point_at({});
    const QString path = ask_file_to_save(window_, "Export the chart", "PNG pictures (*.png)",
                                          QDir(folder()).filePath("chart.png"));
    if (!path.isEmpty()) {
        attempt(window_, "The chart was not exported.", [&] {
            const GameSource& game = document_.plan().game;
            check_output(to_path(path), OutputKind::Picture, {game.path, game.spec_dir});
            write_picture(chart, path);
        });
    }
}

void Filing::remember() {
    const GameSource& game = document_.plan().game;
    QVariantMap entry{{"path", QDir::toNativeSeparators(QFileInfo(document_.file()).absoluteFilePath())}};
    if (document_.file().isEmpty()) {
        if (game.kind != GameSource::Kind::Files) {
            return;
        }
        entry = {{"path", from_path(game.path)},
                 {"player", game.player.value_or(0)},
                 {"spec_dir", from_path(game.spec_dir)},
                 {"charset", qt(game.charset)}};
    }
    QVariantList recent = settings_.value("recent").toList();
    recent.removeIf([&](const QVariant& old) { return old.toMap()["path"] == entry["path"]; });
    recent.prepend(entry);
    settings_.setValue("recent", recent.mid(0, most_recent_files));
}

std::vector<Filing::Recent> Filing::recent() {
    std::vector<Recent> list;
    for (const QVariant& each : settings_.value("recent").toList()) {
        const QVariantMap entry = each.toMap();
        const QString path = entry["path"].toString();
        list.push_back({qt(shown(to_path(path))), [this, path, entry] { open(path, options_of(entry)); }});
    }
    return list;
}

void Filing::list_recent(QMenu& menu) {
    menu.clear();
    for (const Recent& each : recent()) {
        const QString text = say("&{} ", menu.actions().size() + 1) + plain_menu_text(each.title);
        QObject::connect(menu.addAction(text), &QAction::triggered, &window_, each.open);
    }
    if (menu.isEmpty()) {
        menu.addAction("None yet")->setEnabled(false);
    }
}

QString Filing::folder() const {
    const QString latest = settings_.value("recent").toList().value(0).toMap()["path"].toString();
    return latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).absolutePath();
}

void write_picture(QWidget& widget, const QString& path) {
    QBuffer bytes;
    widget.grab().save(&bytes, "PNG");
    save_output(to_path(path), OutputKind::Picture, bytes.data().toStdString());
}

} // namespace warpline::gui
