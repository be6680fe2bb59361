import { defineConfig } from "vite";

export default defineConfig({
  build: { outDir: "../src/tumbledown/server/page", emptyOutDir: true, chunkSizeWarningLimit: 900 },
});
