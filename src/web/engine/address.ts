// The part of the link after `#`. It is a request, with its flags as parameters.

/** A switch that is on is the empty text. */
export type Flags = Readonly<Record<string, string | undefined>>;
export type Changes = Record<string, string | readonly string[] | boolean | null | undefined>;

const SWITCHES = "second puzzle hint review wait finish why chart next all json live stats cases input".split(" ");
/** Parameters that only say what the page shows. */
const OF_THE_PAGE = ["id", "at", "beat", "asked", "out", "lesson", "mine", "drill"];
/** What chat programs and mailers add to a link. */
const TRACKING = /^(utm_|mc_|_hs|_g[al]|pk_|mtm_)|(clid|braid)$|^(igsh(id)?|si|ref(_src)?|mkt_tok|mibextid|trk|ct)$/i;
/** What they take into it from the end of a sentence. */
export const PUNCTUATION = /[.,;:!)\]>]+$/;

export class Address {
  readonly path: string;
  readonly flags: Flags;

  constructor(path: string, flags: Flags = {}) {
    this.path = path;
    this.flags = flags;
  }

  static parse(hash: string): Address {
    const [path = "", ...query] = hash
      .replace(/^#\/?/, "")
      .replace(/&(amp;)+/g, "&")
      .split(/&|\?(?=[\w-]+(?:[=&.)]|$))/);
    const flags = [...new URLSearchParams(query.join("&"))].filter(([name]) => !TRACKING.test(name));
    const named = flags.map(([name, value]) => [name.replace(PUNCTUATION, ""), value] as const);
    return new Address(path.replace(PUNCTUATION, "").replace(/[/?]+$/, ""), Object.fromEntries(named));
  }

  has(flag: string): boolean {
    return this.flags[flag] !== undefined;
  }

  list(flag: string): string[] {
    return this.flags[flag]?.split(/[\s,]+/).filter(Boolean) ?? [];
  }

  /** `true` turns a switch on. `false`, nothing and an empty list take a flag away. */
  with(changes: Changes): Address {
    const flags = { ...this.flags };
    for (const [name, value] of Object.entries(changes)) {
      const text = typeof value === "object" ? value?.join(" ") : value;
      flags[name] = text === true ? "" : text === false || text === "" ? undefined : text;
    }
    return new Address(this.path, flags);
  }

  without(...names: string[]): Address {
    return this.with(Object.fromEntries(names.map((name) => [name, false])));
  }

  /** With just these of its flags, for another screen or request. */
  for(path: string, names: readonly string[]): Address {
    return new Address(path, Object.fromEntries(names.map((name) => [name, this.flags[name]])));
  }

  words(): string[] {
    const switches = this.path.startsWith("play/") ? [...SWITCHES, "bank"] : SWITCHES;
    const flags = this.given().filter(([name]) => !OF_THE_PAGE.includes(name));
    const word = ([name, value]: [string, string]) =>
      switches.includes(name) && /^(|1|yes|true)$/.test(value) ? `--${name}` : `--${name}=${value}`;
    return [...this.path.split("/"), ...flags.map(word)];
  }

  get link(): string {
    const query = new URLSearchParams(this.given())
      .toString()
      .replaceAll("%2F", "/")
      .replace(/=(?=&|$)/g, "");
    return `#/${this.path}${query && "?"}${query}`;
  }

  given(): [string, string][] {
    return Object.entries(this.flags).filter((flag): flag is [string, string] => flag[1] !== undefined);
  }
}
