/* Gives a program the files that it opens, and shows afterwards what they hold.
   CORNMAZE_FILES is each file's name and contents. */
#include <stdio.h>

static const char *cornmaze_files[][2] = {CORNMAZE_FILES {0, 0}};

/* The priority puts these outside the lifetime of the program's own global streams. */
__attribute__((constructor(101))) static void cornmaze_fill_files(void) {
    int cornmaze_at;
    for (cornmaze_at = 0; cornmaze_files[cornmaze_at][0]; cornmaze_at++) {
        FILE *cornmaze_file = fopen(cornmaze_files[cornmaze_at][0], "w");
        if (!cornmaze_file) continue;
        fputs(cornmaze_files[cornmaze_at][1], cornmaze_file);
        fclose(cornmaze_file);
    }
}

__attribute__((destructor(101))) static void cornmaze_show_files(void) {
    int cornmaze_at, cornmaze_byte;
    fflush(0);
    for (cornmaze_at = 0; cornmaze_files[cornmaze_at][0]; cornmaze_at++) {
        FILE *cornmaze_file = fopen(cornmaze_files[cornmaze_at][0], "r");
        fputs(CORNMAZE_MARK, stderr);
        while (cornmaze_file && (cornmaze_byte = getc(cornmaze_file)) != EOF) putc(cornmaze_byte, stderr);
    }
}
