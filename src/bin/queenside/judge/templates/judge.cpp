// Calls a solution in C++. See `language.rs` for what every template does.

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#if __has_include(<ranges>)
#include <ranges>
#endif

// An abort gets a stack trace too, with a line for each frame that names only its place.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:malloc_context_size=0:quarantine_size_mb=4:"
           "handle_abort=1:handle_sigill=1:stack_trace_format='%s:%l'";
}
extern "C" const char* __ubsan_default_options() {
    return "print_stacktrace=1:stack_trace_format='%s:%l'";
}

namespace queenside {

int size(const std::string& line) { return std::stoi(line); }

std::vector<std::vector<char>> board(const std::string& line) {
    std::vector<std::vector<char>> rows(8, std::vector<char>(8));
    const char* cell = line.c_str();
    for (int square = 0; square < 64; square++) {
        cell = std::strpbrk(cell + 1, ".RBp");
        rows[square / 8][square % 8] = *cell;
    }
    return rows;
}

std::string json(long long number) { return std::to_string(number); }

std::string json(std::string text) {
    for (std::size_t at; (at = text.find('\n')) != text.npos;) text.replace(at, 1, "\\n");
    return '"' + text + '"';
}

template <class Item> std::string json(const std::vector<Item>& items) {
    std::string text;
    for (const Item& item : items) text.append(text.empty() ? "" : ",").append(json(item));
    return '[' + text + ']';
}

void send(const std::string& text) { std::cout << "\n__MARK__" << text << std::endl; }

template <class Call> int answer(Call call) {
    // What was printed just before a crash tells the most, so nothing waits in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    // A solution that calls `sync_with_stdio` would drop what has been read ahead.
    std::vector<std::string> lines;
    for (std::string line; std::getline(std::cin, line);) lines.push_back(line);
    send("");
    for (const std::string& line : lines) {
        auto input = __READ__(line);
        send(json(call(input)));
    }
    return 0;
}

}  // namespace queenside

using namespace std;

// The solution may have a `main` for tests of its own.
#define main own_main
#include "Solution.cpp"
#undef main

signed main() {
    return queenside::answer([](auto& input) { return __CALL__(input); });
}
