// The baseline: a Box2D world that is simply kept, in the metres that it is tuned for.
#include "work.h"

#include <box2d/box2d.h>

namespace {

constexpr float PIXELS = 40; // in a metre

b2World *world;
b2Body *last;

void add(b2BodyType type, float x, float y, float width) {
    b2BodyDef body;
    body.type = type;
    body.position = {x / PIXELS, y / PIXELS};
    b2PolygonShape shape;
    shape.SetAsBox(width / 2 / PIXELS, (float)BOX_SIDE / 2 / PIXELS);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 1;
    fixture.friction = BOX_FRICTION;
    last = world->CreateBody(&body);
    last->CreateFixture(&fixture);
}

} // namespace

void kept_open() {
    world = new b2World({0, (float)GRAVITY / PIXELS});
    world->SetAllowSleeping(false);
    add(b2_staticBody, 0, (float)BOX_SIDE / 2, FLOOR_WIDTH);
    work_pyramid(TALL_ROWS, 0, [](float x, float y) { add(b2_dynamicBody, x, y, BOX_SIDE); });
}

float kept_step() {
    world->Step(1.0f / 60, 8, 3);
    return last->GetPosition().y * PIXELS;
}
