// Misbehaves as its first argument says, on Unix and on Windows, without reading its input.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#define nap(milliseconds) Sleep(milliseconds)
#else
#include <unistd.h>
#define nap(milliseconds) usleep((milliseconds) * 1000)
#endif

static char *volatile block;

// Keeps adding to a file, so that a test can tell whether this process is alive. Gives up after a minute.
static void beat(const char *path) {
    for (int i = 0; i < 6000; i++) {
        FILE *file = fopen(path, "a");
        if (!file) break;
        fputc('.', file);
        fclose(file);
        nap(10);
    }
    exit(0);
}

static void leave_a_beating_child(const char *self, const char *path, int leaves_group) {
#ifdef _WIN32
    char quoted[2][MAX_PATH + 3];
    snprintf(quoted[0], sizeof quoted[0], "\"%s\"", self);
    snprintf(quoted[1], sizeof quoted[1], "\"%s\"", path);
    _spawnl(leaves_group ? _P_DETACH : _P_NOWAIT, self, quoted[0], "beat", quoted[1], NULL);
#else
    (void)self;
    if (fork() == 0) {
        if (leaves_group && (setsid() < 0 || fork() != 0)) exit(0);
        beat(path);
    }
#endif
    while (!fopen(path, "r")) nap(5);
}

int main(int count, char **words) {
    const char *mode = count > 1 ? words[1] : "";
#define IS(name) (strcmp(mode, name) == 0)
    while (IS("spin")) block = NULL;
    while (IS("sleep")) nap(500);
    while (IS("flood")) puts("flood flood flood flood flood flood flood flood");
    while (IS("flood-stderr")) fputs("flood flood flood flood flood flood flood flood\n", stderr);
    for (int megabytes = 0; IS("hog") && megabytes < 4000; megabytes++) {
        block = malloc(1 << 20);
        memset(block, 1, 1 << 20);
    }
    if (IS("segfault")) *block = 1;
    if (IS("exit")) return 3;
    if (IS("garbage")) fputs("\x1b[2J\xff\xfe\xc3", stdout);
    if (IS("beat")) beat(words[2]);
    if (IS("child") || IS("daemon") || IS("daemon-and-sleep")) leave_a_beating_child(words[0], words[2], !IS("child"));
    while (IS("daemon-and-sleep")) nap(500);
    puts("-1");
    return 0;
}
