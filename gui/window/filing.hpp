#pragma once

#include "model/document.hpp"

class QMenu;
class QSettings;

namespace warpline::gui {

/// Opens and saves with the questions that go with it. Whatever fails leaves the open plan as it is.
class Filing {
public:
    Filing(QWidget& window, Document& document, QSettings& settings)
        : window_(window), document_(document), settings_(settings) {}

    /// Whether the plan is saved, or the player agrees to lose it.
    bool may_discard();

    /// A plan or a game.
    void open(const QString& path, const GameSource& options = {}, std::optional<Host> host = {});
    /// For a caller that has asked may_discard already.
    void open_unasked(const QString& path, const GameSource& options = {}, std::optional<Host> host = {});
    void open_built_in(Plan plan);
    void choose_file();
    void choose_folder();

    /// These three keep the plan's changes.
    void reload();
    void reload_from(const std::filesystem::path& path);
    void change_game();

    /// These two open a plan as unsaved changes to its file.
    bool recover(Plan plan, const PlanFile& file);
    void open_previous_version();

    bool save();
    bool save_as();
    void export_picture(QWidget& chart);

    /// Puts what is open first among the recent files.
    void remember();
    struct Recent {
        QString title;
        std::function<void()> open;
    };
    /// The latest first.
    std::vector<Recent> recent();
    void list_recent(QMenu& menu);

private:
    /// Asks about the game's files until they open or the player gives up.
    std::optional<Opened> load(Plan plan, const PlanFile& file);
    void carry_over(Plan plan, const PlanFile& file);
    bool save_to(const QString& path);
    QString folder() const;

    QWidget& window_;
    Document& document_;
    QSettings& settings_;
};

/// As a PNG. Throws InputError.
void write_picture(QWidget& widget, const QString& path);

} // namespace warpline::gui
