// The totals and awards, after a game and at the end of the night.
import { called, make, total } from "./dom.js";

export function recapParts({ recap, unit }, name = (score) => make("span", "name", called(score))) {
  const most = Math.max(...recap.scores.map((score) => score.sips + score.points), 1);
  const rows = recap.scores.map((score) => {
    const row = make("li", "", name(score), total(score, unit));
    row.style.setProperty("--share", `${(100 * (score.sips + score.points)) / most}%`);
    return row;
  });
  const standings = make("ol", "standings", ...rows);
  standings.style.setProperty("--rows", Math.ceil(rows.length / Math.ceil(rows.length / 6)) || 1);
  standings.classList.toggle("long", rows.length > 8);
  const awards = recap.awards.map((award) =>
    make("div", "award", make("h3", "", award.title), make("b", "", award.winners), make("p", "", award.detail)),
  );
  const moments = recap.moments.map((text) => make("p", "moment", text));
  return [standings, make("div", "honours", ...awards, ...moments)];
}
