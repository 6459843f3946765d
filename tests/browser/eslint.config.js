// ESLint reads nothing above its working folder, so `npm run lint` starts it at the repository's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["templates/site/**/*.js", "studio/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Words reach the page as text only.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    // These are pasted in front of a page's own script, and share their functions with it.
    files: ["templates/site/**/*.js"],
    ignores: ["**/{mystery,flip,flipflop,nim}.js"],
    languageOptions: { sourceType: "script" },
  },
  { files: ["studio/offline.js", "studio/workers/*.js"], languageOptions: { globals: globals.worker } },
  // Parts of a test run inside the page.
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
