#include "places/world_file.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "core/save.hpp"
#include "places/places.hpp"
#include "tests/support/expect.hpp"

namespace lw::test {
namespace {

using boost::algorithm::replace_all_copy;
using boost::algorithm::replace_first_copy;

class WorldFile : public testing::Test {
 protected:
  static std::string fault_of(std::string_view bytes) {
    try {
      load_world_file(bytes);
    } catch (const BadWorldFile& error) {
      return name_of(error.fault());
    }
    return "none";
  }

  /// The file holds plain letters only, so each becomes itself and a zero.
  std::string in_utf16(bool is_low_first) const {
    std::string bytes;
    for (const char letter : file) {
      bytes += is_low_first ? std::string{letter, '\0'} : std::string{'\0', letter};
    }
    return bytes;
  }

  std::unique_ptr<Game> game = lw::create_game("village", 1);
  std::string file = world_file_of(*game);
};

TEST_F(WorldFile, LoadsTheSameAfterAnEditorOrAMailProgram) {
  for (const std::string& bytes :
       {file, game->save(), "\xEF\xBB\xBF" + file, replace_all_copy(file, "\n", "\r\n"),
        replace_all_copy(file, "\n", "\r"), replace_all_copy(file, "\n", "\n\t"), "\n\n" + file,
        in_utf16(true), in_utf16(false), "\xFF\xFE" + in_utf16(true),
        "\xFE\xFF" + in_utf16(false)}) {
    EXPECT_EQ(load_world_file(bytes)->hash(), game->hash());
  }
}

TEST_F(WorldFile, IsKnownToBeCutOffWhereverItEnds) {
  constexpr std::size_t stride = 97;
  for (std::size_t kept = 1; kept < file.rfind('}'); kept += stride) {
    ASSERT_EQ(fault_of(file.substr(0, kept)), "cut_off") << kept;
    ASSERT_EQ(fault_of(file.substr(0, kept) + "\r\n"), "cut_off") << kept;
  }
  EXPECT_EQ(fault_of(in_utf16(true).substr(0, 1001)), "cut_off");
}

TEST_F(WorldFile, NamesEveryOtherCause) {
  const std::string schema = R"("schema": )" + std::to_string(save_schema);
  EXPECT_EQ(fault_of(" \r\n"), "empty");
  EXPECT_EQ(fault_of("\x89PNG\r\n"), "foreign");
  EXPECT_EQ(fault_of(R"({"shopping": []})"), "foreign");
  EXPECT_EQ(fault_of(std::string(100'000, '[')), "foreign");
  EXPECT_EQ(fault_of(replace_first_copy(file, schema, schema + "00")), "too_new");
  EXPECT_EQ(fault_of(replace_first_copy(file, R"("village")", R"("moon")")), "too_new");
  EXPECT_EQ(fault_of(replace_first_copy(file, R"("trees")", R"("tress")")), "damaged");
}

}  // namespace
}  // namespace lw::test
