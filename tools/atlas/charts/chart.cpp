#include "charts/chart.hpp"

#include "core/lists.hpp"

namespace lw::charts {
namespace {

void add_arrow(Chart& chart, const Arrow& arrow) {
  const auto is_same = [&](const Arrow& each) {
    return each.from == arrow.from && each.to == arrow.to && each.link == arrow.link;
  };
  if (!any_in(chart.arrows, is_same)) {
    chart.arrows.push_back(arrow);
  }
}

}  // namespace

std::string id_for(Kind kind, const std::string& name) {
  return name_of(kind) + ":" + name;
}

std::string span_of(int least, int most) {
  return std::to_string(least) + (least == most ? "" : "–" + std::to_string(most));
}

std::string percent_of(int chance) {
  return std::to_string(chance) + "%";
}

Pen::Pen(Chart& chart, Kind kind, const std::string& name)
    : chart_(&chart), id_(id_for(kind, name)) {
  if (find_by(chart.boxes, &Box::id, id_) == nullptr) {
    chart.boxes.push_back({id_, kind});
  }
}

Box& Pen::box() {
  return *find_by(chart_->boxes, &Box::id, id_);
}

Pen& Pen::looks(Look look) {
  box().look = std::move(look);
  return *this;
}

Pen& Pen::is_done_by(std::string_view action_type) {
  box().action = action_type;
  return *this;
}

Pen& Pen::listed_in(const std::string& table) {
  box().table = table;
  return *this;
}

Pen& Pen::about(const std::string& key) {
  box().about = key;
  return *this;
}

Pen& Pen::as_detail() {
  box().is_detail = true;
  return *this;
}

Pen& Pen::figure(const std::string& name, const std::string& value) {
  if (find_by(box().figures, &Figure::name, name) == nullptr) {
    box().figures.push_back({name, value});
  }
  return *this;
}

Pen& Pen::figure(const std::string& name, int value) {
  return value == 0 ? *this : figure(name, std::to_string(value));
}

Pen& Pen::from(const std::string& box, Link link, const std::string& amount) {
  add_arrow(*chart_, {box, id_, link, amount});
  return *this;
}

Pen& Pen::to(const std::string& box, const std::string& amount, Link link) {
  add_arrow(*chart_, {id_, box, link, amount});
  return *this;
}

Pen& Pen::costs(const Goods& goods) {
  for (const auto& [name, count] : goods) {
    from(good(name), Link::costs, std::to_string(count));
  }
  return *this;
}

Pen& Pen::gives(const Goods& goods) {
  for (const auto& [name, count] : goods) {
    to(good(name), std::to_string(count));
  }
  return *this;
}

Pen& Pen::by(Role role) {
  const std::string name = name_of(role);
  return from(Pen(*chart_, Kind::role, name).looks({"role." + name, "portrait-" + name}).id(),
              Link::leads);
}

void add_remaining_actions(Chart& chart, const std::vector<std::string_view>& types) {
  for (const std::string_view type : types) {
    if (find_by(chart.boxes, &Box::action, type) == nullptr) {
      Pen(chart, Kind::action, std::string(type)).is_done_by(type);
    }
  }
}

}  // namespace lw::charts
