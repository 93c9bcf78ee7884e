import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { cssFallbacks } from "./cssFallbacks";

// The font's licence must travel with the font.
const fontLicence = {
  name: "font-licence",
  generateBundle() {
    const source = readFileSync("node_modules/@fontsource-variable/fredoka/LICENSE");
    this.emitFile({ type: "asset", fileName: "assets/fredoka-licence.txt", source });
  },
};

export default defineConfig({
  plugins: [fontLicence],
  css: { postcss: { plugins: cssFallbacks } },
  build: {
    outDir: "../src/zilch/server/client",
    emptyOutDir: true,
    target: ["safari16", "chrome87", "firefox110"],
  },
});
