#include "panels/orders_writing.hpp"

#include "files/disk.hpp"
#include "files/order_writing.hpp"
#include "look/prompts.hpp"
#include "look/theme.hpp"
#include "look/widgets.hpp"
#include "model/text.hpp"
#include "text/checklist_words.hpp"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextEdit>
#include <QVBoxLayout>

namespace warpline::gui {
namespace {

QStringList path_lines(const std::vector<std::filesystem::path>& paths) {
    QStringList lines;
    for (const std::filesystem::path& path : paths) {
        lines << qt(shown(path));
    }
    return lines;
}

QStringList note_sentences(const std::vector<std::string>& notes) {
    QStringList sentences;
    for (const QString& note : qt(notes)) {
        sentences << "Note: " + note + '.';
    }
    return sentences;
}

bool agrees_to_write(QWidget& parent, const OrderWriting& writing, const Document& document) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Write the orders");
    QTextEdit* changes = text_pane("changes to write");
    for (const QString& note : note_sentences(writing.notes()) +
                                   note_sentences(snag_texts(writing.checklist().cautions)) +
                                   note_sentences(document.original().warnings)) {
        add_paragraph(*changes, note, colour::empty);
    }
    for (const ChecklistLine& line : checklist_lines(writing.checklist(), document.world())) {
        const bool heading =
            line.kind == ChecklistLine::Kind::Place || line.kind == ChecklistLine::Kind::Ship;
        add_paragraph(*changes, (heading ? "" : "    ") + qt(line.text),
                      heading ? colour::muted : colour::text);
    }
    QLabel* files = text_label();
    files->setText(
        "Close your client first. These files are written, and the old ones are kept as backups:\n" +
        path_lines(writing.files()).join('\n'));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText("Write");
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QVBoxLayout* column = panel_layout(dialog);
    column->addWidget(changes);
    column->addWidget(files);
    column->addWidget(buttons);
    dialog.resize(560, 460);
    return dialog.exec() == QDialog::Accepted;
}

void read_game_again(Document& document) {
    Opened fresh = open_game_of(document.plan(), document.file());
    fresh.differs_from_file = fresh.differs_from_file || document.is_modified();
    document.open(std::move(fresh));
}

} // namespace

void write_orders(QWidget& parent, Document& document) {
    QStringList report;
    attempt(parent, "The orders were not written.", [&] {
        if (const std::optional<std::string> repair = repair_orders(document.plan().game)) {
            tell(parent, QMessageBox::Information, capitalised(qt(*repair)) + '.');
            read_game_again(document);
        }
        const OrderWriting writing(document.original(), document.plan());
        if (writing.files().empty()) {
            tell(parent, QMessageBox::Information, "The game has these orders already.");
        } else if (agrees_to_write(parent, writing, document)) {
            const Replaced replaced = writing.write();
            report << "Written:\n" + path_lines(replaced.written).join('\n');
            if (!replaced.backups.empty()) {
                report << say("The old files are in {}.", shown(replaced.backups.front().parent_path()));
            }
            report << note_sentences(writing.notes());
        }
    });
    if (!report.isEmpty()) {
        attempt(parent, "The orders were written, but the game cannot be read again.",
                [&] { read_game_again(document); });
        tell(parent, QMessageBox::Information, report.join("\n\n"));
    }
}

} // namespace warpline::gui
