import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  { files: ["page/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["service-worker.js"],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  // Tests run in Node, and hand functions to the browser.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
