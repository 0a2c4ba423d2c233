// Joints. Each starts from the impulses that it ended the last step with, which Box2D keeps in
// protected members.
#include "parts.h"

namespace {

struct impulse_places {
    float *at[SOLVER_IMPULSES];
};

// A derived class may name its base's protected members, and use those pointers on any of them.
#define IMPULSES_OF(Joint, ...)                        \
    struct Joint##Impulses : Joint {                   \
        using self = Joint##Impulses;                  \
        static impulse_places of(b2Joint *any) {       \
            Joint &joint = *static_cast<Joint *>(any); \
            return {{__VA_ARGS__}};                    \
        }                                              \
    }
#define AT(member) (joint.*&self::member)

IMPULSES_OF(b2RevoluteJoint, &AT(m_impulse).x, &AT(m_impulse).y, &AT(m_motorImpulse),
            &AT(m_lowerImpulse), &AT(m_upperImpulse));
IMPULSES_OF(b2DistanceJoint, &AT(m_impulse), &AT(m_lowerImpulse), &AT(m_upperImpulse));
IMPULSES_OF(b2WeldJoint, &AT(m_impulse).x, &AT(m_impulse).y, &AT(m_impulse).z);
IMPULSES_OF(b2PrismaticJoint, &AT(m_impulse).x, &AT(m_impulse).y, &AT(m_motorImpulse),
            &AT(m_lowerImpulse), &AT(m_upperImpulse));
IMPULSES_OF(b2WheelJoint, &AT(m_impulse), &AT(m_springImpulse), &AT(m_motorImpulse),
            &AT(m_lowerImpulse), &AT(m_upperImpulse));
IMPULSES_OF(b2MouseJoint, &AT(m_impulse).x, &AT(m_impulse).y);

impulse_places impulses_of(b2Joint *joint, solver_link link) {
    static constexpr impulse_places (*by_link[])(b2Joint *) = {
        b2RevoluteJointImpulses::of,  b2DistanceJointImpulses::of, b2WeldJointImpulses::of,
        b2PrismaticJointImpulses::of, b2WheelJointImpulses::of,    b2MouseJointImpulses::of};
    return by_link[link](joint);
}

struct joining {
    b2World &world;
    const solver_joint &given;
    b2Body *a, *b;

    template <class Definition> Definition anchored() const {
        Definition made;
        made.localAnchorA = to_b2(given.on_a);
        made.localAnchorB = to_b2(given.on_b);
        return made;
    }

    template <class Definition> Definition driven() const {
        auto made = anchored<Definition>();
        made.enableLimit = given.low < given.high;
        made.enableMotor = given.motor_force > 0;
        made.motorSpeed = given.motor_speed;
        return made;
    }

    template <class Definition> Definition along_axis() const {
        auto made = driven<Definition>();
        made.localAxisA = to_b2(given.axis);
        made.lowerTranslation = given.low;
        made.upperTranslation = given.high;
        return made;
    }

    template <class Definition> b2Joint *add_with_spring(Definition &made) const {
        b2LinearStiffness(made.stiffness, made.damping, given.hertz, given.damping, a, b);
        return add(made);
    }

    b2Joint *add(b2JointDef &made) const {
        made.bodyA = a;
        made.bodyB = b;
        made.collideConnected = given.collide;
        return world.CreateJoint(&made);
    }
};

b2Joint *add_hinge(const joining &j) {
    auto made = j.driven<b2RevoluteJointDef>();
    made.referenceAngle = j.given.angle;
    made.lowerAngle = j.given.low;
    made.upperAngle = j.given.high;
    made.maxMotorTorque = j.given.motor_force;
    return j.add(made);
}

b2Joint *add_distance(const joining &j) {
    auto made = j.anchored<b2DistanceJointDef>();
    made.length = j.given.length;
    made.minLength = j.given.low;
    made.maxLength = j.given.high;
    return j.add_with_spring(made);
}

b2Joint *add_weld(const joining &j) {
    auto made = j.anchored<b2WeldJointDef>();
    made.referenceAngle = j.given.angle;
    b2AngularStiffness(made.stiffness, made.damping, j.given.hertz, j.given.damping, j.a, j.b);
    return j.add(made);
}

b2Joint *add_slider(const joining &j) {
    auto made = j.along_axis<b2PrismaticJointDef>();
    made.referenceAngle = j.given.angle;
    made.maxMotorForce = j.given.motor_force;
    return j.add(made);
}

b2Joint *add_wheel(const joining &j) {
    auto made = j.along_axis<b2WheelJointDef>();
    made.maxMotorTorque = j.given.motor_force;
    return j.add_with_spring(made);
}

// It takes hold of its body at its first target.
b2Joint *add_mouse(const joining &j) {
    b2MouseJointDef made;
    made.target = j.b->GetWorldPoint(to_b2(j.given.on_b));
    made.maxForce = j.given.motor_force;
    b2Joint *joint = j.add_with_spring(made);
    static_cast<b2MouseJoint *>(joint)->SetTarget(to_b2(j.given.on_a));
    return joint;
}

// After a change of its kind, a distance would go on applying the impulses that it no longer solves
// for.
bool is_solved(const solver_joint &given, int impulse) {
    if (given.link != SOLVER_DISTANCE) return true;
    return given.low == given.high ? impulse == 0 : impulse > 0 || given.hertz > 0;
}

float travel_of(b2Joint *joint, solver_link link) {
    switch (link) {
    case SOLVER_HINGE: return static_cast<b2RevoluteJoint *>(joint)->GetJointAngle();
    case SOLVER_SLIDER: return static_cast<b2PrismaticJoint *>(joint)->GetJointTranslation();
    case SOLVER_WHEEL: return static_cast<b2WheelJoint *>(joint)->GetJointTranslation();
    default: return b2Distance(joint->GetAnchorA(), joint->GetAnchorB());
    }
}

} // namespace

b2Joint *joint_add(b2World &world, const solver_joint &given, b2Body *a, b2Body *b) {
    static constexpr b2Joint *(*by_link[])(const joining &) = {add_hinge,  add_distance, add_weld,
                                                               add_slider, add_wheel,    add_mouse};
    b2Joint *joint = by_link[given.link]({world, given, a, b});
    const impulse_places places = impulses_of(joint, given.link);
    for (int i = 0; i < SOLVER_IMPULSES && places.at[i]; i++)
        *places.at[i] = is_solved(given, i) ? given.impulses[i] : 0;
    return joint;
}

void joint_read(b2Joint *joint, float dt, solver_joint &into) {
    const impulse_places places = impulses_of(joint, into.link);
    for (int i = 0; i < SOLVER_IMPULSES; i++)
        into.after.impulses[i] = places.at[i] ? *places.at[i] : 0;
    into.after.force = joint->GetReactionForce(1 / dt).Length();
    into.after.torque = b2Abs(joint->GetReactionTorque(1 / dt));
    into.after.travel = travel_of(joint, into.link);
}
