// The C++ driver: answers the judge's requests by calling one function.
//
// A solution's global takes the place of the C function of the same name. So this file
// avoids those that make likely names for one, such as `open` and `backtrace`.
#include "driver.hpp"

#include <cxxabi.h>
#include <signal.h>
#include <unistd.h>
#include <unwind.h>

#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <exception>
#include <iostream>
#include <new>
#include <string>
#include <typeinfo>

namespace gridjudge {
namespace {

struct State {
    std::FILE* requests = nullptr;
    int replies = -1;
    std::string request;
    std::size_t read = 0;
    std::string reply;
    long long started = 0;
    const char* stack_top = nullptr;
};

// Built before the solution's globals, whose constructors may crash too.
__attribute__((init_priority(101))) State state;
char signal_stack[1 << 17];

long long cpu_nanos() {
    timespec time{};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return time.tv_sec * 1'000'000'000LL + time.tv_nsec;
}

template <class T>
T take_raw() {
    T value;
    std::memcpy(&value, &state.request[state.read], sizeof value);
    state.read += sizeof value;
    return value;
}

template <class T>
void put_raw(T value) {
    state.reply.append(reinterpret_cast<const char*>(&value), sizeof value);
}

void flush_prints() {
    std::cout.flush();
    std::fflush(stdout);
}

void open_reply(char status) {
    state.reply.assign(4, '\0');
    put_tag(status);
}

void send_reply() {
    flush_prints();
    const auto length = static_cast<std::uint32_t>(state.reply.size() - 4);
    std::memcpy(state.reply.data(), &length, sizeof length);
    for (std::size_t sent = 0; sent < state.reply.size();) {
        const ssize_t more = write(state.replies, &state.reply[sent], state.reply.size() - sent);
        if (more < 0) _exit(1);
        sent += static_cast<std::size_t>(more);
    }
}

struct Trace {
    std::uintptr_t addresses[48];
    std::size_t count = 0;
};

Trace trace_stack() {
    const auto add = [](_Unwind_Context* frame, void* data) {
        Trace& trace = *static_cast<Trace*>(data);
        int is_fault = 0;
        const std::uintptr_t address = _Unwind_GetIPInfo(frame, &is_fault);
        // A return address belongs to the line after the call.
        trace.addresses[trace.count++] = is_fault != 0 ? address : address - 1;
        return trace.count < std::size(trace.addresses) ? _URC_NO_REASON : _URC_END_OF_STACK;
    };
    Trace trace;
    _Unwind_Backtrace(add, &trace);
    return trace;
}

// Replies with the addresses on the stack, which the judge turns into lines. The status
// is in lower case because the worker does not survive it.
[[noreturn]] void fail(char status, std::string_view message, std::string_view detail = "") {
    const Trace trace = trace_stack();
    open_reply(status);
    put_header('l', 2);
    put_header('s', message.size() + detail.size());
    state.reply.append(message).append(detail);
    put_header('I', trace.count);
    for (std::size_t index = 0; index < trace.count; index++) put_int(static_cast<long long>(trace.addresses[index]));
    send_reply();
    _exit(1);
}

void on_signal(int number, siginfo_t* info, void*) {
    if (number == SIGTERM) {
        flush_prints();
        _exit(1);
    }
    if (number == SIGABRT) fail('e', "aborted");
    if (number == SIGFPE) fail('e', "arithmetic fault: division by zero, or overflow in a division");
    if (number == SIGILL || number == SIGTRAP) fail('e', "reached code that has undefined behaviour");
    const auto below = reinterpret_cast<std::uintptr_t>(state.stack_top) - reinterpret_cast<std::uintptr_t>(info->si_addr);
    const bool overflow = below < (std::uintptr_t{1} << 30);
    fail('e', overflow ? "stack overflow: the recursion is endless or too deep" : "segmentation fault: a bad index or pointer");
}

// Nothing catches the solution's exceptions, so the stack is still as it was at the throw.
[[noreturn]] void on_terminate() {
    if (!std::current_exception()) fail('e', "aborted");
    int status = 0;
    const char* type = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, &status);
    const std::string uncaught = std::string("uncaught ") + (type != nullptr ? type : "exception");
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        fail('e', uncaught);
    } catch (const std::bad_alloc&) {
        fail('m', "");
    } catch (const std::exception& error) {
        fail('e', uncaught + ": ", error.what());
    } catch (...) {
        fail('e', uncaught);
    }
}

