// What /stats may count of an Island.
#include "island/island.hpp"
#include "tests/support/test_island.hpp"

namespace lw::island {
namespace {

std::vector<std::string> milestones_of(const World& world) {
  std::vector<std::string> reached;
  for (const Progress::Milestone& milestone : island::progress_of(*game_of(world)).milestones) {
    if (milestone.is_reached) {
      reached.push_back(milestone.id);
    }
  }
  return reached;
}

TEST(IslandProgress, BeginsWithNothingReachedAndNothingToMiss) {
  EXPECT_THAT(milestones_of(new_world(1)), testing::IsEmpty());
  EXPECT_FALSE(island::progress_of(*test::new_island(1)).has_built);
}

TEST(IslandProgress, CountsAFireOnceLitAndEveryLevelUnderABuilding) {
  test::TestIsland isle;
  isle.go_to("camp");
  isle.build("campfire");
  isle.build("hut");
  isle.set_time(7, 8);
  EXPECT_THAT(milestones_of(isle.world), testing::ElementsAre("shelter", "tier-1", "hut"));

  isle.site().fuel = 5;
  isle.give({{"stick", 2}});
  ASSERT_EQ(isle.act(LightFire{"friction"}), "ok");
  EXPECT_THAT(milestones_of(isle.world), testing::Contains("fire"));
  EXPECT_TRUE(island::progress_of(*game_of(isle.world)).has_built);
}

}  // namespace
}  // namespace lw::island
