// Python's str. Text with a character above U+FFFF is a String object, and is counted by code points.
const surrogate = /[\ud800-\udbff]/, withSurrogates = $B.String;
const boxed = ($B.String = (text) => (surrogate.test(text) ? withSurrogates(text) : text));
const isText = (x) => typeof x === "string" || x instanceof String;
const raw = (x) => (isText(x) ? x.valueOf() : fail("TypeError", `must be str, not ${$B.class_name(x)}`));
const letters = (text) => Array.from(text, boxed);
const width = (text) => (surrogate.test(text) ? [...text].length : text.length);
const texts = (parts) => $list(parts.map(boxed));

function $text(...parts) {
  let text = "", odd = false;
  for (const part of parts) {
    if (typeof part === "string" || typeof part === "number") text += part;
    else (text += str.$factory(part)), (odd = true);
  }
  return odd ? boxed(text) : text;
}

const SPACE = /[\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;
const WORD = new RegExp(SPACE.source.replace("[", "[^") + "+", "g");
const LINE = /([^\n-\r\x1c-\x1e\x85\u2028\u2029]*)(\r\n|[^]|$)/g;

const stripped = (left, right) => [0, 1, (self, chars = $None) => {
  const set = chars === $None ? null : [...raw(chars)], row = typeof self === "string" ? self : [...self];
  const goes = (letter) => (set ? set.includes(letter) : SPACE.test(letter));
  let start = 0, stop = row.length;
  while (left && start < stop && goes(row[start])) start++;
  while (right && stop > start && goes(row[stop - 1])) stop--;
  return typeof row === "string" ? row.slice(start, stop) : boxed(row.slice(start, stop).join(""));
}];

const separator = (text) => raw(text) || fail("ValueError", "empty separator");
function split(text, by, most) {
  if (by === $None) {
    const words = [...text.matchAll(WORD)];
    return words.slice(0, most < 0 ? undefined : most + 1).map((word, at) => (at === most ? text.slice(word.index) : word[0]));
  }
  const parts = text.split(separator(by));
  return most < 0 || parts.length <= most + 1 ? parts : [...parts.slice(0, most), parts.slice(most).join(by)];
}
const mirrored = (text) => (text === $None ? text : [...raw(text)].reverse().join(""));

// A search within `self[start:stop]`. `look` gets that text, or null if it begins past its end.
const within = (look) => [1, 3, (self, sought, start = $None, stop = $None) => {
  if (start === $None && stop === $None) return look(raw(self), sought, 0);
  const size = width(self), place = (at) => (at < 0 ? Math.max(0, size + at) : +at);
  const from = start === $None ? 0 : place(start), to = stop === $None ? size : Math.min(size, place(stop));
  return look(from > to ? null : raw($slice(self, from, to)), sought, from);
}];
const finder = (method, must) => within((text, sought, from) => {
  const at = text?.[method](raw(sought)) ?? -1;
  return at >= 0 ? from + width(text.slice(0, at)) : must ? fail("ValueError", "substring not found") : -1;
});
const ending = (method) => within((text, ends) => (ends.ob_type === tuple ? ends : [ends]).some((end) => text?.[method](raw(end))));
const parted = (method, none) => [1, 1, (self, by) => {
  const at = self[method](separator(by));
  return $tuple(at < 0 ? none(self) : [boxed(self.slice(0, at)), by, boxed(self.slice(at + by.length))]);
}];

function padded(text, size, fill, left) {
  const room = Math.max(0, size - width(text)), before = Math.floor(left(room));
  return boxed(fill.repeat(before) + text + fill.repeat(room - before));
}
const aligned = (left) => [1, 2, (self, size, fill = " ") => padded(self, size, raw(fill), (room) => left(room, size))];
const cased = (change) => [0, 0, (self) => boxed(change(self))];
const matching = (pattern) => [0, 0, (self) => pattern.test(self)];
const DIGRAPH = /[\u01c4-\u01cc\u01f1-\u01f3]/;
function capitalized(text) {
  const [first = ""] = text, [head = "", ...tail] = first.toUpperCase();
  const capital = DIGRAPH.test(head) ? String.fromCharCode(head.charCodeAt(0) + 1) : head;
  return capital + (tail.join("") + text.slice(first.length)).toLowerCase();
}

// `str.format`, with fields that are numbered, named or bare.
function filled(self, ...args) {
  const named = keywords(args) ?? {};
  let next = 0;
  const fill = (text) => text.replace(/\{\{|\}\}|\{(\w*)(?:!([rsa]))?(?::((?:[^{}]|\{\w*\})*))?\}|[{}]/g, (all, name, how, spec = "") => {
    if (name === undefined) return all[1] ?? fail("ValueError", "a field must be a plain name or number");
    const value = /^\d*$/.test(name) ? args[name || next++] ?? fail("IndexError", "too few arguments to format")
      : Object.hasOwn(named, name) ? named[name] : missing(name);
    return _b_.format(how ? $fn({ r: _b_.repr, s: str, a: _b_.ascii }[how])(value) : value, fill(spec));
  });
  return boxed(fill(self));
}

methods(str, {
  strip: stripped(true, true),
  lstrip: stripped(true, false),
  rstrip: stripped(false, true),
  split: [0, 2, (self, by = $None, most = -1) => texts(split(raw(self), by, most)), ["sep", "maxsplit"]],
  rsplit: [0, 2, (self, by = $None, most = -1) => texts(split(mirrored(self), mirrored(by), most).map(mirrored).reverse()), ["sep", "maxsplit"]],
  splitlines: [0, 1, (self, keep = false) => texts([...self.matchAll(LINE)].filter((line) => line[0]).map((line) => line[$bool(keep) ? 0 : 1])), ["keepends"]],
  partition: parted("indexOf", (self) => [self, "", ""]),
  rpartition: parted("lastIndexOf", (self) => ["", "", self]),
  find: finder("indexOf"),
  rfind: finder("lastIndexOf"),
  index: finder("indexOf", true),
  rindex: finder("lastIndexOf", true),
  count: within((text, sought) => (text === null ? 0 : raw(sought) ? text.split(raw(sought)).length - 1 : width(text) + 1)),
  startswith: ending("startsWith"),
  endswith: ending("endsWith"),
  removeprefix: [1, 1, (self, start) => (self.startsWith(raw(start)) ? boxed(self.slice(start.length)) : self)],
  removesuffix: [1, 1, (self, end) => (self.endsWith(raw(end)) ? boxed(self.slice(0, self.length - end.length)) : self)],
  join: [1, 1, (self, from) => {
    const parts = plain(from) ? from : items(from);
    if (typeof self === "string" && parts.every((part) => typeof part === "string")) return parts.join(self);
    return boxed(parts.map(raw).join(self));
  }],
  replace: [2, 3, (self, old, fresh, most = -1) => {
    const by = raw(old), text = raw(fresh);
    if (by && most < 0 && typeof self === "string" && typeof fresh === "string") return self.includes(by) ? self.replaceAll(by, () => text) : self;
    const parts = by ? self.split(by) : ["", ...self, ""];
    return boxed(parts.reduce((made, part, at) => made + (most < 0 || at <= most ? text : by) + part));
  }],
  translate: [1, 1, (self, table) => boxed(Array.from(self, (letter) => {
    const to = $method(table, "get", letter.codePointAt(0), letter);
    return to === $None ? "" : typeof to === "number" ? String.fromCodePoint(to) : to;
  }).join(""))],
  lower: cased((self) => self.toLowerCase()),
  upper: cased((self) => self.toUpperCase()),
  capitalize: cased(capitalized),
  title: cased((self) => self.replace(/\p{Cased}+/gu, capitalized)),
  ljust: aligned(() => 0),
  rjust: aligned((room) => room),
  center: aligned((room, size) => (room >> 1) + (room & size & 1)),
  zfill: [1, 1, (self, size) => boxed(self.replace(/^[+-]?/, (sign) => sign + "0".repeat(Math.max(0, size - width(self)))))],
  isalpha: matching(/^\p{L}+$/u),
  isalnum: matching(/^[\p{L}\p{N}]+$/u),
  isdecimal: matching(/^\p{Nd}+$/u),
  isdigit: matching(/^[\p{Nd}\xb2\xb3\xb9\u1369-\u1371\u19da\u2070\u2074-\u2079\u2080-\u2089\u2460-\u2468\u2474-\u247c\u2488-\u2490\u24ea\u24f5-\u24fd\u24ff\u2776-\u277e\u2780-\u2788\u278a-\u2792\u{10a40}-\u{10a43}\u{10e60}-\u{10e68}\u{11052}-\u{1105a}\u{1f100}-\u{1f10a}]+$/u),
  isspace: matching(new RegExp(`^${SPACE.source}+$`)),
  isupper: matching(/^(?=[^]*\p{Uppercase})[^\p{Lowercase}\p{Lt}]+$/u),
  islower: matching(/^(?=[^]*\p{Lowercase})[^\p{Uppercase}\p{Lt}]+$/u),
  isascii: matching(/^[\0-\x7f]*$/),
  isprintable: [0, 0, (self) => !/(?! )[\p{C}\p{Z}]/u.test(self)],
  format: filled,
  __format__: (self, spec) => formatted(self, spec),
});
str.staticmethods = [];
$B.init_dict(str);
$B.get_dict(str).maketrans = (from, to, gone = "") => {
  const pairs = to === undefined ? [...from.pairs()] : [...letters(from).map((letter, at) => [letter, _b_.ord(letters(to)[at])]), ...letters(gone).map((letter) => [letter, $None])];
  return $dict(...pairs.flatMap(([key, value]) => [isText(key) ? _b_.ord(key) : key, value]));
};

function escaped(letter) {
  const code = letter.codePointAt(0), [mark, size] = code < 256 ? ["x", 2] : code < 65536 ? ["u", 4] : ["U", 8];
  return `\\${{ "\n": "n", "\r": "r", "\t": "t" }[letter] ?? mark + code.toString(16).padStart(size, "0")}`;
}
str.tp_repr = (self) => {
  const quote = self.includes("'") && !self.includes('"') ? '"' : "'";
  const inside = self.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`).replace(/(?! )[\p{C}\p{Z}]/gu, escaped);
  return boxed(quote + inside + quote);
};
_b_.ascii = (value) => _b_.repr(value).replace(/[^\0-\x7f]/gu, escaped);

// There are no bytes in the page: the build lets through only what needs a list of numbers.
function $encoded(text, errors) {
  const sound = raw(text).replace(/\p{Cs}/gu, () => (errors === "replace" ? "?" : fail("UnicodeEncodeError", "surrogates not allowed")));
  return $list(Array.from(new TextEncoder().encode(sound)));
}
function $decoded(from, errors) {
  const codes = items(from);
  if (!codes.every((code) => code >= 0 && code < 256)) fail("ValueError", "bytes must be in range(0, 256)");
  try {
    return boxed(new TextDecoder("utf-8", { fatal: errors !== "replace", ignoreBOM: true }).decode(Uint8Array.from(codes)));
  } catch {
    return fail("UnicodeDecodeError", "the bytes are not UTF-8");
  }
}
