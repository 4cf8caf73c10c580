import js from "@eslint/js";
import globals from "globals";

const PAGES = ["src/report/html/page/*.js", "web/src/**/*.js"];

export default [
  { ignores: ["target/", "dist/", "site/", "src/report/html/page/bundle.js"] },
  js.configs.recommended,
  { files: PAGES, languageOptions: { globals: globals.browser } },
  // The site's build fills these in.
  { files: ["web/src/**/*.js"], languageOptions: { globals: { ASSETS: "readonly", EXAMPLE: "readonly" } } },
  // Node programs, such as those written as learners write them for a judge.
  { files: ["**/*.{js,cjs}"], ignores: PAGES, languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // The browser tests hand functions to the page.
  { files: ["tests/{browser,site}/*.mjs"], languageOptions: { globals: globals.browser } },
];
