// The seats fill the room that they are given. The grid depends only on that room and on how many play, not on
// what the seats hold, so it is the same from turn to turn. What is on them is then made as large as will fit.
import { cardWidth, overflows } from "./fitting.js";

const NARROWEST = 110; // Pixels, like the next three.
const TIGHT = 200;
const SMALLEST_TYPE = 12;
const SMALLEST_NAME = 10;
const ruler = document.createElement("canvas").getContext("2d");

// What a seat needs, in em. The fewer who share the deck, the more cards each has.
const needsOf = (count, withHands) => (withHands ? { width: 8 + Math.min(48 / count, 5), height: 3.6 } : { width: 8, height: 2.9 });

function bestGrid(count, { width, height }, needs, largest) {
  let best = null;
  for (let columns = 1; columns <= count && (columns === 1 || width / columns >= NARROWEST); columns++) {
    const rows = Math.ceil(count / columns);
    const size = Math.min(width / columns / needs.width, height / rows / needs.height);
    const merit = size * Math.sqrt(count / (columns * rows));
    if (!best || merit > best.merit) best = { columns, merit, size: Math.min(size, largest), width: width / columns, height: height / rows };
  }
  return best;
}

// A long name gets smaller type, down to the size at which two lines take the room of one.
function fitNames(names, size) {
  const widths = names.map((name) => name.clientWidth);
  const smallest = Math.max(0.6 * size, SMALLEST_NAME);
  names.forEach((name, at) => {
    const fitting = Math.floor((98 * widths[at]) / ruler.measureText(name.textContent).width);
    name.style.fontSize = `${Math.min(Math.max(fitting, smallest), size)}px`;
  });
}

export function shrinkCards(seats) {
  for (const hand of seats.querySelectorAll(".hand")) hand.style.removeProperty("--card");
}

function enlargeCards(hands, largest) {
  const boxes = hands.map((hand) => hand.getBoundingClientRect());
  hands.forEach((hand, at) => hand.style.setProperty("--card", `${Math.min(cardWidth(hand.children.length, boxes[at]), largest)}px`));
}

export function sizeSeats(seats, withHands) {
  if (!seats.clientHeight) return;
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const count = seats.children.length;
  const grid = bestGrid(count, seats.getBoundingClientRect(), needsOf(count, withHands), Math.min(2.1 * rem, innerWidth / 22));
  const names = [...seats.querySelectorAll(".name")];
  const hands = [...seats.querySelectorAll(".open .hand")];
  ruler.font = `700 100px ${getComputedStyle(seats).fontFamily}`;
  seats.style.setProperty("--columns", grid.columns);
  seats.classList.toggle("tight", grid.width < TIGHT);
  seats.classList.toggle("wordless", grid.width < Math.max(12 * grid.size, TIGHT));
  shrinkCards(seats);
  for (let size = Math.max(grid.size, SMALLEST_TYPE); ; size = Math.max(0.92 * size, SMALLEST_TYPE)) {
    seats.style.fontSize = `${size}px`;
    fitNames(names, size);
    if (size === SMALLEST_TYPE || !overflows(seats)) break;
  }
  enlargeCards(hands, 6 * rem);
}

// Where even the smallest type doesn't fit, the seats scroll.
export function bringIntoView(seats, seat) {
  if (!seat) return;
  const [box, own] = [seats, seat].map((each) => each.getBoundingClientRect());
  if (own.top < box.top || own.bottom > box.bottom) seats.scrollTop += own.top - box.top - (box.height - own.height) / 2;
}
