import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["dist", "target", ".tools", "test-results"] },
  js.configs.recommended,
  // What we ship must run in the oldest Safari that we support, which is the browserslist in package.json.
  // The plugin knows only some of the browser's APIs. The language's own are held to ES2022 by jsconfig.json.
  {
    files: ["src/**/*.js", "site/**/*.js"],
    plugins: { compat },
    languageOptions: { ecmaVersion: 2022 },
    // Without this, anything inside any `if` is taken to have been tested for.
    settings: { ignoreConditionalChecks: true },
    rules: { "compat/compat": "error" },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: { ...globals.browser, LINKED_FILES: "readonly" } } },
  {
    files: ["site/sw.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly" },
    },
  },
  // These run in Node, and hand functions to the page.
  {
    files: ["*.js", "tests/**/*.js", "tools/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
