//! What must not compile, and what the compiler says of it.
//!
//! After a change of compiler, `TRYBUILD=overwrite cargo test --test refusals` records its wording.

#[test]
#[rustversion::attr(
    not(stable(1.100)),
    ignore = "the recorded messages are those of Rust 1.100"
)]
fn pointers_and_structs_are_refused() {
    trybuild::TestCases::new().compile_fail("tests/refused/*.rs");
}
