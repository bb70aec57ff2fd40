// The page's words in Spanish.

import type { Text } from "./english.ts";

const suits = {
  spades: "picas", hearts: "corazones", diamonds: "diamantes", clubs: "tréboles",
  red: "rojo", yellow: "amarillo", green: "verde", blue: "azul",
  coins: "oros", cups: "copas", swords: "espadas", batons: "bastos",
};
const ranks: Record<string, string> = { A: "as", K: "rey", Q: "reina", J: "jota" };
const tricks = (count: string) => `${count} ${count === "1" ? "baza" : "bazas"}`;
const gains = (margin: string | null) => (margin ? `gana unas ${tricks(margin)} más que` : "rinde casi igual que");

export const spanish: Text = {
  ownName: "Español",
  language: "Idioma",
  motto: "El mejor juego que hay",
  intro: "Juega contra él, consúltalo en una mesa de verdad y descubre dónde se perdió una partida.",
  privacy: "Todo funciona en tu dispositivo, sin cuenta y sin rastreo.",
  keepOffline: "Descargar todo para jugar sin conexión",
  keptOffline: "Se han descargado todos los juegos.",
  games: {
    german: {
      name: "Whist alemán",
      about: "Gana buenas cartas en las primeras 13 bazas y úsalas en las 13 últimas.",
      rules: [
        "Cada jugador recibe 13 cartas, y las otras 26 forman el mazo. Se descubre la de arriba, y su palo es triunfo toda la partida.",
        "Quien sale juega cualquier carta. El otro debe asistir al palo si puede. Gana la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida. El as es la más alta, y quien gana sale.",
        "Quien gana se lleva la carta descubierta, y quien pierde roba la siguiente sin enseñarla.",
        "Tras 13 bazas se acaba el mazo. Solo cuentan las 13 últimas, y con siete se gana. En las opciones puedes contar las 26.",
      ],
    },
    siete: {
      name: "Siete y media",
      about: "Acércate a 7½ con una carta tapada, contra una banca que decide.",
      rules: [
        "Las cartas valen su número, y las figuras medio punto. El jugador recibe una carta tapada, la mira y apuesta.",
        "Puede pedir cartas descubiertas hasta que se planta. Con las reglas españolas también puede cambiar: descubre su carta tapada y recibe la siguiente tapada.",
        "Si pasa de 7½ pierde en el acto. Con 7½ enseña sus cartas y se detiene.",
        "Después la banca roba hasta plantarse, y pierde si pasa de 7½. Si no, gana el total más alto, y el empate es de la banca.",
        "Con las reglas italianas el rey de oros (★) es comodín y vale lo que más convenga. Un 7½ real tiene solo dos cartas, y gana al 7½ de la banca con más.",
      ],
    },
    whist: {
      name: "Finales de whist",
      about: "Las dos manos están a la vista, y el programa nunca falla.",
      rules: [
        "Las dos manos están a la vista. Gana todas las bazas que puedas.",
        "Quien sale juega cualquier carta. El otro debe asistir al palo si puede. Gana la baza el triunfo más alto o, si no hay, la carta más alta del palo de salida. El as es la más alta, y quien gana sale.",
        "En un problema, solo una salida gana la mayoría de las bazas.",
      ],
    },
    orko: {
      name: "Orko",
      about: "Cuatro colores y manos a la vista, de la CCC 2004.",
      rules: [
        "La baraja tiene los valores del 1 al 5 en cuatro colores, y cada jugador tiene la mitad, a la vista. Gana todas las bazas que puedas.",
        "Quien sale juega cualquier carta. El otro debe jugar ese color si puede. Solo una carta más alta de ese color le quita la baza a quien salió. Quien gana sale.",
      ],
    },
    seven: {
      name: "Seven and a half",
      about: "Pide o plántate contra un crupier, del problema P97400 de Jutge.",
      rules: [
        "Las cartas valen su número, y las figuras medio punto. Puedes pedir cartas hasta que te plantas. Si pasas de 7½, pierdes.",
        "Después el crupier roba hasta superarte. Ganas si con ello pasa de 7½, o si se acaban las cartas.",
      ],
    },
  },
  aims: {
    german: "Asiste al palo si puedes. Quien gana la baza se lleva la carta descubierta: reúne una buena mano para las 13 últimas.",
    open: "Asiste al palo si puedes, y gana todas las bazas posibles.",
    siete: "Acércate a 7½ más que el otro, sin pasarte. Una figura vale ½, y el empate es de la banca.",
    seven: "Acércate a 7½ sin pasarte. Una figura vale ½. Después el crupier roba hasta superarte o pasarse.",
  },

  play: "Jugar", advise: "Consejo en la mesa", review: "Análisis", reviewRecord: "Analizar una partida", chart: "Tabla",
  judge: "Entrada del juez", explore: "Explorar", puzzle: "Problema", resumeGame: "Continuar", resumeAdvice: "Continuar el consejo",
  rules: "Reglas", options: "Opciones", houseRules: "Variantes", position: "Posición", hint: "Pista", undo: "Deshacer",
  newGame: "Otra partida", nextHand: "Otra mano", apply: "Aplicar", cancel: "Cancelar", close: "Cerrar", reset: "Borrar",
  print: "Imprimir", save: "Guardar", copy: "Copiar", open: "Abrir", paste: "Pegar una partida", chooseFile: "Elegir un archivo",
  stop: "Detener", tryAgain: "Reintentar", back: "Atrás", home: "Inicio", toGame: "A la partida",

  flags: {
    level: "Rival", second: "Primera salida", score: "Bazas que cuentan", bank: "Tu puesto", rules: "Reglas",
    swap: "El jugador puede cambiar", wild: "El rey de oros es comodín", royal: "7½ real", double: "El 7½ se paga doble",
    "max-bet": "Apuesta máxima", tricks: "Cartas por mano", trump: "Triunfo", ranks: "Valores por color",
    hand: "Tus cartas", against: "La otra mano", led: "Salida del rival, si la hay",
  },
  choices: {
    any: { none: "Según estas reglas", yes: "Sí", no: "No" },
    level: { easy: "Fácil", normal: "Normal", best: "El mejor" },
    second: { none: "Tú", on: "El rival" },
    score: { last: "Las 13 últimas", all: "Las 26" },
    bank: { none: "Jugador", on: "Banca" },
    rules: { spanish: "Españolas", italian: "Italianas" },
    double: { always: "Siempre", "two-cards": "Con dos cartas", never: "Nunca" },
    trump: { none: "Cualquier palo", S: "Picas", H: "Corazones", D: "Diamantes", C: "Tréboles", NT: "Sin triunfo" },
  },

  suits,
  cardName: (rank, suit) =>
    ["red", "yellow", "green", "blue"].includes(suit) ? `${rank} ${suits[suit]}` : `${ranks[rank] ?? rank} de ${suits[suit]}`,
  face: "Figura", wildCard: "Comodín", hiddenCard: "carta tapada", down: "tapada",
  hiddenCards: (count) => `Cartas tapadas: ${count}`,

  sides: { hand: "Tú", against: "Rival" },
  yourHand: "Tu mano", opponentsHand: "La mano del rival", lastTrick: "Última baza", youDrew: "Robaste",
  trumps: "Triunfo", noTrumps: "Sin triunfo",
  stock: (count) => `Mazo: ${count}`,
  faceUp: (card) => `Descubierta: ${card}`,
  trickOf: (trick, all) => `Baza ${trick} de ${all}`,
  countFrom: (trick) => `Cuentan desde la ${trick}`,
  score: (yours, theirs) => `Tú ${yours}, rival ${theirs}`,
  led: { hand: (card) => `Saliste con ${card}.`, against: (card) => `El rival salió con ${card}.` },
  took: {
    hand: (won, lost) => `Tu ${won} ganó a ${lost}.`,
    against: (won, lost) => `El rival ganó a tu ${lost} con ${won}.`,
  },
  yourLead: "Toca una carta para salir.", yourReply: "Toca tu respuesta.", yourMove: "Te toca.",
  moveForOther: "Toca una carta del rival.",
  endings: { hand: "¡Has ganado!", against: "Has perdido.", draw: "Empate." },
  puzzleNews: {
    open: "Solo una salida gana la mayoría de las bazas.",
    right: "¡Esa es la salida correcta!",
    wrong: "Esa salida no gana la mayoría de las bazas. Prueba otra.",
  },
  tally: (won, lost, drawn) => `Ganadas ${won} · Perdidas ${lost}${drawn ? ` · Empates ${drawn}` : ""}`,

  best: "la mejor",
  worth: tricks,
  playCard: (card) => `${card} gana el máximo de bazas.`,
  everyCard: "Las cifras de cada carta",
  exactNote: "Las cifras de las cartas son exactas: las bazas de esa mano con juego perfecto.",
  estimateNote: "Estimaciones a partir de repartos imaginados, con su error típico. No incluye cómo juega de verdad el rival.",
  worthColumns: ["Carta", "Bazas", "Gana esta baza", "Gana la partida"],
  prize: (card, sign, worth) =>
    sign === 0
      ? `La descubierta, ${card}, no es claramente mejor ni peor que una carta sin ver.`
      : `La descubierta, ${card}, vale unas ${tricks(worth)} ${sign > 0 ? "más" : "menos"} que una carta sin ver.`,
  reasons: {
    only: ({ card }) => `${card} es la única carta que se puede jugar.`,
    exact: ({ card, rival, margin }) =>
      rival && margin ? `Con juego perfecto, ${card} gana ${tricks(margin)} más que ${rival}.` : "Con juego perfecto, todas las cartas ganan las mismas bazas.",
    cheapest: ({ card, takes }) => `${card} es la carta más barata que probablemente la gane (${takes}).`,
    stronger: ({ card, takes, rival, margin }) => `${card} probablemente la gane (${takes}), y ${gains(margin)} ${rival ?? ""}, que es más barata.`,
    duck: ({ card, rival, margin }) => `Ceder la baza con ${card} ${gains(margin)} ir a por ella con ${rival ?? ""}.`,
    spare: ({ card }) => `Es poco probable que la ganes con ninguna carta, así que suelta ${card}.`,
  },

  player: "Jugador", bank: "Banca", dealer: "Crupier", move: "Jugada", card: "Carta", total: "Total",
  moves: { hit: "Pedir", stand: "Plantarse", swap: "Cambiar" },
  bet: (stake) => `Apuesta ${stake}`,
  bets: (count) => `${count} ${/^\D?1$/.test(count) ? "apuesta" : "apuestas"}`,
  otherDrew: (card) => `El rival ha robado: ${card}.`,
  otherBet: (stake) => `El jugador apuesta ${stake}.`,
  otherDid: { stand: "El jugador se planta.", swap: "El jugador cambia." },
  house: {
    swap: (isAllowed) => (isAllowed ? "Con cambio" : "Sin cambio"),
    wild: (isWild) => (isWild ? "Rey de oros comodín" : "Sin comodín"),
    double: { always: "El 7½ paga doble", "two-cards": "El 7½ de dos cartas paga doble", never: "Sin pago doble" },
    royal: "7½ real",
    bets: (most) => `Apuestas de 1 a ${most}`,
  },
  gain: "Ganancia en apuestas", gainNote: "Lo que ganas de media contra un juego perfecto.",
  chanceToWin: "Probabilidad de ganar", exactChances: "Estas probabilidades son exactas.",
  mixNote: "El mejor juego alterna estas jugadas al azar, para que no se pueda adivinar.",
  rollDice: "Tirar los dados",
  rolled: (roll, move) => `${roll} de 100: ${move}`,
  belief: (cards) => `Si el jugador juega bien, la carta tapada es ${cards}.`,
  yourChoices: "Tus decisiones", better: "Mejor", right: "Correcto",
  ofChance: (chance) => `${chance} más de ganar`,

  yourCards: "Tus cartas", playersCards: "Las cartas del jugador", gone: "Ya salidas", betMade: "Apuesta", bust: "Te has pasado",
  nextCardIs: "La próxima carta que toques",
  targets: {
    hand: "Mi carta", swap: "Por un cambio", seen: "Ya salida",
    bank: "Mi carta", against: "Él pidió", swapped: "Él cambió", shown: "Él enseñó 7½",
  },
  tapPrompts: {
    player: "Toca la carta que te han dado. Las cartas descubiertas de los demás, y las de manos anteriores, van en «Ya salida». Toca una carta de la mesa para quitarla.",
    bank: "Marca por orden lo que hizo el jugador, y después tu carta. En un cambio o un 7½, toca la carta que descubrió. Toca una carta de la mesa para quitarla.",
  },
  remove: (card) => `Quitar: ${card}`,
  takeBack: "Estas cartas no son posibles. Toca una para quitarla, o baraja.",
  nextHandSameDeck: "Otra mano, sin barajar", shuffled: "Barajar",

  firstChart: "Jugador: primera carta", laterChart: "Jugador: después", bankChart: "Banca: roba hasta tener",
  openTotal: "Total a la vista", standsOn: "Plántate con", withWild: "Con el comodín",
  after: { up: "tras pedir", down: "tras cambiar" },
  againstShown: "Contra un 7½ enseñado, roba hasta tener 7½.",
  chartLoses: (player, bank, playerAtWorst, bankAtWorst) =>
    `Contra un juego perfecto, esta tabla cuesta de media ${player} apuestas por mano al jugador, y ${bank} a la banca. Contra quien la conoce y la aprovecha al máximo, cuesta ${playerAtWorst} y ${bankAtWorst}.`,

  tapHand: (count) => `Toca tus cartas: ${count} de 13.`,
  due: {
    up: "¿Qué carta está descubierta?", against: "¿Qué carta jugó el rival?",
    drawn: "¿Qué carta robaste?", play: "Toca la carta que juegas.",
  },
  orOtherLed: "O, si sale el rival, toca su carta.",
  record: "Partida",
  recordHelp: "La primera línea es tu mano. Cada baza lleva la carta descubierta, la salida, la respuesta y, si perdiste, la carta que robaste. Desde la baza 14, solo la salida y la respuesta. Los palos son S (picas), H (corazones), D (diamantes) y C (tréboles).",

  graph: "Tus bazas esperadas, de la primera baza a la última",
  legend: { estimate: "Estimación", exact: "Exacto", hand: "Error tuyo", against: "Error del rival" },
  previous: "Jugada anterior", next: "Jugada siguiente", faceUpCard: "Descubierta", ledCard: "Salida", playedCard: "Jugada",
  playedIn: {
    hand: (trick, card) => `Baza ${trick}: jugaste ${card}.`,
    against: (trick, card) => `Baza ${trick}: el rival jugó ${card}.`,
  },
  cost: (lost, best) => `Costó ${tricks(lost)}. Era mejor ${best}.`,
  noLoss: "Ninguna carta era mejor.", noClearLoss: "Ninguna carta era claramente mejor.",
  mistakes: (count) => (count === 0 ? "No cometiste errores." : `Cometiste ${count} ${count === 1 ? "error" : "errores"}.`),
  mistake: (trick, card, lost) => `Baza ${trick}: ${card} costó ${lost}`,
  tryFromHere: "Reintentar desde aquí", nothingPlayed: "Aún no hay ninguna carta que analizar.",

  input: "Entrada", answer: "Responder", answers: "Respuestas", example: "Ejemplo", answersHere: "Las respuestas aparecen aquí. Son exactas.",
  answered: (count) => `Casos respondidos: ${count}.`,
  firstShown: (count) => `Se muestran los primeros ${count}. Copiar y Guardar dan todos.`,
  formats: {
    seven: "El número de casos y, para cada uno, tu primera carta y cuántas quedan de F y de 1 a 7. La respuesta es la probabilidad de ganar pidiendo y plantándose.",
    orko: "Una línea por reparto, con la mitad de la baraja de quien sale. La respuesta son las bazas que gana.",
    whist: "Una línea TRIUNFO / MANO / RIVAL por final, con S, H, D, C o NT como triunfo. La respuesta son las bazas que gana MANO si sale.",
  },

  thinking: "Pensando…",
  downloading: (megabytes) => `Descargando ${megabytes} MB`,
  copied: "Copiado.", cannotCopy: "El navegador no permite copiar. Usa Guardar.", cannotRead: "No se puede leer el archivo.",
  problem: "No ha funcionado", stopped: "Detenido", badLink: "No se puede abrir este enlace.",
  causes: {
    usage: "Esto no se puede leer.",
    input: "Esto no se puede leer.",
    network: "Ha fallado una descarga. Revisa la conexión y reinténtalo. No se ha perdido nada.",
    download: "Ha fallado una descarga. Reinténtalo. No se ha perdido nada.",
    damaged: "Una descarga llegó dañada. Reinténtalo. No se ha perdido nada.",
    stopped: "Has detenido el trabajo. No se ha perdido nada.",
    internal: "El motor ha fallado, quizá por falta de memoria. Reinténtalo.",
  },
  warnings: {
    storage: "El almacenamiento del navegador está lleno o desactivado. Puedes seguir, pero no se guardan el marcador ni las descargas. Guarda el enlace de una partida para conservarla.",
    live: "Ahora no se puede descargar una tabla, así que las respuestas se calculan al momento. Son las mismas, pero más lentas.",
  },
};
