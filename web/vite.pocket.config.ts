import { defineConfig, mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import served from "./vite.config";

// scripts/pocket.py has put the engine and the coach's files into this folder, and names them.
const { POCKET_PUBLIC: publicDir, POCKET_FILES: files = "{}" } = process.env;
const FELT = "#0b2f24";
// A static host sends no headers of ours.
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; media-src data:; base-uri 'none'";

const pocketPage: Plugin = {
  name: "pocket-page",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => ({
      html: html.replace("/src/main.tsx", "/src/pocket/main.tsx"),
      tags: [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-512.png" } },
      ],
    }),
  },
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Zilch",
    short_name: "Zilch",
    description: "Six dice, and the nerve to roll again.",
    theme_color: FELT,
    background_color: FELT,
    icons: ["any", "maskable"].map((purpose) => ({
      src: "icon-512.png",
      sizes: "512x512",
      type: "image/png",
      purpose,
    })),
  },
  workbox: {
    globPatterns: ["index.html", "icon-512.png", "assets/*", "engine-*/*"],
    dontCacheBustURLsMatching: /^(assets|engine-\w+)\//,
    maximumFileSizeToCacheInBytes: 20e6,
    // Every screen is the one page, and its query says which.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    clientsClaim: true,
  },
});

export default mergeConfig(
  served,
  defineConfig({
    mode: "pocket",
    base: "./",
    publicDir,
    define: { POCKET_FILES: files },
    worker: { format: "es" },
    plugins: [pocketPage, offline],
  }),
);
