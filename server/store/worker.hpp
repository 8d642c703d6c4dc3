#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "store/database.hpp"

namespace lw::store {

/// The one thread that touches the database. Jobs run in the order given. Those that pile up during
/// a commit share the next one, so a busy server waits for the disk no more often than a quiet one.
class Worker {
 public:
  using Job = std::function<void(Database&)>;
  /// Gets null once the job's changes are on disk, or else the reason why none of them are.
  using Done = std::function<void(const std::exception_ptr& failure)>;
  /// Runs a function on the thread that gives the jobs.
  using Post = std::function<void(std::function<void()>)>;

  enum class Kind {
    /// Somebody is waiting for it, or it can be done another time.
    errand,
    /// What a player did. Nobody waits for it, and it must reach the disk.
    record,
  };

  /// Records wait this long after a commit for others to share the next, which costs far more than
  /// they do.
  static constexpr std::chrono::milliseconds gathering_time{200};
  /// A backlog is committed in parts of this length, so that its first jobs report early.
  static constexpr std::chrono::milliseconds longest_transaction{100};

  Worker(Database database, Post post);
  ~Worker() { finish(); }

  /// Waits for the jobs given so far. Later ones are never run.
  void finish();
  /// From now on errands fail without being run.
  void drop_errands() { drops_errands_ = true; }

  void run(Job job, Done done, Kind kind = Kind::errand);

  /// For a job with a result. `on_result` is called only once the job is on disk.
  template <class Question, class OnResult>
  void ask(Question question, OnResult on_result, Done on_failure) {
    auto result = std::make_shared<std::invoke_result_t<Question, Database&>>();
    run([question, result](Database& database) { *result = question(database); },
        [on_result, on_failure = std::move(on_failure), result](const std::exception_ptr& failure) {
          failure ? on_failure(failure) : on_result(std::move(*result));
        });
  }

  std::int64_t unfinished_jobs() const { return unfinished_jobs_; }
  std::int64_t commits() const { return commits_; }
  std::int64_t failed_commits() const { return failed_commits_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Task {
    Job job;
    Done done;
    Kind kind;
    std::exception_ptr failure;
  };

  void work();
  bool wait_for_tasks(Clock::time_point gathered_at);
  std::vector<Task> commit_some();
  void attempt(Task& task);
  void note_failure(const SQLite::Exception& error);

  Database database_;
  Post post_;

  std::mutex mutex_;
  std::condition_variable wake_;
  std::deque<Task> waiting_;
  bool is_errand_waiting_ = false;
  bool stopping_ = false;

  // These belong to the worker's thread.
  std::deque<Task> backlog_;
  std::optional<Clock::time_point> complained_at_;

  std::atomic<bool> drops_errands_ = false;
  std::atomic<std::int64_t> unfinished_jobs_ = 0;
  std::atomic<std::int64_t> commits_ = 0;
  std::atomic<std::int64_t> failed_commits_ = 0;
  std::thread thread_;
};

}  // namespace lw::store
