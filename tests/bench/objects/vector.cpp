// The baseline for creating and deleting: no ids, names or owners, and nothing but the vector.
#include <algorithm>
#include <cmath>
#include <vector>

#include "contender.h"

namespace {

work job;
std::vector<plain_box> boxes, born;

void open(const work *wanted, int) {
    job = *wanted;
    for (int i = 0; i < job.count; i++) boxes.push_back(plain_make(work_make(&job, i), i));
}

double frame() {
    const double start = bench_cpu_ms();
    for (plain_box &b : boxes) {
        plain_move(&b);
        if (--b.fields.life) continue;
        const uint32_t serial = b.fields.serial + job.count;
        born.push_back(plain_make(work_make(&job, serial), serial));
    }
    const auto dead = [](const plain_box &b) { return b.fields.life == 0; };
    boxes.erase(std::remove_if(boxes.begin(), boxes.end(), dead), boxes.end());
    boxes.insert(boxes.end(), born.begin(), born.end());
    born.clear();
    return bench_cpu_ms() - start;
}

work_tally tally() { return plain_tally(boxes.data(), boxes.size()); }

} // namespace

const contender vector_contender = {open, frame, tally};
