// The part of the link after `#`. It is a request, with its flags as parameters.

/** A switch that is on is the empty text. */
export type Flags = Readonly<Record<string, string | undefined>>;

const SWITCHES = ["second", "puzzle", "hint", "review", "wait", "chart", "next", "all", "json", "live", "stats"];
/** Parameters that only say what the page shows. */
const OF_THE_PAGE = ["at", "seat"];

export class Address {
  readonly path: string;
  readonly flags: Flags;

  constructor(path: string, flags: Flags = {}) {
    this.path = path;
    this.flags = flags;
  }

  static parse(hash: string): Address {
    const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
    return new Address(path.replace(/\/$/, ""), Object.fromEntries(new URLSearchParams(query.join("?"))));
  }

  static current(): Address {
    return Address.parse(location.hash);
  }

  has(flag: string): boolean {
    return this.flags[flag] !== undefined;
  }

  list(flag: string): string[] {
    return this.flags[flag]?.split(/[\s,]+/).filter(Boolean) ?? [];
  }

  /** `true` turns a switch on. `false`, `undefined` and an empty list take a flag away. */
  with(changes: Record<string, string | string[] | boolean | undefined>): Address {
    const flags = { ...this.flags };
    for (const [name, value] of Object.entries(changes)) {
      const text = Array.isArray(value) ? value.join(" ") : value;
      flags[name] = text === true ? "" : text === false || text === "" ? undefined : text;
    }
    return new Address(this.path, flags);
  }

  words(): string[] {
    const switches = this.path.startsWith("play/") ? [...SWITCHES, "bank"] : SWITCHES;
    const flags = this.#given().filter(([name]) => !OF_THE_PAGE.includes(name));
    const word = ([name, value]: [string, string]) =>
      switches.includes(name) && /^(|1|yes|true)$/.test(value) ? `--${name}` : `--${name}=${value}`;
    return [...this.path.split("/"), ...flags.map(word)];
  }

  get link(): string {
    const query = new URLSearchParams(this.#given())
      .toString()
      .replaceAll("%2F", "/")
      .replace(/=(?=&|$)/g, "");
    return `#/${this.path}${query && "?"}${query}`;
  }

  #given(): [string, string][] {
    return Object.entries(this.flags).filter((flag): flag is [string, string] => flag[1] !== undefined);
  }
}

/** Shows an address. One that replaces the present one is no step for Back. */
export function go(address: Address, how: "push" | "replace" = "push"): void {
  history[`${how}State`](null, "", address.link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the link of the screen that is shown. */
export function amend(address: Address): Address {
  history.replaceState(null, "", address.link);
  return address;
}
