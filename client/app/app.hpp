#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "client/app/door.hpp"
#include "client/app/play.hpp"
#include "client/app/reader.hpp"
#include "client/app/updates.hpp"

namespace lw::app {

/// The page outside the canvas.
struct Page {
  std::string html;
  std::string language;
  /// The `data-` attributes of `<body>`.
  std::map<std::string, std::string> data;

  bool operator==(const Page&) const = default;
};
BOOST_DESCRIBE_STRUCT(Page, (), (html, language, data))

/// What has to change on the screen.
struct Output {
  std::optional<Page> page;
  std::optional<draw::Canvas> canvas;
};

/// The whole client: events in, a page and a drawing out.
class App {
 public:
  /// After a touch, frames come as fast as the screen allows, for this long.
  static constexpr sync::Millis lively_for_ms = 500;
  /// The pause between frames after that, which makes it every second frame of a 60 Hz screen.
  static constexpr sync::Millis calm_frame_ms = 32;
  /// The pause while the page is quiet: every fourth frame.
  static constexpr sync::Millis quiet_frame_ms = 66;
  /// With nothing open, a page is quiet after this long without a touch. Only then does one that is
  /// looked at reload for a new version.
  static constexpr sync::Millis quiet_after_ms = 10'000;
  static constexpr sync::Millis retry_storage_every_ms = 5'000;

  explicit App(Browser& browser);

  void update(const Event& event, sync::Millis now);
  /// How long it is until `render` should be called, in the display's next frame. Each event and
  /// each frame may change it.
  sync::Millis ms_until_frame(sync::Millis now) const;
  Output render(sync::Millis now);

 private:
  void handle(const ui::Pointer& pointer) { handle_input(pointer); }
  void handle(const ui::Wheel& wheel) { handle_input(wheel); }
  void handle(const ui::Look& look);
  void handle(const ui::Key& key);
  void handle(const ui::Viewport& viewport);
  void handle(const Pressed& pressed);
  void handle(const Navigated& navigated);
  void handle(const Fetched& fetched);
  void handle(const ArtLoaded& art);
  void handle(const ScenarioPicked& picked);
  void handle(const Voices& voices) { reader_.receive(voices); }
  void handle(const WordsTapped& tapped) { reader_.read(tapped.text, words_); }
  void handle(const FromSocket& news);
  void handle(const FromStore& news) { pass_to_connection(news); }
  void handle(const FromTab& news) { pass_to_connection(news); }
  void handle(const FilePicked& file) { door_ ? door_->update(file) : play_->update(file); }
  void handle(const Shown& shown);
  void handle(const Timer& timer);
  void handle_input(const ui::Input& input);
  /// A map that is dragged follows the finger without being drawn anew, so frames can stay calm.
  void slide_if_that_will_do();
  void note_touch();

  template <class News>
  void pass_to_connection(const News& news) {
    if (play_) {
      play_->connection().receive(news, now_);
    }
  }

  bool is_quiet() const;
  /// Has the next frame come at once, and be painted even if it is like the last.
  void repaint();
  /// Goes through the door, or back out, if the player has asked to.
  void change_screen();
  void take_exit(const play::Exit& exit);
  void sit_in(const play::SitIn& start, Browser::History history);
  void open_door();
  void close_screen();
  void choose_language(const std::string& language);
  Page build_page();
  std::map<std::string, std::string> body_data();

  Browser& browser_;
  ui::Words words_;
  Updates updates_;
  Reader reader_;
  /// Exactly one of the two exists.
  std::unique_ptr<door::Door> door_;
  std::unique_ptr<play::Play> play_;

  bool is_visible_ = true;
  sync::Millis now_ = 0;
  sync::Millis touched_at_ = 0;
  /// Whether the latest touch only slid the drawing.
  bool is_sliding_ = false;
  sync::Millis storage_retried_at_ = 0;
  std::optional<sync::Millis> drawn_at_;
  std::optional<sync::Millis> viewed_at_;
  ui::Frame frame_;
  Page page_;
  draw::DisplayList drawing_;
  std::vector<ui::Handler> handlers_;
  /// Whether the address names the world that is being opened, as it does after following a link.
  bool address_names_world_ = false;
};

}  // namespace lw::app
