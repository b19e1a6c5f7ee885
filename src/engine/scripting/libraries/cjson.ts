/** `cjson`: JSON to and from Lua values, and the settings that govern it. */
import { FIRST_UPVALUE, REGISTRY } from '../vm/c-api.ts';
import type { HostFunction, Stack } from '../vm/stack.ts';
import { JsonReader } from './json-reader.ts';
import { writeJson } from './json-writer.ts';

/** A switch is 0 or 1. `encode_invalid_numbers` may also be 2, which writes them as null. */
const DEFAULTS = {
  encodeDepth: 1000,
  decodeDepth: 1000,
  precision: 14,
  keepsBuffer: 1,
  encodesInvalid: 0,
  decodesInvalid: 1,
  marksArrays: 0,
  convertsSparse: 0,
  sparseRatio: 2,
  sparseSafe: 10,
};
export type JsonSettings = typeof DEFAULTS;

/** Reads a new value for a setting if one is given, and pushes the value in force. */
type Option = (lua: Stack, index: number, settings: JsonSettings) => void;
type Member = (lua: Stack, settings: JsonSettings) => number;

const INT_MAX = 2 ** 31 - 1;
const MEMBERS_KEY = 'cjson';

const whole =
  (name: keyof JsonSettings, min: number, max = INT_MAX): Option =>
  (lua, index, settings) => {
    const value = lua.isAbsent(index) ? settings[name] : lua.checkInt(index);
    if (value < min || value > max)
      lua.failArgument(1, `expected integer between ${min} and ${max}`);
    lua.push((settings[name] = value));
  };

const choice =
  (name: keyof JsonSettings, words = ['off', 'on']): Option =>
  (lua, index, settings) => {
    if (lua.type(index) === 'boolean') settings[name] = Number(lua.boolean(index));
    else if (!lua.isAbsent(index)) {
      const word = lua.checkBytes(index);
      if (!words.includes(word)) lua.failArgument(index, `invalid option '${word.slice(0, 99)}'`);
      settings[name] = words.indexOf(word);
    }
    lua.push(settings[name] > 1 ? words[settings[name]] : settings[name] === 1);
  };

const configure =
  (...options: Option[]): Member =>
  (lua, settings) => {
    if (lua.top > options.length) lua.failArgument(options.length + 1, 'found too many arguments');
    lua.top = options.length;
    options.forEach((option, index) => option(lua, index + 1, settings));
    return options.length;
  };

const withOneArgument =
  (member: Member): Member =>
  (lua, settings) =>
    lua.top === 1 ? member(lua, settings) : lua.failArgument(1, 'expected 1 argument');

const MEMBERS: Record<string, Member> = {
  encode: withOneArgument((lua, settings) => lua.give(writeJson(lua, settings))),
  decode: withOneArgument((lua, settings) => {
    new JsonReader(lua, lua.checkBytes(1), settings).read();
    return 1;
  }),
  encode_sparse_array: configure(
    choice('convertsSparse'),
    whole('sparseRatio', 0),
    whole('sparseSafe', 0),
  ),
  encode_max_depth: configure(whole('encodeDepth', 1)),
  decode_max_depth: configure(whole('decodeDepth', 1)),
  encode_number_precision: configure(whole('precision', 1, 14)),
  encode_keep_buffer: configure(choice('keepsBuffer')),
  encode_invalid_numbers: configure(choice('encodesInvalid', ['off', 'on', 'null'])),
  decode_invalid_numbers: configure(choice('decodesInvalid')),
  decode_array_with_array_mt: configure(choice('marksArrays')),
};

/**
 * The first module's settings last until SCRIPT FLUSH. `cjson.new` makes further modules, each with its own.
 * A function finds its module's settings by the number that it carries as an upvalue.
 */
export class Cjson {
  private settings: JsonSettings[] = [];

  /** Those of the first module, as the latest script left them. */
  get lasting(): JsonSettings {
    return this.settings[0];
  }

  reset(settings = DEFAULTS): void {
    this.settings = [settings];
  }

  /** Pushes the first module. */
  open(lua: Stack): void {
    const members: Record<string, HostFunction> = { new: (call) => this.pushModule(call) };
    for (const [name, member] of Object.entries(MEMBERS)) {
      const onlyReads = name === 'encode' || name === 'decode';
      members[name] = (call) => {
        const module = call.number(FIRST_UPVALUE);
        // The settings that a script starts with belong to the server, and must stay as they are.
        if (!onlyReads) this.settings[module] = { ...this.settings[module] };
        return member(call, this.settings[module]);
      };
    }
    lua.copy(REGISTRY);
    lua.pushTable(members);
    lua.setField(MEMBERS_KEY);
    lua.pop();
    this.pushModule(lua);
  }

  private pushModule(lua: Stack): number {
    const { api, state } = lua;
    const number = this.settings.push({ ...DEFAULTS }) - 1;
    lua.getField(REGISTRY, MEMBERS_KEY);
    lua.pushTable({ _NAME: 'cjson', _VERSION: '2.1.0' });
    api.lua_pushlightuserdata(state, 0);
    lua.setField('null');
    for (const name of [...Object.keys(MEMBERS), 'new']) {
      lua.getField(-2, name);
      const address = api.lua_tocfunction(state, -1);
      lua.pop();
      lua.push(number);
      api.lua_pushcclosure(state, address, 1);
      lua.setField(name);
    }
    lua.replace(-2);
    return 1;
  }
}
