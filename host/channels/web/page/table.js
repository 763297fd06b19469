// Draws whatever view the host pushes, and sends back what each tapped button means. It knows no game.
import { card, showCentre } from "./cards.js";
import { button, draw, make, naming, part } from "./dom.js";
import { showInvitation } from "./invitation.js";
import { recapParts } from "./recap.js";
import { showSeats } from "./seats.js";
import { HAND, TapPanel } from "./taps.js";

const SMALLEST_PERCENT = 44;
const STILL_MS = 300;
const CAPTION_LENGTH = 130; // A longer answer gets a panel of its own.
const narrow = matchMedia("(max-width: 700px)");
const panel = new TapPanel(part("taps"), send);
let view = null;
let percent = 100;
let growing = null;
let dismissed = null;

function post(path, body) {
  fetch(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }).catch(() => {});
}

function send(taps, question = view?.question ?? null) {
  post("tap", { picks: taps.map((tap) => tap.meaning), question });
}

function openMenu(title, taps) {
  const menu = part("menu");
  const choose = (tap) => () => {
    if (tap) send([tap], null);
    menu.close();
  };
  menu.querySelector("h2").textContent = title;
  const buttons = taps.map((tap) => button(tap.label, choose(tap)));
  menu.querySelector("div").replaceChildren(...buttons, button("Close", choose(null), "done"));
  menu.showModal();
}

function openPlayerMenu(name) {
  openMenu(name, view.scores.find((score) => score.name === name)?.taps ?? []);
}

function rankPile(pile) {
  const cards = pile.cards.map((code) => card(code, "strip"));
  const element = make("div", pile.possible ? "pile" : "pile ruled-out", make("b", "", pile.label), ...cards);
  element.addEventListener("click", () => panel.pressFor(pile.label));
  element.role = "group";
  element.ariaLabel = `${pile.label}: ${pile.cards.length} turned${pile.possible ? "" : ", ruled out"}`;
  return element;
}

// A secret pick is made from a shuffled copy of the hand, which then goes, so where the pointer is left says nothing.
function showPick() {
  const taps = view.secret ? view.taps.filter((tap) => tap.group === HAND) : [];
  draw(part("pick"), taps, () =>
    taps
      .map((tap) => [Math.random(), button(card(tap.label), () => send([tap]), "play")])
      .sort(([one], [other]) => one - other)
      .map(([, element]) => element),
  );
}

function showWords() {
  const { recap, closed } = view;
  const prompt = closed ? (recap?.title ?? "") : view.prompt;
  part("verdict").hidden = !recap && !closed;
  part("verdict").textContent = closed ? "Good night" : "Game over";
  part("prompt").classList.toggle("long", prompt.length > 36);
  draw(part("prompt"), [prompt, view.player], () => naming(prompt, view.player));
  part("examples").textContent = closed ? (recap?.subtitle ?? "") : view.examples;
  const { length } = view.drinks.join(" ");
  part("drinks").className = length > 130 ? "long longest" : length > 40 ? "long" : "";
  draw(part("drinks"), view.drinks, () => view.drinks.map((text) => make("span", "", text)));
}

function showReplies() {
  const long = view.reading.length > CAPTION_LENGTH && !view.closed;
  const reading = part("reading");
  reading.hidden = !long || dismissed === view.question;
  const dismiss = () => {
    dismissed = view.question;
    reading.hidden = true;
    fit();
  };
  draw(reading, view.reading, () => [make("p", "", view.reading), button("Close", dismiss)]);
  const captions = view.captions.slice(-2).filter(([who, text], at, last) => {
    const overtaken = who === "host" && at < last.length - 1 && text.length > CAPTION_LENGTH;
    return !overtaken && !(long && text === view.reading);
  });
  draw(part("captions"), captions, () => captions.map(([who, text]) => make("p", who, text)));
}

function showRecap() {
  const name = (score) => button(score.name, () => openPlayerMenu(score.name), "name");
  draw(part("recap"), [view.recap, view.closed], () => (view.recap ? recapParts(view.recap, view.closed ? undefined : name) : []));
}

// A full table with many buttons shrinks the whole picture, since nobody at a party will scroll. Each try costs a
// layout, so a new view only ever shrinks it, and growing back is tried once that has been drawn.
function fit(from = 100) {
  const boxes = [document.querySelector("main"), ...["seats", "reading", "invitation"].map(part)];
  document.body.classList.toggle("aside", boxes.slice(2).some((each) => !each.hidden));
  const overflowing = () => boxes.some((each) => each.scrollHeight > each.clientHeight + 1);
  for (percent = from; ; percent -= 8) {
    document.documentElement.style.setProperty("--scale", percent / 100);
    if (narrow.matches || percent <= SMALLEST_PERCENT || !overflowing()) break;
  }
}

function show(next) {
  const asked = next.question !== view?.question;
  view = next;
  const { board } = view;
  const { body } = document;
  body.dataset.status = view.closed ? "closed" : view.status;
  body.classList.toggle("over", Boolean(view.recap));
  body.classList.toggle("closed", view.closed);
  body.classList.toggle("bare", !board.row.length && !board.centre.length && !view.recap);
  part("title").textContent = view.title;
  part("status").textContent = board.status;
  part("sign").lastElementChild.textContent = view.sign;
  showWords();
  showCentre(part("centre"), board.centre);
  draw(part("row"), board.row, () => board.row.map(rankPile));
  showSeats(view, { send, openMenu: openPlayerMenu });
  showRecap();
  showReplies();
  showInvitation(view, send);
  showPick();
  panel.show(view);
  part("text").type = view.secret ? "password" : "text";
  part("text").placeholder = view.secret ? "Type it in secret" : view.wants_text ? "Or type names" : "Or type";
  const before = percent;
  fit(percent);
  if (asked) clearTimeout(growing);
  if (asked && percent === before && percent < 100) growing = setTimeout(fit, STILL_MS);
  body.dataset.question = view.question;
}

window.addEventListener("resize", () => fit());
part("undo").addEventListener("click", () => view && send([view.undo], null));
part("phones").addEventListener("click", () => view && send(view.extras.filter((tap) => tap.meaning.intent === "phones"), null));
part("more").addEventListener("click", () => openMenu("More", view?.extras ?? []));
part("menu").addEventListener("click", (event) => event.target === part("menu") && part("menu").close());
part("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  post("say", { text: part("text").value });
  part("text").value = "";
});
// Nobody should have to find the box first.
document.addEventListener("keydown", (event) => {
  if (event.key.trim().length === 1 && !event.ctrlKey && !event.metaKey) part("text").focus();
});

const stream = new EventSource("events");
let unshown = null;

// Of the views that arrive while one is being drawn, only the last is worth drawing.
function showLatest() {
  const data = unshown;
  unshown = null;
  if (data) show(JSON.parse(data));
}

stream.addEventListener("message", (event) => {
  unshown = event.data;
  setTimeout(showLatest);
});
stream.addEventListener("error", () => {
  showLatest();
  document.body.dataset.status = "gone";
  if (!view?.closed) part("sign").lastElementChild.textContent = "The host has stopped";
});
