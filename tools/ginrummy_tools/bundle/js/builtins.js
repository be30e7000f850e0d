// Built-in functions and methods. A shortcut takes the calls that have no keywords and no more than
// `most` arguments; if it returns undefined, the call is left to Brython.
function shortcut(owner, name, most, quick) {
  const usual = owner[name];
  owner[name] = Object.assign(function (...args) {
    return (args.length > most || args.at(-1)?.$kw ? undefined : quick(...args)) ?? usual.apply(this, args);
  }, usual);
}
const replace = (name, ...row) => (_b_[name] = Object.assign(checked(name, row), _b_[name]));
const extreme = (beats) => (...args) => {
  const named = keywords(args), key = named?.key ?? $None, otherwise = named?.default;
  if (named) only(named, "key", "default");
  if (!args.length || (args.length > 1 && otherwise !== undefined)) fail("TypeError", "min() or max() is called wrongly");
  let best, record;
  for (const item of args.length > 1 ? args : $each(args[0])) {
    const score = key === $None ? item : $fn(key)(item);
    if (best === undefined || $bool(beats(score, record))) (best = item), (record = score);
  }
  return best ?? otherwise ?? fail("ValueError", "min() or max() of nothing");
};
const length = _b_.len;
_b_.len = Object.assign((x, extra) =>
  x === undefined || x === $None || extra !== undefined ? fail("TypeError", "len() takes one thing that has a length")
  : plain(x) || typeof x === "string" ? x.length : length(x), length);
_b_.min = Object.assign(extreme($lt), _b_.min);
_b_.max = Object.assign(extreme($gt), _b_.max);
replace("next", 0, 1, (from, otherwise) => {
  if (!$B.get_class(from).tp_iternext && !_b_.hasattr($B.get_class(from), "__next__")) fail("TypeError", "next() takes an iterator");
  const step = $B.make_js_iterator(from).next();
  if (step.done && otherwise === undefined) throw $fn(_b_.StopIteration)();
  return step.done ? otherwise : step.value;
});
for (const cls of [_b_.set, _b_.frozenset]) {
  const usual = maker(cls);
  cls.$maker = (...args) => (args[0] === $None ? items($None) : usual(...args));
}
shortcut(_b_, "abs", 1, (x) => (typeof x === "number" ? Math.abs(x) : undefined));
replace("any", 0, 0, (from) => { for (const x of $each(from)) if ($bool(x)) return true; return false; });
replace("all", 0, 0, (from) => { for (const x of $each(from)) if (!$bool(x)) return false; return true; });
replace("sum", 0, 1, (from, total = 0) => {
  if (isText(total)) fail("TypeError", "sum() can't sum strings");
  for (const x of $each(from)) total = $add(total, x);
  return total;
}, ["start"]);
shortcut(list, "$factory", 1, (from = "") => $list(items(from)));
shortcut(tuple, "$factory", 1, (from = "") => $tuple(items(from)));
shortcut(str, "$factory", 1, (x) => (typeof x === "string" || typeof x === "number" ? "" + x : undefined));
shortcut(list.tp_funcs, "extend", 2, (self, from) => { for (const item of items(from)) self.push(item); return $None; });
shortcut(list.tp_funcs, "index", 2, (self, item) => {
  const at = item === undefined ? -1 : position(self, item);
  return at < 0 ? undefined : at;
});

function sorted(from, ...args) {
  const { key = $None, reverse = false } = only(keywords(args) ?? {}, "key", "reverse");
  if (args.length) fail("TypeError", "sorting takes one row, and then keywords");
  const row = items(from), keys = key === $None ? row : row.map((item) => $fn(key)(item)), way = $bool(reverse) ? -1 : 1;
  const places = row.map((_, at) => at).sort((a, b) => ($bool($lt(keys[a], keys[b])) ? -way : $bool($lt(keys[b], keys[a])) ? way : 0));
  return $list(places.map((at) => row[at]));
}
_b_.sorted = Object.assign(sorted, _b_.sorted);

// Brython asks this at every turn, and would search the metaclass whenever the answer is no.
const isInstance = $B.$isinstance;
$B.$isinstance = (value, cls) =>
  cls.ob_type === _b_.type ? $B.get_class(value).tp_mro.includes(cls) : isInstance(value, cls);
