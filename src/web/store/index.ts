// What the browser keeps.

export * from "./drafts.ts";
export * from "./drills.ts";
export * from "./games.ts";
export * from "./settings.ts";
export * from "./storage.ts";
