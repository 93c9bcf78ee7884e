import { readFileSync } from "node:fs";
import { defineConfig } from "vite";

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
  build: {
    outDir: "../src/zilch/server/client",
    emptyOutDir: true,
    target: ["safari16", "chrome105", "firefox110"],
  },
});
