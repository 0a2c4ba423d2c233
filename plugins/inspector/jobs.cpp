#include "jobs.h"

#include "ledger.h"

#include <deque>

namespace {

std::deque<std::function<void()>> waiting, added;
bool in_job, has_asked;

void between_frames() {
    for (has_asked = false; !waiting.empty() && !has_asked; added.clear()) {
        const std::function<void()> job = std::move(waiting.front());
        waiting.pop_front();
        in_job = true;
        job();
        in_job = false;
        waiting.insert(waiting.begin(), added.begin(), added.end());
    }
    if (!has_asked) ledger_watch();
}

} // namespace

void job_add(std::function<void()> job) {
    (in_job ? added : waiting).push_back(std::move(job));
    gr_tool_editing()->between_frames(between_frames);
}

bool job_is_waiting() { return !waiting.empty(); }

void job_run(const std::string &line) {
    gr_tool()->run(line.c_str());
    has_asked = true;
}
