// A step: a new world, which is given the contacts' impulses back as it finds each contact again.
// Without those a tall stack collapses.
#include "parts.h"

#include <string.h>

namespace {

constexpr int VELOCITY_ITERATIONS = 8, POSITION_ITERATIONS = 3;

// What is deeper than this in a one-way surface has come from below or from the side.
constexpr float ONE_WAY_DEPTH = 2;

// The cosine of the steepest that a top may be.
constexpr float TOP_SLOPE = 0.5f;

// Contacts, each in the short chain of a free body of its own.
class contact_table {
  public:
    solver_contact *all = nullptr;
    int count = 0;

    explicit contact_table(const solver_scene &in)
        : scene(in), firsts(memory_take<int>(in.body_count)) {}

    solver_contact *find(const solver_contact &like) const {
        for (int link = firsts[holder(like)]; link; link = links[link - 1]) {
            solver_contact &each = all[link - 1];
            if (each.a == like.a && each.b == like.b && each.grip.part == like.grip.part)
                return &each;
        }
        return nullptr;
    }

    solver_contact &add(const solver_contact &contact) {
        if (count == room) reserve(2 * room + 64);
        links[count] = firsts[holder(contact)];
        firsts[holder(contact)] = count + 1;
        return all[count++] = contact;
    }

    void reserve(int wanted) {
        all = moved(all, wanted);
        links = moved(links, wanted);
        room = wanted;
    }

  private:
    const solver_scene &scene;
    int *firsts, *links = nullptr; ///< 1 + an index, or 0
    int room = 0;

    int holder(const solver_contact &c) const {
        return c.a == SOLVER_WORLD || scene.bodies[c.b].motion == SOLVER_FREE ? c.b : c.a;
    }

    template <class Type> Type *moved(const Type *from, int wanted) const {
        Type *to = memory_take<Type>(wanted);
        if (count) memcpy(to, from, (size_t)count * sizeof *to);
        return to;
    }
};

// Box2D lets a body through after a few impacts on one contact in a step.
struct impact_count : b2Contact {
    static bool is_nearly_spent(const b2Contact *contact) {
        return contact->*&impact_count::m_toiCount >= b2_maxSubSteps / 2;
    }
};

// An edge is cut off wherever the outline ends in this step, so its ends cannot name it. But those
// that lie beside a body are true ones, and tell it from any other that faces the same way.
uint32_t edge_key(const solver_edge &edge, const solver_body &body) {
    b2Vec2 on = to_b2(edge.to) - to_b2(edge.from);
    on.Normalize();
    const auto mix = [](uint32_t key, b2Vec2 v) {
        return (key * 0x9e3779b1U + (uint32_t)(int32_t)floorf(v.x + 0.5f)) * 0x85ebca6bU +
               (uint32_t)(int32_t)floorf(v.y + 0.5f);
    };
    uint32_t key = mix(1, 64 * on);
    const b2Vec2 ends[] = {to_b2(edge.from), to_b2(edge.to)};
    for (const b2Vec2 end : ends)
        if (b2Distance(end, to_b2(body.before.centre)) < body.extent + 1) key = mix(key, end);
    return key;
}

class referee final : public b2ContactListener, public b2ContactFilter {
  public:
    contact_table former, found;

    referee(const solver_scene &in, float threshold)
        : former(in), found(in), scene(in), bounce_threshold(threshold) {
        former.reserve(scene.contact_count);
        found.reserve(2 * scene.contact_count);
        for (int i = 0; i < scene.contact_count; i++) former.add(scene.contacts[i]);
    }

    // Box2D puts an edge first.
    solver_contact named(b2Contact *contact) const {
        const b2FixtureUserData a = contact->GetFixtureA()->GetUserData(),
                                b = contact->GetFixtureB()->GetUserData();
        const uint32_t first = a.body == SOLVER_WORLD
                                   ? edge_key(scene.edges[a.part], scene.bodies[b.body])
                                   : (uint32_t)a.part;
        solver_contact made = {};
        made.a = a.body;
        made.b = b.body;
        made.edge = a.part;
        made.grip.part = first << 2 | (uint32_t)b.part;
        return made;
    }

