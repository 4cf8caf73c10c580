// Included before an instrumented C or C++ program. It includes nothing itself, since any header could clash
// with a global that the program calls `time` or `y1`, and it keeps to C++11 for old MinGW.

#ifndef GS_PROBE_H
#define GS_PROBE_H

// Before GCC 6, only the debug containers check an index.
#if defined(GS_CHECKS) && !defined(__clang__) && __GNUC__ < 6
#define _GLIBCXX_DEBUG 1
#endif

typedef __SIZE_TYPE__ gs_size;
typedef int gs_mark;
typedef void (*gs_writer)(const void *, gs_size);

void gs_at(int site, int line, int writes);
gs_mark gs_enter(int site, int line);
void gs_leave(gs_mark *);
void gs_no_return(int line);
// An array is its first element, its rank, and then the size in bytes of each level from the whole down.
gs_mark gs_see(int variable, const void *first, gs_writer, int rank, ...);
void gs_forget(gs_mark *);
void gs_see_globals(void);

void gs_number(long long);
void gs_opaque(const void *, gs_size);
void gs_integer(const void *, gs_size);
void gs_words(const void *, gs_size);
void gs_open(void);
int gs_has_room(gs_size items);
void gs_close(void);

#define GS_ENTER(site, line) gs_mark gs_frame __attribute__((cleanup(gs_leave))) = gs_enter(site, line)
#define GS_GLOBAL(id, first, ...) gs_see(id, GS_ADDRESS(first), GS_WRITER(first), __VA_ARGS__)
#define GS_LOCAL(id, ...) GS_LOCAL_AS(__COUNTER__, id, __VA_ARGS__)
#define GS_LOCAL_AS(count, ...) GS_MARK(count) __attribute__((cleanup(gs_forget))) = GS_GLOBAL(__VA_ARGS__)
#define GS_MARK(count) gs_mark gs_mark_##count

// In C that does no harm until the value is used.
#if defined(GS_CHECKS) && defined(__cplusplus)
#define GS_NO_RETURN(line) gs_no_return(line)
#else
#define GS_NO_RETURN(line)
#endif

#ifndef __cplusplus

#define GS_ADDRESS(value) ((const void *)&(value))
// The type classes from 1 to 4 are integers, and 12 is a struct.
#define GS_WRITER(value) \
    (__builtin_classify_type(value) <= 4 ? gs_integer : __builtin_classify_type(value) == 12 ? gs_words : gs_opaque)

#else

#define GS_ADDRESS(value) gs_probe::address(value)
#define GS_WRITER(value) gs_probe::writer(value)
#define GS_FIELDS(...) \
public: \
    void gs_fields() const { gs_probe::put_all(__VA_ARGS__); }

namespace gs_probe {

// Of the overloads that fit a type, that of the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct Only {};
template <> struct Only<true> { typedef void Void; };

template <class T> void put(const T &value);

template <class... T> void put_all(const T &...values) {
    gs_open();
    int in_order[] = {0, (gs_probe::put(values), 0)...};
    (void)in_order;
    gs_close();
}

template <class Iterator> void put_range(Iterator at, Iterator end) {
    gs_open();
    for (gs_size items = 0; at != end && gs_has_room(items); ++at, ++items) gs_probe::put(*at);
    gs_close();
}

// Lets `get<N>` below parse, and be looked up in the tuple's own namespace.
template <int> void get();
template <class T> void put_items(const T &, Rank<0>) {}
template <class T, int N> void put_items(const T &tuple, Rank<N>) {
    gs_probe::put_items(tuple, Rank<N - 1>());
    gs_probe::put(get<N - 1>(tuple));
}

template <class T> void write(const T &, Rank<0>) { gs_opaque(0, 0); }
template <template <class...> class Tuple, class... T>
auto write(const Tuple<T...> &tuple, Rank<1>) -> decltype((void)get<0>(tuple)) {
    gs_open();
    gs_probe::put_items(tuple, Rank<sizeof...(T)>());
    gs_close();
}
template <class T> auto write(const T &pair, Rank<2>) -> decltype((void)sizeof(typename T::first_type)) {
    gs_probe::put_all(pair.first, pair.second);
}
template <class T> auto write(const T &queue, Rank<3>) -> decltype((void)sizeof(typename T::container_type)) {
    struct Opened : T {
        static const typename T::container_type &items(const T &queue) { return queue.*&Opened::c; }
    };
    gs_probe::put(Opened::items(queue));
}
template <class T> auto write(const T &items, Rank<4>) -> decltype((void)(items.begin() != items.end())) {
    gs_probe::put_range(items.begin(), items.end());
}
template <class T> auto write(const T &record, Rank<5>) -> decltype(record.gs_fields()) { record.gs_fields(); }
template <class T, class = typename Only<!__is_class(T) && !__is_union(T)>::Void>
auto write(const T &number, Rank<6>) -> decltype((void)(number * 1)) {
    gs_number((long long)number);
}
template <class T, gs_size N> void write(const T (&items)[N], Rank<7>) { gs_probe::put_range(items + 0, items + N); }

template <class T> void put(const T &value) { gs_probe::write(value, Rank<7>()); }
template <class T> void put_at(const void *address, gs_size) { gs_probe::put(*(const T *)address); }

template <class T> const void *address(const T &value) { return (const void *)&value; }
template <class T> gs_writer writer(const T &) { return put_at<T>; }
inline gs_writer writer(const int &) { return gs_integer; }
inline gs_writer writer(const bool &) { return gs_integer; }

}  // namespace gs_probe

#endif
#endif
