import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

const secureOnly = "Browsers withhold this over plain HTTP, which is how a household plays.";

const WORDS = "/[A-Za-z]{2}/";
const WORDED_ATTRIBUTE =
  "JSXAttribute[name.name=/^(aria-label|aria-description|aria-valuetext|title|alt|placeholder|hint|label|.+Label)$/]";
const SHOWN = `:matches(JSXElement, JSXFragment, ${WORDED_ATTRIBUTE}) > JSXExpressionContainer`;
const WORDS_IN_MARKUP = [
  `JSXText[value=${WORDS}]`,
  `${WORDED_ATTRIBUTE} > Literal[value=${WORDS}]`,
  `${SHOWN} > Literal[raw=/^".*[A-Za-z]{2}/]`,
  `${SHOWN} > :matches(ConditionalExpression, LogicalExpression) > Literal[raw=/^".*[A-Za-z]{2}/]`,
  `${SHOWN} > TemplateLiteral > TemplateElement[value.raw=${WORDS}]`,
].map((selector) => ({ selector, message: "Words come from the catalogues in web/src/locales." }));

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
      "react-hooks/exhaustive-deps": ["error", { additionalHooks: "^useLoaded$" }],
      "no-restricted-syntax": ["error", ...WORDS_IN_MARKUP],
      "no-restricted-properties": [
        "error",
        { object: "crypto", property: "subtle", message: secureOnly },
        { object: "crypto", property: "randomUUID", message: secureOnly },
      ],
    },
  },
);
