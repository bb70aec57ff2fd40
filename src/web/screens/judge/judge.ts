// Answers the input of a judge, and judges the output of a student's program.

import { Address, type Grade, LANES } from "../../engine/index.ts";
import {
  type Child,
  PRIMARY,
  type Screen,
  type Visit,
  ask,
  askText,
  box,
  button,
  buttons,
  change,
  complain,
  control,
  copy,
  explanation,
  fileChooser,
  go,
  html,
  link,
  notify,
  paragraph,
  quiet,
  redraw,
  save,
  section,
  upTo,
} from "../../page/index.ts";
import { draft, keepDraft, remember, settings } from "../../store/index.ts";
import { number, text } from "../../text/index.ts";
import { rulesButton } from "../rules.ts";
import { hintsButton } from "./hints.ts";
import { type Judged, explained } from "./why.ts";

const EXAMPLES = {
  seven: "2\n7 12 4 4 4 4 4 4 3\nF 11 4 4 4 4 4 4 4\n",
  orko: "G1 G3 B2 R2 Y1 R3 R5 Y2 Y3 G5\n* * * * * * * * * *\n",
  whist: "S / AH 2S / KH QH\nS / AH KH / 2H 2S\n",
};
const LINES_IN_A_PAGE = 50;

/** What has been sent from a box or a file, and its reply once that has come. */
interface Sent {
  input: string | Uint8Array;
  file?: string;
  stop: AbortController;
  reply?: string[];
  failure?: unknown;
  done?: number;
  firstLine: number;
}

/** By the name of the box. They last while the visitor looks at a Why. */
const sent = new Map<string, Sent>();

function forget(name: string): void {
  sent.get(name)?.stop.abort();
  if (sent.delete(name)) redraw();
}

function send(name: string, request: Address, input: string | Uint8Array, file?: string): void {
  forget(name);
  const job: Sent = { input, stop: new AbortController(), firstLine: 0, ...(file && { file }) };
  const onProgress = (done: number) => {
    job.done = done;
    document.querySelector(`[data-key="${name}"] progress`)?.setAttribute("value", String(done));
  };
  sent.set(name, job);
  redraw();
  void askText(request, job.stop.signal, input, LANES.judge, onProgress)
    .then(
      (reply) => (job.reply = reply ? reply.split("\n") : []),
      (failure: unknown) => (job.failure = failure),
    )
    .then(() => {
      redraw();
      if (sent.get(name) === job) document.querySelector(`[data-key="${name}"]`)?.scrollIntoView({ block: "nearest" });
    });
}

/** A box whose text is kept. A reply goes as soon as the text is no longer what it answers. */
async function form(
  name: string,
  request: Address,
  labels: [box: string, button: string],
  placeholder: string,
  ...more: Child[]
) {
  const oninput = ({ target }: Event) => {
    keepDraft(name, (target as HTMLTextAreaElement).value);
    forget(name);
  };
  const field = html("textarea", { rows: 8, spellcheck: "false", wrap: "off", placeholder, oninput });
  field.value = await draft(name);
  // A paste cannot show whether its last line had an end.
  const sendTyped = async () => send(name, request, (await draft(name)).replace(/([^\r\n])$/, "$1\n"));
  // It never replaces what the visitor has typed.
  const example = async () => {
    if (!(await draft(name))) keepDraft(name, placeholder);
    await sendTyped();
  };
  const clear = () => {
    const setTo = (typed: string) => () => {
      keepDraft(name, typed);
      forget(name);
      redraw();
    };
    void draft(name).then((typed) => {
      if (typed) notify(text.cleared, setTo(typed));
      setTo("")();
    });
  };
  const actions = [
    button(labels[1], () => void sendTyped(), PRIMARY),
    fileChooser((bytes, file) => send(name, request, bytes, file), placeholder ? text.chooseFile : text.chooseOutput),
    placeholder && button(text.example, !field.value && (() => void example())),
    button(text.clear, clear, { "data-key": `clear ${name}` }),
  ];
  return [html("label", {}, labels[0], field), more, buttons(actions)];
}

function outcome(name: string, waiting: string, shown: (job: Sent, reply: string[]) => Child): HTMLElement {
  const job = sent.get(name);
  const reply = job?.reply
    ? shown(job, job.reply)
    : job?.failure
      ? explanation(job.failure)
      : job
        ? html("progress", { value: job.done ?? 0, "aria-label": text.thinking })
        : quiet(waiting);
  return html(
    "div",
    { class: "panel form", "data-key": name },
    job?.file && paragraph("advice", text.fromFile(job.file)),
    reply,
  );
}

const flagsOf = (line = "{}") => JSON.parse(line) as Address["flags"];

