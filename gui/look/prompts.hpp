#pragma once

#include <QMessageBox>

#include <functional>

namespace warpline::gui {

/// Shows plain text, and returns the button that was pressed.
QMessageBox::StandardButton tell(QWidget& parent, QMessageBox::Icon icon, const QString& text,
                                 QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Whether `work` succeeds. If it throws, the player is told `consequence` and the cause.
bool attempt(QWidget& parent, const QString& consequence, const std::function<void()>& work);

/// These give an empty path if the player cancels.
QString ask_file_to_open(QWidget& parent, const QString& title, const QString& filter,
                         const QString& folder = {});

enum class Existing { IsReplaced, IsAddedTo };

/// The path ends as `suggestion` does, so that a game's file cannot be chosen by mistake.
QString ask_file_to_save(QWidget& parent, const QString& title, const QString& filter,
                         const QString& suggestion, Existing existing = Existing::IsReplaced);

} // namespace warpline::gui
