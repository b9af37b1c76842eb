// Goes in front of a checked solution. It turns on some checks of libstdc++'s debug mode, which as
// a whole is too slow: there, every binary search reads its whole range.
#if defined(__cplusplus) && __cplusplus >= 201103L && __has_include(<debug/debug.h>)
#include <bits/c++config.h>
#include <debug/debug.h>

namespace olymp_checks {
[[noreturn]] inline void fail(const char *why) {
    extern long write_bytes(int, const void *, unsigned long) __asm__("write");
    write_bytes(2, why, __builtin_strlen(why));
    __builtin_abort();
}

[[noreturn]] inline void fail_at(long index, unsigned long size) {
    char why[80];
    __builtin_snprintf(why, sizeof why, "\nolymp: index %ld, size %lu\n", index, size);
    fail(why);
}

// Only these leave their range, or upset equal items, when a comparison is not strict. To others,
// such as max_element and the heaps, it is harmless.
inline bool needs_strict_order(const char *function) {
    return !__builtin_strcmp(function, "sort") || !__builtin_strcmp(function, "stable_sort") ||
           !__builtin_strcmp(function, "nth_element");
}

// Searches are checked only on ranges so short that it costs nothing.
template <class Iterator, class IsBefore>
bool is_split(Iterator at, Iterator last, IsBefore is_before) {
    bool is_past = false, is_split = true;
    for (int seen = 0; at != last; ++at) {
        if (++seen > 12) return true;
        if (!is_before(*at)) is_past = true;
        else if (is_past) is_split = false;
    }
    return is_split;
}
}

#if __cplusplus > 201703L && __GNUC__ >= 9
#define OLYMP_REQUIRE(condition, why) \
    if (!__builtin_is_constant_evaluated() && !(condition)) ::olymp_checks::fail("\nolymp: " why "\n")

// The library's own check does not tell the numbers.
#undef __glibcxx_requires_subscript
#define __glibcxx_requires_subscript(index) \
    if (!__builtin_is_constant_evaluated() && index >= this->size()) \
    ::olymp_checks::fail_at(index, this->size())

#undef __glibcxx_requires_irreflexive_pred
#define __glibcxx_requires_irreflexive_pred(first, last, less) \
    OLYMP_REQUIRE(!::olymp_checks::needs_strict_order(__func__) || first == last || \
                      !less(*first, *first), \
                  "an item is less than itself")

#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(first, last, value) \
    OLYMP_REQUIRE(::olymp_checks::is_split(first, last, [&](auto &&it) { return it < value; }), \
                  "the range is not sorted")

#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(first, last, value) \
    OLYMP_REQUIRE(::olymp_checks::is_split(first, last, [&](auto &&it) { return !(value < it); }), \
                  "the range is not sorted")
#endif
#endif