function answers(game: Judged, request: Address, job: Sent, lines: string[]): Child {
  const openCase = async (at: number) => {
    const cases = await askText(request.with({ cases: true }), job.stop.signal, job.input, LANES.judge);
    go(new Address(`why/${game}`, flagsOf(cases.split("\n")[at])));
  };
  const rows = lines.slice(job.firstLine, job.firstLine + LINES_IN_A_PAGE).map((line, row) => {
    const at = job.firstLine + row;
    const open = () => void openCase(at).catch(complain);
    return html(
      "li",
      {},
      html("span", { class: "quiet" }, text.caseNumber(number(at + 1))),
      html("samp", {}, line),
      button(text.why, open, { "aria-label": `${text.why}: ${at + 1}` }),
    );
  });
  const onchange = ({ target }: Event) => {
    job.firstLine = Math.max(0, Math.min(lines.length - 1, ((target as HTMLInputElement).valueAsNumber || 1) - 1)) | 0;
    redraw();
  };
  const from = html("input", { type: "number", min: 1, max: lines.length, value: job.firstLine + 1, onchange });
  const whole = () => lines.map((line) => `${line}\n`).join("");
  return [
    html("p", { role: "status" }, text.answered(number(lines.length))),
    buttons(
      button(text.copy, () => void copy(whole())),
      button(text.save, () => save(`${game}.out`, whole())),
    ),
    lines.length > LINES_IN_A_PAGE && html("label", { class: "field" }, html("span", {}, text.showFrom), from),
    html("ul", { class: "answers", "aria-label": text.answers }, rows),
  ];
}

async function student(game: "seven" | "orko", signal: AbortSignal): Promise<Child> {
  const file = Number(settings(game).file ?? 1);
  const [name, request] = [`${game} output`, new Address(`grade/${game}`, { file: String(file) })];
  const turnTo = (other: number) => () => {
    remember(game, { file: String(other) });
    forget(name);
    redraw();
  };
  const reply = sent.get(name)?.reply?.[0];
  const grade = reply === undefined ? undefined : (JSON.parse(reply) as Grade);
  const wrong = grade?.wrong;
  const flags = wrong && (await ask<Address["flags"]>(new Address(game, { cases: "" }), signal, wrong.input));
  const why = flags && (await explained(game, flags, signal));
  const verdict = grade && [
    html(
      "p",
      { class: grade.cause === null ? "verdict" : "verdict bad", role: "status" },
      grade.cause === null ? text.accepted(grade.cases) : text.refused(grade.judge),
    ),
    paragraph("", wrong && `${text.casesRight(grade.right, grade.cases)} `, text.progressOfFile(file, grade.files)),
    !grade.cause && file < grade.files && buttons(button(text.nextFile, turnTo(file + 1), PRIMARY)),
    grade.mistake && [
      paragraph("advice", text.slips[grade.mistake]),
      html("p", { class: "detail", lang: "en" }, grade.cause),
    ],
    wrong && [
      paragraph("advice", text.wrongCase(wrong.number, wrong.expected, wrong.got.slice(0, 60))),
      wrong.open && paragraph("", text.ourReading),
      paragraph("detail", wrong.input),
      box("position", why),
    ],
  ];
  const saveTests = () =>
    void askText(request.with({ input: true })).then(
      (input) => save(`${game}-tests-${file}.in`, `${input}\n`),
      complain,
    );
  const steps = [
    paragraph("", text.studentSteps),
    buttons(button(text.saveTests(file), saveTests), file > 1 && button(text.firstFile, turnTo(1)), hintsButton(game)),
  ];
  const own = section(
    "panel form",
    text.checkSolution,
    steps,
    await form(name, request, [text.yourOutput, text.check], ""),
  );
  return box(
    "columns even",
    own,
    outcome(name, text.verdictHere, () => verdict),
  );
}

export async function judge(game: Judged, { address, signal }: Visit): Promise<Screen> {
  const setRanks = (ranks: unknown) => {
    forget(game);
    change(address.with({ ranks: String(ranks) }));
  };
  const ranks = game === "orko" && control(["ranks", upTo(13)], address, setRanks).element;
  const input = await form(game, address, [text.input, text.answer], EXAMPLES[game], quiet(text.formats[game]), ranks);
  const result = outcome(game, text.answersHere, (job, lines) => answers(game, address, job, lines));
  return {
    title: `${text.games[game].name} · ${text.judge}`,
    tools: [rulesButton(game), game !== "seven" && link(text.explore, `advise/${game}`)],
    content: [box("columns even", box("panel form", input), result), game !== "whist" && (await student(game, signal))],
  };
}
