/* Nobody is at the keyboard, so Enter has always just been pressed. */
#ifndef CORNMAZE_CONIO_H
#define CORNMAZE_CONIO_H
static __inline__ int getch(void) { return '\r'; }
static __inline__ int _getch(void) { return '\r'; }
static __inline__ int getche(void) { return '\r'; }
static __inline__ int _getche(void) { return '\r'; }
static __inline__ int kbhit(void) { return 1; }
static __inline__ int _kbhit(void) { return 1; }
static __inline__ void clrscr(void) {}
#endif
