// A tile for each player: their total, their cards, and whether they are up or drinking.
import { card, turning } from "./cards.js";
import { button, draw, make, part, total } from "./dom.js";
import { HAND } from "./taps.js";

const PHONES = { here: "has a phone", away: "phone not connected" };
const NO_SEAT = { cards: [], badges: [], played: [], count: null, safe: null, playing: false };
const tiles = new Map();

// The name's button is made once, so that a phone's move never takes it from under a finger.
function newTile(name, openMenu) {
  const who = make("div", "who", button(name, () => openMenu(name), "name"), make("span", "marks"));
  const holding = make("div", "holding", make("div", "hand"), make("div", "badges"), make("div", "played"));
  return make("div", "seat", who, holding);
}

function phoneMark(state) {
  const mark = make("i", `phone ${state}`);
  [mark.role, mark.ariaLabel, mark.title] = ["img", PHONES[state], PHONES[state]];
  return mark;
}

function fill(tile, score, seat, playable, { send }) {
  const piece = (name) => tile.querySelector(`.${name}`);
  tile.classList.toggle("asked", score.asked);
  tile.classList.toggle("open", seat.cards.length > 0);
  piece("played").classList.toggle("fanned", seat.played.length > 2);
  tile.classList.toggle("drinking", Boolean(score.due));
  tile.classList.toggle("away", !seat.playing && !score.due && !seat.played.length);
  draw(piece("marks"), [score.sips, score.points, score.phone], () => [
    ...(score.phone ? [phoneMark(score.phone)] : []),
    total(score),
  ]);
  const taps = seat.cards.map((code) => playable.find((tap) => tap.label === code));
  draw(piece("hand"), [seat.cards, seat.count, taps], () => {
    if (!seat.cards.length) return seat.count ? [make("b", "count", seat.count, make("small", "", seat.count === 1 ? " card" : " cards"))] : [];
    return seat.cards.map((code, at) => (taps[at] ? button(card(code), () => send([taps[at]]), "play") : card(code)));
  });
  const badges = [...seat.badges, score.note].filter(Boolean);
  draw(piece("badges"), [badges, score.due], () => [
    ...(score.due ? [make("span", "due", score.due)] : []),
    ...badges.map((text) => make("span", "badge", text)),
  ]);
  piece("played").dataset.safe = seat.safe ?? "";
  draw(piece("played"), [seat.played, seat.safe], () => seat.played.map((code) => (seat.safe === null ? card(code) : turning(code))));
}

export function showSeats(view, acts) {
  const { board, scores } = view;
  const seats = part("seats");
  const names = scores.map((score) => score.name);
  for (const name of tiles.keys()) if (!names.includes(name)) tiles.delete(name);
  for (const name of names) if (!tiles.has(name)) tiles.set(name, newTile(name, acts.openMenu));
  draw(seats, names, () => names.map((name) => tiles.get(name)));
  const playable = view.secret ? [] : view.taps.filter((tap) => tap.group === HAND);
  for (const score of scores) {
    const seat = board.seats.find((each) => each.name === score.name) ?? NO_SEAT;
    fill(tiles.get(score.name), score, seat, score.name === view.player ? playable : [], acts);
  }
  const hands = board.seats.some((seat) => seat.count !== null || seat.cards.length || seat.played.length);
  const most = hands ? (scores.length > 12 ? 6 : 4) : scores.length > 12 ? 8 : 6;
  const rows = Math.max(Math.ceil(scores.length / most), 1);
  seats.style.setProperty("--columns", Math.ceil(scores.length / rows) || 1);
  seats.dataset.rows = rows;
  document.body.classList.toggle("few", rows === 1);
  seats.classList.toggle("open", board.seats.some((seat) => seat.cards.length));
  seats.classList.toggle("hands", hands);
  seats.classList.toggle("narrow", scores.length / rows > 4);
}
