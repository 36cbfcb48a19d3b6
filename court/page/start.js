// The choice of a case, and the wait while its village lives.

import { button, heading, html } from "./elements.js";

export function startScreen(cases, seed, start) {
  const number = html("input", { type: "number", min: 0, max: 1e9, step: 1, value: seed, placeholder: "any" });
  const begin = (name) => number.reportValidity() && start(name, number.value ? Number(number.value) : null);
  const card = ({ name, title, story }) =>
    html(
      "article", { class: "card case" },
      html("h2", {}, title),
      html("p", {}, story),
      button(name, "Take this case", () => begin(name), { class: "strong", "aria-label": `Take this case: ${title}` }),
    );
  return [
    html(
      "header", { class: "opening" },
      heading("The witness box"),
      html("p", { class: "lead" }, "Nobody here will lie to you. Some of them will still be wrong."),
      html("p", {}, `You are the inspector, and arrive on the day after the crime. Question the witnesses, and name the culprit. Each witness has a
        simulated memory that fades, fills its gaps, and takes in what it hears, from you too.
        A case takes about ten minutes.`),
    ),
    html("div", { class: "cases" }, cases.map(card)),
    html("p", { class: "note" }, html("label", {}, "To play the same case as others, agree on a case number: ", number)),
  ];
}

export function waitingScreen(progress) {
  return [
    html(
      "header", { class: "opening" },
      heading("The village goes about its days"),
      html("p", {}, "The witnesses are living through their ordinary weeks, up to the evening of the crime."),
      html("progress", { value: progress, "aria-label": "Preparing the case" }),
    ),
  ];
}
