// The page's words in English. The other languages have the same shape.

/** Each is written out already. A chance that is certain is null, and so is a margin too small to write. */
interface Figures {
  card: string;
  rival: string | null;
  takes: string | null;
  margin: string | null;
}

const suits = {
  spades: "spades",
  hearts: "hearts",
  diamonds: "diamonds",
  clubs: "clubs",
  red: "red",
  yellow: "yellow",
  green: "green",
  blue: "blue",
  coins: "coins",
  cups: "cups",
  swords: "swords",
  batons: "batons",
};
const ranks: Record<string, string> = { A: "ace", K: "king", Q: "queen", J: "jack" };
const tricks = (count: string) => `${count} ${count === "1" ? "trick" : "tricks"}`;
const likely = ({ takes }: Figures) => (takes ? `likely to win it (${takes})` : "sure to win it");
const gains = ({ margin }: Figures) => (margin ? `gains about ${tricks(margin)} over` : "does about as well as");

export const english = {
  ownName: "English",
  language: "Language",
  motto: "The best play there is",
  intro: "Play against it, ask it at a real table, and see where a game was lost.",
  privacy: "All of it runs on your device, with no account and no tracking.",
  keepOffline: "Download every game for offline play",
  keptOffline: "Every game has been downloaded.",
  games: {
    german: {
      name: "German whist",
      about: "Win good cards in the first 13 tricks, and use them in the last 13.",
      rules: [
        "Each player gets 13 cards, and the other 26 are the stock. Its top card is turned up, and that suit is trumps for the whole game.",
        "The leader plays any card. The other player must follow suit if possible. The higher trump takes the trick, or else the higher card of the suit led. The ace is high, and the winner leads next.",
        "The winner takes the face-up card, and the loser takes the next one without showing it.",
        "After 13 tricks the stock is gone. Only the last 13 tricks count, and seven of them win. In the options you can count all 26.",
      ],
    },
    siete: {
      name: "Siete y media",
      about: "Get close to 7½ with a hidden card, against a bank that chooses.",
      rules: [
        "A number card counts its number, and a face one half. The player gets a card face down, looks at it, and bets.",
        "The player may hit, which takes a card face up, until he stands. Under the Spanish rules he may also swap, which shows the hidden card and takes the next one face down.",
        "Above 7½ he loses at once. With 7½ he shows his cards and stops.",
        "The bank then draws until it stands, and loses above 7½. Otherwise the higher total wins, and the bank wins a tie.",
        "Under the Italian rules the king of coins (★) is wild, and counts as whichever card is best. A royal 7½ has just two cards, and beats the bank's 7½ of more.",
      ],
    },
    whist: {
      name: "Whist endings",
      about: "Both hands are open, and the program never errs.",
      rules: [
        "Both hands lie open. Take as many tricks as you can.",
        "The leader plays any card. The other player must follow suit if possible. The higher trump takes the trick, or else the higher card of the suit led. The ace is high, and the winner leads next.",
        "In a puzzle, just one first lead takes most of the tricks.",
      ],
    },
    orko: {
      name: "Orko",
      about: "Four colours and open hands, from CCC 2004.",
      rules: [
        "The deck has the values 1 to 5 in four colours, and each player holds half of it, face up. Take as many tricks as you can.",
        "The leader plays any card. The other player must play that colour if possible. Only a higher card of that colour takes the trick from the leader. The winner leads next.",
      ],
    },
    seven: {
      name: "Seven and a half",
      about: "Draw or stand against a dealer, from Jutge P97400.",
      rules: [
        "A number card counts its number, and a face one half. You may hit, which takes another card, until you stand. Above 7½ you lose.",
        "The dealer then draws until ahead of you. You win if that takes the dealer above 7½, or if the cards run out.",
      ],
    },
  },
  aims: {
    german:
      "Follow suit if you can. The winner of a trick takes the face-up card, so collect a good hand for the last 13 tricks.",
    open: "Follow suit if you can, and take as many tricks as possible.",
    siete: "Get closer to 7½ than the other side, without going over. A face counts ½, and the bank wins a tie.",
    seven: "Get close to 7½ without going over. A face counts ½. The dealer then draws until ahead of you, or bust.",
  },

  play: "Play",
  advise: "Advice at a table",
  review: "Review",
  reviewRecord: "Review a record",
  chart: "Chart",
  judge: "Judge input",
  explore: "Explore",
  puzzle: "Puzzle",
  resumeGame: "Continue",
  resumeAdvice: "Continue the advice",
  rules: "Rules",
  options: "Options",
  houseRules: "House rules",
  position: "Position",
  hint: "Hint",
  undo: "Undo",
  newGame: "New game",
  nextHand: "Next hand",
  apply: "Apply",
  cancel: "Cancel",
  close: "Close",
  reset: "Reset",
  print: "Print",
  save: "Save",
  copy: "Copy",
  open: "Open",
  paste: "Paste a record",
  chooseFile: "Choose a file",
  stop: "Stop",
  tryAgain: "Try again",
  back: "Back",
  home: "Home",
  toGame: "To the game",

  flags: {
    level: "Opponent",
    second: "First lead",
    score: "Tricks that count",
    bank: "Your seat",
    rules: "Rules",
    swap: "The player may swap",
    wild: "The king of coins is wild",
    royal: "Royal 7½",
    double: "7½ is paid double",
    "max-bet": "Largest bet",
    tricks: "Cards in a hand",
    trump: "Trumps",
    ranks: "Values in a colour",
    hand: "Your cards",
    against: "The other hand",
    led: "Card led to you, if any",
  },
  choices: {
    any: { none: "As usual", yes: "Yes", no: "No" },
    level: { easy: "Easy", normal: "Normal", best: "Best" },
    second: { none: "You", on: "The opponent" },
    score: { last: "The last 13", all: "All 26" },
    bank: { none: "Player", on: "Bank" },
    rules: { spanish: "Spanish", italian: "Italian" },
    double: { always: "Always", "two-cards": "With two cards", never: "Never" },
    trump: { none: "Any suit", S: "Spades", H: "Hearts", D: "Diamonds", C: "Clubs", NT: "No trumps" },
  } as Record<string, Record<string, string> | undefined>,

  suits,
  cardName: (rank: string, suit: keyof typeof suits) =>
    ["red", "yellow", "green", "blue"].includes(suit)
      ? `${suits[suit]} ${rank}`
      : `${ranks[rank] ?? rank} of ${suits[suit]}`,
  face: "Face",
  wildCard: "Wild card",
  hiddenCard: "hidden card",
  down: "hidden",
  hiddenCards: (count: number) => `Hidden cards: ${count}`,

  sides: { hand: "You", against: "Opponent" },
  yourHand: "Your hand",
  opponentsHand: "The opponent's hand",
  lastTrick: "Last trick",
  youDrew: "You drew",
  trumps: "Trumps",
  noTrumps: "No trumps",
  stock: (count: number) => `Stock: ${count}`,
  faceUp: (card: string) => `Face up: ${card}`,
  trickOf: (trick: number, all: number) => `Trick ${trick} of ${all}`,
  countFrom: (trick: number) => `Score from trick ${trick}`,
  score: (yours: number, theirs: number) => `You ${yours}, opponent ${theirs}`,
  led: { hand: (card: string) => `You led ${card}.`, against: (card: string) => `The opponent led ${card}.` },
  took: {
    hand: (won: string, lost: string) => `Your ${won} beat ${lost}.`,
    against: (won: string, lost: string) => `The opponent's ${won} beat your ${lost}.`,
  },
  yourLead: "Tap a card to lead.",
  yourReply: "Tap your reply.",
  yourMove: "Your move.",
  moveForOther: "Tap a card for the opponent.",
  endings: { hand: "You won!", against: "You lost.", draw: "A draw." },
  puzzleNews: {
    open: "Only one lead takes most of the tricks.",
    right: "That is the right lead!",
    wrong: "That lead does not take most of the tricks. Try another.",
  },
  tally: (won: number, lost: number, drawn: number) => `Won ${won} · Lost ${lost}${drawn ? ` · Drawn ${drawn}` : ""}`,

  best: "best",
  worth: tricks,
  playCard: (card: string) => `No card takes more tricks than ${card}.`,
  everyCard: "Every card's figures",
  exactNote: "The figures on the cards are exact: the tricks that this hand ends with under perfect play.",
  estimateNote:
    "Estimates from imagined deals, with their standard error. It leaves out how the opponent really plays.",
  worthColumns: ["Card", "Tricks", "Cannot be beaten", "Wins the game"],
  prize: (card: string, sign: number, worth: string) =>
    sign === 0
      ? `The face-up ${card} is not clearly better or worse than an unseen card.`
      : `The face-up ${card} is worth about ${tricks(worth)} ${sign > 0 ? "more" : "less"} than an unseen card.`,
  evenSo: "Even so:",
  reasons: {
    only: ({ card }: Figures) => `${card} is the only card that may be played.`,
    exact: ({ card, rival, margin }: Figures) =>
      rival && margin
        ? `With perfect play, ${card} takes ${tricks(margin)} more than ${rival}.`
        : "With perfect play, every card takes as many tricks.",
    cheapest: (it: Figures) => `${it.card} is the cheapest card that is ${likely(it)}.`,
    stronger: (it: Figures) => `${it.card} is ${likely(it)}, and ${gains(it)} the cheaper ${it.rival ?? ""}.`,
    duck: (it: Figures) => `Offering the trick with ${it.card} ${gains(it)} playing ${it.rival ?? ""} to win it.`,
    spare: ({ card }: Figures) => `No card of yours is likely to win it, so give up ${card}.`,
  },

  player: "Player",
  bank: "Bank",
  dealer: "Dealer",
  move: "Move",
  card: "Card",
  total: "Total",
  moves: { hit: "Hit", stand: "Stand", swap: "Swap" },
  bet: (stake: number) => `Bet ${stake}`,
  bets: (count: string) => `${count} ${/^\D?1$/.test(count) ? "bet" : "bets"}`,
  otherDrew: (card: string) => `The opponent drew: ${card}.`,
  otherBet: (stake: number) => `The player bets ${stake}.`,
  otherDid: { stand: "The player stands.", swap: "The player swaps." },
  house: {
    swap: (isAllowed: boolean): string => (isAllowed ? "Swap allowed" : "No swap"),
    wild: (isWild: boolean): string => (isWild ? "King of coins wild" : "No wild card"),
    double: { always: "7½ pays double", "two-cards": "7½ of two cards pays double", never: "No double pay" },
    royal: "Royal 7½",
    bets: (most: number) => `Bets from 1 to ${most}`,
  },
  gain: "Gain in bets",
  gainNote: "What you gain on average against perfect play.",
  chanceToWin: "Chance to win",
  exactChances: "These chances are exact.",
  mixNote: "The best play mixes these moves at random, so that it cannot be read.",
  rollDice: "Roll the dice",
  rolled: (roll: number, move: string) => `${roll} of 100: ${move}`,
  belief: (cards: string) => `If the player plays well, the hidden card is ${cards}.`,
  yourChoices: "Your choices",
  better: "Better",
  right: "Right",
  ofChance: (chance: string) => `${chance} more to win`,

  yourCards: "Your cards",
  playersCards: "The player's cards",
  gone: "Gone",
  betMade: "Bet",
  bust: "Bust",
  nextCardIs: "The next card that you tap",
  targets: {
    hand: "My card",
    swap: "Got by a swap",
    seen: "Open or gone",
    bank: "My card",
    against: "Player hit",
    swapped: "Player swapped",
    shown: "Player showed 7½",
  },
  tapPrompts: {
    player:
      "Tap the card that you were dealt. Other players' open cards, and those of earlier hands, go under “Open or gone”. Tap a card on the table to take it back.",
    bank: "Tap in what the player did, in order, and then your own card. For a swap or a 7½, tap the card that was turned up. Tap a card on the table to take it back.",
  },
  remove: (card: string) => `Take back: ${card}`,
  takeBack: "These cards cannot be. Tap one to take it back, or shuffle.",
  nextHandSameDeck: "Next hand, same deck",
  shuffled: "Shuffled",

  firstChart: "Player: first card",
  laterChart: "Player: later",
  bankChart: "Bank: draw until you have",
  openTotal: "Player's open total",
  standsOn: "Stand on",
  withWild: "With the wild card",
  after: { up: "after a hit", down: "after a swap" },
  againstShown: "Against a 7½ that has been shown, draw until you have 7½.",
  chartLoses: (player: string, bank: string, playerAtWorst: string, bankAtWorst: string) =>
    `Against perfect play, this chart costs the player ${player} bets in an average hand, and the bank ${bank}. Against one who knows it and takes full advantage, it costs ${playerAtWorst} and ${bankAtWorst}.`,

  tapHand: (count: number) => `Tap your cards: ${count} of 13.`,
  due: {
    up: "Which card is face up?",
    against: "Which card did the opponent play?",
    drawn: "Which card did you draw?",
    play: "Tap the card that you play.",
  },
  orOtherLed: "Or, if the opponent leads, tap that card.",
  record: "Record",
  recordHelp:
    "The first line is your hand. Each trick has the face-up card, the lead, the reply and, if you lost, the card that you drew. From trick 14 on, it has only the lead and the reply.",

  graph: "Your expected tricks, from the first trick to the last",
  legend: { estimate: "Estimate", exact: "Exact", hand: "Your mistake", against: "Opponent's mistake" },
  previous: "Previous move",
  next: "Next move",
  faceUpCard: "Face up",
  ledCard: "Led",
  playedCard: "Played",
  playedIn: {
    hand: (trick: number, card: string) => `Trick ${trick}: you played ${card}.`,
    against: (trick: number, card: string) => `Trick ${trick}: the opponent played ${card}.`,
  },
  cost: (lost: string, best: string) => `That cost ${tricks(lost)}. Better was ${best}.`,
  noLoss: "No card was better.",
  noClearLoss: "No card was clearly better.",
  mistakes: (count: number) =>
    count === 0 ? "You made no clear mistake." : `You made ${count} ${count === 1 ? "mistake" : "mistakes"}.`,
  mistake: (trick: number, card: string, lost: string) => `Trick ${trick}: ${card} cost ${lost}`,
  tryFromHere: "Try again from here",
  nothingPlayed: "There is no card to review yet.",

  input: "Input",
  answer: "Answer",
  answers: "Answers",
  example: "Example",
  answersHere: "The answers appear here. They are exact.",
  answered: (count: string) => `Cases answered: ${count}.`,
  firstShown: (count: string) => `The first ${count} are shown. Copy and Save give all.`,
  formats: {
    seven:
      "The number of cases, then for each your first card and the counts of F and 1 to 7 left. An answer is the chance of winning by drawing, and by standing.",
    orko: "A line with the leader's half of the deck for each deal. An answer is the tricks that the leader takes.",
    whist:
      "A line TRUMP / HAND / AGAINST for each ending, with S, H, D, C or NT for trumps. An answer is the tricks that HAND takes if it leads.",
  },

  thinking: "Thinking…",
  downloading: (megabytes: string) => `Downloading ${megabytes} MB`,
  copied: "Copied.",
  cannotCopy: "The browser does not allow copying. Use Save.",
  cannotRead: "The file cannot be read.",
  problem: "That did not work",
  stopped: "Stopped",
  badLink: "This link cannot be opened.",
  causes: {
    usage: "This cannot be read.",
    input: "This cannot be read.",
    network: "A download failed. Check your connection, and try again. Nothing is lost.",
    download: "A download failed. Try again. Nothing is lost.",
    damaged: "A download was damaged. Try again. Nothing is lost.",
    stopped: "You stopped the work. Nothing is lost.",
    internal: "The engine failed, perhaps for lack of memory. Try again.",
  },
  warnings: {
    storage:
      "The browser's storage is full or turned off. You can go on, but scores and downloads are not kept. Bookmark a game to keep it.",
    live: "A table cannot be downloaded now, so answers are worked out live. They are the same, but slower.",
  },
};

export type Text = typeof english;
