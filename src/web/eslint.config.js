// It lints every script of the project, and is run from the project's root.

import js from "@eslint/js";
import globals from "globals";

const builtIn = { PACKED_MODULE: "readonly", WORKER_SCRIPT: "readonly" };

export default [
  { ignores: ["src/web/built"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...builtIn } } },
  { files: ["tests/**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["src/web/*.js", "src/web/tests/*.js"], languageOptions: { globals: globals.node } },
];
