// <algorithm>, with what contest programs borrow from the insides of GCC's.
#pragma once
#include_next <algorithm>

namespace std {

template <class Integer> Integer __gcd(Integer a, Integer b) {
  return b == 0 ? a : std::__gcd<Integer>(b, a % b);
}

template <class Integer> Integer __lg(Integer n) { return 63 - __builtin_clzll(n); }

}  // namespace std
