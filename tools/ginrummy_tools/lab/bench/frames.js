// Starts to note each frame's time, and gives the middle of a card in the hand.
window.frameTimes = [];
const note = (time) => (frameTimes.push(time), requestAnimationFrame(note));
requestAnimationFrame(note);
const card = document.querySelector("gin-table").shadowRoot.querySelector("[data-zone=hand] [data-card]");
const box = card.getBoundingClientRect();
return { x: box.x + 12, y: box.y + box.height / 2 };
