#include "store/secrets.hpp"

#include <sodium.h>

#include <array>
#include <span>
#include <stdexcept>
#include <vector>

namespace lw::store {
namespace {

constexpr std::size_t id_bytes = 16;

void start_sodium() {
  static const int status = sodium_init();
  if (status < 0) {
    throw std::runtime_error("The system has no source of random numbers.");
  }
}

std::string to_hex(std::span<const unsigned char> bytes) {
  std::vector<char> hex(2 * bytes.size() + 1);
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

}  // namespace

std::string hash_secret(std::string_view secret) {
  start_sodium();
  const std::vector<unsigned char> bytes(secret.begin(), secret.end());
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), bytes.data(), bytes.size());
  return to_hex(digest);
}

std::string random_id() {
  start_sodium();
  std::array<unsigned char, id_bytes> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  return to_hex(bytes);
}

std::uint32_t random_seed() {
  start_sodium();
  return randombytes_random();
}

}  // namespace lw::store
