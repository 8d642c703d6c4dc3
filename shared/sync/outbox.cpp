#include "sync/outbox.hpp"

#include <algorithm>
#include <set>

#include "core/lists.hpp"
#include "sync/records.hpp"

namespace lw::sync {

Outbox::Outbox(Storage& storage, const std::string& device, std::string stream)
    : storage_(storage), prefix_("outbox/" + device + "/"), last_id_{std::move(stream), 0} {}

std::vector<Item> Outbox::items_of(Life life) const {
  std::vector<Item> items;
  for (const OutboxRecord& record : records_) {
    if (record.life == life) {
      items.push_back(record.item);
    }
  }
  return items;
}

void Outbox::pick_up() {
  for (const OutboxRecord& record : stored_by_others()) {
    records_.push_back(record);
    last_position_ = std::max(last_position_, record.position);
  }
  std::stable_sort(records_.begin(), records_.end(),
                   [](const OutboxRecord& left, const OutboxRecord& right) {
                     return left.position < right.position;
                   });
}

Item Outbox::add(Life life, Tick tick, const Action& action) {
  ++last_id_.n;
  records_.push_back(
      {.life = life, .position = ++last_position_, .item = {last_id_, tick, action}});
  storage_.set(key_of(last_id_), encode_record(records_.back()));
  return records_.back().item;
}

void Outbox::store_again() {
  for (const OutboxRecord& record : records_) {
    storage_.set(key_of(record.item.id), encode_record(record));
  }
}

void Outbox::note_tick(const ActionId& id, Tick tick) {
  for (OutboxRecord& record : records_) {
    if (record.item.id == id && record.item.tick != tick) {
      record.item.tick = tick;
      storage_.set(key_of(id), encode_record(record));
    }
  }
}

void Outbox::postpone(const std::vector<Item>& items) {
  for (OutboxRecord& record : records_) {
    if (const Item* later = find_by(items, &Item::id, record.item.id)) {
      record.item.tick = later->tick;
    }
  }
}

void Outbox::withdraw(const std::vector<Item>& items) {
  for (OutboxRecord& record : records_) {
    Action& action = record.item.action;
    if (find_by(items, &Item::id, record.item.id) != nullptr &&
        !action.type().starts_with(withdrawn)) {
      action = Action(std::string(withdrawn) + action.type(), action.arguments());
      storage_.set(key_of(record.item.id), encode_record(record));
    }
  }
}

void Outbox::forget_told(const Ledger& ledger) {
  std::erase_if(records_, [&](const OutboxRecord& record) {
    return contains(ledger.refused, record.item.id) && !storage_.get(key_of(record.item.id));
  });
}

std::vector<Item> Outbox::settle(const Ledger& saved, Life life) {
  std::vector<OutboxRecord> unsettled;
  std::vector<Item> without_effect;
  for (OutboxRecord& record : records_) {
    const ActionId& id = record.item.id;
    if (record.life == life && !saved.has(id)) {
      unsettled.push_back(std::move(record));
      continue;
    }
    if (!saved.has(id) || contains(saved.refused, id)) {
      without_effect.push_back(record.item);
    }
    storage_.remove(key_of(id));
  }
  records_ = std::move(unsettled);
  return without_effect;
}

std::vector<OutboxRecord> Outbox::stored_by_others() const {
  std::set<std::string> known;
  for (const OutboxRecord& record : records_) {
    known.insert(key_of(record.item.id));
  }
  std::vector<OutboxRecord> others;
  for (const std::string& key : storage_.keys_starting_with(prefix_)) {
    if (known.contains(key)) {
      continue;
    }
    if (const auto record = read_record<OutboxRecord>(storage_, key)) {
      others.push_back(*record);
    }
  }
  return others;
}

std::string Outbox::key_of(const ActionId& id) const {
  return prefix_ + id.stream + "/" + std::to_string(id.n);
}

}  // namespace lw::sync
