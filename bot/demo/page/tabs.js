// Adds a tab for each channel and thread, and for the player's DM, to simcord's page,
// and a choice of language.
// It runs before simcord's own script.

const POLL_MS = 500;
const tabs = document.createElement("nav");
const picker = document.getElementById("viewer-picker");
const notice = document.createElement("p");
let drawn = "";
let opened = null;

document.title = "Codebreaker demo";
document.querySelector(".preview-brand strong").textContent = "Codebreaker";
document.querySelector(".preview-brand small").textContent = "A demo in SimCord, not Discord";
tabs.id = "demo-tabs";
tabs.ariaLabel = "Channels, threads and your DM";
notice.id = "demo-notice";
document.getElementById("toolbar").after(tabs, notice);

// The address names the player, so that they stay the same from tab to tab.
const remember = (player) => history.replaceState(null, "", `#${player}`);
if (!location.hash) remember("demo");
picker.addEventListener("change", () => remember(picker.selectedOptions[0].text), { capture: true });

const ask = (path, method) => fetch(path, { method, headers: { "X-Simcord-Capability": location.hash.slice(1) } });
const listRooms = async () => (await ask("/demo/rooms", "GET")).json();

async function choose(id) {
  await ask(`/demo/rooms/${id}`, "POST");
  await look();
}

// In a DM or a private thread simcord offers only those who can see it. Our own picker offers
// everyone, and leads to their DM, to this thread if they are in it, or else to the first channel.
function offerEveryPlayer({ players, player, shown, inDm }) {
  const ours = picker.cloneNode();
  ours.disabled = false;
  ours.classList.add("demo-picker");
  ours.append(...players.map((name) => new Option(name, name, false, name === player)));
  ours.addEventListener("change", async () => {
    remember(ours.value);
    const { rooms } = await listRooms();
    await choose((rooms.find((room) => (inDm ? room.dm : room.id === shown)) ?? rooms[0]).id);
  });
  picker.replaceWith(ours);
}

function tab(room, shown) {
  const button = document.createElement("button");
  button.textContent = `${room.dm ? "@" : room.thread ? "🧵" : "#"} ${room.name}`;
  button.title = room.name;
  if (room.id === shown) {
    button.ariaCurrent = "page";
    sessionStorage.setItem(room.id, "seen");
  }
  button.classList.toggle("unseen", room.thread && !sessionStorage.getItem(room.id));
  button.addEventListener("click", () => choose(room.id));
  return button;
}

function offerLanguages({ languages, language }) {
  const choice = document.createElement("select");
  choice.id = "demo-language";
  choice.ariaLabel = "Language";
  choice.append(...Object.entries(languages).map(([code, name]) => new Option(name, code, false, code === language)));
  choice.addEventListener("change", async () => {
    await ask(`/demo/languages/${choice.value}`, "POST");
    await look();
  });
  document.querySelector("#toolbar .viewer-control").before(choice);
}

function arrive(state) {
  opened = state.opened;
  offerLanguages(state);
  const { viewers, players, player, inDm } = state;
  if (viewers.length === players.length) return;
  offerEveryPlayer(state);
  // All windows share one preview, so another may have opened it where this player cannot look.
  const room = inDm ? `${viewers[0]}'s DM` : "This thread";
  if (!viewers.includes(player)) notice.textContent = `${room} is private. Choose a tab.`;
}

async function look() {
  const state = await listRooms();
  if (opened === null) arrive(state);
  if (state.opened !== opened) return location.reload();
  if (drawn === JSON.stringify(state)) return;
  drawn = JSON.stringify(state);
  tabs.replaceChildren(...state.rooms.map((room) => tab(room, state.shown)));
  tabs.querySelector(".unseen, [aria-current]")?.scrollIntoView({ inline: "nearest" });
}

async function watch() {
  try {
    await look();
  } catch {
    drawn = "";
    tabs.textContent = "The demo has stopped.";
  }
  setTimeout(watch, POLL_MS);
}

// Links to Discord lead nowhere real, so one to a channel or thread opens its tab instead.
for (const press of ["click", "auxclick"]) {
  document.addEventListener(press, (event) => {
    const link = event.target.closest("a[href^='https://discord.com/']");
    if (!link) return;
    event.preventDefault();
    const [, kind, , room] = link.pathname.split("/");
    if (kind === "channels") choose(room);
  }, { capture: true });
}

// So does its name in a message, and a thread's summary: a thread has the id of its first message.
document.addEventListener("click", ({ target }) => {
  if (target.closest(".thread-summary")) return choose(target.closest("[data-message-id]").dataset.messageId);
  const name = target.closest(".mention")?.textContent.replace(/^#/, "");
  [...tabs.children].find((button) => button.title === name)?.click();
});

// simcord must have found its own picker before ours can take its place.
document.addEventListener("DOMContentLoaded", watch);
