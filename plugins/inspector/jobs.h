// A tool edits only by lines of script, which run between frames. A job runs there too, once the
// lines of the jobs before it have, so it sees the true state and what those lines did.
#ifndef INSPECTOR_JOBS_H
#define INSPECTOR_JOBS_H

#include <functional>
#include <string>

/// From within a job, it goes before the jobs that were waiting; otherwise after them.
void job_add(std::function<void()> job);

bool job_is_waiting();

/// From within a job: asks for a line.
void job_run(const std::string &line);

#endif
