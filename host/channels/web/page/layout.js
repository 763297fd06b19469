// Shares out the table's screen. Each part gets a height that holds from turn to turn, and is then fitted into it.
import { part } from "./dom.js";
import { cardWidth, overflows, shrinkToFit } from "./fitting.js";
import { bringIntoView, shrinkCards, sizeSeats } from "./seat_sizes.js";

export const narrow = matchMedia("(max-width: 700px)");
const SMALLEST_CARD = 26; // Pixels.
const nav = document.querySelector("nav");
const fitted = new Map();
let game = null;
let tallestButtons = 0;

const sizeOf = (box) => `${box.offsetWidth}×${box.offsetHeight}`;

function whenChanged(box, contents, fit) {
  const key = () => JSON.stringify([innerWidth, innerHeight, sizeOf(box), contents]);
  if (fitted.get(box) === key()) return;
  fit();
  fitted.set(box, key());
}

// The buttons keep the most room that they have needed in this game, so that the seats above them stay put.
// A check or a long list is too rare to keep room for.
function fitButtons(view) {
  const playing = view.board.status && !view.recap;
  const now = playing && JSON.stringify([view.game, view.scores.length, innerWidth, innerHeight]);
  if (!now || now !== game) [game, tallestButtons, nav.style.minHeight] = [now, 0, ""];
  whenChanged(nav, [nav.textContent, part("pick").children.length], () => shrinkToFit(nav, 0.7));
  const needed = Math.min(Math.max(...[...nav.children].map((each) => each.offsetHeight)), nav.offsetHeight);
  if (!view.checking && !nav.querySelector(".list")) tallestButtons = Math.max(tallestButtons, needed);
  nav.style.minHeight = `${tallestButtons}px`;
}

function sizeCentre(piles, room) {
  const centre = part("centre");
  const caption = 1.6 * parseFloat(getComputedStyle(centre).fontSize);
  const lengths = piles.map((pile) => pile.cards.length);
  const stacked = centre.classList.contains("stacked");
  const across = stacked ? Math.max(...lengths) + 2 : lengths.reduce((sum, length) => sum + length, 0);
  const height = stacked ? room.height / piles.length / 1.5 : ((narrow.matches ? 0.68 : 0.94) * room.height - caption) / 1.4;
  const width = ((narrow.matches ? 0.44 : 0.42) * room.width) / (1.14 * across);
  centre.style.setProperty("--card", `calc(${Math.floor(Math.max(Math.min(height, width), SMALLEST_CARD))}px * min(1, var(--fit) + 0.25))`);
}

function sizeRow(row) {
  const piles = [...row.querySelectorAll(".turned")];
  const fullest = Math.max(...piles.map((pile) => pile.children.length), 2);
  row.style.setProperty("--card", `${cardWidth(fullest, piles[0].getBoundingClientRect())}px`);
}

function fitWords(view) {
  const asking = part("asking");
  asking.style.minHeight = "";
  if (view.board.centre.length) sizeCentre(view.board.centre, asking.getBoundingClientRect());
  const tooTall = () => part("band").offsetHeight > asking.clientHeight;
  if (!shrinkToFit(asking, narrow.matches ? 0.55 : 0.4, tooTall)) asking.style.minHeight = `${part("band").offsetHeight}px`;
}

// What is too long for the footer loses its oldest words: the earlier caption, and then a sentence at a time.
function fitCaptions() {
  const box = part("captions");
  while (!shrinkToFit(box, 0.8)) {
    const { textContent } = box.firstChild;
    const shorter = `… ${textContent.replace(/[.!?] /.test(textContent) ? /^.*?[.!?] / : /^(… )?\S{0,30} ?/, "")}`;
    if (box.children.length > 1) box.firstChild.remove();
    else if (shorter === textContent) break;
    else box.firstChild.textContent = shorter;
  }
}

// To be called before anything is measured, so that new cards aren't laid out at the old ones' size first.
export function forgetSeatSizes() {
  shrinkCards(part("seats"));
  fitted.delete(part("seats"));
}

function fitStage(view, withHands) {
  const [asking, seats, row] = ["asking", "seats", "row"].map(part);
  whenChanged(asking, [asking.textContent, part("examples").hidden, view.board.centre], () => fitWords(view));
  if (row.clientHeight) sizeRow(row);
  whenChanged(seats, withHands, () => sizeSeats(seats, withHands));
}

export function layOut(view) {
  const { board, scores } = view;
  const seats = part("seats");
  const withHands = board.seats.some((seat) => seat.count !== null || seat.cards.length || seat.played.length);
  // The seats' share of the height, where the question's is 1.
  const share = withHands ? 1 + scores.length / 19 : (board.status ? 0.4 : 0.15) + scores.length / 22;
  const more = narrow.matches ? (withHands ? 1.3 : 1.7) : 1;
  seats.style.flex = `${share * more * (part("centre").classList.contains("stacked") ? 0.75 : 1)} 1 0px`;
  fitButtons(view);
  for (const box of ["reading", "invitation"].map(part)) whenChanged(box, box.textContent, () => shrinkToFit(box, narrow.matches ? 0.8 : 0.5));
  fitStage(view, withHands);
  if (overflows(seats)) {
    // The question gives up room before the seats scroll. They would get about two thirds of this anyway.
    seats.style.flexBasis = `${3.5 * (seats.scrollHeight - seats.clientHeight)}px`;
    fitStage(view, withHands);
    whenChanged(seats.parentElement, view.question, () => bringIntoView(seats, seats.querySelector(".asked")));
  }
  whenChanged(part("recap"), view.recap, () => shrinkToFit(part("recap"), narrow.matches ? 0.8 : 0.4));
  if (part("captions").firstChild) whenChanged(part("captions"), view.captions, fitCaptions);
}
