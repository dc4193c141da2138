// Discord keeps times such as "20 seconds ago" running, where simcord draws them once.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

setInterval(() => {
  for (const time of document.querySelectorAll("time[data-counts-in]")) {
    const words = new Intl.RelativeTimeFormat(time.dataset.countsIn);
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? UNITS.at(-1);
    time.textContent = words.format(Math.round(seconds / length), unit);
  }
}, 1000);
