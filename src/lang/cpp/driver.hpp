// The C++ driver's interface. docs/architecture.md describes the protocol.
#ifndef GRIDJUDGE_DRIVER_HPP
#define GRIDJUDGE_DRIVER_HPP

#include <cstddef>
#include <string_view>

namespace gridjudge {

// Reading the request. `take_tag` refuses the call unless the tag is one of `allowed`.
char take_tag(const char* allowed);
std::size_t take_count();
long long take_int();
double take_double();
std::string_view take_text();
char take_char();

// Writing the reply.
void put_tag(char tag);
void put_header(char tag, std::size_t count);
void put_int(long long value);
void put_unsigned(unsigned long long value);
void put_double(double value);
void put_text(std::string_view text);

void start_clock();
// Opens the reply, and returns how many arguments it must echo.
std::size_t stop_clock();

// Answers until the judge closes the channel.
[[noreturn]] void serve(void (*call)());

}  // namespace gridjudge

#endif
