#include "panels/printing.hpp"

#include <QFontDatabase>
#include <QPrintDialog>
#include <QPrinter>
#include <QTextDocument>

namespace warpline::gui {

void print_text(QWidget& parent, const QString& text) {
    QPrinter printer;
    if (QPrintDialog(&printer, &parent).exec() == QDialog::Accepted) {
        QTextDocument pages;
        pages.setDefaultFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        pages.setPlainText(text);
        pages.print(&printer);
    }
}

} // namespace warpline::gui
