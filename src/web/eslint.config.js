// It lints every script of the project, and is run from the project's root.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["src/web/built"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, WORKER_SCRIPT: "readonly" } } },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["src/web/*.js", "src/web/tests/*.js"], languageOptions: { globals: globals.node } },
];
