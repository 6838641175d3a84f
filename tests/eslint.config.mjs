import js from "@eslint/js";

export default [
    js.configs.recommended,
    // tsc finds undefined names, and unlike eslint it knows the browser's.
    { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "no-shadow": "error" } },
];
