/** PostCSS steps that let Chromium 87 read today's CSS. src/oldBrowsers.ts does the part that takes a script. */
import isPseudo from "@csstools/postcss-is-pseudo-class";
import hasPseudo from "css-has-pseudo";
import type { Plugin } from "postcss";
import selectorNot from "postcss-selector-not";

const TRANSFORMS = ["translate", "rotate", "scale"];

/** Each newer unit becomes a variable, which only an older browser sets. */
const units: Plugin = {
  postcssPlugin: "unit-fallbacks",
  Once(sheet) {
    sheet.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(
        /(-?[\d.]+)(dvh|cqw|cqh)\b/g,
        "calc($1 * var(--$2, 1$2))",
      );
    });
    // A script cannot read a property that its browser does not know, but it can read a variable.
    sheet.walkDecls("container-type", (declaration) => {
      declaration.cloneAfter({ prop: "--container" });
      if (declaration.value === "size") declaration.cloneAfter({ prop: "contain" });
    });
  },
};

/** `translate`, `rotate` and `scale` as one `transform`. Animations of them are left to stand still. */
const transforms: Plugin = {
  postcssPlugin: "transform-fallbacks",
  Once(sheet, { AtRule, list }) {
    sheet.walkRules((rule) => {
      if (rule.parent instanceof AtRule && rule.parent.name === "keyframes") return;
      const steps: string[] = [];
      for (const name of TRANSFORMS) {
        rule.walkDecls(name, ({ value }) => void steps.push(`${name}(${list.space(value).join(", ")})`));
      }
      if (!steps.length) return;
      const transform = { prop: "transform", value: steps.join(" "), source: rule.source };
      const copy = rule.clone({ nodes: [] }).append(transform);
      rule.after(new AtRule({ name: "supports", params: "not (scale: 1)" }).append(copy));
    });
  },
};

// `:not(a, b)` becomes `:not(a):not(b)`, which in every browser counts one more in the cascade.
export const cssFallbacks = [units, transforms, isPseudo(), selectorNot(), hasPseudo()];
