// Builds the page. Strings become text nodes, so nothing from a case file is read as markup.

function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : value);
  }
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A button keeps the focus when the page is drawn again, if it has the same key.
export const button = (key, label, onclick, attributes = {}) =>
  html("button", { type: "button", "data-key": key, onclick, ...attributes }, label);

export const heading = (text) => html("h1", { tabindex: -1 }, text);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const initial = (name, number) =>
  html("span", { class: `initial tint-${number % 6}`, "aria-hidden": "true" }, [...name][0]);

export function sureness(confidence) {
  const percent = `${Math.round(100 * confidence)}% sure`;
  return html("span", { class: "sureness" }, html("meter", { value: confidence, "aria-hidden": "true" }), percent);
}

// On a phone each row becomes a card, and each cell is named by its column.
export function table(columns, rows) {
  const cell = (content, number) =>
    number ? html("td", { "data-column": columns[number] }, content) : html("th", { scope: "row" }, content);
  return html(
    "table", {},
    html("thead", {}, html("tr", {}, columns.map((name) => html("th", { scope: "col" }, name)))),
    html("tbody", {}, rows.map((row) => html("tr", {}, row.map(cell)))),
  );
}
