// After the verdict: what happened beside each account, the causes, and the debriefing.

import { button, capital, counted, heading, html, initial, sureness, svg } from "./elements.js";

export function truthScreen({ seed, inquiry }, moves) {
  const { culprit, accused, accounts, findings } = inquiry.truth;
  const looks = Object.values(inquiry.suspects.find((one) => one.name === culprit).looks).join(", ");
  const last = accounts.map((account) => account.versions.at(-1)).filter((one) => one.cause && !one.is_guess);
  const again = (place) =>
    html(
      "div", { class: "actions" },
      button(`replay ${place}`, "Replay this case", moves.replay, { class: "strong" }),
      button(`quit ${place}`, "Take another", moves.quit),
    );
  return [
    html(
      "header", { class: `opening ${culprit === accused ? "right" : "wrong"}` },
      html("p", { class: "note" }, `${inquiry.title}, case number ${seed}`),
      heading(culprit === accused ? `You were right: it was ${culprit}` : `${accused} was innocent. It was ${culprit}`),
      html("p", { class: "lead" }, capital(looks)),
      html("p", {}, `By day ${inquiry.day}, the village held ${counted(last.length, "false detail")} to be true.
        Your own questions planted ${last.filter((one) => one.is_planted).length || "none"}.`),
      again("above"),
    ),
    html("h2", {}, "What each of them would have said, day by day"),
    html("div", { class: "accounts" }, inquiry.witnesses.map((one, number) => witnessCard(inquiry, one, number))),
    html("h2", {}, "It happens to people too"),
    html("div", { class: "cases" }, findings.map(finding)),
    html("p", { class: "story" }, `So ask early, ask openly, and keep witnesses apart. Confidence means most at the
      first test of a memory, before anything has been suggested (Wixted and Wells, 2017). These witnesses
      are a model: it shows how errors arise, and not how often they do in a real case.`),
    again("below"),
  ];
}

function witnessCard(inquiry, { name }, number) {
  const own = inquiry.truth.accounts.filter((account) => account.witness === name);
  return html(
    "section", { class: "card" },
    html("h3", {}, initial(name, number), name),
    own.map((account) => accountRow(inquiry, account)),
  );
}

function accountRow(inquiry, { topic, actual, saw_it, versions }) {
  const isAlibi = inquiry.suspects.some((one) => one.name === topic);
  const said = (value) => (isAlibi ? "was there" : value);
  const title = isAlibi ? `Alibi of ${topic}` : capital(topic);
  const item = (version) => {
    const { first_day, last_day, value, cause, is_guess } = version;
    const days = first_day === last_day ? `Day ${first_day}` : `Days ${first_day}–${last_day}`;
    const state = cause ? "false" : value ? "true" : "blank";
    return html(
      "li", { class: state },
      html("span", { class: "when" }, days),
      html(
        "div", {},
        html("b", {}, value ? said(value) : "does not remember"),
        value && html("span", { class: "mark" }, cause ? "✗ false" : is_guess ? "✓ a lucky guess" : "✓ true"),
        version.is_planted && html("span", { class: "planted" }, "planted by you"),
        value && !is_guess && sureness(version.confidence),
        cause && why(inquiry.truth.findings.find((one) => one.cause === cause)),
        version.path.length > 0 && pathPicture(version.path),
      ),
    );
  };
  return html(
    "div", { class: "account" },
    html("div", {}, html("h4", {}, title), html("p", {}, "In truth: ", html("b", {}, actual ? said(actual) : "was not there")),
      !saw_it && html("small", {}, "They never saw this.")),
    html("ol", {}, versions.map(item)),
  );
}

const why = ({ title, in_the_game }) => html("small", {}, `${title}. ${in_the_game}`);

// The people whom a claim passed through, from the top down, with the day of each telling.
function pathPicture(path) {
  const [step, top] = [40, 12];
  const names = [path[0].teller, ...path.map((telling) => telling.listener)].map((name) => (name === "the inspector" ? "You" : capital(name)));
  const person = (name, number) => [
    svg("circle", { cx: 10, cy: top + step * number, r: 6, class: name === "You" && "you" }),
    svg("text", { x: 24, y: top + step * number + 5 }, name),
  ];
  const arrow = ({ day }, number) => [
    svg("path", { d: `M10 ${top + step * number + 9}v${step - 18}m-4 -5l4 5l4 -5` }),
    svg("text", { x: 24, y: top + step * (number + 0.5) + 4, class: "day" }, `told on day ${day}`),
  ];
  const attributes = { class: "path", width: 230, height: 2 * top + step * path.length, role: "img" };
  return svg("svg", { ...attributes, "aria-label": `It went from ${names.join(" to ")}.` }, path.map(arrow), names.map(person));
}

function finding({ title, in_people, source }) {
  return html("article", { class: "card case" }, html("h3", {}, title), html("p", {}, in_people), html("small", {}, source));
}
