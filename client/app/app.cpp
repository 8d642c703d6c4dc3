#include "client/app/app.hpp"

#include <utility>

#include "client/app/door_scene.hpp"
#include "core/lists.hpp"
#include "places/names.hpp"

namespace lw::app {
namespace {

const std::string language_key = "language";
/// A frame that comes later than this does not make things jump.
constexpr sync::Millis longest_frame_ms = 250;
constexpr float ms_per_second = 1000;

std::string starting_language(Browser& browser) {
  std::vector<std::string> preferred = browser.languages();
  if (const std::optional<std::string> chosen = browser.device_storage().get(language_key)) {
    preferred.insert(preferred.begin(), *chosen);
  }
  return ui::choose_language(preferred);
}

}  // namespace

App::App(Browser& browser)
    : browser_(browser), words_(starting_language(browser)), updates_(browser), reader_(browser) {
  open_door();
}

void App::update(const Event& event, sync::Millis now) {
  now_ = now;
  std::visit([this](const auto& alternative) { handle(alternative); }, event);
  change_screen();
}

sync::Millis App::ms_until_frame(sync::Millis now) const {
  if (!drawn_at_ || (now - touched_at_ <= lively_for_ms && !is_sliding_)) {
    return 0;
  }
  const sync::Millis pause = is_quiet() ? quiet_frame_ms : calm_frame_ms;
  return std::max<sync::Millis>(0, *drawn_at_ + pause - now);
}

Output App::render(sync::Millis now) {
  const sync::Millis elapsed = now - drawn_at_.value_or(now - calm_frame_ms);
  drawn_at_ = now;
  frame_.seconds =
      static_cast<float>(std::clamp<sync::Millis>(elapsed, 0, longest_frame_ms)) / ms_per_second;
  frame_.ambient_seconds += frame_.viewport.reduced_motion ? 0 : frame_.seconds;

  Output output{.canvas = draw::Canvas{}};
  output.canvas->reserve(2 * drawing_.capacity());
  if (play_) {
    play_->keep_up(now);
    play_->advance(frame_);
  }
  if (play_ && play_->is_ready()) {
    play_->draw(*output.canvas);
  } else {
    draw_door_scene(*output.canvas, frame_);
  }
  if (output.canvas->drawing() == drawing_ && output.canvas->pictures().empty()) {
    output.canvas.reset();
  } else {
    drawing_ = output.canvas->drawing();
  }
  // Left alone, the page can change only with a tick, and a quiet one may skip every other.
  const sync::Millis view_every_ms = is_quiet() ? 2 * ms_per_tick : ms_per_tick;
  if (!viewed_at_ || now - *viewed_at_ >= view_every_ms) {
    viewed_at_ = now;
    if (Page page = build_page(); page != page_) {
      page_ = std::move(page);
      output.page = page_;
    }
  }
  return output;
}

void App::handle(const ui::Key& key) {
  if (door_ && key.is_press_of("Escape")) {
    door_->update(door::OpenSheet{door::Sheet::none});
  }
  handle_input(key);
}

void App::handle(const ui::Look& look) {
  note_touch();
  viewed_at_.reset();
  if (play_) {
    play_->look_at(look);
  }
}

void App::handle(const ui::Viewport& viewport) {
  frame_.viewport = viewport;
  repaint();
}

void App::handle(const Pressed& pressed) {
  note_touch();
  viewed_at_.reset();
  // The handlers belong to the page as it was. Each press waits for the next one.
  const std::vector<ui::Handler> handlers = std::exchange(handlers_, {});
  if (pressed.handler >= 0 && pressed.handler < length(handlers)) {
    nth(handlers, pressed.handler)(pressed.text);
  }
}

void App::handle(const Navigated& navigated) {
  const std::optional<Link> link = Link::from_fragment(navigated.fragment);
  const bool is_here_already = play_ && link && !link->seat && !link->role &&
                               name_key(link->world) == name_key(play_->seat().world.name);
  if (is_here_already) {
    return;
  }
  open_door();
  address_names_world_ = link.has_value();
  if (link && link->seat) {
    // The seat is a secret, which must not stay in the address bar or the history.
    browser_.set_fragment(Link{link->world}.fragment(), Browser::History::replace);
  }
  if (link) {
    door_->update(*link);
  }
}

void App::handle(const Fetched& fetched) {
  updates_.receive(fetched);
  door_ ? door_->receive(fetched) : play_->receive(fetched);
}

void App::handle(const ArtLoaded& art) {
  frame_.loaded_art.push_back(art.sheet);
  repaint();
}

void App::handle(const ScenarioPicked& picked) {
  if (door_ && contains(scenario_ids(), picked.id)) {
    door_->update(door::OpenSheet{door::Sheet::pick_role});
    door_->update(door::PickScenario{picked.id});
  }
}

void App::handle(const FromSocket& news) {
  if (news.news == SocketNews::opened) {
    updates_.look_soon();
  }
  pass_to_connection(news);
}

void App::handle(const Shown& shown) {
  is_visible_ = shown.visible;
  if (shown.visible) {
    note_touch();
    updates_.look_soon();
    repaint();
  }
  if (play_) {
    play_->connection().set_visible(shown.visible, now_);
  }
}

void App::handle(const Timer& /*timer*/) {
  if (play_) {
    play_->keep_up(now_);
  } else if (is_visible_) {
    door_->refresh(now_);
  }
  if (now_ - storage_retried_at_ >= retry_storage_every_ms) {
    storage_retried_at_ = now_;
    browser_.device_storage().retry();
  }
  updates_.update(now_);
  if (is_quiet()) {
    updates_.reload_if_outdated();
  }
}

void App::handle_input(const ui::Input& input) {
  note_touch();
  const auto* pointer = std::get_if<ui::Pointer>(&input);
  const bool is_move = pointer != nullptr && pointer->phase == ui::Phase::move;
  if (!is_move) {
    viewed_at_.reset();
  }
  if (play_) {
    play_->handle(input);
  }
  if (play_ && is_move) {
    slide_if_that_will_do();
  }
}

void App::slide_if_that_will_do() {
  const std::optional<draw::Vec> shift = play_->slide();
  is_sliding_ = shift && browser_.slide_drawing(*shift);
  if (is_sliding_) {
    // The screen no longer shows it as it was drawn, so the next one is painted even if it is
    // alike.
    drawing_.clear();
  }
}

void App::note_touch() {
  touched_at_ = now_;
  is_sliding_ = false;
}

bool App::is_quiet() const {
  const bool is_idle = play_ ? play_->is_quiet() : door_->model().sheet == door::Sheet::none;
  const bool is_left_alone = !is_visible_ || now_ - touched_at_ >= quiet_after_ms;
  return is_idle && is_left_alone && !browser_.device_storage().is_holding();
}

void App::repaint() {
  drawn_at_.reset();
  drawing_ = {};
}

void App::change_screen() {
  using History = Browser::History;
  if (play_ && play_->exit()) {
    take_exit(play::Exit(*play_->exit()));
  } else if (door_ && door_->chosen()) {
    sit_in({*door_->chosen()}, address_names_world_ ? History::replace : History::add);
  }
}

void App::take_exit(const play::Exit& exit) {
  if (const auto* next = std::get_if<play::SitIn>(&exit)) {
    sit_in(*next, Browser::History::replace);
    return;
  }
  const Seat seat = play_->seat();
  const bool is_same_world = play_->connection().peer().has_world();
  open_door();
  browser_.set_fragment("", Browser::History::add);
  if (std::holds_alternative<play::AskForSeat>(exit)) {
    door_->update(door::Knock{seat.world, seat.role,
                              is_same_world ? std::optional(seat.device) : std::nullopt});
  }
}

void App::sit_in(const play::SitIn& start, Browser::History history) {
  close_screen();
  Seats(browser_).sit_in(start.seat);
  browser_.set_fragment(Link{start.seat.world.name}.fragment(), history);
  address_names_world_ = false;
  if (is_left_out(start.seat.world.scenario)) {
    open_door();
    browser_.load_every_place("");
    return;
  }
  play_ = std::make_unique<play::Play>(browser_, start, is_visible_);
  play_->keep_up(now_);
}

void App::open_door() {
  close_screen();
  door_ = std::make_unique<door::Door>(browser_);
}

void App::close_screen() {
  if (play_) {
    // Looking away is what sends the last snapshot and hands the clock over.
    play_->connection().set_visible(false, now_);
  }
  handlers_.clear();
  viewed_at_.reset();
  play_.reset();
  door_.reset();
}

void App::choose_language(const std::string& language) {
  words_ = ui::Words(language);
  browser_.device_storage().set(language_key, language);
}

Page App::build_page() {
  const ChooseLanguage choose = [this](const std::string& language) { choose_language(language); };
  const door::Send to_door([this](const door::Message& message) { door_->update(message); });
  const ui::Node view = play_ ? play_->view(words_, choose, reader_.switch_view(words_))
                              : door::view(door_->model(), words_, to_door, choose);
  ui::Rendered rendered = view.render();
  handlers_ = std::move(rendered.handlers);
  return {std::move(rendered.html), words_.language(), body_data()};
}

std::map<std::string, std::string> App::body_data() {
  if (!play_ || !play_->is_ready()) {
    return {{"screen", play_ ? "opening" : "door"}};
  }
  const sync::Peer& peer = play_->connection().peer();
  const Tick whole_seconds = peer.world().tick() / ticks_per_second;
  std::map<std::string, std::string> data{
      {"screen", "play"},
      {"role", name_of(peer.role())},
      {"tick", std::to_string(whole_seconds * ticks_per_second)},
      {"sync", name_of(peer.mode())},
      {"unsaved", std::to_string(peer.outbox().size())},
      {"resyncs", std::to_string(peer.resyncs())}};
  if (const std::optional<sync::Checkpoint>& beat = peer.checkpoint()) {
    data["beat"] = std::to_string(beat->seq) + ":" + std::to_string(beat->tick);
    data["hash"] = beat->hash;
  }
  return data;
}

}  // namespace lw::app
