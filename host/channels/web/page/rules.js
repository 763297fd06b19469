// The house rules and the variations in one line. Those that don't fit are counted, and a tap lists them all.
import { openDialog } from "./dialog.js";
import { draw, make } from "./dom.js";

export function showRules(strip, { house_rules: houseRules, variations, closed }) {
  const chips = () => [...houseRules.map((text) => make("span", "rule house", text)), ...variations.map((text) => make("span", "rule", text))];
  strip.hidden = closed || !(houseRules.length + variations.length);
  strip.onclick = () => openDialog("all-rules", "Tonight's rules", [make("div", "choices", ...chips())]);
  const drawn = draw(strip, [houseRules, variations, strip.clientWidth, innerHeight], chips);
  const tooWide = () => strip.scrollWidth > strip.clientWidth;
  if (!drawn || !tooWide()) return;
  const shown = [...strip.children];
  const more = strip.appendChild(make("span", "rule more"));
  for (let left = 1; shown.length && (left === 1 || tooWide()); left++) {
    shown.pop().remove();
    more.textContent = shown.length ? `+${left} more` : left === 1 ? "Show the rule" : `Show the ${left} rules`;
  }
}
