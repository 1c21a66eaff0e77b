const UNITS = { day: 86_400, hour: 3600, minute: 60, second: 1 };
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

const list = document.querySelector("#messages");
const scroller = document.querySelector("#scroller");

/** A button that is replaced while it is held down never gets its click. */
const LONGEST_PRESS_MS = 600;
let released = Promise.resolve();

function fromNow(date, language) {
  const seconds = (date - Date.now()) / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(seconds) >= 2 * UNITS[name]) ?? "second";
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / UNITS[unit]), unit);
}

function showTimes(within) {
  for (const time of within.querySelectorAll("time")) {
    const date = new Date(time.dateTime);
    const language = time.closest("[lang]")?.lang || "en";
    const text = "relative" in time.dataset ? fromNow(date, language) : timeOfDay.format(date);
    if (time.textContent !== text) time.textContent = text;
  }
}

/** A message with its pictures ready, so that it replaces the old one without a flicker. */
async function built(html, user) {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  const message = holder.firstElementChild;
  message.classList.toggle("pinged", message.dataset.pings.split(" ").includes(user));
  showTimes(message);
  await Promise.allSettled([...message.querySelectorAll("img")].map((image) => image.decode()));
  return message;
}

/** The channel grows upwards, so a board would jump whenever a tap changed the number of its rows. */
function keepHeight(old, message) {
  const [before, after] = [old, message].map((each) => each.querySelector(".controls"));
  if (before && after?.children.length > 1) after.style.minHeight = `${before.offsetHeight}px`;
}

/** Keeps the keyboard's place among the message's controls. */
function replace(old, message) {
  const controls = (within) => [...within.querySelectorAll("[data-press]")];
  const focused = controls(old).indexOf(document.activeElement);
  keepHeight(old, message);
  old.replaceWith(message);
  if (focused < 0) return;
  const next = controls(message).find((control, index) => index >= focused && !control.disabled);
  next?.focus({ preventScroll: true });
}

async function apply({ id, html }, user) {
  const old = list.querySelector(`[data-id="${id}"]`);
  if (html === undefined) return old?.remove();
  const message = await built(html, user);
  await released;
  if (old) return replace(old, message);
  list.append(message);
  // The scroller is laid out from the bottom up, so 0 is the newest message.
  scroller.scrollTop = 0;
}

function sendPresses(post) {
  const idOf = (control) => control.closest(".message").dataset.id;
  const press = (control, value) =>
    post("/press", { messageId: idOf(control), pressed: control.dataset.press, value });
  list.addEventListener("pointerdown", ({ target }) => {
    if (!target.matches("button[data-press]")) return;
    released = new Promise((resolve) => {
      target.addEventListener("click", () => setTimeout(resolve), { once: true });
      setTimeout(resolve, LONGEST_PRESS_MS);
    });
  });
  list.addEventListener("click", ({ target }) => {
    if (target.matches("button[data-press]")) press(target);
    if (target.matches(".dismiss")) post("/dismiss", { messageId: idOf(target) });
  });
  list.addEventListener("change", ({ target }) => {
    press(target, target.value);
    target.selectedIndex = 0;
  });
}

/** Keeps the messages up to date. Returns the function that says whose messages to show. */
export function watchChannel(post, onConnection) {
  let events;
  let viewer;
  let shown = Promise.resolve();

  function watchAs(user) {
    viewer = user;
    events?.close();
    // A browser allows a site six connections, so a tab in the background gives its own up.
    if (document.hidden) return;
    events = new EventSource(`/events?user=${user}`);
    events.addEventListener("open", () => onConnection(true));
    events.addEventListener("error", () => onConnection(false));
    const inTurn = (name, show) =>
      events.addEventListener(name, ({ data }) => {
        shown = shown.then(() => show(JSON.parse(data)));
      });
    inTurn("change", (change) => apply(change, user));
    inTurn("history", async (messages) => {
      list.replaceChildren(...(await Promise.all(messages.map(({ html }) => built(html, user)))));
      list.dataset.viewer = user;
    });
  }

  sendPresses(post);
  setInterval(() => showTimes(list), 1000);
  document.addEventListener("visibilitychange", () => watchAs(viewer));
  return watchAs;
}
