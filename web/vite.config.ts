import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vitest/config";

/** Beside each asset that is text go NAME.br and NAME.gz, for `server/web/page_routes.py` to choose among. */
const compressAssets: Plugin = {
  name: "compress-assets",
  writeBundle({ dir = "" }, bundle) {
    for (const name of Object.keys(bundle)) {
      if (!/^assets\/.*\.(css|js|svg)$/.test(name)) continue;
      const text = readFileSync(join(dir, name));
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(text));
      writeFileSync(join(dir, `${name}.gz`), gzipSync(text, { level: 9 }));
    }
  },
};

export default defineConfig({
  plugins: [compressAssets],
  build: {
    outDir: "../src/tumbledown/server/page",
    // Browsers keep an asset's headers for a year, and some hold the wrong type for those right under /assets.
    assetsDir: "assets/2",
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    rolldownOptions: {
      // Brotli takes most of the build, which is no cause for a warning.
      checks: { bundlerTimings: false },
      input: { index: "index.html", "service-worker": "src/service-worker/main.ts" },
      // A browser looks for a newer service worker under the same name.
      output: { entryFileNames: ({ name }) => (name === "index" ? "assets/2/[name]-[hash].js" : "[name].js") },
    },
    // As in docs/host/limits.md. Firefox needs 121 for :has(), Chrome 111 for color-mix(), Safari 16.4 for static blocks.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
  },
  server: { fs: { allow: [".."] } },
  // Loading the modules afresh for each file would be most of the run.
  test: { setupFiles: ["tests/catalogues.ts"], isolate: false },
});
