#include "client/app/updates.hpp"

#include <gtest/gtest.h>

#include "tests/client/test_browser.hpp"

namespace lw::test {
namespace {

using app::Updates;

/// A page that is open for long enough to ask, and then has a quiet moment.
void open_page(TestBrowser& browser, const std::string& answer) {
  Updates updates(browser);
  updates.update(0);
  updates.update(Updates::look_every_ms);
  updates.receive({length(browser.requests), 200, answer});
  updates.reload_if_outdated();
}

TEST(Updates, LeaveThePageAloneUnlessTheSiteNamesAnotherClient) {
  TestBrowser browser;
  for (const char* answer : {R"({"client":"this version"})", "<h1>Log in to our Wi-Fi</h1>", ""}) {
    open_page(browser, answer);
  }
  EXPECT_EQ(browser.requests.size(), 3);
  EXPECT_EQ(browser.reloads, 0);
}

TEST(Updates, ReloadOnceForEachVersionEvenIfACacheServesTheOldPageAgain) {
  TestBrowser browser;
  open_page(browser, R"({"client":"second"})");
  open_page(browser, R"({"client":"second"})");
  EXPECT_EQ(browser.reloads, 1);
  open_page(browser, R"({"client":"third"})");
  EXPECT_EQ(browser.reloads, 2);
}

}  // namespace
}  // namespace lw::test
