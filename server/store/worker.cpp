#include "store/worker.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace lw::store {

Worker::Worker(Database database, Post post)
    : database_(std::move(database)), post_(std::move(post)), thread_([this] { work(); }) {}

void Worker::finish() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  if (thread_.joinable()) {
    thread_.join();
  }
}

void Worker::run(Job job, Done done, Kind kind) {
  ++unfinished_jobs_;
  std::unique_lock lock(mutex_);
  const bool is_news = waiting_.empty() || kind == Kind::errand;
  waiting_.push_back({.job = std::move(job), .done = std::move(done), .kind = kind});
  is_errand_waiting_ = is_errand_waiting_ || kind == Kind::errand;
  lock.unlock();
  if (is_news) {
    wake_.notify_one();
  }
}

void Worker::work() {
  for (Clock::time_point gathered_at; wait_for_tasks(gathered_at);) {
    gathered_at = Clock::now() + gathering_time;
    while (!backlog_.empty()) {
      std::vector<Task> tasks = commit_some();
      unfinished_jobs_ -= std::ssize(tasks);
      post_([tasks = std::move(tasks)] {
        for (const Task& task : tasks) {
          task.done(task.failure);
        }
      });
    }
  }
}

bool Worker::wait_for_tasks(Clock::time_point gathered_at) {
  std::unique_lock lock(mutex_);
  wake_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
  wake_.wait_until(lock, gathered_at, [this] { return stopping_ || is_errand_waiting_; });
  is_errand_waiting_ = false;
  backlog_.swap(waiting_);
  return !backlog_.empty();
}

std::vector<Worker::Task> Worker::commit_some() {
  const Clock::time_point deadline = Clock::now() + longest_transaction;
  std::vector<Task> tasks;
  const auto take_next = [&]() -> Task& {
    tasks.push_back(std::move(backlog_.front()));
    backlog_.pop_front();
    return tasks.back();
  };
  try {
    // Immediate, because an operator's command may be writing too, and this waits for it.
    execute(database_, "BEGIN IMMEDIATE");
    do {
      attempt(take_next());
    } while (!backlog_.empty() && Clock::now() < deadline);
    execute(database_, "COMMIT");
    ++commits_;
  } catch (const SQLite::Exception& error) {
    database_.tryExec("ROLLBACK");
    note_failure(error);
    // The rest may build on what was lost.
    while (!backlog_.empty()) {
      take_next();
    }
    for (Task& task : tasks) {
      task.failure = std::current_exception();
    }
  }
  return tasks;
}

/// A job that objects is undone alone. A failure of the database itself takes the whole commit.
void Worker::attempt(Task& task) {
  if (task.kind == Kind::errand && drops_errands_) {
    task.failure = std::make_exception_ptr(std::runtime_error("The server is stopping."));
    return;
  }
  execute(database_, "SAVEPOINT job");
  try {
    task.job(database_);
  } catch (const SQLite::Exception&) {
    throw;
  } catch (const std::exception&) {
    task.failure = std::current_exception();
    execute(database_, "ROLLBACK TO job");
  }
  execute(database_, "RELEASE job");
}

/// A full disk fails every commit, and the log may be on that disk.
void Worker::note_failure(const SQLite::Exception& error) {
  constexpr std::chrono::minutes complain_every{1};
  ++failed_commits_;
  if (!complained_at_ || Clock::now() - *complained_at_ >= complain_every) {
    complained_at_ = Clock::now();
    spdlog::error("Cannot save: {}. Players keep their actions until it works again.",
                  error.what());
  }
}

}  // namespace lw::store
