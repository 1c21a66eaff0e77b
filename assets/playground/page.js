import { watchChannel } from "./channel.js";
import { setUpComposer } from "./composer.js";

const UNREACHABLE = "Goldstone is not answering. Is it still running?";
/** An answer that takes longer, such as a replay, is said to be on its way. */
const PATIENCE_MS = 400;

const { users, games } = await (await fetch("/setup")).json();
const notice = document.querySelector("#notice");
const working = document.querySelector("#working");
const overdue = new Set();
/** Each tab has its own user, so that two windows can play each other. */
let user = users.find((name) => name === sessionStorage.getItem("user")) ?? users[0];

async function awaited(request) {
  const timer = setTimeout(() => {
    overdue.add(request);
    working.hidden = false;
  }, PATIENCE_MS);
  const response = await request.catch(() => undefined);
  clearTimeout(timer);
  overdue.delete(request);
  working.hidden = overdue.size === 0;
  return response;
}

/** Sends a form as the current user. If that fails, it says why and gives undefined. */
async function post(path, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...fields, user })) {
    if (value !== undefined) body.set(name, value);
  }
  const response = await awaited(fetch(path, { method: "POST", body }));
  notice.textContent = response?.ok ? "" : (await response?.text()) || UNREACHABLE;
  return response?.ok ? response : undefined;
}

const composer = setUpComposer(post);
const watchAs = watchChannel(post, (connected) => {
  notice.textContent = connected ? "" : UNREACHABLE;
});

function userSwitch(name) {
  const radio = document.createElement("input");
  Object.assign(radio, { type: "radio", name: "user", checked: name === user });
  radio.addEventListener("change", () => {
    user = name;
    sessionStorage.setItem("user", name);
    watchAs(name);
  });
  const label = document.createElement("label");
  label.append(radio, name);
  return label;
}

function gameShortcut(name) {
  const button = document.createElement("button");
  button.textContent = name;
  button.dataset.send = `/${name}`;
  return button;
}

document.querySelector("#users").append(...users.map(userSwitch));
document.querySelector("#games").append(...games.map(gameShortcut));
document.querySelector("nav").addEventListener("click", ({ target: { dataset } }) => {
  if (dataset.send) composer.send(dataset.send);
  if (dataset.type) composer.type(dataset.type);
});
watchAs(user);
