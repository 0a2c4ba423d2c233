// Box2D: sensors on dynamic bodies, since others do not meet, with all solving that can be off
// switched off. It has no callback for a stay, so the walk over its contacts is timed with Step.
#include <box2d/box2d.h>

#include <cmath>
#include <vector>

#include "contender.h"

namespace {

b2World *world;
std::vector<b2Body *> bodies;
std::vector<plain_box> boxes;
float metres; // to the pixel

void tell(b2Contact *contact, work_phase phase) {
    plain_tell(&boxes[contact->GetFixtureA()->GetUserData().pointer],
               &boxes[contact->GetFixtureB()->GetUserData().pointer], phase);
}

// A sensor has no use for a tangent speed, so that marks a contact that has just begun.
struct Listener : b2ContactListener {
    void BeginContact(b2Contact *contact) override {
        contact->SetTangentSpeed(1);
        tell(contact, WORK_ENTER);
    }
    void EndContact(b2Contact *contact) override { tell(contact, WORK_EXIT); }
} listener;

void open(const work *job, int pixels) {
    metres = 1 / static_cast<float>(pixels);
    world = new b2World(b2Vec2(0, 0));
    world->SetAllowSleeping(false);
    world->SetContinuousPhysics(false);
    world->SetWarmStarting(false);
    world->SetAutoClearForces(false);
    world->SetContactListener(&listener);
    for (int i = 0; i < job->count; i++) {
        const work_box b = work_make(job, i);
        boxes.push_back(plain_make(b, i));
        b2BodyDef body;
        body.type = b2_dynamicBody;
        body.fixedRotation = true;
        // A step collides first and then moves, so the bodies keep one move ahead.
        body.position = metres * b2Vec2(b.x + b.speed_x, b.y + b.speed_y);
        b2PolygonShape shape;
        shape.SetAsBox((b.size / 2 - PEER_INSET) * metres, (b.size / 2 - PEER_INSET) * metres);
        shape.m_radius = PEER_INSET * 0.75f * metres;
        b2FixtureDef fixture;
        fixture.shape = &shape;
        fixture.isSensor = true;
        fixture.userData.pointer = i;
        bodies.push_back(world->CreateBody(&body));
        bodies.back()->CreateFixture(&fixture);
    }
}

double frame() {
    for (size_t i = 0; i < boxes.size(); i++) {
        plain_move(&boxes[i]);
        const work_fields &fields = boxes[i].fields;
        bodies[i]->SetLinearVelocity(metres * b2Vec2(fields.speed_x, fields.speed_y));
    }
    const double start = bench_cpu_ms();
    world->Step(1, 0, 0);
    for (b2Contact *contact = world->GetContactList(); contact; contact = contact->GetNext()) {
        if (contact->GetTangentSpeed() != 0)
            contact->SetTangentSpeed(0);
        else if (contact->IsTouching())
            tell(contact, WORK_STAY);
    }
    return bench_cpu_ms() - start;
}

work_tally tally() { return plain_tally(boxes.data(), boxes.size()); }

} // namespace

const contender box2d_contender = {open, frame, tally};
