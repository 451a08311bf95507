#include "window/game_dialog.hpp"

#include "look/prompts.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace warpline::gui {
namespace {

QLineEdit* add_path_row(QFormLayout& form, const QString& label, const std::filesystem::path& path,
                        bool files_too) {
    auto* field = new QLineEdit(from_path(path));
    field->setObjectName(label.toLower());
    field->setAccessibleName(label);
    field->setMinimumWidth(field->fontMetrics().averageCharWidth() * 50);
    auto* row = new QHBoxLayout;
    row->addWidget(field);
    const auto add_browser = [&](const QString& text, const std::function<QString()>& ask) {
        QPushButton* button = push_button({}, text, {}, [field, ask] {
            if (const QString chosen = ask(); !chosen.isEmpty()) {
                field->setText(chosen);
            }
        });
        button->setAutoDefault(false);
        row->addWidget(button);
    };
    if (files_too) {
        add_browser("File…", [field, label] {
            return ask_file_to_open(*field, label, game_filter + QString(";;All files (*)"), field->text());
        });
    }
    add_browser("Folder…",
                [field, label] { return QFileDialog::getExistingDirectory(field, label, field->text()); });
    form.addRow(label, row);
    return field;
}

} // namespace

std::optional<GameSource> ask_game_source(QWidget& parent, GameSource source, const QString& message) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Game files");
    auto* form = new QFormLayout(&dialog);
    QLabel* words = text_label("message");
    words->setText(message);
    form->addRow(words);
    QLineEdit* path = add_path_row(*form, "Game", source.path, true);
    QLineEdit* spec_dir = add_path_row(*form, "Ship list", source.spec_dir, false);
    spec_dir->setPlaceholderText("A folder with hullspec.dat and xyplan.dat");
    QSpinBox* player = number_box("player", 0, 99, "", "Needed when a folder holds several players' files");
    player->setSpecialValueText("The only one");
    player->setAlignment(Qt::AlignLeft);
    player->setValue(source.player.value_or(0));
    form->addRow("Player", player);
    QComboBox* charset = choice_box("charset", "Of the names in a result file");
    charset->setEditable(true);
    charset->addItems({"CP1252", "CP437", "CP850", "CP866", "CP1251"});
    charset->setCurrentText(qt(source.charset));
    form->addRow("Character set", charset);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    player->interpretText();
    source.kind = GameSource::Kind::Files;
    source.path = to_path(path->text());
    source.spec_dir = to_path(spec_dir->text());
    source.player = player->value() > 0 ? std::optional(player->value()) : std::nullopt;
    source.charset = charset->currentText().toStdString();
    return source;
}

} // namespace warpline::gui
