// bench-planner [GAME] [benchmark options]: how soon the window is up, and how quickly it follows the
// pointer.
#include "chart/things.hpp"
#include "look/theme.hpp"
#include "model/text.hpp"
#include "support/samples.hpp"
#include "window/main_window.hpp"

#include <QApplication>
#include <QElapsedTimer>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <random>

#include <QScopedValueRollback>
#include <QThread>
#include <benchmark/benchmark.h>

namespace warpline::gui {
namespace {

Opened open_game(const QString& path) {
    return open_game_of(path.isEmpty() ? demo_plan() : plan_for_path(path));
}

/// With every overlay, a foreign ship's reach, the fleet table and the warp table.
struct ShownWindow {
    explicit ShownWindow(const QString& game) : window(open_game(game), with_all_on(settings)) {
        window.show();
        benchmark::DoNotOptimize(QTest::qWaitForWindowExposed(&window));
        if (const std::vector<Contact>& foreign = window.document().game().contacts; !foreign.empty()) {
            window.document().watch(foreign.front().id);
        }
        Worker::settle(window);
    }

    static QSettings& with_all_on(QSettings& settings) {
        for (const char* key : {"reach", "threats", "fleet/shown"}) {
            settings.setValue(key, true);
        }
        return settings;
    }

    void send(QTest::MouseAction action, QPointF on_chart) {
        QTest::mouseEvent(action, window.windowHandle(),
                          action == QTest::MouseMove ? Qt::NoButton : Qt::LeftButton, {},
                          window.chart().mapTo(&window, on_chart.toPoint()));
    }

    QTemporaryDir scratch;
    QSettings settings{scratch.filePath("settings.ini"), QSettings::IniFormat};
    MainWindow window;
};

void window_up(benchmark::State& state, const QString& game) {
    for ([[maybe_unused]] const auto round : state) {
        auto shown = std::make_unique<ShownWindow>(game);
        state.PauseTiming();
        shown.reset();
        state.ResumeTiming();
    }
}

/// Times each event that the UI thread handles.
class TimingApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || depth_ > 0) {
            return QApplication::notify(receiver, event);
        }
        const QScopedValueRollback nested(depth_, 1);
        QElapsedTimer timer;
        timer.start();
        const bool handled = QApplication::notify(receiver, event);
        longest_ms = std::max(longest_ms, static_cast<double>(timer.nsecsElapsed()) / 1e6);
        return handled;
    }

    static inline double longest_ms = 0;

private:
    int depth_ = 0;
};

void report_spread(benchmark::State& state, std::vector<double> times, const std::string& name) {
    std::sort(times.begin(), times.end());
    state.counters[name + "_median_ms"] = times[times.size() / 2];
    state.counters[name + "_p99_ms"] = times[times.size() * 99 / 100];
}

enum class Motion { Hover, HoverWholeMap, Pan, DragWaypoint, Click, ClickWithInbox };

/// The first ship with fuel and a working warp, since a ship that stays put costs nothing to predict.
void select_a_traveller(ShownWindow& shown) {
    Document& document = shown.window.document();
    for (const Ship& ship : document.game().ships) {
        if (ship.fuel >= 100_kt && ship.orders.warp >= Warp{6}) {
            document.select(ship.id);
            shown.window.chart().centre_on(ship.position);
            return;
        }
    }
}

/// Each round is a move to a random point, with every repaint and table that follows from it.
void pointer_move(benchmark::State& state, const QString& game, Motion motion) {
    ShownWindow shown(game);
    Chart& chart = shown.window.chart();
    select_a_traveller(shown);
    shown.window.show_panel(motion == Motion::ClickWithInbox ? "inbox" : "ship");
    if (motion == Motion::HoverWholeMap) {
        chart.fit_map();
    }
    const QPointF grip(40, 60);
    if (motion == Motion::DragWaypoint) {
        shown.window.document().set_legs({chart.view().cell_at(grip)});
    }
    const bool holds = motion == Motion::Pan || motion == Motion::DragWaypoint;
    if (holds) {
        shown.send(QTest::MousePress, grip);
    }
    Worker::settle(shown.window);
    std::mt19937 random(1);
    std::uniform_real_distribution<double> part(0.02, 0.98);
    std::vector<double> times;
    std::vector<double> stalls;
    for ([[maybe_unused]] const auto round : state) {
        QElapsedTimer timer;
        timer.start();
        TimingApplication::longest_ms = 0;
        QPointF at(part(random) * chart.width(), part(random) * chart.height());
        // A click on a ship would select it.
        at += QPointF(thing_under(chart.scene(), chart.view(), at) && motion >= Motion::Click ? 25 : 0, 0);
        shown.send(motion >= Motion::Click ? QTest::MouseClick : QTest::MouseMove, at);
        Worker::settle(shown.window);
        stalls.push_back(TimingApplication::longest_ms);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    if (holds) {
        shown.send(QTest::MouseRelease, grip);
    }
    report_spread(state, times, "all");
    report_spread(state, stalls, "longest_event");
}

} // namespace
} // namespace warpline::gui

int main(int argc, char** argv) {
    using namespace warpline::gui;
    benchmark::Initialize(&argc, argv);
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const TimingApplication application(argc, argv);
    apply_theme();
    const QString sample = from_path(warpline::testing::sample("cases/all-ships-moving.json.gz"));
    const QString game = QApplication::arguments().value(1, QFile::exists(sample) ? sample : QString());
    benchmark::AddCustomContext("game", game.isEmpty() ? "the small demo, for lack of the samples"
                                                       : game.toStdString());
    try {
        open_game(game);
    } catch (const std::exception& error) {
        fmt::print(stderr, "bench-planner: {}\n", error.what());
        return 2;
    }
    const auto in_ms = [](auto* run, int rounds) {
        run->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(rounds);
    };
    in_ms(benchmark::RegisterBenchmark("window_up", window_up, game), 5);
    in_ms(benchmark::RegisterBenchmark("pointer_move", pointer_move, game, Motion::Hover), 500);
    in_ms(benchmark::RegisterBenchmark("pointer_move_whole_map", pointer_move, game, Motion::HoverWholeMap),
          500);
    in_ms(benchmark::RegisterBenchmark("pan", pointer_move, game, Motion::Pan), 100);
    in_ms(benchmark::RegisterBenchmark("drag_waypoint", pointer_move, game, Motion::DragWaypoint), 500);
    in_ms(benchmark::RegisterBenchmark("click_waypoint", pointer_move, game, Motion::Click), 20);
    in_ms(benchmark::RegisterBenchmark("click_with_inbox", pointer_move, game, Motion::ClickWithInbox), 20);
    benchmark::RunSpecifiedBenchmarks();
}
