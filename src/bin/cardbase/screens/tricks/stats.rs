//! How many deals give each result.

use cardbase::request::reply::TrickStats;
use cardbase::text::counted;

use crate::screens::paint::{Ink, paint};
use crate::screens::text::{histogram_bar, padded_percent};

pub fn text(TrickStats { survey, exact, has_trumps, .. }: &TrickStats) -> String {
    let (which, tricks) = (if *exact { "All" } else { "A sample of" }, survey.tricks.len() - 1);
    let title = match has_trumps {
        None => format!("{which} {} of {} cards", counted(survey.deals, "deal"), 2 * tricks),
        Some(has_trumps) => {
            let [endings, tricks] =
                [counted(survey.deals, "ending"), counted(tricks as u64, "trick")];
            format!(
                "{which} {endings} of {tricks}, with {}trumps",
                if *has_trumps { "" } else { "no " }
            )
        }
    };
    let heading = "In how many deals the first leader takes so many tricks, under perfect play:\n";
    let mut lines = vec![format!("{title}\n\n{heading}Tricks       Deals    Share")];
    let most = survey.tricks.iter().copied().max().unwrap_or(0).max(1) as f64;
    for (tricks, &deals) in survey.tricks.iter().enumerate() {
        let share = padded_percent(deals as f64 / survey.deals as f64);
        let bar = histogram_bar(Ink::Green, deals as f64 / most);
        lines.push(format!("{tricks:6}  {deals:10}  {share}  {bar}").trim_end().into());
    }
    let mean = paint(Ink::Bold, format!("{:.3}", survey.mean()));
    lines.push(format!("\nThe leader takes {mean} of {tricks} tricks on average."));
    lines.join("\n")
}
