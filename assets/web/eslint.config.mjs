// For .ci/javascript, which runs it beside the installed packages.

import js from "@eslint/js";
import globals from "globals";

/** What the checks use of the page's own scripts. */
const page = { canvas: "readonly", host: "readonly", samples: "readonly" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["live.js", "book/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["live/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["live/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["book/*.mjs"], languageOptions: { globals: { ...globals.node, withoutWindow: "readonly" } } },
  { files: ["checks/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser, ...page } } },
];