__attribute__((constructor(102))) void start(int, char** arguments) {
    static const std::ios_base::Init streams;
    state.stack_top = reinterpret_cast<const char*>(arguments);
    state.requests = std::fopen(arguments[1], "rbe");
    std::FILE* replies = std::fopen(arguments[2], "wbe");
    if (state.requests == nullptr || replies == nullptr) _exit(1);
    state.replies = fileno(replies);
    std::setvbuf(stdout, nullptr, _IOLBF, 1 << 16);
    // A handler may find the heap corrupt, so all that it needs is allocated and loaded now.
    state.reply.reserve(1 << 12);
    trace_stack();

    stack_t stack{};
    stack.ss_sp = signal_stack;
    stack.ss_size = sizeof signal_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    for (int number : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGTERM}) sigaction(number, &action, nullptr);
    std::set_terminate(on_terminate);
    open_reply('H');
    send_reply();
}

}  // namespace

char take_tag(const char* allowed) {
    const char tag = take_raw<char>();
    if (std::strchr(allowed, tag) == nullptr) fail('f', "");
    return tag;
}

std::size_t take_count() { return take_raw<std::uint32_t>(); }

long long take_int() { return take_raw<long long>(); }

double take_double() {
    take_tag("d");
    return take_raw<double>();
}

std::string_view take_text() {
    if (take_tag("sc") == 'c') {
        const char* low_byte = &state.request[state.read];
        if (take_count() > 0x7f) fail('u', "a C++ string cannot be given a char beyond ASCII");
        return {low_byte, 1};
    }
    const std::size_t length = take_count();
    state.read += length;
    return {&state.request[state.read - length], length};
}

char take_char() {
    take_tag("c");
    const std::size_t point = take_count();
    if (point > UCHAR_MAX) fail('u', "a C++ char cannot hold a character beyond U+00FF");
    return static_cast<char>(point);
}

void put_tag(char tag) { state.reply.push_back(tag); }

void put_header(char tag, std::size_t count) {
    put_tag(tag);
    put_raw(static_cast<std::uint32_t>(count));
}

void put_int(long long value) { put_raw(value); }

void put_unsigned(unsigned long long value) {
    if (value > LLONG_MAX) {
        const std::string digits = std::to_string(value);
        put_header('o', digits.size());
        state.reply.append(digits);
    } else {
        put_tag('i');
        put_raw(value);
    }
}

void put_double(double value) {
    put_tag('d');
    put_raw(value);
}

void put_text(std::string_view text) {
    put_header('s', text.size());
    state.reply.append(text);
}

void start_clock() { state.started = cpu_nanos(); }

std::size_t stop_clock() {
    const long long time = cpu_nanos() - state.started;
    open_reply('A');
    put_header('l', 3);
    put_tag('i');
    put_int(time);
    return static_cast<unsigned char>(state.request[0]);
}

void serve(void (*call)()) {
    open_reply('R');
    send_reply();
    for (std::uint32_t length = 0; std::fread(&length, sizeof length, 1, state.requests) == 1;) {
        state.request.resize(length);
        if (std::fread(state.request.data(), 1, length, state.requests) != length) break;
        // The arguments follow the number to echo and their list's header.
        state.read = 6;
        call();
        send_reply();
    }
    _exit(0);
}

}  // namespace gridjudge

// Only here for the linker, when the solution has none.
__attribute__((weak)) int main() { return 1; }
