import js from "@eslint/js";
import globals from "globals";

const PAGE = "src/report/html/page/*.js";

export default [
  { ignores: ["target/", "dist/", "src/report/html/page/bundle.js"] },
  js.configs.recommended,
  { files: [PAGE], languageOptions: { globals: globals.browser } },
  // Node programs, such as those written as learners write them for a judge.
  { files: ["**/*.{js,cjs}"], ignores: [PAGE], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // The browser test hands functions to the page.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: globals.browser } },
];
