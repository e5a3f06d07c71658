// Talking to the server, with a bar while it works and its message when it refuses.
import { button, fill, h } from "./dom.js";
import { Late, viewReplies } from "./late.js";
import { nextStep } from "./next-step.js";

const UNREACHABLE = "The server did not answer. Check that it is still running, then try again.";
let pending = 0;

export class Refusal extends Error {
  constructor(message, status, reason) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

export function address(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value].flat().map((one) => [key, one]),
  );
  const search = String(
    new URLSearchParams(pairs.filter(([, value]) => value !== "" && value != null)),
  );
  return search ? `${path}?${search}` : path;
}

// Unlike get, post and remove, this still gives its reply after the view has been left.
export async function request(method, path, query, body) {
  const bar = document.getElementById("working");
  pending += 1;
  const slow = setTimeout(() => (bar.hidden = false), 250);
  try {
    const sent = body && {
      body: JSON.stringify(body),
      headers: { "Content-Type": "application/json" },
    };
    const response = await fetch(address(`/api/v1${path}`, query), { method, ...sent }).catch(
      () => {
        throw new Refusal(UNREACHABLE);
      },
    );
    return read(response.status, await response.text());
  } finally {
    clearTimeout(slow);
    pending -= 1;
    if (!pending) bar.hidden = true;
  }
}

function read(status, text) {
  if (status < 300) return text ? JSON.parse(text) : null;
  const { detail, reason } = text.startsWith("{") ? JSON.parse(text) : {};
  throw new Refusal(detail || `The server failed (${status}). Try again.`, status, reason);
}

export const get = (path, query) => viewReplies.reply(request("GET", path, query));
export const post = (path, body, query) => viewReplies.reply(request("POST", path, query, body));
export const remove = (path) => viewReplies.reply(request("DELETE", path));

// XMLHttpRequest, because fetch cannot report how much it has sent.
export function upload(file, onProgress) {
  const sent = new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("POST", address("/api/v1/books", { filename: file.name }));
    xhr.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    xhr.onload = () => resolve(xhr);
    xhr.onerror = () => reject(new Refusal(`${file.name} could not be sent. ${UNREACHABLE}`));
    xhr.send(file);
  });
  return sent.then((xhr) => read(xhr.status, xhr.responseText));
}

const problem = document.getElementById("problem");
export const clearProblem = () => fill(problem);
export const explained = (refusal) => `${refusal.message} ${nextStep(refusal)}`.trim();

export function showProblem(error) {
  if (error instanceof Late) return;
  if (!(error instanceof Refusal)) throw error;
  // Outside an open dialog it would lie behind it.
  (document.querySelector("dialog[open]") ?? document.body).append(problem);
  fill(problem, h("span", {}, explained(error)), button("Dismiss", clearProblem));
}

// A handler that shows the server's refusal, and ignores a second call while the first runs.
export function attempt(work) {
  let running = false;
  return async (...details) => {
    if (running) return;
    running = true;
    clearProblem();
    try {
      await work(...details);
    } catch (error) {
      showProblem(error);
    } finally {
      running = false;
    }
  };
}
