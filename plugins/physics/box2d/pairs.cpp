// Box2D's search for new pairs. It asks its tree about each shape that has moved, which in a new
// world is every one. That would be an eighth of the step, and one sweep finds the same pairs
// sooner.
#include "parts.h"

namespace {

struct swept {
    float from, to, low, high; ///< along the sweep, and across it
    int32 proxy;
};

struct partner {
    int32 proxy;
    partner *next;
};

int compare_swept(const void *first, const void *second) {
    const float a = static_cast<const swept *>(first)->from,
                b = static_cast<const swept *>(second)->from;
    return (a > b) - (a < b);
}

swept *sorted_along_the_longer_side(const b2DynamicTree &tree, const int32 *proxies, int count) {
    b2AABB all = tree.GetFatAABB(proxies[0]);
    for (int i = 1; i < count; i++) all.Combine(tree.GetFatAABB(proxies[i]));
    const int along = all.GetExtents().y > all.GetExtents().x;
    swept *boxes = memory_take<swept>(count);
    for (int i = 0; i < count; i++) {
        const b2AABB &box = tree.GetFatAABB(proxies[i]);
        boxes[i] = {box.lowerBound(along), box.upperBound(along), box.lowerBound(!along),
                    box.upperBound(!along), proxies[i]};
    }
    qsort(boxes, (size_t)count, sizeof *boxes, compare_swept);
    return boxes;
}

b2Fixture *fixture_of(const b2DynamicTree &tree, int32 proxy) {
    return static_cast<b2FixtureProxy *>(tree.GetUserData(proxy))->fixture;
}

void prepend(partner *made, int32 proxy, partner **chain) {
    *made = {proxy, *chain};
    *chain = made;
}

// For each proxy, the earlier ones that it may meet. They are in order, so that the order in which
// contacts are solved does not flicker as bodies pass each other.
partner **find_partners(const b2DynamicTree &tree, b2ContactFilter &filter, const swept *boxes,
                        int count) {
    const int nodes = 2 * count;
    partner **later = memory_take<partner *>(nodes), **earlier = memory_take<partner *>(nodes);
    partner *spare = nullptr, *end = nullptr;
    for (const swept *a = boxes; a < boxes + count; a++) {
        for (const swept *b = a + 1; b < boxes + count && b->from <= a->to; b++) {
            if (b2Max(a->low, b->low) > b2Min(a->high, b->high)) continue;
            b2Fixture *first = fixture_of(tree, a->proxy), *second = fixture_of(tree, b->proxy);
            if (first->GetBody() == second->GetBody() || !filter.ShouldCollide(first, second))
                continue;
            if (spare == end) end = (spare = memory_take<partner>(count)) + count;
            prepend(spare++, b2Max(a->proxy, b->proxy), &later[b2Min(a->proxy, b->proxy)]);
        }
    }
    for (int32 proxy = 0; proxy < nodes; proxy++) {
        while (partner *moved = later[proxy]) {
            later[proxy] = moved->next;
            prepend(moved, proxy, &earlier[moved->proxy]);
        }
    }
    return earlier;
}

} // namespace

template <> void b2BroadPhase::UpdatePairs(b2ContactManager *callback) {
    if (phase != step_phase::new_world) {
        phase = step_phase::impacts;
        // For any other type of callback, this is Box2D's own.
        struct {
            b2ContactManager *contacts;
            void AddPair(void *a, void *b) const { contacts->AddPair(a, b); }
        } relay = {callback};
        UpdatePairs(&relay);
        return;
    }
    phase = step_phase::contacts;
    if (!m_moveCount) return;
    partner **partners =
        find_partners(m_tree, *callback->m_contactFilter,
                      sorted_along_the_longer_side(m_tree, m_moveBuffer, m_moveCount), m_moveCount);
    for (int i = 0; i < m_moveCount; i++) {
        const int32 proxy = m_moveBuffer[i];
        for (const partner *other = partners[proxy]; other; other = other->next)
            callback->AddPair(m_tree.GetUserData(other->proxy), m_tree.GetUserData(proxy));
        m_tree.ClearMoved(proxy);
    }
    m_moveCount = 0;
}
