#include "places/world_file.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <climits>
#include <nlohmann/json.hpp>

#include "core/save.hpp"
#include "places/places.hpp"

namespace lw {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t\r\n";

enum class ByteOrder { low_first, high_first };

std::string from_utf16(std::string_view bytes, ByteOrder order) {
  std::u16string units;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    const auto first = static_cast<unsigned char>(bytes[index]);
    const auto second = static_cast<unsigned char>(bytes[index + 1]);
    const int unit =
        order == ByteOrder::low_first ? (second << CHAR_BIT) | first : (first << CHAR_BIT) | second;
    units += static_cast<char16_t>(unit);
  }
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

/// A save begins with a plain letter, so without a mark a zero byte gives UTF-16 away.
std::string as_utf8(std::string_view bytes) {
  std::string text(bytes);
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\0"sv)) {
    text = from_utf16(bytes, ByteOrder::high_first);
  } else if (bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0')) {
    text = from_utf16(bytes, ByteOrder::low_first);
  }
  while (text.starts_with(utf8_mark)) {
    text.erase(0, utf8_mark.size());
  }
  return text;
}

bool names_a_world(std::string_view text) {
  return text.find(R"("schema")") != std::string::npos &&
         text.find(R"("scenario")") != std::string::npos;
}

/// Whether the text is the beginning of a JSON object, and nothing is wrong but its early end.
bool ends_early(const std::string& text) {
  if (text[text.find_first_not_of(blanks)] != '{' || json_depth(text) > max_json_depth) {
    return false;
  }
  // An editor may have added a line break, even in the middle of a word.
  const auto trimmed = std::string_view(text).substr(0, text.find_last_not_of(blanks) + 1);
  try {
    return nlohmann::json::parse(trimmed).is_discarded();
  } catch (const nlohmann::json::parse_error& error) {
    return error.byte > trimmed.size();
  } catch (const nlohmann::json::exception&) {
    return false;
  }
}

}  // namespace

std::string world_file_of(const Game& game) {
  // Short lines are safe from mail programs, which break long ones anywhere.
  return nlohmann::json::parse(game.save()).dump(1) + "\n";
}

std::unique_ptr<Game> load_world_file(std::string_view bytes) {
  if (bytes.size() > max_world_file_bytes) {
    throw BadWorldFile(FileFault::foreign, "The file is far too large to be a world.");
  }
  const std::string text = as_utf8(bytes);
  if (text.find_first_not_of(blanks) == std::string::npos) {
    throw BadWorldFile(FileFault::empty, "The file is empty.");
  }
  try {
    return load_game(text);
  } catch (const SaveTooNew& error) {
    throw BadWorldFile(FileFault::too_new, error.what());
  } catch (const PlaceLeftOut& error) {
    throw BadWorldFile(FileFault::left_out, error.what());
  } catch (const UnknownScenario& error) {
    throw BadWorldFile(FileFault::too_new,
                       "The world may be from a newer version. " + std::string(error.what()));
  } catch (const BadInput& error) {
    if (ends_early(text)) {
      throw BadWorldFile(FileFault::cut_off, "The file is cut off before its end.");
    }
    if (!names_a_world(text)) {
      throw BadWorldFile(FileFault::foreign, "The file is not a world from Little World.");
    }
    throw BadWorldFile(FileFault::damaged, "The file is damaged. " + std::string(error.what()));
  }
}

}  // namespace lw
