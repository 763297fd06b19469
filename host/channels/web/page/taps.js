// The buttons that answer a question, on the table and on a phone alike.
import { button, draw, make } from "./dom.js";

const MANY = "many"; // The group whose buttons can be picked several at a time.
export const HAND = "hand"; // The group that is drawn as the cards in a hand.
const SUITS = { "♣": "Clubs", "♦": "Diamonds", "♥": "Hearts", "♠": "Spades" };
const LARGE = 8; // Buttons in a section.
const DOUBLE_MS = 350;
const DOUBLE_PIXELS = 32;

// The second half of a double tap would land on whatever the first one brought up. A key has no position, so it
// counts as the same place.
let last = { timeStamp: -Infinity };
document.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("button, .backdrop, .pile, .seat")) return;
    const near = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_PIXELS;
    if (event.timeStamp - last.timeStamp < DOUBLE_MS && near) {
      event.preventDefault();
      event.stopPropagation();
    } else last = event;
  },
  true,
);
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());

const distinct = (values) => [...new Set(values)];
const isSuit = (tap) => tap.label[0] in SUITS && Boolean(tap.meaning.suit || tap.meaning.bet);
const isShort = (tap) => tap.label.length <= 2 && !tap.meaning.who && !/^[A-Z][a-z]$/.test(tap.label);

export class TapPanel {
  // `onChange` is called when a press has picked something or opened a section.
  constructor(element, send, onChange = () => {}) {
    Object.assign(this, { element, send, onChange, question: null, taps: [], picked: [], opened: null, buttons: new Map() });
  }

  // A folded section is one button that opens it. `folding` is "large" to keep one large section open at a time, or
  // "pickers" to fold those that take several taps. `seats` are those that are buttons themselves.
  show(offered, question, { ruledOut = [], folding = "", seats = [] } = {}) {
    const taps = offered.filter((tap) => tap.group !== HAND);
    const changed = JSON.stringify(taps) !== JSON.stringify(this.taps);
    if (changed) this.taps = taps;
    if (changed || question !== this.question) [this.picked, this.opened] = [[], null];
    Object.assign(this, { question, ruledOut, folding, seats });
    this.redraw();
  }

  redraw() {
    const titles = distinct(this.taps.filter((tap) => !tap.seat || this.seats.includes(tap.seat)).map((tap) => tap.section));
    const folded = titles.filter((title) => title && title !== this.opened && this.folds(title, titles));
    draw(this.element, [this.taps, this.ruledOut, folded], () => {
      this.buttons = new Map();
      return titles.map((title) => (folded.includes(title) ? this.foldedSection(title) : this.section(title)));
    });
    this.mark();
  }

  folds(title, titles) {
    if (this.folding === "pickers") return this.under(title).some((tap) => tap.group);
    const large = titles.filter((each) => this.under(each).filter((tap) => !tap.seat).length > LARGE);
    const usual = large.includes("") ? "" : large[large.length - 1];
    return this.folding === "large" && large.includes(title) && title !== (this.opened ?? usual);
  }

  under(title) {
    return this.taps.filter((tap) => tap.section === title);
  }

  foldedSection(title) {
    const open = () => {
      [this.opened, this.picked] = [title, []];
      this.redraw();
      this.onChange();
    };
    return make("div", "section folded", make("div", "group", button(`${title}…`, open)));
  }

  section(title) {
    const taps = this.under(title);
    const groups = distinct(taps.map((tap) => tap.group)).map((name) => this.group(taps.filter((tap) => tap.group === name)));
    if (taps.some((tap) => tap.group === MANY)) groups.push(make("div", "group", button("✓ Done", () => this.send(this.picked), "done")));
    const element = make("div", title ? "section titled" : "section", title && make("h3", "", title), make("div", "groups", ...groups));
    element.classList.toggle("paired", groups.length > 1);
    element.setAttribute("role", "group");
    if (title) element.setAttribute("aria-label", title);
    return element;
  }

  group(taps) {
    const own = taps.filter((tap) => !tap.seat);
    const suits = own.filter(isSuit);
    const buttons = own.flatMap((tap) => (tap === suits[0] ? this.suitButtons(suits) : suits.includes(tap) ? [] : [this.button(tap)]));
    const onSeats = taps.find((tap) => this.seats.includes(tap.seat));
    const hint = onSeats && (onSeats.group === MANY ? "Tap their seats" : onSeats.group ? "Tap a seat first" : "Tap a seat");
    const element = make("div", "group", hint ? make("span", "hint", hint) : null, ...buttons);
    element.classList.toggle("suits", suits.length > 0);
    element.classList.toggle("ranks", own.length > LARGE && own.every(isShort));
    element.classList.toggle("list", own.length > 4 && !suits.length && !own.every(isShort));
    return element;
  }

  // Each suit keeps its place, whichever of them can be chosen.
  suitButtons(taps) {
    return Object.entries(SUITS).map(([symbol, name]) => {
      const tap = taps.find((each) => each.label[0] === symbol);
      const element = tap ? this.button(tap) : Object.assign(button("", null), { disabled: true });
      const words = tap ? tap.label.slice(1) : taps[0].label.length > 1 ? ` ${name}` : "";
      element.className = words ? "suit" : "suit short";
      element.replaceChildren(make("i", name.toLowerCase(), symbol), words);
      return element;
    });
  }

  button(tap) {
    const element = button(tap.label, () => this.press(tap), isShort(tap) ? "short" : "");
    element.classList.toggle("forward", tap.forward);
    element.classList.toggle("unlikely", this.ruledOut.includes(tap.label));
    this.buttons.set(tap, element);
    return element;
  }

  press(tap) {
    if (!tap.group) return this.send([tap]);
    const neighbours = this.under(tap.section);
    const again = this.picked.includes(tap);
    const stays = (each) => neighbours.includes(each) && (tap.group === MANY ? each !== tap : each.group !== tap.group);
    this.picked = [...this.picked.filter(stays), ...(again ? [] : [tap])];
    const groups = distinct(neighbours.map((each) => each.group).filter(Boolean));
    const chosen = groups.map((group) => this.picked.find((each) => each.group === group));
    if (tap.group !== MANY && chosen.every(Boolean)) {
      this.send(chosen);
      this.picked = [];
    }
    this.mark();
    this.onChange();
  }

  // A pile stands for the button with its label, but only while the buttons have one purpose.
  pressFor(label) {
    const tap = this.taps.find((each) => each.label === label && !each.seat);
    if (tap && this.taps.every((each) => !each.section)) this.press(tap);
  }

  onSeat(name) {
    return this.taps.find((tap) => tap.seat === name);
  }

  mark() {
    for (const [tap, element] of this.buttons) {
      if (tap.group || tap.chosen) element.setAttribute("aria-pressed", tap.chosen || this.picked.includes(tap));
    }
    for (const done of this.element.querySelectorAll(".done")) done.disabled = !this.picked.length;
  }
}

export const ruledOutIn = (board) => board.row.filter((pile) => !pile.possible).map((pile) => pile.label);
