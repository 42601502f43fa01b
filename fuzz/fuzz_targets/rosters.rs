#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| cornmaze::internals::fuzz::rosters(bytes));
