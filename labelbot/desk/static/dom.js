// Building the page. Text only ever becomes text nodes, so nothing from a PR can become markup.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

/** `el("span.chip.area", {title}, "CUDA")`. Attributes and children that are absent are left out. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function fill(node, ...children) {
  node.replaceChildren(...present(children));
}

/**
 * Draws the children of `parent` again and again. Laying text out is what costs time, so a child
 * that shows what it showed before is left alone. `draw` is given `child(what, build)`.
 */
export function painter(parent) {
  let nodes = new Map();
  return (draw) => {
    const old = nodes;
    nodes = new Map();
    const child = (what, build) => {
      const key = JSON.stringify(what);
      nodes.set(key, (!nodes.has(key) && old.get(key)) || build());
      return nodes.get(key);
    };
    const focused = parent.contains(document.activeElement) && document.activeElement.dataset.key;
    arrange(parent, present(draw(child)));
    if (focused) parent.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
  };
}

function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const node of [...parent.children]) if (!kept.has(node)) node.remove();
  let next = parent.firstElementChild;
  for (const node of wanted) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

/** Show `backticks` as code, as the notes will. */
export function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

export function externalLink(url, text) {
  return el("a", { href: url, target: "_blank", rel: "noreferrer" }, text);
}

/** Open a dialog, and resolve with the value that it is closed with. Escape gives "". */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}

const NUMBERS = new Intl.NumberFormat("en");
export const number = (count) => NUMBERS.format(count);
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const percent = (share) => `${Math.floor(share * 100 + 1e-6)}%`;

export function tally(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
