/* Search over the sections in MkDocs's index. Material's own matches the start of any word, so that
   "lay off" finds "offline", and leads with a whole page where a player wants one rule or term. */

const ROOT = new URL("../../", import.meta.url);
const MOST = 12;
const LONGEST_QUERY = 12; // words
const WORD = /[\p{L}\p{N}]+/gu;
let index;

// Enough for knock, knocks, knocked and knocking, or take and taking, to be one word.
const stem = (word) => word.toLowerCase().replace(/(?<=...)(?<!s)s$/, "").replace(/(?<=...)(ing|ed|e)$/, "");
const stems = (text) => (text.match(WORD) ?? []).map(stem);

function plain(html) {
  const text = new DOMParser().parseFromString(html.replace(/<\/(p|li|pre)>/g, " "), "text/html").body.textContent;
  return text.replace(/([♣♦♥♠])(?=\w)/g, "$1 ").replace(/\s+/g, " ").trim();
}

// How often each word stands in the text, and each two together: "laying off" is also "layoff".
function counted(text) {
  const [words, counts] = [stems(text), new Map()];
  for (const word of [...words, ...words.slice(1).map((next, at) => words[at] + next)]) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

async function sections() {
  const { docs } = await (await fetch(new URL("search/search_index.json", ROOT))).json();
  const titles = new Map(docs.map((doc) => [doc.location, plain(doc.title)]));
  return docs.filter((doc) => doc.text || !doc.location.includes("#")).map(({ location, text, boost = 1 }) => {
    const [page, anchor] = location.split("#");
    const title = titles.get(location);
    // What the section is called: its title, the parts of it in and out of brackets, and its address.
    const names = [...title.split(/[()]/), anchor ?? page].map((name) => stems(name).join(""));
    const found = { location, page, title, names, boost, text: plain(text), within: anchor && titles.get(page) };
    return { ...found, inTitle: counted(`${title} ${anchor ?? page}`), inText: counted(found.text) };
  });
}

// How well a word fits these counts. One that is still being typed may be the start of another.
function fit(word, counts, unfinished) {
  if (counts.has(word)) return 1 + Math.log(counts.get(word)) / 4;
  return unfinished && [...counts.keys()].some((other) => other.startsWith(word)) ? 0.5 : 0;
}

function ranked(all, words, first) {
  const whole = words.join("");
  const known = (word) => all.some(({ inTitle, inText }) => inTitle.has(word) || inText.has(word));
  const columns = words.map((word, at) => {
    const unfinished = at === words.length - 1 && !known(word);
    const fits = all.map(({ inTitle, inText }) => 3 * fit(word, inTitle, unfinished) + fit(word, inText, unfinished));
    return { fits, rarity: Math.log(1 + all.length / (1 + fits.filter(Boolean).length)) };
  });
  const scored = all.map((section, at) => {
    const named = section.names.includes(whole);
    const together = words.length > 1 && (section.inTitle.has(whole) || section.inText.has(whole));
    const held = named || together ? words.length : columns.filter(({ fits }) => fits[at]).length;
    const sum = columns.reduce((total, { fits, rarity }) => total + fits[at] * rarity, together ? 10 : 0);
    const score = named ? 1000 + (section.page === first ? 1000 : 0) + sum : sum * (section.page === first ? 1.3 : 1);
    return { section, held, score: score * section.boost };
  });
  // Those with every word or, if there are none, with as many as any has.
  const most = Math.max(1, ...scored.map(({ held }) => held));
  return scored.filter(({ held }) => held === most).sort((a, b) => b.score - a.score).map(({ section }) => section);
}

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// A line or two from the sentence that first has one of the words, with each of them marked.
function excerpt(text, words) {
  const wanted = (word) => word.length > 2 && words.includes(stem(word));
  const at = [...text.matchAll(WORD)].find(([word]) => wanted(word))?.index ?? 0;
  const sentence = text.lastIndexOf(". ", at) + 1;
  const start = at - sentence < 90 ? sentence : text.indexOf(" ", at - 50);
  const end = text.indexOf(" ", start + 140);
  const shown = (start > sentence ? "…" : "") + text.slice(start, end < 0 ? undefined : end).trim() + (end < 0 ? "" : " …");
  return shown.split(/([\p{L}\p{N}]+)/u).map((part) => (part && wanted(part) ? element("mark", part) : part));
}

function result({ location, title, within, text }, words) {
  const link = element("a", element("b", title), " ", element("small", within ?? ""), element("span", ...excerpt(text, words)));
  link.href = new URL(location, ROOT);
  return element("li", link);
}

export function attach(menu) {
  const [form, input, status, list] = ["form", "input", "[role=status]", "ol"].map((css) => menu.querySelector(css));

  async function search() {
    let all;
    try {
      all = await (index ??= sections());
    } catch {
      index = undefined;
      status.textContent = status.dataset.failed;
      return;
    }
    const words = stems(input.value).slice(0, LONGEST_QUERY);
    const found = words.length ? ranked(all, words, form.dataset.first).slice(0, MOST) : [];
    list.replaceChildren(...found.map((section) => result(section, words)));
    status.textContent = !words.length ? "" : found.length ? status.dataset.found : status.dataset.none;
  }

  input.oninput = search;
  form.onsubmit = (event) => {
    event.preventDefault();
    search().then(() => list.querySelector("a")?.click());
  };
  form.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const stops = [input, ...list.querySelectorAll("a")];
    stops[stops.indexOf(document.activeElement) + step]?.focus();
  };
  search();
}
