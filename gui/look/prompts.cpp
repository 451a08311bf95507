#include "look/prompts.hpp"

#include "model/text.hpp"

#include <QDir>
#include <QFileDialog>

namespace warpline::gui {

QMessageBox::StandardButton tell(QWidget& parent, QMessageBox::Icon icon, const QString& text,
                                 QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, "Warpline", {}, buttons, &parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

bool attempt(QWidget& parent, const QString& consequence, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        tell(parent, QMessageBox::Warning, consequence + "\n\n" + qt(error.what()));
        return false;
    }
}

QString ask_file_to_open(QWidget& parent, const QString& title, const QString& filter,
                         const QString& folder) {
    return QFileDialog::getOpenFileName(&parent, title, folder, filter);
}

QString ask_file_to_save(QWidget& parent, const QString& title, const QString& filter,
                         const QString& suggestion, Existing existing) {
    const bool is_added_to = existing == Existing::IsAddedTo;
    const QString ending = '.' + QFileInfo(suggestion).suffix();
    QString path = QFileDialog::getSaveFileName(&parent, title, suggestion, filter, nullptr,
                                                is_added_to ? QFileDialog::DontConfirmOverwrite
                                                            : QFileDialog::Options());
    if (path.isEmpty() || path.endsWith(ending, Qt::CaseInsensitive)) {
        return path;
    }
    path += ending;
    const bool agreed = is_added_to || !QFileInfo::exists(path) ||
                        tell(parent, QMessageBox::Question, "Replace " + QDir::toNativeSeparators(path) + '?',
                             QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes;
    return agreed ? path : QString();
}

} // namespace warpline::gui
