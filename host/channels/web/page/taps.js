// The buttons that answer a question, on the table and on a phone alike.
import { button, draw, make } from "./dom.js";

const MANY = "many"; // The group whose buttons can be picked several at a time.
export const HAND = "hand"; // The group that is drawn as the cards in a hand.
const DOUBLE_MS = 350;
const DOUBLE_PIXELS = 32;

// The second half of a double tap would land on whatever the first one brought up. A key has no position, so it
// counts as the same place.
let last = { timeStamp: -Infinity };
document.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("button, dialog, .pile")) return;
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

export class TapPanel {
  constructor(element, send) {
    Object.assign(this, { element, send, question: null, picked: [] });
  }

  show(view) {
    const taps = view.taps.filter((tap) => tap.group !== HAND);
    const ruledOut = view.board.row.filter((pile) => !pile.possible).map((pile) => pile.label);
    if (view.question !== this.question) this.picked = [];
    this.question = view.question;
    draw(this.element, [taps, ruledOut], () => {
      this.picked = [];
      this.buttons = new Map();
      return distinct(taps.map((tap) => tap.section)).map((title) =>
        this.section(title, taps.filter((tap) => tap.section === title), ruledOut),
      );
    });
    this.element.classList.toggle("crowded", taps.reduce((sum, tap) => sum + tap.label.length + 3, 0) > 110);
    this.mark();
  }

  section(title, taps, ruledOut) {
    const buttons = taps.map((tap) => {
      const element = button(tap.label, () => this.press(tap, taps), tap.label.length <= 2 ? "short" : "");
      element.classList.toggle("unlikely", ruledOut.includes(tap.label));
      this.buttons.set(tap, element);
      return element;
    });
    const groups = distinct(taps.map((tap) => tap.group)).map((name) =>
      make("div", "group", ...buttons.filter((_, at) => taps[at].group === name)),
    );
    if (taps.some((tap) => tap.group === MANY)) groups.push(make("div", "group", button("✓ Done", () => this.send(this.picked), "done")));
    const element = make("div", "section", title && make("h3", "", title), ...groups);
    element.role = "group";
    if (title) element.ariaLabel = title;
    return element;
  }

  press(tap, neighbours) {
    if (!tap.group) return this.send([tap]);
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
  }

  // A pile stands for the button with its label, but only while the buttons have one purpose.
  pressFor(label) {
    const taps = [...this.buttons.keys()];
    const tap = taps.find((each) => each.label === label);
    if (tap && taps.every((each) => !each.section)) this.press(tap, taps);
  }

  mark() {
    for (const [tap, element] of this.buttons) {
      if (tap.group || tap.chosen) element.ariaPressed = tap.chosen || this.picked.includes(tap);
    }
    for (const done of this.element.querySelectorAll(".done")) done.disabled = !this.picked.length;
  }
}
