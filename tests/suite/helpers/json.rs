//! Picks values out of the JSON that cardbase writes.

/// The value of each field with this name, at any depth. A string comes without its quotes.
pub fn fields(json: &str, name: &str) -> Vec<String> {
    let value = |rest: &str| match rest.as_bytes()[0] {
        b'"' => rest[1..].split('"').next().unwrap().replace("\\u000a", "\n"),
        b'[' => rest[1..].split(']').next().unwrap().replace(['"', ','], ""),
        _ => rest.split([',', '}']).next().unwrap().into(),
    };
    json.split(&format!("\"{name}\": ")).skip(1).map(value).collect()
}

/// The value of the first field with this name.
#[track_caller]
pub fn field(json: &str, name: &str) -> String {
    fields(json, name).into_iter().next().unwrap_or_else(|| panic!("no {name} in {json}"))
}
