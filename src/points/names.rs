//! Cards and moves as their players name them, in English, Spanish and Italian.

use crate::base::text::words;

/// The names of each kind of card besides its own: the faces, then 1 to 7.
const KINDS: [&str; 8] = [
    "j q k 8 9 10 11 12 0.5 .5 ½ 1/2 face jack knave knight queen king figura sota caballo rey fante \
     cavallo cavaliere donna regina re",
    "a ace as asso uno",
    "two dos due",
    "three tres tre",
    "four cuatro quattro",
    "five cinco cinque",
    "six seis sei",
    "seven siete sette settebello",
];
/// An Italian deck numbers its king 10, and a Spanish one 12.
const KINGS: &str = "k 12 king rey re";
const ITALIAN_COINS: &str = "denari danari ori d'oro quadri";
const COINS: &str = "oros oro coins diamonds";
const OTHER_SUITS: &str = "copas espadas bastos coppe spade bastoni cuori fiori picche cups swords \
                           batons clubs hearts spades";

pub const WILD: &str = "w wild matta jolly joker comodín comodin";
pub const HIT: &str = "hit h draw card carta";
pub const STAND: &str = "stand s stop sto planto me_planto basta";

/// Whether the text is one of these names, in which `_` stands for a space.
pub fn is_one_of(text: &str, names: &str) -> bool {
    if text.is_empty() {
        return false;
    }
    let text = Vec::from_iter(words(text)).join("_").to_lowercase();
    names.split(' ').any(|name| name == text)
}

/// The kind of card that a name stands for.
pub fn kind(name: &str) -> Option<usize> {
    KINDS.iter().position(|names| is_one_of(name, names))
}

/// A card as it is named, less any suit.
pub struct Named<'a> {
    pub name: &'a str,
    pub is_king_of_coins: bool,
}

/// The cards of a text, each of which may have its suit: `7 de oros`, `12 bastos`.
pub fn cards(text: &str) -> Vec<Named<'_>> {
    let is_suit =
        |word: &str| [ITALIAN_COINS, COINS, OTHER_SUITS].iter().any(|all| is_one_of(word, all));
    // No suit is as short as the judge's cards, which a batch has by the million.
    let is_suit = |word: &str| word.len() > 2 && is_suit(word);
    let (words, mut cards) = (Vec::from_iter(words(text)), Vec::new());
    let mut rest = &words[..];
    while let [name, after @ ..] = rest {
        let suit;
        (suit, rest) = match after {
            [of, suit, more @ ..] if is_suit(suit) && is_one_of(of, "de di of") => (*suit, more),
            [suit, more @ ..] if is_suit(suit) => (*suit, more),
            _ => ("", after),
        };
        let (rank, is_italian) =
            (name.trim_start_matches(['x', 'X']), is_one_of(suit, ITALIAN_COINS));
        let is_king_of_coins = (is_italian || is_one_of(suit, COINS)) && is_one_of(rank, KINGS)
            || is_italian && rank == "10";
        cards.push(Named { name, is_king_of_coins });
    }
    cards
}

/// `sota rey` is a hand, and so is `sota reyy`. `A list of hands` is a title.
pub fn may_be_hand(line: &str) -> bool {
    let all = cards(line.split('/').next().unwrap_or(line));
    let is_card = |name: &str| {
        name.len() < 3
            || kind(name).is_some()
            || is_one_of(name, WILD)
            || is_one_of(name, "min max bet")
    };
    let found = Vec::from_iter(all.iter().map(|card| card.name).filter(|name| is_card(name)));
    2 * found.len() >= all.len() && !found.iter().all(|name| is_one_of(name, "a as de di of my"))
}
