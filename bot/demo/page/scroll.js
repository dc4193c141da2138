// Brings each new message into view. On a small screen, simcord often leaves it below the fold.

const timeline = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
let newest = null;

setInterval(() => {
  const id = list.lastElementChild?.dataset.messageId;
  if (id === newest || !window.simcordPreview?.ready) return;
  newest = id;
  timeline.scrollTop = timeline.scrollHeight;
}, 100);
