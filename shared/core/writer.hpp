#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace lw {

/// Receives a value piece by piece. Saving and hashing are two writers over the same field lists,
/// so nothing can be saved without being hashed.
class Writer {
 public:
  virtual ~Writer() = default;

  virtual void begin_object() = 0;
  virtual void key(std::string_view name) = 0;
  virtual void end_object() = 0;
  virtual void begin_array() = 0;
  virtual void end_array() = 0;
  virtual void integer(std::int64_t number) = 0;
  virtual void text(std::string_view text) = 0;
  /// Anything that is already JSON, such as `true` or `null`.
  virtual void literal(std::string_view json) = 0;
};

class JsonWriter final : public Writer {
 public:
  void begin_object() override;
  void key(std::string_view name) override;
  void end_object() override;
  void begin_array() override;
  void end_array() override;
  void integer(std::int64_t number) override;
  void text(std::string_view text) override;
  void literal(std::string_view json) override;

  std::string take() { return std::move(json_); }

 private:
  void open(std::string_view opening);
  void close(char bracket);

  std::string json_;
  bool needs_comma_ = false;
};

/// 64-bit FNV-1a. It detects drift between peers; it is no defence against forgery.
class Hasher final : public Writer {
 public:
  void begin_object() override { mix('{'); }
  void key(std::string_view name) override { text(name); }
  void end_object() override { mix('}'); }
  void begin_array() override { mix('['); }
  void end_array() override { mix(']'); }
  void integer(std::int64_t number) override;
  void text(std::string_view text) override;
  void literal(std::string_view json) override { text(json); }

  std::string hex() const { return to_hex(state_); }

  /// Sixteen lowercase digits.
  static std::string to_hex(std::uint64_t number);

 private:
  static constexpr std::uint64_t fnv_offset = 0xcbf29ce484222325;
  static constexpr std::uint64_t fnv_prime = 0x100000001b3;

  void mix(std::uint8_t byte) { state_ = (state_ ^ byte) * fnv_prime; }

  std::uint64_t state_ = fnv_offset;
};

}  // namespace lw
