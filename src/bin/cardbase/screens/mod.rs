//! What the commands show of each game, as text and as JSON.

pub mod orko;
pub mod paint;
pub mod seven;

/// `1 case`, `2 cases`.
pub fn counted(count: u64, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
