/* Writes the log of a run. src/debugging/walks/log.rs has the format. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static FILE *file;
static long events_left;

int cornmaze_event(char kind, int number);
long cornmaze_index(int site, long value);
long cornmaze_entry(long index);
void cornmaze_pair(int site, long first, long second);
void cornmaze_leave(int *unused);
void cornmaze_printed(void);

static void count_event(void) {
    if (--events_left >= 0) return;
    fputs("full\n", file);
    fflush(NULL);
    _exit(0);
}

int cornmaze_event(char kind, int number) {
    fprintf(file, "%c %d\n", kind, number);
    count_event();
    return 1;
}

long cornmaze_index(int site, long value) {
    fprintf(file, "n %d %ld\n", site, value);
    count_event();
    return value;
}

long cornmaze_entry(long index) {
    if (index < 0) cornmaze_event('m', (int)-index);
    return index;
}

void cornmaze_pair(int site, long first, long second) {
    fprintf(file, "n %d %ld %ld\n", site, first, second);
    count_event();
}

void cornmaze_leave(int *unused) {
    (void)unused;
    cornmaze_event('l', 0);
}

void cornmaze_printed(void) {
    fflush(stdout);
    cornmaze_event('o', (int)lseek(1, 0, SEEK_CUR));
}

static void save_and_crash(int number) {
    fflush(file);
    signal(number, SIG_DFL);
    raise(number);
}

static void save_log_on(int number) {
#ifdef _WIN32
    signal(number, save_and_crash);
#else
    /* The program's own stack may be what has run out. */
    static char room[1 << 16];
    static stack_t stack;
    static struct sigaction action;
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, NULL);
    action.sa_handler = save_and_crash;
    action.sa_flags = SA_ONSTACK;
    sigaction(number, &action, NULL);
#endif
}

/* It comes before the program's own initialisers, which may call its functions. */
__attribute__((constructor(101))) static void open_log(void) {
    file = fopen("cornmaze-log", "rb+");
    if (!file || fscanf(file, "%ld", &events_left) != 1) _exit(1);
    fseek(file, 0, SEEK_END);
    save_log_on(SIGSEGV);
    save_log_on(SIGFPE);
    save_log_on(SIGILL);
    save_log_on(SIGABRT);
}
