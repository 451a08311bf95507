#include "distance/emulation.hpp"

#include "base/error.hpp"
#include "distance/isqrt.hpp"
#include "distance/x87.hpp"

#include <bit>
#include <unordered_map>

#include <boost/multiprecision/cpp_bin_float.hpp>

namespace warpline {
namespace {

namespace mp = boost::multiprecision;

template <unsigned Bits>
using Float = mp::number<mp::cpp_bin_float<Bits, mp::digit_base_2>, mp::et_off>;

/// Each operation rounds to nearest, ties to even, as the x87 does.
using R64 = Float<64>;
/// FYL2X rounds at a wider precision first. The width is fitted to the recorded table.
using R69 = Float<69>;
/// Stands in for the real numbers.
using Real = Float<192>;

/// BASIC computes x^2 as 2^(2 * log2 x).
R64 host_square(int x) {
    if (x == 0 || std::has_single_bit(static_cast<unsigned>(x))) {
        return R64(x) * x; // the logarithm is exact
    }
    static const Real ln2 = log(Real(2));
    const R64 t(R69(2 * log(Real(x)) / ln2)); // FYL2X
    const R64 n = floor(t);
    const R64 f = t - n;
    const R64 w = R64(exp(Real(f) / 2 * ln2) - 1) + 1; // F2XM1, which on an 8087 takes only 0..0.5
    return ldexp(w * w, n.convert_to<int>());
}

LightYears host_root(const R64& sum) {
    return {floor(sqrt(sum)).convert_to<int>()};
}

template <typename Number>
std::function<LightYears(Offset)> root_of_squares(Number (*square)(int), LightYears (*root)(const Number&)) {
    return [square, root, known = std::unordered_map<int, Number>()](Offset offset) mutable {
        const auto square_of = [&](int x) {
            const auto found = known.find(x);
            return found != known.end() ? found->second : known[x] = square(x);
        };
        return root(square_of(std::abs(offset.dx)) + square_of(std::abs(offset.dy)));
    };
}

} // namespace

bool is_available(Arithmetic arithmetic) {
    return arithmetic != Arithmetic::X87 || WARPLINE_HAS_X87;
}

std::function<LightYears(Offset)> distance_function(Arithmetic arithmetic) {
    switch (arithmetic) {
    case Arithmetic::Emulated:
        return root_of_squares(host_square, host_root);
    case Arithmetic::Exact:
        return exact_distance;
    case Arithmetic::X87:
#if WARPLINE_HAS_X87
        return root_of_squares(x87::square, x87::root);
#endif
        break;
    }
    reject("x87 arithmetic needs an x86 processor and a build with GCC or Clang");
}

ExtendedFloat emulated_square(int x) {
    int exponent = 0;
    const R64 fraction = frexp(host_square(x), &exponent);
    return {ldexp(fraction, 64).convert_to<std::uint64_t>(), exponent - 64};
}

} // namespace warpline
