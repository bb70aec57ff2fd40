// The page's words in Italian.

import type { Text } from "./english.ts";

const suits = {
  spades: "picche",
  hearts: "cuori",
  diamonds: "quadri",
  clubs: "fiori",
  red: "rosso",
  yellow: "giallo",
  green: "verde",
  blue: "blu",
  coins: "denari",
  cups: "coppe",
  swords: "spade",
  batons: "bastoni",
};
const ranks: Record<string, string> = { A: "asso", K: "re", Q: "donna", J: "fante" };
const tricks = (count: string) => `${count} ${count === "1" ? "presa" : "prese"}`;
const likely = (takes: string | null) => (takes ? `probabilmente la vince (${takes})` : "la vince di sicuro");
const gains = (margin: string | null) => (margin ? `rende circa ${tricks(margin)} più di` : "rende circa quanto");

export const italian: Text = {
  ownName: "Italiano",
  language: "Lingua",
  motto: "Il miglior gioco che c'è",
  intro: "Sfidalo, chiedigli consiglio a un tavolo vero e scopri dove si è persa una partita.",
  privacy: "Tutto funziona sul tuo dispositivo, senza account e senza tracciamento.",
  keepOffline: "Scarica tutto per giocare offline",
  keptOffline: "Tutti i giochi sono stati scaricati.",
  games: {
    german: {
      name: "Whist tedesco",
      about: "Vinci buone carte nelle prime 13 prese e usale nelle ultime 13.",
      rules: [
        "Ogni giocatore riceve 13 carte, e le altre 26 formano il tallone. Si scopre la prima, e il suo seme è briscola per tutta la partita.",
        "Chi è di mano gioca una carta qualsiasi. L'altro deve rispondere al seme, se può. Prende la briscola più alta, altrimenti la carta più alta del seme di uscita. L'asso è la più alta, e chi prende esce.",
        "Chi prende pesca la carta scoperta, e l'altro pesca la successiva senza mostrarla.",
        "Dopo 13 prese il tallone è finito. Contano solo le ultime 13, e con sette si vince. Nelle opzioni puoi contarle tutte e 26.",
      ],
    },
    siete: {
      name: "Sette e mezzo",
      about: "Avvicinati a 7½ con una carta coperta, contro un banco che sceglie.",
      rules: [
        "Le carte valgono il loro numero, e le figure mezzo punto. Il giocatore riceve una carta coperta, la guarda e punta.",
        "Può chiedere carte scoperte finché non sta. Con le regole spagnole può anche cambiare: scopre la carta coperta e riceve coperta la successiva.",
        "Oltre 7½ sballa e perde subito. Con 7½ mostra le carte e si ferma.",
        "Poi il banco pesca finché non sta, e perde oltre 7½. Altrimenti vince il totale più alto, e il pareggio è del banco.",
        "Con le regole italiane il re di denari (★) è la matta, e vale quanto più conviene. Un 7½ reale ha solo due carte, e batte il 7½ del banco fatto con più carte.",
      ],
    },
    whist: {
      name: "Finali di whist",
      about: "Le due mani sono scoperte, e il programma non sbaglia mai.",
      rules: [
        "Le due mani sono scoperte. Fai più prese che puoi.",
        "Chi è di mano gioca una carta qualsiasi. L'altro deve rispondere al seme, se può. Prende la briscola più alta, altrimenti la carta più alta del seme di uscita. L'asso è la più alta, e chi prende esce.",
        "In un problema, una sola uscita fa la maggioranza delle prese.",
      ],
    },
    orko: {
      name: "Orko",
      about: "Quattro colori e mani scoperte, dalla CCC 2004.",
      rules: [
        "Il mazzo ha i valori da 1 a 5 in quattro colori, e ogni giocatore ne ha metà, scoperta. Fai più prese che puoi.",
        "Chi è di mano gioca una carta qualsiasi. L'altro deve giocare quel colore, se può. Solo una carta più alta di quel colore toglie la presa a chi è uscito. Chi prende esce.",
      ],
    },
    seven: {
      name: "Seven and a half",
      about: "Carta o sto contro un mazziere, dal problema P97400 di Jutge.",
      rules: [
        "Le carte valgono il loro numero, e le figure mezzo punto. Puoi chiedere carte finché non stai. Oltre 7½ perdi.",
        "Poi il mazziere pesca finché non ti supera. Vinci se così va oltre 7½, o se le carte finiscono.",
      ],
    },
  },
  aims: {
    german:
      "Rispondi al seme, se puoi. Chi prende pesca la carta scoperta: prepara una buona mano per le ultime 13 prese.",
    open: "Rispondi al seme, se puoi, e fai più prese possibile.",
    siete: "Avvicinati a 7½ più dell'altro, senza sballare. Una figura vale ½, e il pareggio è del banco.",
    seven: "Avvicinati a 7½ senza sballare. Una figura vale ½. Poi il mazziere pesca finché ti supera o sballa.",
  },

  play: "Gioca",
  advise: "Consigli al tavolo",
  review: "Analisi",
  reviewRecord: "Analizza una partita",
  chart: "Tabella",
  judge: "Input del giudice",
  explore: "Esplora",
  puzzle: "Problema",
  resumeGame: "Continua",
  resumeAdvice: "Continua i consigli",
  rules: "Regole",
  options: "Opzioni",
  houseRules: "Varianti",
  position: "Posizione",
  hint: "Aiuto",
  undo: "Annulla",
  newGame: "Nuova partita",
  nextHand: "Altra mano",
  apply: "Applica",
  cancel: "Annulla",
  close: "Chiudi",
  reset: "Azzera",
  print: "Stampa",
  save: "Salva",
  copy: "Copia",
  open: "Apri",
  paste: "Incolla una partita",
  chooseFile: "Scegli un file",
  stop: "Ferma",
  tryAgain: "Riprova",
  back: "Indietro",
  home: "Inizio",
  toGame: "Alla partita",

  flags: {
    level: "Avversario",
    second: "Prima uscita",
    score: "Prese che contano",
    bank: "Il tuo posto",
    rules: "Regole",
    swap: "Il giocatore può cambiare",
    wild: "Il re di denari è la matta",
    royal: "7½ reale",
    double: "Il 7½ paga doppio",
    "max-bet": "Puntata massima",
    tricks: "Carte per mano",
    trump: "Briscola",
    ranks: "Valori per colore",
    hand: "Le tue carte",
    against: "L'altra mano",
    led: "Uscita avversaria, se c'è",
  },
  choices: {
    any: { none: "Come di solito", yes: "Sì", no: "No" },
    level: { easy: "Facile", normal: "Normale", best: "Il migliore" },
    second: { none: "Tu", on: "L'avversario" },
    score: { last: "Le ultime 13", all: "Tutte e 26" },
    bank: { none: "Giocatore", on: "Banco" },
    rules: { spanish: "Spagnole", italian: "Italiane" },
    double: { always: "Sempre", "two-cards": "Con due carte", never: "Mai" },
    trump: { none: "Un seme qualsiasi", S: "Picche", H: "Cuori", D: "Quadri", C: "Fiori", NT: "Senza briscola" },
  },

  suits,
  cardName: (rank, suit) =>
    ["red", "yellow", "green", "blue"].includes(suit)
      ? `${rank} ${suits[suit]}`
      : `${ranks[rank] ?? rank} di ${suits[suit]}`,
  face: "Figura",
  wildCard: "Matta",
  hiddenCard: "carta coperta",
  down: "coperta",
  hiddenCards: (count) => `Carte coperte: ${count}`,

  sides: { hand: "Tu", against: "Avversario" },
  yourHand: "La tua mano",
  opponentsHand: "La mano dell'avversario",
  lastTrick: "Ultima presa",
  youDrew: "Hai pescato",
  trumps: "Briscola",
  noTrumps: "Senza briscola",
  stock: (count) => `Tallone: ${count}`,
  faceUp: (card) => `Scoperta: ${card}`,
  trickOf: (trick, all) => `Presa ${trick} di ${all}`,
  countFrom: (trick) => `Contano dalla ${trick}ª`,
  score: (yours, theirs) => `Tu ${yours}, avversario ${theirs}`,
  led: { hand: (card) => `Hai giocato ${card}.`, against: (card) => `L'avversario ha giocato ${card}.` },
  took: {
    hand: (won, lost) => `Hai preso con ${won} su ${lost}.`,
    against: (won, lost) => `L'avversario ha preso con ${won} su ${lost}.`,
  },
  yourLead: "Tocca una carta per uscire.",
  yourReply: "Tocca la tua risposta.",
  yourMove: "Tocca a te.",
  moveForOther: "Tocca una carta dell'avversario.",
  endings: { hand: "Hai vinto!", against: "Hai perso.", draw: "Pareggio." },
  puzzleNews: {
    open: "Una sola uscita fa la maggioranza delle prese.",
    right: "È l'uscita giusta!",
    wrong: "Questa uscita non fa la maggioranza delle prese. Provane un'altra.",
  },
  tally: (won, lost, drawn) => `Vinte ${won} · Perse ${lost}${drawn ? ` · Pari ${drawn}` : ""}`,

  best: "la migliore",
  worth: tricks,
  playCard: (card) => `Nessuna carta fa più prese di ${card}.`,
  everyCard: "I numeri di ogni carta",
  exactNote: "I numeri sulle carte sono esatti: le prese finali di quella mano con gioco perfetto.",
  estimateNote:
    "Stime da smazzate immaginate, con il loro errore standard. Non tiene conto di come gioca davvero l'avversario.",
  worthColumns: ["Carta", "Prese", "Non si supera", "Vince la partita"],
  prize: (card, sign, worth) =>
    sign === 0
      ? `La carta scoperta, ${card}, non è chiaramente migliore né peggiore di una ignota.`
      : `La carta scoperta, ${card}, vale circa ${tricks(worth)} ${sign > 0 ? "più" : "meno"} di una ignota.`,
  evenSo: "Tuttavia:",
  reasons: {
    only: ({ card }) => `${card} è l'unica carta che si può giocare.`,
    exact: ({ card, rival, margin }) =>
      rival && margin
        ? `Con gioco perfetto, ${card} fa ${tricks(margin)} più di ${rival}.`
        : "Con gioco perfetto, ogni carta fa le stesse prese.",
    cheapest: ({ card, takes }) => `${card} è la carta meno preziosa che ${likely(takes)}.`,
    stronger: ({ card, takes, rival, margin }) =>
      `${card} ${likely(takes)}, e ${gains(margin)} ${rival ?? ""}, che è meno preziosa.`,
    duck: ({ card, rival, margin }) =>
      `Cedere la presa con ${card} ${gains(margin)} ${rival ?? ""}, che proverebbe a vincerla.`,
    spare: ({ card }) => `È improbabile che una tua carta la vinca, quindi cedi ${card}.`,
  },

  player: "Giocatore",
  bank: "Banco",
  dealer: "Mazziere",
  move: "Mossa",
  card: "Carta",
  total: "Totale",
  moves: { hit: "Carta", stand: "Sto", swap: "Cambio" },
  bet: (stake) => `Puntata ${stake}`,
  bets: (count) => `${count} ${/^\D?1$/.test(count) ? "puntata" : "puntate"}`,
  otherDrew: (card) => `L'avversario ha pescato: ${card}.`,
  otherBet: (stake) => `Il giocatore punta ${stake}.`,
  otherDid: { stand: "Il giocatore sta.", swap: "Il giocatore cambia." },
  house: {
    swap: (isAllowed) => (isAllowed ? "Con cambio" : "Senza cambio"),
    wild: (isWild) => (isWild ? "Con la matta" : "Senza matta"),
    double: {
      always: "Il 7½ paga doppio",
      "two-cards": "Il 7½ di due carte paga doppio",
      never: "Nessun pagamento doppio",
    },
    royal: "7½ reale",
    bets: (most) => `Puntate da 1 a ${most}`,
  },
  gain: "Guadagno in puntate",
  gainNote: "Quanto guadagni in media contro un gioco perfetto.",
  chanceToWin: "Probabilità di vincere",
  exactChances: "Queste probabilità sono esatte.",
  mixNote: "Il gioco migliore alterna queste mosse a caso, per non farsi leggere.",
  rollDice: "Tira i dadi",
  rolled: (roll, move) => `${roll} su 100: ${move}`,
  belief: (cards) => `Se il giocatore gioca bene, la carta coperta è ${cards}.`,
  yourChoices: "Le tue scelte",
  better: "Meglio",
  right: "Giusto",
  ofChance: (chance) => `${chance} in più di vincere`,

  yourCards: "Le tue carte",
  playersCards: "Le carte del giocatore",
  gone: "Già uscite",
  betMade: "Puntata",
  bust: "Hai sballato",
  nextCardIs: "La prossima carta che tocchi",
  targets: {
    hand: "Mia carta",
    swap: "Da un cambio",
    seen: "Già uscita",
    bank: "Mia carta",
    against: "Ha chiesto",
    swapped: "Ha cambiato",
    shown: "Ha mostrato 7½",
  },
  tapPrompts: {
    player:
      "Tocca la carta che hai ricevuto. Le carte scoperte degli altri, e quelle delle mani precedenti, vanno in «Già uscita». Tocca una carta sul tavolo per toglierla.",
    bank: "Segna in ordine che cosa ha fatto il giocatore, e poi la tua carta. Per un cambio o un 7½, tocca la carta che ha scoperto. Tocca una carta sul tavolo per toglierla.",
  },
  remove: (card) => `Togli: ${card}`,
  takeBack: "Queste carte non sono possibili. Toccane una per toglierla, o mescola.",
  nextHandSameDeck: "Altra mano, senza mescolare",
  shuffled: "Mescola",

  firstChart: "Giocatore: prima carta",
  laterChart: "Giocatore: poi",
  bankChart: "Banco: pesca fino ad avere",
  openTotal: "Totale scoperto",
  standsOn: "Stai con",
  withWild: "Con la matta",
  after: { up: "dopo una carta", down: "dopo un cambio" },
  againstShown: "Contro un 7½ mostrato, pesca fino ad avere 7½.",
  chartLoses: (player, bank, playerAtWorst, bankAtWorst) =>
    `Contro un gioco perfetto, questa tabella costa in media ${player} puntate a mano al giocatore, e ${bank} al banco. Contro chi la conosce e la sfrutta fino in fondo, costa ${playerAtWorst} e ${bankAtWorst}.`,

  tapHand: (count) => `Tocca le tue carte: ${count} di 13.`,
  due: {
    up: "Quale carta è scoperta?",
    against: "Quale carta ha giocato l'avversario?",
    drawn: "Quale carta hai pescato?",
    play: "Tocca la carta che giochi.",
  },
  orOtherLed: "Oppure, se esce l'avversario, tocca la sua carta.",
  record: "Partita",
  recordHelp:
    "La prima riga è la tua mano. Ogni presa ha la carta scoperta, l'uscita, la risposta e, se hai perso, la carta che hai pescato. Dalla presa 14 in poi, solo l'uscita e la risposta. I semi sono S (picche), H (cuori), D (quadri) e C (fiori).",

  graph: "Le tue prese attese, dalla prima presa all'ultima",
  legend: { estimate: "Stima", exact: "Esatto", hand: "Errore tuo", against: "Errore avversario" },
  previous: "Mossa precedente",
  next: "Mossa successiva",
  faceUpCard: "Scoperta",
  ledCard: "Uscita",
  playedCard: "Giocata",
  playedIn: {
    hand: (trick, card) => `Presa ${trick}: hai giocato ${card}.`,
    against: (trick, card) => `Presa ${trick}: l'avversario ha giocato ${card}.`,
  },
  cost: (lost, best) => `È costato ${tricks(lost)}. Era meglio ${best}.`,
  noLoss: "Nessuna carta era migliore.",
  noClearLoss: "Nessuna carta era chiaramente migliore.",
  mistakes: (count) =>
    count === 0 ? "Non hai fatto errori evidenti." : `Hai fatto ${count} ${count === 1 ? "errore" : "errori"}.`,
  mistake: (trick, card, lost) => `Presa ${trick}: ${card} costa ${lost}`,
  tryFromHere: "Riprova da qui",
  nothingPlayed: "Non c'è ancora nessuna carta da analizzare.",

  input: "Input",
  answer: "Rispondi",
  answers: "Risposte",
  example: "Esempio",
  answersHere: "Le risposte compaiono qui. Sono esatte.",
  answered: (count) => `Casi risolti: ${count}.`,
  firstShown: (count) => `Sono mostrati i primi ${count}. Copia e Salva li danno tutti.`,
  formats: {
    seven:
      "Il numero dei casi e, per ciascuno, la tua prima carta e quante ne restano di F e da 1 a 7. La risposta è la probabilità di vincere chiedendo carta e stando.",
    orko: "Una riga per smazzata, con la metà del mazzo di chi esce. La risposta è il numero delle sue prese.",
    whist:
      "Una riga BRISCOLA / MANO / AVVERSARIO per finale, con S, H, D, C o NT come briscola. La risposta è il numero di prese di MANO se esce.",
  },

  thinking: "Sto pensando…",
  downloading: (megabytes) => `Scarico ${megabytes} MB`,
  copied: "Copiato.",
  cannotCopy: "Il browser non permette di copiare. Usa Salva.",
  cannotRead: "Il file non si può leggere.",
  problem: "Non ha funzionato",
  stopped: "Fermato",
  badLink: "Questo link non si può aprire.",
  causes: {
    usage: "Questo non si può leggere.",
    input: "Questo non si può leggere.",
    network: "Un download non è riuscito. Controlla la connessione e riprova. Non si è perso nulla.",
    download: "Un download non è riuscito. Riprova. Non si è perso nulla.",
    damaged: "Un download è arrivato danneggiato. Riprova. Non si è perso nulla.",
    stopped: "Hai fermato il lavoro. Non si è perso nulla.",
    internal: "Il motore si è bloccato, forse per mancanza di memoria. Riprova.",
  },
  warnings: {
    storage:
      "Lo spazio del browser è pieno o disattivato. Puoi continuare, ma punteggi e download non vengono conservati. Salva il link di una partita per ritrovarla.",
    live: "Ora una tabella non si può scaricare, quindi le risposte sono calcolate al momento. Sono le stesse, ma più lente.",
  },
};
