/* Runs a program once for each trial in CORNMAZE_TRIALS. src/debugging/switchboard has the protocol. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
#ifndef _WIN32
#include <sys/time.h>
#include <sys/wait.h>
#endif

enum { MOST_SWITCHES = 64 };
static long steps_left, switches[MOST_SWITCHES];
static int switches_on;

int cornmaze_any(int first, int end);
int cornmaze_idle(int first, int end);

int cornmaze_any(int first, int end) {
    int index;
    for (index = 0; index < switches_on; index++) {
        if (first <= switches[index] && switches[index] < end) return 1;
    }
    return 0;
}

int cornmaze_idle(int first, int end) {
    if (--steps_left < 0) {
        fflush(NULL);
        _exit(1);
    }
    return !cornmaze_any(first, end);
}

/* Returns what follows the trial. */
static char *take_trial(char *text) {
    steps_left = strtol(text, &text, 10);
    for (switches_on = 0; *text == ' ' && switches_on < MOST_SWITCHES; switches_on++) {
        switches[switches_on] = strtol(text, &text, 10);
    }
    return text + 1;
}

/* It comes before the program's own initialisers, which have switches too. */
__attribute__((constructor(101))) static void run_trials(void) {
    char *trials = getenv("CORNMAZE_TRIALS");
    if (!trials) _exit(1);
#ifdef _WIN32
    take_trial(trials);
#else
    while (*trials) {
        int status = 1;
        pid_t child;
        trials = take_trial(trials);
        lseek(0, 0, SEEK_SET);
        child = fork();
        if (child == 0) {
            /* For a loop that has no switch in it, and so counts no steps. */
            struct itimerval quarter_second = {{0, 0}, {0, 250000}};
            setitimer(ITIMER_PROF, &quarter_second, NULL);
            return;
        }
        if (child > 0) waitpid(child, &status, 0);
        dprintf(1, "\036%d", status != 0);
    }
    _exit(0);
#endif
}
