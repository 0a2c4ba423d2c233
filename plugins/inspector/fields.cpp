// The selection's members and fields.
#include "arrange.h"
#include "camera.h"
#include "editor.h"
#include "edits.h"
#include "past.h"

#include <algorithm>
#include <set>

namespace {

constexpr int PAGE = 50; // items of an array or a list

std::set<std::string> plots; // by the script's path
gr_id shown_id;
std::string last_label;

bool can_plot(gr_kind kind) { return kind >= GR_KIND_BOOL && kind <= GR_KIND_VEC2; }

void begin_row() {
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
}

void build_fact(const char *label, const std::string &words) {
    begin_row();
    text(label, FAINT);
    ImGui::TableNextColumn();
    text(words, FAINT);
}

gr_field_info info_of(const std::string &path) {
    return field_in(path) ? gr_field_info_of(selection(), field_in(path)) : gr_field_info{};
}

bool is_edited(const std::string &path) {
    return subject_known(selection()) && is_unkept(selection(), slot_of(selection(), path).c_str());
}

// Marks go before a label, since the end of a long one is hidden.
void mark_tuning(const std::string &path) {
    if (!info_of(path).tuning) return;
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddCircleFilled(
        {at.x + em(0.25f), at.y + ImGui::GetFrameHeight() / 2}, em(0.25f), VIOLET, 4);
    ImGui::SetCursorScreenPos({at.x + em(0.65f), at.y});
}

void explain(const std::string &path, const char *use) {
    const gr_field_info info = info_of(path);
    if (!ImGui::IsItemHovered() || ImGui::IsAnyItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(22));
    text(short_path(path), BLUE);
    if (info.description && *info.description) text(info.description);
    if (info.has_range)
        text(format("From %g to %g. Ctrl+click its slider to type", info.min, info.max), FAINT);
    if (info.tuning)
        text(info.file && *info.file ? format("Tuning, from %s", info.file) : "Tuning", VIOLET);
    if (is_edited(path)) text("Edited, and not yet kept", ORANGE);
    if (*use) text(use, FAINT);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

// `edit` builds one of the widgets of editor.h, and may narrow the path that it is given.
template <typename Edit>
void build_row(const std::string &label, const std::string &path, gr_kind kind, Edit edit) {
    ImGui::PushID(path.c_str());
    begin_row();
    mark_tuning(path);
    text(is_edited(path) ? "*" + label : label, is_edited(path)        ? ORANGE
                                                : plots.contains(path) ? BLUE
                                                                       : INK);
    if (can_plot(kind) && ImGui::IsItemClicked() && !plots.erase(path)) plots.insert(path);
    explain(path, can_plot(kind) ? "Click to plot it, or to stop" : "");
    why_button(path);
    ImGui::TableNextColumn();
    std::string narrowed = path;
    const std::string changed = edit(narrowed);
    if (!changed.empty() && !(path == "name" && changed == "\"\"")) set_selected(narrowed, changed);
    why_answer(path);
    if (plots.contains(path) && can_plot(kind)) plot_history(path, kind == GR_KIND_VEC2);
    ImGui::PopID();
}

void build_value(const std::string &label, const std::string &path, gr_value value, int room = 0) {
    build_row(label, path, static_cast<gr_kind>(value.kind),
              [&](std::string &at) { return edit_value(value, at, room, info_of(path)); });
}

void build_field(const std::string &label, const std::string &path);

void build_members(const std::string &path) {
    for (int i = 0; const char *name = gr_field_name(selection(), path.c_str(), i); i++)
        build_field(name, path.empty() ? name : path + "." + name);
}

void build_items(const std::string &path, int count) {
    int *first = ImGui::GetStateStorage()->GetIntRef(ImGui::GetID("first"));
    int from = count > PAGE ? std::min(*first, count - 1) : 0;
    if (count > PAGE) {
        begin_row();
        text("from", FAINT);
        ImGui::TableNextColumn();
        ImGui::SetNextItemWidth(-FLT_MIN);
        ImGui::SliderInt("##from", first, 0, count - 1, "%d", ImGuiSliderFlags_AlwaysClamp);
    }
    for (int i = from; i < count && i < from + PAGE; i++)
        build_field(format("[%d]", i), path + format("[%d]", i));
}

void build_container(const std::string &label, const std::string &path, gr_kind kind, int count) {
    begin_row();
    mark_tuning("fields." + path);
    const bool edited = is_edited("fields." + path);
    ImGui::PushStyleColor(ImGuiCol_Text, edited ? ORANGE : INK);
    bool open = ImGui::TreeNodeEx(path.c_str(), 0, "%s%s", edited ? "*" : "",
                                  backend::shown(label.c_str()));
    ImGui::PopStyleColor();
    explain("fields." + path, "");
    ImGui::TableNextColumn();
    if (kind == GR_KIND_ARRAY) text(counted(count, "item", "items"), FAINT);
    if (kind == GR_KIND_LIST) {
        ImGui::PushID(path.c_str());
        const std::string length = "fields." + path + ".count";
        int wanted = count;
        if (ImGui::Button("Add")) wanted++;
        ImGui::SameLine();
        if (ImGui::Button("Drop") && count) wanted--;
        hint("Takes the last item out");
        if (wanted != count) set_selected(length, std::to_string(wanted));
        ImGui::SameLine();
        text(std::to_string(count), FAINT);
        why_button(length);
        why_answer(length);
        ImGui::PopID();
    }
    if (!open) return;
    if (kind == GR_KIND_STRUCT)
        build_members(path);
    else
        build_items(path, count);
    ImGui::TreePop();
}

void build_field(const std::string &label, const std::string &path) {
    gr_id id = selection();
    gr_kind kind = gr_field_kind(id, path.c_str());
    int count = gr_field_count(id, path.c_str());
    if (kind >= GR_KIND_STRUCT) {
        build_container(label, path, kind, count);
    } else if (kind == GR_KIND_ENUM) {
        build_row(label, "fields." + path, kind,
                  [&](std::string &) { return edit_constant(path.c_str()); });
    } else {
        build_value(label, "fields." + path, gr_get_value(id, path.c_str(), GR_KIND_NONE), count);
    }
}

void build_angle(const std::string &label, const std::string &path, float radians) {
    build_row(label, path, GR_KIND_F32, [&](std::string &) { return edit_angle(radians); });
}

void build_shape(const gr_object &object) {
    const gr_shape shape = gr_shape_of(object.id);
    build_row("shape", "object:shape", GR_KIND_ENUM,
              [&](std::string &) { return edit_shape(shape, object.collider.size); });
    if (!shape.count) return;
    begin_row();
    const bool open = ImGui::TreeNodeEx("object:shape.points", ImGuiTreeNodeFlags_SpanAvailWidth,
                                        "%d points", shape.count);
    ImGui::TableNextColumn();
    const std::string changed = edit_corners(shape);
    if (!changed.empty()) set_selected("object:shape", changed);
    if (!open) return;
    for (int i = 0; i < shape.count; i++)
        build_value(format("[%d]", i), format("object:shape.points[%d]", i),
                    gr_value_vec2(shape.points[i]));
    ImGui::TreePop();
}

void build_attachment(const gr_attachment &attachment) {
    build_value("attached", "object:attachment.attached", gr_value_bool(attachment.attached));
    if (!attachment.attached) return;
    build_value("  offset", "object:attachment.offset", gr_value_vec2(attachment.offset));
    build_angle("  angle", "object:attachment.angle", attachment.angle);
}

// The owner decides where an attached object is.
void build_pose(const gr_object &object, bool attached) {
    const auto unless_attached = [attached](auto edit) {
        return [=](std::string &at) {
            ImGui::BeginDisabled(attached);
            std::string changed = edit(at);
            ImGui::EndDisabled();
            return changed;
        };
    };
    build_row("pos", "pos", GR_KIND_VEC2, unless_attached([&](std::string &at) {
                  return edit_value(gr_value_vec2(object.pos), at);
              }));
    build_row("angle", "object:angle", GR_KIND_F32,
              unless_attached([&](std::string &) { return edit_angle(gr_angle_of(object.id)); }));
}

void build_header(const gr_object &object) {
    build_value("name", "name", gr_value_text(gr_name_of(object.id)), GR_NAME_MAX + 1);
    const gr_attachment attachment = gr_attachment_of(object.id);
    build_pose(object, attachment.attached);
    build_value("scale", "scale", gr_value_vec2(object.scale));
    build_shape(object);
    build_value("collider size", "collider.size", gr_value_vec2(object.collider.size));
    build_value("collider offset", "collider.offset", gr_value_vec2(object.collider.offset));
    build_value("owner", "owner", gr_value_id(object.owner));
    if (!gr_is_null(object.owner)) build_attachment(attachment);
    build_fact("group",
               format("%s, touching %u", group_label(object.group).c_str(), object.contacts));
    for (const char *type = gr_variant_of(object.id); *gr_base_of(type); type = gr_base_of(type))
        build_fact("variant of", gr_base_of(type));
}

void build_ending(gr_id id) {
    const gr_tool_note *note = gr_tool()->deletion(id);
    if (!note || gr_is_away(id)) {
        wrapped(gr_is_away(id) ? "It is away, until the game brings it back."
                               : "It is not there in this frame.",
                FAINT);
        return;
    }
    wrapped(format("Deleted in frame %llu: %s", static_cast<unsigned long long>(note->frame),
                   note->text),
            RED);
    if (*note->other_type) {
        text("by");
        ImGui::SameLine();
        link(note->other, label_of(note->other_name, note->other_type));
    }
    int64_t back = static_cast<int64_t>(gr_frame() - note->frame) + 1;
    if (back <= gr_tool()->times()->past && ImGui::Button("Go back to just before"))
        gr_tool()->move(static_cast<int>(-back));
}

void build_title(gr_id id, const gr_object *object) {
    if (!gr_same(id, shown_id)) {
        plots.clear();
        const gr_tool_note *note = gr_tool()->deletion(id);
        last_label = note ? label_of(note->subject_name, note->subject_type) : "";
    }
    shown_id = id;
    if (*gr_type_of(id)) last_label = label_of(id);
    ImGui::AlignTextToFramePadding();
    text(last_label, ORANGE);
    if (!object) return;
    ImGui::SameLine();
    const size_t others = selected_objects().size() - gr_alive(id);
    text(word_for(id) + (others ? format(", and %zu more", others) : ""), FAINT);
    if (object->dead) return;
    bool enabled = object->enabled;
    if (ImGui::Checkbox("Enabled", &enabled)) set_selected("enabled", enabled ? "true" : "false");
    ImGui::SameLine();
    if (ImGui::Button("Delete")) edit_delete();
    hint("Delete");
    ImGui::SameLine();
    if (ImGui::Button("Duplicate")) duplicate_selection();
    hint("Ctrl+D");
    ImGui::SameLine();
    if (ImGui::Button("Go to")) camera_go_to_selection();
    hint("Puts the selection in the middle of the picture (Ctrl+F)");
}

} // namespace

void fields_panel() {
    gr_id id = selection();
    if (gr_is_null(id)) {
        wrapped("Click an object, in the tree or in the game.", FAINT);
        return;
    }
    const gr_object *object = gr_read(id);
    build_title(id, object);
    if (!gr_alive(id)) build_ending(id);
    if (!*gr_type_of(id)) return;
    ImGui::BeginChild("fields");
    ImGui::PushID(gr_type_of(id));
    if (ImGui::BeginTable("table", 2)) {
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch,
                                ImGui::GetWindowWidth() < em(21) ? 2.7f : 2);
        ImGui::TableSetupColumn("value", ImGuiTableColumnFlags_WidthStretch, 3);
        build_members("");
        if (object) {
            if (gr_field_count(id, "")) ImGui::TableNextRow(0, em(0.6f));
            build_header(*object);
        }
        ImGui::EndTable();
    }
    ImGui::PopID();
    ImGui::EndChild();
}
