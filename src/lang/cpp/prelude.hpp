// What every C++ solution sees first, precompiled: the standard library, and the
// templates that carry values between the driver and the solution's own types.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

#include "driver.hpp"

namespace gridjudge {

// The call is spelt with these, since a solution may have redefined `int` as a macro.
using Int = int;
using Long = long;
using LongLong = long long;
using Double = double;
using Bool = bool;
using Char = char;
using String = std::string;
template <class T>
using List = std::vector<T>;
template <class... T>
struct Arguments {};

template <class T>
T take(bool packed = false) {
    if constexpr (std::is_same_v<T, bool>) {
        return take_tag("tf") == 't';
    } else if constexpr (std::is_same_v<T, char>) {
        return take_char();
    } else if constexpr (std::is_same_v<T, String>) {
        return String(take_text());
    } else if constexpr (std::is_same_v<T, double>) {
        return take_double();
    } else if constexpr (std::is_integral_v<T>) {
        if (!packed) take_tag("i");
        return static_cast<T>(take_int());
    } else {
        packed = take_tag("lI") == 'I';
        T items(take_count());
        for (auto&& item : items) item = take<typename T::value_type>(packed);
        return items;
    }
}

template <class T>
void put(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        put_tag(value ? 't' : 'f');
    } else if constexpr (std::is_same_v<T, char>) {
        put_header('c', static_cast<unsigned char>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        put_text(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        put_double(static_cast<double>(value));
    } else if constexpr (std::is_unsigned_v<T>) {
        put_unsigned(value);
    } else if constexpr (std::is_integral_v<T>) {
        put_tag('i');
        put_int(value);
    } else if constexpr (requires { value.begin(); }) {
        constexpr bool packed = std::is_same_v<typename T::value_type, int>;
        put_header(packed ? 'I' : 'l', value.size());
        for (const typename T::value_type& item : value) {
            if constexpr (packed) {
                put_int(item);
            } else {
                gridjudge::put(item);
            }
        }
    } else {
        put_header('l', std::tuple_size_v<T>);
        std::apply([](const auto&... items) { (gridjudge::put(items), ...); }, value);
    }
}

template <class Function, class... T>
void call(T&... arguments) {
    std::size_t echoes = 0;
    start_clock();
    if constexpr (std::is_void_v<decltype(Function()(arguments...))>) {
        Function()(arguments...);
        echoes = stop_clock();
        put_tag('n');
    } else {
        const auto answer = Function()(arguments...);
        echoes = stop_clock();
        gridjudge::put(answer);
    }
    put_header('l', echoes);
    [[maybe_unused]] std::size_t index = 0;
    ((index++ < echoes ? gridjudge::put(arguments) : void()), ...);
}

// Serves `Function` with the first of the argument lists that it accepts. It never returns,
// so that when it initialises a global, a `main` of the solution's own does not run.
template <class Function, class... T, class... Others>
int serve_first(Function function, Arguments<T...>, Others... others) {
    if constexpr (requires(T&... arguments) { function(arguments...); }) {
        serve([] {
            // Only a braced list is evaluated in order.
            struct Call {
                explicit Call(T... arguments) { gridjudge::call<Function>(arguments...); }
            };
            Call{take<T>()...};
        });
    } else {
        static_assert(sizeof...(others) > 0, "no function fits");
        return serve_first(function, others...);
    }
}

}  // namespace gridjudge

using namespace std;
