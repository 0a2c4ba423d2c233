#include "figure.h"

#include <cmath>

namespace {

float cross(gr_vec2 a, gr_vec2 b) { return a.x * b.y - a.y * b.x; }

gr_vec2 side_of(const gr_hull &figure, int index) {
    return figure.points[(index + 1) % figure.count] - figure.points[index];
}

} // namespace

// The collider says more of where an object is than a scale that its drawing may not use.
gr_hull figure_of(const gr_object &object) {
    gr_hull figure = gr_hull_of(object.id);
    if (figure.count) return figure;
    const gr_vec2 pos = gr_drawn_pos(object.id), half = object.scale * 0.5f;
    const float x = std::abs(half.x), y = std::abs(half.y), angle = gr_angle_of(object.id);
    if (x == 0 || y == 0)
        return {x + y > 0 ? 2 : 1, 0, {pos - gr_rotate(half, angle), pos + gr_rotate(half, angle)}};
    figure = {4, 0, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}};
    for (int i = 0; i < figure.count; i++)
        figure.points[i] =
            pos + (angle == 0 ? figure.points[i] : gr_rotate(figure.points[i], angle));
    return figure;
}

bool figure_holds(const gr_hull &figure, gr_vec2 point, float slack) {
    bool inside = figure.count > 2;
    for (int i = 0; i < figure.count; i++) {
        const gr_vec2 side = side_of(figure, i), away = point - figure.points[i];
        const float square = gr_dot(side, side),
                    along = square > 0 ? gr_clamp(gr_dot(away, side) / square, 0, 1) : 0;
        if (gr_distance(away, side * along) <= figure.radius + slack) return true;
        inside &= cross(side, away) > 0;
    }
    return inside;
}

float figure_area(const gr_hull &figure) {
    float area = GR_PI * figure.radius * figure.radius;
    for (int i = 0; i < figure.count; i++) {
        const gr_vec2 side = side_of(figure, i);
        area +=
            cross(figure.points[i] - figure.points[0], side) / 2 + gr_length(side) * figure.radius;
    }
    return area;
}
