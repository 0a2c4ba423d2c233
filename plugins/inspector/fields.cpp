// The selection's members and fields.
#include "editor.h"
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

// `edit` builds one of the widgets of editor.h.
template <typename Edit>
void build_row(const std::string &label, const std::string &path, gr_kind kind, Edit edit) {
    ImGui::PushID(path.c_str());
    begin_row();
    text(label, plots.contains(path) ? BLUE : INK);
    if (can_plot(kind)) {
        hint("Click to plot it, or to stop");
        if (ImGui::IsItemClicked() && !plots.erase(path)) plots.insert(path);
    }
    why_button(path);
    ImGui::TableNextColumn();
    std::string changed = edit();
    if (!changed.empty() && !(path == "name" && changed == "\"\"")) set_selected(path, changed);
    why_answer(path);
    if (plots.contains(path) && can_plot(kind)) plot_history(path, kind == GR_KIND_VEC2);
    ImGui::PopID();
}

void build_value(const std::string &label, const std::string &path, gr_value value, int room = 0) {
    build_row(label, path, static_cast<gr_kind>(value.kind),
              [&] { return edit_value(value, room); });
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
    bool open = ImGui::TreeNodeEx(path.c_str(), ImGuiTreeNodeFlags_SpanAvailWidth, "%s",
                                  backend::shown(label.c_str()));
    ImGui::TableNextColumn();
    const std::string items = format("%d item%s", count, count == 1 ? "" : "s");
    if (kind == GR_KIND_ARRAY) text(items, FAINT);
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
        text(items, FAINT);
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
        build_row(label, "fields." + path, kind, [&] { return edit_constant(path.c_str()); });
    } else {
        build_value(label, "fields." + path, gr_get_value(id, path.c_str(), GR_KIND_NONE), count);
    }
}

void build_angle(const std::string &label, const std::string &path, float radians) {
    build_row(label, path, GR_KIND_F32, [&] { return edit_angle(radians); });
}

void build_shape(const gr_object &object) {
    const gr_shape shape = gr_shape_of(object.id);
    build_row("shape", "object:shape", GR_KIND_ENUM,
              [&] { return edit_shape(shape, object.collider.size); });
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
        return [=] {
            ImGui::BeginDisabled(attached);
            std::string changed = edit();
            ImGui::EndDisabled();
            return changed;
        };
    };
    build_row("pos", "pos", GR_KIND_VEC2,
              unless_attached([&] { return edit_value(gr_value_vec2(object.pos), 0); }));
    build_row("angle", "object:angle", GR_KIND_F32,
              unless_attached([&] { return edit_angle(gr_angle_of(object.id)); }));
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
    build_fact("group", format("%d, touching %u", object.group, object.contacts));
}

void build_ending(gr_id id) {
    const gr_tool_note *note = gr_tool()->deletion(id);
    if (!note) {
        wrapped("It is not there in this frame.", FAINT);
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
    text("@" + std::to_string(id.bits), FAINT);
    if (object->dead) return;
    bool enabled = object->enabled;
    if (ImGui::Checkbox("Enabled", &enabled)) set_selected("enabled", enabled ? "true" : "false");
    ImGui::SameLine();
    if (ImGui::Button("Delete")) gr_tool()->run(("delete @" + std::to_string(id.bits)).c_str());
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
        ImGui::TableSetupColumn("name", ImGuiTableColumnFlags_WidthStretch, 2);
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
