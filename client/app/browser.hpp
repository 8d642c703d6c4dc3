#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "client/ui/input.hpp"
#include "sync/holding_storage.hpp"
#include "sync/local/tabs.hpp"

namespace lw::app {

/// Everything that the client can ask of the world outside it. Addresses are relative to the page.
/// What comes back later arrives as an Event.
class Browser {
 public:
  enum class History { add, replace };

  virtual ~Browser() = default;

  virtual sync::HoldingStorage& device_storage() = 0;
  /// Survives a reload, and belongs to this tab alone.
  virtual sync::Storage& tab_storage() = 0;

  /// A GET if the body is empty, else a POST. Returns the id that its Fetched will carry.
  virtual int fetch(const std::string& address, const std::string& body) = 0;

  /// Fetches the sheet of art that a folder of data/art/ holds, and keeps trying until an ArtLoaded
  /// has come. Asking again does nothing.
  virtual void load_art(const std::string& sheet) = 0;

  /// There is one socket at a time.
  virtual void open_socket(const std::string& address) = 0;
  virtual void send_frame(const std::string& frame) = 0;
  virtual void close_socket() = 0;

  /// What sync::Tabs needs, for the world with that id. The store answers with a FromStore.
  virtual void claim_world(const std::string& id) = 0;
  virtual void write_world(const std::string& id, sync::Claim claim, const std::string& record) = 0;
  virtual void tell_other_tabs(const std::string& id, const std::string& message) = 0;

  /// Shows the last drawing this far from where it was drawn. False if that would save nothing,
  /// because the painter has no thread of its own.
  virtual bool slide_drawing(draw::Vec shift) = 0;

  /// In place of whatever is being said, with a voice that a Voices has named.
  virtual void speak(const std::string& text, const std::string& language) = 0;

  /// These three work only during a Pressed.
  virtual void open_tab(const std::string& fragment) = 0;
  virtual void save_file(const std::string& name, const std::string& text) = 0;
  virtual void pick_file() = 0;

  virtual sync::Minute minute_now() = 0;
  /// Names the set of files that this page was loaded from.
  virtual std::string client_version() = 0;
  /// 128 random bits as hex.
  virtual std::string random_id() = 0;
  virtual std::vector<std::string> languages() = 0;
  /// Without its fragment.
  virtual std::string page_address() = 0;
  virtual void set_fragment(const std::string& fragment, History history) = 0;
  virtual bool copy_text(const std::string& text) = 0;
  virtual void reload() = 0;
  /// Reloads the page with the module that plays every place, which this browser uses from then on.
  /// The event, as JSON, comes again in that page. It may be empty.
  virtual void load_every_place(const std::string& event) = 0;
};

inline std::uint32_t random_seed(Browser& browser) {
  return static_cast<std::uint32_t>(std::hash<std::string>{}(browser.random_id()));
}

/// A button was pressed or a form was sent.
struct Pressed {
  static constexpr std::string_view tag = "pressed";
  int handler = 0;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Pressed, (), (handler, text))

/// The page was opened, or its address has changed.
struct Navigated {
  static constexpr std::string_view tag = "navigated";
  /// What follows the # in the address.
  std::string fragment;
};
BOOST_DESCRIBE_STRUCT(Navigated, (), (fragment))

struct Fetched {
  static constexpr std::string_view tag = "fetched";
  int id = 0;
  /// 0 if no answer came.
  int status = 0;
  std::string body;
};
BOOST_DESCRIBE_STRUCT(Fetched, (), (id, status, body))

struct ArtLoaded {
  static constexpr std::string_view tag = "art";
  std::string sheet;
};
BOOST_DESCRIBE_STRUCT(ArtLoaded, (), (sheet))

BOOST_DEFINE_ENUM_CLASS(SocketNews, opened, frame, closed)

struct FromSocket {
  static constexpr std::string_view tag = "socket";
  SocketNews news = SocketNews::closed;
  std::string frame;
};
BOOST_DESCRIBE_STRUCT(FromSocket, (), (news, frame))

struct FromStore {
  static constexpr std::string_view tag = "store";
  std::string world;
  sync::StoreOutcome outcome = sync::StoreOutcome::failed;
  sync::Claim claim = 0;
  /// Only in the answer to a claim.
  std::optional<std::string> record;
};
BOOST_DESCRIBE_STRUCT(FromStore, (), (world, outcome, claim, record))

struct FromTab {
  static constexpr std::string_view tag = "tab";
  std::string world;
  std::string message;
};
BOOST_DESCRIBE_STRUCT(FromTab, (), (world, message))

struct FilePicked {
  static constexpr std::string_view tag = "file";
  /// The file's bytes, which need not be text.
  std::string hex;
};
BOOST_DESCRIBE_STRUCT(FilePicked, (), (hex))

/// The player had picked this at the door when the page was reloaded for it.
struct ScenarioPicked {
  static constexpr std::string_view tag = "scenario";
  std::string id;
};
BOOST_DESCRIBE_STRUCT(ScenarioPicked, (), (id))

/// The device's own voices, which need no network, have become known or have changed.
struct Voices {
  static constexpr std::string_view tag = "voices";
  /// Such as "de".
  std::vector<std::string> languages;
};
BOOST_DESCRIBE_STRUCT(Voices, (), (languages))

/// A sentence or a button was tapped. It comes before the Pressed, if there is one.
struct WordsTapped {
  static constexpr std::string_view tag = "words";
  std::string text;
};
BOOST_DESCRIBE_STRUCT(WordsTapped, (), (text))

/// Also sent when the page wakes or the network returns, with nothing changed.
struct Shown {
  static constexpr std::string_view tag = "shown";
  bool visible = true;
};
BOOST_DESCRIBE_STRUCT(Shown, (), (visible))

/// Comes ten times a second, or as often as a hidden tab is allowed.
struct Timer {
  static constexpr std::string_view tag = "timer";
};
BOOST_DESCRIBE_STRUCT(Timer, (), ())

using Event = std::variant<ui::Pointer, ui::Wheel, ui::Key, ui::Look, ui::Viewport, Pressed,
                           Navigated, Fetched, ArtLoaded, FromSocket, FromStore, FromTab,
                           FilePicked, ScenarioPicked, Voices, WordsTapped, Shown, Timer>;

}  // namespace lw::app
