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

/** Like `fill`, for buttons that are drawn afresh while one of them may have the focus. */
export function refill(node, ...children) {
  const focused = node.contains(document.activeElement) && document.activeElement.dataset.key;
  fill(node, children);
  if (focused) node.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

/** Make `wanted` the children of `parent`, leaving alone those that are in place already. */
export function arrange(parent, wanted) {
  const kept = new Set(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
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
