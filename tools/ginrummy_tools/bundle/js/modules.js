// Importing. A module is a function that fills its namespace, and runs when first imported.
const waiting = {}, loaded = {};
const blank = (name) => ({ ob_type: $B.module, [DICT]: Object.assign($B.empty_dict(), { __name__: name }) });
loaded.browser = blank("browser");
loaded.browser[DICT].window = globalThis;

// The compiled messages that chunks have brought, by language. Each is unpacked when first said.
const catalogues = {};
loaded["ginrummy.catalogue"] = blank("ginrummy.catalogue");
loaded["ginrummy.catalogue"][DICT].compiled = (language, name) =>
  toPython(catalogues[language]?.[name] ?? $B.RAISE(_b_.KeyError, name));
const words = (language, entries) => Object.assign((catalogues[language] ??= {}), entries);

function $import(name, member) {
  if (!loaded[name]) {
    if (!waiting[name]) $B.RAISE(_b_.ModuleNotFoundError, `No module named '${name}' has been loaded`);
    const dot = name.lastIndexOf("."), parent = dot < 0 ? null : $import(name.slice(0, dot));
    if (!loaded[name]) {
      try {
        waiting[name]((loaded[name] = blank(name))[DICT]);
      } catch (error) {
        delete loaded[name];
        throw error;
      }
      if (parent) parent[DICT][name.slice(dot + 1)] = loaded[name];
    }
  }
  if (member === undefined) return loaded[name];
  const found = loaded[name][DICT][member] ?? (waiting[`${name}.${member}`] && $import(`${name}.${member}`));
  return found ?? $B.RAISE(_b_.ImportError, `cannot import name '${member}' from '${name}'`);
}

function $from(into, module, names) {
  for (const name of names.split(" ")) into[name] = $import(module, name);
}

_b_.__import__ = (name, _globals, _locals, wanted = $None) => {
  const module = $import(name);
  return $bool(wanted) ? module : $import(name.split(".")[0]);
};

const helpers = {
  $B, _b_, $None, $add, $addmul, $and, $bool, $bound, $caught, $decoded, $def, $dict, $Dict, $each,
  $encoded, $eq, $fields, $float, $floordiv, $fn, $from, $ge, $get,
  $getitem, $gt, $import, $in, $is, $le, $list, $lshift, $lt, $method, $mod, $mul, $named, $ne, $or, $pow, $range,
  $rebind, $rshift, $set, $setitem, $slice, $sub, $text, $truediv, $tuple, $unary, $unpack, $xor,
};
return {
  add: (chunk) => Object.assign(waiting, chunk({ ...helpers, words })),
  run: (module) => void fromPage(() => $import(module)),
  call: (module, name, ...args) =>
    fromPage(() => toJS($B.$call($import(module, name), ...args.map((arg) => toPython(arg))))),
};
