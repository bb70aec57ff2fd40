//! The result of a game and its costliest mistakes, and every trick of it.

use cardbase::request::reply::{GermanReview, Judged};
use cardbase::text::{counted, joined};
use cardbase::whist::german::Play;
use cardbase::whist::{Side, Whist};

use super::{decimals, estimate};
use crate::screens::paint::{Ink, paint};
use crate::screens::text::paragraph;
use crate::screens::tricks::cards::{marked, name, painted, trumps};
use crate::screens::tricks::labels::Labels;
use crate::screens::tricks::review::{cost, weight};

const MISTAKES_SHOWN: usize = 3;
const HEADING: &str = "\
? marks a mistake. The outlook is the number of tricks that count which you can
expect. Up to trick 13 it is an estimate from what you knew, and a card is
marked only if its loss is clear of the noise. After that it is exact.";

pub fn text(GermanReview { table, plays, .. }: &GermanReview) -> String {
    let mut mistakes =
        Vec::from_iter(plays.iter().filter(|it| it.play.mistake && it.play.player == Side::Hand));
    mistakes.sort_by(|a, b| b.play.lost.total_cmp(&a.play.lost));
    let verb = match table.taken[0].cmp(&table.taken[1]) {
        _ if !table.hand.is_empty() => "So far you have",
        order => ["You lost, with", "You drew, with", "You won, with"][(order as i8 + 1) as usize],
    };
    let result = format!("{verb} {} of the {} tricks that count.", table.taken[0], table.counting);
    let heading = match mistakes.len() {
        0 => "None of your cards was a clear mistake.".into(),
        1 => "Your one mistake:".into(),
        2..=MISTAKES_SHOWN => "Your mistakes, from the costliest:".into(),
        all => format!("The costliest of your {all} mistakes:"),
    };
    let shown = String::from_iter(mistakes.into_iter().take(MISTAKES_SHOWN).map(mistake));
    format!("{} {}\n{heading}{shown}", paint(Ink::Bold, result), trumps::<Whist>(table.trump))
}

fn mistake(judged @ Judged { play, .. }: &Judged) -> String {
    let up = judged.up.map(|up| format!(", with {} face up", painted(up, 0))).unwrap_or_default();
    let led =
        judged.led.map_or("you led".into(), |led| format!("you answered {} with", painted(led, 0)));
    let hand = joined(judged.hand.iter().map(|&card| painted(card, 0)), " ");
    let (trick, card) = (play.trick, painted(play.card, 0));
    format!(
        "\n\nIn trick {trick}{up}, {led} {card}. {}\nYou held {hand}.\n{}",
        weight(&judged.weight),
        paragraph(&judged.reason.sentence(Whist::card_label))
    )
}

pub fn every_trick(GermanReview { table, plays, .. }: &GermanReview) -> String {
    let mut lines =
        vec![format!("{HEADING}\n\nTrick  Up   Leader    Lead  Reply  Winner    Drew  Outlook")];
    for (at, played) in table.tricks.iter().enumerate() {
        let judged = plays.iter().map(|it| &it.play).filter(|play| play.trick == at + 1);
        let (mistakes, trick) = (judged.clone().filter(|play| play.mistake), played.trick);
        let [lead, reply] = [trick.lead, trick.reply].map(|card| {
            marked(card, if mistakes.clone().any(|it| it.card == card) { "?" } else { "" })
        });
        let [up, drew] =
            [played.up, played.drew].map(|card| card.map_or("   ".into(), |it| painted(it, 3)));
        let outlook =
            judged.clone().next_back().map(|it| estimate(it.tricks, it.error)).unwrap_or_default();
        let [leader, winner] = [trick.leader, trick.winner].map(name);
        lines.push(format!(
            "{:5}  {up}  {leader:8}  {lead}  {reply}   {winner:8}  {drew}   {outlook}",
            at + 1
        ));
        lines.extend(mistakes.map(|play| {
            format!("       {}", cost(play.card, play.player, &loss(play), play.best))
        }));
    }
    lines.join("\n")
}

fn loss(play: &Play) -> String {
    match play.exact {
        true => counted(play.lost as u64, "trick"),
        _ if play.lost < 0.1 => format!("{:.0} wins in 100", (100.0 * play.lost_win).max(1.0)),
        false => format!("an estimated {:.*} tricks", decimals(play.error).min(1), play.lost),
    }
}
