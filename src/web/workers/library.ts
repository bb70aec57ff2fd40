// The C functions of the WebAssembly, as `src/ffi/` defines them.

interface Exports {
  memory: WebAssembly.Memory;
  cardbase_room(size: number): number;
  cardbase_table(size: number): number;
  cardbase_request(count: number, words: number, input: number, size: number, texts: number): number;
}

export const CODES = { done: 0, input: -1, internal: -4, usage: -5, noTable: -6 };
const POINTER = 4;

export class Library {
  readonly #exports: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.#exports = instance.exports as unknown as Exports;
  }

  /** Whether the bytes are a sound table, which requests then use. */
  addTable(bytes: Uint8Array): boolean {
    const room = this.#exports.cardbase_room(bytes.length) >>> 0;
    this.#bytes().set(bytes, room);
    return this.#exports.cardbase_table(bytes.length) === CODES.done;
  }

  /** The room holds two pointers for the reply, one to each word, the words, and the input. */
  request(words: string[], input: string | Uint8Array): { code: number; text: string; notes: string } {
    const encoder = new TextEncoder();
    // A zero byte would end a word early, and so lose the rest of it.
    const pieces: Uint8Array[] = words.map((word) => encoder.encode(`${word.replaceAll("\0", "\uFFFD")}\0`));
    const text = typeof input === "string" ? encoder.encode(input) : input;
    const header = POINTER * (2 + words.length);
    const size = pieces.reduce((sum, piece) => sum + piece.length, header + text.length);
    const room = this.#exports.cardbase_room(size) >>> 0;
    let at = room + header;
    pieces.forEach((piece, number) => {
      this.#pointers(room, 2 + words.length)[2 + number] = at;
      this.#bytes().set(piece, at);
      at += piece.length;
    });
    this.#bytes().set(text, at);
    const code = this.#exports.cardbase_request(words.length, room + 2 * POINTER, at, text.length, room);
    const [reply = 0, notes = 0] = this.#pointers(room, 2);
    return { code, text: this.#text(reply), notes: this.#text(notes) };
  }

  // Any call may grow the memory, which voids every older view of it.
  #bytes(): Uint8Array {
    return new Uint8Array(this.#exports.memory.buffer);
  }

  #pointers(start: number, count: number): Uint32Array {
    return new Uint32Array(this.#exports.memory.buffer, start, count);
  }

  #text(start: number): string {
    const bytes = this.#bytes();
    return new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }
}
