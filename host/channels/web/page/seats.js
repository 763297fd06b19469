// A tile for each player: their total, their cards, and whether they are up or drinking. A tap opens their menu,
// unless the question wants a player: then the tile is the answer, and the menu has a small button.
import { card, turning } from "./cards.js";
import { button, called, draw, make, part, total, unitFor, write } from "./dom.js";
import { HAND } from "./taps.js";

const PHONES = { here: "has a phone", away: "phone not connected" };
const NO_SEAT = { cards: [], badges: [], played: [], count: null, safe: null, playing: false };
const MOST_PLAYED = 2; // More are shown as one card and a number.
const MOST_ALIKE = 4; // A badge that more seats wear is drawn faintly.
const tiles = new Map();

export const isAnswer = (score, tap) => tap?.label === called(score);

// The name's button is made once, so that a phone's move never takes it from under a finger.
function newTile(name, { panel, openMenu }) {
  const who = make("div", "who", button("", null, "name"), make("span", "note"), make("span", "marks"), make("span", "corner"));
  const holding = make("div", "holding", ...["hand", "played", "badges", "outcome", "choice"].map((each) => make("div", each)));
  const tile = make("div", "seat", who, holding);
  tile.addEventListener("click", ({ target }) => {
    if (target.closest("button:not(.name)")) return;
    if (tile.classList.contains("answer")) panel.press(panel.onSeat(name));
    else openMenu(name);
  });
  return tile;
}

function labelled(element, label) {
  element.setAttribute("aria-label", label);
  element.title = label;
  return element;
}

function phoneMark(state) {
  const mark = labelled(make("i", `phone ${state}`), PHONES[state]);
  mark.setAttribute("role", "img");
  return mark;
}

function outcome({ amount, due, right, result }, unit) {
  if (!amount) return right === null ? [] : [labelled(make("b", right ? "right" : "wrong", right ? "✓" : "✗"), result)];
  const { sips, points, finish } = amount;
  const figures = [
    ...(sips ? [sips, make("small", "unit", ` ${unitFor(sips, unit)}`)] : []),
    ...(points ? [`${sips ? "+" : ""}${points}`, make("small", "", " pt")] : []),
  ];
  return [labelled(make("b", sips || finish ? "due" : "due points", ...(finish ? [make("small", "", "Finish it")] : figures)), due)];
}

const menuButton = (score, { openMenu }) => labelled(button("⋯", () => openMenu(score.name)), `More for ${called(score)}`);

function choiceButton(score, tap, { panel }) {
  return labelled(button(tap.seat_label, () => panel.press(panel.onSeat(score.name))), tap.label);
}

function hand({ cards, count }, taps, send) {
  if (!cards.length) return count ? [make("b", "count", count, make("small", "", count === 1 ? " card" : " cards"))] : [];
  return cards.map((code, at) => (taps[at] ? button(card(code), () => send([taps[at]]), "play") : card(code)));
}

function played({ played: codes, safe }) {
  const face = (code) => (safe === null ? card(code) : turning(code));
  return codes.length > MOST_PLAYED ? [face(codes[0]), make("small", "", `×${codes.length}`)] : codes.map(face);
}

function fill(tile, view, score, acts) {
  const piece = (name) => tile.querySelector(`.${name}`);
  const seat = view.board.seats.find((each) => each.name === score.name) ?? NO_SEAT;
  const playable = view.secret || score.name !== view.player ? [] : view.taps.filter((tap) => tap.group === HAND);
  const taps = seat.cards.map((code) => playable.find((tap) => tap.label === code));
  const own = acts.panel.onSeat(score.name);
  const answer = isAnswer(score, own);
  const badges = [...seat.badges, score.note].filter(Boolean);
  const isCommon = (text) => view.board.seats.filter((each) => each.badges.includes(text)).length > MOST_ALIKE;
  const kinds = badges.map((text) => (text === score.note ? "badge standing" : isCommon(text) ? "badge common" : "badge"));
  tile.classList.toggle("asked", score.asked);
  tile.classList.toggle("open", seat.cards.length > 0);
  tile.classList.toggle("drinking", Boolean(score.due) && !score.past);
  tile.classList.toggle("past", score.past);
  tile.classList.toggle("answer", answer);
  tile.classList.toggle("away", !seat.playing && !score.due && !seat.played.length);
  tile.style.setProperty("--held", seat.cards.length);
  piece("played").dataset.safe = seat.safe ?? "";
  return [
    write(piece("name"), called(score)),
    write(piece("note"), score.note),
    draw(piece("marks"), [score.sips, score.points, score.sober, score.phone, view.unit], () => [...(score.phone ? [phoneMark(score.phone)] : []), total(score, view.unit)]),
    draw(piece("corner"), [own?.label, called(score)], () => (answer ? [menuButton(score, acts)] : [])),
    draw(piece("choice"), [own?.label, called(score)], () => (own && !answer ? [choiceButton(score, own, acts)] : [])),
    draw(piece("hand"), [seat.cards, seat.count, taps], () => hand(seat, taps, acts.send)),
    draw(piece("played"), [seat.played, seat.safe], () => played(seat)),
    draw(piece("badges"), [badges, kinds], () => badges.map((text, at) => make("span", kinds[at], text))),
    // With the totals, so that a second drink like the first arrives as a new one.
    draw(piece("outcome"), [score.due, score.result, score.sips, score.points], () => outcome(score, view.unit)),
  ].some(Boolean);
}

export function markPickedSeats(panel) {
  for (const [name, tile] of tiles) {
    const tap = panel.onSeat(name);
    const picked = panel.picked.includes(tap);
    tile.classList.toggle("picked", picked);
    if (tap?.group) tile.querySelector(".name").setAttribute("aria-pressed", picked);
    else tile.querySelector(".name").removeAttribute("aria-pressed");
  }
}

// Whoever has left gives up their tile, and keeps a small button for their menu.
function showGone(scores, unit, { openMenu }) {
  const chip = (score) => button(make("span", "", `${called(score)} left · `, total(score, unit)), () => openMenu(score.name));
  draw(part("gone"), [scores.map((score) => [score.name, called(score), score.sips, score.points, score.sober]), unit], () => scores.map(chip));
}

// Says whether anything changed.
export function showSeats(view, acts) {
  const gone = view.scores.filter((score) => score.gone && !score.due && !acts.panel.onSeat(score.name));
  const present = view.scores.filter((score) => !gone.includes(score));
  const names = present.map((score) => score.name);
  showGone(gone, view.unit, acts);
  for (const name of tiles.keys()) if (!names.includes(name)) tiles.delete(name);
  for (const name of names) if (!tiles.has(name)) tiles.set(name, newTile(name, acts));
  const seated = draw(part("seats"), names, () => names.map((name) => tiles.get(name)));
  const filled = present.map((score) => fill(tiles.get(score.name), view, score, acts));
  markPickedSeats(acts.panel);
  return seated || filled.some(Boolean);
}
