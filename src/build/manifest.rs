//! Checks the files in `tables/`, and writes the code that embeds the sound ones.

use std::path::Path;
use std::{env, fs, io};

use crate::table;
use crate::table::game::Game;

pub fn source(out: &Path) -> io::Result<String> {
    let mut arms = String::new();
    for &game in Game::ALL {
        let name = game.file_name();
        let bytes = match table::format::read(game, &Path::new("tables").join(&name)) {
            _ if env::var_os("CARGO_FEATURE_TABLES").is_none() => "None".into(),
            Ok(bytes) => {
                // Embed a copy: the file may change between this check and the compiler's read.
                fs::write(out.join(&name), &bytes)?;
                format!(
                    "{{
                        #[repr(align(64))]
                        struct CacheAligned([u8; {}]);
                        static FILE: CacheAligned =
                            CacheAligned(*include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\")));
                        Some(&FILE.0)
                    }}",
                    bytes.len()
                )
            }
            Err(fault) => {
                println!("cargo::warning=tables/{name} is not embedded: {fault}");
                "None".into()
            }
        };
        arms += &format!("Game::{game:?} => {bytes},\n");
    }
    Ok(format!(
        "fn embedded_bytes(game: Game) -> Option<&'static [u8]> {{ match game {{ {arms} }} }}"
    ))
}
