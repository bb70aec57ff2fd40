//! Picks values out of the JSON that cardbase writes.

use serde_json::Value;

/// A string comes without its quotes, and a list as its items with spaces between them.
fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(" "),
        other => other.to_string(),
    }
}

fn at<'a>(value: &'a Value, path: &str) -> Vec<&'a Value> {
    let Some((list, rest)) = path.split_once("/*") else {
        return Vec::from_iter(value.pointer(path));
    };
    let items = value.pointer(list).and_then(Value::as_array).into_iter().flatten();
    items.flat_map(|item| at(item, rest)).collect()
}

/// The values at a path such as `plays/*/card`, in each line.
#[track_caller]
pub fn fields(json: &str, path: &str) -> Vec<String> {
    let lines = Vec::from_iter(json.lines().map(|line| serde_json::from_str(line).expect(line)));
    lines.iter().flat_map(|line| at(line, &format!("/{path}"))).map(text).collect()
}

/// The one value at a path such as `moves/0/gain`.
#[track_caller]
pub fn field(json: &str, path: &str) -> String {
    let [only] = &fields(json, path)[..] else { panic!("not just one {path} in {json}") };
    only.clone()
}
