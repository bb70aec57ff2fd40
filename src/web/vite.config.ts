import { defineConfig } from "vite";
import { engine } from "./build/engine.ts";
import { offline } from "./build/offline.ts";

export default defineConfig({
  // Any host can serve the folder, under any path.
  base: "./",
  appType: "mpa",
  plugins: [engine(), offline()],
  build: {
    modulePreload: false,
    rolldownOptions: {
      input: { index: "index.html", cardbase: "engine/cardbase.ts", sw: "workers/offline.ts" },
      preserveEntrySignatures: "exports-only",
      output: { entryFileNames: ({ name }) => (name === "index" ? "assets/page-[hash].js" : "[name].js") },
    },
  },
});
