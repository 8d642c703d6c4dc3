// The C++ runtime links a large demangler only to name the type of an exception that ends the
// program. This takes its place, so that such a message shows the mangled name.
#include <cstddef>

// NOLINTNEXTLINE(readability-identifier-naming): the ABI names it.
extern "C" char* __cxa_demangle(const char* /*mangled*/, char* /*buffer*/, std::size_t* /*length*/,
                                int* status) {
  constexpr int not_a_mangled_name = -2;
  *status = not_a_mangled_name;
  return nullptr;
}
