// The card tables, with their advice.

export * from "./points.ts";
export * from "./tricks.ts";
export * from "./worth.ts";
