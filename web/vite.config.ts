import { defineConfig } from "vitest/config";

export default defineConfig({
  build: { outDir: "../src/tumbledown/server/page", emptyOutDir: true, chunkSizeWarningLimit: 900 },
  server: { fs: { allow: [".."] } },
  test: { setupFiles: ["tests/catalogues.ts"] },
});
