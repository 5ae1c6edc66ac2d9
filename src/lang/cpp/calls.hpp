// Calls a solution's function, or constructs its class and calls the methods.
//
// The judge appends code that passes these templates a lambda for each function, with the lists of argument
// types to try. The first list that the function accepts is used. Serving never returns, so when it
// initialises a global, a `main` of the solution's own does not run.
#ifndef GRIDJUDGE_CALLS_HPP
#define GRIDJUDGE_CALLS_HPP

#include <concepts>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

#include "driver.hpp"
#include "values.hpp"

namespace gridjudge {

// The appended code uses these names, since a solution may have redefined `int` as a macro.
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

// Reads the arguments and passes them to `use`. It takes a braced list to have them read in order.
template <class... T>
struct WithArguments {
    template <class Use>
    explicit WithArguments(Use use, T... arguments) {
        use(arguments...);
    }
};

template <class Function, class... T>
void call_function(T&... arguments) {
    start_clock();
    if constexpr (std::is_void_v<decltype(Function()(arguments...))>) {
        Function()(arguments...);
        stop_clock();
        put_tag('n');
    } else {
        const auto answer = Function()(arguments...);
        stop_clock();
        gridjudge::put(answer);
    }
    const std::size_t echoes = echo_count();
    put_header('l', echoes);
    [[maybe_unused]] std::size_t index = 0;
    ((index++ < echoes ? gridjudge::put(arguments) : void()), ...);
}

template <class Function, class... T, class... Others>
int serve_function(Function function, Arguments<T...>, Others... others) {
    if constexpr (requires(T&... arguments) { function(arguments...); }) {
        serve([] { WithArguments<T...>{call_function<Function, T...>, take<T>()...}; });
    } else {
        static_assert(sizeof...(others) > 0, "no function fits");
        return serve_function(function, others...);
    }
}

// Stands for the object of a codec whose methods are free functions.
struct NoObject {};

// A function that passes its argument through both methods of a codec.
template <class Object, bool is_same_object, class Encode, class Decode>
struct RoundTrip {
    // The objects last until the next call, since the answer's nodes may be theirs.
    static inline std::unique_ptr<Object> encoder, decoder;

    template <class T>
        requires requires(Object& object, T& original, std::string& text) {
            { Encode()(object, original) } -> std::convertible_to<std::string>;
            Decode()(object, text);
        }
    auto operator()(T& original) const {
        encoder = std::make_unique<Object>();
        if (!is_same_object) decoder = std::make_unique<Object>();
        std::string text = Encode()(*encoder, original);
        return Decode()(is_same_object ? *encoder : *decoder, text);
    }
};

template <class Object, bool is_same_object, class Encode, class Decode>
RoundTrip<Object, is_same_object, Encode, Decode> round_trip(Encode, Decode) {
    return {};
}

template <class Object>
struct Method {
    const char* name;
    // Reads the arguments, calls the method and writes its result. It is null if the class has no such method.
    void (*call)(Object&);
};

template <class Object, class Function, class... T, class... Others>
Method<Object> method(const char* name, Function function, Arguments<T...>, Others... others) {
    if constexpr (requires(Object& object, T&... arguments) { function(object, arguments...); }) {
        const auto call = [](Object& object) {
            const auto use = [&object](T&... arguments) {
                if constexpr (std::is_void_v<decltype(Function()(object, arguments...))>) {
                    Function()(object, arguments...);
                    put_tag('n');
                } else {
                    gridjudge::put(Function()(object, arguments...));
                }
            };
            WithArguments<T...>{use, take<T>()...};
        };
        return {name, call};
    } else if constexpr (sizeof...(others) > 0) {
        return gridjudge::method<Object>(name, function, others...);
    } else {
        return {name, nullptr};
    }
}

template <class Object>
const Method<Object>* served_methods = nullptr;

// The constructor's arguments outlive the object, which may keep references to them.
template <class Object, class Constructor, class... T>
void call_methods(T&... arguments) {
    start_clock();
    // It is on the heap, since a class may hold tables larger than the stack.
    Object* const object = Constructor()(arguments...);
    take_tag("lI");
    const std::size_t count = take_count();
    put_header('l', count);
    for (std::size_t index = 0; index < count; index++) {
        set_call(static_cast<long long>(index));
        take_tag("l");
        take_count();
        const Method<Object>& method = served_methods<Object>[take<std::size_t>()];
        if (method.call == nullptr) fail('f', "the class has no public method that fits ", method.name);
        method.call(*object);
        write_nodes();
    }
    stop_clock();
    put_header('l', 0);
    delete object;
}

template <class Object, class Constructor, class... T, class... Others>
int serve_class(const std::vector<Method<Object>>& methods, Constructor constructor, Arguments<T...>, Others... others) {
    if constexpr (requires(T&... arguments) { constructor(arguments...); }) {
        served_methods<Object> = methods.data();
        serve([] {
            set_call(-1);
            WithArguments<T...>{call_methods<Object, Constructor, T...>, take<T>()...};
        });
    } else {
        static_assert(sizeof...(others) > 0, "no constructor fits");
        return serve_class(methods, constructor, others...);
    }
}

}  // namespace gridjudge

#endif
