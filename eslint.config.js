import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const secureOnly = "Browsers withhold this over plain HTTP, which is how a household plays.";

export default typescript.config(
  { ignores: ["build/", "data/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    files: ["web/src/**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked, reactHooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "subtle", message: secureOnly },
        { object: "crypto", property: "randomUUID", message: secureOnly },
      ],
    },
  },
);
