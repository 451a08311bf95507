#pragma once

#include <QObject>
#include <QString>
#include <QThreadPool>

#include <atomic>
#include <functional>

namespace warpline::gui {

/// Runs jobs off the UI thread, one at a time. Of those that are waiting, only the newest is run.
class Worker : public QObject {
public:
    /// What a job leaves to be done on the UI thread.
    using Reply = std::function<void()>;
    using Cancelled = std::function<bool()>;
    /// Must own all that it reads.
    using Job = std::function<Reply(const Cancelled&)>;

    /// `failed` gets the message of a job that throws.
    Worker(QObject* owner, std::function<void(const QString&)> failed);
    ~Worker() override;

    void run(Job job);
    /// No reply comes from the jobs given so far.
    void cancel();
    /// Tells the jobs given so far that they are cancelled, but lets them reply with what they have.
    void cut_short() { cut_short_ = generation_.load(); }
    /// For a running job's progress.
    void post(Reply reply, const Cancelled& cancelled);
    /// The same for a share of the work, from 0 to 1. `show` gets each new percentage, on the UI thread.
    std::function<void(double)> percent_to(std::function<void(int)> show, Cancelled cancelled);
    bool busy() const { return running_ || waiting_; }

    /// Handles events until no worker under `root` has anything left to do.
    static void settle(QObject& root);

private:
    void start_waiting_job();
    Reply attempt(const Job& job, const Cancelled& cancelled) const;

    std::function<void(const QString&)> failed_;
    Job waiting_;
    bool running_ = false;
    std::atomic<int> generation_ = 0;
    std::atomic<int> cut_short_ = -1; ///< a generation
    QThreadPool thread_{this};
};

} // namespace warpline::gui