    bool ShouldCollide(b2Fixture *first, b2Fixture *second) override {
        const bool in_order = first->GetUserData().body < second->GetUserData().body;
        const b2FixtureUserData a = (in_order ? first : second)->GetUserData(),
                                b = (in_order ? second : first)->GetUserData();
        const solver_body &body = scene.bodies[b.body];
        if (a.body == SOLVER_WORLD)
            return !body.ignores_edges && !(body.drop && scene.edges[a.part].one_way);
        const solver_body &other = scene.bodies[a.body];
        return body.meets & other.group && body.ignores != a.body && other.ignores != b.body &&
               !(body.drop && other.one_way) && !(other.drop && body.one_way);
    }

    void PreSolve(b2Contact *contact, const b2Manifold *) override {
        const solver_contact now = named(contact);
        const bool is_known = found.find(now);
        const solver_contact *was = is_known ? nullptr : former.find(now);
        if (!stops(contact, now, is_known || was) || would_fold(contact, now))
            contact->SetEnabled(false);
        if (slips(contact, now)) contact->SetFriction(0);
        if (impact_count::is_nearly_spent(contact)) contact->SetRestitution(0);
        contact->SetRestitutionThreshold(bounce_threshold *
                                         solver_scales_of(&scene, now.a, now.b).most);
        b2Manifold *manifold = contact->GetManifold();
        for (int i = 0; was && i < manifold->pointCount; i++) {
            b2ManifoldPoint &point = manifold->points[i];
            for (int k = 2; k--;) {
                if (was->grip.features[k] != point.id.key) continue;
                point.normalImpulse = was->grip.impulses[k].x / (float)scene.haste;
                point.tangentImpulse = was->grip.impulses[k].y / (float)scene.haste;
            }
        }
    }

    // It comes again for each substep, and for each time of impact.
    void PostSolve(b2Contact *contact, const b2ContactImpulse *impulse) override {
        const solver_contact name = named(contact);
        solver_contact *now = found.find(name);
        if (!now) describe(contact, *(now = &found.add(name)));
        for (int i = 0; i < impulse->count; i++) now->grip.impulse += impulse->normalImpulses[i];
        const b2Manifold *manifold = contact->GetManifold();
        for (int i = 0; i < 2; i++) {
            const b2ManifoldPoint point =
                i < manifold->pointCount ? manifold->points[i] : b2ManifoldPoint{};
            now->grip.features[i] = point.id.key;
            now->grip.impulses[i] = {point.normalImpulse, point.tangentImpulse};
        }
    }

    // Turns the step's impulses into those of the bodies' own time; see solver_share.
    void complete(solver_contact &now) const {
        const float scale = solver_scales_of(&scene, now.a, now.b).most;
        const float rest = 1 - solver_share(&scene, now.a, now.b);
        const solver_contact *was = rest > 0 ? former.find(now) : nullptr;
        now.grip.impulse *= scale;
        for (int i = 0; i < 2; i++) {
            b2Vec2 kept = scale / scene.care * to_b2(now.grip.impulses[i]);
            const int k = was && was->grip.features[0] != now.grip.features[i];
            if (was && was->grip.features[k] == now.grip.features[i])
                kept += rest * to_b2(was->grip.impulses[k]);
            now.grip.impulses[i] = from_b2(kept);
        }
    }

  private:
    const solver_scene &scene;
    const float bounce_threshold; ///< nothing bounces that comes slower, in its own time

    // In the body's own time.
    b2Vec2 velocity_at(int body, b2Vec2 point) const {
        if (body == SOLVER_WORLD) return {0, 0};
        const solver_pose &pose = scene.bodies[body].before;
        return 1 / scene.bodies[body].time_scale *
               (to_b2(pose.velocity) + b2Cross(pose.spin, point - to_b2(pose.centre)));
    }

    void describe(b2Contact *contact, solver_contact &into) const {
        b2WorldManifold where;
        contact->GetWorldManifold(&where);
        const b2Vec2 pos =
            0.5f * (where.points[0] + where.points[contact->GetManifold()->pointCount - 1]);
        into.touching = true;
        into.grip.normal = from_b2(where.normal);
        into.grip.pos = from_b2(pos);
        into.grip.speed =
            b2Max(b2Dot(velocity_at(into.a, pos) - velocity_at(into.b, pos), where.normal), 0.0f);
    }

    // A character stops what is thrown at it as a bullet would, but must not knock planks out of
    // line.
    bool would_fold(b2Contact *contact, const solver_contact &name) const {
        if (phase != step_phase::impacts || name.a == SOLVER_WORLD) return false;
        const auto is_joined = [](b2Fixture *f) {
            return f->GetBody()->GetType() == b2_dynamicBody && f->GetBody()->GetJointList();
        };
        return (scene.bodies[name.a].is_character && is_joined(contact->GetFixtureB())) ||
               (scene.bodies[name.b].is_character && is_joined(contact->GetFixtureA()));
    }

