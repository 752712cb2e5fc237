import { defineConfig } from "vite";
import { licences, precompress } from "./web/build-plugins";
import { shell } from "./web/build-shell";

export default defineConfig({
  root: "web",
  plugins: [licences(["@fontsource-variable/fredoka"]), shell(), precompress()],
  build: {
    outDir: "../build/web",
    emptyOutDir: true,
    // The Content-Security-Policy allows no font from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: {
      // SWR's "use client" is for React on a server, which we do not run.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
  // `npm run dev` reloads on every edit, and passes the API on to a server started with `./run`.
  server: { proxy: { "/api/v1": { target: "http://127.0.0.1:8080", ws: true }, "/healthz": "http://127.0.0.1:8080" } },
});
