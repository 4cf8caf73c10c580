// Comes before every C++ program: what GCC has and this Clang lacks.
#pragma once

namespace std {
template <class T> constexpr T gridsiege_gcd(T a, T b) { return b == 0 ? a : gridsiege_gcd<T>(b, a % b); }
template <class T> constexpr T gridsiege_lg(T n) { return 63 - __builtin_clzll(n); }
} // namespace std

// The library is built without exceptions. With these, `try` compiles and `throw` ends the program.
extern "C" {
int dprintf(int, const char *, ...);
__attribute__((weak)) void *__cxa_allocate_exception(__SIZE_TYPE__) noexcept {
    dprintf(2, "terminate called: an exception was thrown\n");
    __builtin_trap();
}
}
__asm__(".globl __cxa_throw\n.weak __cxa_throw\n__cxa_throw:\n.functype __cxa_throw (i32, i32, i32) -> ()\nunreachable\nend_function\n");
