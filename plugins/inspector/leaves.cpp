#include "leaves.h"

#include "editor.h"
#include "jobs.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace {

constexpr std::string_view FIELDS = "fields.";

// A polygon sets the collider's size, and an attachment the pose.
constexpr const char *MEMBERS[] = {
    "name",    "scale", "object:shape",      "collider.size", "collider.offset",
    "enabled", "owner", "object:attachment", "pos",           "object:angle"};

bool leads_into(const std::string &path, const std::string &stem) {
    return path == stem || path.starts_with(stem + ".");
}

std::string spell_value(gr_value value) {
    const gr_color color = value.as.color;
    switch (value.kind) {
    case GR_KIND_BOOL: return value.as.i ? "true" : "false";
    case GR_KIND_F32: return spell(value.as.f, 9);
    case GR_KIND_F64: return spell(value.as.f, 17);
    case GR_KIND_COLOR: return format("%d %d %d %d", color.r, color.g, color.b, color.a);
    case GR_KIND_ID: return gr_is_null(value.as.id) ? "null" : word_for(value.as.id);
    case GR_KIND_TEXT: return in_quotes(value.as.text);
    default:
        return value.kind >= GR_KIND_U8 ? std::to_string(value.as.u) : std::to_string(value.as.i);
    }
}

void add(Leaves &to, const std::string &path, gr_value value, Form form = Form::Whole) {
    if (value.kind == GR_KIND_VEC2) {
        add(to, path + ".x", gr_value_f32(value.as.vec2.x), Form::Part);
        add(to, path + ".y", gr_value_f32(value.as.vec2.y), Form::Part);
    } else {
        to.push_back({path, spell_value(value), value,
                      value.kind == GR_KIND_TEXT ? value.as.text : "", form});
    }
}

// Whether a field can hold an id. Items are alike, so a long array costs only its first.
bool may_hold_id(gr_id id, const std::string &field) {
    const gr_kind kind = gr_field_kind(id, field.c_str());
    if (kind == GR_KIND_ARRAY) return may_hold_id(id, field + "[0]");
    for (int i = 0; kind == GR_KIND_STRUCT && i < gr_field_count(id, field.c_str()); i++)
        if (may_hold_id(id, field + "." + gr_field_name(id, field.c_str(), i))) return true;
    return kind == GR_KIND_ID || kind == GR_KIND_LIST;
}

void add_field(Leaves &to, gr_id id, const std::string &field, bool only_ids) {
    const char *at = field.c_str();
    const gr_kind kind = gr_field_kind(id, at);
    const int count = gr_field_count(id, at);
    const std::string path = std::string(FIELDS) + field;
    if (kind == GR_KIND_STRUCT) {
        for (int i = 0; i < count; i++)
            add_field(to, id, (field.empty() ? "" : field + ".") + gr_field_name(id, at, i),
                      only_ids);
    } else if (kind > GR_KIND_STRUCT) {
        if (only_ids && !may_hold_id(id, field + "[0]")) return;
        if (kind == GR_KIND_LIST && !only_ids)
            add(to, path + ".count", gr_value_i32(count), Form::Length);
        for (int i = 0; i < count; i++) add_field(to, id, field + format("[%d]", i), only_ids);
    } else if (only_ids ? kind == GR_KIND_ID : kind != GR_KIND_NONE) {
        const bool is_named = kind == GR_KIND_ENUM && *gr_get_text(id, at);
        add(to, path, gr_get_value(id, at, is_named ? GR_KIND_TEXT : GR_KIND_NONE),
            kind == GR_KIND_ENUM && !is_named ? Form::Nameless : Form::Whole);
    }
}

void add_shape(Leaves &to, const gr_object &object) {
    const gr_shape shape = gr_shape_of(object.id);
    const std::string words = shape.count ? spell_polygon(shape) : SHAPE_NAMES[shape.kind];
    to.push_back({"object:shape", words, gr_value_text(""), words, Form::Whole});
}

void add_member(Leaves &to, const gr_object &object, const std::string &slot) {
    const gr_attachment attachment = gr_attachment_of(object.id);
    if (slot == "name") add(to, slot, gr_value_text(gr_name_of(object.id)));
    if (slot == "scale") add(to, slot, gr_value_vec2(object.scale));
    if (slot == "object:shape") add_shape(to, object);
    if (slot == "collider.size") add(to, slot, gr_value_vec2(object.collider.size));
    if (slot == "collider.offset") add(to, slot, gr_value_vec2(object.collider.offset));
    if (slot == "enabled") add(to, slot, gr_value_bool(object.enabled));
    if (slot == "owner") add(to, slot, gr_value_id(object.owner));
    if (slot == "pos" && !attachment.attached) add(to, slot, gr_value_vec2(object.pos));
    if (slot == "object:angle" && !attachment.attached)
        add(to, slot, gr_value_f32(gr_angle_of(object.id)));
    if (slot != "object:attachment") return;
    add(to, slot + ".attached", gr_value_bool(attachment.attached));
    if (!attachment.attached) return;
    add(to, slot + ".offset", gr_value_vec2(attachment.offset));
    add(to, slot + ".angle", gr_value_f32(attachment.angle));
}

