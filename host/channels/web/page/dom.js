// Text only ever goes in as text nodes, so a player's name can't become markup.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null && child !== false && child !== ""));
  return element;
}

export const part = (id) => document.getElementById(id);

export function button(label, onPress, className = "") {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", onPress);
  return element;
}

const drawn = new WeakMap();
let byKeyboard = false; // Safari has :focus-visible only from 15.4.
document.addEventListener("keydown", () => (byKeyboard = true), true);
document.addEventListener("pointerdown", () => (byKeyboard = false), true);

// Redraws a part only when its data has changed, so that motion plays once and a press isn't lost.
// The keyboard's focus goes to the same button in the new drawing, or else to its first. Says whether it drew.
export function draw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return false;
  drawn.set(element, key);
  const focused = byKeyboard && element !== document.activeElement && element.contains(document.activeElement);
  const label = focused && document.activeElement.textContent;
  element.replaceChildren(...build());
  if (!focused) return true;
  const buttons = [...element.querySelectorAll("button:enabled")];
  (buttons.find((each) => each.textContent === label) ?? buttons[0])?.focus();
  return true;
}

export const write = (element, text) => draw(element, text, () => (text ? [text] : []));

// A sentence with one name picked out.
export function naming(text, name) {
  const at = name ? text.indexOf(name) : -1;
  return at < 0 ? [text] : [text.slice(0, at), make("em", "", name), text.slice(at + name.length)];
}

export const called = (score) => score.nickname || score.name;

export const unitFor = (count, [one, several]) => (count === 1 ? one : several);

export function total({ sips, points, sober }, unit) {
  const parts = sips || !(points || sober) ? [sips, make("small", "unit", ` ${unitFor(sips, unit)}`)] : [];
  if (points || !parts.length) parts.push(parts.length ? "+" : "", points, make("small", "", " pt"));
  return make("span", "total", ...parts);
}
