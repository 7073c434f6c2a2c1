//! The languages. Each is a row of [`LANGUAGES`] and a file in `templates/`.
//!
//! A template loads the solution, which is saved beside it as `Solution.EXTENSION`, and prints an
//! empty answer to say that it is ready. Then it answers each line of its input. An answer is a
//! line of JSON after `__MARK__`, so that the solution's own prints are told from it. An exception
//! goes to standard error after `Uncaught `, with a `FILE:LINE` for each frame, innermost first.
//!
//! | In a template | Becomes |
//! |---|---|
//! | `__METHOD__` | The name of the method, as the solution spells it |
//! | `__CALL__` | The same, after the row's `owner` if the solution has a `Solution` |
//! | `__READ__` | `board` or `size`, for what the method takes |

pub struct Language {
    pub name: &'static str,
    /// The solution is saved with the first.
    pub extensions: &'static [&'static str],
    /// What opens and what closes each kind of comment and string.
    pub literals: &'static [[&'static str; 2]],
    /// The name of its file, and its text.
    pub template: [&'static str; 2],
    /// Gives a new `Solution` for each call, as LeetCode does.
    pub owner: &'static str,
    /// Goes before the solution, on its first line, and after its last. So no line moves.
    pub wrapper: [&'static str; 2],
    /// The start of a line that would clash with the template, and what takes its place.
    pub renamed: &'static [[&'static str; 2]],
    /// Ways to build, of which the first that works is taken. In a command, `|` parts the names
    /// that its program may have.
    pub builds: &'static [&'static str],
    /// Whether a later build may take code in which an earlier one found an error.
    pub has_editions: bool,
    pub run: &'static str,
    /// Words in the report of a crash. The first of them that it has names the cause, and the one
    /// that comes earliest parts it from the solution's prints.
    pub causes: &'static [&'static str],
}

const C_LITERALS: &[[&str; 2]] =
    &[["//", "\n"], ["/*", "*/"], ["\"", "\""], ["'", "'"], ["`", "`"]];

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "Python",
        extensions: &["py"],
        literals: &[["#", "\n"], ["\"\"\"", "\"\"\""], ["'''", "'''"], ["\"", "\""], ["'", "'"]],
        template: ["judge.py", include_str!("templates/judge.py")],
        owner: "Solution().",
        wrapper: ["", ""],
        renamed: &[],
        builds: &[],
        has_editions: false,
        run: "python3|python -B -u -X utf8 -X faulthandler judge.py",
        causes: &["Uncaught ", "Fatal Python error: "],
    },
    Language {
        name: "Java",
        extensions: &["java"],
        literals: C_LITERALS,
        template: ["QueensideJudge.java", include_str!("templates/QueensideJudge.java")],
        owner: "",
        wrapper: [
            "import java.io.*; import java.math.*; import java.util.*; import java.util.stream.*; \
             import java.util.function.*; import java.util.regex.*; \
             import java.util.concurrent.*; import java.util.concurrent.atomic.*; ",
            "",
        ],
        renamed: &[["package ", "// package "], ["public class ", "class "]],
        // Without `-XX:-UsePerfData`, Java leaves a file behind when it is stopped.
        builds: &["javac -J-XX:-UsePerfData -encoding UTF-8 Solution.java QueensideJudge.java"],
        has_editions: false,
        run: "java -XX:-UsePerfData -XX:+UseSerialGC -Dfile.encoding=UTF-8 -cp . QueensideJudge",
        causes: &["Uncaught "],
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx", "c++"],
        literals: C_LITERALS,
        template: ["judge.cpp", include_str!("templates/judge.cpp")],
        owner: "Solution().",
        wrapper: ["", ""],
        renamed: &[],
        // The sanitizers miss an index just past a short string or a `vector<bool>`, which the
        // checked containers catch. The pattern makes a variable that is never set wrong every time.
        builds: &[
            "g++|clang++|c++ -std=c++20 -w -Og -g1 -D_GLIBCXX_DEBUG -fsanitize=address,undefined \
             -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern judge.cpp -o solution.exe",
            "g++|clang++|c++ -std=c++2a -w -Og -g1 -D_GLIBCXX_DEBUG -fsanitize=address,undefined \
             -fno-sanitize-recover=all judge.cpp -o solution.exe",
            "g++|clang++|c++ -std=c++2a -w -O1 -D_GLIBCXX_DEBUG judge.cpp -o solution.exe",
        ],
        has_editions: false,
        run: "./solution.exe",
        causes: &[
            "runtime error: ",
            "Error: attempt",
            "Assertion ",
            "what(): ",
            "terminate called",
            "AddressSanitizer: ",
            "AddressSanitizer:DEADLYSIGNAL",
            "================================================================",
            "/debug/",
        ],
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "cjs"],
        literals: C_LITERALS,
        template: ["judge.cjs", include_str!("templates/judge.cjs")],
        owner: "new Solution().",
        wrapper: ["", ""],
        renamed: &[],
        builds: &[],
        has_editions: false,
        run: "node|nodejs judge.cjs",
        causes: &["Uncaught ", "FATAL ERROR: ", "<--- Last few GCs"],
    },
    Language {
        name: "Rust",
        extensions: &["rs"],
        literals: C_LITERALS,
        template: ["judge.rs", include_str!("templates/judge.rs")],
        owner: "Solution::",
        wrapper: ["", "mod judge; use judge::*;"],
        renamed: &[["fn main(", "fn own_main("], ["pub fn main(", "pub fn own_main("]],
        // As on LeetCode, arithmetic wraps, which many solutions rely on in `row - column + n`.
        builds: &[
            "rustc --edition 2024 --cap-lints allow -C opt-level=2 -g Solution.rs -o solution.exe",
            "rustc --edition 2021 --cap-lints allow -C opt-level=2 -g Solution.rs -o solution.exe",
        ],
        has_editions: true,
        run: "./solution.exe",
        causes: &["Uncaught ", "stack overflow", "has overflowed", "memory allocation of "],
    },
];
