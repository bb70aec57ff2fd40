//! How many deals give each result.

use cardbase::request::reply::TrickStats;

use crate::screens::paint::{Ink, paint};
use crate::screens::text::{histogram_bar, padded_percent};

pub fn text(TrickStats { title, survey, .. }: &TrickStats) -> String {
    let heading = "In how many deals the first leader takes so many tricks, under perfect play:\n";
    let mut lines = vec![format!("{title}\n\n{heading}Tricks       Deals    Share")];
    let most = survey.tricks.iter().copied().max().unwrap_or(0).max(1) as f64;
    for (tricks, &deals) in survey.tricks.iter().enumerate() {
        let share = padded_percent(deals as f64 / survey.deals as f64);
        let bar = histogram_bar(Ink::Green, deals as f64 / most);
        lines.push(format!("{tricks:6}  {deals:10}  {share}  {bar}").trim_end().into());
    }
    let mean = paint(Ink::Bold, format!("{:.3}", survey.mean()));
    lines.push(format!(
        "\nThe leader takes {mean} of {} tricks on average.",
        survey.tricks.len() - 1
    ));
    lines.join("\n")
}
