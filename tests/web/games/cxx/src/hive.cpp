// Much of the C++ library. The key T throws an exception that nothing catches, and I
// indexes past the end of a vector.
#include "shapes.h"

#include <algorithm>
#include <cstdio>
#include <functional>
#include <iomanip>
#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <unordered_map>
#include <vector>

namespace {

#define HIVE_FIELDS(F) F(i32, caught, 0) F(i32, unwound, 0) F(i32, sum, 0) F(text(64), story, "")
GR_FIELDS(Hive, HIVE_FIELDS);

struct Global {
    std::vector<int> worth{1};
    Global() { std::fprintf(stderr, "made %d\n", worth[0]); }
    ~Global() { std::fprintf(stderr, "gone %d\n", worth[0]); }
} global;

struct Guard {
    int &count;
    ~Guard() { count++; }
};

void update(Hive *hive, float) {
    if (gr_key_tapped(GR_KEY_T)) throw std::runtime_error("stung");
    if (gr_key_tapped(GR_KEY_I)) hive->sum += global.worth[1];
    try {
        Guard guard{hive->unwound};
        hive->sum += global.worth.at(1);
    } catch (const std::out_of_range &) {
        hive->caught++;
    }
    std::unique_ptr<Shape> shape = std::make_unique<Square>();
    std::function<int()> corners = [&] { return dynamic_cast<Square &>(*shape).corners(); };
    std::map<std::string, int> cells{{"wax", corners()}, {"honey", ++calls()}};
    std::unordered_map<int, double> shares{{1, std::stod("0.125")}};
    std::ostringstream story;
    for (const auto &[name, count] : cells) story << name << '=' << count << ' ';
    story << std::setprecision(2) << 3 * shares[1];
    gr_set(gr_self(), "story", story.str());
    hive->sum += global.worth[0];
}

void enter(Hive *) { gr_create({.type = "Bee", .name = "bee", .pos = {200, 200}}); }

GR_SCENE(Hive, .enter = enter, .update = update);

} // namespace

GR_PLUGIN("hive") { gr_register(Hive); }
