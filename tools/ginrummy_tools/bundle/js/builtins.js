// Built-in functions and methods. A shortcut that returns undefined leaves the call to Brython.
function shortcut(owner, name, quick) {
  const usual = owner[name];
  owner[name] = Object.assign(function (...args) {
    return (args.at(-1)?.$kw ? undefined : quick(...args)) ?? usual.apply(this, args);
  }, usual);
}
const extreme = (beats) => (...args) => {
  const among = args.length === 1 && plain(args[0]) ? args[0] : args.length > 1 ? args : [];
  let best = among[0];
  for (let at = 1; at < among.length; at++) if ($bool(beats(among[at], best))) best = among[at];
  return best;
};
const length = _b_.len;
_b_.len = Object.assign((x) => (plain(x) || typeof x === "string" ? x.length : length(x)), length);
shortcut(_b_, "min", extreme($lt));
shortcut(_b_, "max", extreme($gt));
shortcut(_b_, "abs", (x) => (typeof x === "number" ? Math.abs(x) : undefined));
shortcut(_b_, "any", (from) => { for (const x of $each(from)) if ($bool(x)) return true; return false; });
shortcut(_b_, "all", (from) => { for (const x of $each(from)) if (!$bool(x)) return false; return true; });
shortcut(_b_, "sum", (from, total = 0) => { for (const x of $each(from)) total = $add(total, x); return total; });
shortcut(_b_.int, "$factory", (x, base) => (base === undefined && safe(Math.trunc(real(x ?? 0))) ? Math.trunc(real(x ?? 0)) + 0 : undefined));
shortcut(float, "$factory", (x = 0) =>
  typeof x === "number" || (typeof x === "string" && /^-?\d+$/.test(x)) ? new Float(+x) : undefined);
shortcut(list, "$factory", (from = "") => $list(items(from)));
shortcut(tuple, "$factory", (from = "") => $tuple(items(from)));
shortcut(str, "$factory", (x, y) => (y === undefined && (typeof x === "string" || typeof x === "number") ? "" + x : undefined));
shortcut(str.tp_funcs, "join", (self, from) => {
  const parts = plain(from) ? from : items(from);
  if (parts.every((part) => typeof part === "string") && typeof self === "string") return parts.join(self);
  return parts.every($B.is_str) ? $B.String(parts.join(self)) : $B.RAISE(_b_.TypeError, "join() takes only strings");
});

shortcut(str.tp_funcs, "replace", (self, old, fresh, count) =>
  [self, old, fresh].every((x) => typeof x === "string") && count === undefined ? self.replaceAll(old, () => fresh) : undefined);
shortcut(dict.tp_funcs, "get", (self, key, otherwise = $None) => (dict.$contains(self, key) ? $getitem(self, key) : otherwise));
shortcut(list.tp_funcs, "extend", (self, from) => { for (const item of items(from)) self.push(item); return $None; });
shortcut(list.tp_funcs, "index", (self, item, start) => {
  const at = start === undefined ? position(self, item) : -1;
  return at < 0 ? undefined : at;
});

function sort(row, { key = $None, reverse = false }) {
  const keys = key === $None ? row : row.map((item) => $fn(key)(item)), way = $bool(reverse) ? -1 : 1;
  const places = row.map((_, at) => at).sort((a, b) => ($bool($lt(keys[a], keys[b])) ? -way : $bool($lt(keys[b], keys[a])) ? way : 0));
  return $list(places.map((at) => row[at]));
}
const usualSorted = _b_.sorted;
_b_.sorted = Object.assign((from, more) =>
  more === undefined || more.$kw?.length === 1 ? sort(items(from), more?.$kw[0] ?? {}) : usualSorted(from, more), usualSorted);

// Brython asks this at every turn, and would search the metaclass whenever the answer is no.
const isInstance = $B.$isinstance;
$B.$isinstance = (value, cls) =>
  cls.ob_type === _b_.type ? $B.get_class(value).tp_mro.includes(cls) : isInstance(value, cls);
