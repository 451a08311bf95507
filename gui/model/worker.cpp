#include "model/worker.hpp"

#include "model/text.hpp"

#include <QCoreApplication>

namespace warpline::gui {

Worker::Worker(QObject* owner, std::function<void(const QString&)> failed)
    : QObject(owner), failed_(std::move(failed)) {
    thread_.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    thread_.waitForDone();
}

void Worker::run(Job job) {
    waiting_ = std::move(job);
    // Not at once, or the jobs of one click would take the cores from the rest of its handling.
    QMetaObject::invokeMethod(this, &Worker::start_waiting_job, Qt::QueuedConnection);
}

void Worker::cancel() {
    waiting_ = nullptr;
    ++generation_;
}

void Worker::post(Reply reply, const Cancelled& cancelled) {
    const auto deliver = [reply = std::move(reply), cancelled] {
        if (!cancelled()) {
            reply();
        }
    };
    QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
}

Worker::Reply Worker::attempt(const Job& job, const Cancelled& cancelled) const {
    try {
        return job(cancelled);
    } catch (const std::exception& error) {
        return [this, message = capitalised(qt(error.what()))] { failed_(message); };
    }
}

void Worker::start_waiting_job() {
    if (running_ || !waiting_) {
        return;
    }
    running_ = true;
    thread_.start([this, job = std::exchange(waiting_, nullptr), generation = generation_.load()] {
        const Cancelled dropped = [this, generation] { return generation != generation_; };
        const Cancelled cancelled = [this, generation] {
            return generation != generation_ || generation == cut_short_;
        };
        post(attempt(job, cancelled), dropped);
        const auto go_on = [this] {
            running_ = false;
            start_waiting_job();
        };
        QMetaObject::invokeMethod(this, go_on, Qt::QueuedConnection);
    });
}

std::function<void(double)> Worker::percent_to(std::function<void(int)> show, Cancelled cancelled) {
    return [this, show = std::move(show), cancelled = std::move(cancelled),
            reported = std::make_shared<std::atomic<int>>(0)](double share) {
        if (const int percent = qRound(100 * share); reported->exchange(percent) != percent) {
            post([show, percent] { show(percent); }, cancelled);
        }
    };
}

void Worker::settle(QObject& root) {
    for (bool waited = true; waited;) {
        QCoreApplication::processEvents();
        waited = false;
        for (QThreadPool* thread : root.findChildren<QThreadPool*>()) {
            if (const auto* worker = dynamic_cast<Worker*>(thread->parent()); worker && worker->busy()) {
                thread->waitForDone();
                waited = true;
            }
        }
    }
    QCoreApplication::processEvents();
}

} // namespace warpline::gui