bool is_equal(const Leaf &a, const Leaf &b) {
    return a.refers && b.refers ? a.refers == b.refers : a.words == b.words;
}

std::unordered_map<std::string, size_t> index_of(const Leaves &leaves) {
    std::unordered_map<std::string, size_t> places;
    for (size_t i = 0; i < leaves.size(); i++) places[leaves[i].path] = i;
    return places;
}

} // namespace

gr_value value_of(const Leaf &leaf) {
    return leaf.value.kind == GR_KIND_TEXT ? gr_value_text(leaf.text.c_str()) : leaf.value;
}

std::optional<Leaf> leaf_with(Leaf leaf, gr_value value) {
    const auto is_real = [](uint32_t kind) { return kind == GR_KIND_F32 || kind == GR_KIND_F64; };
    const uint32_t kind = leaf.value.kind;
    if (is_real(kind) && value.kind == GR_KIND_I64)
        value = gr_value_f64(static_cast<double>(value.as.i));
    if ((is_real(kind) && is_real(value.kind)) ||
        (kind >= GR_KIND_I8 && kind <= GR_KIND_U64 && value.kind == GR_KIND_I64))
        value.kind = kind;
    if (value.kind != GR_KIND_NONE && value.kind != kind) return {};
    leaf.value = value;
    leaf.words = value.kind == GR_KIND_NONE ? "(no property)" : spell_value(value);
    leaf.text = value.kind == GR_KIND_TEXT ? value.as.text : "";
    leaf.refers = nullptr;
    return leaf;
}

bool is_in_range(double number, Range range) {
    const double slack = number == std::floor(number) ? 0 : std::abs(number) * 1e-7;
    return number + slack >= range.min && number - slack <= range.max;
}

bool is_pose(const std::string &slot) {
    return slot == "pos" || slot == "object:angle" || slot == "object:attachment";
}

const char *field_in(const std::string &path) {
    return path.starts_with(FIELDS) ? path.c_str() + FIELDS.size() : nullptr;
}

std::string short_path(const std::string &path) {
    return field_in(path) ? field_in(path) : path.substr(path.find(':') + 1);
}

std::string full_path(gr_id id, const std::string &path) {
    if (field_in(path) || !slot_of(id, path).empty()) return path;
    const bool is_field = gr_field_kind(id, path.substr(0, path.find_first_of(".[")).c_str());
    return (is_field ? std::string(FIELDS) : "object:") + path;
}

std::string slot_of(gr_id id, const std::string &path) {
    if (!field_in(path)) {
        for (const char *member : MEMBERS)
            if (gr_read(id) && leads_into(path, member)) return member;
        return "";
    }
    for (size_t end = FIELDS.size(); end != std::string::npos;) {
        end = path.find_first_of(".[", end + 1);
        std::string stem = path.substr(0, end);
        const gr_kind kind = gr_field_kind(id, field_in(stem));
        if (kind != GR_KIND_STRUCT) return kind == GR_KIND_NONE ? "" : stem;
    }
    return "";
}

Leaves read_slot(gr_id id, const std::string &slot) {
    Leaves found;
    const gr_object *object = gr_read(id);
    if (field_in(slot)) add_field(found, id, field_in(slot), false);
    if (object) add_member(found, *object, slot);
    if (object && slot == "object:shape") add_member(found, *object, "collider.size");
    return found;
}

Leaves read_object(gr_id id) {
    Leaves found;
    for (const char *member : MEMBERS)
        if (gr_read(id) && strcmp(member, "owner") != 0) add_member(found, *gr_read(id), member);
    add_field(found, id, "", false);
    return found;
}

Leaves read_ids(gr_id id) {
    Leaves found;
    add_field(found, id, "", true);
    return found;
}

const Leaf *find_leaf(const Leaves &among, const std::string &path) {
    for (const Leaf &leaf : among)
        if (leaf.path == path) return &leaf;
    return nullptr;
}

Leaves differing(const Leaves &some, const Leaves &others) {
    const auto places = index_of(others);
    Leaves found;
    for (const Leaf &leaf : some)
        if (!places.contains(leaf.path) || !is_equal(others[places.at(leaf.path)], leaf))
            found.push_back(leaf);
    return found;
}

Leaves within(const Leaves &some, const Leaves &others) {
    const auto places = index_of(others);
    Leaves found;
    for (const Leaf &leaf : some)
        if (places.contains(leaf.path)) found.push_back(leaf);
    return found;
}

Leaves overlaid(Leaves under, const Leaves &over) {
    const auto places = index_of(under);
    for (const Leaf &leaf : over)
        (places.contains(leaf.path) ? under[places.at(leaf.path)] : under.emplace_back()) = leaf;
    return under;
}

void write_leaves(gr_id id, const Leaves &leaves) {
    for (const Leaf &leaf : leaves)
        if (leaf.value.kind != GR_KIND_NONE)
            job_run("set " + word_for(id) + " " + leaf.path + " " + leaf.words);
}
