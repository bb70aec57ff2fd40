// Drives a slow page with a slow engine, and after each step holds it against a plain model.

import { type BrowserContext, type Page, expect } from "@playwright/test";
import type { GameState, GermanNext, SieteNext } from "../engine/replies.ts";
import { download, ending, flagsOf, keptGames, moves, press, settled, terminal, test } from "./site.ts";

const STEPS = 22;

function chance(seed: number) {
  let state = seed;
  return <T>(all: T[]) => all[(state = (state * 48271) % 2147483647) % all.length] as T;
}

async function slowDown(context: BrowserContext, page: Page): Promise<void> {
  await context.addInitScript(() => {
    if (location.host) localStorage.setItem("cardbase.2.setting.page", '{"pace": "fast"}');
    const post = Reflect.get(Worker.prototype, "postMessage") as (order: unknown) => void;
    Worker.prototype.postMessage = function (order: unknown) {
      setTimeout(() => post.call(this, order), 80);
    };
  });
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 3 });
}

/** Steps that must leave everything as it is. */
const detours = (page: Page) => [
  () => page.reload(),
  async () => {
    await press(page, "cardbase");
    await page.goBack();
  },
  async () => {
    await press(page, "cardbase", "My games");
    const buffer = Buffer.from(await download(page, "Save the list"));
    await page.getByLabel("Read a saved list").setInputFiles({ name: "list.json", mimeType: "text/plain", buffer });
    await expect(page.locator(".notice").first()).toContainText("further: 0");
    await page.goBack();
    await page.goBack();
  },
];

for (const [seed, link] of [
  "siete?rules=spanish",
  "siete?rules=spanish&bank",
  "seven?",
  "orko?ranks=2",
  "orko?ranks=2&second",
  "whist?tricks=3",
  "whist?tricks=3&second",
  "german?level=easy",
  "german?level=easy&second",
].entries()) {
  test(`${link} follows the model`, async ({ page, site, context }) => {
    const [pick, [game = "", options = ""]] = [chance(seed + 7), link.split("?")];
    const flags = options.split("&").flatMap((flag) => (flag ? `--${flag}` : []));
    /** Each deal, with the moves that the visitor's last choice led to. */
    const deals: { seed: string; state: GameState; isKept: boolean }[] = [];
    const after = (deal: string, played: string[]): GameState => {
      const words = [
        "play",
        game,
        "--json",
        ...flags,
        `--seed=${deal}`,
        ...(played.length ? ["--played", ...played] : []),
      ];
      const state = JSON.parse(terminal(words)) as GameState;
      return state.legal.length === 1 ? after(deal, [...state.played, ...state.legal]) : state;
    };
    const deal = async () => {
      await expect.poll(() => deals.some((it) => it.seed === flagsOf(page).get("seed"))).toBe(false);
      await expect(page).toHaveURL(/seed=\d/);
      const fresh = flagsOf(page).get("seed") ?? "";
      const state = after(fresh, []);
      const dealt = { seed: fresh, state, isKept: state.over };
      deals.push(dealt);
      return dealt;
    };
    await slowDown(context, page);
    await site.open(`#/play/${link}`);
    let now = await deal();
    const move = async (tab: Page, isTyped: boolean) => {
      const chosen = pick(now.state.legal);
      now = Object.assign(now, { state: after(now.seed, [...now.state.played, chosen]), isKept: true });
      if (isTyped && "tricks" in now.state) await tab.keyboard.type(chosen.toLowerCase());
      else
        await moves(tab)
          .and(tab.locator(`[data-key^="${chosen} "], [data-type="${chosen}"]`))
          .click();
    };
    const steps = [
      () => move(page, false),
      () => move(page, false),
      () => move(page, true),
      async () => {
        await move(page, true);
        if (!now.state.over && "tricks" in now.state) await move(page, true);
      },
      async () => {
        if (now.state.undo === null) return;
        now.state = after(now.seed, now.state.played.slice(0, now.state.undo));
        await press(page, "Undo");
      },
      async () => {
        if (!now.isKept) return;
        const tab = await context.newPage();
        await tab.goto(page.url());
        await move(tab, false);
        await settled(tab);
        await tab.close();
      },
      ...detours(page),
    ];
    for (let step = 0; step < STEPS; step++) {
      if (!now.state.over) await pick(steps)();
      else {
        await press(page, /^(New game|Next hand)$/);
        await expect(page).not.toHaveURL(/seed=random/);
        now = await deal();
      }
      await expect.poll(() => flagsOf(page).get("played") ?? "").toBe(now.state.played.join(" "));
      await expect(now.state.over ? ending(page) : moves(page).first()).toBeVisible();
      await expect(page.locator(".felt > .hand .card, .felt [aria-label^=You].seat .card")).toHaveCount(
        now.state.hand.length,
      );
      const count = (side: string) => deals.filter(({ state }) => state.winner === side).length;
      if (deals.some(({ state }) => state.over)) {
        await expect(page.locator(".tally")).toContainText(`Won ${count("hand")} · Lost ${count("against")}`);
      } else await expect(page.locator(".tally")).toBeHidden();
      const listed = (await keptGames(page)).map((it) => new URLSearchParams(it.link.split("?")[1]));
      expect(listed.map((it) => [it.get("seed"), it.get("played") ?? ""]).sort()).toEqual(
        deals.flatMap((it) => (it.isKept ? [[it.seed, it.state.played.join(" ")]] : [])).sort(),
      );
    }
    await press(page, "cardbase", "My games");
    const ended = deals.filter(({ isKept }) => isKept).length;
    await expect(page.locator(".entry")).toHaveCount(game === "siete" || game === "seven" ? 1 : ended);
  });
}

for (const link of ["german?", "siete?players=2&seat=2", "siete?players=2&seat=bank"]) {
  test(`a real table of ${link} drops no card of a burst`, async ({ page, site, context }) => {
    const [pick, [game = "", options = ""]] = [chance(link.length), link.split("?")];
    const flags = options.split("&").flatMap((flag) => (flag ? `--${flag}` : []));
    const next = (record: string) =>
      JSON.parse(terminal(["advise", game, "--next", "--wait", "--json", ...flags, `--record=${record}`])) as
        GermanNext | SieteNext;
    const labels: Record<string, string> = { stand: "Stand", next: "Next hand" };
    let record = "";
    const enter = async () => {
      const reply = next(record);
      const all = "choices" in reply ? reply.choices : reply.next.map((it) => ({ ...it, action: null }));
      const chosen = pick(all.filter(({ card, action }) => card ?? labels[action ?? ""]));
      record = chosen.record;
      if (chosen.card) await page.keyboard.type(`${chosen.card.toLowerCase()} `);
      else await page.getByRole("button", { name: labels[chosen.action ?? ""] }).dispatchEvent("click");
    };
    const burst = async () => {
      for (let count = 0; count < 4; count++) await enter();
    };
    const undo = async () => {
      await enter();
      record = next(record).undo ?? "";
      await page.getByRole("button", { name: "Undo" }).dispatchEvent("click");
    };
    await slowDown(context, page);
    await site.open(`#/advise/${link}`);
    for (let step = 0; step < STEPS / 2; step++) {
      await (step === 0 ? burst : pick([burst, burst, burst, burst, undo, ...detours(page)]))();
      await expect.poll(() => flagsOf(page).get("record")).toBe(record);
      await page.locator("main:not([aria-busy]) [data-keys]").waitFor();
      expect(await keptGames(page)).toHaveLength(1);
    }
  });
}
