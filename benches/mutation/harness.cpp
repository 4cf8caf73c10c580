// Runs a program's main on many boards in one process, and prints the first on which it fails. Linux only.
//
// Usage: SWITCHES="site variant ..." program BOARDS FROM TO
// BOARDS holds 32-bit numbers: for each board a count and its input, then a count and its answer.
//
// The program's globals and heap are put back before each board. All state here is thread-local, which keeps
// it out of that copy and away from the program's stray writes.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <csignal>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

extern "C" char __data_start[], _end[];
extern "C" int __real_main();

__thread short variant_at[4096];

namespace {

constexpr size_t HEAP_BYTES = 64 << 20;
constexpr itimerval TIME_LIMIT = {{0, 0}, {0, 100'000}};

struct Numbers {
    const int *next, *end;
};

// Blocks are powers of two, with a list of free ones for each size.
struct Heap {
    char *start;
    size_t used;
    void *free[64];
};

__thread Numbers input, answer;
__thread Heap heap;
__thread int board;
__thread bool is_undefined;

[[noreturn]] void fail(const char *how) {
    char line[40];
    _exit(write(1, line, snprintf(line, sizeof line, "%d %s\n", board, how)) < 0);
}

[[noreturn]] void wrong() { fail(is_undefined ? "undefined" : "wrong"); }

char *map(size_t bytes, int file = -1) {
    int flags = MAP_PRIVATE | (file < 0 ? MAP_ANONYMOUS : 0);
    void *start = mmap(nullptr, bytes, PROT_READ | (file < 0 ? PROT_WRITE : 0), flags, file, 0);
    if (start == MAP_FAILED) _exit(2);
    return static_cast<char *>(start);
}

Numbers take_numbers(const int *&at) {
    Numbers numbers = {at + 1, at + 1 + *at};
    at = numbers.end;
    return numbers;
}

int size_class(size_t bytes) { return 64 - __builtin_clzl(bytes | 15); }

// Before the program's own globals, whose values may be switched too.
__attribute__((constructor(101))) void prepare() {
    heap.start = map(HEAP_BYTES);
    for (char *text = getenv("SWITCHES"); *text;) {
        long site = strtol(text, &text, 10);
        variant_at[site] = strtol(text, &text, 10);
    }
    stack_t spare = {map(1 << 16), 0, 1 << 16};
    sigaltstack(&spare, nullptr);
    struct sigaction action = {};
    action.sa_flags = SA_ONSTACK;
    action.sa_handler = [](int signal) { fail(signal == SIGPROF ? "endless" : "undefined"); };
    for (int signal : (int[]){SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(signal, &action, nullptr);
}

}  // namespace

void *operator new(size_t bytes) {
    if (bytes > HEAP_BYTES - heap.used) fail("endless");
    void *&free = heap.free[size_class(bytes)], *block = free;
    if (block) {
        free = *static_cast<void **>(block);
        return block;
    }
    block = heap.start + heap.used;
    heap.used += size_t{1} << size_class(bytes);
    if (heap.used > HEAP_BYTES) fail("endless");
    return block;
}

void operator delete(void *) noexcept {}

void operator delete(void *block, size_t bytes) noexcept {
    *static_cast<void **>(block) = heap.free[size_class(bytes)];
    heap.free[size_class(bytes)] = block;
}

// The programs read and print nothing but %d.
extern "C" int scanf(const char *format, ...) {
    va_list places;
    va_start(places, format);
    int count = 0;
    for (; *format && input.next < input.end; format++) {
        if (*format != '%') continue;
        *va_arg(places, int *) = *input.next++;
        count++;
    }
    va_end(places);
    return count ? count : EOF;
}

extern "C" int printf(const char *format, ...) {
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format == '%' && (answer.next == answer.end || *answer.next++ != va_arg(values, int))) wrong();
    }
    va_end(values);
    return 0;
}

// The sanitizer's checks call these. The program goes on, as it would at the judge.
extern "C" void __ubsan_handle_out_of_bounds(void *, void *) { is_undefined = true; }
extern "C" void __ubsan_handle_shift_out_of_bounds(void *, void *, void *) { is_undefined = true; }

extern "C" int __wrap_main(int, char **arguments) {
    int file = open(arguments[1], O_RDONLY), from = atoi(arguments[2]), to = atoi(arguments[3]);
    const int *at = reinterpret_cast<int *>(map(lseek(file, 0, SEEK_END), file));
    const size_t global_bytes = _end - __data_start;
    const Heap first_heap = heap;
    char *globals = map(global_bytes + heap.used), *blocks = globals + global_bytes;
    memcpy(globals, __data_start, global_bytes);
    memcpy(blocks, heap.start, heap.used);
    for (board = 0; board < to; board++) {
        input = take_numbers(at);
        answer = take_numbers(at);
        if (board < from) continue;
        heap = first_heap;
        memcpy(__data_start, globals, global_bytes);
        memcpy(heap.start, blocks, heap.used);
        is_undefined = false;
        setitimer(ITIMER_PROF, &TIME_LIMIT, nullptr);
        if (__real_main() != 0 || answer.next != answer.end) wrong();
    }
    fail("passed");
}
