// Reading, rounding and writing numbers. An int is a number, or a BigInt where that is not exact.
const isWhole = (x) => typeof x === "number" || typeof x === "bigint" || typeof x === "boolean";
const finite = (x) => (Number.isFinite(x) ? x : fail(x === x ? "OverflowError" : "ValueError", "cannot convert float to integer"));

// The size of `x` times ten to the `places`, to the nearest whole number: exactly, with ties to even.
function scaled(x, places) {
  let top = x < 0 ? -x : x, bottom = 1n;
  while (typeof top === "number" && !Number.isInteger(top)) (top *= 2), (bottom *= 2n);
  top = BigInt(top) * 10n ** BigInt(Math.max(places, 0));
  bottom *= 10n ** BigInt(Math.max(-places, 0));
  const below = top / bottom, over = 2n * (top % bottom) - bottom;
  return over > 0n || (over === 0n && below & 1n) ? below + 1n : below;
}
const negative = (x) => x < 0 || Object.is(x, -0);

_b_.round = checked("round", [0, 1, (x, places = $None) => {
  if (isWhole(x)) {
    const power = places === $None ? 0 : Math.min(places, 0);
    return whole(scaled(x, power) * 10n ** BigInt(-power) * (x < 0 ? -1n : 1n));
  }
  const value = x.ob_type === float ? x.value : fail("TypeError", "round() takes a number");
  if (places !== $None) return Number.isFinite(value) ? $float((negative(value) ? -1 : 1) * Number(`${scaled(value, places)}e${-places}`)) : x;
  const near = Math.round(finite(value));
  return safe(near) ? near - (near - value === 0.5 && near % 2 ? 1 : 0) + 0 : BigInt(near);
}, ["ndigits"]]);

// Both results of dividing with a remainder, as CPython finds them.
function divided(a, b) {
  if (isWhole(a) && isWhole(b)) {
    const [x, y] = [BigInt(a), BigInt(b) || fail("ZeroDivisionError", "division by zero")], rest = ((x % y) + y) % y;
    return [whole((x - rest) / y), whole(rest)];
  }
  const [x, y] = [a, b].map((n) => (isWhole(n) ? Number(n) : n.ob_type === float ? n.value : null));
  if (x === null || y === null) return null;
  let rest = x % (y || fail("ZeroDivisionError", "division by zero")), times = (x - rest) / y;
  if (!rest) rest = y < 0 ? -0 : 0;
  else if (y < 0 !== rest < 0) (rest += y), times--;
  return [$float(times ? -Math.round(-times) : negative(x / y) ? -0 : 0), $float(rest)];
}
_b_.divmod = checked("divmod", [1, 1, (a, b) => $tuple(divided(a, b) ?? fail("TypeError", "divmod() takes numbers"))]);

// A numeral with no spaces or underscores, and with the digits of any script as ours.
function numeral(text) {
  const digit = (letter) => {
    let value = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(letter.codePointAt(0) - value - 1))) value++;
    return value % 10;
  };
  return $method(text, "strip").replace(/(?![0-9])\p{Nd}/gu, digit).replace(/([\da-z])_(?=[\da-z])/gi, "$1").toLowerCase();
}
const unread = (text) => fail("ValueError", $text("not a number: ", _b_.repr(text)));
const intOf = checked("int", [0, 1, (x, base) => {
  if (!isText(x)) {
    if (base !== undefined || !(isWhole(x) || x.ob_type === float)) fail("TypeError", "int() takes a string or a number");
    return whole(BigInt(isWhole(x) ? x : Math.trunc(finite(x.value))));
  }
  base ??= 10;
  const [, sign, digits] = new RegExp(`^([+-]?)(?:0${{ 2: "b", 8: "o", 16: "x" }[base] ?? "(?!)"})?([\\da-z]+)$`).exec(numeral(x)) ?? unread(x);
  if (base === 10 && digits.length > 4300) unread(x);
  if (new RegExp(`[^${"0123456789abcdefghijklmnopqrstuvwxyz".slice(0, base)}]`).test(digits)) unread(x);
  const total = base === 16 ? BigInt(`0x${digits}`) : [...digits].reduce((sum, digit) => sum * BigInt(base) + BigInt(parseInt(digit, 36)), 0n);
  return whole(sign === "-" ? -total : total);
}, ["base"]]);
_b_.int.$factory = (x = 0, ...more) => {
  const quick = more.length ? NaN : Math.trunc(real(x));
  return safe(quick) ? quick + 0 : intOf(x, ...more);
};
const floatOf = checked("float", [0, 0, (x) => {
  if (!isText(x)) return isWhole(x) ? $float(Number(x)) : x.ob_type === float ? x : fail("TypeError", "float() takes a string or a number");
  const text = /^[+-]?\d+$/.test(x) ? x : numeral(x).replace(/inf(inity)?$/, "Infinity");
  return /^[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|Infinity|nan)$/.test(text) ? $float(Number(text)) : unread(x);
}]);
float.$factory = (x = 0, ...more) => (typeof x === "number" && !more.length ? $float(x) : floatOf(x, ...more));

