// Talking to `labelbot desk`, and telling the user how it went.

import { byId, el, fill } from "./dom.js";

const GONE = "The desk does not answer. Run labelbot desk again, and open the address it prints.";

// Each tab undoes its own decisions. A duplicate inherits the storage, so only a reload counts.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
const tab = (isReload && sessionStorage.tab) || (sessionStorage.tab = crypto.randomUUID());

export async function request(path, query = {}, options = {}) {
  const parameters = new URLSearchParams({ ...query, tab });
  const response = await fetch(`api/${path}?${parameters}`, options).catch(() => {
    throw new Error(GONE);
  });
  if (response.ok) return response;
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw new Error(isOurs ? await response.text() : "The desk failed. Its terminal says why.");
}

export const get = async (path, query) => (await request(path, query)).json();

export async function post(path, query, body = {}) {
  const headers = { "Content-Type": "application/json" };
  const options = { method: "POST", headers, body: JSON.stringify(body) };
  return (await request(path, query, options)).json();
}

export function say(message) {
  byId("message").textContent = message;
  fill(byId("problem"));
}

/** What fails in the background must not cover the news that a decision was not saved. */
export function mention(error) {
  if (!byId("problem").hasChildNodes()) complain(error);
}

export function complain(error) {
  const dismiss = el("button", { type: "button", click: () => fill(byId("problem")) }, "Dismiss");
  fill(byId("problem"), el("span", {}, error.message), dismiss);
}