    bool slips(b2Contact *contact, const solver_contact &name) const {
        const bool a_does = name.a != SOLVER_WORLD && scene.bodies[name.a].is_character,
                   b_does = scene.bodies[name.b].is_character;
        if (!a_does && !b_does) return false;
        b2WorldManifold where;
        contact->GetWorldManifold(&where);
        return (a_does && where.normal.y > -TOP_SLOPE) || (b_does && where.normal.y < TOP_SLOPE);
    }

    // Whether each of the two that is one-way is met from above.
    bool stops(b2Contact *contact, const solver_contact &name, bool did) const {
        const solver_edge *edge = name.a == SOLVER_WORLD ? &scene.edges[name.edge] : nullptr;
        const bool a_is = edge ? edge->one_way : scene.bodies[name.a].one_way,
                   b_is = scene.bodies[name.b].one_way;
        if (!a_is && !b_is) return true;
        b2WorldManifold where;
        contact->GetWorldManifold(&where);
        for (int i = 0; !did && i < contact->GetManifold()->pointCount; i++)
            if (where.separations[i] < -ONE_WAY_DEPTH) return false;
        b2Vec2 up_of_a = contact->GetFixtureA()->GetBody()->GetWorldVector({0, -1});
        const b2Vec2 up_of_b = contact->GetFixtureB()->GetBody()->GetWorldVector({0, -1});
        if (edge) (up_of_a = b2Cross(to_b2(edge->to) - to_b2(edge->from), 1.0f)).Normalize();
        return (a_is && b2Dot(where.normal, up_of_a) > TOP_SLOPE) ||
               (b_is && b2Dot(where.normal, up_of_b) < -TOP_SLOPE);
    }
};

} // namespace

void solver_step(solver_scene *scene) {
    memory_reset();
    b2World &world = *new (memory_take<b2World>(1)) b2World(to_b2(scene->gravity));
    // A world scales the impulses that it starts from by the length of its last step.
    const float dt = scene->dt / (float)scene->substeps;
    world.Step(dt, 0, 0);
    world.SetAllowSleeping(false);
    world.SetAutoClearForces(false);
    // What rests would hop by the speed that it gains in a step.
    referee judge(*scene,
                  b2Max(b2_lengthUnitsPerMeter, 2 * world.GetGravity().Length() * scene->dt));
    world.SetContactFilter(&judge);
    world.SetContactListener(&judge);

    b2Body **bodies = memory_take<b2Body *>(scene->body_count + 1) + 1;
    b2Joint **joints = memory_take<b2Joint *>(scene->joint_count);
    bodies[SOLVER_WORLD] = ground_add(world, *scene);
    // Each new contact costs a walk over those of its later body, and a floor may have thousands.
    for (int motion = SOLVER_FIXED; motion <= SOLVER_FREE; motion++)
        for (int i = 0; i < scene->body_count; i++)
            if (scene->bodies[i].motion == motion) bodies[i] = body_add(world, scene->bodies[i], i);
    for (int i = 0; i < scene->joint_count; i++)
        joints[i] = joint_add(world, scene->joints[i], bodies[scene->joints[i].a],
                              bodies[scene->joints[i].b]);

    const int iterations = (int)(VELOCITY_ITERATIONS * scene->care);
    for (int i = 0; i < scene->substeps; i++) {
        phase = i ? step_phase::contacts : step_phase::new_world;
        world.Step(dt, iterations, POSITION_ITERATIONS);
    }

    for (int i = 0; i < scene->body_count; i++)
        scene->bodies[i].after = {from_b2(bodies[i]->GetPosition()), bodies[i]->GetAngle(),
                                  from_b2(bodies[i]->GetLinearVelocity()),
                                  bodies[i]->GetAngularVelocity()};
    for (int i = 0; i < scene->joint_count; i++) joint_read(joints[i], dt, scene->joints[i]);
    for (int i = 0; i < judge.found.count; i++) judge.complete(judge.found.all[i]);
    for (b2Contact *contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        if (contact->IsTouching() || !contact->IsEnabled()) continue;
        const solver_contact close = judge.named(contact);
        if (close.a != SOLVER_WORLD && !judge.found.find(close)) judge.found.add(close);
    }
    scene->found = judge.found.all;
    scene->found_count = judge.found.count;
}
