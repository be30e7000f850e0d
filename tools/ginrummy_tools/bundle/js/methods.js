// How the built-in methods written here take their arguments.
const fail = (kind, message) => $B.RAISE(_b_[kind], message);

// Takes the keyword arguments off the end of `args`, if there are any.
const keywords = (args) => (args[args.length - 1]?.$kw ? $B.parse_kwargs(args.pop().$kw, "") : null);
function only(named, ...names) {
  for (const key in named) if (!names.includes(key)) fail("TypeError", `unexpected keyword argument '${key}'`);
  return named;
}

// A function of `least` to `most` arguments after its first. `names` are those that may be named.
const checked = (name, [least, most, work, names = []]) => (self, ...args) => {
  const named = keywords(args);
  for (const key in named) {
    const at = names.indexOf(key);
    if (at < 0 || args[at] !== undefined) fail("TypeError", `${name}() got an unexpected keyword argument '${key}'`);
    args[at] = named[key];
  }
  if (self === undefined || args.length < least || args.length > most) fail("TypeError", `${name}() got the wrong number of arguments`);
  return work(self, ...args);
};

function methods(cls, table) {
  cls.tp_funcs ??= {};
  for (const [name, row] of Object.entries(table)) cls.tp_funcs[name] = Array.isArray(row) ? checked(name, row) : row;
  cls.tp_methods = [...new Set([...(cls.tp_methods ?? []), ...Object.keys(table)])].filter((name) => cls.tp_funcs[name]);
}

methods(list, { sort: (self, ...args) => (sorted(self, ...args).forEach((item, at) => (self[at] = item)), $None) });

// Brython shows only an exception's first argument. Our Unicode errors carry only a message.
const { BaseException } = _b_;
BaseException.tp_str = ({ args }) => (args.length ? str.$factory(args.length > 1 ? $tuple([...args]) : args[0]) : "");
BaseException.tp_repr = (self) => $text($B.class_name(self), "(", $method(", ", "join", self.args.map((arg) => _b_.repr(arg))), ")");
_b_.AttributeError.tp_str = ({ args }) => $text(args[0] ?? ""); // Brython gives it a second
for (const cls of [_b_.UnicodeEncodeError, _b_.UnicodeDecodeError]) {
  for (const slot of ["tp_new", "tp_init", "tp_str", "tp_repr"]) cls[slot] = BaseException[slot];
}
