/** The CONFIG parameters that the engine acts on, and what each accepts. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { INT64_MAX, parseInt64 } from '../../numbers/integer.ts';
import { DEFAULT_SETTINGS } from '../../runtime/settings.ts';
import { formatEventLetters, parseEventLetters } from '../../server/notifications.ts';

/** Gives the value in its standard form, or calls `refuse` with Redis's reason. */
export type Parser = (text: Bytes, refuse: (why: string) => never) => string;

export interface Parameter {
  /**
   * - `active`: the engine acts on it, and it lives in `runtime.settings`.
   * - `inert`: it tunes something that Keyglass doesn't have, and changes no data. It is remembered,
   *   and INFO lists it once it has been changed.
   * - `fixed`: any other value would be a false promise, so it is refused as not built.
   * - `immutable` and `protected`: Redis refuses to change it too, in these words.
   */
  effect: 'active' | 'inert' | 'fixed' | 'immutable' | 'protected';
  initial: string;
  parse: Parser;
  format?: (value: string) => string;
  /** Whether CONFIG GET gives it only when asked by its whole name. */
  isHidden?: boolean;
}

export const INT32_MAX = 2n ** 31n - 1n;
const UNITS = { '': 1, b: 1, k: 1e3, kb: 2 ** 10, m: 1e6, mb: 2 ** 20, g: 1e9, gb: 2 ** 30 };

export const whole =
  (min = 0n, max = INT64_MAX): Parser =>
  (text, refuse) => {
    const value = parseInt64(text) ?? refuse("argument couldn't be parsed into an integer");
    return within(BigInt(value), min, max, refuse);
  };

export const memory =
  (min = 0n, max = INT64_MAX): Parser =>
  (text, refuse) => {
    const [, digits, unit] =
      /^(\d{0,127})([kmg]?b?)$/.exec(untilNul(text).toLowerCase()) ??
      refuse('argument must be a memory value');
    return within(BigInt(digits) * BigInt(UNITS[unit as keyof typeof UNITS]), min, max, refuse);
  };

function within(value: bigint, min: bigint, max: bigint, refuse: (why: string) => never): string {
  if (value < min || value > max) refuse(`argument must be between ${min} and ${max} inclusive`);
  return String(value);
}

export const oneOf =
  (choices: string): Parser =>
  (text, refuse) =>
    choices.split(', ').find((choice) => choice === untilNul(text).toLowerCase()) ??
    refuse(`argument(s) must be one of the following: ${choices}`);

const eventLetters: Parser = (text, refuse) =>
  parseEventLetters(text) ?? refuse("Invalid event class character. Use 'Ag$lshzxeKEtmdnocaSTIV'.");

/** A setting is held as a double, which rounds the largest integer up. */
const formatLimit = (value: string): string =>
  String(Number(value) >= INT64_MAX ? INT64_MAX : value);

const active = (name: keyof typeof DEFAULT_SETTINGS, parse: Parser, format = formatLimit) =>
  [name, { effect: 'active', initial: String(DEFAULT_SETTINGS[name]), parse, format }] as const;

/** Those that are loaded so far. */
export const PARAMETERS = new Map<string, Parameter>([
  active('hash-max-listpack-entries', whole()),
  active('hash-max-listpack-value', memory()),
  active('hll-sparse-max-bytes', memory()),
  active('list-max-listpack-size', whole(-INT32_MAX - 1n, INT32_MAX)),
  active('set-max-intset-entries', whole()),
  active('set-max-listpack-entries', whole()),
  active('set-max-listpack-value', whole()),
  active('zset-max-listpack-entries', whole()),
  active('zset-max-listpack-value', memory()),
  active('stream-node-max-bytes', memory()),
  active('stream-node-max-entries', whole()),
  active('stream-idmp-duration', whole(1n, 86_400n)),
  active('stream-idmp-maxsize', whole(1n, 10_000n)),
  active('lfu-decay-time', whole(0n, INT32_MAX)),
  active('lfu-log-factor', whole(0n, INT32_MAX)),
  active('maxmemory', memory(0n, 2n ** 64n - 1n)),
  active(
    'maxmemory-policy',
    oneOf(
      'volatile-lru, volatile-lfu, volatile-random, volatile-ttl, volatile-lrm, allkeys-lru, allkeys-lfu, allkeys-random, allkeys-lrm, noeviction',
    ),
  ),
  active('maxmemory-samples', whole(1n, 64n)),
  active('tracking-table-max-keys', whole()),
  active('notify-keyspace-events', eventLetters, formatEventLetters),
]);

/** Every name that a parameter answers to, with the name that it has now. */
export const PARAMETER_NAMES = new Map<string, string>([
  ...[...PARAMETERS.keys()].map((name) => [name, name] as const),
  ...[...PARAMETERS.keys()]
    .filter((name) => /^(hash|list|zset)-max-listpack/.test(name))
    .map((name) => [name.replace('listpack', 'ziplist'), name] as const),
]);
