#include "arrange.h"

#include "edits.h"
#include "jobs.h"
#include "survey.h"

#include <cmath>

namespace {

float to_step(float value, float step) { return std::round(value / step) * step; }

const gr_object *carrier_of(gr_id id) {
    return gr_attachment_of(id).attached ? gr_read(gr_owner_of(id)) : nullptr;
}

bool is_carried_along(gr_id id) {
    const gr_object *carrier = carrier_of(id);
    return carrier && (is_selected(carrier->id) || is_carried_along(carrier->id));
}

// An attached object moves on its owner, which would otherwise take it back.
void move_to(gr_id id, gr_vec2 to) {
    job_add([=]() mutable {
        if (!gr_alive(id)) return;
        const gr_object *carrier = carrier_of(id);
        if (carrier) {
            to = gr_rotate(to - carrier->pos, -gr_angle_of(carrier->id));
            to = gr_xy(std::round(to.x), std::round(to.y));
        }
        const gr_vec2 from = carrier ? gr_attachment_of(id).offset : gr_read(id)->pos;
        // The part that stays is no edit: the game may have given it.
        if (!carrier && (to.x == from.x) != (to.y == from.y))
            edit_set(id, to.x == from.x ? "pos.y" : "pos.x",
                     format("%.9g", to.x == from.x ? to.y : to.x));
        else if (to.x != from.x || to.y != from.y)
            edit_set(id, carrier ? "object:attachment.offset" : "pos",
                     format("%.9g %.9g", to.x, to.y));
    });
}

void turn_to(gr_id id, float angle) {
    job_add([=] {
        const gr_object *carrier = carrier_of(id);
        const float to = angle - (carrier ? gr_angle_of(carrier->id) : 0);
        if (gr_alive(id) && to != (carrier ? gr_attachment_of(id).angle : gr_angle_of(id)))
            edit_set(id, carrier ? "object:attachment.angle" : "object:angle", format("%.9g", to));
    });
}

} // namespace

Snap &snap() {
    static Snap settings = {false, 16, 15};
    return settings;
}

gr_vec2 grid_origin(gr_id id) {
    return is_backdrop(gr_owner_of(id)) ? gr_read(gr_owner_of(id))->pos : gr_xy(0, 0);
}

gr_vec2 snapped(gr_vec2 centre, gr_vec2 size, gr_vec2 origin) {
    const gr_vec2 first = origin + gr_xy(std::abs(size.x), std::abs(size.y)) * 0.5f;
    return first + gr_xy(to_step(centre.x - first.x, snap().grid),
                         to_step(centre.y - first.y, snap().grid));
}

Grasp grasp_selection() {
    Grasp grasp = {};
    for (gr_id id : selected_objects())
        if (!is_carried_along(id)) grasp.held.push_back({id, gr_read(id)->pos, gr_angle_of(id)});
    for (const Grasp::Held &each : grasp.held)
        grasp.middle += each.pos * (1 / static_cast<float>(grasp.held.size()));
    return grasp;
}

void move_grasp(const Grasp &grasp, gr_vec2 by, bool rounds) {
    const gr_object *leader = grasp.held.empty() ? nullptr : gr_read(grasp.held.back().id);
    if (!leader) return;
    const gr_vec2 from = grasp.held.back().pos;
    gr_vec2 to = from + by;
    if (snap().on)
        to = snapped(to, leader->scale, grid_origin(leader->id));
    else if (rounds)
        to = gr_xy(std::round(to.x), std::round(to.y));
    for (const Grasp::Held &each : grasp.held) move_to(each.id, to + (each.pos - from));
}

void turn_grasp(const Grasp &grasp, float radians) {
    if (grasp.held.empty()) return;
    const float from = grasp.held.back().angle;
    const float to =
        snap().on ? to_step(from + radians, snap().degrees * GR_PI / 180) : from + radians;
    for (const Grasp::Held &each : grasp.held) {
        turn_to(each.id, to + (each.angle - from));
        const gr_vec2 pos = grasp.middle + gr_rotate(each.pos - grasp.middle, to - from);
        // A quarter turn is to leave whole pixels whole.
        if (grasp.held.size() > 1)
            move_to(each.id, {to_step(pos.x, 1.0f / 256), to_step(pos.y, 1.0f / 256)});
    }
}

void duplicate_selection() { edit_duplicate({snap().grid, snap().grid}); }
