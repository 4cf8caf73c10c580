// Writes the log of one run of an instrumented program. It is compiled as C or as C++, like the program.
// src/inspect/recording.rs describes the log, and src/runner/probe/mod.rs the job.

#pragma GCC optimize("O2")

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

#define FOLDER "@FOLDER@"

enum { MOST_IDS = 1 << 14, DEEPEST = 100000, MOST_STACK = 64 << 20, LONGEST = 4096, HIGHEST_RANK = 4, WIDEST_RECORD = 6 };
#define OPEN (-(1LL << 62))
#define CLOSE (OPEN + 1)
#define OPAQUE (OPEN + 2)

typedef struct {
    int variable, hidden, rank;
    const char *first;
    gs_writer writer;
    gs_size sizes[HIGHEST_RANK + 1];
} Watch;

typedef struct {
    // Which watch stands for the variable, counted from 1: that of the innermost call.
    int watch, length;
    long long *tokens;
} Shown;

static FILE *log_file;
static long long ticks, traced_ticks, most_ticks, bytes_left, counts[MOST_IDS];
static int span, sites, tracing, depth, lines[DEEPEST + 1], dirty[DEEPEST + 1];
static const char *stack_start;
static char wanted[MOST_IDS];
static Watch watches[MOST_IDS];
static int watch_count;
static Shown shown[MOST_IDS];
static long long tokens[LONGEST];
static int length, numbers, nesting;

static void push(long long token) {
    if (length < LONGEST) tokens[length++] = token;
}

void gs_number(long long number) {
    numbers++;
    push(number > OPAQUE ? number : OPAQUE);
}

void gs_opaque(const void *address, gs_size size) {
    (void)address, (void)size;
    gs_number(OPAQUE);
}

void gs_integer(const void *at, gs_size size) {
    if (size == 4) gs_number(*(const int *)at);
    else if (size == 1) gs_number(*(const signed char *)at);
    else if (size == 2) gs_number(*(const short *)at);
    else gs_number(*(const long long *)at);
}

// C cannot list a struct's fields, but in these programs they are nearly always ints.
void gs_words(const void *at, gs_size size) {
    gs_open();
    for (gs_size word = 0; word < size / 4 && gs_has_room(word); word++) gs_number(((const int *)at)[word]);
    gs_close();
}

void gs_open(void) {
    nesting++;
    push(OPEN);
}

void gs_close(void) {
    nesting--;
    push(CLOSE);
}

int gs_has_room(gs_size items) {
    int count = (int)items, are_records = nesting == 1 && numbers <= WIDEST_RECORD * count;
    return length < LONGEST && count < (are_records ? span * span : span);
}

static void write_level(const Watch *watch, const char *at, int level) {
    if (level == watch->rank) {
        watch->writer(at, watch->sizes[level]);
        return;
    }
    gs_size step = watch->sizes[level + 1], count = step ? watch->sizes[level] / step : 0;
    gs_open();
    for (gs_size item = 0; item < count && gs_has_room(item); item++) write_level(watch, at + item * step, level + 1);
    gs_close();
}

static void log_number(char before, long long number) {
    char text[24], *start = text + sizeof text;
    long long rest = number < 0 ? -number : number;
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--start = '-';
    *--start = before;
    bytes_left -= (long long)fwrite(start, 1, (size_t)(text + sizeof text - start), log_file);
}

static void log_text(const char *text) { bytes_left -= (long long)fwrite(text, 1, strlen(text), log_file); }

static void look_at(const Watch *watch, int is_new) {
    Shown *last = &shown[watch->variable];
    length = numbers = nesting = 0;
    write_level(watch, watch->first, 0);
    size_t size = (size_t)length * sizeof *tokens;
    if (!is_new && last->length == length && !memcmp(last->tokens, tokens, size)) return;
    if (!last->tokens) last->tokens = (long long *)malloc(sizeof tokens);
    memcpy(last->tokens, tokens, size);
    last->length = length;
    log_text("\n=");
    log_number(' ', watch->variable);
    if (length == LONGEST) log_text(" _");
    for (int at = 0; at < length && length < LONGEST; at++) {
        if (tokens[at] > OPAQUE) log_number(' ', tokens[at]);
        else log_text(tokens[at] == OPEN ? " [" : tokens[at] == CLOSE ? "]" : " _");
    }
}

