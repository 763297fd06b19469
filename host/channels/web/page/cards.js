// Card faces, drawn here so that no font or image has to be fetched.
import { draw, make } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
// Each in a box from -10 to 10.
const SUITS = {
  C: "M0-10a4.6 4.6 0 0 1 3.6 7.4A4.6 4.6 0 1 1 1.1 3.6Q1.4 8 4 10h-8q2.6-2 2.9-6.4A4.6 4.6 0 1 1-3.6-2.6 4.6 4.6 0 0 1 0-10z",
  D: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
  H: "M0 10C-3 5-9.5 1-9.5-4.5A4.9 4.9 0 0 1 0-5.8 4.9 4.9 0 0 1 9.5-4.5C9.5 1 3 5 0 10z",
  S: "M0-10C3-5.5 9-2.5 9 2.2A4.2 4.2 0 0 1 1.1 4.3Q1.4 8 4 10h-8q2.6-2 2.9-5.7A4.2 4.2 0 0 1-9 2.2C-9-2.5-3-5.5 0-10z",
};
const CROWNS = {
  J: "M-15 8v-9l8 3 7-11 7 11 8-3v9z",
  Q: "M-15 8l-4-16 10 8 3-12 6 10 6-10 3 12 10-8-4 16z",
  K: "M-16 8l-3-15 10 6 7-9v-2h-3v-3h3v-3h4v3h3v3h-3v2l7 9 10-6-3 15z",
};
const sides = (...rows) => rows.flatMap((y) => [[-1, y], [1, y]]);
const middle = (...rows) => rows.map((y) => [0, y]);
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  10: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

export function shape(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function pip(suit, x, y, size, upsideDown = false) {
  const transform = `translate(${x} ${y}) scale(${size} ${upsideDown ? -size : size})`;
  return shape("path", { d: SUITS[suit] ?? "", transform });
}

function lettering(text, x, y, size) {
  const squeezed = text.length > 1 ? { textLength: size * 1.02, lengthAdjust: "spacingAndGlyphs" } : {};
  return shape("text", { x, y, "font-size": size, "text-anchor": "middle", ...squeezed }, text);
}

function fullFace(rank, suit) {
  const corner = (transform) => shape("g", { transform }, lettering(rank, 14, 24, 22), pip(suit, 14, 36, 0.75));
  const corners = [corner(""), corner("rotate(180 50 70)")];
  if (CROWNS[rank]) {
    const frame = shape("rect", { x: 27, y: 18, width: 46, height: 104, rx: 4, class: "frame" });
    const crown = shape("path", { d: CROWNS[rank], transform: "translate(50 44)", class: "crown" });
    return [...corners, frame, crown, lettering(rank, 50, 86, 38), pip(suit, 50, 105, 1.15)];
  }
  if (!PIPS[rank]) return [...corners, pip(suit, 50, 70, 2.6)];
  return [...corners, ...PIPS[rank].map(([x, y]) => pip(suit, 50 + 13.5 * x, 70 + 42 * y, 1.05, y > 0))];
}

// A code is like "7H" or "10S", with "?" for what isn't known. Small cards get a face that reads from far away.
export function card(code, style = "jumbo") {
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  const element = make("span", `card ${style} suit-${SUIT_NAMES[suit] ?? "unknown"}`);
  element.setAttribute("role", "img");
  if (code === "??") {
    element.classList.add("back");
    element.setAttribute("aria-label", "a face-down card");
    return element;
  }
  element.setAttribute("aria-label", `${rank} of ${SUIT_NAMES[suit] ?? "some suit"}`);
  let face = [lettering(rank, 50, 62, 70), pip(suit, 50, 102, 3.2)];
  if (suit === "?") face = [lettering(rank, 50, 92, 64)];
  else if (rank === "?" || style === "suit") face = [pip(suit, 50, 70, 4.2)];
  else if (style === "full") face = fullFace(rank, suit);
  element.append(shape("svg", { viewBox: "0 0 100 140" }, ...face));
  return element;
}

// A card that is seen to turn over as it arrives.
export function turning(code, style = "jumbo") {
  const back = card("??");
  back.setAttribute("aria-hidden", "true");
  return make("span", "turning", card(code, style), back);
}

// The piles in the middle, each spread out. Several long ones are stacked, the first at the bottom.
// Only a face that wasn't there before turns.
export function showCentre(element, piles) {
  draw(element, piles, () => {
    const known = element.dataset.faces?.split(" ");
    element.dataset.faces = piles.flatMap((pile) => pile.cards).join(" ");
    const stacked = piles.length > 1 && piles.some((pile) => pile.cards.length > 1);
    const style = stacked ? "jumbo" : "full";
    element.classList.toggle("stacked", stacked);
    const face = (code) => (known && code !== "??" && !known.includes(code) ? turning : card)(code, style);
    return piles.map(({ cards, label }) => make("figure", "", make("div", "spread", ...cards.map(face)), label && make("figcaption", "", label)));
  });
}
