/** What the page uses and Chromium 87 lacks. Only a browser that needs it loads this. */
import "core-js/es/array/at";
import "core-js/es/object/has-own";
import "core-js/es/string/at";
import cssHasPseudo from "css-has-pseudo/browser";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);

/** Gives each container its size in the variables that cssFallbacks.ts puts in place of container units. */
function measureContainers() {
  const selector = rules
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter((rule) => rule.style.getPropertyValue("--container"))
    .map((rule) => rule.selectorText)
    .join();
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (!target.isConnected) sizes.unobserve(target);
      const { style } = target as HTMLElement;
      style.setProperty("--cqw", `${contentRect.width / 100}px`);
      style.setProperty("--cqh", `${contentRect.height / 100}px`);
    }
  });
  new MutationObserver(() => {
    for (const container of document.querySelectorAll(selector)) sizes.observe(container);
  }).observe(document.body, { childList: true, subtree: true });
}

if (!CSS.supports("width", "1cqw")) measureContainers();
cssHasPseudo(document, { observedAttributes: ["data-crowded", "data-game", "data-many", "data-tv", "open"] });
