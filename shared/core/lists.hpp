#pragma once

#include <algorithm>
#include <iterator>
#include <map>

// Small look-ups. The wasm toolchain's standard library has no std::ranges algorithms.
namespace lw {

template <class List, class Value>
bool contains(const List& list, const Value& value) {
  return std::find(std::begin(list), std::end(list), value) != std::end(list);
}

template <class List, class Test>
bool any_in(const List& list, Test test) {
  return std::any_of(std::begin(list), std::end(list), test);
}

template <class List, class Test>
int count_in(const List& list, Test test) {
  return static_cast<int>(std::count_if(std::begin(list), std::end(list), test));
}

/// The first element that passes the test, or null.
template <class List, class Test>
auto* first_in(List& list, Test test) {
  const auto found = std::find_if(std::begin(list), std::end(list), test);
  return found == std::end(list) ? nullptr : &*found;
}

/// The first element whose field equals the value, or null.
template <class List, class Field, class Value>
auto* find_by(List& list, Field field, const Value& value) {
  return first_in(list, [&](const auto& element) { return element.*field == value; });
}

/// The first list, followed by what only the second holds.
template <class List>
List joined(List list, const List& more) {
  for (const auto& element : more) {
    if (!contains(list, element)) {
      list.push_back(element);
    }
  }
  return list;
}

template <class Key, class Value>
Value value_or_zero(const std::map<Key, Value>& map,
                    const typename std::map<Key, Value>::key_type& key) {
  const auto found = map.find(key);
  return found == map.end() ? Value{} : found->second;
}

/// The size as an int, for arithmetic that is the same on 32 and 64 bits.
template <class List>
int length(const List& list) {
  return static_cast<int>(std::size(list));
}

/// The element at an int index that is known to be inside the list.
template <class List>
decltype(auto) nth(List& list, int index) {
  return list[static_cast<std::size_t>(index)];
}

}  // namespace lw
