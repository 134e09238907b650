// Talking to `labelbot desk`, and telling the user how it went.

import { byId, el, fill } from "./dom.js";

const GONE = "The desk does not answer. Run labelbot desk again, and open the address it prints.";
const FAILED = "The desk failed. Its terminal says why.";

// The desk reads the overrides for nearly every request, so an answer shows that they were mended.
const BROKEN_FILE = 409;
const onceMended = [];

// Each tab undoes its own decisions. A duplicate inherits the storage, so only a reload counts.
const isReload = performance.getEntriesByType("navigation")[0]?.type === "reload";
const tab = (isReload && sessionStorage.tab) || (sessionStorage.tab = crypto.randomUUID());

export async function request(path, query = {}, options = {}) {
  const parameters = new URLSearchParams({ ...query, tab });
  const response = await fetch(`api/${path}?${parameters}`, options).catch(() => {
    throw new Error(GONE);
  });
  if (response.ok) {
    if (path !== "labels/progress") onceMended.splice(0).forEach((resolve) => resolve());
    return response;
  }
  const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
  const error = new Error(isOurs ? await response.text() : FAILED);
  if (response.status === BROKEN_FILE) error.mended = new Promise((done) => onceMended.push(done));
  throw error;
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

function alertIn(box, message) {
  const dismiss = el("button", { type: "button", click: () => fill(box) }, "Dismiss");
  fill(box, message && [el("span", {}, message), dismiss]);
  return dismiss;
}

export function complain(error) {
  const shown = alertIn(byId("problem"), error.message);
  // Mending the file does not save a decision that failed because of it.
  const rest = error.cause && "Not saved. The file has been mended since, so decide again.";
  (error.cause ?? error).mended?.then(() => shown.isConnected && alertIn(byId("problem"), rest));
}

/** Tell of a write that failed out of sight. Unlike a complaint, it outlasts the next decision. */
export const warn = (message) => alertIn(byId("warning"), message);
