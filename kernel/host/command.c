#include "host/command.h"

#include "core/base/text.h"

#include <graft/base.h>

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// getopt_long gives a flag's index plus this, to tell it from a letter.
enum { FIRST_FLAG = 256, OPERAND = 1 };

static const command_flag common_flags[] = {
    {"help", NULL, "Print this help"},
    {"version", NULL, "Print the version"},
    {0},
};

static void add_flags(command_line *line, const command_flag *flags) {
    for (; flags && flags->name; flags++) {
        assert(line->flag_count < COMMAND_FLAGS_MAX);
        line->flags[line->flag_count++] = flags;
    }
}

static const char *program_of(const command *c) { return c->operand ? "graft " : ""; }

static int print_help(const command_line *line) {
    const command *c = line->command;
    printf("Usage: %s%s", program_of(c), c->name);
    if (c->operand) printf(c->default_operand ? " [%s]" : " %s", c->operand);
    printf(" [FLAGS]\n\n%s.\n\nFlags:\n", c->summary);
    for (int i = 0; i < line->flag_count; i++) {
        const command_flag *flag = line->flags[i];
        char *form = text_format("--%s %s", flag->name, flag->value ? flag->value : "");
        printf("  %-22s %s\n", form, flag->help);
        free(form);
    }
    return STATUS_OK;
}

static int refuse_flag(const command_line *line, int found, const char *word) {
    if (found >= FIRST_FLAG) {
        const command_flag *flag = line->flags[found - FIRST_FLAG];
        if (!flag->value) return command_misused(line, "--%s takes no value", flag->name);
        return command_misused(line, "--%s needs a value: %s", flag->name, flag->value);
    }
    char *name = text_copy(word + strspn(word, "-"));
    name[strcspn(name, "=")] = '\0';
    guess best = {.wrong = name};
    for (int i = 0; i < line->flag_count; i++) guess_offer(&best, line->flags[i]->name);
    free(name);
    return command_misused(line, "unknown flag %s%s", word, best.hint);
}

static int run_with_operands(command_line *line) {
    const command *c = line->command;
    if (!c->operand && line->operand_count)
        return command_misused(line, "\"%s\" is not a flag", line->operands[0]);
    const char *name = c->operand ? c->operand : "";
    if (line->operand_count > 1 && !text_ends_with(name, "..."))
        return command_misused(line, "\"%s\" is one %s too many", line->operands[1], name);
    line->operand = line->operand_count ? line->operands[0] : c->default_operand;
    if (!line->operand || !*line->operand)
        return command_misused(line, "%.*s is missing", (int)strcspn(name, "."), name);
    return c->run(line);
}

static bool is_spelt(const char *flag, int count, char **words) {
    for (int i = 1; i < count; i++)
        if (strncmp(words[i], "--", 2) == 0 && strcspn(words[i] + 2, "=") == strlen(flag) &&
            strncmp(words[i] + 2, flag, strlen(flag)) == 0)
            return true;
    return false;
}

int command_main(const command *c, int count, char **words) {
    command_line line = {.command = c, .operands = words + 1};
    add_flags(&line, c->flags[0]);
    add_flags(&line, c->flags[1]);
    const int spelt_from = line.flag_count;
    add_flags(&line, c->flags[2]);
    const int spelt_to = line.flag_count;
    add_flags(&line, common_flags);
    struct option options[COMMAND_FLAGS_MAX + 1] = {0}, *next = options;
    for (int i = 0; i < line.flag_count; i++) {
        const int takes = line.flags[i]->value ? required_argument : no_argument;
        if (i < spelt_from || i >= spelt_to || is_spelt(line.flags[i]->name, count, words))
            *next++ = (struct option){line.flags[i]->name, takes, NULL, FIRST_FLAG + i};
    }

    opterr = 0;
    for (;;) {
        const char *word = words[optind];
        const int found = getopt_long(count, words, "-h", options, NULL);
        if (found == -1) break;
        if (found == 'h') return print_help(&line);
        if (found == '?') return refuse_flag(&line, optopt, word);
        if (found >= FIRST_FLAG && optarg && !*optarg) return refuse_flag(&line, found, word);
        if (found == OPERAND)
            line.operands[line.operand_count++] = optarg; // over a word that has been read
        else
            line.values[found - FIRST_FLAG] = optarg ? optarg : "";
    }
    while (optind < count) line.operands[line.operand_count++] = words[optind++]; // after --

    if (command_value(&line, "help")) return print_help(&line);
    if (command_value(&line, "version")) return command_version();
    return run_with_operands(&line);
}

const char *command_value(const command_line *line, const char *flag) {
    for (int i = 0; i < line->flag_count; i++)
        if (strcmp(line->flags[i]->name, flag) == 0) return line->values[i];
    return NULL;
}

int command_misused(const command_line *line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cause = text_format_list(format, arguments);
    va_end(arguments);
    log_line("%s%s: %s", program_of(line->command), line->command->name, cause);
    log_line("Try \"%s%s --help\".", program_of(line->command), line->command->name);
    free(cause);
    return STATUS_USAGE;
}

int command_failed(const problem *why) {
    log_line("%s", why->text);
    return STATUS_FAILED;
}

int command_finish(int status) {
    if (fflush(stdout) == 0) return status;
    log_line("graft: cannot write the output: %s", strerror(errno));
    return STATUS_FAILED;
}

int command_version(void) {
    puts("graft " GR_VERSION);
    return STATUS_OK;
}
