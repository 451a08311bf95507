#pragma once

#include <warpline/units.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__)) && LDBL_MANT_DIG == 64
#define WARPLINE_HAS_X87 1

/// The emulation's steps on the real instructions. Their last bit may differ between processor vendors.
namespace warpline::x87 {

/// Windows starts a thread with 53 bits.
inline void use_all_64_bits() {
    std::uint16_t control = 0;
    asm volatile("fnstcw %0" : "=m"(control));
    control |= 0x300;
    asm volatile("fldcw %0" : : "m"(control));
}

inline long double square(int x) {
    if (x == 0) {
        return 0;
    }
    use_all_64_bits();
    long double t = 0;
    asm volatile("fyl2x" : "=t"(t) : "0"(static_cast<long double>(x)), "u"(2.0L) : "st(1)");
    const long double n = std::floor(t);
    long double w = 0;
    asm("f2xm1" : "=t"(w) : "0"((t - n) / 2));
    w += 1;
    return std::ldexp(w * w, static_cast<int>(n));
}

inline LightYears root(const long double& sum) {
    return {static_cast<int>(std::sqrt(sum))};
}

} // namespace warpline::x87

#else
#define WARPLINE_HAS_X87 0
#endif
