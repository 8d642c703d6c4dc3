// The log from which a screen reads what is new.
#include "craft/log.hpp"

#include <gmock/gmock.h>

namespace lw::craft {
namespace {

Log<int> log_of_numbers(int last) {
  Log<int> log;
  for (int number = 1; number <= last; ++number) {
    log.note(number);
  }
  return log;
}

std::vector<int> news_since(const Log<int>& log, std::int64_t count_seen) {
  const std::span<const int> news = log.since(count_seen);
  return {news.begin(), news.end()};
}

TEST(CraftLog, TellsAReaderWhatIsNewWithTheOldestFirst) {
  EXPECT_THAT(news_since(log_of_numbers(0), 0), testing::IsEmpty());
  EXPECT_THAT(news_since(log_of_numbers(3), 0), testing::ElementsAre(1, 2, 3));
  EXPECT_THAT(news_since(log_of_numbers(3), 2), testing::ElementsAre(3));
  EXPECT_THAT(news_since(log_of_numbers(3), 3), testing::IsEmpty());
}

TEST(CraftLog, KeepsTheLatestFortyAndCountsThemAll) {
  const Log<int> log = log_of_numbers(100);
  EXPECT_EQ(log.count, 100);
  EXPECT_THAT(news_since(log, 98), testing::ElementsAre(99, 100));
  ASSERT_EQ(news_since(log, 10).size(), 40);
  EXPECT_EQ(news_since(log, 10).front(), 61);
}

TEST(CraftLog, HasNothingForAReaderWhoRanAhead) {
  EXPECT_THAT(news_since(log_of_numbers(3), 5), testing::IsEmpty());
}

}  // namespace
}  // namespace lw::craft
