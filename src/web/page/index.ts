// What every screen is made of.

export * from "./ask.ts";
export * from "./dialogs.ts";
export * from "./dom.ts";
export * from "./failure.ts";
export * from "./files.ts";
export * from "./history.ts";
export * from "./inputs.ts";
export * from "./keyboard.ts";
export * from "./morph.ts";
export * from "./status.ts";
export * from "./updates.ts";
