import { defineConfig } from "vitest/config";

export default defineConfig({
  build: {
    outDir: "../src/tumbledown/server/page",
    // Browsers keep an asset's headers for a year, and some hold the wrong type for those right under /assets.
    assetsDir: "assets/2",
    emptyOutDir: true,
    chunkSizeWarningLimit: 900,
    // As in docs/limits.md. Firefox needs 121 for :has(), Chrome 111 for color-mix(), Safari 16.4 for static blocks.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
  },
  server: { fs: { allow: [".."] } },
  test: { setupFiles: ["tests/catalogues.ts"] },
});