static void look_at_all(void) {
    if (!tracing || !dirty[depth]) return;
    for (int at = 0; at < watch_count; at++) {
        if (shown[watches[at].variable].watch == at + 1) look_at(&watches[at], 0);
    }
}

static void tally(void) {
    log_text("\ntally");
    for (int site = 0; site < sites; site++) log_number(' ', counts[site]);
    log_text("\n");
    fflush(log_file);
}

static void finish(void) {
    tally();
    log_text("end\n");
    fflush(log_file);
}

static void crash(const char *cause) {
    log_text("\ncrash ");
    log_text(cause);
    for (int level = depth; level > 0 && level > depth - 8; level--) log_number(' ', lines[level]);
    log_text("\n");
    fflush(log_file);
    _Exit(1);
}

void gs_no_return(int line) {
    lines[depth] = line;
    crash("return");
}

static void on_signal(int number) {
    crash(number == SIGSEGV ? "memory" : number == SIGFPE ? "division" : number == SIGABRT ? "abort" : "index");
}

static void start(void) {
    FILE *job = fopen(FOLDER "/job", "r");
    long boards, traced, most, bytes;
    int variable;
    log_file = fopen(FOLDER "/log-0", "wb");
    if (!job || !log_file) _Exit(1);
    if (fscanf(job, "%ld %ld %ld %ld %d %d", &boards, &traced, &most, &bytes, &span, &sites) != 6) _Exit(1);
    while (fscanf(job, "%d", &variable) == 1) wanted[variable] = 1;
    fclose(job);
    traced_ticks = traced, most_ticks = most, bytes_left = bytes, tracing = traced > 0;
    atexit(finish);
    signal(SIGSEGV, on_signal), signal(SIGFPE, on_signal), signal(SIGABRT, on_signal), signal(SIGILL, on_signal);
#ifdef SIGTRAP
    signal(SIGTRAP, on_signal);
#endif
}

static void reach(int site, int line) {
    lines[depth] = line;
    counts[site]++;
    ticks++;
    if (tracing && (ticks > traced_ticks || bytes_left < 0)) tracing = 0, log_text("\ncut");
    if (tracing) log_number('\n', site);
    if (ticks >= 4096 && !(ticks & (ticks - 1))) tally();
    if (ticks > most_ticks) tally(), _Exit(1);
}

void gs_at(int site, int line, int writes) {
    look_at_all();
    dirty[depth] = writes;
    reach(site, line);
}

gs_mark gs_enter(int site, int line) {
    const char *here = (const char *)__builtin_frame_address(0);
    if (!log_file) stack_start = here, start();
    if (depth == DEEPEST || stack_start - here > MOST_STACK) crash("recursion");
    look_at_all();
    dirty[++depth] = 0;
    reach(site, line);
    return 0;
}

void gs_leave(gs_mark *mark) {
    (void)mark;
    look_at_all();
    depth--;
    if (tracing) log_text("\n<");
}

gs_mark gs_see(int variable, const void *first, gs_writer writer, int rank, ...) {
    if (!tracing || !wanted[variable] || watch_count == MOST_IDS) return 0;
    Watch *watch = &watches[watch_count++];
    va_list sizes;
    va_start(sizes, rank);
    for (int level = 0; level <= rank; level++) watch->sizes[level] = va_arg(sizes, gs_size);
    va_end(sizes);
    watch->variable = variable, watch->first = (const char *)first, watch->writer = writer, watch->rank = rank;
    watch->hidden = shown[variable].watch;
    shown[variable].watch = watch_count;
    look_at(watch, 1);
    return 1;
}

// Runs before the variable's own destructor.
void gs_forget(gs_mark *is_watched) {
    if (!*is_watched) return;
    Watch *watch = &watches[--watch_count];
    if (tracing && dirty[depth]) look_at(watch, 0);
    shown[watch->variable].watch = watch->hidden;
}
