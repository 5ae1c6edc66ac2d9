//! What every language must do alike. Each behaviour is written once and run for each language.

/// Makes a test of each behaviour for each language, named `behaviour::language`.
macro_rules! in_every_language {
    ($($behaviour:ident),* $(,)?) => {$(
        mod $behaviour {
            in_every_language!(@tests $behaviour: rust Rust, python Python, cpp Cpp, java Java, javascript JavaScript);
        }
    )*};
    (@tests $behaviour:ident: $($test:ident $language:ident),*) => {$(
        #[test]
        fn $test() {
            let language = crate::conformance::language::Language::$language;
            if crate::support::has(language.program()) {
                super::$behaviour(language);
            }
        }
    )*};
}

mod cache;
mod debuggers;
mod forms;
mod helpers;
mod language;
mod processes;
mod toolchains;
mod types;
mod verdicts;
