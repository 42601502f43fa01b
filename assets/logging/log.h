/* This is put at the top of each file of a logging copy. It may include nothing, since a header
   could clash with the program's own names. */
#ifndef CORNMAZE_LOG
#define CORNMAZE_LOG
int cornmaze_event(char kind, int number);
long cornmaze_index(int site, long value);
long cornmaze_entry(long index);
void cornmaze_pair(int site, long first, long second);
void cornmaze_leave(int *unused);
void cornmaze_printed(void);
typedef int cornmaze_frame;
typedef __SIZE_TYPE__ cornmaze_address;

#ifdef __cplusplus
/* A key of two numbers is a pair, a tuple or a small struct. */
template <bool is_class> struct cornmaze_key_of {
    template <class T> static void log(int site, const T &key) {
        int halves[2];
        long long wide_halves[2];
        if (sizeof key == sizeof halves) {
            __builtin_memcpy(halves, (const void *)&key, sizeof halves);
            cornmaze_pair(site, halves[0], halves[1]);
        } else if (sizeof key == sizeof wide_halves) {
            __builtin_memcpy(wide_halves, (const void *)&key, sizeof wide_halves);
            cornmaze_pair(site, (long)wide_halves[0], (long)wide_halves[1]);
        }
    }
};

template <> struct cornmaze_key_of<false> {
    template <class T> static void log(int site, const T &key) { cornmaze_index(site, (long)key); }
    template <class T> static void log(int, T *const &) {}
};

template <class T> T cornmaze_key(int site, T key) {
    cornmaze_key_of<__is_class(T)>::log(site, key);
    return key;
}
#else
#define cornmaze_key cornmaze_index
#endif
#endif
