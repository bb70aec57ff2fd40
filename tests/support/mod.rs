//! What the tests and the benchmark share: outside opinions, and a folder to work in.

#[cfg(feature = "dds")]
pub mod dds;
mod memo;
pub mod scratch;
pub mod seven_oracle;
pub mod siete_oracle;
pub mod tricks_oracle;

pub const CARDBASE: &str = env!("CARGO_BIN_EXE_cardbase");
pub const GENERATOR: &str = env!("CARGO_BIN_EXE_cardbase-gen");