// Format specifications, such as ">6,.2f".
const SPEC = /^(?:(.)?([<>^=]))?([-+ ])?(z)?(#)?(0)?(\d*)([,_])?(?:\.(\d+))?([bdoxXeEfFgG%s])?$/su;
const fixed = (x, places) => String(scaled(x, places)).padStart(places + 1, "0").replace(new RegExp(`(?=\\d{${places}}$)`), places ? "." : "");
function exponent(x, digits) {
  const guess = Number(x.toExponential().split("e")[1]);
  return guess + String(scaled(x, digits - 1 - guess)).length - (x ? digits : 1);
}
function decimal(x, kind, places) {
  const percent = kind === "%" ? "%" : "";
  if (!Number.isFinite(x)) return (x === x ? "inf" : "nan") + percent;
  if (percent || kind === "f") return fixed(percent ? x * 100 : x, places ?? 6) + percent;
  if (!kind && places === undefined) return float.tp_repr($float(x));
  const digits = kind === "e" ? (places ?? 6) + 1 : (places ?? 6) || 1, power = exponent(x, digits);
  const trimmed = (text) => (kind === "e" || !text.includes(".") ? text : text.replace(/\.?0*$/, ""));
  if (kind !== "e" && power >= -4 && power < digits - (kind ? 0 : 1)) return trimmed(fixed(x, digits - 1 - power)).replace(/^\d+$/, kind ? "$&" : "$&.0");
  const figures = String(scaled(x, digits - 1 - power)).padEnd(digits, "0");
  return `${trimmed(figures.replace(/^.(?=.)/, "$&."))}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}
function formatted(value, spec) {
  if (spec === "") return str.$factory(value);
  const bad = () => fail("ValueError", $text("cannot format so: ", spec));
  let [, fill, align, sign = "-", unsigned, marked, zero, size, group, places, kind = ""] = SPEC.exec(spec) ?? bad();
  places &&= Number(places);
  let head = "", body;
  if (isText(value)) {
    body = /^s?$/.test(kind) ? $slice(value, 0, places ?? $None) : bad();
  } else {
    const x = isWhole(value) ? value : value.value, base = { b: 2, o: 8, x: 16, X: 16, d: 10, "": 10 }[kind];
    if (isWhole(value) && base) body = places === undefined ? scaled(x, 0).toString(base) : bad();
    else body = /[bdoxXs]/.test(kind) ? bad() : decimal(Math.abs(Number(x)), kind.toLowerCase(), places);
    head = negative(x) && !(unsigned && !/[1-9]/.test(body)) ? "-" : sign.replace("-", "");
    if (marked && base !== 10 && base) head += `0${kind}`;
    if (/[XEFG]/.test(kind)) body = body.toUpperCase();
    if (group) body = body.replace(/^\d+/, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, group));
    align ??= zero ? "=" : ">";
  }
  fill ??= zero ?? " ";
  if (align === "=") return boxed(head + padded(body, size - head.length, fill, (room) => room));
  return padded(head + body, size, fill, (room) => ({ ">": room, "^": room / 2 })[align] ?? 0);
}
for (const cls of [_b_.int, float]) methods(cls, { __format__: formatted });
