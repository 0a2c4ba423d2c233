// Bodies and their shapes. Box2D gives a polygon a skin, and lets skins sink into each other by its
// slop. So each shape is shrunk by its skin less half of that, and the true shapes rest in touch.
#include "parts.h"

namespace {

constexpr float HALF_SLOP = b2_linearSlop / 2, INSET = 3 * b2_linearSlop;

// With less, Box2D finds no contact where it has stopped a fast body, and lets that through.
constexpr float LEAST_RADIUS = 1.25f * b2_linearSlop;

b2Vec2 normal_of(b2Vec2 from, b2Vec2 to) {
    b2Vec2 normal = b2Cross(to - from, 1.0f);
    normal.Normalize();
    return normal;
}

// Fails if a side is too short for that, and turns round.
bool shrink(const b2Vec2 *corners, float inset, b2PolygonShape &shape) {
    const int count = shape.m_count;
    for (int i = 0; i < count; i++) {
        const b2Vec2 before = shape.m_normals[(i + count - 1) % count], after = shape.m_normals[i];
        shape.m_vertices[i] =
            corners[i] - inset / b2Max(1 + b2Dot(before, after), 1e-6f) * (before + after);
    }
    shape.m_radius = b2Max(inset + HALF_SLOP, LEAST_RADIUS);
    for (int i = 0; i < count; i++) {
        const b2Vec2 side = corners[(i + 1) % count] - corners[i];
        if (b2Dot(shape.m_vertices[(i + 1) % count] - shape.m_vertices[i], side) <
            b2Dot(side, side) / 4)
            return false;
    }
    return true;
}

b2PolygonShape polygon_of(const b2Vec2 *corners, int count) {
    b2PolygonShape shape;
    shape.m_count = count;
    for (int i = 0; i < count; i++) {
        shape.m_normals[i] = normal_of(corners[i], corners[(i + 1) % count]);
        shape.m_centroid += 1.0f / (float)count * corners[i];
    }
    if (!shrink(corners, INSET, shape) && !shrink(corners, INSET / 4, shape))
        shrink(corners, 0, shape);
    return shape;
}

void add_fixture(b2Body *body, b2FixtureDef &definition, const b2Shape &shape) {
    definition.shape = &shape;
    body->CreateFixture(&definition);
    definition.shape = nullptr;
    definition.userData.part++;
}

// A capsule is a box between two circles. It is a little thinner, or it would rock on all three.
void add_shape(b2Body *body, b2FixtureDef &definition, const solver_body &given) {
    b2Vec2 points[SOLVER_POINTS_MAX];
    for (int i = 0; i < given.count; i++) points[i] = to_b2(given.points[i]);
    if (given.count > 2) add_fixture(body, definition, polygon_of(points, given.count));
    for (int i = 0; given.count <= 2 && i < given.count; i++) {
        b2CircleShape circle;
        circle.m_p = points[i];
        circle.m_radius = b2Max(given.radius + HALF_SLOP, LEAST_RADIUS);
        add_fixture(body, definition, circle);
    }
    if (given.count != 2 || b2Distance(points[0], points[1]) < b2_linearSlop) return;
    const float recess = b2Min(1.25f * b2_linearSlop, given.radius / 2);
    const b2Vec2 out = (given.radius - recess) * normal_of(points[0], points[1]);
    const b2Vec2 middle[] = {points[0] + out, points[1] + out, points[1] - out, points[0] - out};
    add_fixture(body, definition, polygon_of(middle, 4));
}

} // namespace

b2Body *body_add(b2World &world, const solver_body &given, int index) {
    static constexpr b2BodyType types[] = {b2_staticBody, b2_kinematicBody, b2_dynamicBody};
    b2BodyDef definition;
    definition.type = types[given.motion];
    definition.position = to_b2(given.before.centre);
    definition.angle = given.before.angle;
    definition.linearVelocity = to_b2(given.before.velocity);
    definition.angularVelocity = given.before.spin;
    definition.linearDamping = given.damping;
    definition.angularDamping = given.spin_damping;
    definition.gravityScale = given.gravity_scale;
    definition.bullet = given.bullet || given.is_character;
    b2Body *body = world.CreateBody(&definition);

    b2FixtureDef fixture;
    fixture.userData.body = index;
    fixture.friction = given.friction;
    fixture.restitution = given.bounce;
    add_shape(body, fixture, given);
    const b2MassData mass = {given.mass, {0, 0}, given.inertia};
    body->SetMassData(&mass);
    body->ApplyForceToCenter(to_b2(given.force), true);
    body->ApplyTorque(given.torque, true);
    return body;
}

b2Body *ground_add(b2World &world, const solver_scene &scene) {
    const b2BodyDef definition;
    b2Body *ground = world.CreateBody(&definition);
    b2FixtureDef fixture;
    fixture.friction = 1;
    for (int i = 0; i < scene.edge_count; i++) {
        const solver_edge &given = scene.edges[i];
        b2EdgeShape edge;
        edge.SetOneSided(to_b2(given.before), to_b2(given.from), to_b2(given.to),
                         to_b2(given.after));
        edge.m_radius = HALF_SLOP;
        add_fixture(ground, fixture, edge);
    }
    return ground;
}
