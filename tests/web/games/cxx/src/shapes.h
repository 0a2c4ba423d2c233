// Both plugins have these names, and each must keep its own.
#ifndef CXX_SHAPES_H
#define CXX_SHAPES_H

#include <graft/graft.h>

#include <string>

struct Shape {
    virtual ~Shape() = default;
    virtual int corners() const = 0;
};

struct Square : Shape {
    int corners() const override { return 4; }
};

inline int &calls() {
    static int count = 0;
    return count;
}

#endif
