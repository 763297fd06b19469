// The house rules and the variations in a line or two. Those that don't fit are counted, and a tap lists them all.
import { openDialog } from "./dialog.js";
import { draw, make } from "./dom.js";
import { overflows } from "./fitting.js";

export function showRules(strip, { house_rules: houseRules, variations, closed }, twoLines = false) {
  const chips = () => [...houseRules.map((text) => make("span", "rule house", text)), ...variations.map((text) => make("span", "rule", text))];
  strip.hidden = closed || !(houseRules.length + variations.length);
  strip.classList.toggle("two-lines", twoLines);
  strip.onclick = () => openDialog("all-rules", "Tonight's rules", [make("div", "choices", ...chips())]);
  if (!draw(strip, [houseRules, variations, twoLines, strip.clientWidth, innerHeight], chips) || !overflows(strip)) return;
  // The variations go first, and then the longest house rules.
  const all = [...strip.children];
  const house = all.slice(0, houseRules.length).sort((one, other) => one.textContent.length - other.textContent.length);
  const shown = [...house, ...all.slice(houseRules.length)];
  const more = strip.appendChild(make("span", "rule more"));
  for (let left = 1; shown.length && (left === 1 || overflows(strip)); left++) {
    shown.pop().remove();
    more.textContent = shown.length ? `+${left} more` : left === 1 ? "Show the rule" : `Show the ${left} rules`;
  }
}
