//! The replies as text for people.

mod german;
pub mod grade;
pub mod paint;
pub mod play;
pub mod seven;
mod siete;
mod text;
mod tricks;

use cardbase::TableInfo;
use cardbase::request::Reply;
use cardbase::text::joined;

pub use self::text::{paragraph, sentence};

/// `args` are the flags that the reply answers.
pub fn text(reply: &Reply) -> String {
    match reply {
        Reply::SevenAdvice(advice) => seven::advice::text(advice),
        Reply::SevenFirst(first) => seven::advice::first_cards(first),
        Reply::SevenChart(chart) => seven::strategy::chart(chart),
        Reply::SevenStats(stats) => seven::strategy::stats(stats),
        Reply::SevenReview(review) => seven::review::text(review),
        Reply::Orko(reply) => tricks::text(reply),
        Reply::Whist(reply) => tricks::text(reply),
        Reply::TrickStats(stats) => tricks::stats::text(stats),
        Reply::SieteAdvice(advice) => siete::advice::text(advice),
        Reply::SieteChart(chart) => siete::chart::text(chart),
        Reply::SieteStats(stats) => siete::chart::stats(stats),
        Reply::SieteReview(review) => siete::advice::review(review),
        Reply::GermanAdvice(advice) => german::advice::text(advice),
        Reply::GermanReview(review) => german::review::text(review),
        Reply::Grade(grade) => grade::text(grade),
        Reply::Info(info) => joined(info.tables.iter().map(table), "\n"),
        // The others are for programs.
        _ => reply.to_string(),
    }
}

/// The part of a reply that would not fit a screen, or else `how` to ask for it.
pub fn on_request(reply: &Reply, is_asked: bool, how: &str) -> Option<String> {
    let Reply::GermanReview(review) = reply else { return None };
    Some(if is_asked {
        german::review::every_trick(review)
    } else {
        format!("For every trick, {how}.")
    })
}

fn table(
    TableInfo { game, path, coverage, entries, bytes, format_version, checksum, .. }: &TableInfo,
) -> String {
    let source = path.as_deref().map_or("embedded".into(), crate::shell::output::shown);
    format!(
        "{game} ({source})
  covers    {coverage}
  entries   {entries}
  bytes     {bytes}
  format    {format_version}
  checksum  {checksum:08x}"
    )
}
