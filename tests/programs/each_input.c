/* When this is linked into a program, the program runs afresh on each file that its arguments name.
   A fork costs far less than a start. It has no static variables, so the program's own stay in place. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

/* The first argument is the processor time for one run, in milliseconds. */
__attribute__((constructor(101))) static void run_on_each_input(int count, char **arguments) {
    long milliseconds = atol(arguments[1]);
    struct itimerval limit = {{0, 0}, {milliseconds / 1000, milliseconds % 1000 * 1000}};
    int index;
    for (index = 2; index < count; index++) {
        int status = 1;
        pid_t child = fork();
        if (child == 0) {
            dup2(open(arguments[index], O_RDONLY), 0);
            setitimer(ITIMER_PROF, &limit, NULL);
            return;
        }
        if (child > 0) waitpid(child, &status, 0);
        if (status != 0 || write(1, "end\n", 4) != 4) _exit(1);
    }
    _exit(0);
}
