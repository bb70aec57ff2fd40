// Requests, their replies, and the workers that do them.

export * from "./address.ts";
export * from "./client.ts";
export * from "./messages.ts";
export * from "./replies.ts";
